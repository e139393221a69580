import type { TicketKey } from '@fairlock/core';
import { machineMs } from '../clock.js';
import type { LockKey } from '../format.js';
import type { CurrentStore } from '../store/current-store.js';

const PROBE_MS = 100;
/** With more waiting tickets than this, it is cheaper to test every locker than to look up who blocks each. */
const MOST_LOOKED_UP = 64;

/** While a locker has waiting tickets, this tests whether the lockers that block them are alive. */
export class DeathWatch {
  readonly #prefix: string;
  readonly #store: CurrentStore;
  readonly #onDeath: () => void;
  /** The lock's name for each waiting ticket's id. */
  readonly #waiting = new Map<string, string>();
  #timer: NodeJS.Timeout | undefined;

  constructor(prefix: string, store: CurrentStore, onDeath: () => void) {
    this.#prefix = prefix;
    this.#store = store;
    this.#onDeath = onDeath;
  }

  get size(): number {
    return this.#waiting.size;
  }

  add({ name, id }: TicketKey): void {
    this.#waiting.set(id, name);
    this.#timer ??= setTimeout(this.#probe, PROBE_MS).unref();
  }

  remove(id: string): void {
    this.#waiting.delete(id);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  readonly #probe = (): void => {
    const began = machineMs();
    this.#timer = undefined;
    if (this.#waiting.size === 0) return;
    try {
      const store = this.#store.ifOpen();
      if (store?.findsDead(this.#awaitedLocks())) this.#onDeath();
      store?.readInbox();
    } catch {
      // The next probe tries again, and the waiter's own requests report a lasting fault.
    }
    // With very many lockers, less often: probing gets a tenth of the time at most.
    this.#timer = setTimeout(this.#probe, Math.max(PROBE_MS, 10 * (machineMs() - began))).unref();
  };

  #awaitedLocks(): LockKey[] | undefined {
    if (this.#waiting.size > MOST_LOOKED_UP) return undefined;
    return [...new Set(this.#waiting.values())].map((name) => [this.#prefix, name]);
  }
}
