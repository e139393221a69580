import type { Runtime } from './runtime.js';
import type { Ticket } from './ticket.js';
import { WaiterQueue } from './waiter-queue.js';

/** A release waits this long for a silent store. Its leave is still retried after that. */
const RELEASE_WAIT_MS = 1_000;

interface Release {
  readonly giveUpAt: number;
  readonly resolve: () => void;
}

/** The tickets of one name that are on their way out of the store, and the releases that wait for them. */
export class Departures {
  readonly #runtime: Runtime;
  /** In order of arrival: a release is done when no ticket is ahead of it. */
  readonly #line = new WaiterQueue<string | Release, Ticket | Release>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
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

  #finish(release: Release): void {
    this.#line.remove(release);
    this.#runtime.watchdog.awaited(-1);
    release.resolve();
  }
}
