import { copyFileSync, linkSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { until } from '@fairlock/testbed';
import { handOver, PUSH_ONLY } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { inProcess, newPath, on, open, TRY } from './programs.js';

const remove = (path: string, ...suffixes: string[]) => {
  for (const suffix of suffixes) rmSync(path + suffix, { recursive: true });
};

const REPLACEMENTS: Record<string, (path: string) => unknown> = {
  'is deleted': (path) => remove(path, ''),
  'is deleted with its log': (path) => remove(path, '', '-wal', '-shm'),
  'is deleted with its folder': (path) => remove(dirname(path), ''),
  'is replaced by another lock file': async (path) => {
    const other = on(`${path}.new`);
    await other.ready();
    await other.close();
    renameSync(`${path}.new`, path);
  },
  'is replaced by a copy of itself': (path) => {
    const db = open(path);
    db.pragma('wal_checkpoint(TRUNCATE)');
    db.close();
    copyFileSync(path, `${path}.new`);
    renameSync(`${path}.new`, path);
  },
};

test.each(Object.entries(REPLACEMENTS))('when the file %s, its holder loses the hold and moves', async (_, replace) => {
  const path = newPath();
  const [a, idle] = [on(path, { leaseMs: 3_000 }), on(path, PUSH_ONLY)];
  await idle.ready();
  const hold = await a.lock('job').acquire();
  await replace(path);
  await until('the holder is told', () => !hold.held, 10_000);
  expect((await a.lock('job').acquire()).token).toBeGreaterThan(hold.token);
  expect(await inProcess(path, TRY)).toBe('busy');
  expect(await idle.lock('job').tryAcquire()).toBeNull();
  expect(open(path).pragma('integrity_check', { simple: true })).toBe('ok');
});

test.each<[string, (path: string) => void]>([
  ['the file', (path) => remove(path, '')],
  ['the file with its side files', (path) => remove(path, '', '-wal', '-shm', '-fairlock')],
  ['the whole folder', (path) => remove(dirname(path), '')],
])('when %s is deleted, no newcomer holds before the old holder has been told', async (_, erase) => {
  const path = newPath();
  const hold = await on(path).lock('job').acquire();
  erase(path);
  // Only the first of them finds that something is missing.
  const newcomers = Array.from({ length: 20 }, () => on(path).lock('job'));
  expect(await Promise.all(newcomers.map((lock) => lock.run(() => hold.held)))).not.toContain(true);
});

test('when everything but the database is deleted, the hold stays, and a newcomer sees it', async () => {
  const path = newPath();
  const hold = await on(path).lock('job').acquire();
  remove(path, '-wal', '-shm', '-fairlock');
  expect([await on(path).lock('job').tryAcquire(), hold.held]).toEqual([null, true]);
});

test('a try waits for a new folder, and is not told that the lock is busy', async () => {
  expect(await on(newPath()).lock('job').tryAcquire()).not.toBeNull();
});

test('a locker follows a symlink that is pointed elsewhere, and leaves the old file whole', async () => {
  const path = newPath();
  const link = join(dirname(path), 'link.db');
  symlinkSync(path, link);
  await on(path).lock('stays').acquire();
  const locker = on(link);
  const hold = await locker.lock('job').acquire();
  remove(link, '');
  symlinkSync(`${path}.new`, link);
  await until('the holder is told', () => !hold.held, 10_000);
  await handOver(locker, on(`${path}.new`));
  expect(await on(path).lock('stays').tryAcquire()).toBeNull();
});

test.each([[['-wal']], [['-shm']], [['-wal', '-shm']], [['-fairlock']]])(
  'when only %j is deleted, the hold stays, and push works again',
  async (suffixes) => {
    const path = newPath();
    const a = on(path, PUSH_ONLY);
    const hold = await a.lock('job').acquire();
    remove(path, ...suffixes);
    expect(await inProcess(path, TRY)).toBe('busy');
    expect(hold.held).toBe(true);
    await until(
      'the holder has its side files',
      () => readdirSync(`${path}-fairlock`).some((file) => file.endsWith('.life')),
      10_000,
    );
    await hold.release();
    await handOver(on(path, PUSH_ONLY), a);
  },
);

test('a file with a second name, which would get a second log, is refused', async () => {
  const path = newPath();
  await on(path).lock('job').acquire();
  mkdirSync(`${path}.d`);
  linkSync(path, `${path}.d/locks.db`);
  expect(await inProcess(`${path}.d/locks.db`, TRY)).toMatch(/^LOCK_STORE .*hard link/);
});

test('a file that is mounted without its folder is refused', async () => {
  const preamble = `{
    const fs = require('node:fs');
    const { readFileSync } = fs;
    fs.writeFileSync(process.argv[1], '');
    const mount = '36 25 254:0 /data/locks.db ' + process.argv[1].replaceAll(' ', '\\\\040') + ' rw - ext4 /dev/vda rw\\n';
    fs.readFileSync = (file, ...rest) => (file === '/proc/self/mountinfo' ? mount : readFileSync(file, ...rest));
  }`;
  expect(await inProcess(`${newPath()} 2`, TRY, { preamble })).toMatch(/^LOCK_STORE .*mount its whole folder/);
});

test('a file on a network file system is refused, and is not created', async () => {
  const path = newPath();
  const preamble = "require('node:fs').statfsSync = () => ({ type: 0x6969 });";
  expect(await inProcess(path, TRY, { preamble })).toMatch(/^LOCK_STORE .*on NFS.*local disk/);
  expect(readdirSync(dirname(path))).toEqual([]);
});
