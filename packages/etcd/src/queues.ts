import { performance } from 'node:perf_hooks';
import type { Notice, TicketKey } from '@fairlock/core';
import type { IKeyValue } from 'etcd3';
import { Mirror } from './mirror.js';
import type { Keys } from './records.js';
import type { WatchListener } from './watch.js';

/** The tickets that core has asked for, and a mirror of each queue that they are in. */
export class Queues implements WatchListener {
  revision = 0;
  readonly #keys: Keys;
  readonly #notify: (notice: Notice) => void;
  readonly #mirrors = new Map<string, Mirror>();
  readonly #tickets = new Map<string, { readonly mirror: Mirror; askedAt: number }>();

  constructor(keys: Keys, notify: (notice: Notice) => void) {
    this.#keys = keys;
    this.#notify = notify;
  }

  /** When core last asked after the ticket, if it is known at all. */
  askedAt(id: string): number | undefined {
    return this.#tickets.get(id)?.askedAt;
  }

  remember({ name, id }: TicketKey): void {
    const ticket = this.#tickets.get(id) ?? { mirror: this.use(name), askedAt: 0 };
    ticket.askedAt = performance.now();
    this.#tickets.set(id, ticket);
  }

  forget({ name, id }: TicketKey): void {
    const ticket = this.#tickets.get(id);
    this.#tickets.delete(id);
    if (ticket) this.done(name, ticket.mirror);
  }

  /** The mirror stays until `done`. */
  use(name: string): Mirror {
    let mirror = this.#mirrors.get(name);
    if (!mirror) {
      mirror = new Mirror((type, { id, token }) => this.#tickets.has(id) && this.#notify({ type, name, id, token }));
      this.#mirrors.set(name, mirror);
    }
    mirror.users++;
    return mirror;
  }

  done(name: string, mirror: Mirror): void {
    if (--mirror.users === 0 && this.#mirrors.get(name) === mirror) this.#mirrors.delete(name);
  }

  deleted({ name, id }: TicketKey, revision: number): void {
    const mirror = this.#mirrors.get(name);
    mirror?.deleted(id, revision);
    mirror?.settle();
  }

  onDeleted(kvs: IKeyValue[]): void {
    const changed = new Set<Mirror | undefined>();
    for (const kv of kvs) {
      const key = this.#keys.parse(kv.key);
      const mirror = key && this.#mirrors.get(key.name);
      if (key) mirror?.deleted(key.id, Number(kv.mod_revision));
      changed.add(mirror);
    }
    for (const mirror of changed) mirror?.settle();
  }

  onGap(): void {
    this.#notify({ type: 'missed' });
  }

  /** The store's history is not the one that the mirrors followed, so no ticket is what it was. */
  reset(): void {
    this.#mirrors.clear();
    this.#tickets.clear();
    this.onGap();
  }
}
