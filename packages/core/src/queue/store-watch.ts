import { LockStoreError, outageError, StoreGrace } from '../contract/errors.js';
import type { Runtime } from '../runtime/runtime.js';
import { Alarm, roundDown } from '../runtime/scheduler.js';
import { troubleOf } from '../runtime/store-client.js';
import type { Ticket } from './ticket.js';

const FASTEST_TAKEOVER_RECHECK_MS = 50;

/** What the watch needs of a lock's queue. */
export interface WatchedQueue {
  readonly name: string;
  /** When the first waiter called, if there is one. */
  readonly waitingSince: number | undefined;
  /** The few tickets on which the first waiter's progress depends. */
  blockingTickets(): (Ticket | undefined)[];
  /** Asks the store whether a notice has been lost. */
  recheck(): void;
  failWaitersCalledBy(calledBy: number, error: LockStoreError): void;
}

interface Silence {
  readonly ms: number;
  readonly failure: unknown;
}

/** While a lock has waiters, this rechecks with the store every `recheckMs`, and fails them after `outageMs` of silence. */
export class StoreWatch {
  readonly #runtime: Runtime;
  readonly #queue: WatchedQueue;
  readonly #alarm = new Alarm(() => this.#check());
  #recheckAt = Infinity;
  /** The running time since which every answer has come too late for a hold to begin on it. */
  #tooSlowSince: number | undefined;
  /** When the latest grace that a waiter was told of ends. */
  #opensAt = -Infinity;

  constructor(runtime: Runtime, queue: WatchedQueue) {
    this.#runtime = runtime;
    this.#queue = queue;
  }

  /** Called for each new waiter. */
  start(now: number): void {
    if (this.#alarm.at < Infinity) return;
    this.#tooSlowSince = undefined;
    this.#planRecheck(now);
    this.#runtime.scheduler.set(this.#alarm, Math.min(this.#recheckAt, now + this.#runtime.settings.outageMs));
  }

  stop(): void {
    this.#runtime.scheduler.clear(this.#alarm);
  }

  /** A store whose answers all come too late is of no more use than a silent one, and would keep a ticket alive for ever. */
  noteAnswer(isTimely: boolean, opensInMs: number | undefined): void {
    const { clock, store } = this.#runtime;
    if (opensInMs !== undefined) {
      this.#opensAt = clock.now() + opensInMs;
      store.recovery.noteGrace(this.#queue.name, opensInMs);
    }
    if (isTimely) this.#tooSlowSince = undefined;
    else this.#tooSlowSince ??= store.time.now();
  }

  /** The error of a caller that has waited this long, if the store is to blame. */
  trouble(waitedMs: number): LockStoreError | undefined {
    const { ms, failure } = this.#silence();
    const trouble = troubleOf(this.#queue.name, waitedMs, ms, failure);
    if (trouble) return trouble;
    const grace = this.#grace();
    return grace && new LockStoreError(this.#queue.name, grace.message, grace);
  }

  #grace(): StoreGrace | undefined {
    const opensInMs = this.#opensAt - this.#runtime.clock.now();
    if (opensInMs > 0) return new StoreGrace(opensInMs);
    return this.#queue.blockingTickets().find((ticket) => ticket?.request?.grace)?.request?.grace;
  }

  #check(): void {
    const { clock, scheduler, settings } = this.#runtime;
    const { outageMs } = settings;
    const queue = this.#queue;
    const now = clock.now();
    const silence = this.#silence();
    // Each caller puts up with the whole of `outageMs`, however long the store had been silent before it called.
    if (silence.ms >= outageMs)
      queue.failWaitersCalledBy(now - outageMs, outageError(queue.name, outageMs, silence.failure));
    if (queue.waitingSince === undefined) return;
    if (now >= this.#recheckAt) {
      this.#planRecheck(now);
      queue.recheck();
    }
    const outageAt = Math.max(now - silence.ms, queue.waitingSince) + outageMs;
    scheduler.set(this.#alarm, Math.max(now + 1, Math.min(this.#recheckAt, outageAt)));
  }

  #planRecheck(now: number): void {
    const { settings, store } = this.#runtime;
    // The store looks for a dead holder only when a waiter asks.
    const recheckMs = Math.min(settings.recheckMs, Math.max(store.takeoverMs / 2, FASTEST_TAKEOVER_RECHECK_MS));
    this.#recheckAt = roundDown(now + recheckMs, recheckMs / 4);
  }

  #silence(): Silence {
    const { store, settings } = this.#runtime;
    let longest: Silence = { ms: 0, failure: undefined };
    if (this.#tooSlowSince !== undefined) {
      const { leaseMs } = settings;
      const limit = leaseMs <= store.recovery.ms ? `the lease of ${leaseMs}` : `the recoveryMs of ${store.recovery.ms}`;
      const failure = new Error(`its replies take most of ${limit} ms, so no hold can begin`);
      longest = { ms: store.time.now() - this.#tooSlowSince, failure };
    }
    for (const ticket of this.#queue.blockingTickets()) {
      if (!ticket?.request) continue;
      const { silentMs, request } = ticket;
      if (silentMs >= longest.ms) longest = { ms: silentMs, failure: request.lastFailure ?? longest.failure };
    }
    return longest;
  }
}
