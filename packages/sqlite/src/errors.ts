import { classifyFailure, type Refusals, StoreRefusal } from '@fairlock/core';

/** The failures that do not mend themselves, by their codes. Core asks again after any other, until `outageMs`. */
const REFUSALS: Refusals = [
  [/^SQLITE_NOTADB/, 'it is not a SQLite database'],
  [/^SQLITE_(CORRUPT|ERROR|CONSTRAINT)/, 'it is damaged'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full'],
  [/^(SQLITE_IOERR_(WRITE|SHMSIZE)|EFBIG)/, 'it cannot be written; the disk may be full'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'it or its folder is read-only for this user'],
  [/^(ENOTDIR|EEXIST)/, 'a part of its path is a file, not a folder'],
  [/^(ELOOP|ENAMETOOLONG)/, 'its path cannot be followed'],
  [/^(ERR_DLOPEN_FAILED(?!.*open files)|Could not locate the bindings)/s, 'better-sqlite3 cannot be loaded'],
];

/** The file cannot be written just now, but will be in a moment. The driver tries again before it tells core. */
export class FileBusy extends Error {}

/** The file seems to be an application's. It may be a locker's that cannot be seen just now, so it is refused only if this lasts. */
export class FileInUse extends FileBusy {}

/** The file may not be opened for another `waitMs`. The driver waits for that, and core does not hear of it. */
export class FolderTooNew extends Error {
  readonly waitMs: number;

  constructor(waitMs: number) {
    super('its side folder is new');
    this.waitMs = waitMs;
  }
}

export function codeOf(error: unknown): string {
  return String((Object(error) as { code?: unknown }).code ?? '');
}

export function isBusy(error: unknown): boolean {
  return error instanceof FileBusy || /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(codeOf(error));
}

/** The disk is full, or a file has reached this process's limit on sizes. */
export function isOutOfRoom(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR_WRITE)/.test(codeOf(error));
}

/** Makes the error that core gets for a failed request. */
export function failure(path: string, cause: unknown): Error {
  const { message } = cause as Error;
  const code = codeOf(cause);
  const file = JSON.stringify(path);
  if (code && isBusy(cause)) return new Error(`another connection keeps ${file} locked`, { cause });
  const detail = message.startsWith(code) ? message : `${code}: ${message}`;
  const classified = cause instanceof StoreRefusal ? cause : classifyFailure(detail, REFUSALS);
  const Kind = classified instanceof StoreRefusal || cause instanceof FileInUse ? StoreRefusal : Error;
  return new Kind(`Cannot use the lock file ${file}: ${classified.message}`, { cause });
}
