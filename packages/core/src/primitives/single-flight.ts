import { AsyncResource } from 'node:async_hooks';
import type { FlightOptions, FlightSteps, Hold } from '../contract/api.js';
import {
  LockLostError,
  LockStoreError,
  LockTimeoutError,
  type LossReason,
  StoreGrace,
  StoreRefusal,
} from '../contract/errors.js';
import type { WatchedCall } from '../diagnostics/watched-call.js';
import { decidingHolds, Scope } from '../hold/context.js';
import { LockHandle } from '../locker/lock.js';
import type { LockerCore } from '../locker/locker.js';
import type { CallSite, EntryPoint } from '../runtime/call-site.js';
import { READ, WRITE } from '../runtime/claim.js';
import { type Limits, withLimits } from '../runtime/settings.js';
import { addAbortListener, removeAbortListener } from '../util/abort.js';
import { checkFunction, checkOptions, checkSignal, show } from '../util/validate.js';
import { type Attempt, Flight, type FlightCaller } from './flight.js';

interface FlightCall<T> {
  readonly name: string;
  readonly steps: FlightSteps<T>;
  readonly limits: Limits;
  readonly site: CallSite | undefined;
  readonly signal: AbortSignal | undefined;
  readonly within: Hold | null | undefined;
  readonly onOutage: 'reject' | 'compute';
}

/** The ways in which an outage takes a hold away. */
const CUT_OFF: readonly LossReason[] = ['disconnected', 'expired'];

/** The flights of one locker, by name. */
export class SingleFlights {
  readonly #locker: LockerCore;
  /** A caller that must have the lock never shares a flight that may do without it. */
  readonly #flights = { reject: new Map<string, Flight>(), compute: new Map<string, Flight>() };
  /** True from when a flight that may do without the store has found it down, until the store next answers. */
  #isStoreDown = false;

  constructor(locker: LockerCore) {
    this.#locker = locker;
  }

