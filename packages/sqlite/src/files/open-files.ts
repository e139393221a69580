import { rmSync } from 'node:fs';
import { StoreRefusal } from '@fairlock/core';
import { FileBusy, isBusy } from '../errors.js';
import { type FileIds, sideFolderOf } from '../format.js';
import { Liveness } from '../lockers/liveness.js';
import { Inbox, type Recipient, readHeader } from '../lockers/notices.js';
import { type ClientUse, type Connection, isOnlyUse, returnClient, takeClient } from '../transport/client.js';
import { emptyLog, openDatabase } from '../transport/database.js';
import { locate } from './location.js';
import { enterFolder, removeIfUnused } from './new-folder.js';
import { closeShared, refuseIfKnownShared, refuseIfOpenHere, whyShared } from './sharing.js';
import { idOf, statOf } from './system.js';

/** What has become of the files that a locker opened. `replaced` also covers a database that was deleted. */
export type FileState = 'in place' | 'replaced' | 'side files changed';

/**
 * One locker's database connection, inbox and life file. It opens them in an order that keeps two promises: a process
 * uses the database through one copy of SQLite, and all lockers use the same database and the same log.
 *
 * For both, a locker first describes itself in its inbox's header, and then reads the others' headers. So of two that
 * open at once, at least one sees the other. The header stays until the connection has closed.
 */
export class OpenFiles {
  readonly db: Connection;
  readonly inbox: Inbox;
  readonly liveness: Liveness;
  /** As of the last call of `state`. */
  logBytes = 0;
  readonly #givenPath: string;
  readonly #path: string;
  readonly #inboxPath: string;
  readonly #use: ClientUse;
  readonly #ids: FileIds;

  constructor(givenPath: string, lockerId: string, recipient: Recipient) {
    const path = locate(givenPath);
    refuseIfKnownShared(idOf(statOf(path)));
    enterFolder(sideFolderOf(path));
    this.#givenPath = givenPath;
    this.#path = path;
    this.#use = takeClient(path);
    this.liveness = new Liveness(path, lockerId, this.#use.client);
    this.#inboxPath = this.liveness.fileOf(lockerId, 'inbox');
    try {
      this.inbox = new Inbox(this.#inboxPath, this.#use.client.id, recipient);
      const before = idOf(statOf(path));
      this.#refuseOtherUsers(before);
      this.#waitForLockersOnOldFiles();
      this.db = openDatabase(this.#use.client, path);
      this.#ids = this.#currentIds();
      if (before && before !== this.#ids.database) throw new FileBusy('it was replaced while it was being opened');
      // Another locker takes it for abandoned if this process is frozen for a minute just here.
      if (!this.#ids.inbox) throw new FileBusy("this locker's inbox was removed while it was being opened");
      this.inbox.listen(this.#inboxPath, this.#ids);
    } catch (error) {
      this.#release();
      if (!isBusy(error)) removeIfUnused(sideFolderOf(path));
      throw error;
    }
  }

  state(): FileState {
    const [now, opened] = [this.#currentIds(), this.#ids];
    if (now.database !== opened.database) return 'replaced';
    return haveSameLog(now, opened) && now.inbox === opened.inbox ? 'in place' : 'side files changed';
  }

  close(): void {
    try {
      if (this.#closeIfShared()) return;
      this.#leaveLogInOrder();
    } catch {
      // The files must be closed all the same. If the log is unusable, the next locker to open it says so.
    }
    this.#release();
  }

  /** While another locker of this thread has the file open, closing this connection closes no descriptor. */
  #closeIfShared(): boolean {
    const [now, opened] = [this.#currentIds(), this.#ids];
    if (!isOnlyUse(this.#use) || idOf(statOf(this.#path)) !== opened.database) return false;
    const reason = whyShared(this.db, [opened.shm, now.shm]);
    if (!reason) return false;
    closeShared(this.#use.client, this.db, opened.database, reason);
    this.#releaseSideFiles();
    return true;
  }

  /** It also undoes a constructor that failed part of the way. */
  #release(): void {
    this.db?.close();
    this.#releaseSideFiles();
  }

  #releaseSideFiles(): void {
    this.inbox?.close();
    this.liveness.leave();
    returnClient(this.#use);
  }

  #currentIds(): FileIds {
    const wal = statOf(`${this.#path}-wal`);
    this.logBytes = Number(wal?.size ?? 0);
    return {
      database: idOf(statOf(this.#givenPath)),
      wal: idOf(wal),
      shm: idOf(statOf(`${this.#path}-shm`)),
      inbox: idOf(statOf(this.#inboxPath)),
    };
  }

  /** Lockers of one thread share a client, but a client cannot be handed to another thread. */
  #refuseOtherUsers(databaseId: string | undefined): void {
    const { liveness } = this;
    let hasLockerHere = !isOnlyUse(this.#use);
    for (const locker of liveness.others('inbox')) {
      const header = readHeader(liveness.fileOf(locker, 'inbox'));
      if (header?.owner.pid !== process.pid || !liveness.hasInboxOpen(locker, header.owner)) continue;
      hasLockerHere ||= header.files?.database === databaseId;
      if (header.owner.client === this.#use.client.id) continue;
      throw new StoreRefusal(
        "this process has it open through another copy of better-sqlite3, and two copies undo each other's file locks; " +
          'install one copy of better-sqlite3 and of @fairlock/sqlite',
      );
    }
    if (!hasLockerHere) refuseIfOpenHere(databaseId);
  }

  /** A locker whose files were deleted or replaced soon notices, tells its holders, and closes them. */
  #waitForLockersOnOldFiles(): void {
    const now = this.#currentIds();
    for (const locker of this.liveness.others('inbox')) {
      const inbox = this.liveness.fileOf(locker, 'inbox');
      const files = readHeader(inbox)?.files;
      if (!files || (files.database === now.database && haveSameLog(files, now))) continue;
      // Ids can be compared only if that process's mount gives the same ones as ours, which the inbox's id shows.
      if (files.inbox === idOf(statOf(inbox)) && this.liveness.statusOf(locker) === 'alive') {
        throw new FileBusy(
          'it or its log was deleted or replaced, and a locker that may be frozen still has the old one',
        );
      }
    }
  }

  /** SQLite finds a log by its name alone, and would apply an old database's log to the one that replaced it. */
  #leaveLogInOrder(): void {
    const [now, opened] = [this.#currentIds(), this.#ids];
    if (idOf(statOf(this.#path)) !== opened.database) {
      if (now.wal === opened.wal) rmSync(`${this.#path}-wal`, { force: true });
      if (now.shm === opened.shm) rmSync(`${this.#path}-shm`, { force: true });
    } else if (now.wal === undefined) {
      // The log was deleted. Its commits can still be saved, through the descriptor that SQLite has.
      emptyLog(this.db);
    }
  }
}

function haveSameLog(a: FileIds, b: FileIds): boolean {
  return a.wal === b.wal && a.shm === b.shm;
}
