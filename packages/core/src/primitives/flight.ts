import { WaiterQueue } from '../util/waiter-queue.js';

type Settling = 'resolve' | 'reject';

/** One try at getting the value, with the steps of the caller that started it. */
export interface Attempt {
  /** Aborts when the attempt is called off, and so cancels a wait for the lock. A step that has begun goes on. */
  readonly signal: AbortSignal | undefined;
  /** Runs code of the user's. Unless `goOn` follows, its outcome must end the attempt. */
  step<T>(work: () => T): T;
  /** A step has ended without a value, and the attempt will wait for the lock again. */
  goOn(): void;
}

export interface FlightCaller {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  /** Makes an attempt in this caller's async context, and gives its outcome to `end`. */
  start(attempt: Attempt, end: (how: Settling, outcome: unknown) => void): void;
  /** Set for a caller that is under holds. It finds out whether any of their callbacks awaits it now. */
  readonly isLending?: (() => Promise<boolean>) | undefined;
}

interface Current {
  readonly starter: FlightCaller;
  readonly calledOff: AbortController;
  isInStep: boolean;
  /** Set if the lender has tried to leave during a step. */
  lenderLeaves?: () => void;
}

/**
 * The callers of one locker that have missed one value. They share one attempt to get it.
 *
 * The caller that started the attempt awaits it. So if a hold's callback awaits that caller, the steps may re-enter that hold,
 * and the caller is a lender. A lender and a step must never run side by side: the lender cannot leave during a step, and no
 * step begins after it has left. Another caller then starts a new attempt, and the rest wait on undisturbed.
 */
export class Flight {
  readonly #callers = new WaiterQueue<FlightCaller, FlightCaller>();
  readonly #onOver: () => void;
  #current: Current | undefined;

  /** `onOver` is called when the flight takes no more callers. */
  constructor(onOver: () => void) {
    this.#onOver = onOver;
  }

  add(caller: FlightCaller): void {
    this.#callers.add(caller, caller);
    if (!this.#current) this.#startAgain();
  }

  /** A caller has timed out, been aborted, or been chosen to end a deadlock. */
  giveUp(caller: FlightCaller, reason: unknown): void {
    const current = this.#current;
    const isLending = caller === current?.starter ? caller.isLending : undefined;
    if (!isLending || !current?.isInStep) {
      this.#leave(caller, reason, isLending !== undefined);
      return;
    }
    current.lenderLeaves ??= () => this.#leave(caller, reason, true);
    void isLending().then((lends) => lends || this.#leave(caller, reason, false));
  }

  startAgainIfWaiting(): void {
    if (this.#current?.isInStep === false) this.#startAgain();
  }

  #leave(caller: FlightCaller, reason: unknown, callsOff: boolean): void {
    if (!this.#callers.remove(caller)) return;
    caller.reject(reason);
    if (callsOff || this.#callers.size === 0) this.#startAgain(reason);
  }

  /** The newest caller starts, because it is likely to be the last that times out. */
  #startAgain(reason?: unknown): void {
    const [previous, starter] = [this.#current, this.#callers.last];
    const current = starter && { starter, calledOff: new AbortController(), isInStep: false };
    this.#current = current;
    if (!current) this.#onOver();
    previous?.calledOff.abort(reason);
    current?.starter.start(attemptOf(current), (how, outcome) => this.#current === current && this.#end(how, outcome));
  }

  #end(how: Settling, outcome: unknown): void {
    this.#current = undefined;
    this.#onOver();
    for (const caller of [...this.#callers]) if (this.#callers.remove(caller)) caller[how](outcome);
  }
}

function attemptOf(current: Current): Attempt {
  const { signal } = current.calledOff;
  return {
    signal,
    step: (work) => {
      signal.throwIfAborted();
      current.isInStep = true;
      return work();
    },
    goOn: () => {
      current.isInStep = false;
      current.lenderLeaves?.();
    },
  };
}
