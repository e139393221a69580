import { readdirSync, rmSync } from 'node:fs';
import { idOf, idOfDescriptor, statOf } from '../files/system.js';
import { isLockerId, type Owner, type SideFile, sideFileOf, sideFolderOf } from '../format.js';
import type { Client } from '../transport/client.js';
import { lockFile, testFileLock } from '../transport/file-lock.js';
import { readHeader } from './notices.js';

/** A locker makes its life file just after its inbox, so an inbox that has been alone this long was left by a crash. */
const ABANDONED_INBOX_MS = 60_000;

/** A locker is `dead` only on proof. Where nothing is known, its leases decide. */
type Status = 'alive' | 'dead' | 'unknown';

/** The ids of this thread's lockers that have their life files locked. They are alive, and need no test. */
const joinedHere = new Set<string>();

/**
 * Tells live lockers from dead ones. Each keeps a life file in the side folder locked. The operating system drops that
 * lock when the locker's process or thread dies, and keeps it while the process is frozen.
 */
export class Liveness {
  readonly #databasePath: string;
  readonly #self: string;
  readonly #client: Client;
  /** What was found since `forget`, so that a transaction tests each locker once. */
  readonly #found = new Map<string, Status>();
  /** Dead lockers that have no tickets left, but whose files this user may not remove. */
  readonly #unremovable = new Set<string>();
  #life: { close(): void } | undefined;

  constructor(databasePath: string, self: string, client: Client) {
    this.#databasePath = databasePath;
    this.#self = self;
    this.#client = client;
  }

  /** Call it inside a write transaction. Sweeps run in one too, so none finds the file before it is locked. */
  join(): void {
    this.#life ??= lockFile(this.#client, this.fileOf(this.#self, 'life'));
    joinedHere.add(this.#self);
  }

  /** The file is removed before it is unlocked: a closed locker's work may still be running, so it must not pass for dead. */
  leave(): void {
    joinedHere.delete(this.#self);
    this.removeFiles(this.#self);
    this.#life?.close();
    this.#life = undefined;
  }

  forget(): void {
    if (this.#found.size > 0) this.#found.clear();
  }

  statusOf(locker: string): Status {
    if (locker === this.#self || joinedHere.has(locker)) return 'alive';
    const status = this.#found.get(locker) ?? this.#test(locker);
    this.#found.set(locker, status);
    return status;
  }

  /** The dead lockers that have yet to be cleared away. */
  dead(): string[] {
    try {
      return this.others('life').filter((locker) => !this.#unremovable.has(locker) && this.statusOf(locker) === 'dead');
    } catch {
      // The folder is gone, or the process is out of descriptors. That is no proof of anybody's death.
      return [];
    }
  }

  /** The other lockers that have a file of this kind. */
  others(kind: SideFile): string[] {
    const files = readdirSync(sideFolderOf(this.#databasePath)).filter((file) => file.endsWith(`.${kind}`));
    return files.map((file) => file.slice(0, -kind.length - 1)).filter((id) => id !== this.#self && isLockerId(id));
  }

  /** Whether the process that a locker's header names still has that inbox open. */
  hasInboxOpen(locker: string, { pid, descriptor }: Owner): boolean {
    const id = idOfDescriptor(pid, descriptor);
    return id !== undefined && id === idOf(statOf(this.fileOf(locker, 'inbox')));
  }

  /** The life file goes last, since it is what leads a later sweep to the other. */
  removeFiles(locker: string): void {
    try {
      rmSync(this.fileOf(locker, 'inbox'), { force: true });
      rmSync(this.fileOf(locker, 'life'), { force: true });
    } catch {
      // They may be another user's. Leaving them is only untidy.
      this.#unremovable.add(locker);
    }
  }

  /** Call it just after this locker has made its own inbox, which tells the time: this process's clock may be off. */
  removeAbandonedInboxes(): void {
    const changedAt = (locker: string): number => Number(statOf(this.fileOf(locker, 'inbox'))?.mtimeMs);
    const joined = new Set(this.others('life'));
    for (const locker of this.others('inbox').filter((each) => !joined.has(each))) {
      if (changedAt(this.#self) - changedAt(locker) > ABANDONED_INBOX_MS) this.removeFiles(locker);
    }
  }

  fileOf(locker: string, kind: SideFile): string {
    return sideFileOf(this.#databasePath, locker, kind);
  }

  #test(locker: string): Status {
    if (!isLockerId(locker)) return 'unknown';
    const lock = testFileLock(this.#client, this.fileOf(locker, 'life'));
    if (lock !== 'unlocked') return lock === 'locked' ? 'alive' : 'unknown';
    // A live process drops the lock too, if any of its code opens and closes the life file.
    try {
      const header = readHeader(this.fileOf(locker, 'inbox'));
      if (header && this.hasInboxOpen(locker, header.owner)) return 'alive';
      // It may have closed in good order since its lock was tested.
      return statOf(this.fileOf(locker, 'life')) ? 'dead' : 'unknown';
    } catch {
      return 'unknown';
    }
  }
}
