import {
  combine,
  type Holders,
  NO_SHARE,
  type SessionOptions,
  settleTable,
  type TableRow,
  type TicketInfo,
  type TicketNotice,
  type TicketTable,
  withStates,
} from '@fairlock/core';
import type { Database, Statement } from 'better-sqlite3';
import { FRONT_ROWS, Front } from './front.js';
import type { Tokens } from './tokens.js';

export interface Row extends TableRow {
  readonly locker: string;
  readonly label: string;
  readonly renewedAt: number;
  readonly leaseMs: number;
  /** It outlives its locker and perhaps the boot, so its times are on the wall clock. */
  readonly kept: boolean;
}

type Columns = [string, number, number, string, string, number, number, number, number, number];
type Lock = [prefix: string, name: string];

const COLUMNS = 'id, token, waiting, locker, label, weight, weight_limit, renewed_at, lease_ms, kept';
const OF_LOCK = 'FROM fairlock_tickets WHERE prefix = ? AND name = ?';

const SQL = {
  front: `SELECT ${COLUMNS} ${OF_LOCK} ORDER BY waiting, token LIMIT ${FRONT_ROWS}`,
  find: `SELECT ${COLUMNS} ${OF_LOCK} AND id = ?`,
  holders: `SELECT ${COLUMNS} ${OF_LOCK} AND waiting = 0 ORDER BY token`,
  firstWaiting: `SELECT ${COLUMNS} ${OF_LOCK} AND waiting = 1 ORDER BY token LIMIT 1`,
  ahead: `SELECT ${COLUMNS} ${OF_LOCK} AND (waiting, token) < (1, ?) ORDER BY waiting DESC, token DESC LIMIT 1`,
  lockersAhead: `SELECT DISTINCT locker ${OF_LOCK} AND (waiting, token) < (1, ?) LIMIT ?`,
  all: `SELECT ${COLUMNS}, callers, enqueued_at, value ${OF_LOCK} ORDER BY waiting, token`,
  everything: `SELECT ${COLUMNS}, prefix, name FROM fairlock_tickets`,
  insert: 'INSERT INTO fairlock_tickets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
  extend: 'UPDATE fairlock_tickets SET renewed_at = ?, lease_ms = ?, kept = 0 WHERE id = ?',
  grant: 'UPDATE fairlock_tickets SET waiting = 0 WHERE id = ?',
  remove: 'DELETE FROM fairlock_tickets WHERE id = ?',
  wallClock: "SELECT unixepoch('subsec') * 1000",
};

function toRow([id, token, waiting, locker, label, weight, limit, renewedAt, leaseMs, kept]: Columns): Row {
  return { id, token, held: !waiting, locker, label, weight, limit, renewedAt, leaseMs, kept: kept === 1 };
}

/** The table of tickets. Everything between two calls of `begin` happens at one instant. */
export class Tickets {
  /** What to tell whom after the commit. */
  notices: [locker: string, notice: TicketNotice][] = [];
  readonly #sql: Record<keyof typeof SQL, Statement<unknown[], unknown>>;
  readonly #tokens: Tokens;
  readonly #locker: SessionOptions;
  #now = 0;
  #wall: number | undefined;

  constructor(db: Database, tokens: Tokens, locker: SessionOptions) {
    const prepared = Object.entries(SQL).map(([key, sql]) => {
      const statement = db.prepare(sql);
      return [key, statement.reader ? statement.raw() : statement];
    });
    this.#sql = Object.fromEntries(prepared);
    this.#tokens = tokens;
    this.#locker = locker;
  }

  /** Inside the transaction, so that no row in sight was renewed after this moment. */
  begin(): void {
    // The machine's monotonic clock: all processes share it, and nobody can set it.
    const [seconds, nanoseconds] = process.hrtime();
    this.#now = seconds * 1e3 + nanoseconds / 1e6;
    this.#wall = undefined;
    this.notices = [];
  }

