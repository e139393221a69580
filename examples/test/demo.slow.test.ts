import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort, startEtcd, startPostgres, startRedis } from '@fairlock/testbed';
import { started, testEach } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';

const demo = (...args: string[]) =>
  promisify(execFile)(process.execPath, [fileURLToPath(new URL('../dist/demo/main.js', import.meta.url)), ...args]);

testEach(
  [
    ['sqlite', async () => []],
    ['redis', async () => [(await started(startRedis())).url]],
    ['postgres', async () => [(await started(startPostgres())).url]],
    ['etcd', async () => [`etcd://${(await started(startEtcd())).host}`]],
  ] as const,
  'sqlite',
)('the demo loses no update on %s, and some without the lock', async (store, args) => {
  const { stdout } = await demo(...(await args()));
  expect(stdout).toContain(`locked on ${store}`);
  expect(stdout).toMatch(/With the lock: +0 of 2000 updates lost/);
  expect(stdout).toMatch(/Without the lock: [1-9]\d* of 2000/);
});

test('the demo says when the store is not there', async () => {
  await expect(demo(`redis://127.0.0.1:${await freePort()}`)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ECONNREFUSED'),
  });
});
