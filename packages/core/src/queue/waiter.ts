import type { Timer } from '../contract/clock.js';
import { type LockStoreError, LockTimeoutError } from '../contract/errors.js';
import type { ObservedWait, WatchedCall } from '../diagnostics/watched-call.js';
import type { Scope } from '../hold/context.js';
import type { LockHold } from '../hold/hold.js';
import type { LockerCore } from '../locker/locker.js';
import type { CallSite } from '../runtime/call-site.js';
import type { Claim } from '../runtime/claim.js';
import { events, publishSoon } from '../runtime/events.js';
import type { Limits } from '../runtime/settings.js';
import { type AbortListener, addAbortListener, removeAbortListener } from '../util/abort.js';
import { hasAborted } from '../util/fresh-signal.js';
import { Link } from '../util/list.js';
import type { Ticket } from './ticket.js';

/** How the user's code made a call. */
export interface Origin {
  /** Undefined if it was not recorded. */
  readonly site: CallSite | undefined;
  /** Whether the user's code must release the hold itself, as it must after `acquire`. */
  readonly isManual: boolean;
  /** The names that a multi-lock has taken so far. */
  readonly taken?: readonly LockHold[];
}

/** One call for one name. */
export interface Call {
  readonly name: string;
  readonly claim: Claim;
  /** The defaults of its lock. */
  readonly limits: Limits;
  /** A try gives up rather than queue. It then resolves to `null`, or rejects if `timeoutMs` is 0. */
  readonly isTry: boolean;
  readonly timeoutMs: number;
  /** Undefined unless the call has one of its own. */
  readonly maxHoldMs: number | undefined;
  readonly signal: AbortSignal | undefined;
  /** The hold that it re-enters. Undefined for an outermost call. */
  readonly reenters: LockHold | undefined;
  /** The holds, of any name, under which the call was made. */
  readonly under: Scope | undefined;
  readonly origin: Origin;
  readonly resolve: (hold: LockHold | null) => void;
  readonly reject: (error: unknown) => void;
}

/** Where a caller waits: in a lock's queue for an outermost hold, or under a hold for a re-entry. */
export interface WaitingRoom {
  /** The label of the locker that was last known to hold the lock. */
  readonly holder: string | undefined;
  add(waiter: Waiter): void;
  /** Takes out a waiter that has timed out or been aborted. */
  withdraw(waiter: Waiter): void;
  /** If a wait of this length is the fault of the store, and not of a busy lock, this says how. */
  storeTrouble?(waitedMs: number): LockStoreError | undefined;
  /** The token of the waiter's ticket or, if it has none yet, of the last ticket that it is sure to be behind. */
  placeOf?(waiter: Waiter): number | undefined;
}

/** A caller while it waits for a hold. Whoever takes it out of its room settles it, exactly once. */
export class Waiter extends Link<Waiter> implements AbortListener, ObservedWait {
  readonly call: Call;
  readonly calledAt: number;
  readonly room: WaitingRoom;
  /** The ticket into which its lock's queue has sealed it. */
  ticket: Ticket | undefined;
  /** What warns if the wait, or later the hold, takes too long. */
  watched: WatchedCall | undefined;
  readonly #locker: LockerCore;
  #timer: Timer | undefined;

  constructor(locker: LockerCore, room: WaitingRoom, call: Call) {
    super();
    this.call = call;
    this.calledAt = locker.clock.now();
    this.#locker = locker;
    this.room = room;
  }

  get holder(): string | undefined {
    return this.room.holder;
  }

  get place(): number | undefined {
    return this.room.placeOf?.(this);
  }

  /** True as soon as its signal has aborted. An earlier listener on that signal may release the lock before ours runs. */
  get isAborted(): boolean {
    return this.call.signal !== undefined && hasAborted(this.call.signal);
  }

  get isWaiting(): boolean {
    return this.list !== undefined;
  }

  /** Starts to heed its timeout and its signal. `waitedMs` is how much of that timeout the call has used up in another room. */
  start(waitedMs: number): void {
    const { timeoutMs, signal } = this.call;
    this.#locker.countWaiter(1);
    if (timeoutMs > 0 && timeoutMs < Infinity) {
      this.#timer = this.#locker.limitClock.after(Math.max(0, timeoutMs - waitedMs), () => this.#timeOut());
    }
    if (signal) addAbortListener(signal, this);
  }

  admit(hold: LockHold, now: number): void {
    const { call } = this;
    this.#stopWaiting();
    if (call.reenters) this.watched?.onEnd();
    else this.watched?.onHold(hold.token, now);
    call.resolve(hold);
    if (!events.hasSubscribers || call.reenters) return;
    publishSoon({ type: 'acquired', name: call.name, call, token: hold.token, waitMs: now - this.calledAt });
  }

  /** Ends a try that found the lock busy. */
  turnAway(): void {
    const { call, holder } = this;
    const { clock, loop } = this.#locker;
    this.#abandon(undefined);
    const answer = (): void => {
      if (call.timeoutMs === 0) call.reject(this.#stamped(new LockTimeoutError(call.name, 0, holder)));
      else call.resolve(null);
    };
    // A loop of failing tries must not keep the holder from running.
    if (loop.owesPass(clock.now())) loop.afterPass(answer);
    else answer();
  }

  fail(error: unknown): void {
    this.#abandon(error);
    this.call.reject(error);
  }

  onAbort(reason: unknown): void {
    this.fail(reason);
    this.room.withdraw(this);
  }

  /** Takes the caller out of its room unsettled, so that it can wait in another. */
  leave(): void {
    this.#abandon(undefined);
    this.room.withdraw(this);
  }

  /** Takes the caller out of its room with an error of fairlock's own, which gets the stack of the call. */
  giveUp(error: Error): void {
    this.onAbort(this.#stamped(error));
  }

  #stamped(error: Error): Error {
    this.call.origin.site?.stamp(error);
    return error;
  }

  #timeOut(): void {
    const { name, timeoutMs } = this.call;
    this.giveUp(new LockTimeoutError(name, timeoutMs, this.holder, this.room.storeTrouble?.(this.#waitMs)));
  }

  get #waitMs(): number {
    return this.#locker.clock.now() - this.calledAt;
  }

  #abandon(error: unknown): void {
    const { call } = this;
    this.#stopWaiting();
    this.watched?.onEnd();
    if (!events.hasSubscribers || call.reenters) return;
    publishSoon({ type: 'abandoned', name: call.name, call, waitMs: this.#waitMs, error });
  }

  #stopWaiting(): void {
    this.#locker.countWaiter(-1);
    this.#timer?.cancel();
    if (this.call.signal) removeAbortListener(this.call.signal, this);
  }
}
