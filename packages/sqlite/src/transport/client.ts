/*
 * File locks belong to a process, not to a descriptor, and closing any descriptor of a file drops them all. One copy of
 * SQLite works around that for all its connections, in all threads. Two copies in one process know nothing of each
 * other: each passes through the other's locks, and drops them. So a process must open a lock file through one copy.
 */
import { createHash } from 'node:crypto';
import Database from 'better-sqlite3';

export type Connection = Database.Database;
export type Statement<Result = unknown> = Database.Statement<unknown[], Result>;

/** One installed copy of better-sqlite3. Other versions of this driver read these fields, so they must stay. */
export interface Client {
  readonly id: string;
  readonly Database: typeof Database;
}

export interface ClientUse {
  readonly path: string;
  readonly client: Client;
}

const USES = Symbol.for('fairlock.sqlite.clients');
const shared = globalThis as { [USES]?: Set<ClientUse> };
shared[USES] ??= new Set();
/** The open lockers of every copy of this driver in this thread. */
const uses = shared[USES];

export const ownClient: Client = {
  id: createHash('sha256').update(whereInstalled()).digest('hex').slice(0, 16),
  Database,
};

function whereInstalled(): string {
  try {
    return String(require.resolve('better-sqlite3'));
  } catch {
    // A bundle may have no `require.resolve`. All its threads then count as having the same copy.
    return '';
  }
}

/** Picks the client through which this thread already has the file open, or else this driver's own. */
export function takeClient(path: string): ClientUse {
  const use = { path, client: [...uses].find((other) => other.path === path)?.client ?? ownClient };
  uses.add(use);
  return use;
}

/** Another thread can load only this driver's own client, and so must not open a file that is open through another. */
export function refuseOtherCopy(path: string): void {
  if ([...uses].some((use) => use.path === path && use.client.id !== ownClient.id)) {
    throw new Error('the file is open through another copy of better-sqlite3; install only one');
  }
}

export function returnClient(use: ClientUse): void {
  uses.delete(use);
}

/** Whether no other locker of this thread has the file open. */
export function isOnlyUse(use: ClientUse): boolean {
  return ![...uses].some((other) => other !== use && other.path === use.path);
}
