import { closeSync, constants, existsSync, mkdirSync, openSync, readdirSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { TicketNotice } from '@fairlock/core';
import Database from 'better-sqlite3';

const LOCKER_ID = /^[0-9A-Za-z]+$/;
/** Opening an inbox takes longer than writing to it, and the next holder waits for both. */
const MOST_OPEN_INBOXES = 16;

/**
 * The folder beside the database, where each locker has two files: an inbox for its notices, and a life file on which
 * it holds an operating-system lock. That lock goes when its process or thread dies, and stays while it is frozen.
 * Node has no call for file locks, so the life file is an empty SQLite database in an open transaction.
 */
export class Neighbours {
  readonly #folder: string;
  readonly #self: string;
  readonly #inboxes = new Map<string, number>();
  #life: Database.Database | undefined;

  constructor(databasePath: string, self: string) {
    this.#folder = `${databasePath}-fairlock`;
    this.#self = self;
  }

  inboxOf(locker: string): string {
    return join(this.#folder, `${locker}.inbox`);
  }

  /** Inside a write transaction, as is `dead`, so that nobody finds the file before it is locked. */
  join(): void {
    if (this.#life) return;
    mkdirSync(this.#folder, { recursive: true });
    const life = new Database(this.#lifeOf(this.#self), { timeout: 0 });
    try {
      life.pragma('journal_mode = MEMORY');
      life.exec('BEGIN EXCLUSIVE');
    } catch (error) {
      life.close();
      throw error;
    }
    this.#life = life;
  }

  /** True only on proof. A locker whose life file is missing or unreadable is left to its lease. */
  isDead(locker: string): boolean {
    if (locker === this.#self || !LOCKER_ID.test(locker)) return false;
    let life: Database.Database | undefined;
    try {
      life = new Database(this.#lifeOf(locker), { readonly: true, fileMustExist: true, timeout: 0 });
      life.pragma('schema_version');
      // A locker that is closing may have removed and unlocked the file since we opened it.
      return existsSync(life.name);
    } catch {
      return false;
    } finally {
      life?.close();
    }
  }

  dead(): Set<string> {
    mkdirSync(this.#folder, { recursive: true });
    const lockers = readdirSync(this.#folder).flatMap((file) => (file.endsWith('.life') ? [file.slice(0, -5)] : []));
    return new Set(lockers.filter((locker) => this.isDead(locker)));
  }

  /** The life file goes last, since it is what leads a later sweep to the other. */
  removeFiles(locker: string): void {
    try {
      rmSync(this.inboxOf(locker), { force: true });
      rmSync(this.#lifeOf(locker), { force: true });
    } catch {
      // They may be another user's. Leaving them is only untidy.
    }
  }

  tell(locker: string, notices: TicketNotice[]): void {
    if (!LOCKER_ID.test(locker)) return;
    try {
      writeSync(this.#inboxes.get(locker) ?? this.#openInbox(locker), `${JSON.stringify(notices)}\n`);
    } catch {
      // The locker has gone, or the disk is full. A notice may be lost: its waiter asks for itself.
    }
  }

  /** Removed before it is unlocked: a closed locker's work may still be running, so it must not pass for dead. */
  leave(): void {
    this.removeFiles(this.#self);
    this.#life?.close();
    this.#life = undefined;
    this.#closeInboxes();
  }

  #openInbox(locker: string): number {
    if (this.#inboxes.size === MOST_OPEN_INBOXES) this.#closeInboxes();
    const inbox = openSync(this.inboxOf(locker), constants.O_WRONLY | constants.O_APPEND);
    this.#inboxes.set(locker, inbox);
    return inbox;
  }

  #closeInboxes(): void {
    for (const inbox of this.#inboxes.values()) closeSync(inbox);
    this.#inboxes.clear();
  }

  #lifeOf(locker: string): string {
    return join(this.#folder, `${locker}.life`);
  }
}
