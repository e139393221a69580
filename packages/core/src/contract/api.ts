/// <reference lib="esnext.disposable" preserve="true" />
import type { Clock } from './clock.js';
import type { Driver } from './driver.js';
import type { DeadlockStep } from './errors.js';

/** The options of `createLocker`. Only `driver` is required. All times are in milliseconds. */
export interface LockerOptions {
  /** The store that keeps the locks, such as `redisDriver({ url })`, or `memoryDriver()` in tests. */
  driver: Driver;
  /**
   * How long the store keeps the locks of a process that has gone silent. The lease is renewed for you, so it does not
   * limit how long you may hold a lock. Default 30,000.
   */
  leaseMs?: number;
  /**
   * While other callers of this locker wait for the same lock, a call may be kept back for this long, so that several
   * calls reach the store in one request. Default 5.
   */
  batchMs?: number;
  /**
   * Once this locker has an exclusive lock, its later callers may follow for this long, ahead of other lockers' waiters.
   * That saves store calls, and gives up strict order. Default 0, which is strict order.
   */
  turnMs?: number;
  /** In case a notice was lost, a waiter asks the store this often. `false` turns that off. Default 1,000. */
  recheckMs?: number | false;
  /** A waiting call fails with `LockStoreError` if the store does not answer for this long. Default 10,000. */
  outageMs?: number;
  /** A call fails with `LockTimeoutError` if it has waited for this long. By default it waits for ever. */
  timeoutMs?: number;
  /** A hold is lost if it has lasted for this long, and the lock moves on. By default there is no limit. */
  maxHoldMs?: number;
  /** A wait or a hold that lasts longer than this gives an event and a process warning. Default 60,000. */
  warnAfterMs?: number | false;
  /**
   * A deadlock is always reported. With `'reject'`, one of its callers also fails if the deadlock is certain, so that the
   * rest go on. Default `'reject'`.
   */
  onDeadlock?: 'warn' | 'reject';
  /** If this many callers are waiting, another fails with `LockQueueFullError`. Default 1,000,000. */
  maxWaiters?: number;
  /** What others see as the name of this process, in `inspect`, warnings and timeouts. Default `hostname:pid`. */
  label?: string;
  /** Replaces the system's clocks and timers, for a simulation. */
  clock?: Clock;
}

