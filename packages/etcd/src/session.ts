import { performance } from 'node:perf_hooks';
import type {
  Busy,
  Enqueued,
  Gone,
  Session,
  SessionOptions,
  Standing,
  TicketInfo,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '@fairlock/core';
import { withStates } from '@fairlock/core';
import type { Etcd3, IOptions } from 'etcd3';
import { Connection } from './connection.js';
import { grant, leftMs, SharedLease, type Term } from './lease.js';
import type { Mirror } from './mirror.js';
import { Queues } from './queues.js';
import { type Entry, encode, Keys } from './records.js';
import { Store } from './store.js';
import { Watch } from './watch.js';

const KEYS_IN_PAGE = 2_000;

export class EtcdSession implements Session {
  readonly #label: string;
  readonly #keys: Keys;
  readonly #connection: Connection;
  readonly #lease: SharedLease;
  readonly #queues: Queues;
  readonly #store: Store;
  #watch: Watch | undefined;

  constructor(source: Etcd3 | IOptions, prefix: string, { lockerId, label, leaseMs, notify }: SessionOptions) {
    this.#label = label;
    this.#keys = new Keys(prefix);
    this.#connection = new Connection(source, leaseMs);
    this.#connection.onMove = () => this.#watch?.restart();
    this.#lease = new SharedLease(this.#connection, leaseMs, (keys, term) => {
      // An orphan that this misses is met again at the next keep-alive.
      for (const key of keys) this.#store.removeIfOrphan(key, term).catch(() => {});
    });
    this.#queues = new Queues(this.#keys, lockerId, notify);
    this.#store = new Store(this.#connection, this.#keys, this.#queues);
  }

  async ready(): Promise<void> {
    await Promise.all([this.#startWatch().created, this.#lease.fresh(), this.inspect(' ')]);
  }

  async enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    const { name, id, keepMs } = request;
    this.#startWatch();
    const queue = this.#queues.use(name);
    const value = encode(request, this.#label);
    // A kept ticket outlives what this locker knows of it, so its key is never another's.
    const seat = keepMs === undefined ? this.#queues.seat(request, value) : { queue, slot: id, value, askedAt: 0 };
    try {
      const term = await (keepMs === undefined ? this.#lease.fresh() : grant(this.#connection, keepMs));
      const entry = await this.#store.put(request, seat, term);
      if (entry) return standing(queue.mirror, entry, term);
      this.#queues.drop(id);
      return { state: 'busy', holder: queue.mirror.holder };
    } catch (error) {
      if (/lease not found/.test((error as Error).message)) this.#lease.doubt();
      throw error;
    } finally {
      this.#queues.done(queue);
    }
  }

  async renew({ name, id, token }: TicketRef): Promise<Standing | Gone> {
    const seat = this.#queues.seatOf(id);
    if (!seat) return { state: 'gone' };
    seat.askedAt = performance.now();
    const queue = this.#queues.use(name);
    try {
      const term = await this.#lease.fresh();
      // By its key, and after the keep-alive: some servers report success for a lease that they have revoked.
      await this.#store.read(queue, 0);
      const entry = queue.mirror.find(seat.slot);
      const isThere = entry?.id === id && entry.token === token && entry.lease === term.id;
      return isThere ? standing(queue.mirror, entry, term) : { state: 'gone' };
    } finally {
      this.#queues.done(queue);
    }
  }

  async leave({ name, id }: TicketKey): Promise<void> {
    const seat = this.#queues.forget(id);
    if (!seat) return this.#store.clearById(name, id);
    try {
      await this.#store.clear(seat);
    } finally {
      this.#queues.vacate(seat);
    }
  }

  evict({ name, id, token }: TicketRef): Promise<void> {
    return this.#store.removeWhere(name, (entry) => entry.id === id && entry.token === token);
  }

  async inspect(name: string): Promise<TicketInfo[]> {
    return withStates((await this.#store.entries(name)).map((entry) => ({ ...entry, ageMs: null })));
  }

  async names(): Promise<string[]> {
    const names = new Set<string>();
    const page = { ...this.#keys.all, keys_only: true, limit: KEYS_IN_PAGE };
    for (;;) {
      const { kvs, more } = await this.#connection.call('read', (client) => client.kv.range(page));
      for (const { key } of kvs) {
        const parsed = this.#keys.parse(key);
        if (parsed) names.add(parsed.name);
        page.key = Buffer.concat([key, Buffer.of(0)]);
      }
      if (!more) return [...names];
    }
  }

  async close(): Promise<void> {
    this.#watch?.close();
    this.#connection.close();
  }

  #startWatch(): Watch {
    this.#watch ??= new Watch(this.#connection, this.#keys.all, this.#queues);
    return this.#watch;
  }
}

function standing(mirror: Mirror, { slot, token }: Entry, term: Term): Enqueued {
  // What is left now is no more than what was left when the call was made.
  const ttlMs = leftMs(term);
  if (mirror.holds(slot)) return { state: 'held', token, ttlMs };
  const ahead = mirror.ahead(slot);
  return {
    state: 'waiting',
    token,
    ttlMs,
    holder: mirror.holder,
    ahead: ahead && { id: ahead.id, token: ahead.token },
  };
}
