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
  readonly token: number;
  readonly from: number;
  until: number;
}

export interface Findings {
  overlaps: number;
  tokensOutOfOrder: number;
  /** Either of those, where a failover may have lost a grant. */
  excused: number;
}

/** `excuses` are the periods in which the store broke the lock's assumptions. */
export function checkHistory(spans: Span[], excuses: { from: number; until: number }[]): Findings {
  const findings = { overlaps: 0, tokensOutOfOrder: 0, excused: 0 };
  let [busyUntil, lastToken] = [-Infinity, -Infinity];
  for (const { token, from, until } of [...spans].sort((a, b) => a.from - b.from)) {
    const finding = from < busyUntil ? 'overlaps' : token <= lastToken && 'tokensOutOfOrder';
    if (finding)
      findings[excuses.some((period) => from >= period.from && from <= period.until) ? 'excused' : finding]++;
    busyUntil = Math.max(busyUntil, until);
    lastToken = Math.max(lastToken, token);
  }
  return findings;
}
