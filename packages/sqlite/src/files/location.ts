// Where the lock file is, and whether locks are safe there.
import { mkdirSync, readlinkSync, realpathSync, statfsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { StoreRefusal } from '@fairlock/core';
import { codeOf } from '../errors.js';
import { ifVisible, readAboutSelf, statOf } from './system.js';

/** SQLite takes 512 bytes, and the longest side file needs the rest. */
const LONGEST_PATH_BYTES = 460;
const SMALLEST_DATABASE_BYTES = 512;

/** By the numbers that `statfs` gives on Linux. */
const NETWORK_FILE_SYSTEMS = new Map([
  [0x6969, 'NFS'],
  [0x517b, 'SMB'],
  [0xfe534d42, 'SMB'],
  [0xff534d42, 'SMB'],
  [0x01021997, '9P'],
  [0x00c36400, 'CephFS'],
]);

/** Creates the file's folder if need be, and returns the path that is the same for every way of reaching the file. */
export function locate(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  const realPath = followLinks(path);
  const problem = problemWith(realPath);
  if (problem) throw new StoreRefusal(problem);
  return realPath;
}

/** Like `realpath`, but the file need not exist yet. */
function followLinks(path: string): string {
  const existing = ifVisible(() => realpathSync(path));
  if (existing) return existing;
  const folder = realpathSync(dirname(path));
  try {
    return followLinks(resolve(folder, readlinkSync(path)));
  } catch (error) {
    // It is no link: it is missing, or another process has just created it.
    const isPlain = /^(ENOENT|EINVAL)$/.test(codeOf(error)) && (error as { syscall?: string }).syscall === 'readlink';
    if (isPlain) return join(folder, basename(path));
    throw error;
  }
}

function problemWith(path: string): string | undefined {
  const bytes = Buffer.byteLength(path);
  if (bytes > LONGEST_PATH_BYTES) {
    return `its real path is ${bytes} bytes long, and SQLite leaves room for ${LONGEST_PATH_BYTES}`;
  }
  const network = process.platform === 'linux' && NETWORK_FILE_SYSTEMS.get(statfsSync(dirname(path)).type);
  if (network) return `it is on ${network}, where two machines could both hold a lock; keep it on a local disk`;
  const stats = statOf(path);
  if (!stats) return undefined;
  if (!stats.isFile()) return 'it must be a file';
  // SQLite would take a file of one byte for an empty one, and overwrite it.
  if (stats.size > 0 && stats.size < SMALLEST_DATABASE_BYTES) return 'it is not a SQLite database';
  // SQLite keeps recent commits in a log beside the file. Processes with different logs do not see each other's tickets.
  if (stats.nlink > 1) return 'it has a hard link, and each name would get locks of its own; use a symlink';
  if (isMountPoint(path))
    return 'it is mounted alone, so each container would get locks of its own; mount its whole folder';
  return undefined;
}

function isMountPoint(path: string): boolean {
  const escaped = path.replace(
    /[ \t\n\\]/g,
    (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`,
  );
  const mounts = readAboutSelf('mountinfo').split('\n');
  return mounts.some((mount) => mount.split(' ')[4] === escaped);
}
