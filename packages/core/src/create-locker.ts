import type {
  CronSchedule,
  Election,
  FlightOptions,
  FlightSteps,
  Hold,
  Lock,
  LockDefaults,
  Locker,
  LockerOptions,
  MultiHold,
  OnceOptions,
  OnceResult,
  QueueEntry,
  ReadWriteLock,
  Reservation,
  ReservationOptions,
} from './contract/api.js';
import { NO_LIMIT } from './contract/driver.js';
import { describeQueue } from './diagnostics/describe-queue.js';
import { hasToken } from './diagnostics/wait-list.js';
import { type Caller, LockHandle } from './locker/lock.js';
import { LockerCore } from './locker/locker.js';
import { adopt } from './primitives/adopt.js';
import { LockElection } from './primitives/election.js';
import { MultiLock } from './primitives/multi.js';
import { PeriodicJobs } from './primitives/once.js';
import { LockReservation } from './primitives/reservation.js';
import { SingleFlights } from './primitives/single-flight.js';
import type { EntryPoint } from './runtime/call-site.js';
import { permitsClaim, READ, WRITE } from './runtime/claim.js';
import { LIMIT_NAMES, type Limits, lockerSettings, withLimits } from './runtime/settings.js';
import { isKeptFor } from './runtime/store-client.js';
import { checkName, isReserved } from './util/lock-name.js';
import { checkInteger, checkMs, checkOptions } from './util/validate.js';

const MOST_NAMES = 1_024;

/** Makes a locker, which connects to its store on first use. Make one for each process, and close it at shutdown. */
export function createLocker(options: LockerOptions): Locker {
  const settings = lockerSettings(options);
  return new FairLocker(new LockerCore(options.driver, settings));
}

/** The public face of a locker. It checks arguments, and hands each call to the part that does the work. */
class FairLocker implements Locker {
  readonly #locker: LockerCore;
  readonly #flights: SingleFlights;
  readonly #jobs: PeriodicJobs;

  constructor(locker: LockerCore) {
    this.#locker = locker;
    this.#flights = new SingleFlights(locker);
    this.#jobs = new PeriodicJobs(locker);
  }

  lock(name: string, defaults?: LockDefaults): Lock {
    return new LockHandle(this.#locker, {
      name: checkName(name),
      claim: WRITE,
      limits: this.#limits('lock', defaults),
    });
  }

  readWriteLock(name: string, defaults?: LockDefaults): ReadWriteLock {
    const target = { name: checkName(name), limits: this.#limits('readWriteLock', defaults) };
    return {
      read: new LockHandle(this.#locker, { ...target, claim: READ }),
      write: new LockHandle(this.#locker, { ...target, claim: WRITE }),
    };
  }

  semaphore(name: string, permits: number, options?: LockDefaults & { weight?: number }): Lock {
    checkName(name);
    checkInteger('permits', permits, 1, NO_LIMIT);
    const limits = this.#limits('semaphore', options, 'weight');
    const { weight = 1 } = options ?? {};
    return new LockHandle(this.#locker, {
      name,
      claim: permitsClaim(checkInteger('weight', weight, 1, permits), permits),
      limits,
    });
  }

  multiLock(names: readonly string[], defaults?: LockDefaults): Lock<MultiHold> {
    if (!Array.isArray(names)) throw new TypeError('multiLock takes an array of names');
    checkInteger('The number of names', names.length, 1, MOST_NAMES);
    const distinct = [...new Set(Array.from(names, checkName))];
    return new MultiLock(this.#locker, distinct, this.#limits('multiLock', defaults));
  }

  election(name: string, defaults: { value?: string } = {}): Election {
    return new LockElection(this.#locker, checkName(name), defaults);
  }

  reservation(name: string, options: ReservationOptions): Reservation {
    return new LockReservation(this.#locker, checkName(name), options);
  }

  async oncePer<T>(
    name: string,
    schedule: number | CronSchedule,
    job: (hold: Hold) => T | Promise<T>,
    options: OnceOptions & { aligned?: boolean } = {},
  ): Promise<OnceResult<T>> {
    return this.#jobs.run(checkName(name), schedule, job, options, this.#callerOf(FairLocker.prototype.oncePer));
  }

  async singleFlight<T>(name: string, steps: FlightSteps<T>, options: FlightOptions = {}): Promise<T> {
    return this.#flights.get(checkName(name), steps, options, FairLocker.prototype.singleFlight);
  }

  adopt(pass: string, options: LockDefaults = {}): Promise<Hold> {
    return adopt(this.#locker, pass, options, this.#callerOf(FairLocker.prototype.adopt));
  }

  ready(): Promise<void> {
    return this.#locker.port.ready();
  }

  async inspect(name: string): Promise<QueueEntry[]> {
    return describeQueue(this.#locker.port, checkName(name));
  }

  async names(): Promise<string[]> {
    return (await this.#locker.port.names()).filter((name) => !isReserved(name)).sort();
  }

  async forceRelease(name: string, only?: { token: number }): Promise<boolean> {
    checkName(name);
    if (only !== undefined) {
      checkOptions('forceRelease', only, ['token']);
      checkInteger('token', only.token, 0);
    }
    const store = this.#locker.port;
    const held = (await store.inspect(name)).filter(
      (ticket) => ticket.state === 'held' && (!only || hasToken(ticket, only.token)),
    );
    // Forcing out a stuck job must not also erase the record that its period has run.
    const live = held.filter(({ id }) => !isKeptFor('once', id));
    const holders = live.length > 0 ? live : held;
    await Promise.all(holders.map(({ id, token }) => store.evict({ name, id, token })));
    return holders.length > 0;
  }

  async close(options: { graceMs?: number } = {}): Promise<void> {
    checkOptions('close', options, ['graceMs']);
    const { graceMs = 10_000 } = options;
    await this.#locker.close(checkMs('graceMs', graceMs, 0));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** The place from which the user's code has just called this method. */
  #callerOf(entryPoint: EntryPoint): Caller {
    return { site: this.#locker.diagnostics.siteOf(entryPoint, true) };
  }

  #limits(what: string, defaults: LockDefaults | undefined, ...otherOptions: string[]): Limits {
    const { settings } = this.#locker;
    if (defaults === undefined) return settings;
    checkOptions(what, defaults, [...otherOptions, ...LIMIT_NAMES]);
    return withLimits(settings, defaults);
  }
}
