import type { Timer } from '../contract/clock.js';
import { type LockStoreError, LockTimeoutError } from '../contract/errors.js';
import { type AbortListener, addAbortListener, removeAbortListener } from '../util/abort.js';
import { hasAborted } from '../util/fresh-signal.js';
import type { CallSite } from './call-site.js';
import type { Claim } from './claim.js';
import { events, publishSoon } from './events.js';
import type { Runtime } from './runtime.js';

/** The holds that a piece of code was started under, and whose callbacks are still running. */
export interface Surroundings {
  hasOpenHold(runtime: Runtime): boolean;
  /** Those of this locker's that still keep their locks. It leaves out any that a call for the given name could re-enter. */
  keptHolds(runtime: Runtime, unlessReentrantOn?: string): HoldIdentity[];
  /** The open ones, of any locker, whose callbacks are seen to await the promise that `resolve` belongs to. */
  holdsAwaiting(resolve: (value: never) => void): Promise<HoldIdentity[]>;
}

export interface HoldIdentity {
  readonly name: string;
  readonly token: number;
  readonly depth: number;
}

/** How the user's code made a call. */
export interface Origin {
  /** Undefined if it was not recorded. */
  readonly site: CallSite | undefined;
  /** Whether the user's code must release the hold itself, as it must after `acquire`. */
  readonly isManual: boolean;
  /** The names that a multi-lock has taken so far. */
  readonly taken?: readonly (HoldIdentity & { readonly isOver: boolean })[];
}

/** A caller's wait, as an observer sees it. */
export interface ObservedWait {
  readonly call: Call;
  readonly calledAt: number;
  /** The label of the locker that was last known to hold the lock. */
  readonly holder: string | undefined;
  /** A token such that the caller is behind every ticket up to it. */
  readonly place: number | undefined;
  /** The function that resolves the caller's promise. It is here only to find out who awaits that. */
  readonly resolve: (value: never) => void;
  giveUp(error: Error): void;
}

/** Follows a call, to tell when it takes too long. Of a re-entry it follows only the wait. */
export interface CallObserver {
  readonly warnAfterMs: number;
  onWait(waiter: ObservedWait): void;
  onHold(token: number, now: number): void;
  /** The wait has failed, or the hold is over. */
  onEnd(): void;
}

/** One call for one name, with the defaults filled in. */
export interface Call {
  readonly claim: Claim;
  /** A try gives up rather than queue. It then resolves to `null`, or rejects if `timeoutMs` is 0. */
  readonly isTry: boolean;
  readonly timeoutMs: number;
  readonly signal: AbortSignal | undefined;
  readonly maxHoldMs: number;
  /** The hold that it re-enters. Undefined for an outermost call. */
  readonly reenters: HoldIdentity | undefined;
  /** The holds, of any name, under which the call was made. */
  readonly under: Surroundings | undefined;
  readonly origin: Origin;
  readonly observer: CallObserver | undefined;
}

/** Where a caller waits: in a lock's queue for an outermost hold, or under a hold for a re-entry. */
export interface WaitingRoom<H> {
  readonly name: string;
  /** The label of the locker that was last known to hold the lock. */
  readonly holder: string | undefined;
  add(waiter: Waiter<H>): void;
  /** Takes out a waiter that has timed out or been aborted. */
  withdraw(waiter: Waiter<H>): void;
  /** If a wait of this length is the fault of the store, and not of a busy lock, this says how. */
  storeTrouble?(waitedMs: number): LockStoreError | undefined;
  /** The token of the waiter's ticket or, if it has none yet, of the last ticket that it is sure to be behind. */
  placeOf?(waiter: Waiter<H>): number | undefined;
}

/** The two ends of a caller's promise. */
export interface Settlers<H> {
  readonly resolve: (hold: H | null) => void;
  readonly reject: (error: unknown) => void;
}

