import type { Runtime } from '../runtime/runtime.js';
import type { Deadline } from '../runtime/scheduler.js';
import type { Call, CallObserver, HoldIdentity, ObservedWait } from '../runtime/waiter.js';

/** A caller that has waited this long while under other holds may be in a deadlock. Until then, it costs no store call. */
export const SUSPECT_WAIT_MS = 1_000;

/** Who is told when a call has lasted long enough to matter. Most calls end before that, and it never hears of them. */
export interface CallListener {
  readonly runtime: Runtime;
  onSuspectWait(watched: WatchedCall): void;
  onLongWait(watched: WatchedCall, waiter: ObservedWait): void;
  /** The call holds, and was made `warnAfterMs` ago. */
  onOldHolder(watched: WatchedCall): void;
  onLongHold(watched: WatchedCall): void;
  /** A wait or a hold of which the listener has been told is over. */
  forget(watched: WatchedCall): void;
}

/**
 * Follows one call from its wait to the end of its hold. It is its own entry in the scheduler, and that entry
 * stays in place when the wait becomes a hold, because every call pays for what is done here.
 */
export class WatchedCall implements CallObserver, Deadline {
  at: number = Infinity;
  index = -1;
  readonly name: string;
  readonly warnAfterMs: number;
  readonly #listener: CallListener;
  #call: Call | undefined;
  /** Set while it waits. */
  #waiter: ObservedWait | undefined;
  /** When the wait began, and later when the hold did. */
  #since = 0;
  #token = 0;
  /** Whether the listener has it on a list. */
  #isKnown = false;
  #hasWarnedOfWait = false;

  constructor(listener: CallListener, name: string, warnAfterMs: number) {
    this.name = name;
    this.#listener = listener;
    this.warnAfterMs = warnAfterMs;
  }

  get call(): Call {
    return this.#call as Call;
  }

  get waiter(): ObservedWait | undefined {
    return this.#waiter;
  }

  get token(): number {
    return this.#token;
  }

  /** How long its wait, or its hold, has lasted. */
  get lastedMs(): number {
    return this.#listener.runtime.clock.now() - this.#since;
  }

  /** The holds of this locker that stay open while the call waits, if the code that has them awaits it. */
  get outerHolds(): HoldIdentity[] {
    const { under, claim, reenters } = this.call;
    // A call that waits for a hold which it might re-enter has a warning and an error of its own.
    const ownName = claim.reenters && !reenters ? this.name : undefined;
    return [...this.#takenHolds, ...(under?.keptHolds(this.#listener.runtime, ownName) ?? [])];
  }

  /** The holds that are sure to stay open while the call waits: a multi-lock's earlier names, and those seen to await it. */
  async provenHolds(): Promise<Set<HoldIdentity>> {
    const awaiting = this.#waiter && (await this.call.under?.holdsAwaiting(this.#waiter.resolve));
    return new Set([...this.#takenHolds, ...(awaiting ?? [])]);
  }

  get #takenHolds(): HoldIdentity[] {
    return this.call.origin.taken?.filter(({ isOver }) => !isOver) ?? [];
  }

  onWait(waiter: ObservedWait): void {
    this.#call = waiter.call;
    this.#waiter = waiter;
    this.#since = waiter.calledAt;
    this.#ringAfter(this.#mayDeadlock ? Math.min(SUSPECT_WAIT_MS, this.warnAfterMs) : this.warnAfterMs);
  }

  onHold(token: number, now: number): void {
    this.#forget();
    this.#waiter = undefined;
    this.#token = token;
    this.#since = now;
    if (this.at === Infinity) this.#ringAfter(this.warnAfterMs);
  }

  onEnd(): void {
    this.#forget();
    this.#waiter = undefined;
    this.#listener.runtime.scheduler.clear(this);
  }

  ring(): void {
    const now = this.#listener.runtime.clock.now();
    if (this.#waiter) this.#checkWait(now, this.#waiter);
    else this.#checkHold(now);
  }

  /** A wait has up to two moments, in either order: when it becomes suspect, and when it becomes long. */
  #checkWait(now: number, waiter: ObservedWait): void {
    const suspectAt = this.#mayDeadlock && !this.#isKnown ? this.#since + SUSPECT_WAIT_MS : Infinity;
    const warnAt = this.#hasWarnedOfWait ? Infinity : this.#since + this.warnAfterMs;
    if (now >= suspectAt) {
      this.#isKnown = true;
      this.#listener.onSuspectWait(this);
    }
    if (now >= warnAt) {
      this.#hasWarnedOfWait = true;
      this.#listener.onLongWait(this, waiter);
    }
    this.#listener.runtime.scheduler.set(this, Math.min(...[suspectAt, warnAt].filter((at) => at > now)));
  }

  #checkHold(now: number): void {
    if (!this.#isKnown) this.#listener.onOldHolder(this);
    this.#isKnown = true;
    if (now >= this.#since + this.warnAfterMs) this.#listener.onLongHold(this);
    else this.#ringAfter(this.warnAfterMs);
  }

  get #mayDeadlock(): boolean {
    const { under, origin, isTry } = this.call;
    return !isTry && (under !== undefined || Boolean(origin.taken?.length));
  }

  #ringAfter(ms: number): void {
    this.#listener.runtime.scheduler.set(this, this.#since + ms);
  }

  #forget(): void {
    if (this.#isKnown) this.#listener.forget(this);
    this.#isKnown = false;
  }
}
