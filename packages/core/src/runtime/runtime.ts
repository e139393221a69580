import { applicationClock, type Clock, type DeadlineClock, systemClock } from '../contract/clock.js';
import type { Driver, Notice } from '../contract/driver.js';
import { LockQueueFullError } from '../contract/errors.js';
import { EventLoop } from './event-loop.js';
import { Keeper } from './keeper.js';
import { Scheduler } from './scheduler.js';
import type { Settings } from './settings.js';
import { StoreClient } from './store-client.js';

/** What the parts of one locker share. */
export class Runtime {
  readonly settings: Settings;
  /** The clock of leases, retries and everything else that has to do with the store. */
  readonly clock: Clock;
  /** The clock of the limits that callers set. It differs from `clock` only while a test has fake timers. */
  readonly limitClock: DeadlineClock;
  readonly scheduler: Scheduler;
  readonly loop: EventLoop;
  readonly store: StoreClient;
  readonly keeper: Keeper;
  #waiters = 0;

  constructor(driver: Driver, settings: Settings, onNotice: (notice: Notice) => void) {
    const { clock } = settings;
    this.settings = settings;
    this.clock = clock;
    this.limitClock = clock === systemClock ? applicationClock : clock;
    this.scheduler = new Scheduler(clock);
    this.loop = new EventLoop(clock);
    this.store = new StoreClient(driver, settings, this.scheduler, this.loop, onNotice);
    this.keeper = new Keeper(driver, settings, this.store);
  }

  /** Counts the callers that wait, on all names. They keep the process alive. */
  countWaiter(change: 1 | -1): void {
    this.#waiters += change;
    this.scheduler.keepAlive(change);
  }

  checkRoomToWait(name: string): void {
    const { maxWaiters } = this.settings;
    if (this.#waiters >= maxWaiters) throw new LockQueueFullError(name, maxWaiters);
  }
}
