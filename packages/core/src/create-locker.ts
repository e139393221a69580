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
} from './contract/api.js';
import { NO_LIMIT } from './contract/driver.js';
import { describeQueue } from './diagnostics/describe-queue.js';
import { LockerDiagnostics } from './diagnostics/locker-diagnostics.js';
import { hasToken } from './diagnostics/wait-list.js';
import { Acquirer } from './locker/acquirer.js';
import { LockHandle, lockOn, type SiteSource, type Take } from './locker/lock.js';
import { Registry } from './locker/registry.js';
import { Shutdown } from './locker/shutdown.js';
import { StorePort } from './locker/store-port.js';
import { adopt } from './primitives/adopt.js';
import { LockElection } from './primitives/election.js';
import { type JointHold, takeAll } from './primitives/multi.js';
import { PeriodicJobs } from './primitives/once.js';
import type { LockerParts } from './primitives/parts.js';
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
  const registry = new Registry(options.driver, settings);
  const shutdown = new Shutdown(registry);
  const diagnostics = new LockerDiagnostics(registry.runtime, new StorePort(registry, shutdown, 'locker'));
  return new FairLocker({
    acquirer: new Acquirer(registry, shutdown, diagnostics),
    store: new StorePort(registry, shutdown, 'callers'),
    shutdown,
  });
}

/** The public face of a locker. It checks arguments, and hands each call to the part that does the work. */
class FairLocker implements Locker {
  readonly #parts: LockerParts & { readonly shutdown: Shutdown };
  readonly #flights: SingleFlights;
  readonly #jobs: PeriodicJobs;

  constructor(parts: LockerParts & { readonly shutdown: Shutdown }) {
    this.#parts = parts;
    this.#flights = new SingleFlights(parts);
    this.#jobs = new PeriodicJobs(parts);
  }

  lock(name: string, defaults?: LockDefaults): Lock {
    return lockOn(this.#parts.acquirer, {
      name: checkName(name),
      claim: WRITE,
      limits: this.#limits('lock', defaults),
    });
  }

  readWriteLock(name: string, defaults?: LockDefaults): ReadWriteLock {
    const { acquirer } = this.#parts;
    const target = { name: checkName(name), limits: this.#limits('readWriteLock', defaults) };
    return { read: lockOn(acquirer, { ...target, claim: READ }), write: lockOn(acquirer, { ...target, claim: WRITE }) };
  }

  semaphore(name: string, permits: number, options?: LockDefaults & { weight?: number }): Lock {
    checkName(name);
    checkInteger('permits', permits, 1, NO_LIMIT);
    const limits = this.#limits('semaphore', options, 'weight');
    const { weight = 1 } = options ?? {};
    return lockOn(this.#parts.acquirer, {
      name,
      claim: permitsClaim(checkInteger('weight', weight, 1, permits), permits),
      limits,
    });
  }

  multiLock(names: readonly string[], defaults?: LockDefaults): Lock<MultiHold> {
    if (!Array.isArray(names)) throw new TypeError('multiLock takes an array of names');
    checkInteger('The number of names', names.length, 1, MOST_NAMES);
    const { acquirer } = this.#parts;
    const target = { names: [...new Set(Array.from(names, checkName))], limits: this.#limits('multiLock', defaults) };
    const take: Take<JointHold> = (options, isTry, origin) => takeAll(acquirer, target, options, isTry, origin);
    return new LockHandle<MultiHold>(take, target.limits, acquirer.diagnostics);
  }

  election(name: string, defaults: { value?: string } = {}): Election {
    return new LockElection(this.#parts, checkName(name), defaults);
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
    const { diagnostics } = this.#parts.acquirer;
    return this.#flights.get(checkName(name), steps, options, (isNeeded) =>
      diagnostics.siteOf(FairLocker.prototype.singleFlight, isNeeded),
    );
  }

  adopt(pass: string, options: LockDefaults = {}): Promise<Hold> {
    return adopt(this.#parts, pass, options, this.#callerOf(FairLocker.prototype.adopt));
  }

  ready(): Promise<void> {
    return this.#parts.store.ready();
  }

  async inspect(name: string): Promise<QueueEntry[]> {
    return describeQueue(this.#parts.store, checkName(name));
  }

  async names(): Promise<string[]> {
    return (await this.#parts.store.names()).filter((name) => !isReserved(name)).sort();
  }

  async forceRelease(name: string, only?: { token: number }): Promise<boolean> {
    checkName(name);
    if (only !== undefined) {
      checkOptions('forceRelease', only, ['token']);
      checkInteger('token', only.token, 0);
    }
    const { store } = this.#parts;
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
    await this.#parts.shutdown.close(checkMs('graceMs', graceMs, 0));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** The place from which the user's code has just called this method. */
  #callerOf(entryPoint: EntryPoint): SiteSource {
    const site = this.#parts.acquirer.diagnostics.siteOf(entryPoint, true);
    return { siteOf: () => site };
  }

  #limits(what: string, defaults: LockDefaults | undefined, ...otherOptions: string[]): Limits {
    const { settings } = this.#parts.acquirer.runtime;
    if (defaults === undefined) return settings;
    checkOptions(what, defaults, [...otherOptions, ...LIMIT_NAMES]);
    return withLimits(settings, defaults);
  }
}