/** A caller while it waits for a hold of type `H`. Whoever takes it out of its room settles it, exactly once. */
export class Waiter<H> implements AbortListener, ObservedWait {
  readonly call: Call;
  readonly calledAt: number;
  readonly resolve: (hold: H | null) => void;
  readonly #runtime: Runtime;
  readonly #room: WaitingRoom<H>;
  readonly #reject: (error: unknown) => void;
  readonly #timer: Timer | undefined;
  #isWaiting = true;

  /** Puts the call into `room`. `waitedMs` is how much of its timeout it has used up in another room. */
  static join<H>(runtime: Runtime, room: WaitingRoom<H>, call: Call, settlers: Settlers<H>, waitedMs = 0): Waiter<H> {
    const waiter = new Waiter(runtime, room, call, settlers, waitedMs);
    room.add(waiter);
    return waiter;
  }

  private constructor(runtime: Runtime, room: WaitingRoom<H>, call: Call, settlers: Settlers<H>, waitedMs: number) {
    this.call = call;
    this.calledAt = runtime.clock.now();
    this.#runtime = runtime;
    this.#room = room;
    this.resolve = settlers.resolve;
    this.#reject = settlers.reject;
    runtime.countWaiter(1);
    if (call.timeoutMs > 0 && call.timeoutMs < Infinity) {
      this.#timer = runtime.limitClock.after(Math.max(0, call.timeoutMs - waitedMs), () => this.#timeOut());
    }
    if (call.signal) addAbortListener(call.signal, this);
    call.observer?.onWait(this);
  }

  get holder(): string | undefined {
    return this.#room.holder;
  }

  get place(): number | undefined {
    return this.#room.placeOf?.(this);
  }

  /** True as soon as its signal has aborted. An earlier listener on that signal may release the lock before ours runs. */
  get isAborted(): boolean {
    return this.call.signal !== undefined && hasAborted(this.call.signal);
  }

  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  admit(hold: H, token: number, now: number): void {
    this.#stopWaiting();
    if (this.call.reenters) this.call.observer?.onEnd();
    else this.call.observer?.onHold(token, now);
    this.resolve(hold);
    if (!events.hasSubscribers || this.call.reenters) return;
    publishSoon({ type: 'acquired', name: this.#room.name, call: this.call, token, waitMs: now - this.calledAt });
  }

  /** Ends a try that found the lock busy. */
  turnAway(): void {
    const { name, holder } = this.#room;
    this.#abandon(undefined);
    const answer = (): void => {
      if (this.call.timeoutMs === 0) this.#reject(this.#stamped(new LockTimeoutError(name, 0, holder)));
      else this.resolve(null);
    };
    // A loop of failing tries must not keep the holder from running.
    if (!this.#runtime.loop.yieldIfDue(answer, this.#runtime.clock.now())) answer();
  }

  fail(error: unknown): void {
    this.#abandon(error);
    this.#reject(error);
  }

  onAbort(reason: unknown): void {
    this.fail(reason);
    this.#room.withdraw(this);
  }

  /** Takes the caller out of its room unsettled, so that it can wait in another. */
  leave(): void {
    this.#abandon(undefined);
    this.#room.withdraw(this);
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
    const room = this.#room;
    this.giveUp(new LockTimeoutError(room.name, this.call.timeoutMs, room.holder, room.storeTrouble?.(this.#waitMs)));
  }

  get #waitMs(): number {
    return this.#runtime.clock.now() - this.calledAt;
  }

  #abandon(error: unknown): void {
    this.#stopWaiting();
    this.call.observer?.onEnd();
    if (!events.hasSubscribers || this.call.reenters) return;
    publishSoon({ type: 'abandoned', name: this.#room.name, call: this.call, waitMs: this.#waitMs, error });
  }

  #stopWaiting(): void {
    this.#isWaiting = false;
    this.#runtime.countWaiter(-1);
    this.#timer?.cancel();
    if (this.call.signal) removeAbortListener(this.call.signal, this);
  }
}
