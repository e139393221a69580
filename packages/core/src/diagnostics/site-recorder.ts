import type { LockerCore } from '../locker/locker.js';
import { CallSite, type EntryPoint } from '../runtime/call-site.js';
import { Alarm } from '../runtime/scheduler.js';

/**
 * In a tight loop a site takes three microseconds to record, but between other work it takes about ten times as long. All
 * the processes that share a lock add that to its holds, so each may spend only a third of a percent of its time on it.
 */
const SITES_A_SECOND = 100;
/** A quiet locker saves up this many, so that every call of a burst has its line. */
const MOST_SAVED = 1_000;

/**
 * Records where calls were made. That would cost a busy locker more than the hold itself, so the calls that can do
 * without share an allowance.
 */
export class SiteRecorder {
  readonly #locker: LockerCore;
  /** While this is set, a call that finds the allowance spent need not read the clock. */
  readonly #nextRefill = new Alarm(() => {});
  #left = 0;
  #refilledAt = -Infinity;

  constructor(locker: LockerCore) {
    this.#locker = locker;
  }

  record(entryPoint: EntryPoint, isNeeded: boolean): CallSite | undefined {
    return isNeeded || this.#takeFromAllowance() ? new CallSite(entryPoint) : undefined;
  }

  /** Called when a warning has had to go without its line. Finding the fault then matters more than speed. */
  recordAll(): void {
    this.#left = Infinity;
    this.#locker.scheduler.clear(this.#nextRefill);
  }

  #takeFromAllowance(): boolean {
    if (this.#left === 0 && this.#nextRefill.at === Infinity) this.#refill();
    if (this.#left === 0) return false;
    this.#left--;
    return true;
  }

  /** Adds what has been earned since the last refill, but at most once a second. */
  #refill(): void {
    const { clock, scheduler } = this.#locker;
    const now = clock.now();
    const seconds = (now - this.#refilledAt) / 1_000;
    if (seconds < 1) {
      scheduler.set(this.#nextRefill, this.#refilledAt + 1_000);
      return;
    }
    this.#left = Math.min(Math.floor(seconds * SITES_A_SECOND), MOST_SAVED);
    this.#refilledAt = now;
  }
}
