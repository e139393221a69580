import type { LockHold } from '../hold/hold.js';
import type { Call } from '../queue/waiter.js';
import type { Deadline } from '../runtime/scheduler.js';
import type { LockerDiagnostics } from './locker-diagnostics.js';

/** A caller that has waited this long while under other holds may be in a deadlock. Until then, it costs no store call. */
export const SUSPECT_WAIT_MS = 1_000;

/** A wait for a lock, or for a single flight, as far as diagnostics need it. */
export interface ObservedWait {
  /** Its `resolve` is here only to find out who awaits the caller's promise. */
  readonly call: Pick<Call, 'name' | 'claim' | 'isTry' | 'reenters' | 'under' | 'origin' | 'resolve'>;
  readonly calledAt: number;
  /** The label of the locker that was last known to hold the lock. */
  readonly holder: string | undefined;
  /** A token such that the caller is behind every ticket up to it. */
  readonly place: number | undefined;
  giveUp(error: Error): void;
}

/**
 * Follows one call from its wait to the end of its hold. It is its own entry in the scheduler, and that entry
 * stays in place when the wait becomes a hold, because every call pays for what is done here.
 */
export class WatchedCall implements Deadline {
  at: number = Infinity;
  index = -1;
  readonly name: string;
  readonly call: ObservedWait['call'];
  readonly warnAfterMs: number;
  readonly #diagnostics: LockerDiagnostics;
  /** Set while it waits. */
  #waiter: ObservedWait | undefined;
  /** When the wait began, and later when the hold did. */
  #since: number;
  #token = 0;
  /** Whether the locker's diagnostics have it on a list. */
  #isKnown = false;
  #hasWarnedOfWait = false;

  constructor(diagnostics: LockerDiagnostics, waiter: ObservedWait, warnAfterMs: number) {
    this.name = waiter.call.name;
    this.call = waiter.call;
    this.warnAfterMs = warnAfterMs;
    this.#diagnostics = diagnostics;
    this.#waiter = waiter;
    this.#since = waiter.calledAt;
    this.#ringAfter(this.#mayDeadlock ? Math.min(SUSPECT_WAIT_MS, warnAfterMs) : warnAfterMs);
  }

  get waiter(): ObservedWait | undefined {
    return this.#waiter;
  }

  get token(): number {
    return this.#token;
  }

  /** How long its wait, or its hold, has lasted. */
  get lastedMs(): number {
    return this.#diagnostics.locker.clock.now() - this.#since;
  }

  /** The holds of this locker that stay open while the call waits, if the code that has them awaits it. */
  get outerHolds(): LockHold[] {
    const { under, claim, reenters } = this.call;
    // A call that waits for a hold which it might re-enter has a warning and an error of its own.
    const ownName = claim.reenters && !reenters ? this.name : undefined;
    return [...this.#takenHolds, ...(under?.keptHolds(this.#diagnostics.locker, ownName) ?? [])];
  }

  /** The holds that are sure to stay open while the call waits: a multi-lock's earlier names, and those seen to await it. */
  async provenHolds(): Promise<Set<LockHold>> {
    const awaiting = this.#waiter && (await this.call.under?.holdsAwaiting(this.call.resolve));
    return new Set([...this.#takenHolds, ...(awaiting ?? [])]);
  }

  get #takenHolds(): LockHold[] {
    return this.call.origin.taken?.filter(({ isOver }) => !isOver) ?? [];
  }

  onHold(token: number, now: number): void {
    this.#forget();
    this.#waiter = undefined;
    this.#token = token;
    this.#since = now;
    if (this.at === Infinity) this.#ringAfter(this.warnAfterMs);
  }

  /** The wait has failed, or the hold is over. */
  onEnd(): void {
    this.#forget();
    this.#waiter = undefined;
    this.#diagnostics.locker.scheduler.clear(this);
  }

  ring(): void {
    const now = this.#diagnostics.locker.clock.now();
    if (this.#waiter) this.#checkWait(now, this.#waiter);
    else this.#checkHold(now);
  }

  /** A wait has up to two moments, in either order: when it becomes suspect, and when it becomes long. */
  #checkWait(now: number, waiter: ObservedWait): void {
    const suspectAt = this.#mayDeadlock && !this.#isKnown ? this.#since + SUSPECT_WAIT_MS : Infinity;
    const warnAt = this.#hasWarnedOfWait ? Infinity : this.#since + this.warnAfterMs;
    if (now >= suspectAt) {
      this.#isKnown = true;
      this.#diagnostics.onSuspectWait(this);
    }
    if (now >= warnAt) {
      this.#hasWarnedOfWait = true;
      this.#diagnostics.onLongWait(this, waiter);
    }
    this.#diagnostics.locker.scheduler.set(this, Math.min(...[suspectAt, warnAt].filter((at) => at > now)));
  }

  #checkHold(now: number): void {
    if (!this.#isKnown) this.#diagnostics.onOldHolder(this);
    this.#isKnown = true;
    if (now >= this.#since + this.warnAfterMs) this.#diagnostics.onLongHold(this);
    else this.#ringAfter(this.warnAfterMs);
  }

  get #mayDeadlock(): boolean {
    const { under, origin, isTry } = this.call;
    return !isTry && (under !== undefined || Boolean(origin.taken?.length));
  }

  #ringAfter(ms: number): void {
    this.#diagnostics.locker.scheduler.set(this, this.#since + ms);
  }

  #forget(): void {
    if (this.#isKnown) this.#diagnostics.forget(this);
    this.#isKnown = false;
  }
}
