import type {
  Busy,
  Enqueued,
  Gone,
  Reassignment,
  Session,
  SessionOptions,
  Standing,
  Subscription,
  TicketInfo,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '@fairlock/core';
import { LeaveJoiner, withStates } from '@fairlock/core';
import { isLeaseMissing } from './errors.js';
import { type Entry, encode, encodeReassigned, Keys } from './format.js';
import { keptLease, leftMs, type Moment, now, SharedLease } from './liveness.js';
import { subscribe } from './notices.js';
import { OwnTickets, type Queue } from './own-tickets.js';
import type { QueueCopy } from './queue-copy.js';
import { Store } from './store.js';
import { Connection, type Source } from './transport/connection.js';
import { History } from './transport/history.js';
import { HostCheck } from './transport/host-check.js';
import { revokeLease, timeLeft } from './transport/leases.js';
import { listKeys } from './transport/reads.js';

/** Each lease takes a request of its own, so a detailed `inspect` asks about only this many, from the front. */
const MOST_INSPECTED_LEASES = 32;

export class EtcdSession implements Session {
  readonly #label: string;
  readonly #keys: Keys;
  readonly #connection: Connection;
  readonly #history: History;
  readonly #hostCheck: HostCheck;
  readonly #lease: SharedLease;
  readonly #tickets: OwnTickets;
  readonly #store: Store;
  readonly #joiner: LeaveJoiner;
  #subscription: Subscription | undefined;
  #isClosed = false;

  constructor(source: Source, prefix: string, { lockerId, label, leaseMs, notify }: SessionOptions) {
    this.#label = label;
    this.#keys = new Keys(prefix);
    this.#connection = new Connection(source, leaseMs, () => this.#subscription?.restart());
    this.#lease = new SharedLease(this.#connection, leaseMs, (lease) => {
      // An orphan that this misses is met again at the next keep-alive.
      this.#store.removeOrphans(lease).catch(() => {});
    });
    this.#hostCheck = new HostCheck(source, this.#connection, this.#keys.probeOf(lockerId), leaseMs);
    this.#tickets = new OwnTickets(lockerId, notify);
    this.#history = new History(this.#connection, this.#keys.mark, () => this.#tickets.reset());
    this.#store = new Store(this.#connection, this.#history, this.#keys, this.#tickets);
    this.#joiner = new LeaveJoiner(lockerId, 'with the leaves');
  }

  async ready(): Promise<void> {
    await Promise.all([this.#subscribe().started, this.#lease.fresh(), this.#checkHosts()]);
    if (await this.#history.isMarked()) throw this.#history.refusal();
  }

  enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    return this.#joiner.enqueue(request.name, () => this.#enqueue(request));
  }

  async #enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    const { name, id, keepMs } = request;
    const called = now();
    this.#subscribe();
    const queue = this.#tickets.use(name);
    const value = encode(request, this.#label);
    // A kept ticket outlives what this locker knows of it, so its key is never another's.
    const ticket =
      keepMs === undefined ? this.#tickets.add(request, value) : { id, queue, slot: id, value, askedAt: called.at };
    try {
      if (!this.#hostCheck.isClear) await this.#checkHosts();
      // A kept try looks first, so that it seldom takes a lease for nothing. Such a lease has to run out by itself:
      // a revocation could arrive late, and remove the key that a repeat of this call has put on the lease since.
      if (keepMs !== undefined && request.onlyIfAdmitted && !(await this.#store.hasRoomFor(request, ticket))) {
        return { state: 'busy', holder: queue.copy.holder };
      }
      const lease = await (keepMs === undefined ? this.#lease.fresh() : keptLease(this.#connection, id, keepMs));
      const entry = await this.#store.put(request, ticket, lease);
      if (entry) {
        const answer = standing(queue.copy, entry, leftMs(lease, called));
        this.#joiner.noteEnqueued(request, answer);
        return answer;
      }
      if (keepMs === undefined) this.#tickets.drop(id);
      return { state: 'busy', holder: queue.copy.holder };
    } catch (error) {
      if (isLeaseMissing(error)) this.#lease.markStale();
      throw error;
    } finally {
      this.#tickets.done(queue);
    }
  }

  async renew({ name, id, token }: TicketRef): Promise<Standing | Gone> {
    const ticket = this.#tickets.get(id);
    if (!ticket) return { state: 'gone' };
    const called = now();
    ticket.askedAt = called.at;
    const queue = this.#tickets.use(name);
    try {
      const lease = await this.#lease.fresh();
      // By its key, and after the keep-alive: some servers report success for a lease that they have revoked.
      await this.#store.confirm(ticket);
      const entry = this.#tickets.get(id) === ticket ? queue.copy.find(ticket.slot) : undefined;
      const isThere = entry?.id === id && entry.token === token && entry.version.lease === lease.id;
      return isThere ? standing(queue.copy, entry, leftMs(lease, called)) : { state: 'gone' };
    } finally {
      this.#tickets.done(queue);
    }
  }

  leave(ticket: TicketKey): Promise<void> {
    return this.#joiner.leave(ticket, () => this.#leave(ticket));
  }

  async #leave({ name, id }: TicketKey): Promise<void> {
    const ticket = this.#tickets.forget(id);
    if (!ticket) return this.#store.clearById(name, id);
    try {
      await this.#store.clear(ticket);
    } finally {
      this.#tickets.freeSlot(ticket);
    }
  }

  evict(ticket: TicketRef): Promise<void> {
    return this.#store.evict(ticket);
  }

  /** The ticket stays on its key, whose create revision is its place and its token. Only the value and the lease change. */
  async reassign(request: Reassignment): Promise<Standing | Gone> {
    const { name, id, token, newId, keepMs } = request;
    const called = now();
    this.#joiner.flush(name);
    this.#subscribe();
    const queue = this.#tickets.use(name);
    try {
      if (!this.#hostCheck.isClear) await this.#checkHosts();
      const before = await this.#store.withToken(name, token);
      const isThere = before?.stored !== undefined && (before.id === id || before.id === newId);
      const ttlMs = isThere ? await this.#takeOver(queue, before, request, called) : 0;
      const entry = isThere ? queue.copy.find(before.slot) : undefined;
      if (entry?.id !== newId || entry.token !== token) {
        if (keepMs === undefined) this.#tickets.drop(newId);
        return { state: 'gone' };
      }
      this.#tickets.drop(id);
      // The lease of a kept ticket has no key now. If this fails, it runs out by itself.
      if (before?.isKept && before.id === id) revokeLease(this.#connection, before.version.lease).catch(() => {});
      const { state, holder } = standing(queue.copy, entry, ttlMs);
      return state === 'held' ? { state, ttlMs } : { state, ttlMs, holder };
    } catch (error) {
      if (isLeaseMissing(error)) this.#lease.markStale();
      throw error;
    } finally {
      this.#tickets.done(queue);
    }
  }

  async inspect(name: string): Promise<TicketInfo[]> {
    this.#joiner.flush(name);
    return withStates((await this.#store.entries(name)).map((entry) => ({ ...entry, ageMs: null })));
  }

  /** etcd has no view of connections, so this adds only when the leases end. */
  async inspectInDetail(name: string): Promise<TicketInfo[]> {
    this.#joiner.flush(name);
    const entries = await this.#store.entries(name);
    const leases = [...new Set(entries.map(({ version }) => version.lease))].slice(0, MOST_INSPECTED_LEASES);
    const times = await Promise.all(leases.map((lease) => timeLeft(this.#connection, lease)));
    const left = new Map(leases.map((lease, index) => [lease, times[index]?.mostMs]));
    return withStates(entries.map((entry) => ({ ...entry, ageMs: null, expiresInMs: left.get(entry.version.lease) })));
  }

  async names(): Promise<string[]> {
    const names = new Set<string>();
    for await (const page of listKeys(this.#connection, this.#keys.all)) {
      for (const key of page) {
        const place = this.#keys.parse(key);
        if (place) names.add(place.name);
      }
    }
    return [...names];
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#subscription?.close();
    this.#hostCheck.close();
    this.#connection.close();
  }

  #checkHosts(): Promise<void> {
    return this.#hostCheck.pass(async () => (await this.#lease.fresh()).id);
  }

  /** Puts the entry's key on a lease of this session's, unless it has changed. Returns how long that lease is sure to live. */
  async #takeOver(queue: Queue, entry: Entry, { name, newId, keepMs }: Reassignment, called: Moment): Promise<number> {
    if (keepMs !== undefined && entry.id === newId) {
      // A repeat must not start the kept lease again.
      const left = await timeLeft(this.#connection, entry.version.lease);
      await this.#store.refresh(queue);
      return left?.leastMs ?? 0;
    }
    const value = encodeReassigned(entry, newId, this.#label);
    if (keepMs === undefined) this.#tickets.adopt({ name, id: newId }, entry.slot, value);
    const lease = await (keepMs === undefined ? this.#lease.fresh() : keptLease(this.#connection, newId, keepMs));
    await this.#store.replace(queue, entry, value, lease);
    // Another copy of this request may have got there first, with a lease that has since run out.
    const after = queue.copy.find(entry.slot);
    if (after?.id === newId && after.version.lease !== lease.id) throw new Error("the ticket's key changed");
    return leftMs(lease, called);
  }

  #subscribe(): Subscription {
    // A subscription that began after the close would try to connect for ever.
    if (this.#isClosed) throw new Error('the session is closed');
    this.#subscription ??= subscribe(this.#connection, this.#history, this.#keys, this.#tickets);
    return this.#subscription;
  }
}

function standing(copy: QueueCopy, { slot, token }: Entry, ttlMs: number): Enqueued {
  if (copy.holds(slot)) return { state: 'held', token, ttlMs };
  const ahead = copy.ahead(slot);
  return { state: 'waiting', token, ttlMs, holder: copy.holder, ahead: ahead && { id: ahead.id, token: ahead.token } };
}
