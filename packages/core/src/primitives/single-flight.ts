import type { FlightOptions, FlightSteps, Hold } from '../contract/api.js';
import { LockTimeoutError } from '../contract/errors.js';
import { decidingHolds, Scope } from '../hold/context.js';
import { lockOn } from '../locker/lock.js';
import type { CallSite } from '../runtime/call-site.js';
import { READ, WRITE } from '../runtime/claim.js';
import { LIMIT_NAMES, type Limits, withLimits } from '../runtime/settings.js';
import type { Call } from '../runtime/waiter.js';
import { addAbortListener, removeAbortListener } from '../util/abort.js';
import { checkFunction, checkOptions, checkSignal, show } from '../util/validate.js';
import { Flight, START_AGAIN } from './flight.js';
import type { LockerParts } from './parts.js';

interface FlightCall<T> {
  readonly name: string;
  readonly steps: FlightSteps<T>;
  readonly limits: Limits;
  readonly site: CallSite | undefined;
  readonly signal: AbortSignal | undefined;
  readonly within: Hold | null | undefined;
}

/** What an attempt needs of its flight. A caller that re-enters the value's lock makes its attempt alone. */
type Attempt = Pick<Flight, 'step' | 'goOn'> & { readonly signal: AbortSignal | undefined };

const AS_READER = {
  claim: READ,
  isTry: false,
  timeoutMs: Infinity,
  signal: undefined,
  maxHoldMs: Infinity,
  reenters: undefined,
};

/** The flights of one locker, by name. */
export class SingleFlights {
  readonly #locker: LockerParts;
  readonly #flights = new Map<string, Flight>();

  constructor(locker: LockerParts) {
    this.#locker = locker;
  }

  /** `siteOf` must be called before the first await. */
  async get<T>(
    name: string,
    steps: FlightSteps<T>,
    options: FlightOptions,
    siteOf: (isNeeded: boolean) => CallSite | undefined,
  ): Promise<T> {
    const { runtime } = this.#locker.acquirer;
    if (typeof steps !== 'object' || steps === null) {
      throw new TypeError(`singleFlight takes { check, compute } after the name, not ${show(steps)}`);
    }
    checkFunction('check', steps.check);
    checkFunction('compute', steps.compute);
    checkOptions('singleFlight', options, [...LIMIT_NAMES, 'signal', 'within']);
    const { signal, within } = options;
    checkSignal(signal);
    const limits = withLimits(runtime.settings, options);
    const call = { name, steps, limits, signal, within, site: siteOf(limits.timeoutMs < Infinity) };
    if (signal?.aborted) throw signal.reason;
    const found = await steps.check();
    if (found !== undefined) return found;
    // Code under this lock may have to re-enter it. If it joined a flight instead, that flight might be waiting for this very code.
    const mayReenter = within === undefined ? Scope.current()?.nearest(decidingHolds(runtime, name)) : within !== null;
    if (mayReenter) return this.#fly(call, { signal, step: (work) => work(), goOn: () => {} });
    const timeoutAt = runtime.limitClock.now() + limits.timeoutMs;
    for (;;) {
      if (signal?.aborted) throw signal.reason;
      const outcome = await this.#share(call, Math.max(0, timeoutAt - runtime.limitClock.now()));
      if (outcome !== START_AGAIN) return outcome as T;
    }
  }

  /** Joins the flight for this name, or starts one. */
  #share<T>(call: FlightCall<T>, leftMs: number): Promise<unknown> {
    const { name, limits } = call;
    const underWay = this.#flights.get(name);
    if (underWay) return this.#wait(underWay, call, leftMs, undefined);
    const flight: Flight = new Flight(() => this.#flights.get(name) === flight && this.#flights.delete(name));
    this.#flights.set(name, flight);
    // Each caller has a timeout of its own, and the flight goes on for as long as any is left.
    return this.#wait(flight, call, leftMs, () =>
      this.#fly({ ...call, limits: { ...limits, timeoutMs: Infinity } }, flight).then(
        (value) => flight.end('resolve', value),
        (error: unknown) => flight.end('reject', error),
      ),
    );
  }

  /** `start` is given for the flight's first caller. */
  #wait<T>(
    flight: Flight,
    flightCall: FlightCall<T>,
    leftMs: number,
    start: (() => Promise<void>) | undefined,
  ): Promise<unknown> {
    const { name, limits, site, signal, within } = flightCall;
    const { runtime, diagnostics } = this.#locker.acquirer;
    const under = Scope.current();
    // The flight may come to need a lock that this caller keeps. The starter's locks are no obstacle: it re-enters those.
    const observer = under && !start && within !== null ? diagnostics.observerFor(name, Infinity) : undefined;
    return new Promise((resolve, reject) => {
      const settleBy = (settle: (outcome: unknown) => void) => (outcome: unknown) => {
        timer?.cancel();
        observer?.onEnd();
        if (signal) removeAbortListener(signal, caller);
        settle(outcome);
      };
      const caller = {
        resolve: settleBy(resolve),
        reject: settleBy(reject),
        onAbort: (reason: unknown): void => flight.giveUp(caller, reason),
        isLending: start && under && (async () => (await under.holdsAwaiting(resolve)).length > 0),
      };
      const giveUp = (error: Error): void => {
        site?.stamp(error);
        flight.giveUp(caller, error);
      };
      const timeOut = (): void => giveUp(new LockTimeoutError(name, limits.timeoutMs, undefined));
      const timer = leftMs < Infinity ? runtime.limitClock.after(leftMs, timeOut) : undefined;
      flight.add(caller);
      if (signal) addAbortListener(signal, caller);
      // The flight has settled this caller by the time it ends. The link is there so that the caller is seen to await the steps.
      void start?.().then(resolve);
      if (!observer) return;
      // Like a reader, it waits until the writer is done.
      const call: Call = { ...AS_READER, under, origin: { site, isManual: false }, observer };
      observer.onWait({ call, calledAt: runtime.clock.now(), holder: undefined, place: undefined, resolve, giveUp });
    });
  }

  /**
   * If the lock is free, we compute. If not, we wait as a reader, so that all processes check together once the writer is done.
   * If the value is still missing, that writer failed or died, and we queue to compute it ourselves.
   */
  async #fly<T>({ name, steps, limits, site, within }: FlightCall<T>, attempt: Attempt): Promise<T> {
    const { acquirer } = this.#locker;
    const [options, sites] = [{ signal: attempt.signal, within }, { siteOf: () => site }];
    const write = lockOn(acquirer, { name, limits, claim: WRITE }, sites);
    const check = () => attempt.step(() => steps.check());
    const checkOrCompute = async (hold: Hold): Promise<T> => {
      const found = await check();
      if (found !== undefined) return found;
      // The lock may have been lost during the check, and somebody else may be computing by now.
      if (!hold.held) throw hold.signal.reason;
      return steps.compute(hold);
    };
    const tried = await write.tryRun(checkOrCompute, options);
    if (tried.ran) return tried.value;
    const found = await lockOn(acquirer, { name, limits, claim: READ }, sites).run(check, options);
    if (found !== undefined) return found;
    attempt.goOn();
    return write.run(checkOrCompute, options);
  }
}
