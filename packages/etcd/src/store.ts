import { performance } from 'node:perf_hooks';
import type { TicketRef, TicketRequest } from '@fairlock/core';
import { createdAt, hasEntry, hasValue, isOnLease, notWrittenAfter } from './conditions.js';
import { type Entry, type Keys, keptLeaseId, revisionOf } from './format.js';
import type { Lease } from './liveness.js';
import type { OwnTicket, OwnTickets, Queue } from './own-tickets.js';
import type { Connection } from './transport/connection.js';
import type { History } from './transport/history.js';
import { keysOnLease, revokeLease } from './transport/leases.js';
import { comparisons, readKeys } from './transport/reads.js';
import { type Snapshot, type Step, transactions, type Write } from './transport/transactions.js';
import type { ICompare } from './transport/types.js';

/** With more tickets than this at the front of a queue, its waiters do better to share one read of it. */
const MOST_IN_FRONT = 16;

/** Reads and writes the keys of tickets, so that no request, however late, touches another ticket on the same key. */
export class Store {
  readonly #connection: Connection;
  readonly #keys: Keys;
  readonly #tickets: OwnTickets;
  readonly #perform: (step: Step) => Promise<Snapshot>;
  readonly #compare: (all: ICompare[]) => Promise<boolean>;

  constructor(connection: Connection, history: History, keys: Keys, tickets: OwnTickets) {
    this.#connection = connection;
    this.#keys = keys;
    this.#tickets = tickets;
    this.#perform = transactions(history);
    this.#compare = comparisons(history, keys.all.key);
  }

  async entries(name: string): Promise<Entry[]> {
    const { kvs } = await this.#perform({ name, read: { range: this.#keys.queueOf(name), from: 0 } });
    return this.#keys.entries(kvs);
  }

