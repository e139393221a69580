import type { SessionOptions, TicketNotice } from '@fairlock/core';
import type { Database, Statement } from 'better-sqlite3';
import { openFile } from './file.js';
import { Inbox } from './inbox.js';
import { Neighbours } from './neighbours.js';
import { Tickets } from './tickets.js';
import { Tokens } from './tokens.js';

/** One locker's open file. Every method is synchronous, and throws at once if another connection is writing. */
export class Store {
  readonly tickets: Tickets;
  readonly #db: Database;
  readonly #locker: SessionOptions;
  readonly #tokens: Tokens;
  readonly #neighbours: Neighbours;
  readonly #begin: Statement;
  readonly #commit: Statement;
  #inbox: Inbox | undefined;
  #buried: string[] = [];

  constructor(path: string, locker: SessionOptions) {
    const db = openFile(path);
    this.#db = db;
    this.#locker = locker;
    this.#neighbours = new Neighbours(db.name, locker.lockerId);
    try {
      this.#tokens = new Tokens(db);
      this.tickets = new Tickets(db, this.#tokens, locker);
      this.#begin = db.prepare('BEGIN IMMEDIATE');
      this.#commit = db.prepare('COMMIT');
      this.#tokens.reserve(0);
      this.write(0, () => {
        this.#neighbours.join();
        this.#inbox = new Inbox(this.#neighbours.inboxOf(locker.lockerId), locker.notify);
        this.sweep();
      });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Runs `change` in one transaction that takes up to `tokens` tokens, and then sends its notices. */
  write<T>(tokens: number, change: () => T): T {
    let result: T;
    try {
      this.#begin.run();
      while (!this.#tokens.load(tokens)) {
        this.#commit.run();
        this.#tokens.reserve(tokens);
        this.#begin.run();
      }
      this.tickets.begin();
      result = change();
      this.#tokens.save();
      this.#commit.run();
    } catch (error) {
      this.#buried = [];
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
      throw error;
    }
    this.#deliver();
    for (const locker of this.#buried.splice(0)) this.#neighbours.removeFiles(locker);
    return result;
  }

  isAnyDead(lockers: string[]): boolean {
    return [...new Set(lockers)].some((locker) => this.#neighbours.isDead(locker));
  }

  /** Inside `write`: clears away all dead lockers and expired tickets at once. */
  sweep(): void {
    const dead = this.#neighbours.dead();
    this.tickets.purge(dead);
    this.#buried.push(...dead);
  }

  /** For a file system that sends no change events. */
  readInbox(): void {
    this.#inbox?.read();
  }

  close(): void {
    this.#inbox?.close();
    this.#neighbours.leave();
    this.#db.close();
  }

  #deliver(): void {
    if (this.tickets.notices.length === 0) return;
    const byLocker = new Map<string, TicketNotice[]>();
    for (const [locker, notice] of this.tickets.notices) {
      if (locker === this.#locker.lockerId) this.#locker.notify(notice);
      else if (!byLocker.get(locker)?.push(notice)) byLocker.set(locker, [notice]);
    }
    for (const [locker, notices] of byLocker) this.#neighbours.tell(locker, notices);
  }
}
