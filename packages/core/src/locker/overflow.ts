import type { LockStoreError } from '../contract/errors.js';
import type { Runtime } from '../runtime/runtime.js';
import { Alarm } from '../runtime/scheduler.js';
import type { StoreClient } from '../runtime/store-client.js';
import type { Waiter, WaitingRoom } from '../runtime/waiter.js';
import { WaiterQueue } from '../util/waiter-queue.js';

/** If no call has been let on for this long, the store may be down. */
const LONGEST_STANDSTILL_MS = 500;

/** What the calls that are held back share. */
interface Line<H> {
  readonly store: StoreClient;
  readonly calls: WaiterQueue<string, HeldBackCall<H>>;
  queueFor(name: string): WaitingRoom<H>;
}

/** The place of one call that is held back. Once the call has been let on, this stands for its lock's queue. */
class HeldBackCall<H> implements WaitingRoom<H> {
  readonly name: string;
  readonly #line: Line<H>;
  #waiter: Waiter<H> | undefined;

  constructor(name: string, line: Line<H>) {
    this.name = name;
    this.#line = line;
  }

  get holder(): string | undefined {
    return this.#queue?.holder;
  }

  add(waiter: Waiter<H>): void {
    this.#waiter = waiter;
    this.#line.calls.add(this.name, this);
  }

  withdraw(waiter: Waiter<H>): void {
    if (this.#queue) this.#queue.withdraw(waiter);
    else this.#line.calls.remove(this.name);
  }

  storeTrouble(waitedMs: number): LockStoreError | undefined {
    return this.#queue?.storeTrouble?.(waitedMs) ?? this.#line.store.floodTrouble(this.name, waitedMs);
  }

  placeOf(waiter: Waiter<H>): number | undefined {
    return this.#queue?.placeOf?.(waiter);
  }

  letOn(): void {
    const waiter = this.#waiter;
    this.#line.calls.remove(this.name);
    this.#waiter = undefined;
    if (waiter) this.#line.queueFor(this.name).add(waiter);
  }

  /** It is looked up and not kept, because V8 keeps whatever an old object refers to until its next full collection. */
  get #queue(): WaitingRoom<H> | undefined {
    return this.#waiter ? undefined : this.#line.queueFor(this.name);
  }
}

/**
 * In a flood on many names, most calls could not be sent yet. A lock's queue and its ticket take several times the memory of
 * a call, so the first call for a name waits here, in call order, until the store client has room for its enqueue.
 */
export class Overflow<H> {
  readonly #runtime: Runtime;
  readonly #line: Line<H>;
  readonly #calls = new WaiterQueue<string, HeldBackCall<H>>();
  readonly #alarm = new Alarm(() => this.#checkForStandstill());
  /** The running time at which calls were last let on. */
  #movedAt = 0;

  constructor(runtime: Runtime, queueFor: (name: string) => WaitingRoom<H>) {
    this.#runtime = runtime;
    this.#line = { store: runtime.store, calls: this.#calls, queueFor };
  }

  /** Where a call must wait for a name that has no queue. The caller must add its waiter at once. */
  roomFor(name: string): WaitingRoom<H> {
    const { store } = this.#runtime;
    const earlier = this.#calls.get(name);
    // Two calls for one name need a queue, to keep their order.
    earlier?.letOn();
    if (earlier || (this.#calls.size === 0 && store.roomForEnqueues > 0)) return this.#line.queueFor(name);
    if (this.#calls.size === 0) this.#awaitRoom();
    return new HeldBackCall(name, this.#line);
  }

  /** Moves calls into their locks' queues, first come first. */
  letOn(count: number): void {
    for (let left = count; left > 0 && this.#calls.first; left--) this.#calls.first.letOn();
  }

  #awaitRoom(): void {
    const { store } = this.#runtime;
    this.#movedAt = store.time.now();
    this.#planCheck();
    store.onRoomForEnqueues(() => {
      this.letOn(store.roomForEnqueues);
      if (this.#calls.size > 0) this.#awaitRoom();
    });
  }

  /** Only a lock's queue can fail its callers in an outage, so all the calls go to theirs when nothing moves. */
  #checkForStandstill(): void {
    if (this.#runtime.store.time.now() - this.#movedAt >= LONGEST_STANDSTILL_MS) this.letOn(Infinity);
    if (this.#calls.size > 0) this.#planCheck();
  }

  #planCheck(): void {
    const { clock, scheduler } = this.#runtime;
    scheduler.set(this.#alarm, clock.now() + LONGEST_STANDSTILL_MS / 4);
  }
}