/** A process's connection to the store that keeps the locks. Make one with `createLocker`, and close it at shutdown. */
export interface Locker extends AsyncDisposable {
  /**
   * The lock of this name, which one caller holds at a time. The result is cheap to make, and any number of callers may
   * share it.
   *
   * @example
   * await locker.lock('report:42').run(async ({ token, signal }) => {
   *   // No other caller is in here now.
   * });
   */
  lock(name: string, defaults?: LockDefaults): Lock;
  /** A lock that many readers or one writer can hold. `write` is the same lock as `lock(name)`. */
  readWriteLock(name: string, defaults?: LockDefaults): ReadWriteLock;
  /** A lock with a number of permits, of which each hold takes `weight` (default 1). It is not reentrant. */
  semaphore(name: string, permits: number, options?: LockDefaults & { weight?: number }): Lock;
  /** A lock on all of these names together. It takes them in sorted order, so two multi-locks cannot deadlock. */
  multiLock(names: readonly string[], defaults?: LockDefaults): Lock<MultiHold>;
  /** One candidate for the leadership of this name. `value` is the default for its campaigns. */
  election(name: string, defaults?: { value?: string }): Election;
  /**
   * The lock of this name, for an owner id and not for a process. Nothing renews it: it lasts `ttlMs`, even if this locker closes
   * or its process ends. Any process that knows the owner can take it again, extend it or release it.
   */
  reservation(name: string, options: ReservationOptions): Reservation;
  /**
   * Runs `job` once for each firing of a schedule, however many processes call this. A call belongs to the latest firing.
   * Runs never overlap.
   *
   * @example
   * await locker.oncePer('invoices', { cron: '0 0 * * *', timeZone: 'Europe/London' }, sendInvoices);
   */
  oncePer<T>(
    name: string,
    schedule: CronSchedule,
    job: (hold: Hold) => T | Promise<T>,
    options?: OnceOptions,
  ): Promise<OnceResult<T>>;
  /**
   * Runs `job`, unless some process has already started it within the period. Runs never overlap. With `aligned: true`,
   * periods are counted from the Unix epoch, and must be shorter than 28 days. With `false`, they count from the last run.
   */
  oncePer<T>(
    name: string,
    periodMs: number,
    job: (hold: Hold) => T | Promise<T>,
    options: OnceOptions & { aligned: boolean },
  ): Promise<OnceResult<T>>;
  /**
   * Resolves to what `check` finds. If that is `undefined`, one caller of all processes calls `compute`, which must store its
   * value where `check` looks. The others wait for that, and then check again.
   */
  singleFlight<T>(name: string, steps: FlightSteps<T>, options?: FlightOptions): Promise<T>;
  /**
   * Takes over the hold for which `transfer` gave this pass. You must release the result. It rejects with
   * `LockLostError` if the pass is used or expired. If it rejects with `LockStoreError`, it may have used up the pass
   * and freed the lock.
   */
  adopt(pass: string, options?: Pick<LockDefaults, 'maxHoldMs' | 'warnAfterMs'>): Promise<Hold>;
  /** Resolves once the store answers and is usable. Calling it is optional. */
  ready(): Promise<void>;
  /** Lists who holds the lock and who waits for it, in the order of its queue. */
  inspect(name: string): Promise<QueueEntry[]>;
  /** The locks that are held or waited for, sorted. */
  names(): Promise<string[]>;
  /**
   * Evicts whoever holds the lock, and resolves to whether anybody did. Their work may still be running. With `token`,
   * it evicts only the queue entry that has that token, but with every hold that shares the entry.
   */
  forceRelease(name: string, only?: { token: number }): Promise<boolean>;
  /**
   * Rejects waiting and new calls, gives the holds `graceMs` (default 10,000) to finish, and disconnects. Meanwhile a
   * `run` callback may still take other locks.
   */
  close(options?: { graceMs?: number }): Promise<void>;
}

/** The defaults for the calls of one lock. They take the place of the locker's. */
export interface LockDefaults {
  /** A call fails with `LockTimeoutError` if it has waited for this many milliseconds. */
  timeoutMs?: number;
  /** A hold is lost if it has lasted for this many milliseconds, and the lock moves on. */
  maxHoldMs?: number;
  /** A longer wait or hold gives an event and a process warning. `false` turns that off. */
  warnAfterMs?: number | false;
  /** If this many callers of this locker are waiting for this name, another fails with `LockQueueFullError`. */
  maxWaiters?: number;
}

/** One place in a lock's queue, as `inspect` shows it. Several callers of one locker may share it. */
export interface QueueEntry {
  /** Whether it has the lock, or waits for it. */
  state: 'held' | 'waiting';
  /** A semaphore of one permit is the same as a lock in the store, and shows as one. More kinds may come. */
  kind: 'lock' | 'reader' | 'permit' | 'period claim' | 'transfer' | 'reservation' | 'recovery';
  /** The `label` of its locker. */
  label: string;
  /** How many tokens it has, from `token` to `token + callers - 1`. With turns, some of them are spare. */
  callers: number;
  /** The first of its fencing tokens. */
  token: number;
  /** How long ago it joined the queue. Null on a store that has no clock. */
  ageMs: number | null;
  /** When its lease ends unless it is renewed. Null if the driver does not say. */
  expiresInMs: number | null;
  /** Whether its process is connected to the store. Null if the store cannot tell. */
  isConnected: boolean | null;
  /** The deadlock that it is a part of, if its locker has reported one. */
  deadlock: readonly DeadlockStep[] | null;
}

/** Whether the callback was run and, if so, what it returned. */
export type TryResult<T> = { ran: true; value: T } | { ran: false };

