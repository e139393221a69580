import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { StoreRefusal } from '@fairlock/core';
import { codeOf, FileBusy, isOutOfRoom } from '../errors.js';
import { closeShared, otherTableTest, whyShared } from '../files/sharing.js';
import { idOf, statOf } from '../files/system.js';
import { checkFormat, FORMAT, SCHEMA } from '../format.js';
import type { Client, Connection, Statement } from './client.js';

/** Before this, processes that write and checkpoint together can lose commits. */
const OLDEST_SQLITE = '3.51.3';

/** Opens the database in WAL mode, and creates it and its tables if need be. */
export function openDatabase(client: Client, path: string): Connection {
  let db: Connection | undefined;
  try {
    // No busy timeout, since it would sleep on the event loop.
    db = new client.Database(path, { timeout: 0 });
    makingRoom(db, setUp);
    return db;
  } catch (error) {
    const reason = db && whyShared(db, []);
    if (db && reason) closeShared(client, db, idOf(statOf(path)), reason);
    else db?.close();
    // SQLite has one code for a lack of permission, which lasts, and a lack of descriptors, which passes.
    if (codeOf(error).startsWith('SQLITE_CANTOPEN')) checkPermissions(path);
    throw error;
  }
}

function checkPermissions(path: string): void {
  for (const file of [dirname(path), path, `${path}-wal`, `${path}-shm`]) {
    if (statOf(file)) accessSync(file, constants.R_OK | constants.W_OK);
  }
}

function setUp(db: Connection): void {
  const version = db.prepare<[], string>('SELECT sqlite_version()').pluck().get() ?? '';
  if (version.localeCompare(OLDEST_SQLITE, 'en', { numeric: true }) < 0) {
    throw new StoreRefusal(
      `SQLite ${version} can lose commits between processes; install better-sqlite3 12.8 or later`,
    );
  }
  // Before anything is written, so that a file that is refused stays as it was.
  const refusal = otherTableTest(db)();
  if (refusal) throw new StoreRefusal(refusal);
  const exists = hasSchema(db);
  // Every commit writes a few whole pages, so they are small. A file that has content keeps its size.
  db.pragma('page_size = 1024');
  const mode = db.pragma('journal_mode = WAL', { simple: true });
  if (mode !== 'wal') throw new StoreRefusal(`its file system does not allow WAL mode (it is in ${mode} mode)`);
  db.pragma('synchronous = NORMAL');
  db.pragma('fullfsync = ON');
  // A checkpoint waits for the disk, and the same few pages make up the whole log.
  db.pragma('wal_autocheckpoint = 8000');
  if (exists) return;
  db.transaction(() => {
    if (hasSchema(db)) return;
    db.exec(SCHEMA);
    // From the clock, so that tokens go on rising in a file that replaces a deleted one.
    db.prepare('INSERT INTO fairlock_meta VALUES (?, 0, ?)').run(FORMAT, Date.now() * 1_000);
  }).immediate();
}

function hasSchema(db: Connection): boolean {
  if (!db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'fairlock_meta'").get()) return false;
  checkFormat(db.prepare('SELECT format FROM fairlock_meta').pluck().get());
  return true;
}

/** Prepares each statement. Queries return their rows as arrays. */
export function prepareAll<Name extends string>(db: Connection, sql: Record<Name, string>): Record<Name, Statement> {
  const prepared = Object.entries<string>(sql).map(([name, text]) => {
    const statement = db.prepare(text);
    return [name, statement.reader ? statement.raw() : statement];
  });
  return Object.fromEntries(prepared);
}

/** Moves the log's commits into the database and empties it. Returns false if another connection is in the way. */
export function emptyLog(db: Connection): boolean {
  return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
}

/** Runs `write`, and if the log cannot grow, empties the log and runs it once more. */
export function makingRoom<T>(db: Connection, write: (db: Connection) => T): T {
  try {
    return write(db);
  } catch (error) {
    if (!isOutOfRoom(error)) throw error;
    if (!emptyLog(db)) throw new FileBusy('its log cannot grow, and another connection keeps it from being emptied');
    return write(db);
  }
}
