import { removeFromTable, type SessionOptions, type TicketInfo, type TicketNotice, withStates } from '@fairlock/core';
import { machineMs } from '../clock.js';
import { COLUMNS, type Columns, type LockKey, OF_LOCK, type Row, toRow } from '../format.js';
import type { Liveness } from '../lockers/liveness.js';
import type { Connection, Statement } from '../transport/client.js';
import { prepareAll } from '../transport/database.js';
import { LockTable, TABLE_SQL, type Transaction } from './lock-table.js';
import type { Tokens } from './tokens.js';

/** Testing a locker costs as much as reading dozens of rows, so a detailed `inspect` tests only this many, from the front. */
const MOST_TESTED_LOCKERS = 100;

const SQL = {
  blockers: `SELECT locker ${OF_LOCK} AND waiting = 0 AND NOT kept
    UNION SELECT locker FROM (SELECT locker, kept ${OF_LOCK} AND waiting = 1 ORDER BY token LIMIT 1) WHERE NOT kept`,
  all: `SELECT ${COLUMNS}, callers, enqueued_at, value ${OF_LOCK} ORDER BY waiting, token`,
  ofLocker: 'SELECT name, id, token FROM fairlock_tickets WHERE locker = ? AND NOT kept',
  leave: `DELETE ${OF_LOCK} AND id = ?`,
  wallClock: "SELECT unixepoch('subsec') * 1000",
};

/** The table of tickets. Everything between two calls of `begin` happens at one instant. */
export class Tickets implements Transaction {
  /** What to tell whom after the commit. */
  notices: [locker: string, notice: TicketNotice][] = [];
  readonly sql: Transaction['sql'];
  readonly tokens: Tokens;
  readonly locker: SessionOptions;
  readonly #sql: Record<keyof typeof SQL, Statement>;
  readonly #liveness: Liveness;
  #now = 0;
  #wall: number | undefined;

  constructor(db: Connection, tokens: Tokens, liveness: Liveness, locker: SessionOptions) {
    this.sql = prepareAll(db, TABLE_SQL);
    this.tokens = tokens;
    this.locker = locker;
    this.#sql = prepareAll(db, SQL);
    this.#liveness = liveness;
  }

  /** Inside the transaction, so that no row in sight was renewed after this moment. */
  begin(): void {
    this.#now = machineMs();
    this.#wall = undefined;
    this.notices = [];
  }

  /** The transaction's instant, on the clock that times a kept ticket or an ordinary one. */
  now(kept: boolean): number {
    if (!kept) return this.#now;
    this.#wall ??= (this.#sql.wallClock.get() as [number])[0];
    return this.#wall;
  }

  ttlMs({ kept, renewedAt, leaseMs, locker }: Row): number {
    const now = this.now(kept);
    if (kept || renewedAt <= now) return leaseMs - (now - renewedAt);
    // The monotonic clock starts again at a boot, so a row from its future is from an earlier one, unless its locker lives.
    return this.#liveness.statusOf(locker) === 'alive' ? leaseMs : 0;
  }

  table(prefix: string, name: string): LockTable {
    return new LockTable(this, prefix, name);
  }

  /** It deletes the ticket before it reads the queue, so that the last one to leave reads no row at all. */
  leave(prefix: string, name: string, id: string): void {
    this.#sql.leave.run(prefix, name, id);
    removeFromTable(this.table(prefix, name), undefined);
  }

  /** The lockers whose death would let the queue move: the holders' and the first waiter's. */
  blockers(...lock: LockKey): string[] {
    return (this.#sql.blockers.all(lock, lock) as [string][]).flat();
  }

  /** With `inDetail`, it adds when each ticket expires and whether its locker is alive. */
  inspect(prefix: string, name: string, inDetail: boolean): TicketInfo[] {
    const live = [];
    const tested = new Set<string>();
    for (const columns of this.#sql.all.all(prefix, name) as [...Columns, number, number, string | null][]) {
      const row = toRow(columns as unknown as Columns);
      const ttlMs = this.ttlMs(row);
      if (ttlMs <= 0) continue;
      const { id, token, label, weight, limit, locker } = row;
      const ageMs = Math.max(0, Math.round(this.now(row.kept) - columns[11]));
      const info = { id, token, label, weight, limit, callers: columns[10], ageMs, value: columns[12] ?? undefined };
      if (inDetail && tested.size < MOST_TESTED_LOCKERS) tested.add(locker);
      const status = tested.has(locker) ? this.#liveness.statusOf(locker) : 'unknown';
      const isConnected = status === 'unknown' ? undefined : status === 'alive';
      live.push(inDetail ? { ...info, expiresInMs: Math.ceil(ttlMs), isConnected } : info);
    }
    return withStates(live);
  }

  /** A `gone` notice for each of this locker's tickets. */
  allGone(): TicketNotice[] {
    const tickets = this.#sql.ofLocker.all(this.locker.lockerId) as [string, string, number][];
    return tickets.map(([name, id, token]) => ({ type: 'gone', name, id, token }));
  }
}
