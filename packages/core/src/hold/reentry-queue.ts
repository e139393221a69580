import type { LockerCore } from '../locker/locker.js';
import type { Call, Waiter, WaitingRoom } from '../queue/waiter.js';
import { List } from '../util/list.js';
import { WaiterQueue } from '../util/waiter-queue.js';
import type { LockHold } from './hold.js';

/** The calls made under one hold. Parallel branches enter one at a time in call order, except that readers go together. */
export class ReentryQueue implements WaitingRoom {
  readonly holder: string;
  readonly #locker: LockerCore;
  readonly #open: (waiter: Waiter) => LockHold;
  readonly #onWaiterGone: () => void;
  readonly #waiters = new List<Waiter>();
  readonly #inside = new WaiterQueue<LockHold, LockHold>();

  constructor(locker: LockerCore, open: (waiter: Waiter) => LockHold, onWaiterGone: () => void) {
    this.holder = locker.settings.label;
    this.#locker = locker;
    this.#open = open;
    this.#onWaiterGone = onWaiterGone;
  }

  get isEmpty(): boolean {
    return this.#waiters.size + this.#inside.size === 0;
  }

  admitsAtOnce(call: Call): boolean {
    return this.#waiters.size === 0 && this.#hasRoomFor(call);
  }

  add(waiter: Waiter): void {
    if (this.admitsAtOnce(waiter.call)) this.#enter(waiter, waiter.calledAt);
    else if (waiter.call.isTry) waiter.turnAway();
    else this.#waiters.add(waiter);
  }

  withdraw(waiter: Waiter): void {
    this.#waiters.remove(waiter);
    this.#resume();
  }

  exit(hold: LockHold): void {
    this.#inside.remove(hold);
    this.#admit();
  }

  /** Rejects those that wait, and returns those that are inside. */
  end(error: Error): Iterable<LockHold> {
    for (const waiter of this.#waiters) {
      this.#waiters.remove(waiter);
      waiter.fail(error);
    }
    return this.#inside;
  }

  readonly #resume = (): void => {
    this.#admit();
    this.#onWaiterGone();
  };

  #admit(): void {
    const { clock, loop } = this.#locker;
    for (let waiter = this.#waiters.first; waiter && this.#hasRoomFor(waiter.call); waiter = this.#waiters.first) {
      const now = clock.now();
      if (loop.owesPass(now)) {
        loop.afterPass(this.#resume);
        return;
      }
      this.#waiters.remove(waiter);
      if (waiter.isAborted) waiter.fail(waiter.call.signal?.reason);
      else this.#enter(waiter, now);
    }
  }

  #hasRoomFor(call: Call): boolean {
    const sibling = this.#inside.first;
    return !sibling || (sibling.claim.kind === 'read' && call.claim.kind === 'read');
  }

  #enter(waiter: Waiter, now: number): void {
    const hold = this.#open(waiter);
    this.#inside.add(hold, hold);
    waiter.admit(hold, now);
  }
}
