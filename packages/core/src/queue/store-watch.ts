import { LockStoreError, outageError, StoreGrace } from '../contract/errors.js';
import { type Deadline, roundDown } from '../runtime/scheduler.js';
import type { StoreClient } from '../runtime/store-client.js';
import type { LockQueue } from './lock-queue.js';

const FASTEST_TAKEOVER_RECHECK_MS = 50;

/** A caller that times out blames the store if it was silent for half of the wait, but for no less and no more than this. */
const SUSPECT_SILENCE_MS = { least: 50, most: 250 };

interface Silence {
  readonly ms: number;
  readonly failure: unknown;
}

/** While a lock has waiters, this rechecks with the store every `recheckMs`, and fails them after `outageMs` of silence. */
export class StoreWatch implements Deadline {
  at: number = Infinity;
  index = -1;
  readonly #store: StoreClient;
  readonly #queue: LockQueue;
  #recheckAt = Infinity;
  /** The running time since which every answer has come too late for a hold to begin on it. */
  #tooSlowSince: number | undefined;
  /** When the latest grace that a waiter was told of ends. */
  #opensAt = -Infinity;
  /** The running time at which the queue last began to wait for room among the enqueues. */
  #joinedLineAt: number | undefined;

  constructor(store: StoreClient, queue: LockQueue) {
    this.#store = store;
    this.#queue = queue;
  }

  /** Called for each new waiter and each new ticket. Until there is a ticket, there is nothing to recheck. */
  start(now: number, hasTicket: boolean): void {
    const { scheduler, settings } = this.#store;
    if (this.at === Infinity) {
      this.#tooSlowSince = undefined;
      this.#recheckAt = Infinity;
    }
    if (hasTicket && this.#recheckAt === Infinity) this.#planRecheck(now);
    const at = Math.min(this.#recheckAt, now + settings.outageMs);
    if (at < this.at) scheduler.set(this, at);
  }

  stop(): void {
    this.#store.scheduler.clear(this);
  }

  noteJoinedLine(): void {
    this.#joinedLineAt = this.#store.time.now();
  }

  /** A store whose answers all come too late is of no more use than a silent one, and would keep a ticket alive for ever. */
  noteAnswer(isTimely: boolean, opensInMs: number | undefined): void {
    const { clock, recovery, time } = this.#store;
    if (opensInMs !== undefined) {
      this.#opensAt = clock.now() + opensInMs;
      recovery.noteGrace(this.#queue.name, opensInMs);
    }
    if (isTimely) this.#tooSlowSince = undefined;
    else this.#tooSlowSince ??= time.now();
  }

  /** The error of a caller that has waited this long, if the store is to blame. */
  trouble(waitedMs: number): LockStoreError | undefined {
    const { ms, failure } = this.#silence();
    const suspectMs = Math.min(Math.max(waitedMs / 2, SUSPECT_SILENCE_MS.least), SUSPECT_SILENCE_MS.most);
    if (failure !== undefined || ms >= suspectMs) return outageError(this.#queue.name, ms, failure);
    const grace = this.#grace();
    return grace && new LockStoreError(this.#queue.name, grace.message, grace);
  }

  #grace(): StoreGrace | undefined {
    const opensInMs = this.#opensAt - this.#store.clock.now();
    if (opensInMs > 0) return new StoreGrace(opensInMs);
    return this.#queue.blockingTickets().find((ticket) => ticket?.request?.grace)?.request?.grace;
  }

  ring(): void {
    const { clock, scheduler, settings } = this.#store;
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
    scheduler.set(this, Math.max(now + 1, Math.min(this.#recheckAt, outageAt)));
  }

  #planRecheck(now: number): void {
    const { settings, takeoverMs } = this.#store;
    // The store looks for a dead holder only when a waiter asks.
    const recheckMs = Math.min(settings.recheckMs, Math.max(takeoverMs / 2, FASTEST_TAKEOVER_RECHECK_MS));
    this.#recheckAt = roundDown(now + recheckMs, recheckMs / 4);
  }

  #silence(): Silence {
    const { lines, recovery, settings, time } = this.#store;
    let longest: Silence = { ms: 0, failure: undefined };
    if (this.#tooSlowSince !== undefined) {
      const { leaseMs } = settings;
      const limit = leaseMs <= recovery.ms ? `the lease of ${leaseMs}` : `the recoveryMs of ${recovery.ms}`;
      const failure = new Error(`its replies take most of ${limit} ms, so no hold can begin`);
      longest = { ms: time.now() - this.#tooSlowSince, failure };
    }
    if (this.#queue.list) {
      const ms = time.now() - Math.max(this.#joinedLineAt as number, this.#store.answeredAheadOf(Infinity));
      if (ms >= longest.ms) longest = { ms, failure: lines.bulk.lastFailure ?? longest.failure };
    }
    for (const ticket of this.#queue.blockingTickets()) {
      if (!ticket?.request) continue;
      const { silentMs, request } = ticket;
      if (silentMs >= longest.ms) longest = { ms: silentMs, failure: request.lastFailure ?? longest.failure };
    }
    return longest;
  }
}