/** A named lock. Prefer `run`, which releases for you and lets nested calls re-enter. */
export interface Lock<H extends Hold = Hold> {
  /**
   * Waits for the lock, calls `fn`, releases the lock, and resolves to what `fn` returned. A call for the same lock
   * that `fn` awaits re-enters it. If the lock is lost meanwhile, `fn` is not stopped, and this rejects with
   * `LockLostError` when it has returned.
   */
  run<T>(fn: (hold: H) => T | Promise<T>, options?: AcquireOptions): Promise<T>;
  /**
   * Waits for the lock, and resolves to a hold that you must release. A second call does not re-enter this hold unless
   * you pass it as `within`.
   */
  acquire(options?: AcquireOptions): Promise<H>;
  /** Like `run`, but resolves to `{ ran: false }` if anybody else holds the lock or waits for it. */
  tryRun<T>(fn: (hold: H) => T | Promise<T>, options?: AcquireOptions): Promise<TryResult<T>>;
  /** Like `acquire`, but resolves to `null` if anybody else holds the lock or waits for it. */
  tryAcquire(options?: AcquireOptions): Promise<H | null>;
}

/** The options of one call. They take the place of the lock's and the locker's defaults. */
export interface AcquireOptions {
  /**
   * The call fails with `LockTimeoutError` if it has waited for this long. With 0, it fails if the lock is busy.
   * `Infinity` is no limit. It does not limit the hold.
   */
  timeoutMs?: number;
  /** Cancels the wait, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The hold is lost if it has lasted for this long, and the lock moves on. Your work is not stopped. */
  maxHoldMs?: number;
  /** The hold to re-enter, whether or not its callback awaits this call, or `null` to queue like any other caller. */
  within?: Hold | null;
}

/** One caller's time inside a lock. `await using` releases it. */
export interface Hold extends AsyncDisposable {
  /** The name of the lock. */
  readonly name: string;
  /**
   * The fencing token, a safe integer that is larger than any earlier holder's. Have your database refuse a write that
   * comes with a smaller token than one it has seen.
   */
  readonly token: number;
  /** 1 for the outermost hold, and one more for each re-entry. */
  readonly depth: number;
  /** Aborts with a `LockLostError` when the hold is lost, never on a normal release. Like `held`, it reads the clock. */
  readonly signal: AbortSignal;
  /**
   * Aborts within a second once another caller, of any process, waits for the lock. The hold goes on until you end it. From when
   * you first read this, the locker asks the store twice a second.
   */
  readonly wanted: AbortSignal;
  /** False once the hold is released or lost. It reads the clock, so it is right even straight after a stall. */
  readonly held: boolean;
  /** Moves the `maxHoldMs` deadline to `ms` from now. Throws if the hold is over. */
  extend(ms: number): void;
  /** Ends the hold. It never rejects, and a second call does nothing. */
  release(): Promise<void>;
  /**
   * Ends this hold, but keeps the lock for whoever gives the resulting pass to `adopt`, in any process. If nobody has
   * done so within `ttlMs`, the lock moves on. Only the outermost hold of a plain or write lock can be transferred. If
   * the store fails during the transfer, the lock is released.
   */
  transfer(options: { ttlMs: number }): Promise<string>;
}

/** The two sides of one lock. Readers and writers wait in one queue, so neither starves. */
export interface ReadWriteLock {
  /** Any number of readers hold together. A reader cannot go on to take `write`. */
  readonly read: Lock;
  /** A writer holds alone. It may also take `read`. */
  readonly write: Lock;
}

/** The hold of a multi-lock. `name`, `token` and `depth` are those of the first name given. */
export interface MultiHold extends Hold {
  /** The fencing token of each name. */
  readonly tokens: ReadonlyMap<string, number>;
}

/** The options of `reservation`. */
export interface ReservationOptions {
  /** Whoever gives the same text is the same owner, in any process. */
  owner: string;
  /** How long the owner has the lock from its grant, unless it extends or releases it. At most 366 days. */
  ttlMs: number;
}

/** The options of a reservation's `acquire`. */
export type ReserveOptions = Pick<AcquireOptions, 'timeoutMs' | 'signal'>;

/** What the owner of a reservation gets. */
export interface Reserved {
  /** The fencing token. It stays the same for as long as the owner has the lock without a break. */
  readonly token: number;
}

