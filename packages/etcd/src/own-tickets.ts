import { performance } from 'node:perf_hooks';
import type { Notice, TicketKey } from '@fairlock/core';
import type { Entry, Place } from './format.js';
import { QueueCopy } from './queue-copy.js';

/** What the locker has on one name. */
export interface Queue {
  readonly name: string;
  readonly copy: QueueCopy;
  /** The tickets and the calls in flight that need it. */
  users: number;
  /** The slots that are in use, including those of tickets that are still leaving. */
  readonly taken: Map<string, OwnTicket>;
  /** The locker's other slots. One may still have a ticket on it that has been reassigned. */
  readonly spare: string[];
  /** The tickets that were reassigned to this locker. Each stays on the key that it had. */
  readonly adopted: Set<OwnTicket>;
  /** `OwnTickets.gaps` when the latest read of the whole queue was sent. */
  gapsAtWholeRead: number;
  /** The number of the transaction that was merged last. Many calls can share a read, and only one has to merge it. */
  lastMerged: number;
}

/** A ticket that core has asked for, with the key that it has to itself until it has left. */
export interface OwnTicket {
  readonly id: string;
  readonly queue: Queue;
  readonly slot: string;
  readonly value: Buffer;
  /** When core last asked after the ticket. */
  askedAt: number;
}

/** The key at a place did not exist at `revision`. */
export interface Deletion extends Place {
  readonly revision: number;
}

/**
 * The tickets that core has asked for, and a copy of each queue that they are in.
 *
 * Tickets take turns on a few keys. etcd keeps a deleted key in its index until a compaction, and every read of the
 * queue walks over it, so with a new key for each ticket a lock would get slower with every use.
 */
export class OwnTickets {
  readonly #lockerId: string;
  readonly #notify: (notice: Notice) => void;
  readonly #queues = new Map<string, Queue>();
  readonly #tickets = new Map<string, OwnTicket>();
  #gaps = 0;
  #hasAdopted = false;

  constructor(lockerId: string, notify: (notice: Notice) => void) {
    this.#lockerId = lockerId;
    this.#notify = notify;
  }

  /** How often the watch has begun or ended. Each time, the copies may have missed deletions. */
  get gaps(): number {
    return this.#gaps;
  }

  /** What the slots of this locker's tickets begin with. An adopted ticket can be on any slot. */
  get slotPrefix(): string {
    return this.#hasAdopted ? '' : `${this.#lockerId}.`;
  }

  get(id: string): OwnTicket | undefined {
    return this.#tickets.get(id);
  }

  /** The tickets that may be on the key, even if they are leaving. There are several only if some try to adopt it. */
  at({ name, slot }: Place): OwnTicket[] {
    const queue = this.#queues.get(name);
    if (!queue) return [];
    return [queue.taken.get(slot), ...queue.adopted].filter((ticket): ticket is OwnTicket => ticket?.slot === slot);
  }

  /** Gives the ticket a slot. A repeat gets the same one. */
  add({ name, id }: TicketKey, value: Buffer): OwnTicket {
    let ticket = this.#tickets.get(id);
    if (!ticket) {
      const queue = this.use(name);
      ticket = { id, queue, slot: this.#takeSlot(queue), value, askedAt: 0 };
      queue.taken.set(ticket.slot, ticket);
      this.#tickets.set(id, ticket);
    }
    ticket.askedAt = performance.now();
    return ticket;
  }

  /** Like `add`, for a ticket that is about to be reassigned to this locker on the slot that it has. */
  adopt({ name, id }: TicketKey, slot: string, value: Buffer): OwnTicket {
    let ticket = this.#tickets.get(id);
    if (!ticket) {
      ticket = { id, queue: this.use(name), slot, value, askedAt: 0 };
      ticket.queue.adopted.add(ticket);
      this.#tickets.set(id, ticket);
      this.#hasAdopted = true;
    }
    ticket.askedAt = performance.now();
    return ticket;
  }

  /** The ticket is unknown from here on. Its slot stays taken until `freeSlot`. */
  forget(id: string): OwnTicket | undefined {
    const ticket = this.#tickets.get(id);
    this.#tickets.delete(id);
    return ticket;
  }

  freeSlot(ticket: OwnTicket): void {
    const { queue, slot } = ticket;
    if (!queue.adopted.delete(ticket)) {
      queue.taken.delete(slot);
      queue.spare.push(slot);
    }
    this.done(queue);
  }

  /** Forgets the ticket, and frees its slot at once. */
  drop(id: string): void {
    const ticket = this.forget(id);
    if (ticket) this.freeSlot(ticket);
  }

  /** The queue stays until `done`. */
  use(name: string): Queue {
    let queue = this.#queues.get(name);
    if (!queue) {
      const copy = new QueueCopy((type, entry) => this.#tell(type, name, entry));
      queue = {
        name,
        copy,
        users: 0,
        taken: new Map(),
        spare: [],
        adopted: new Set(),
        gapsAtWholeRead: -1,
        lastMerged: 0,
      };
      this.#queues.set(name, queue);
    }
    queue.users++;
    return queue;
  }

  done(queue: Queue): void {
    if (--queue.users === 0 && this.isCurrent(queue)) this.#queues.delete(queue.name);
  }

  /** False for a queue from before a `reset`. */
  isCurrent(queue: Queue): boolean {
    return this.#queues.get(queue.name) === queue;
  }

  deleted(deletions: Deletion[]): void {
    const changed = new Set<QueueCopy>();
    for (const { name, slot, revision } of deletions) {
      const copy = this.#queues.get(name)?.copy;
      copy?.deleted(slot, revision);
      if (copy) changed.add(copy);
    }
    for (const copy of changed) copy.admitWaiters();
  }

  missed(): void {
    this.#gaps++;
    this.#notify({ type: 'missed' });
  }

  /** The store's history is not the one that the copies followed, so no ticket is what it was. */
  reset(): void {
    this.#queues.clear();
    this.#tickets.clear();
    this.missed();
  }

  /** Prefers the slot that was used last, and passes over those that are known to have a reassigned ticket on them. */
  #takeSlot({ copy, spare, taken }: Queue): string {
    const passedOver: string[] = [];
    for (;;) {
      const slot = spare.pop() ?? `${this.#lockerId}.${taken.size + passedOver.length}`;
      if (!copy.find(slot)?.isReassigned) {
        spare.push(...passedOver);
        return slot;
      }
      passedOver.push(slot);
    }
  }

  #tell(type: 'granted' | 'gone', name: string, { id, slot, token }: Entry): void {
    if (this.#tickets.get(id)?.slot === slot) this.#notify({ type, name, id, token });
  }
}
