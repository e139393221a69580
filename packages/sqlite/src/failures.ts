import { StoreRefusal } from '@fairlock/core';

const CAUSES: [RegExp, string][] = [
  [/^SQLITE_NOTADB/, 'it is not a SQLite database'],
  [/^SQLITE_CORRUPT/, 'it is damaged'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'it or its folder is read-only for this user'],
  [/^SQLITE_CANTOPEN/, 'it cannot be opened; it must be a file, in a folder that is not read-only'],
  [/^SQLITE_IOERR/, 'it cannot be read or written; the disk may be full'],
  [/^(ENOTDIR|EEXIST)/, 'a part of its path is a file, not a folder'],
];

function codeOf(error: unknown): string {
  return String((Object(error) as { code?: unknown }).code);
}

/** Another connection has the write lock just now. */
export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(codeOf(error));
}

/** Nothing but a busy file mends itself, so everything else is a refusal. */
export function failure(path: string, error: unknown): Error {
  const { message } = error as Error;
  if (isBusy(error)) return new Error(`another connection keeps ${JSON.stringify(path)} locked`, { cause: error });
  const cause = CAUSES.find(([pattern]) => pattern.test(codeOf(error)))?.[1];
  const detail = cause ? `${cause} (${message})` : message;
  return new StoreRefusal(`Cannot use the lock file ${JSON.stringify(path)}: ${detail}`, { cause: error });
}
