import { settleTable } from '@fairlock/core';
import type { LockKey } from '../format.js';
import type { Liveness } from '../lockers/liveness.js';
import type { Connection, Statement } from '../transport/client.js';
import { prepareAll } from '../transport/database.js';
import type { Tickets } from './tickets.js';

/** Keeps a step to a few milliseconds. */
const MOST_IN_STEP = 500;

const OF_THE_DEAD = 'NOT kept AND locker IN (SELECT value FROM json_each(:dead))';
const IS_OVER = `(iif(kept, :wall, :now) - renewed_at >= lease_ms OR ${OF_THE_DEAD})`;

const SQL = {
  lockersInFuture: 'SELECT DISTINCT locker FROM fairlock_tickets WHERE renewed_at > ? AND NOT kept',
  over: `SELECT prefix, name, id FROM fairlock_tickets WHERE (prefix, name) >= (?, ?) AND ${IS_OVER}
    ORDER BY prefix, name LIMIT ${MOST_IN_STEP}`,
  remove: 'DELETE FROM fairlock_tickets WHERE id = ?',
  removeDeadOfLock: `DELETE FROM fairlock_tickets WHERE prefix = ? AND name = ? AND ${OF_THE_DEAD}`,
  liveNames: `SELECT DISTINCT name FROM fairlock_tickets WHERE prefix = ? AND NOT ${IS_OVER}`,
};

type Progress =
  | { readonly state: 'idle' | 'due' }
  | { readonly state: 'running'; readonly dead: string[]; readonly from: LockKey }
  | { readonly state: 'finished'; readonly dead: string[] };

/**
 * Removes the tickets that have expired or belong to dead lockers, under any prefix, and moves their queues on. A sweep
 * goes through the file in steps, one in each transaction. SQLite finds the rows, so live ones are never decoded.
 */
export class Sweep {
  readonly #sql: Record<keyof typeof SQL, Statement>;
  readonly #tickets: Tickets;
  readonly #liveness: Liveness;
  #progress: Progress = { state: 'idle' };

  constructor(db: Connection, tickets: Tickets, liveness: Liveness) {
    this.#sql = prepareAll(db, SQL);
    this.#sql.liveNames.pluck();
    this.#tickets = tickets;
    this.#liveness = liveness;
  }

  get isUnfinished(): boolean {
    return this.#progress.state !== 'idle';
  }

  start(): void {
    if (this.#progress.state === 'idle') this.#progress = { state: 'due' };
  }

  /** At the end of a transaction. */
  step(): void {
    if (this.#progress.state === 'due') this.#progress = { state: 'running', dead: this.#dead(), from: ['', ''] };
    if (this.#progress.state !== 'running') return;
    const { dead, from } = this.#progress;
    const rows = this.#sql.over.all(from, this.#parameters(dead)) as [...LockKey, string][];
    for (const [, , id] of rows) this.#sql.remove.run(id);
    for (const [prefix, name] of rows) settleTable(this.#tickets.table(prefix, name));
    const last = rows[MOST_IN_STEP - 1];
    this.#progress = last ? { state: 'running', dead, from: [last[0], last[1]] } : { state: 'finished', dead };
  }

  /** A dead locker's files are the proof of its death, so they stay until the removal of all its tickets is committed. */
  onCommit(): void {
    if (this.#progress.state !== 'finished') return;
    for (const locker of this.#progress.dead) {
      if (this.#liveness.statusOf(locker) === 'dead') this.#liveness.removeFiles(locker);
    }
    this.#progress = { state: 'idle' };
  }

  onRollback(): void {
    if (this.isUnfinished) this.#progress = { state: 'due' };
  }

  /** If a dead locker blocks this lock, clears the lock of the dead at once, starts a sweep, and returns true. */
  unblock(...lock: LockKey): boolean {
    const blocking = this.#tickets.blockers(...lock).filter((locker) => this.#liveness.statusOf(locker) === 'dead');
    if (blocking.length === 0) return false;
    this.#sql.removeDeadOfLock.run(lock, { dead: JSON.stringify([...blocking, ...this.#liveness.dead()]) });
    settleTable(this.#tickets.table(...lock));
    this.start();
    return true;
  }

  /** The names that would have a ticket left after a sweep. */
  liveNames(prefix: string): string[] {
    return this.#sql.liveNames.all(prefix, this.#parameters(this.#dead())) as string[];
  }

  /** It includes the lockers of an earlier boot, whose tickets are in the clock's future. */
  #dead(): string[] {
    const inFuture = (this.#sql.lockersInFuture.all(this.#tickets.now(false)) as [string][]).flat();
    return [...this.#liveness.dead(), ...inFuture.filter((locker) => this.#liveness.statusOf(locker) !== 'alive')];
  }

  #parameters(dead: string[]): object {
    return { now: this.#tickets.now(false), wall: this.#tickets.now(true), dead: JSON.stringify(dead) };
  }
}
