/*
 * Keeps a locker from harming an application that uses the same file through another copy of SQLite.
 *
 * Two copies in one process do not see each other's file locks. So merely reading the file can roll back the
 * application's open transaction, and closing it drops the application's locks and deletes the log that it is writing.
 * Hence two rules: a locker does not open a file that other code in its process has open, and once a file has turned out
 * to be shared, the process keeps it open for good.
 */
import { StoreRefusal } from '@fairlock/core';
import { FileInUse } from '../errors.js';
import type { Client, Connection } from '../transport/client.js';
import { countOpenHere } from './system.js';

const OTHER_TABLE =
  "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'fairlock_*' AND name NOT GLOB 'sqlite_*'";
const CURE = "sharing a file can lose an application's commits, so give the locks a file of their own";
const IN_USE = `other code in this process has it open; ${CURE}`;

/** The shared files, by id. The connection is kept from the garbage collector, which would close it. */
const keptOpen = new Map<string | undefined, { readonly connection: Connection; readonly reason: string }>();

/** Throws if this thread has found the file to be shared before. */
export function refuseIfKnownShared(fileId: string | undefined): void {
  const kept = keptOpen.get(fileId);
  if (kept) throw new StoreRefusal(kept.reason);
}

/** Call it before opening a file that no locker of this process has open. Only Linux can tell. */
export function refuseIfOpenHere(fileId: string | undefined): void {
  if (fileId && countOpenHere([fileId]) > 0) throw new FileInUse(IN_USE);
}

/** Returns a test of whether the database has an application's table, which gives the reason to refuse it if so. */
export function otherTableTest(db: Connection): () => string | undefined {
  const query = db.prepare(OTHER_TABLE).pluck();
  return () => {
    const table = query.get();
    return table === undefined ? undefined : `it has an application's table, ${JSON.stringify(table)}; ${CURE}`;
  };
}

/** Why the file counts as shared, if it does. Each copy of SQLite in a process has one descriptor of the `-shm` file. */
export function whyShared(db: Connection, shmIds: (string | undefined)[]): string | undefined {
  try {
    return otherTableTest(db)() ?? (countOpenHere(shmIds) > 1 ? IN_USE : undefined);
  } catch {
    // It is busy or damaged, or the process is out of descriptors. That shows no application.
    return undefined;
  }
}

/**
 * Closes a locker's connection, and leaves a read-only one in its place. While that is open, SQLite closes no descriptor
 * of the file. When the thread ends it is closed too, but it cannot delete the log.
 */
export function closeShared({ Database }: Client, db: Connection, fileId: string | undefined, reason: string): void {
  keptOpen.set(fileId, { connection: db, reason });
  try {
    const connection = new Database(db.name, { readonly: true, timeout: 0 });
    connection.pragma('schema_version');
    keptOpen.set(fileId, { connection, reason });
    db.close();
  } catch {
    // The locker's own connection stays open instead.
  }
}
