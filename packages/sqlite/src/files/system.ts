// What the operating system can tell about files and processes.
import { type BigIntStats, fstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { codeOf } from '../errors.js';

/** Returns `undefined` if what `look` reads is missing or hidden from this user. Other failures prove nothing, and throw. */
export function ifVisible<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (/^(ENOENT|ENOTDIR|EBADF|ESRCH|EACCES|EPERM|ERR_ACCESS_DENIED)$/.test(codeOf(error))) return undefined;
    throw error;
  }
}

/** A file of /proc/self. It is empty on systems other than Linux. */
export function readAboutSelf(file: string): string {
  return ifVisible(() => readFileSync(`/proc/self/${file}`, 'utf8')) ?? '';
}

export function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Tells one file from another. An id is not used again while any process has its file open. */
export function idOf(stats: BigIntStats | undefined): string | undefined {
  return stats && `${stats.dev}:${stats.ino}`;
}

/** The id of the file that a process has open under `descriptor`. Only Linux shows those of other processes. */
export function idOfDescriptor(pid: number, descriptor: number): string | undefined {
  const look = () =>
    pid === process.pid ? fstatSync(descriptor, { bigint: true }) : statOf(`/proc/${pid}/fd/${descriptor}`);
  return idOf(ifVisible(look));
}

/** How many descriptors this process has of the files with these ids. It is 0 on systems other than Linux. */
export function countOpenHere(ids: (string | undefined)[]): number {
  const descriptors = ids.some(Boolean) ? (ifVisible(() => readdirSync('/proc/self/fd')) ?? []) : [];
  const open = descriptors.map((descriptor) => idOfDescriptor(process.pid, Number(descriptor)));
  return open.filter((id) => id !== undefined && ids.includes(id)).length;
}
