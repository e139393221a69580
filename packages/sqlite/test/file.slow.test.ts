import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { LockStoreError } from '@fairlock/core';
import { sqliteDriver } from '@fairlock/sqlite';
import { until } from '@fairlock/testbed';
import { handOver, PUSH_ONLY, queued, testFolder } from '@fairlock/testbed/vitest';
import { describe, expect, test, vi } from 'vitest';
import { inProcess, newPath, on, open } from './programs.js';

describe('paths', () => {
  test('the file and its folder are created, and relative and symlinked paths share its locks', async () => {
    const folder = testFolder();
    const path = join(folder, 'new', "it's é", 'locks.db');
    const a = on(path, PUSH_ONLY);
    await a.ready();
    symlinkSync(path, join(folder, 'link.db'));
    symlinkSync(join(folder, 'new'), join(folder, 'linked'));
    for (const other of [relative('.', path), join(folder, 'link.db'), join(folder, 'linked', "it's é", 'locks.db')]) {
      await handOver(a, on(other, PUSH_ONLY));
    }
  });

  test('a path of 460 bytes works, and a longer one is refused', async () => {
    const folder = join(testFolder(), 'a'.repeat(200), 'b'.repeat(100));
    const path = join(folder, 'c'.repeat(459 - folder.length));
    await handOver(on(path, PUSH_ONLY), on(path, PUSH_ONLY));
    await expect(on(`${path}c`).ready()).rejects.toThrow(/461 bytes long, and SQLite leaves room for 460/);
  });

  test.each([
    [':memory:', /memoryDriver/],
    ['sqlite:locks.db', /not a URL/],
    ['~/locks.db', /only a shell expands/],
    ['locks/', /not a folder/],
    [undefined, /path must be a string/],
  ])('%j is refused as a path', (path: any, message) => {
    expect(() => sqliteDriver({ path })).toThrow(message);
  });
});

