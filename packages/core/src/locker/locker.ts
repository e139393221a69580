import type { AcquireOptions } from '../contract/api.js';
import { applicationClock, type Clock, type DeadlineClock, systemClock } from '../contract/clock.js';
import type { Driver, Notice, TicketRef } from '../contract/driver.js';
import { LockClosedError, LockQueueFullError, LockUpgradeError } from '../contract/errors.js';
import { LockerDiagnostics } from '../diagnostics/locker-diagnostics.js';
import { Scope } from '../hold/context.js';
import type { LockHold } from '../hold/hold.js';
import { Reentry } from '../hold/reentry.js';
import { LockQueue } from '../queue/lock-queue.js';
import type { Ticket } from '../queue/ticket.js';
import { type Call, type Origin, Waiter } from '../queue/waiter.js';
import type { Claim } from '../runtime/claim.js';
import type { EventLoop } from '../runtime/event-loop.js';
import { events } from '../runtime/events.js';
import type { Keeper } from '../runtime/keeper.js';
import type { Scheduler } from '../runtime/scheduler.js';
import type { Limits, Settings } from '../runtime/settings.js';
import { LONGEST_SILENCE_MS, StoreClient } from '../runtime/store-client.js';
import { detached } from '../util/detached.js';
import { WaiterQueue } from '../util/waiter-queue.js';
import { Lookouts } from './lookouts.js';
import { StorePort } from './store-port.js';

/** A name, what is asked of it, and the defaults for the calls that ask. */
export interface Target {
  readonly name: string;
  readonly claim: Claim;
  readonly limits: Limits;
}

/**
 * A locker, as the rest of core sees it. It puts each call into the queue of its name, routes the store's notices to their
 * tickets, and closes.
 */
export class LockerCore {
  readonly settings: Settings;
  /** The clock of leases, retries and everything else that has to do with the store. */
  readonly clock: Clock;
  /** The clock of the limits that callers set. It differs from `clock` only while a test has fake timers. */
  readonly limitClock: DeadlineClock;
  readonly scheduler: Scheduler;
  readonly loop: EventLoop;
  readonly store: StoreClient;
  readonly keeper: Keeper;
  readonly lookouts: Lookouts;
  readonly diagnostics: LockerDiagnostics;
  /** For what a caller asks of the store apart from taking locks. */
  readonly port: StorePort = new StorePort(this, 'callers');
  // These two are not plain Maps, whose old tables would keep all that was in them alive until the next full garbage collection.
  /** By id, from their enqueue until they have left the store. */
  readonly tickets: WaiterQueue<string, Ticket> = new WaiterQueue();
  /** By name. An adopted ticket is ahead of all our others for its name, so it has a queue to itself, which is its own key. */
  readonly #queues = new WaiterQueue<string | LockQueue, LockQueue>();
  readonly #reentry = new Reentry(this);
  readonly #closing = new AbortController();
  readonly #drained = new AbortController();
  #waiters = 0;
  #holds = 0;
  #onNoHolds: (() => void) | undefined;
  /** While it is `draining`, only holds and the calls made under them go on. */
  #state: 'open' | 'draining' | 'closed' = 'open';
  #closed: Promise<void> | undefined;

  constructor(driver: Driver, settings: Settings) {
    this.settings = settings;
    this.clock = settings.clock;
    this.limitClock = this.clock === systemClock ? applicationClock : this.clock;
    this.store = new StoreClient(driver, settings, (notice) => this.notice(notice));
    this.scheduler = this.store.scheduler;
    this.loop = this.store.loop;
    this.keeper = this.store.keeper;
    this.lookouts = new Lookouts(this.store);
    this.diagnostics = new LockerDiagnostics(this, new StorePort(this, 'locker'));
  }

