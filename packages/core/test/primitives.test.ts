import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { memoryDriver } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn } from '@fairlock/testbed/vitest';
import { expect, test, vi } from 'vitest';
import { withSession } from './wrap.js';

test.each<[string, (locker: any) => unknown, RegExp]>([
  ['no permits', (locker) => locker.semaphore('a', 0), /permits must be a whole number from 1/],
  ['a weight above the permits', (locker) => locker.semaphore('a', 2, { weight: 3 }), /weight .* from 1 to 2/],
  ['one name instead of a list', (locker) => locker.multiLock('ab'), /array of names/],
  ['no names', (locker) => locker.multiLock([]), /number of names/],
  ['a bad name in a list', (locker) => locker.multiLock(['a', '']), /lock name/],
  ['a value that is not text', (locker) => locker.election('a').campaign(() => {}, { value: {} }), /value must be/],
])('%s is refused', async (_, call, message) => {
  await expect(async () => call(lockerOn(memoryDriver()))).rejects.toThrow(message);
});

test('close leaves every name of an unfinished multi-lock to expire', async () => {
  const driver = memoryDriver();
  const locker = lockerOn(driver);
  const hold = await locker.multiLock(['a', 'b']).acquire();
  await locker.close({ graceMs: 0 });
  expect(hold.signal.reason.reason).toBe('closed');
  expect(await lockerOn(driver).names()).toEqual(['a', 'b']);
});

test("close from a leader's own listener is the same close", async () => {
  const close = vi.fn(async () => {});
  const locker = lockerOn(withSession(memoryDriver(), () => ({ close })));
  const election = locker.election('a');
  let inner;
  const campaign = election.campaign(({ signal }) => {
    signal.addEventListener('abort', () => {
      inner = locker.close({ graceMs: Infinity });
    });
    return once(signal, 'abort');
  });
  await until('it leads', () => election.isLeader);
  await Promise.all([locker.close({ graceMs: Infinity }), campaign]);
  await inner;
  expect(close).toHaveBeenCalledOnce();
});

test('a leader keeps the process alive', async () => {
  const program = `
    const { createLocker, memoryDriver } = require('@fairlock/core');
    const election = createLocker({ driver: memoryDriver() }).election('a');
    election.campaign(({ signal }) => require('node:events').once(signal, 'abort')).then(() => console.log('resigned'));
    setTimeout(() => election.resign(), 200).unref();`;
  expect((await promisify(execFile)(process.execPath, ['-e', program])).stdout).toBe('resigned\n');
});
