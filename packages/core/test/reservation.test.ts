import { memoryDriver } from '@fairlock/core';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { describe, expect, test } from 'vitest';
import { range, withSession } from './wrap.js';

const HOUR = { ttlMs: 3_600_000 };

test.each([
  [undefined, /options of reservation must be an object/],
  [{ ttlMs: 1 }, /owner must be a string/],
  [{ owner: '', ttlMs: 1 }, /owner must be 1 to/],
  [{ owner: 'ann' }, /ttlMs must be a number/],
  [{ owner: 'ann', ttlMs: Infinity }, /ttlMs must be from 1/],
  [{ owner: 'ann', ttl: 5 }, /has no option 'ttl'/],
])('the options %j are refused', (options: any, message) => {
  expect(() => lockerOn(memoryDriver()).reservation('a', options)).toThrow(message);
});

test('a driver that cannot reassign refuses it before the lock is taken', async () => {
  const locker = lockerOn(withSession(memoryDriver(), () => ({ reassign: undefined })));
  await expect(locker.reservation('a', { owner: 'ann', ...HOUR }).acquire()).rejects.toThrow(/has no `reassign`/);
  expect(await locker.names()).toEqual([]);
});

test('the store is not shown the owner id, and a later format is refused', async () => {
  const values: unknown[] = [];
  const driver = withSession(memoryDriver(), (session) => ({
    enqueue(request) {
      values.push(request.value);
      return session.enqueue({ ...request, value: request.value?.replace(' 1 ', ' 2 ') });
    },
  }));
  const seat = lockerOn(driver).reservation('a', { owner: 'ann', ...HOUR });
  await seat.acquire();
  expect(values).toEqual(['reservation 1 SZFeDX1LQC4wF9AQvBwOg8rGx5fWwW5mNA_jJoaTpqE']);
  await expect(seat.release()).rejects.toThrow(/format that this release cannot read/);
});

test('the requests of calls that one owner makes at once grow no faster than the calls', async () => {
  let requests = 0;
  const driver = withSession(memoryDriver(), (session) => ({
    inspect: (name) => session.inspect(name).finally(() => requests++),
    reassign: (request) => session.reassign!(request).finally(() => requests++),
  }));
  const seat = lockerOn(driver).reservation('a', { owner: 'ann', ...HOUR });
  const reserved = await Promise.all(range(1_000).map(() => seat.acquire()));
  expect(new Set(reserved.map(({ token }) => token)).size).toBe(1);
  expect(requests).toBeLessThan(4_000);
});

test("the locker's maxHoldMs and a full queue do not keep an owner from its lock", async () => {
  const locker = lockerOn(memoryDriver(), { maxHoldMs: 1, maxWaiters: 1 });
  const seat = locker.reservation('a', { owner: 'ann', ...HOUR });
  const reserved = await seat.acquire();
  const waiter = locker.lock('a').run(() => 'ran', { maxHoldMs: Infinity });
  await queued(locker, 'a', 2);
  expect(await seat.acquire()).toEqual(reserved);
  await seat.release();
  expect(await waiter).toBe('ran');
});

describe("a lock's own maxWaiters", () => {
  test('refuses callers of that name only, and makes room as they leave', async () => {
    const locker = lockerOn(memoryDriver());
    const on = (name: string) => locker.lock(name, { maxWaiters: 2 });
    const hold = await on('noisy').acquire();
    const waiters = range(2).map(() => on('noisy').run(() => {}));
    await expect(on('noisy').acquire()).rejects.toMatchObject({ code: 'LOCK_QUEUE_FULL', lockName: 'noisy' });
    await expect(locker.multiLock(['a', 'noisy'], { maxWaiters: 2 }).acquire()).rejects.toThrow(/2 callers/);
    expect(await on('quiet').run(() => 'ran')).toBe('ran');
    expect(await on('noisy').run(({ depth }) => depth, { within: hold })).toBe(2);
    await Promise.all([hold.release(), ...waiters]);
    expect(await on('noisy').run(() => 'ran')).toBe('ran');
  });

  test("does not lift the locker's", async () => {
    const lock = lockerOn(memoryDriver(), { maxWaiters: 1 }).lock('a', { maxWaiters: 5 });
    const first = lock.run(() => {});
    await expect(lock.acquire()).rejects.toMatchObject({ code: 'LOCK_QUEUE_FULL' });
    await first;
  });
});
