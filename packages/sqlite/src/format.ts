// Stored format 1: the tables, and the files beside the database. docs/formats.md describes it.
import { join } from 'node:path';
import { StoreRefusal, type TableRow, type TicketNotice } from '@fairlock/core';

export const FORMAT = 1;

export const SCHEMA = `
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

export function checkFormat(format: unknown): void {
  if (format === FORMAT) return;
  throw new StoreRefusal(`it has format ${format}, and this release reads format ${FORMAT}; upgrade @fairlock/sqlite`);
}

export function damaged(what: string): StoreRefusal {
  return new StoreRefusal(`it is damaged: ${what} has a value that no release writes`);
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value > 0;
const isFlag = (value: number): boolean => value === 0 || value === 1;

export type LockKey = [prefix: string, name: string];

export const OF_LOCK = 'FROM fairlock_tickets WHERE prefix = ? AND name = ?';

export interface Row extends TableRow {
  readonly locker: string;
  readonly label: string;
  readonly renewedAt: number;
  readonly leaseMs: number;
  /** It outlives its locker and perhaps the boot, so its times are on the wall clock. */
  readonly kept: boolean;
}

export const COLUMNS = 'id, token, waiting, locker, label, weight, weight_limit, renewed_at, lease_ms, kept';
export type Columns = [string, number, number, string, string, number, number, number, number, number];

export function toRow([id, token, waiting, locker, label, weight, limit, renewedAt, leaseMs, kept]: Columns): Row {
  // SQLite stores a value of any type in any column, and a ticket that weighs nothing would let others in beside it.
  const isWhole = isCount(token) && isCount(weight) && isCount(limit) && Number.isFinite(renewedAt + leaseMs);
  if (!isWhole || !isFlag(waiting) || !isFlag(kept)) throw damaged(`the ticket ${JSON.stringify(id)}`);
  return { id, token, held: !waiting, locker, label, weight, limit, renewedAt, leaseMs, kept: kept === 1 };
}

export type SideFile = 'life' | 'inbox';

export function sideFolderOf(databasePath: string): string {
  return `${databasePath}-fairlock`;
}

/** Ids are read from the database, and must not lead out of the side folder. */
export function isLockerId(text: string): boolean {
  return /^[0-9A-Za-z]+$/.test(text);
}

export function sideFileOf(databasePath: string, locker: string, kind: SideFile): string {
  return join(sideFolderOf(databasePath), `${locker}.${kind}`);
}

/** An empty file in the side folder, whose name says when the folder was made, on the machine's monotonic clock. */
export function birthFileOf(ms: number): string {
  return `${ms}.birth`;
}

/** Undefined for any other file. */
export function readBirth(file: string): number | undefined {
  return /^\d+\.birth$/.test(file) ? Number.parseInt(file, 10) : undefined;
}

/** Throws unless the line of an inbox is a list of notices. */
export function decodeNotices(line: string): TicketNotice[] {
  const notices: TicketNotice[] = JSON.parse(line);
  for (const { type, name, id, token } of notices) {
    const isWhole = typeof name === 'string' && typeof id === 'string' && isCount(token);
    if (!isWhole || (type !== 'granted' && type !== 'gone')) throw new Error('the line is not a list of notices');
  }
  return notices;
}

/** The first line of an inbox. Its locker writes it before it opens the database. */
export interface Owner {
  readonly pid: number;
  /** The number under which that process has the inbox open. */
  readonly descriptor: number;
  /** Stands for the copy of better-sqlite3 that the locker uses. */
  readonly client: string;
}

/** The second line of an inbox: the device and inode of each file that its locker has open. */
export interface FileIds {
  readonly database: string | undefined;
  readonly wal: string | undefined;
  readonly shm: string | undefined;
  readonly inbox: string | undefined;
}

/** Both lines are padded to this, so that the second can be written later. Notices follow them. */
export const HEADER_LINE_BYTES = 256;
export const HEADER_BYTES: number = 2 * HEADER_LINE_BYTES;

export interface Header {
  readonly owner: Owner;
  readonly files: FileIds | undefined;
}

export function encodeHeaderLine(line: Owner | FileIds | null): string {
  return `${JSON.stringify(line).padEnd(HEADER_LINE_BYTES - 1)}\n`;
}

/** Release 0.1.0 writes no header, and its inboxes give `undefined`. */
export function decodeHeader(text: string): Header | undefined {
  const [owner, files] = text.split('\n', 2).map(parseLine) as [Owner?, FileIds?];
  return owner && Number.isInteger(owner.pid) && Number.isInteger(owner.descriptor) ? { owner, files } : undefined;
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}
