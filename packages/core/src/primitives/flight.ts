/** What a caller of a flight gets if that flight was called off on account of another caller. */
export const START_AGAIN: unique symbol = Symbol('start again');

export interface FlightCaller {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  /** Set for a starter that is under holds. It finds out whether any of their callbacks awaits it now. */
  readonly isLending?: (() => Promise<boolean>) | undefined;
}

/**
 * One attempt to get a value, which all the callers of one locker that have missed it share.
 *
 * The caller that started the attempt awaits it. So if a hold's callback awaits that caller, the steps may re-enter that hold,
 * and the caller is a lender. A lender and a step must never run side by side: the lender cannot leave during a step, and no
 * step begins after it has left.
 */
export class Flight {
  readonly #callers = new Set<FlightCaller>();
  readonly #calledOff = new AbortController();
  readonly #onOver: () => void;
  #isInStep = false;
  /** Set if the lender has tried to leave during a step. */
  #lenderLeaves: (() => void) | undefined;

  /** `onOver` is called when the flight takes no more callers, and may be called again after that. */
  constructor(onOver: () => void) {
    this.#onOver = onOver;
  }

  /** Aborts when the flight is called off, and so cancels a wait for the lock. A step that has begun goes on. */
  get signal(): AbortSignal {
    return this.#calledOff.signal;
  }

  add(caller: FlightCaller): void {
    this.#callers.add(caller);
  }

  /** A caller has timed out, been aborted, or been chosen to end a deadlock. */
  giveUp(caller: FlightCaller, reason: unknown): void {
    if (!caller.isLending || !this.#isInStep) {
      this.#leave(caller, reason, caller.isLending !== undefined);
      return;
    }
    this.#lenderLeaves ??= () => this.#leave(caller, reason, true);
    void caller.isLending().then((isLending) => isLending || this.#leave(caller, reason, false));
  }

  /** Runs code of the user's. Unless `goOn` follows, its outcome must end the flight. */
  step<T>(work: () => T): T {
    this.signal.throwIfAborted();
    this.#isInStep = true;
    return work();
  }

  /** A step has ended without a value, and the flight will wait for the lock again. */
  goOn(): void {
    this.#isInStep = false;
    this.#lenderLeaves?.();
  }

  end(how: 'resolve' | 'reject', outcome: unknown): void {
    this.#onOver();
    for (const caller of this.#callers) caller[how](outcome);
    this.#callers.clear();
  }

  #leave(caller: FlightCaller, reason: unknown, callsOff: boolean): void {
    if (!this.#callers.delete(caller)) return;
    caller.reject(reason);
    if (!callsOff && this.#callers.size > 0) return;
    this.end('resolve', START_AGAIN);
    this.#calledOff.abort(reason);
  }
}
