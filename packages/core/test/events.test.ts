import { AsyncLocalStorage } from 'node:async_hooks';
import { hasSubscribers } from 'node:diagnostics_channel';
import { LOCK_CHANNEL, memoryDriver, onLockEvent } from '@fairlock/core';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';

function record() {
  const seen: any[] = [];
  onTestFinished(onLockEvent((event) => seen.push(event)));
  return seen;
}

test('a call is queued, acquired and released, and its re-entries are silent', async () => {
  const seen = record();
  const lock = lockerOn(memoryDriver()).lock('a');
  const token = await lock.run(() => lock.run((hold) => hold.token));
  const { call } = seen[0];
  expect(seen).toEqual([
    { type: 'queued', name: 'a', call },
    { type: 'acquired', name: 'a', call, token, waitMs: expect.any(Number) },
    { type: 'released', name: 'a', call, token, holdMs: expect.any(Number) },
  ]);
  expect(seen.every((event) => event.call === call)).toBe(true);
});

test('timeouts, busy tries, losses and requeues are published', async () => {
  const locker = lockerOn(memoryDriver());
  const lock = locker.lock('a');
  const seen = record();
  await lock.acquire();
  await lock.tryAcquire();
  await lock.acquire({ timeoutMs: 30 }).catch(() => {});
  const waiter = lock.run(() => {});
  await queued(locker, 'a', 2);
  await locker.forceRelease('a');
  await waiter;
  expect(seen.filter(({ type }) => type !== 'queued')).toMatchObject([
    { type: 'acquired' },
    { type: 'abandoned', error: undefined },
    { type: 'abandoned', error: { code: 'LOCK_TIMEOUT' }, waitMs: expect.toSatisfy((ms) => ms >= 30) },
    { type: 'requeued', callers: 1 },
    { type: 'lost', reason: 'evicted' },
    { type: 'acquired' },
    { type: 'released' },
  ]);
});

test('a failed request is published', async () => {
  const [seen, store, error] = [record(), memoryDriver(), new Error('down')];
  const driver = {
    ...store,
    open: (options: any) => ({ ...store.open(options), enqueue: () => Promise.reject(error) }),
  };
  await expect(lockerOn(driver, { outageMs: 50 }).lock('a').acquire()).rejects.toThrow('down');
  expect(seen).toContainEqual({ type: 'store-error', name: 'a', error });
});

test("queued is published in its caller's context, until the listener stops", async () => {
  const [storage, contexts] = [new AsyncLocalStorage(), [] as unknown[]];
  const stop = onLockEvent(({ type }) => type === 'queued' && contexts.push(storage.getStore()));
  const lock = lockerOn(memoryDriver()).lock('a');
  await Promise.all([1, 2].map((n) => storage.run(n, () => lock.run(() => {}))));
  stop();
  expect(contexts).toEqual([1, 2]);
  expect(hasSubscribers(LOCK_CHANNEL)).toBe(false);
});
