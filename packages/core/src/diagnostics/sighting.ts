import type { Deadlock, Wait } from './wait-graph.js';
import type { WaitList } from './wait-list.js';

/**
 * A sighting that has not been settled after this long has a locker in it that is paused or dead. The rounds count too,
 * because on a slow store the others need more time to publish twice.
 */
const LONGEST_SIGHTING = { ms: 1_500, rounds: 4 };

/** When the detector has read the lists, by its clock and by its count of rounds. */
export interface Moment {
  readonly at: number;
  readonly round: number;
}

/**
 * Deadlocks as they were first seen. Lists are written at different moments, so together they can show a cycle that never
 * existed. But if a wait is on a list that was written before this sighting, and on one that was written after it, then it was
 * waiting at the moment of the sighting. A cycle of such waits is real.
 */
export class Sighting {
  readonly #seen: Moment;
  /** For each locker that has a wait in it, the version of its list. */
  readonly #versions = new Map<string, number>();
  readonly #waits: Set<string>;

  constructor(deadlocks: Deadlock[], lists: WaitList[], now: Moment) {
    this.#seen = now;
    this.#waits = new Set(deadlocks.flat().map(identityOf));
    for (const { lockerId, version, waits } of lists) {
      if (waits.some((wait) => this.#waits.has(identityOf(wait)))) this.#versions.set(lockerId, version);
    }
  }

  /** Whether these lists can tell all that they ever will of it. */
  isSettledBy(lists: WaitList[], now: Moment): boolean {
    const isOverdue =
      now.at - this.#seen.at >= LONGEST_SIGHTING.ms && now.round - this.#seen.round >= LONGEST_SIGHTING.rounds;
    return isOverdue || lists.every((list) => !this.#versions.has(list.lockerId) || this.#isLater(list));
  }

  /** Those of the waits that are now known to have been waiting at the moment of the sighting. */
  confirmed(waits: readonly Wait[], lists: WaitList[]): Wait[] {
    const later = new Set(
      lists.filter((list) => this.#isLater(list)).flatMap((list) => list.waits.map(({ id }) => id)),
    );
    return waits.filter((wait) => later.has(wait.id) && this.#waits.has(identityOf(wait)));
  }

  /** The next version may have been on its way to the store during the sighting. The one after it cannot have been written yet. */
  #isLater({ lockerId, version }: WaitList): boolean {
    return version >= (this.#versions.get(lockerId) ?? Infinity) + 2;
  }
}

function identityOf({ id, holds }: Pick<Wait, 'id' | 'holds'>): string {
  return `${id} ${holds.map(({ token, depth, isProven }) => `${token}/${depth}/${isProven}`)}`;
}
