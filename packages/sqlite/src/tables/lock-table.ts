import type { Reassignment, SessionOptions, TicketNotice } from '@fairlock/core';
import { combine, type Holders, NO_SHARE, type TicketRequest, type TicketTable } from '@fairlock/core';
import { COLUMNS, type Columns, OF_LOCK, type Row, toRow } from '../format.js';
import type { Statement } from '../transport/client.js';
import { FRONT_ROWS, Front } from './front.js';
import type { Tokens } from './tokens.js';

export const TABLE_SQL: Record<TableStatement, string> = {
  front: `SELECT ${COLUMNS} ${OF_LOCK} ORDER BY waiting, token LIMIT ${FRONT_ROWS}`,
  find: `SELECT ${COLUMNS} ${OF_LOCK} AND id = ?`,
  holders: `SELECT ${COLUMNS} ${OF_LOCK} AND waiting = 0 ORDER BY token`,
  holdersTogether: `SELECT count(*), total(weight), min(weight_limit), min(lease_ms - (? - renewed_at)), max(renewed_at),
    max(kept), (SELECT label ${OF_LOCK} AND waiting = 0 ORDER BY token LIMIT 1) ${OF_LOCK} AND waiting = 0`,
  firstWaiting: `SELECT ${COLUMNS} ${OF_LOCK} AND waiting = 1 ORDER BY token LIMIT 1`,
  ahead: `SELECT ${COLUMNS} ${OF_LOCK} AND (waiting, token) < (1, ?) ORDER BY waiting DESC, token DESC LIMIT 1`,
  insert: 'INSERT INTO fairlock_tickets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
  extend: 'UPDATE fairlock_tickets SET renewed_at = ?, lease_ms = ?, kept = 0 WHERE id = ?',
  move: `UPDATE fairlock_tickets SET id = ?, locker = ?, label = ?, enqueued_at = enqueued_at + ?, renewed_at = ?,
    lease_ms = ?, kept = ? WHERE id = ?`,
  grant: 'UPDATE fairlock_tickets SET waiting = 0 WHERE id = ?',
  remove: 'DELETE FROM fairlock_tickets WHERE id = ?',
};

type TableStatement =
  | 'front'
  | 'find'
  | 'holders'
  | 'holdersTogether'
  | 'firstWaiting'
  | 'ahead'
  | 'insert'
  | 'extend'
  | 'move'
  | 'grant'
  | 'remove';

type HoldersTogether = [number, number, number, number, number, number, string];

const NO_HOLDERS: Holders = { ...NO_SHARE, ttlMs: Infinity, label: undefined };

/** What a lock's table needs of the transaction that it is used in. */
export interface Transaction {
  readonly sql: Record<TableStatement, Statement>;
  readonly tokens: Tokens;
  readonly locker: SessionOptions;
  readonly notices: [locker: string, notice: TicketNotice][];
  now(kept: boolean): number;
  ttlMs(row: Row): number;
}

/** One lock's tickets, for one operation. It does not see what is written by other means after it was made. */
export class LockTable implements TicketTable<Row> {
  readonly #transaction: Transaction;
  readonly #sql: Transaction['sql'];
  readonly #prefix: string;
  readonly #name: string;
  readonly #front: Front;

  constructor(transaction: Transaction, prefix: string, name: string) {
    this.#transaction = transaction;
    this.#sql = transaction.sql;
    this.#prefix = prefix;
    this.#name = name;
    this.#front = new Front(this.#rows(this.#sql.front));
  }

  find(id: string): Row | undefined {
    return this.#front.find(id) ?? (this.#front.isWholeQueue ? undefined : this.#row(this.#sql.find, id));
  }

  ahead(row: Row): Row | undefined {
    return this.#row(this.#sql.ahead, row.token);
  }

  firstWaiting(): Row | undefined {
    return this.#front.firstWaiting() ?? (this.#front.isWholeQueue ? undefined : this.#row(this.#sql.firstWaiting));
  }

