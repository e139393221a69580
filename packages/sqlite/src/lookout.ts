import { performance } from 'node:perf_hooks';
import type { TicketRef } from '@fairlock/core';
import type { Store } from './store.js';

const PROBE_MS = 100;
/** Nobody joins ahead of a ticket, so up to this many lockers are remembered, and an idle wait reads nothing. */
const MOST_REMEMBERED = 8;

interface Waiter {
  readonly name: string;
  readonly token: number;
  ahead?: string[];
}

/** While a locker has waiting tickets, this looks whether those ahead of them are alive. */
export class Lookout {
  readonly #prefix: string;
  readonly #onDeath: () => void;
  readonly #waiters = new Map<string, Waiter>();
  #timer: NodeJS.Timeout | undefined;

  constructor(prefix: string, onDeath: () => void) {
    this.#prefix = prefix;
    this.#onDeath = onDeath;
  }

  add(store: Store, { name, id, token }: TicketRef): void {
    if (this.#waiters.get(id)?.token !== token) this.#waiters.set(id, { name, token });
    this.#timer ??= setTimeout(() => this.#probe(store), PROBE_MS).unref();
  }

  remove(id: string): void {
    this.#waiters.delete(id);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #probe(store: Store): void {
    const began = performance.now();
    this.#timer = undefined;
    if (this.#waiters.size === 0) return;
    try {
      const lockers = [...this.#waiters.values()].flatMap((waiter) => waiter.ahead ?? this.#lookAhead(store, waiter));
      if (store.isAnyDead(lockers)) this.#onDeath();
      store.readInbox();
    } catch {
      // The next probe tries again, and the waiter's own requests report a lasting fault.
    }
    // With very many names, less often: probing gets a tenth of the time at most.
    const delayMs = Math.max(PROBE_MS, 10 * (performance.now() - began));
    this.#timer = setTimeout(() => this.#probe(store), delayMs).unref();
  }

  #lookAhead({ tickets }: Store, waiter: Waiter): string[] {
    const ahead = tickets.lockersAhead([this.#prefix, waiter.name], waiter.token, MOST_REMEMBERED + 1);
    if (ahead.length > MOST_REMEMBERED) return tickets.blockers(this.#prefix, waiter.name);
    waiter.ahead = ahead;
    return ahead;
  }
}
