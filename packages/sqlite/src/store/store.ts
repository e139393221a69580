import { type SessionOptions, StoreRefusal, type TicketNotice } from '@fairlock/core';
import { checkClock, machineMs } from '../clock.js';
import { FileBusy } from '../errors.js';
import { type FileState, OpenFiles } from '../files/open-files.js';
import { otherTableTest } from '../files/sharing.js';
import type { LockKey } from '../format.js';
import { Outbox, type Recipient } from '../lockers/notices.js';
import { Sweep } from '../tables/sweep.js';
import { Tickets } from '../tables/tickets.js';
import { Tokens } from '../tables/tokens.js';
import type { Statement } from '../transport/client.js';
import { emptyLog, makingRoom } from '../transport/database.js';

/**
 * SQLite starts its log again at 8 MB, but only if no other process writes during the checkpoint. So above this size
 * lockers stop writing, and one of them empties the log.
 */
const MOST_LOG_BYTES = 9 * 2 ** 20;
/** Another program's long read keeps the log from being emptied. After this long the locks go on, and the log grows. */
const LOG_PATIENCE_MS = 200;

/** One locker's open database. Every method is synchronous, and throws at once if another connection is writing. */
export class Store {
  readonly tickets: Tickets;
  readonly tokens: Tokens;
  readonly sweep: Sweep;
  readonly #files: OpenFiles;
  readonly #lockerId: string;
  readonly #recipient: Recipient;
  readonly #outbox: Outbox;
  readonly #begin: Statement;
  readonly #commit: Statement;
  readonly #testForOtherTable: () => string | undefined;
  #refusal: string | undefined;
  #logTooLargeSince: number | undefined;

  /** All its tokens are above `tokenFloor`. */
  constructor(path: string, locker: SessionOptions, recipient: Recipient, tokenFloor: number) {
    checkClock();
    this.#files = new OpenFiles(path, locker.lockerId, recipient);
    const { db, liveness } = this.#files;
    this.#lockerId = locker.lockerId;
    this.#recipient = recipient;
    this.#outbox = new Outbox(db.name);
    try {
      this.tokens = new Tokens(db);
      this.tickets = new Tickets(db, this.tokens, liveness, locker);
      this.sweep = new Sweep(db, this.tickets, liveness);
      this.#begin = db.prepare('BEGIN IMMEDIATE');
      this.#commit = db.prepare('COMMIT');
      this.#testForOtherTable = otherTableTest(db);
      liveness.removeAbandonedInboxes();
      makingRoom(db, () => this.tokens.reserve(0, tokenFloor));
      this.write(0, () => liveness.join());
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Runs `change` in one transaction that takes up to `tokens` tokens, and then sends its notices. It may run twice. */
  write<T>(tokens: number, change: () => T): T {
    const result = makingRoom(this.#files.db, () => this.#transact(tokens, change));
    this.#deliver();
    this.sweep.onCommit();
    return result;
  }

  fileState(): FileState {
    return this.#files.state();
  }

  /** Call it after `fileState`, which measures the log. */
  limitLog(): void {
    if (this.#files.logBytes <= MOST_LOG_BYTES || emptyLog(this.#files.db)) {
      this.#logTooLargeSince = undefined;
      return;
    }
    this.#logTooLargeSince ??= machineMs();
    if (machineMs() - this.#logTooLargeSince < LOG_PATIENCE_MS) throw new FileBusy('its log is being emptied');
  }

  /** Whether a dead locker blocks one of these locks or, if none are given, has yet to be cleared away. */
  findsDead(locks?: LockKey[]): boolean {
    const { liveness } = this.#files;
    liveness.forget();
    if (!locks) return liveness.dead().length > 0;
    return locks.some((lock) => this.tickets.blockers(...lock).some((locker) => liveness.statusOf(locker) === 'dead'));
  }

  /** For a file system that sends no change events. */
  readInbox(): void {
    this.#files.inbox.read();
  }

  /** Another locker may have made a new inbox, and notices must not go on into its old one. */
  forgetInboxes(): void {
    this.#outbox.closeInboxes();
  }

  /** An application may make its tables after the locker has opened the file. From then on the locker leaves it alone. */
  refuseIfShared(): void {
    this.#refusal ??= this.#testForOtherTable();
    if (this.#refusal) throw new StoreRefusal(this.#refusal);
  }

  close(): void {
    this.#outbox.closeInboxes();
    this.#files.close();
  }

  #transact<T>(tokens: number, change: () => T): T {
    const { db, liveness } = this.#files;
    this.#begin.run();
    try {
      while (!this.tokens.load(tokens)) {
        this.#commit.run();
        this.tokens.reserve(tokens);
        this.#begin.run();
      }
      liveness.forget();
      this.tickets.begin();
      const result = change();
      this.sweep.step();
      this.tokens.save();
      this.#commit.run();
      return result;
    } catch (error) {
      this.sweep.onRollback();
      if (db.inTransaction) db.exec('ROLLBACK');
      throw error;
    }
  }

  #deliver(): void {
    if (this.tickets.notices.length === 0) return;
    const byLocker = new Map<string, TicketNotice[]>();
    for (const [locker, notice] of this.tickets.notices) {
      if (locker === this.#lockerId) this.#recipient.notify(notice);
      else if (!byLocker.get(locker)?.push(notice)) byLocker.set(locker, [notice]);
    }
    for (const [locker, notices] of byLocker) this.#outbox.send(locker, notices);
  }
}
