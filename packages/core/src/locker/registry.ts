import type { Driver, Notice, TicketRef } from '../contract/driver.js';
import { LockHold } from '../hold/hold.js';
import type { HoldOwner } from '../hold/hold-tree.js';
import { LockQueue, type QueueOwner } from '../queue/lock-queue.js';
import type { Grant } from '../runtime/grant.js';
import { Runtime } from '../runtime/runtime.js';
import type { Settings } from '../runtime/settings.js';
import type { Call, WaitingRoom } from '../runtime/waiter.js';
import { WaiterQueue } from '../util/waiter-queue.js';
import { Overflow } from './overflow.js';

/** Keeps a queue for each name that is in use, routes the store's notices to it, and makes a hold of each grant. */
export class Registry implements QueueOwner<LockHold>, HoldOwner {
  readonly runtime: Runtime;
  /** Not a plain Map, whose old tables would keep every dropped queue alive until the next full garbage collection. */
  readonly #queues = new WaiterQueue<string, LockQueue<LockHold>>();
  /** An adopted ticket is ahead of all our others for its name, so it has a queue to itself. */
  readonly #adoptions = new Map<string, Set<LockQueue<LockHold>>>();
  readonly #drained = new AbortController();
  readonly #overflow: Overflow<LockHold>;
  #holds = 0;
  #onNoHolds: (() => void) | undefined;

  constructor(driver: Driver, settings: Settings) {
    this.runtime = new Runtime(driver, settings, (notice) => this.notice(notice));
    this.#overflow = new Overflow(this.runtime, (name) => this.#queueFor(name));
  }

  get drained(): AbortSignal {
    return this.#drained.signal;
  }

  /** Where a call for this name waits: in its queue, unless a flood holds it back. The caller must add a waiter to it. */
  roomFor(name: string): WaitingRoom<LockHold> {
    return this.#queues.get(name) ?? this.#overflow.roomFor(name);
  }

  /** The queue of a name that is in use. */
  queueOf(name: string): WaitingRoom<LockHold> | undefined {
    return this.#queues.get(name);
  }

  roomForAdoption(name: string): WaitingRoom<LockHold> {
    const queue = new LockQueue<LockHold>(this.runtime, this, name);
    this.#adoptions.set(name, (this.#adoptions.get(name) ?? new Set<LockQueue<LockHold>>()).add(queue));
    return queue;
  }

  /** Gives every call that is held back a queue, so that `all` covers every waiter. */
  emptyOverflow(): void {
    this.#overflow.letOn(Infinity);
  }

  #queueFor(name: string): LockQueue<LockHold> {
    let queue = this.#queues.get(name);
    if (!queue) {
      queue = new LockQueue(this.runtime, this, name);
      this.#queues.add(name, queue);
    }
    return queue;
  }

  all(): LockQueue<LockHold>[] {
    return [...this.#queues, ...Array.from(this.#adoptions.values(), (queues) => [...queues]).flat()];
  }

  notice(notice: Notice): void {
    if (notice.type === 'missed') {
      const isCutOff = this.runtime.store.takeoverMs < Infinity && !notice.isConnected;
      for (const queue of this.all()) queue.onMissedNotices(isCutOff);
      return;
    }
    if (notice.type === 'gone') this.runtime.store.recovery.forget(notice.id);
    if (this.#queues.get(notice.name)?.notice(notice)) return;
    for (const queue of this.#adoptions.get(notice.name) ?? []) if (queue.notice(notice)) return;
    // A late copy of an enqueue has made a ticket that nobody wants, and it now blocks the lock. But once holds have been
    // abandoned, an unknown ticket may be theirs, and their work may still be running.
    const { store } = this.runtime;
    if (notice.type === 'granted' && store.isOwnTicketId(notice.id) && !this.drained.aborted) store.leave(notice);
  }

  onIdle(name: string, queue: object): void {
    if (this.#queues.get(name) === queue) {
      this.#queues.remove(name);
      return;
    }
    const adoptions = this.#adoptions.get(name);
    adoptions?.delete(queue as LockQueue<LockHold>);
    if (adoptions?.size === 0) this.#adoptions.delete(name);
  }

  openHold(name: string, grant: Grant, call: Call): LockHold {
    this.#holds++;
    return LockHold.outermost(this, name, grant, call);
  }

  onHoldOver(): void {
    if (--this.#holds === 0) this.#onNoHolds?.();
  }

  /** Resolves when no outermost hold is open. */
  holdsOver(): Promise<void> {
    return new Promise((resolve) => {
      this.#onNoHolds = resolve;
      if (this.#holds === 0) resolve();
    });
  }

  /**
   * Returns their tickets. All holds are given up before any is told, because the loss of one name of a multi-lock would
   * release the others.
   */
  abandonHolds(): TicketRef[] {
    this.#drained.abort();
    const grants = this.all().flatMap((queue) => queue.abandonHolds());
    for (const grant of grants) grant.onLost?.();
    return Array.from(new Set(grants.map(({ ticket }) => ticket)), ({ ref }) => ref);
  }

  clear(): void {
    for (const { name } of this.#queues) this.#queues.remove(name);
    this.#adoptions.clear();
  }
}
