import { performance } from 'node:perf_hooks';
import type {
  Busy,
  Enqueued,
  Gone,
  Notice,
  Pending,
  Session,
  SessionOptions,
  Standing,
  TicketInfo,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '@fairlock/core';
import { enqueueInTable, mergeRequests, removeFromTable, renewInTable } from '@fairlock/core';
import { failure, isBusy } from './failures.js';
import { Lookout } from './lookout.js';
import { Store } from './store.js';

/** Others' transactions last microseconds, so a busy file is tried again on every turn of the event loop at first. */
const EAGER_MS = 2;
/** Then it is tried on a timer, and after this long core hears of it. */
const BUSY_MS = 500;
/** Keeps a transaction to a few milliseconds. */
const MOST_IN_TRANSACTION = 256;

interface Change {
  readonly tokens: number;
  readonly apply: (store: Store) => unknown;
}

export class SqliteSession implements Session {
  readonly #path: string;
  readonly #prefix: string;
  readonly #locker: SessionOptions;
  readonly #submit = mergeRequests<Change, unknown>((batch) => this.#accept(batch));
  readonly #lookout: Lookout;
  #store: Store | undefined;
  #queued: Pending<Change, unknown>[] = [];
  #busySince: number | undefined;
  #sweepAt = 0;
  #isClosed = false;

  constructor(path: string, prefix: string, locker: SessionOptions) {
    this.#path = path;
    this.#prefix = prefix;
    this.#lookout = new Lookout(prefix, () => void this.#write(0, (store) => store.sweep()).catch(() => {}));
    const notify = (notice: Notice): void => {
      if (notice.type !== 'missed') this.#lookout.remove(notice.id);
      locker.notify(notice);
    };
    this.#locker = { ...locker, notify };
  }

  ready(): Promise<void> {
    return this.#write(0, () => {});
  }

  enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    return this.#write(request.callers, (store) => {
      const { name, id, keepMs } = request;
      const enqueue = (): Enqueued | Busy => enqueueInTable(store.tickets.table(this.#prefix, name), request);
      let answer = enqueue();
      if (answer.state === 'busy' && this.#clearsDead(store, name)) answer = enqueue();
      if (answer.state === 'waiting' && keepMs === undefined)
        this.#lookout.add(store, { name, id, token: answer.token });
      return answer;
    });
  }

  renew({ name, id, token }: TicketRef): Promise<Standing | Gone> {
    return this.#write(0, (store) => {
      const answer = renewInTable(store.tickets.table(this.#prefix, name), id, token);
      if (answer.state === 'waiting') this.#lookout.add(store, { name, id, token });
      else this.#lookout.remove(id);
      return answer;
    });
  }

  leave({ name, id }: TicketKey): Promise<void> {
    return this.#write(0, ({ tickets }) => {
      const table = tickets.table(this.#prefix, name);
      removeFromTable(table, table.find(id));
      this.#lookout.remove(id);
    });
  }

  evict({ name, id, token }: TicketRef): Promise<void> {
    return this.#write(0, ({ tickets }) => {
      const table = tickets.table(this.#prefix, name);
      const row = table.find(id);
      if (row?.token !== token) return;
      tickets.notices.push([row.locker, { type: 'gone', name, id, token }]);
      removeFromTable(table, row);
    });
  }

  inspect(name: string): Promise<TicketInfo[]> {
    return this.#write(0, (store) => {
      this.#clearsDead(store, name);
      return store.tickets.inspect(this.#prefix, name);
    });
  }

  names(): Promise<string[]> {
    return this.#write(0, (store) => {
      store.sweep();
      return store.tickets.names(this.#prefix);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#lookout.close();
    this.#store?.close();
    this.#store = undefined;
  }

  #write<T>(tokens: number, apply: (store: Store) => T): Promise<T> {
    return this.#submit({ tokens, apply }) as Promise<T>;
  }

  #accept(batch: Pending<Change, unknown>[]): void {
    const isIdle = this.#queued.length === 0;
    for (const pending of batch) this.#queued.push(pending);
    if (isIdle) this.#flush();
  }

  readonly #flush = (): void => {
    const batch = this.#queued.slice(0, MOST_IN_TRANSACTION);
    try {
      const answers = this.#commit(batch.map(({ request }) => request));
      this.#queued.splice(0, batch.length);
      batch.forEach((pending, index) => void pending.resolve(answers[index]));
    } catch (error) {
      if (isBusy(error) && this.#retries()) return;
      const reason = failure(this.#path, error);
      for (const pending of this.#queued.splice(0)) pending.reject(reason);
    }
    this.#busySince = undefined;
    if (this.#queued.length > 0) setImmediate(this.#flush);
  };

  #retries(): boolean {
    const now = performance.now();
    this.#busySince ??= now;
    const busyMs = now - this.#busySince;
    if (busyMs < EAGER_MS) setImmediate(this.#flush);
    else if (busyMs < BUSY_MS) setTimeout(this.#flush, 1 + busyMs / 20);
    return busyMs < BUSY_MS;
  }

  #commit(changes: Change[]): unknown[] {
    if (this.#isClosed) throw new Error('the locker is closed');
    const now = performance.now();
    if (!this.#store) this.#sweepAt = now + this.#locker.leaseMs;
    this.#store ??= new Store(this.#path, this.#locker);
    const store = this.#store;
    const tokens = changes.reduce((sum, change) => sum + change.tokens, 0);
    return store.write(tokens, () => {
      // Frees what the dead left on names that nobody comes back to.
      if (now >= this.#sweepAt) {
        this.#sweepAt = now + Math.max(this.#locker.leaseMs, 1_000);
        store.sweep();
      }
      return changes.map(({ apply }) => apply(store));
    });
  }

  #clearsDead(store: Store, name: string): boolean {
    const isBlocked = store.isAnyDead(store.tickets.blockers(this.#prefix, name));
    if (isBlocked) store.sweep();
    return isBlocked;
  }
}