  /** For one operation: it does not see what is written by other means after this call. */
  table(...lock: Lock): TicketTable<Row> {
    const sql = this.#sql;
    const { lockerId, label, leaseMs } = this.#locker;
    const front = new Front(this.#rows(sql.front, lock));
    const holders = (): Row[] => front.holders(() => this.#rows(sql.holders, lock));
    const remove = ({ id }: Row): void => {
      sql.remove.run(id);
      front.removed(id);
    };
    return {
      find: (id) =>
        front.first(
          (row) => row.id === id,
          () => this.#row(sql.find, lock, id),
        ),
      ahead: (row) => this.#row(sql.ahead, lock, row.token),
      firstWaiting: () =>
        front.first(
          (row) => !row.held,
          () => this.#row(sql.firstWaiting, lock),
        ),
      holders: () => this.#gather(holders()),
      ttlMs: (row) => this.#ttlMs(row),
      append: ({ id, callers, weight, limit, value, keepMs }, held) => {
        const token = this.#tokens.take(callers);
        const kept = keepMs !== undefined;
        const [now, ms] = [this.#clock(kept), keepMs ?? leaseMs];
        const ticket = [+!held, token, id, lockerId, label, callers, weight, limit, value ?? null];
        sql.insert.run(lock, ticket, now, now, ms, +kept);
        front.appended();
        return { id, token, held, locker: lockerId, label, weight, limit, renewedAt: now, leaseMs: ms, kept };
      },
      extend: (row) => {
        sql.extend.run(this.#now, leaseMs, row.id);
        front.changed(row.id, { renewedAt: this.#now, leaseMs, kept: false });
        return leaseMs;
      },
      grant: ({ id, token, locker }) => {
        sql.grant.run(id);
        front.changed(id, { held: true });
        this.notices.push([locker, { type: 'granted', name: lock[1], id, token }]);
      },
      remove,
      removeExpiredHolders: () => {
        for (const row of holders()) if (this.#ttlMs(row) <= 0) remove(row);
      },
    };
  }

  /** The lockers whose death would let the queue move. */
  blockers(...lock: Lock): string[] {
    const rows = [...this.#rows(this.#sql.holders, lock), this.#row(this.#sql.firstWaiting, lock)];
    return rows.flatMap((row) => (row && !row.kept ? [row.locker] : []));
  }

  lockersAhead(lock: Lock, token: number, most: number): string[] {
    return (this.#sql.lockersAhead.all(lock, token, most) as [string][]).flat();
  }

  inspect(...lock: Lock): TicketInfo[] {
    const live = [];
    for (const columns of this.#sql.all.all(lock) as [...Columns, number, number, string | null][]) {
      const row = toRow(columns.slice(0, 10) as Columns);
      const ageMs = Math.max(0, Math.round(this.#clock(row.kept) - columns[11]));
      if (this.#ttlMs(row) > 0) live.push({ ...row, callers: columns[10], ageMs, value: columns[12] ?? undefined });
    }
    return withStates(live);
  }

  names(prefix: string): string[] {
    const live = this.#everything().filter(({ lock, row }) => lock[0] === prefix && this.#ttlMs(row) > 0);
    return [...new Set(live.map(({ lock }) => lock[1]))];
  }

  /** Removes the tickets that have expired or belong to the dead, under any prefix, and moves their queues on. */
  purge(dead: ReadonlySet<string>): void {
    const gone = this.#everything().filter(({ row }) => this.#ttlMs(row) <= 0 || (!row.kept && dead.has(row.locker)));
    for (const { row } of gone) this.#sql.remove.run(row.id);
    for (const { lock } of gone) settleTable(this.table(...lock));
  }

  #everything(): { lock: Lock; row: Row }[] {
    return (this.#sql.everything.all() as [...Columns, ...Lock][]).map((columns) => ({
      lock: [columns[10], columns[11]],
      row: toRow(columns.slice(0, 10) as Columns),
    }));
  }

  #row(statement: Statement<unknown[], unknown>, ...args: unknown[]): Row | undefined {
    const columns = statement.get(...args) as Columns | undefined;
    return columns && toRow(columns);
  }

  #rows(statement: Statement<unknown[], unknown>, lock: Lock): Row[] {
    return (statement.all(lock) as Columns[]).map(toRow);
  }

  #gather(holders: Row[]): Holders {
    const { weight, limit } = holders.reduce(combine, NO_SHARE);
    const ttlMs = holders.reduce((least, row) => Math.min(least, this.#ttlMs(row)), Infinity);
    return { weight, limit, ttlMs, label: holders[0]?.label };
  }

  #ttlMs(row: Row): number {
    const ageMs = this.#clock(row.kept) - row.renewedAt;
    // The monotonic clock starts again at a boot, so a row from its future is from an earlier one.
    return ageMs < 0 && !row.kept ? 0 : row.leaseMs - ageMs;
  }

  #clock(isWall: boolean): number {
    if (!isWall) return this.#now;
    this.#wall ??= (this.#sql.wallClock.get() as [number])[0];
    return this.#wall;
  }
}