  /** The ticket that has this token, under whatever id. */
  async withToken(name: string, token: number): Promise<Entry | undefined> {
    const kvs = await readKeys(this.#connection, this.#keys.queueOf(name), revisionOf(token));
    return this.#keys.entries(kvs).find((entry) => entry.token === token);
  }

  /**
   * Has etcd confirm what the copy says of the ticket, and reads the whole queue only if it does not. A key that was
   * last written at the same revision is the same ticket on the same lease, and a ticket that holds goes on holding.
   */
  async confirm({ queue, slot }: OwnTicket): Promise<void> {
    const { name, copy } = queue;
    const own = copy.find(slot);
    const front = copy.holds(slot) ? [] : this.#mayHaveGaps(queue) ? undefined : copy.front(MOST_IN_FRONT);
    if (own && front) {
      const unchanged = [own, ...front].map(({ slot, version }): ICompare => {
        return { key: this.#keys.of(name, slot), target: 'Mod', result: 'Equal', mod_revision: version.revision };
      });
      if (await this.#compare(unchanged)) return;
    }
    await this.#read(queue, 0);
  }

  /** Whether the ticket is in its queue already, or would be admitted if it joined now. */
  async hasRoomFor(request: TicketRequest, { queue, slot }: OwnTicket): Promise<boolean> {
    await this.refresh(queue);
    return queue.copy.find(slot) !== undefined || queue.copy.admitsNewcomer(request);
  }

  /**
   * Puts the ticket's key, if the store is as it was last seen. The first guess is that the key is free and, for a try,
   * that the queue is empty. Returns nothing for a try that finds no room.
   */
  async put(request: TicketRequest, ticket: OwnTicket, lease: Lease): Promise<Entry | undefined> {
    const { name, id, keepMs, onlyIfAdmitted } = request;
    const { queue, slot, value } = ticket;
    const { copy } = queue;
    const key = this.#keys.of(name, slot);
    const operation = { request_put: { key, value, lease: lease.id } };
    let from = onlyIfAdmitted || this.#mayHaveGaps(queue) ? 0 : copy.revision + 1;
    const hasLeft = (): boolean => keepMs === undefined && this.#tickets.get(id) !== ticket;
    for (let created = 0, roomAt = 0; !hasLeft(); from = 0) {
      const onlyIf = created === 0 ? [createdAt(key, 0)] : [createdAt(key, created), hasValue(key, value)];
      if (onlyIfAdmitted && created === 0) {
        onlyIf.push({ ...this.#keys.queueOf(name), target: 'Create', result: 'Less', create_revision: roomAt + 1 });
      }
      const { isWritten, revision } = await this.#read(queue, from, { slot, onlyIf, operation });
      // Once it has left, a later ticket may have its key, so only the version that was just written is taken out.
      if (hasLeft()) {
        if (isWritten) await this.#deleteIfOlder(name, slot, revision);
        break;
      }
      const found = copy.find(slot);
      if (isWritten && found?.id === id) return found;
      if (isWritten) throw new Error('the ticket was removed as soon as it was added');
      if (found?.isReassigned) {
        // This locker had the key before, and gave it away with its ticket.
        if (keepMs !== undefined) throw new Error('the ticket has been reassigned');
        this.#tickets.drop(id);
        return this.put(request, this.#tickets.add(request, value), lease);
      }
      if (found) {
        // A repeat keeps its create revision, and so its place. It is put again so that it is on this lease, and so
        // that a removal as an orphan that is on its way misses it.
        created = found.id === id ? revisionOf(found.token) : 0;
        // A ticket that had the slot before: its leave failed, or its enqueue came again.
        if (created === 0) await this.#remove(name, found);
        continue;
      }
      if (!onlyIfAdmitted || created !== 0 || roomAt === copy.revision) throw new Error("the ticket's key changed");
      if (!copy.admitsNewcomer(request)) return undefined;
      roomAt = copy.revision;
    }
    throw new Error('the ticket has left');
  }

  /** Gives the entry's key a new value and lease, if it still has that entry. Brings the copy up to date either way. */
  async replace(queue: Queue, entry: Entry, value: Buffer, lease: Lease): Promise<void> {
    const key = this.#keys.of(queue.name, entry.slot);
    const operation = { request_put: { key, value, lease: lease.id } };
    await this.#read(queue, 0, { slot: entry.slot, onlyIf: hasEntry(key, entry), operation });
  }

  /** Brings the copy up to date. */
  async refresh(queue: Queue): Promise<void> {
    await this.#read(queue, 0);
  }

  /** Deletes the ticket's key if the ticket is on it. */
  clear({ queue: { name }, slot, value }: OwnTicket): Promise<void> {
    return this.#deleteIf(name, slot, (key) => [hasValue(key, value)]);
  }

  /**
   * For a ticket whose slot is not known: a kept one, or one whose first leave failed. A kept one is deleted unseen, so
   * that this is ordered behind a put that is on its way.
   */
  async clearById(name: string, id: string): Promise<void> {
    const lease = keptLeaseId(id);
    const clearSlots = async (): Promise<void> => {
      const kvs = await readKeys(this.#connection, this.#keys.queueOf(name, this.#tickets.slotPrefix));
      for (const entry of this.#keys.entries(kvs)) if (entry.id === id) await this.#remove(name, entry);
    };
    await Promise.all([
      this.#deleteIf(name, id, (key) => [isOnLease(key, lease)]),
      revokeLease(this.#connection, lease),
      clearSlots(),
    ]);
  }

  async evict({ name, id, token }: TicketRef): Promise<void> {
    const entry = await this.withToken(name, token);
    if (entry?.id !== id) return;
    // The lease goes first, because a repeat of this call could not find it once the key is gone.
    if (entry.isKept) await revokeLease(this.#connection, entry.version.lease);
    await this.#remove(name, entry);
  }

  /**
   * Deletes the keys on the shared lease that core has not asked after for a whole lease. A late copy of an enqueue
   * leaves such a key, and the lease would keep it for ever.
   */
  async removeOrphans(lease: Lease): Promise<void> {
    const { keys, revision } = await keysOnLease(this.#connection, lease.id);
    const askedSince = performance.now() - lease.ttlMs;
    const deletions: Promise<void>[] = [];
    for (const key of keys) {
      const place = this.#keys.parse(key);
      const tickets = place ? this.#tickets.at(place) : [];
      if (!place || tickets.some(({ askedAt }) => askedAt >= askedSince)) continue;
      for (const ticket of tickets) if (this.#tickets.get(ticket.id) === ticket) this.#tickets.drop(ticket.id);
      // Any ticket that takes the key from now on writes it at a later revision. One that was reassigned while etcd was
      // listing the keys may have an earlier revision, but it is on another lease.
      deletions.push(
        this.#deleteIf(place.name, place.slot, () => [notWrittenAfter(key, revision), isOnLease(key, lease.id)]),
      );
    }
    await Promise.all(deletions);
  }

  #mayHaveGaps(queue: Queue): boolean {
    return queue.gapsAtWholeRead !== this.#tickets.gaps;
  }

  /** Makes the write, if there is one, and then brings the copy up to date with the keys written at `from` or later. */
  async #read(queue: Queue, from: number, write?: Write): Promise<Snapshot> {
    const { name, copy } = queue;
    const { gaps } = this.#tickets;
    copy.beginRead();
    try {
      const snapshot = await this.#perform({ name, write, read: { range: this.#keys.queueOf(name), from } });
      const { transaction, revision, kvs } = snapshot;
      if (queue.lastMerged !== transaction && this.#tickets.isCurrent(queue)) {
        const entries = this.#keys.entries(kvs, (slot) => copy.find(slot));
        if (copy.isContradictedBy(entries, revision)) this.#tickets.reset();
        else copy.merge(entries, revision, snapshot.from === 0);
        queue.lastMerged = transaction;
      }
      if (!this.#tickets.isCurrent(queue)) {
        // The ticket has lost its slot, and its repeat would wait behind this key.
        if (write && snapshot.isWritten) await this.#deleteIfOlder(name, write.slot, revision);
        throw new Error("etcd's history has changed, as after a restore");
      }
      if (from === 0) queue.gapsAtWholeRead = Math.max(queue.gapsAtWholeRead, gaps);
      return snapshot;
    } finally {
      copy.endRead();
    }
  }

  #remove(name: string, entry: Entry): Promise<void> {
    return this.#deleteIf(name, entry.slot, (key) => hasEntry(key, entry));
  }

  /** Deletes the key unless it was written after `revision`. */
  #deleteIfOlder(name: string, slot: string, revision: number): Promise<void> {
    return this.#deleteIf(name, slot, (key) => [notWrittenAfter(key, revision)]);
  }

  async #deleteIf(name: string, slot: string, conditions: (key: Buffer) => ICompare[]): Promise<void> {
    const key = this.#keys.of(name, slot);
    const write = { slot, onlyIf: conditions(key), operation: { request_delete_range: { key } } };
    const { isWritten, revision } = await this.#perform({ name, write });
    if (isWritten) this.#tickets.deleted([{ name, slot, revision }]);
  }
}
