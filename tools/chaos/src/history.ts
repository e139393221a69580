/** Milliseconds on a clock that all processes share. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

/** A counter that holders read and write back, as docs/fencing.md has it. */
export class Resource {
  value = 0;
  acknowledged = 0;
  refused = 0;
  readonly #checksTokens: boolean;
  #fence = 0;

  constructor(checksTokens: boolean) {
    this.#checksTokens = checksTokens;
  }

  read(token: number): number {
    this.#fence = Math.max(this.#fence, token);
    return this.value;
  }

  write(token: number, value: number): boolean {
    if (this.#checksTokens && token !== this.#fence) {
      this.refused++;
      return false;
    }
    this.value = value;
    this.acknowledged++;
    return true;
  }
}

/** From the first to the last moment at which a holder saw `held === true`. */
export interface Span {
  readonly client: number;
  readonly token: number;
  readonly weight: number;
  readonly from: number;
  until: number;
}

/** What is recorded about one lock. Only its exclusive holds touch the resource. */
export interface Ledger {
  readonly resource: Resource;
  readonly spans: Span[];
}

/**
 * The connections of a client with `takeoverMs` were cut. The store may evict it from `from` on, which is `takeoverMs`
 * later. By `until` its lease is over, so it must have stopped whether it noticed or not.
 */
export interface Cut {
  readonly client: number;
  readonly from: number;
  readonly until: number;
}

export interface Findings {
  /** Holds that began while there was no room for them. */
  overlaps: number;
  /** Holds whose token was used before, or that came after a larger token when either of the two holds was exclusive. */
  tokensOutOfOrder: number;
  /** Either of those, where a client with `takeoverMs` was cut off and went on beside or after its successor. */
  excusedByTakeover: number;
  /** The most holds that were rightly inside at once, which shows whether shared holds ever met. */
  mostInside: number;
}

/** One fault can cause thousands of violations, so only the first of each kind are described. */
const EXPLAINED = 3;

/** What `takeoverMs` gives up: `successor` began when `span` could be evicted, and `span` ended within its lease. */
function mayHaveReplaced(successor: Span, span: Span, cuts: Cut[]): boolean {
  if (successor.client === span.client || successor.token <= span.token) return false;
  return cuts.some(
    ({ client, from, until }) => client === span.client && successor.from >= from && span.until <= until,
  );
}

function withLargerToken(span: Span, other: Span | undefined): Span {
  return other && other.token > span.token ? other : span;
}

/** Checks the holds of one lock, which has room for a weight of `capacity`. A hold that takes all of it is exclusive. */
export function checkHistory(spans: Span[], capacity: number, cuts: Cut[], explain?: (line: string) => void): Findings {
  const findings = { overlaps: 0, tokensOutOfOrder: 0, excusedByTakeover: 0, mostInside: 0 };
  const fit = (holds: Span[]): boolean => holds.reduce((sum, { weight }) => sum + weight, 0) <= capacity;
  const tokens = new Set<number>();
  let inside: Span[] = [];
  let [latest, latestExclusive]: (Span | undefined)[] = [];
  for (const span of [...spans].sort((a, b) => a.from - b.from)) {
    inside = [...inside.filter(({ until }) => until > span.from), span];
    const isExclusive = span.weight === capacity;
    const before = isExclusive ? latest : latestExclusive;
    const overtaker = before && before.token > span.token ? before : undefined;
    const isRepeat = tokens.has(span.token);
    if (fit(inside) && !overtaker && !isRepeat) findings.mostInside = Math.max(findings.mostInside, inside.length);
    else {
      const notEvicted = inside.filter((each) => !inside.some((other) => mayHaveReplaced(other, each, cuts)));
      const isInOrder = !isRepeat && (!overtaker || mayHaveReplaced(overtaker, span, cuts));
      if (fit(notEvicted) && isInOrder) findings.excusedByTakeover++;
      else {
        const kind = fit(notEvicted) ? 'tokensOutOfOrder' : 'overlaps';
        if (++findings[kind] <= EXPLAINED) explain?.(`${kind}: ${JSON.stringify({ inside, overtaker, isRepeat })}`);
      }
    }
    tokens.add(span.token);
    latest = withLargerToken(span, latest);
    if (isExclusive) latestExclusive = withLargerToken(span, latestExclusive);
  }
  return findings;
}
