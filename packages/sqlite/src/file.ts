import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';

const FORMAT = 1;
/** SQLite takes 512 bytes, and the longest side file needs the rest. */
const LONGEST_PATH_BYTES = 460;
const SMALLEST_DATABASE_BYTES = 512;
/** Before this, processes that write and checkpoint together can lose commits. */
const OLDEST_SQLITE = '3.51.3';

// docs/sqlite.md describes the format.
const SCHEMA = `
  CREATE TABLE fairlock_meta (format INTEGER NOT NULL, last_token INTEGER NOT NULL, token_ceiling INTEGER NOT NULL);
  CREATE TABLE fairlock_tickets (
    prefix TEXT NOT NULL,
    name TEXT NOT NULL,
    waiting INTEGER NOT NULL,
    token INTEGER NOT NULL,
    id TEXT NOT NULL UNIQUE,
    locker TEXT NOT NULL,
    label TEXT NOT NULL,
    callers INTEGER NOT NULL,
    weight INTEGER NOT NULL,
    weight_limit INTEGER NOT NULL,
    value TEXT,
    enqueued_at REAL NOT NULL,
    renewed_at REAL NOT NULL,
    lease_ms REAL NOT NULL,
    kept INTEGER NOT NULL,
    PRIMARY KEY (prefix, name, waiting, token)
  ) WITHOUT ROWID;`;

/** Opens the file, creating it and its folder if need be. `name` is then the same for every path that leads to it. */
export function openFile(path: string): Database.Database {
  mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  // SQLite would take a file of one byte for an empty one, and overwrite it.
  if (stats?.isFile() && stats.size > 0 && stats.size < SMALLEST_DATABASE_BYTES) {
    throw new Error('it is not a SQLite database');
  }
  if (!stats) {
    checkLength(join(realpathSync(dirname(path)), basename(path)));
    new Database(path).close();
  }
  // No busy timeout, since it would sleep on the event loop.
  const db = new Database(checkLength(realpathSync(path)), { timeout: 0 });
  try {
    setUp(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function checkLength(path: string): string {
  const bytes = Buffer.byteLength(path);
  if (bytes <= LONGEST_PATH_BYTES) return path;
  throw new Error(`its real path is ${bytes} bytes long, and SQLite leaves room for ${LONGEST_PATH_BYTES}`);
}

function setUp(db: Database.Database): void {
  const version = db.prepare<[], string>('SELECT sqlite_version()').pluck().get() ?? '';
  if (version.localeCompare(OLDEST_SQLITE, 'en', { numeric: true }) < 0) {
    throw new Error(`SQLite ${version} can lose commits between processes; install better-sqlite3 12.8 or later`);
  }
  // Before anything is written, so that a file that is refused stays as it was.
  const exists = hasSchema(db);
  // Every commit writes a few whole pages, so they are small. A file that has content keeps its size.
  db.pragma('page_size = 1024');
  const mode = db.pragma('journal_mode = WAL', { simple: true });
  if (mode !== 'wal') throw new Error(`its file system does not allow WAL mode (it is in ${mode} mode)`);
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

function hasSchema(db: Database.Database): boolean {
  if (!db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'fairlock_meta'").get()) return false;
  checkFormat(db.prepare('SELECT format FROM fairlock_meta').pluck().get());
  return true;
}

export function checkFormat(format: unknown): void {
  if (format === FORMAT) return;
  throw new Error(`it has format ${format}, and this release reads format ${FORMAT}; upgrade @fairlock/sqlite`);
}
