import type { Wait } from './wait-graph.js';
import type { ListedWait } from './wait-list.js';

/**
 * A sighting that has not been settled after this long has a locker in it that is paused or dead. The searches count too,
 * because on a slow store the others need more time to answer.
 */
const LONGEST_SIGHTING = { ms: 1_500, searches: 4 };

/**
 * The waits of some cycles, as they were first seen. Lists are written at different moments, so together they can show a cycle
 * that never existed. So the locker rings a bell once it has read them. A wait that is also on a list whose locker had
 * heard that bell, or a later one, was waiting when the bell rang. A cycle of such waits is real.
 */
export class Sighting {
  /** What its waits wait for. */
  readonly names: string[];
  readonly at: number;
  readonly #waits: Set<string>;
  readonly #bell: number;
  #searches = 0;
  #isSettled = false;

  /** `bell` is the token of a ticket that was sent after these waits had been read. */
  constructor(waits: readonly Wait[], bell: number, now: number) {
    this.#waits = new Set(waits.map(identityOf));
    this.names = [...new Set(waits.map(({ name }) => name))];
    this.#bell = bell;
    this.at = now;
  }

  /** Whether each of its waits has been confirmed or has gone. It then confirms nothing more. */
  get isSettled(): boolean {
    return this.#isSettled;
  }

  /** How many searches have tried to settle it. */
  get searches(): number {
    return this.#searches;
  }

  /** Takes the waits of a later search, and returns those that are now known to have been waiting when the bell rang. */
  confirm(waits: readonly Wait[]): Wait[] {
    if (this.#isSettled) return [];
    const remaining = waits.filter((wait) => this.#waits.has(identityOf(wait)));
    const confirmed = remaining.filter(({ heard }) => heard >= this.#bell);
    this.#isSettled = confirmed.length === remaining.length;
    this.#searches++;
    return confirmed;
  }

  /** Whether the waits that are in cycles now need a sighting of their own. */
  isOutdatedBy(seen: readonly Wait[], now: number): boolean {
    const isOverdue = now - this.at >= LONGEST_SIGHTING.ms && this.#searches >= LONGEST_SIGHTING.searches;
    if (!this.#isSettled && !isOverdue) return false;
    return seen.length !== this.#waits.size || seen.some((wait) => !this.#waits.has(identityOf(wait)));
  }
}

export function identityOf({ id, holds }: ListedWait): string {
  return `${id} ${holds.map(({ token, depth, isProven }) => `${token}/${depth}/${isProven}`)}`;
}
