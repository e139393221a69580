import type { Batching } from './batching.js';
import type { Runtime } from './runtime.js';
import type { Ticket } from './ticket.js';
import { WaiterQueue } from './waiter-queue.js';

/** A release waits this long for a silent store. Its leave is still retried after that. */
const RELEASE_WAIT_MS = 1_000;
/** Until a leave is sent, operators see the wrong ticket as the holder. So none lingers for longer than this. */
const LONGEST_LINGER_MS = 5;

interface Release {
  readonly giveUpAt: number;
  readonly resolve: () => void;
}

/** The tickets of one name that are on their way out of the store, and the releases that wait for them. */
export class Departures {
  readonly #runtime: Runtime;
  readonly #batching: Batching;
  /** In order of arrival: a release is done when no ticket is ahead of it. */
  readonly #line = new WaiterQueue<string | Release, Ticket | Release>();
  #lingering: Ticket | undefined;

  constructor(runtime: Runtime, batching: Batching) {
    this.#runtime = runtime;
    this.#batching = batching;
  }

  get isEmpty(): boolean {
    return this.#line.size === 0;
  }

  has(id: string): boolean {
    return this.#line.get(id) !== undefined;
  }

  add(ticket: Ticket): void {
    this.#line.add(ticket.request.id, ticket);
  }

  /**
   * Sends its leave. If it has passed the lock to the next of ours, nobody waits for that, so it lingers to share the
   * call of a batch that is due soon.
   */
  send(ticket: Ticket, isChained: boolean): void {
    const batchInMs = isChained && !this.#lingering ? this.#batching.leftMs : 0;
    if (batchInMs > 0 && batchInMs <= LONGEST_LINGER_MS) {
      this.#lingering = ticket;
      ticket.prepareToLeave();
      return;
    }
    this.#sendLingering();
    ticket.leave();
    this.#batching.onLeave();
  }

  /** Sends a leave that has no batch to wait for any more. */
  catchUp(): void {
    if (this.#lingering && this.#batching.leftMs <= 0) this.#sendLingering();
  }

  remove(ticket: Ticket): void {
    this.#line.remove(ticket.request.id);
    for (let first = this.#line.first; first && 'resolve' in first; first = this.#line.first) this.#finish(first);
  }

  /** Resolves when the tickets that are leaving now have left. Undefined if there are none. */
  left(): Promise<void> | undefined {
    if (this.isEmpty) return undefined;
    const { clock, watchdog } = this.#runtime;
    return new Promise((resolve) => {
      const release = { giveUpAt: clock.now() + RELEASE_WAIT_MS, resolve };
      this.#line.add(release, release);
      watchdog.awaited(1);
      watchdog.wakeBy(release.giveUpAt);
    });
  }

  tickets(): Ticket[] {
    return this.isEmpty ? [] : [...this.#line].filter((entry): entry is Ticket => !('resolve' in entry));
  }

  /** Lets go of the releases that have waited long enough, and returns when the next one has. */
  round(now: number): number {
    if (this.isEmpty) return Infinity;
    for (const entry of this.#line) {
      if (!('resolve' in entry)) continue;
      if (entry.giveUpAt > now) return entry.giveUpAt;
      this.#finish(entry);
    }
    return Infinity;
  }

  #sendLingering(): void {
    this.#lingering?.ask();
    this.#lingering = undefined;
  }

  #finish(release: Release): void {
    this.#line.remove(release);
    this.#runtime.watchdog.awaited(-1);
    release.resolve();
  }
}