describe('a file that cannot be used', () => {
  test.each(['x', 'some notes\n'.repeat(1_000)])('text %# is not a database, and stays as it was', async (text) => {
    const path = newPath();
    writeFileSync(path, text);
    const call = on(path).lock('job').acquire();
    await expect(call).rejects.toThrow(LockStoreError);
    await expect(call).rejects.toThrow(/not a SQLite database/);
    expect(readFileSync(path, 'utf8')).toBe(text);
    expect(readdirSync(join(path, '..'))).toEqual(['locks.db']);
  });

  test('a folder, or a path through a file', async () => {
    const path = newPath();
    writeFileSync(path, '');
    await expect(on(join(path, '..')).ready()).rejects.toThrow(/must be a file/);
    await expect(on(join(path, 'below.db')).ready()).rejects.toThrow(/is a file, not a folder/);
  });

  test('a read-only folder', async () => {
    const folder = join(testFolder(), 'read-only');
    mkdirSync(folder, { mode: 0o555 });
    chmodSync(join(folder, '..'), 0o755);
    const asUser = 'if (process.getuid() === 0) process.setuid(65534); await locker.ready();';
    expect(await inProcess(join(folder, 'locks.db'), asUser)).toMatch(/^LOCK_STORE .*read-only/);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('an unknown format, whether it is there at the start or comes later', async () => {
    const path = newPath();
    const early = on(path);
    await early.ready();
    open(path).exec('UPDATE fairlock_meta SET format = 2');
    for (const locker of [early, on(path)]) await expect(locker.lock('job').acquire()).rejects.toThrow(/has format 2/);
  });

  test('a full disk gives a clear error, and the file stays whole', async () => {
    const path = newPath();
    const fill = 'for (let n = 0; ; n++) await locker.lock(String(n)).acquire();';
    expect(await inProcess(path, fill, { limits: 'ulimit -f 400' })).toMatch(/^LOCK_STORE .*disk (is|may be) full/);
    expect(await on(path).lock('0').tryAcquire()).not.toBeNull();
    expect(open(path).pragma('integrity_check', { simple: true })).toBe('ok');
  });
});

describe('sharing the file', () => {
  test("another program's write transaction delays callers, but not their timers", async () => {
    const path = newPath();
    const early = on(path);
    await early.ready();
    const db = open(path).exec('BEGIN IMMEDIATE');
    let isCommitted = false;
    const calls = [early, on(path)].map((locker) => locker.lock('job').run(() => isCommitted));
    // The commit depends on a hundred timers of the callers' own event loop.
    for (let tick = 0; tick < 100; tick++) await new Promise((resolve) => setTimeout(resolve, 10));
    db.exec('COMMIT');
    isCommitted = true;
    expect(await Promise.all(calls)).toEqual([true, true]);
  });

  test('lockers that start together open it one at a time, and let the event loop run in between', async () => {
    const path = newPath();
    const lockers = Array.from({ length: 20 }, () => on(path));
    let turn = 0;
    const count = () => {
      turn++;
      counting = setImmediate(count);
    };
    let counting = setImmediate(count);
    const turns = await Promise.all(lockers.map((locker) => locker.ready().then(() => turn)));
    clearImmediate(counting);
    // The first opens at once, which can be in the same turn as the second.
    expect(new Set(turns.slice(1)).size).toBe(19);
  });

  test('eight processes can create it at once', async () => {
    const path = newPath();
    const take = "console.log(await locker.lock('job').run(({ token }) => token)); await locker.close();";
    const tokens = await Promise.all(Array.from({ length: 8 }, () => inProcess(path, take)));
    expect(new Set(tokens.map(Number).filter(Number.isSafeInteger)).size).toBe(8);
  });
});

describe('stored data', () => {
  test("a holder's row that is deleted by hand frees the lock", async () => {
    const path = newPath();
    const hold = await on(path, { leaseMs: 1_500 }).lock('job').acquire();
    const b = on(path);
    const next = b.lock('job').acquire();
    await queued(b, 'job', 2);
    open(path).exec('DELETE FROM fairlock_tickets WHERE waiting = 0');
    expect((await next).token).toBeGreaterThan(hold.token);
    await until('the holder is told', () => !hold.held);
  });

  test('a ticket from before a reboot blocks nobody', async () => {
    const path = newPath();
    const before = on(path);
    const hold = await before.lock('job').acquire();
    await before.close({ graceMs: 0 });
    open(path).exec('UPDATE fairlock_tickets SET renewed_at = renewed_at + 864e5').close();
    expect((await on(path).lock('job').tryAcquire())?.token).toBeGreaterThan(hold.token);
  });

  test('tokens rise after a power cut has undone the last commits', async () => {
    const path = newPath();
    const before = on(path);
    await before.ready();
    const db = open(path);
    const synced = db.prepare('SELECT last_token FROM fairlock_meta').pluck().get();
    const tokens = await Promise.all(Array.from({ length: 50 }, () => before.lock('job').run(({ token }) => token)));
    await before.close();
    db.prepare('UPDATE fairlock_meta SET last_token = ?').run(synced);
    db.close();
    expect((await on(path).lock('job').acquire()).token).toBeGreaterThan(Math.max(...tokens));
  });

  test('no token is above the synced ceiling', async () => {
    const path = newPath();
    const locker = on(path);
    await locker.ready();
    const db = open(path).exec('UPDATE fairlock_meta SET last_token = token_ceiling - 3');
    const tokens = await Promise.all(Array.from({ length: 9 }, () => locker.lock('job').run(({ token }) => token)));
    expect(db.prepare('SELECT token_ceiling FROM fairlock_meta').pluck().get()).toBeGreaterThan(Math.max(...tokens));
  });

  test('a locker wakes any number of others, with few of their inboxes open, and none after it has closed', async () => {
    const path = newPath();
    const openInboxes = () =>
      readdirSync('/dev/fd')
        .map((fd) => `/dev/fd/${fd}`)
        .filter((link) => existsSync(link))
        .map((link) => readlinkSync(link))
        .filter((file) => file.startsWith(`${path}-fairlock`) && file.includes('.inbox')).length;
    const locker = on(path);
    for (let others = 0; others < 40; others++) {
      const other = on(path, PUSH_ONLY);
      await handOver(locker, other);
      await other.close();
    }
    expect(openInboxes()).toBeGreaterThan(0);
    expect(openInboxes()).toBeLessThan(20);
    await locker.close();
    expect(openInboxes()).toBe(0);
  });

  test('a process whose clock is ahead removes an abandoned inbox, but not that of a locker that is starting', async () => {
    const path = newPath();
    await on(path).ready();
    const [abandoned, starting] = ['a', 'b'].map((id) => join(`${path}-fairlock`, `${id.repeat(20)}.inbox`));
    for (const file of [abandoned!, starting!]) writeFileSync(file, '');
    utimesSync(abandoned!, 0, 0);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
    await on(path)
      .ready()
      .finally(() => clock.mockRestore());
    expect([existsSync(abandoned!), existsSync(starting!)]).toEqual([false, true]);
  });

  test('push goes on when the inbox has filled up and been emptied', async () => {
    const path = newPath();
    const [a, b] = [on(path, PUSH_ONLY), on(path, PUSH_ONLY)];
    const name = 'n'.repeat(1_000);
    const loop = async (locker: typeof a) => {
      for (let turn = 0; turn < 600; turn++) await locker.lock(name).run(() => {});
    };
    await Promise.all([loop(a), loop(b)]);
    for (const file of readdirSync(`${path}-fairlock`).filter((each) => each.endsWith('.inbox'))) {
      expect(readFileSync(join(`${path}-fairlock`, file)).length).toBeLessThan(300_000);
    }
  });
});