  holders(): Holders {
    const holders = this.#front.allHolders();
    return holders ? this.#addUp(holders) : this.#queryHolders();
  }

  ttlMs(row: Row): number {
    return this.#transaction.ttlMs(row);
  }

  append({ id, callers, weight, limit, value, keepMs }: TicketRequest, held: boolean): Row {
    const { tokens, locker } = this.#transaction;
    const { lockerId, label } = locker;
    const token = tokens.take(callers);
    const kept = keepMs !== undefined;
    const now = this.#transaction.now(kept);
    const leaseMs = keepMs ?? locker.leaseMs;
    this.#sql.insert.run(
      this.#prefix,
      this.#name,
      +!held,
      token,
      id,
      lockerId,
      label,
      callers,
      weight,
      limit,
      value ?? null,
      now,
      now,
      leaseMs,
      +kept,
    );
    this.#front.appended();
    return { id, token, held, locker: lockerId, label, weight, limit, renewedAt: now, leaseMs, kept };
  }

  extend({ id }: Row): number {
    const { leaseMs } = this.#transaction.locker;
    const renewedAt = this.#transaction.now(false);
    this.#sql.extend.run(renewedAt, leaseMs, id);
    this.#front.changed(id, { renewedAt, leaseMs, kept: false });
    return leaseMs;
  }

  /** Makes the row this locker's, under a new id and with a new lease. */
  move(row: Row, { newId: id, keepMs }: Reassignment): void {
    const { lockerId: locker, label } = this.#transaction.locker;
    const kept = keepMs !== undefined;
    const renewedAt = this.#transaction.now(kept);
    const leaseMs = keepMs ?? this.#transaction.locker.leaseMs;
    // A kept ticket is timed by another clock than an ordinary one, and its age must carry over.
    const clockShiftMs = renewedAt - this.#transaction.now(row.kept);
    this.#sql.move.run(id, locker, label, clockShiftMs, renewedAt, leaseMs, +kept, row.id);
    this.#front.changed(row.id, { id, locker, label, renewedAt, leaseMs, kept });
  }

  grant({ id, token, locker }: Row): void {
    this.#sql.grant.run(id);
    this.#front.changed(id, { held: true });
    this.#transaction.notices.push([locker, { type: 'granted', name: this.#name, id, token }]);
  }

  remove({ id }: Row): void {
    this.#sql.remove.run(id);
    this.#front.removed(id);
  }

  removeExpiredHolders(): void {
    for (const row of this.#rows(this.#sql.holders)) if (this.ttlMs(row) <= 0) this.remove(row);
  }

  #row(statement: Statement, ...more: unknown[]): Row | undefined {
    const columns = statement.get(this.#prefix, this.#name, ...more) as Columns | undefined;
    return columns && toRow(columns);
  }

  #rows(statement: Statement): Row[] {
    return (statement.all(this.#prefix, this.#name) as Columns[]).map(toRow);
  }

  /** SQLite adds the holders up, since a shared lock can have thousands. */
  #queryHolders(): Holders {
    const lock = [this.#prefix, this.#name];
    const now = this.#transaction.now(false);
    const together = this.#sql.holdersTogether.get(now, lock, lock) as HoldersTogether;
    const [count, weight, limit, ttlMs, lastRenewedAt, isAnyKept, label] = together;
    if (count === 0) return NO_HOLDERS;
    if (isAnyKept || lastRenewedAt > now) return this.#addUp(this.#rows(this.#sql.holders));
    return { weight, limit, ttlMs, label };
  }

  #addUp(holders: Row[]): Holders {
    if (holders.length === 0) return NO_HOLDERS;
    const { weight, limit } = holders.reduce(combine, NO_SHARE);
    const ttlMs = holders.reduce((least, row) => Math.min(least, this.ttlMs(row)), Infinity);
    return { weight, limit, ttlMs, label: holders[0]?.label };
  }
}
