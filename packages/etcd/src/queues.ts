import { performance } from 'node:perf_hooks';
import type { Notice, TicketKey } from '@fairlock/core';
import type { IKeyValue } from 'etcd3';
import { Mirror } from './mirror.js';
import type { Entry, Keys } from './records.js';
import type { WatchListener } from './watch.js';

/** What the locker has on one name. */
export interface Queue {
  readonly name: string;
  readonly mirror: Mirror;
  /** The seats and the calls in flight that need it. */
  users: number;
  /** How many slots it has named, and those of them that no ticket has now. */
  slots: number;
  readonly spare: string[];
}

/** The key that a ticket has to itself until it has left. */
export interface Seat {
  readonly queue: Queue;
  readonly slot: string;
  readonly value: Buffer;
  /** When core last asked after the ticket. */
  askedAt: number;
}

/**
 * The tickets that core has asked for, and a mirror of each queue that they are in.
 *
 * Tickets take turns on a few keys. etcd keeps a deleted key in its index until a compaction, and every read of the
 * queue walks over it, so with a new key for each ticket a lock would get slower with every use.
 */
export class Queues implements WatchListener {
  revision = 0;
  readonly #keys: Keys;
  readonly #lockerId: string;
  readonly #notify: (notice: Notice) => void;
  readonly #queues = new Map<string, Queue>();
  readonly #seats = new Map<string, Seat>();

  constructor(keys: Keys, lockerId: string, notify: (notice: Notice) => void) {
    this.#keys = keys;
    this.#lockerId = lockerId;
    this.#notify = notify;
  }

  seatOf(id: string): Seat | undefined {
    return this.#seats.get(id);
  }

  /** The ticket's seat, unless the key that it was seen on is another. */
  seatOn({ id, slot }: Entry): Seat | undefined {
    const seat = this.#seats.get(id);
    return seat?.slot === slot ? seat : undefined;
  }

  /** A repeat gets the same seat. */
  seat({ name, id }: TicketKey, value: Buffer): Seat {
    let seat = this.#seats.get(id);
    if (!seat) {
      const queue = this.use(name);
      seat = { queue, slot: queue.spare.pop() ?? `${this.#lockerId}.${queue.slots++}`, value, askedAt: 0 };
      this.#seats.set(id, seat);
    }
    seat.askedAt = performance.now();
    return seat;
  }

  /** The ticket is unknown from here on. Its slot stays taken until `vacate`. */
  forget(id: string): Seat | undefined {
    const seat = this.#seats.get(id);
    this.#seats.delete(id);
    return seat;
  }

  vacate(seat: Seat): void {
    seat.queue.spare.push(seat.slot);
    this.done(seat.queue);
  }

  /** Forgets the ticket, and frees its slot at once. */
  drop(id: string): void {
    const seat = this.forget(id);
    if (seat) this.vacate(seat);
  }

  /** The queue stays until `done`. */
  use(name: string): Queue {
    let queue = this.#queues.get(name);
    if (!queue) {
      const mirror = new Mirror((type, entry) => this.#tell(type, name, entry));
      queue = { name, mirror, users: 0, slots: 0, spare: [] };
      this.#queues.set(name, queue);
    }
    queue.users++;
    return queue;
  }

  done(queue: Queue): void {
    if (--queue.users === 0 && this.#queues.get(queue.name) === queue) this.#queues.delete(queue.name);
  }

  find(name: string, slot: string): Entry | undefined {
    return this.#queues.get(name)?.mirror.find(slot);
  }

  deleted(name: string, slot: string, revision: number): void {
    const mirror = this.#queues.get(name)?.mirror;
    mirror?.deleted(slot, revision);
    mirror?.settle();
  }

  onDeleted(kvs: IKeyValue[]): void {
    const changed = new Set<Mirror | undefined>();
    for (const kv of kvs) {
      const key = this.#keys.parse(kv.key);
      const mirror = key && this.#queues.get(key.name)?.mirror;
      if (key) mirror?.deleted(key.slot, Number(kv.mod_revision));
      changed.add(mirror);
    }
    for (const mirror of changed) mirror?.settle();
  }

  onGap(): void {
    this.#notify({ type: 'missed' });
  }

  /** The store's history is not the one that the mirrors followed, so no ticket is what it was. */
  reset(): void {
    this.#queues.clear();
    this.#seats.clear();
    this.onGap();
  }

  #tell(type: 'granted' | 'gone', name: string, entry: Entry): void {
    if (this.seatOn(entry)) this.#notify({ type, name, id: entry.id, token: entry.token });
  }
}