  /**
   * Where every call for a lock begins. It resolves to `null` only for a try that finds the lock busy. The result must get only
   * one listener, or nobody is seen to await it.
   */
  take(
    { name, claim, limits }: Target,
    options: AcquireOptions,
    isTry: boolean,
    origin: Origin,
  ): Promise<LockHold | null> {
    return new Promise((resolve, reject) => {
      const { signal, within, maxHoldMs, timeoutMs = limits.timeoutMs } = options;
      const call: Call = {
        name,
        claim,
        limits,
        isTry: isTry || timeoutMs === 0,
        timeoutMs: isTry && timeoutMs === 0 ? Infinity : timeoutMs,
        maxHoldMs,
        signal,
        reenters: undefined,
        under: within === null ? undefined : Scope.current(),
        origin,
        resolve,
        reject,
      };
      if (!this.#reentry.takesOver(call, within)) this.place(call);
    });
  }

  /** Has the call wait in its lock's queue, or under the hold that it re-enters. If it is refused, it is rejected and has no waiter. */
  place(call: Call, waitedMs = 0): Waiter | undefined {
    try {
      const { reenters, under, signal } = call;
      // The context is enough here. To let a stranger take a lock during the grace does no harm, and to refuse the holder would.
      if (!reenters && !this.accepts(under)) throw new LockClosedError(call.name);
      if (signal?.aborted) throw signal.reason;
      const waiter = reenters ? this.#waiterUnder(reenters, call) : this.#waiterInQueue(call);
      // A waiter only keeps the call's timeout and signal. The call goes on in `LockQueue.add`, unless it is a re-entry.
      waiter.start(waitedMs);
      waiter.room.add(waiter);
      return waiter;
    } catch (error) {
      call.reject(error);
      return undefined;
    }
  }

  #waiterInQueue(call: Call): Waiter {
    const { name, claim, limits } = call;
    this.#checkRoomToWait(call);
    if (events.hasSubscribers) events.publish({ type: 'queued', name, call });
    this.loop.runPostponed();
    let queue = claim.adopts ? undefined : this.#queues.get(name);
    if (!queue) {
      queue = new LockQueue(this, name);
      this.#queues.add(claim.adopts ? queue : name, queue);
    }
    const waiter = new Waiter(this, queue, call);
    waiter.watched = this.diagnostics.watch(waiter, limits.warnAfterMs);
    return waiter;
  }

