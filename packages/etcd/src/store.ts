import { performance } from 'node:perf_hooks';
import type { TicketRequest } from '@fairlock/core';
import type { ICompare } from 'etcd3';
import type { Connection } from './connection.js';
import type { Term } from './lease.js';
import type { Queue, Queues, Seat } from './queues.js';
import { type Entry, type Keys, revisionOf } from './records.js';
import { type Snapshot, type Step, transactions, type Write } from './transactions.js';

/** Revision 0 is that of a key that does not exist. */
function createdAt(key: Buffer, revision: number): ICompare {
  return { key, target: 'Create', result: 'Equal', create_revision: revision };
}

/** Reads and writes the keys of tickets, so that no request, however late, touches another ticket on the same key. */
export class Store {
  readonly #connection: Connection;
  readonly #keys: Keys;
  readonly #queues: Queues;
  readonly #perform: (step: Step) => Promise<Snapshot>;

  constructor(connection: Connection, keys: Keys, queues: Queues) {
    this.#connection = connection;
    this.#keys = keys;
    this.#queues = queues;
    this.#perform = transactions(connection);
  }

  async entries(name: string): Promise<Entry[]> {
    const { kvs } = await this.#perform({ name, read: { range: this.#keys.queueOf(name), from: 0 } });
    return this.#keys.entries(kvs);
  }

  /** Brings the mirror up to date, after the write if there is one. Returns whether that was made. */
  async read({ name, mirror }: Queue, from: number, write?: Write): Promise<boolean> {
    const known = mirror.revision;
    const snapshot = await this.#perform({ name, write, read: { range: this.#keys.queueOf(name), from } });
    this.#queues.revision = snapshot.revision;
    if (snapshot.revision < known) {
      this.#queues.reset();
      throw new Error("etcd's revision went back, as after a restore");
    }
    mirror.merge(this.#keys.entries(snapshot.kvs), snapshot.revision, snapshot.from === 0);
    return snapshot.isWritten;
  }

  /**
   * Puts the ticket's key, if the store is as it was last seen. The first guess is that the key is free and, for a try,
   * that the queue is empty. Returns nothing for a try that finds no room.
   */
  async put(request: TicketRequest, seat: Seat, term: Term): Promise<Entry | undefined> {
    const { name, id, keepMs, onlyIfAdmitted } = request;
    const { queue, slot, value } = seat;
    const { mirror } = queue;
    const key = this.#keys.of(name, slot);
    const operation = { request_put: { key, value, lease: term.id } };
    let from = onlyIfAdmitted || mirror.revision === 0 ? 0 : mirror.revision + 1;
    const hasLeft = (): boolean => keepMs === undefined && this.#queues.seatOf(id) !== seat;
    for (let created = 0, roomAt = 0; !hasLeft(); from = 0) {
      const onlyIf = [createdAt(key, created)];
      if (onlyIfAdmitted && created === 0) {
        onlyIf.push({ ...this.#keys.queueOf(name), target: 'Create', result: 'Less', create_revision: roomAt + 1 });
      }
      const isWritten = await this.read(queue, from, { slot, onlyIf, operation });
      // Once it has left, whatever is on its key may be a later ticket.
      if (hasLeft()) {
        if (isWritten) await this.removeIfOrphan(key, term);
        break;
      }
      const found = mirror.find(slot);
      if (isWritten && found?.id === id) return found;
      if (isWritten) throw new Error('the ticket was removed as soon as it was added');
      if (found) {
        // A repeat keeps its create revision, and so its place. It is put again so that it is on this lease, and so
        // that a removal as an orphan that is on its way misses it.
        created = found.id === id ? revisionOf(found.token) : 0;
        // A ticket that had the slot before: its leave failed, or its enqueue came again.
        if (created === 0) await this.#remove(name, found);
        continue;
      }
      if (!onlyIfAdmitted || created !== 0 || roomAt === mirror.revision) throw new Error("the ticket's key changed");
      if (!mirror.admitsNewcomer(request)) return undefined;
      roomAt = mirror.revision;
    }
    throw new Error('the ticket has left');
  }

  /** Deletes the seat's key if its ticket is on it. */
  clear({ queue: { name }, slot, value }: Seat): Promise<void> {
    return this.#deleteIf(name, slot, { key: this.#keys.of(name, slot), target: 'Value', result: 'Equal', value });
  }

  /** For a ticket with no seat. A kept one is deleted unseen, so that this is ordered behind a put that is on its way. */
  async clearById(name: string, id: string): Promise<void> {
    const exists = { key: this.#keys.of(name, id), target: 'Create', result: 'Greater', create_revision: 0 } as const;
    await Promise.all([this.#deleteIf(name, id, exists), this.removeWhere(name, (entry) => entry.id === id)]);
  }

  async removeWhere(name: string, matches: (entry: Entry) => boolean): Promise<void> {
    for (const entry of (await this.entries(name)).filter(matches)) await this.#remove(name, entry);
  }

  /** A late copy of an enqueue leaves a key that the shared lease would keep for ever, and core never asks after. */
  async removeIfOrphan(key: Buffer, term: Term): Promise<void> {
    const place = this.#keys.parse(key);
    const isWanted = (entry: Entry | undefined): boolean => {
      const seat = entry && this.#queues.seatOn(entry);
      return seat !== undefined && performance.now() - seat.askedAt <= term.ttlMs;
    };
    if (!place || isWanted(this.#queues.find(place.name, place.slot))) return;
    const { kvs } = await this.#connection.call('read', (client) => client.kv.range({ key }));
    const [[kv], [entry]] = [kvs, this.#keys.entries(kvs)];
    if (!kv || !entry || isWanted(entry)) return;
    if (this.#queues.seatOn(entry)) this.#queues.drop(entry.id);
    // Only this version of it, since a retry of its enqueue may be on its way.
    await this.#deleteIf(place.name, place.slot, {
      key,
      target: 'Mod',
      result: 'Equal',
      mod_revision: kv.mod_revision,
    });
  }

  #remove(name: string, { slot, token }: Entry): Promise<void> {
    return this.#deleteIf(name, slot, createdAt(this.#keys.of(name, slot), revisionOf(token)));
  }

  async #deleteIf(name: string, slot: string, compare: ICompare): Promise<void> {
    const write = { slot, onlyIf: [compare], operation: { request_delete_range: { key: compare.key } } };
    const { isWritten, revision } = await this.#perform({ name, write });
    if (isWritten) this.#queues.deleted(name, slot, revision);
  }
}