/** One owner's claim to a lock. The object has no state, and each of its methods is safe to repeat. */
export interface Reservation {
  /** Waits for the lock in its queue. If the owner has it already, this does not wait, and starts its time again. */
  acquire(options?: ReserveOptions): Promise<Reserved>;
  /** Like `acquire`, but resolves to `null` if anybody else holds the lock or, unless the owner has it, waits for it. */
  tryAcquire(): Promise<Reserved | null>;
  /** Makes it last `ttlMs` from now, which by default is the reservation's. Resolves to false if the owner does not have it. */
  extend(ttlMs?: number): Promise<boolean>;
  /** Gives the lock back. Resolves to false if the owner does not have it. */
  release(): Promise<boolean>;
}

/** One candidate in an election. Of all that campaign under the same name, one leads at a time. */
export interface Election {
  /** Whether this candidate leads now. It reads the clock, so it is right even straight after a stall. */
  readonly isLeader: boolean;
  /**
   * Calls `lead` on becoming the leader, and leads until it returns. After a loss it waits for `lead` to end, and stands
   * again. Resolves when `lead` returns with no loss, on `resign`, or when the locker closes.
   */
  campaign(lead: (term: Term) => unknown, options?: { value?: string }): Promise<void>;
  /** Ends the campaign, and resolves when the leadership has passed on. */
  resign(): Promise<void>;
  /** Asks the store who leads. It may name a dead leader until that one is replaced. */
  leader(): Promise<Leader | null>;
}

/** One spell as the leader, which `campaign` passes to its callback. */
export interface Term {
  /** The fencing token, which is larger than any earlier leader's. */
  readonly token: number;
  /** Aborts on a loss, on `resign`, and when the locker closes. */
  readonly signal: AbortSignal;
}

/** The leader of an election, as any process sees it. */
export interface Leader {
  /** What it gave to `campaign`. */
  readonly value: string | undefined;
  /** The `label` of its locker. */
  readonly label: string;
  /** The fencing token of its term. */
  readonly token: number;
}

/** When a job of `oncePer` is due. Give it the same pattern and time zone as the scheduler that makes the calls. */
export interface CronSchedule {
  /** A pattern of five fields, or of six with the seconds first, or a name such as `@daily`. */
  cron: string;
  /** A name such as `Europe/London` or `UTC`. */
  timeZone: string;
}

/** What has become of a period's run. It has `failed` if its job threw, its hold was lost or its process died. */
export type OnceOutcome = 'running' | 'done' | 'failed';

/** What the job returned or, if this call was skipped, what has become of the run that had its period. */
export type OnceResult<T> = { ran: true; value: T } | { ran: false; outcome: OnceOutcome };

/** The options of `oncePer`. */
export interface OnceOptions extends Pick<LockDefaults, 'maxHoldMs' | 'warnAfterMs'> {
  /** Lets this call have a period whose run has failed. That run may have done a part of its work. Default false. */
  retry?: boolean;
  /** A call may come this much before its period, and still count for it. Default a tenth of the period, 5,000 at most. */
  slackMs?: number;
}

/** The two steps of `singleFlight`. The value lives in your own cache, not in the lock's store. */
export interface FlightSteps<T> {
  /** Looks for the value, and returns `undefined` if it is not there. It may be called several times. */
  check(): T | undefined | Promise<T | undefined>;
  /** Makes the value, stores it, and returns it. It runs under the lock. */
  compute(hold: Hold): T | Promise<T>;
}

/** The options of `singleFlight`. */
export interface FlightOptions extends Omit<LockDefaults, 'maxWaiters'> {
  /** Limits how long this caller waits for the value after a miss. The computation goes on without it. With 0, it computes only if the lock is free. */
  timeoutMs?: number;
  /** Cancels this caller's wait, and nobody else's. */
  signal?: AbortSignal;
  /** A hold of this name to re-enter, or `null` to wait like any other caller. */
  within?: Hold | null;
  /**
   * What a miss does while the store is down. With `'compute'`, each locker computes once without the lock, and `compute` gets
   * a hold whose `held` is false and whose `token` is 0. The default is `'reject'`.
   */
  onOutage?: 'reject' | 'compute';
}