  #waiterUnder(outer: LockHold, call: Call): Waiter {
    const { name, claim, under, origin } = call;
    if (!outer.held) throw outer.outermostLoss;
    if (outer.claim.kind === 'read' && claim.kind !== 'read') throw new LockUpgradeError(name);
    if (!outer.reentries.admitsAtOnce(call)) this.#checkRoomToWait(call);
    const waiter = new Waiter(this, outer.reentries, call);
    // A re-entry waits only for other branches of its hold. They can be waiting for it only if it has taken more locks since.
    const hasTakenMore = (under !== undefined && under.holds.at(-1) !== outer) || Boolean(origin.taken?.length);
    if (hasTakenMore) waiter.watched = this.diagnostics.watch(waiter, Infinity);
    return waiter;
  }

  #checkRoomToWait({ name, isTry, limits, reenters }: Call): void {
    if (isTry) return;
    const { maxWaiters } = this.settings;
    if (this.#waiters >= maxWaiters) throw new LockQueueFullError(name, maxWaiters);
    // A re-entry does not wait behind the lock's waiters, so it is not refused for their sake.
    if (limits.maxWaiters >= maxWaiters || reenters) return;
    if ((this.queueOf(name)?.waiterCount ?? 0) >= limits.maxWaiters)
      throw new LockQueueFullError(name, limits.maxWaiters);
  }

  /** Counts the callers that wait, on all names. They keep the process alive. */
  countWaiter(change: 1 | -1): void {
    this.#waiters += change;
    this.scheduler.keepAlive(change);
  }

  /** Counts the outermost holds, which a `close` waits for. */
  countHold(change: 1 | -1): void {
    this.#holds += change;
    if (this.#holds === 0) this.#onNoHolds?.();
  }

  /** The queue of a name that is in use. */
  queueOf(name: string): LockQueue | undefined {
    return this.#queues.get(name);
  }

  /** Called when a queue has no waiters, holds or tickets left. It is never used again. */
  dropQueue(queue: LockQueue): void {
    this.#queues.remove(this.#queues.get(queue.name) === queue ? queue.name : queue);
  }

  notice(notice: Notice): void {
    const { store } = this;
    if (notice.type === 'missed') {
      const isCutOff = store.takeoverMs < Infinity && !notice.isConnected;
      for (const ticket of [...this.tickets]) ticket.onMissedNotices(isCutOff);
      store.recovery.onMissedNotices();
      return;
    }
    if (notice.type === 'gone') store.recovery.forget(notice.id);
    const ticket = this.tickets.get(notice.id);
    if (ticket) {
      ticket.apply(notice);
      ticket.queue.onTicketEvent(ticket);
    } else if (notice.type === 'granted' && store.isOwnTicketId(notice.id) && !this.drained.aborted) {
      // A late copy of an enqueue has made a ticket that nobody wants, and it now blocks the lock. But once holds have been
      // abandoned, an unknown ticket may be theirs, and their work may still be running.
      store.leave(notice);
    }
  }

  // Closing.

  get isOpen(): boolean {
    return this.#state === 'open';
  }

  /** Aborts when `close` is called. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** Aborts when a closing locker waits for its holds no longer. */
  get drained(): AbortSignal {
    return this.#drained.signal;
  }

  /** Work under a hold may need more locks to finish, as a transfer does between its debit and its credit. */
  accepts(under: Scope | undefined): boolean {
    return this.isOpen || (this.#state === 'draining' && under?.hasOpenHold(this) === true);
  }

  close(graceMs: number): Promise<void> {
    this.#closed ??= this.#close(graceMs);
    return this.#closed;
  }

  async #close(graceMs: number): Promise<void> {
    this.#enter('draining');
    // The signal's listeners are users' code, which may call `close` again. That call must find this one's promise.
    await undefined;
    detached(() => this.#closing.abort());
    await this.#holdsOver(graceMs);
    this.#enter('closed');
    this.#drained.abort();
    // All holds are given up before any is told, because the loss of one name of a multi-lock would release the others.
    const abandoned = [...this.#queues].flatMap((queue) => queue.abandonHolds());
    for (const { holds } of abandoned) for (const hold of holds) hold.onTicketLost();
    this.scheduler.keepAlive(1);
    await Promise.all([
      this.#detach(abandoned.map(({ ticket }) => ticket)),
      ...Array.from(this.#queues, (queue) => queue.left()),
    ]);
    await this.store.looseLeavesOver();
    await this.store.close();
  }

  /** Moves to the next state, and rejects the waiters that it no longer accepts. */
  #enter(state: 'draining' | 'closed'): void {
    this.#state = state;
    for (const queue of [...this.#queues]) {
      queue.rejectWaiters(
        () => new LockClosedError(queue.name),
        (call) => this.accepts(call.under),
      );
    }
  }

  /** Resolves when no hold is left, or after `graceMs`. */
  #holdsOver(graceMs: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.#holds === 0) return resolve();
      // With no grace at all, a test with fake timers should not have to move them.
      const timer = (graceMs === 0 ? this.clock : this.limitClock).after(graceMs, resolve);
      this.#onNoHolds = () => {
        timer.cancel();
        resolve();
      };
    });
  }

  /** Work under these tickets may still be running, so the store must not take the end of our connection for a death. */
  async #detach(tickets: TicketRef[]): Promise<void> {
    if (this.store.takeoverMs === Infinity) return;
    const patience = new AbortController();
    const timer = this.clock.after(LONGEST_SILENCE_MS, () => patience.abort());
    const detach = (ticket: TicketRef): Promise<void> =>
      this.store.ask(async (session) => session.detach?.(ticket), { name: ticket.name, until: patience.signal });
    await Promise.allSettled(tickets.map(detach));
    timer.cancel();
  }
}
