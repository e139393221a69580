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
import type { Etcd3, ICompare, IOptions, IRequestOp } from 'etcd3';
import { Connection } from './connection.js';
import { grant, leftMs, SharedLease, type Term } from './lease.js';
import type { Mirror } from './mirror.js';
import { Queues } from './queues.js';
import { type Entry, encode, Keys, revisionOf, tokenOf } from './records.js';
import { type Snapshot, type Step, transactions } from './transactions.js';
import { Watch } from './watch.js';

const KEYS_IN_PAGE = 2_000;

function onlyIf(compare: ICompare, operation: IRequestOp): IRequestOp {
  return { request_txn: { compare: [compare], success: [operation] } };
}

export class EtcdSession implements Session {
  readonly #label: string;
  readonly #keys: Keys;
  readonly #connection: Connection;
  readonly #lease: SharedLease;
  readonly #queues: Queues;
  readonly #perform: (step: Step) => Promise<Snapshot>;
  #watch: Watch | undefined;

  constructor(source: Etcd3 | IOptions, prefix: string, { label, leaseMs, notify }: SessionOptions) {
    this.#label = label;
    this.#keys = new Keys(prefix);
    this.#connection = new Connection(source, leaseMs);
    this.#connection.onMove = () => this.#watch?.restart();
    this.#lease = new SharedLease(this.#connection, leaseMs, (keys, term) => {
      // An orphan that this misses is met again at the next keep-alive.
      for (const key of keys) this.#removeIfOrphan(key, term).catch(() => {});
    });
    this.#queues = new Queues(this.#keys, notify);
    this.#perform = transactions(this.#connection);
  }

  async ready(): Promise<void> {
    await Promise.all([this.#startWatch().created, this.#lease.fresh(), this.inspect(' ')]);
  }

  async enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    const { name, id, keepMs, onlyIfAdmitted } = request;
    this.#startWatch();
    if (keepMs === undefined) this.#queues.remember(request);
    const mirror = this.#queues.use(name);
    try {
      const term = await (keepMs === undefined ? this.#lease.fresh() : grant(this.#connection, keepMs));
      // A put to a key that exists keeps its create revision, so a repeat keeps its place.
      const put = {
        request_put: { key: this.#keys.of(name, id), value: encode(request, this.#label), lease: term.id },
      };
      if (!onlyIfAdmitted) {
        const from = mirror.revision === 0 ? 0 : mirror.revision + 1;
        await this.#read(name, mirror, from, { id, isPut: true, operation: put });
      } else if (!(await this.#putIfAdmitted(request, mirror, put))) {
        this.#queues.forget(request);
        return { state: 'busy', holder: mirror.holder };
      }
      const entry = mirror.find(id);
      if (!entry) throw new Error('the ticket was removed as soon as it was added');
      return standing(mirror, entry, term);
    } catch (error) {
      if (/lease not found/.test((error as Error).message)) this.#lease.doubt();
      throw error;
    } finally {
      this.#queues.done(name, mirror);
    }
  }

  async renew(ticket: TicketRef): Promise<Standing | Gone> {
    const { name, id, token } = ticket;
    if (this.#queues.askedAt(id) === undefined) return { state: 'gone' };
    this.#queues.remember(ticket);
    const mirror = this.#queues.use(name);
    try {
      const term = await this.#lease.fresh();
      // By its key, and after the keep-alive: some servers report success for a lease that they have revoked.
      await this.#read(name, mirror, 0);
      const entry = mirror.find(id);
      return entry?.token === token && entry.lease === term.id ? standing(mirror, entry, term) : { state: 'gone' };
    } finally {
      this.#queues.done(name, mirror);
    }
  }

  async leave(ticket: TicketKey): Promise<void> {
    const { name, id } = ticket;
    this.#queues.forget(ticket);
    const operation = { request_delete_range: { key: this.#keys.of(name, id) } };
    const { revision } = await this.#perform({ name, write: { id, isPut: false, operation } });
    this.#queues.deleted(ticket, revision);
  }

  async evict({ name, id, token }: TicketRef): Promise<void> {
    if (tokenOf(revisionOf(token)) !== token) return;
    await this.#deleteIf(name, id, { target: 'Create', create_revision: revisionOf(token) });
  }

  async inspect(name: string): Promise<TicketInfo[]> {
    const { kvs } = await this.#perform({ name, read: { range: this.#keys.queueOf(name), from: 0 } });
    return withStates(this.#keys.entries(kvs).map((entry) => ({ ...entry, ageMs: null })));
  }

  async names(): Promise<string[]> {
    const names = new Set<string>();
    const page = { ...this.#keys.all, keys_only: true, limit: KEYS_IN_PAGE };
    for (;;) {
      const { kvs, more } = await this.#connection.call((client) => client.kv.range(page));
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

  async #read(name: string, mirror: Mirror, from: number, write?: Step['write']): Promise<void> {
    const known = mirror.revision;
    const snapshot = await this.#perform({ name, write, read: { range: this.#keys.queueOf(name), from } });
    this.#queues.revision = snapshot.revision;
    if (snapshot.revision < known) {
      this.#queues.reset();
      throw new Error("etcd's revision went back, as after a restore");
    }
    mirror.merge(this.#keys.entries(snapshot.kvs), snapshot.revision, snapshot.from === 0);
  }

  /** Puts the key if none has joined since the queue was seen to have room. The first guess is an empty queue. */
  async #putIfAdmitted(request: TicketRequest, mirror: Mirror, put: IRequestOp): Promise<boolean> {
    const { name, id } = request;
    for (let seen = 0; ; seen = mirror.revision) {
      const noneJoined = {
        ...this.#keys.queueOf(name),
        target: 'Create',
        result: 'Less',
        create_revision: seen + 1,
      } as const;
      await this.#read(name, mirror, 0, { id, isPut: true, operation: onlyIf(noneJoined, put) });
      if (mirror.find(id)) return true;
      if (!mirror.admitsNewcomer(request)) return false;
    }
  }

  async #deleteIf(name: string, id: string, compare: ICompare): Promise<void> {
    const key = this.#keys.of(name, id);
    const operation = onlyIf({ ...compare, key, result: 'Equal' }, { request_delete_range: { key } });
    await this.#perform({ name, write: { id, isPut: false, operation } });
  }

  /** A late copy of an enqueue leaves a key that the shared lease would keep for ever, and core never asks after. */
  async #removeIfOrphan(key: Buffer, term: Term): Promise<void> {
    const ticket = this.#keys.parse(key);
    const isOrphan = (id: string): boolean => performance.now() - (this.#queues.askedAt(id) ?? -Infinity) > term.ttlMs;
    if (!ticket || !isOrphan(ticket.id)) return;
    const [kv] = (await this.#connection.call((client) => client.kv.range({ key }))).kvs;
    if (!isOrphan(ticket.id)) return;
    this.#queues.forget(ticket);
    // Only this version of it, since a retry of its enqueue may be on its way.
    if (kv) await this.#deleteIf(ticket.name, ticket.id, { target: 'Mod', mod_revision: kv.mod_revision });
  }
}

function standing(mirror: Mirror, { id, token }: Entry, term: Term): Enqueued {
  // What is left now is no more than what was left when the call was made.
  const ttlMs = leftMs(term);
  if (mirror.holds(id)) return { state: 'held', token, ttlMs };
  const ahead = mirror.ahead(id);
  return {
    state: 'waiting',
    token,
    ttlMs,
    holder: mirror.holder,
    ahead: ahead && { id: ahead.id, token: ahead.token },
  };
}
