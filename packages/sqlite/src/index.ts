import { resolve } from 'node:path';
import { checkOptions, checkText, DRIVER_CONTRACT, type Driver } from '@fairlock/core';
import { locate } from './files/location.js';
import { SqliteSession } from './session.js';
import { refuseOtherCopy } from './transport/client.js';

/** Where the locks are kept. Lockers share their locks if they have the same file and the same prefix. */
export interface SqliteDriverOptions {
  /** A file on a local disk, used for nothing but locks. It and its folder are created on first use. */
  path: string;
  /** Keeps these locks apart from others in the same file. Default none. */
  prefix?: string;
}

const AMBIGUOUS_PATHS: [RegExp, string][] = [
  [/^:memory:$/, 'cannot be :memory:, which no other locker could see; use memoryDriver() from @fairlock/core'],
  [/^(file|sqlite):/, 'must be a plain path, not a URL; for a file of that name, begin it with ./'],
  [/^~[/\\]/, 'begins with ~, which only a shell expands; use os.homedir(), or ./~ for a folder of that name'],
  [/\s$/, 'must not end in white space'],
  [/[/\\]$/, 'must name a file, not a folder'],
  [/\0/, 'must not contain a NUL character'],
];

/**
 * The driver that keeps locks in an SQLite file, for the processes of one machine. Pass it to `createLocker`.
 *
 * @example
 * createLocker({ driver: sqliteDriver({ path: '/var/lib/myapp/locks.db' }) });
 */
export function sqliteDriver(options: SqliteDriverOptions): Driver {
  checkOptions('sqliteDriver', options, ['path', 'prefix']);
  const given = checkText('path', options.path);
  const prefix = checkText('prefix', options.prefix ?? '', 0);
  const problem = AMBIGUOUS_PATHS.find(([pattern]) => pattern.test(given));
  if (problem) throw new TypeError(`path ${problem[1]}`);
  // Now, since the working directory may change before the file is opened.
  const path = resolve(given);
  const settings = (): string => {
    refuseOtherCopy(locate(path));
    return path;
  };
  return {
    contract: DRIVER_CONTRACT,
    open: (locker) => new SqliteSession(path, prefix, locker),
    keeper: { folder: () => __dirname, settings },
  };
}
