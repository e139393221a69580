import type {
  Busy,
  Enqueued,
  Gone,
  Notice,
  Reassignment,
  Session,
  SessionOptions,
  Standing,
  TicketInfo,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '@fairlock/core';
import { enqueueInTable, evictFromTable, reassignInTable, renewInTable, StoreRefusal } from '@fairlock/core';
import { machineMs } from './clock.js';
import { DeathWatch } from './lockers/death-watch.js';
import { CurrentStore } from './store/current-store.js';
import type { Store } from './store/store.js';
import { WriteQueue } from './store/write-queue.js';

/** A transaction blocks the event loop and every other locker, so it takes no further request after this long. */
const LONGEST_TRANSACTION_MS = 10;
const SHORTEST_SWEEP_PERIOD_MS = 1_000;

interface Change {
  /** The most tokens that it takes. */
  readonly tokens: number;
  readonly apply: (store: Store) => unknown;
}

/** The driver contract. Each call is a change that runs in a write transaction, with the others of its tick. */
export class SqliteSession implements Session {
  readonly #prefix: string;
  readonly #sweepPeriodMs: number;
  readonly #store: CurrentStore;
  readonly #queue: WriteQueue<Change>;
  readonly #deathWatch: DeathWatch;
  #sweepAt: number;
  #nextSweepStep: NodeJS.Immediate | undefined;
  #isClosed = false;

  constructor(path: string, prefix: string, locker: SessionOptions) {
    const notify = (notice: Notice): void => {
      if (notice.type !== 'missed') this.#deathWatch.remove(notice.id);
      locker.notify(notice);
    };
    this.#prefix = prefix;
    this.#sweepPeriodMs = Math.max(locker.leaseMs, SHORTEST_SWEEP_PERIOD_MS);
    this.#sweepAt = machineMs() + this.#sweepPeriodMs;
    this.#store = new CurrentStore(path, locker, { notify, waitingTickets: () => this.#deathWatch.size });
    this.#queue = new WriteQueue(path, {
      isOpen: () => this.#store.isOpen,
      commit: (changes) => this.#commit(changes),
    });
    this.#deathWatch = new DeathWatch(prefix, this.#store, () => this.#inBackground(({ sweep }) => sweep.start()));
  }

  ready(): Promise<void> {
    return this.#write(0, () => {});
  }

  enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    return this.#write(request.callers, ({ tickets, sweep }) => {
      const enqueue = (): Enqueued | Busy => enqueueInTable(tickets.table(this.#prefix, request.name), request);
      let answer = enqueue();
      if (answer.state === 'busy' && sweep.unblock(this.#prefix, request.name)) answer = enqueue();
      if (answer.state === 'waiting' && request.keepMs === undefined) this.#deathWatch.add(request);
      return answer;
    });
  }

  renew(ticket: TicketRef): Promise<Standing | Gone> {
    return this.#write(0, ({ tickets }) => {
      const answer = renewInTable(tickets.table(this.#prefix, ticket.name), ticket.id, ticket.token);
      if (answer.state === 'waiting') this.#deathWatch.add(ticket);
      else this.#deathWatch.remove(ticket.id);
      return answer;
    });
  }

  leave({ name, id }: TicketKey): Promise<void> {
    return this.#write(0, ({ tickets }) => {
      tickets.leave(this.#prefix, name, id);
      this.#deathWatch.remove(id);
    });
  }

  evict({ name, id, token }: TicketRef): Promise<void> {
    return this.#write(0, ({ tickets }) =>
      evictFromTable(tickets.table(this.#prefix, name), id, token, ({ locker }) => {
        tickets.notices.push([locker, { type: 'gone', name, id, token }]);
      }),
    );
  }

  reassign(request: Reassignment): Promise<Standing | Gone> {
    return this.#write(0, ({ tickets }) => {
      const { name, id, newId, keepMs } = request;
      const table = tickets.table(this.#prefix, name);
      const answer = reassignInTable(table, request, (row) => table.move(row, request));
      if (answer.state !== 'gone') this.#deathWatch.remove(id);
      if (answer.state === 'waiting' && keepMs === undefined) this.#deathWatch.add({ name, id: newId });
      return answer;
    });
  }

  inspect(name: string): Promise<TicketInfo[]> {
    return this.#inspect(name, false);
  }

  inspectInDetail(name: string): Promise<TicketInfo[]> {
    return this.#inspect(name, true);
  }

  names(): Promise<string[]> {
    return this.#write(0, ({ sweep }) => {
      sweep.start();
      return sweep.liveNames(this.#prefix);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearImmediate(this.#nextSweepStep);
    this.#deathWatch.close();
    this.#store.close();
  }

  #inspect(name: string, inDetail: boolean): Promise<TicketInfo[]> {
    return this.#write(0, ({ tickets, sweep }) => {
      sweep.unblock(this.#prefix, name);
      return tickets.inspect(this.#prefix, name, inDetail);
    });
  }

  #write<T>(tokens: number, apply: (store: Store) => T): Promise<T> {
    return this.#queue.submit({ tokens, apply }) as Promise<T>;
  }

  /** For upkeep that nobody awaits. If it fails, a later request does it. */
  #inBackground(apply: (store: Store) => void): void {
    this.#write(0, apply).catch(() => {});
  }

  #commit(changes: Change[]): unknown[] {
    if (this.#isClosed) throw new StoreRefusal('the locker is closed');
    const store = this.#store.forWriting();
    const tokens = changes.reduce((sum, change) => sum + change.tokens, 0);
    const answers = store.write(tokens, () => this.#applySome(store, changes));
    if (store.sweep.isUnfinished) {
      clearImmediate(this.#nextSweepStep);
      this.#nextSweepStep = setImmediate(() => this.#inBackground(() => {}));
    }
    return answers;
  }

  #applySome(store: Store, changes: Change[]): unknown[] {
    const began = store.tickets.now(false);
    // Frees what the dead left on names that nobody comes back to.
    if (began >= this.#sweepAt) {
      this.#sweepAt = began + this.#sweepPeriodMs;
      store.sweep.start();
    }
    const answers = [];
    for (const { apply } of changes) {
      if (answers.length > 0 && machineMs() - began > LONGEST_TRANSACTION_MS) break;
      answers.push(apply(store));
    }
    return answers;
  }
}
