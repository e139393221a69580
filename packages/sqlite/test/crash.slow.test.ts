import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { sqliteDriver } from '@fairlock/sqlite';
import { lockerOn, PUSH_ONLY, queued, testFolder } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';

// Its lease outlasts the test, so only proof of its death can free the lock.
const TAKE = `
  const driver = require('@fairlock/sqlite').sqliteDriver({ path: process.env.LOCKS });
  require('@fairlock/core').createLocker({ driver, leaseMs: 600000 }).lock('job').acquire();
  setTimeout(() => {}, 120000);`;

function setUp() {
  const path = join(testFolder(), 'locks.db');
  const env = { ...process.env, LOCKS: path };
  const taker = () => {
    const child = spawn(process.execPath, ['-e', TAKE], { env, stdio: 'inherit' });
    onTestFinished(() => void child.kill('SIGKILL'));
    return child;
  };
  const locker = lockerOn(sqliteDriver({ path }), PUSH_ONLY);
  return {
    path,
    env,
    taker,
    locker,
    sideFiles: () => readdirSync(`${path}-fairlock`).filter((file) => !file.endsWith('.birth')),
  };
}

test('a killed holder and killed waiters do not cost a lease, and leave no files', async () => {
  const { taker, locker, sideFiles } = setUp();
  const children = [taker(), taker(), taker()];
  await queued(locker, 'job', 3);
  const next = locker.lock('job').acquire();
  await queued(locker, 'job', 4);
  for (const child of children) child.kill('SIGKILL');
  expect((await next).held).toBe(true);
  expect(sideFiles()).toHaveLength(2);
  await (await next).release();
  await locker.close();
  expect(sideFiles()).toEqual([]);
});

test('a try succeeds at once after the holder was killed', async () => {
  const { taker, locker } = setUp();
  const child = taker();
  await queued(locker, 'job', 1);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(await locker.lock('job').tryAcquire()).not.toBeNull();
});

test('whoever opens the file next clears away a crash on a name that nobody comes back to', async () => {
  const { path, taker, locker, sideFiles } = setUp();
  const child = taker();
  await queued(locker, 'job', 1);
  await locker.close();
  child.kill('SIGKILL');
  await once(child, 'exit');
  const later = lockerOn(sqliteDriver({ path }));
  await later.ready();
  await later.close();
  expect(sideFiles()).toEqual([]);
});

test('a frozen holder is not taken for dead', async () => {
  const { taker, locker } = setUp();
  const child = taker();
  await queued(locker, 'job', 1);
  child.kill('SIGSTOP');
  await expect(locker.lock('job').acquire({ timeoutMs: 1_000 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  expect(await locker.lock('job').tryAcquire()).toBeNull();
});

test("a worker thread's hold excludes its own process and others, until the thread is terminated", async () => {
  const { env, taker, locker } = setUp();
  const worker = new Worker(TAKE, { eval: true, env });
  onTestFinished(async () => void (await worker.terminate()));
  await queued(locker, 'job', 1);
  const next = locker.lock('job').acquire();
  await queued(locker, 'job', 2);
  // Probes from the worker's own process must not undo the file lock that another process then looks at.
  await sleep(300);
  taker();
  await queued(locker, 'job', 3);
  await sleep(300);
  expect((await locker.inspect('job')).map(({ state }) => state)).toEqual(['held', 'waiting', 'waiting']);
  await worker.terminate();
  expect((await next).held).toBe(true);
});
