// A complete driver, for any store that has a clock, compare-and-set and publish. Redis stands in for that store.
// Each lock is one JSON document, which is read, changed by core's table functions, and written back if it is unchanged.
import type {
  Driver,
  Session,
  SessionOptions,
  TableRow,
  TicketNotice,
  TicketRequest,
  TicketTable,
} from '@fairlock/core';
import {
  combine,
  enqueueInTable,
  NO_SHARE,
  removeFromTable,
  renewInTable,
  StoreRefusal,
  withStates,
} from '@fairlock/core';
import { Redis } from 'ioredis';

interface Row extends TableRow, TicketRequest {
  readonly lockerId: string;
  readonly label: string;
  readonly since: number;
  held: boolean;
  expiresAt: number;
}

interface Document {
  format: number;
  lastToken: number;
  rows: Row[];
}

const FORMAT = 1;
/** An empty queue remembers its last token until the clock, which new tokens start from, has passed it. */
const LINGER_MS = 1_000;
const COMPARE_AND_SET = `
  if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return false end
  return redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])`;

/** A document at one moment of the store's clock. It gathers the notices that are due once it is saved. */
class Table implements TicketTable<Row> {
  readonly notices: [lockerId: string, notice: TicketNotice][] = [];

  constructor(
    readonly document: Document,
    readonly now: number,
    readonly locker: SessionOptions,
  ) {}

  get live(): Row[] {
    return this.document.rows.filter((row) => this.ttlMs(row) > 0);
  }

  find = (id: string): Row | undefined => this.document.rows.find((row) => row.id === id);
  ahead = (row: Row): Row | undefined => this.document.rows[this.document.rows.indexOf(row) - 1];
  firstWaiting = (): Row | undefined => this.document.rows.find(({ held }) => !held);
  ttlMs = (row: Row): number => row.expiresAt - this.now;

  holders(): ReturnType<TicketTable<Row>['holders']> {
    const rows = this.document.rows.filter(({ held }) => held);
    const { weight, limit } = rows.reduce(combine, NO_SHARE);
    return { weight, limit, ttlMs: Math.min(...rows.map(this.ttlMs)), label: rows[0]?.label };
  }

  append(request: TicketRequest, held: boolean): Row {
    const { document, now } = this;
    const { lockerId, label, leaseMs } = this.locker;
    const token = Math.max(document.lastToken + 1, Math.floor(now * 1_000));
    const row = { ...request, token, held, lockerId, label, since: now, expiresAt: now + (request.keepMs ?? leaseMs) };
    document.lastToken = token + request.callers - 1;
    document.rows.push(row);
    return row;
  }

  extend(row: Row): number {
    row.expiresAt = this.now + this.locker.leaseMs;
    return this.locker.leaseMs;
  }

  grant(row: Row): void {
    row.held = true;
    this.tell(row, 'granted');
  }

  remove(row: Row): void {
    this.document.rows = this.document.rows.filter((each) => each !== row);
  }

  removeExpiredHolders(): void {
    this.document.rows = this.document.rows.filter((row) => !row.held || this.ttlMs(row) > 0);
  }

  tell({ lockerId, name, id, token }: Row, type: TicketNotice['type']): void {
    this.notices.push([lockerId, { type, name, id, token }]);
  }
}

function openSession(url: string, prefix: string, locker: SessionOptions): Session {
  const [redis, inbox] = [new Redis(url), new Redis(url, { autoResubscribe: false })];
  // Failures reach core through the calls, and it retries them.
  for (const client of [redis, inbox]) client.on('error', () => {});
  inbox.on('message', (_channel, message) => locker.notify(JSON.parse(message)));
  inbox.on('ready', () => {
    const subscribed = inbox.subscribe(locker.lockerId);
    subscribed.then(() => locker.notify({ type: 'missed' })).catch(() => {});
  });
  // In hexadecimal, so that neither can be taken for a part of the other, or of a pattern.
  const hex = (text: string): string => Buffer.from(text).toString('hex');
  const keyOf = (name: string): string => `locks:${hex(prefix)}:${hex(name)}`;

  async function load(name: string): Promise<[stored: string, table: Table]> {
    const [stored, [seconds, micros]] = await Promise.all([redis.get(keyOf(name)), redis.time()]);
    const document: Document = stored ? JSON.parse(stored) : { format: FORMAT, lastToken: 0, rows: [] };
    if (document.format !== FORMAT) throw new StoreRefusal(`The stored format ${document.format} is unknown`);
    return [stored ?? '', new Table(document, Number(seconds) * 1_000 + Number(micros) / 1_000, locker)];
  }

  async function change<T>(name: string, operation: (table: Table) => T): Promise<T> {
    for (;;) {
      const [stored, table] = await load(name);
      const answer = operation(table);
      const keepMs = Math.ceil(Math.max(0, ...table.live.map(table.ttlMs))) + LINGER_MS;
      if (!(await redis.eval(COMPARE_AND_SET, 1, keyOf(name), stored, JSON.stringify(table.document), keepMs)))
        continue;
      await Promise.all(table.notices.map(([lockerId, notice]) => redis.publish(lockerId, JSON.stringify(notice))));
      return answer;
    }
  }

  const inspect: Session['inspect'] = async (name) => {
    const [, { live, now }] = await load(name);
    return withStates(live.map((row) => ({ ...row, ageMs: Math.round(now - row.since) })));
  };

  return {
    ready: async () => void (await Promise.all([redis.ping(), inbox.subscribe(locker.lockerId)])),
    enqueue: (request) => change(request.name, (table) => enqueueInTable(table, request)),
    renew: ({ name, id, token }) => change(name, (table) => renewInTable(table, id, token)),
    leave: ({ name, id }) => change(name, (table) => removeFromTable(table, table.find(id))),
    evict: ({ name, id, token }) =>
      change(name, (table) => {
        const row = table.find(id);
        if (row?.token !== token) return;
        table.tell(row, 'gone');
        removeFromTable(table, row);
      }),
    inspect,
    names: async () => {
      const names = (await redis.keys(`${keyOf('')}*`)).map((key) =>
        Buffer.from(key.split(':')[2] ?? '', 'hex').toString(),
      );
      const queues = await Promise.all(names.map(inspect));
      return names.filter((_, index) => queues[index]?.length);
    },
    close: async () => {
      for (const client of [redis, inbox]) client.disconnect();
    },
  };
}

export function documentDriver({ url, prefix = '' }: { url: string; prefix?: string }): Driver {
  return { contract: 1, open: (locker) => openSession(url, prefix, locker) };
}