  /** `entryPoint` is the method that the user's code has called. */
  async get<T>(name: string, steps: FlightSteps<T>, options: FlightOptions, entryPoint: EntryPoint): Promise<T> {
    const { settings, diagnostics } = this.#locker;
    if (typeof steps !== 'object' || steps === null) {
      throw new TypeError(`singleFlight takes { check, compute } after the name, not ${show(steps)}`);
    }
    checkFunction('check', steps.check);
    checkFunction('compute', steps.compute);
    checkOptions('singleFlight', options, ['timeoutMs', 'maxHoldMs', 'warnAfterMs', 'signal', 'within', 'onOutage']);
    const { signal, within, onOutage = 'reject' } = options;
    if (onOutage !== 'reject' && onOutage !== 'compute') {
      throw new TypeError(`onOutage must be 'reject' or 'compute', not ${show(onOutage)}`);
    }
    checkSignal(signal);
    const limits = withLimits(settings, options);
    const site = diagnostics.siteOf(entryPoint, limits.timeoutMs < Infinity);
    const call = { name, steps, limits, signal, within, onOutage, site };
    if (signal?.aborted) throw signal.reason;
    const found = await steps.check();
    if (found !== undefined) return found;
    // Code under this lock may have to re-enter it. If it joined a flight instead, that flight might be waiting for this very code.
    const mayReenter =
      within === undefined ? Scope.current()?.nearest(decidingHolds(this.#locker, name)) : within !== null;
    if (mayReenter) return this.#fly(call, { signal, step: (work) => work(), goOn: () => {} });
    if (signal?.aborted) throw signal.reason;
    return this.#share(call) as Promise<T>;
  }

  /** Joins the flight for this name, or starts one. Each caller has a timeout of its own, and the flight goes on while any is left. */
  #share<T>(flightCall: FlightCall<T>): Promise<unknown> {
    const { name, limits, site, signal, within, onOutage } = flightCall;
    const { clock, limitClock, diagnostics } = this.#locker;
    const flights = this.#flights[onOutage];
    const underWay = flights.get(name);
    const flight: Flight = underWay ?? new Flight(() => flights.get(name) === flight && flights.delete(name));
    flights.set(name, flight);
    const under = Scope.current();
    let watched: WatchedCall | undefined;
    // A starter that will not wait at all still tries the lock, and gives up only if that is busy.
    const isTry = limits.timeoutMs === 0 && !underWay;
    return new Promise((resolve, reject) => {
      const settleBy = (settle: (outcome: unknown) => void) => (outcome: unknown) => {
        timer?.cancel();
        watched?.onEnd();
        if (signal) removeAbortListener(signal, caller);
        settle(outcome);
      };
      const giveUp = (error: Error): void => {
        site?.stamp(error);
        flight.giveUp(caller, error);
      };
      const timeOut = (): void => {
        const queue = this.#locker.queueOf(name);
        const error = new LockTimeoutError(
          name,
          limits.timeoutMs,
          queue?.holder,
          queue?.storeTrouble(limits.timeoutMs),
        );
        giveUp(error);
        if (onOutage === 'compute' && isOutage(error.cause)) this.#noteOutage();
      };
      const start: FlightCaller['start'] = (attempt, end) => {
        watched?.onEnd();
        const call = { ...flightCall, limits: { ...limits, timeoutMs: Infinity } };
        const goesAlone = onOutage === 'compute' && this.#isStoreDown && this.#locker.isOpen;
        // The link to `resolve` is there so that the caller is seen to await the steps. It must never be called.
        void (goesAlone ? computeAlone(call, attempt) : this.#fly(call, attempt, isTry ? timeOut : undefined))
          .then(
            (value) => end('resolve', value),
            (error: unknown) => end('reject', error),
          )
          .then(() => new Promise<never>(() => {}))
          .then(resolve);
      };
      const caller = {
        resolve: settleBy(resolve),
        reject: settleBy(reject),
        onAbort: (reason: unknown): void => flight.giveUp(caller, reason),
        isLending: under && (async () => (await under.holdsAwaiting(resolve)).length > 0),
        start: AsyncResource.bind(start),
      };
      const timer = limits.timeoutMs < Infinity && !isTry ? limitClock.after(limits.timeoutMs, timeOut) : undefined;
      if (signal) addAbortListener(signal, caller);
      flight.add(caller);
      // The flight may come to need a lock that this caller keeps. The starter's locks are no obstacle: it re-enters those.
      if (!under || !underWay || within === null) return;
      // Like a reader, it waits until the writer is done.
      const call = {
        name,
        claim: READ,
        isTry: false,
        reenters: undefined,
        under,
        origin: { site, isManual: false },
        resolve,
      };
      watched = diagnostics.watch(
        { call, calledAt: clock.now(), holder: undefined, place: undefined, giveUp },
        Infinity,
      );
    });
  }

  /** The flights that are waiting for the store stop doing so, and so do those that follow, until it is back. */
  #noteOutage(): void {
    if (this.#isStoreDown) return;
    this.#isStoreDown = true;
    this.#locker.port.whenBack(() => {
      this.#isStoreDown = false;
    });
    for (const flight of this.#flights.compute.values()) flight.startAgainIfWaiting();
  }

  /**
   * If the lock is free, we compute. If not, we wait as a reader, so that all processes check together once the writer is done.
   * If the value is still missing, that writer failed or died, and we queue to compute it ourselves.
   */
  async #fly<T>(call: FlightCall<T>, attempt: Attempt, onBusy?: () => void): Promise<T> {
    const { name, steps, limits, within, onOutage } = call;
    const options = { signal: attempt.signal, within };
    const write = new LockHandle(this.#locker, { name, limits, claim: WRITE }, call);
    let isInStep = false;
    const check = () => {
      isInStep = true;
      return attempt.step(() => steps.check());
    };
    const checkOrCompute = async (hold: Hold): Promise<T> => {
      const found = await check();
      if (found !== undefined) return found;
      // The lock may have been lost during the check, and somebody else may be computing by now.
      if (!hold.held) throw hold.signal.reason;
      return steps.compute(hold);
    };
    try {
      const tried = await write.tryRun(checkOrCompute, options);
      if (tried.ran) return tried.value;
      onBusy?.();
      const found = await new LockHandle(this.#locker, { name, limits, claim: READ }, call).run(check, options);
      if (found !== undefined) return found;
      isInStep = false;
      attempt.goOn();
      return await write.run(checkOrCompute, options);
    } catch (error) {
      // A store error that comes out of a step is the user's own.
      const isCutOff = error instanceof LockLostError && error.lockName === name && CUT_OFF.includes(error.reason);
      if (onOutage === 'reject' || !(isCutOff || (!isInStep && isOutage(error)))) throw error;
      const value = isCutOff && error.completed ? (error.result as T | undefined) : undefined;
      const outcome = value === undefined ? computeAlone(call, attempt) : value;
      this.#noteOutage();
      return outcome;
    }
  }
}

/** A store that refuses a request, or says when to come back, is not down. */
function isOutage(error: unknown): boolean {
  return error instanceof LockStoreError && !(error.cause instanceof StoreRefusal || error.cause instanceof StoreGrace);
}

/** `compute` gets a hold that holds nothing, with a token that every fence refuses. */
async function computeAlone<T>({ name, steps }: FlightCall<T>, attempt: Attempt): Promise<T> {
  const found = await attempt.step(() => steps.check());
  if (found !== undefined) return found;
  const release = async (): Promise<void> => {};
  return steps.compute({
    name,
    token: 0,
    depth: 1,
    held: false,
    signal: new AbortController().signal,
    wanted: new AbortController().signal,
    extend: () => {},
    release,
    [Symbol.asyncDispose]: release,
    transfer: () => Promise.reject(new TypeError('There is no lock to transfer, because the store was down')),
  });
}
