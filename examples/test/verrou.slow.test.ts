import type { Locker } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis } from '@fairlock/testbed';
import { Subprocess } from '@fairlock/testbed/subprocess';
import { lockerOn, queued, started } from '@fairlock/testbed/vitest';
import { E_LOCK_NOT_OWNED, LockFactory, Verrou } from '@verrou/core';
import { registerStoreTestSuite } from '@verrou/core/test_suite';
import type { SerializedLock } from '@verrou/core/types';
import { assert, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { verrouStore } from '../src/recipes/verrou-store.js';

describe("verrou's own suite", () => {
  let locker: Locker;
  beforeEach(async () => {
    locker = lockerOn(redisDriver({ url: (await started(startUsedRedis())).url }));
    await locker.ready();
  });

  // The suite is written for Japa, whose `assert` is Chai's with `rejects` added, and whose tests can be told to expect an error.
  const rejects = (call: () => Promise<unknown>, message: string) => expect(call()).rejects.toThrow(message);
  function likeJapa(title: string, body: (context: object) => Promise<void>) {
    let expected: ErrorConstructor | undefined;
    const run = () => body({ assert: { ...assert, rejects } });
    test(title, () => (expected ? expect(run()).rejects.toThrow(expected) : run()));
    return {
      throws(_message: string, type: ErrorConstructor) {
        expected = type;
      },
    };
  }
  registerStoreTestSuite({ test: likeJapa as never, createStore: () => verrouStore(locker) });
});

test('a lock outlives its process, and another one restores, extends and releases it', async () => {
  const { url } = await started(startUsedRedis());
  const first = new Subprocess<{ acquire(key: string): SerializedLock }>(
    new URL('fixtures/verrou-process.mjs', import.meta.url),
    url,
  );
  onTestFinished(() => first.kill());
  const serialized = await first.call.acquire('order');
  await first.kill();

  const locker = lockerOn(redisDriver({ url }));
  const verrou = new Verrou({ default: 'ours', stores: { ours: { driver: { factory: () => verrouStore(locker) } } } });
  const [stranger, restored] = [verrou.createLock('order'), verrou.restoreLock(serialized)];
  expect(await stranger.acquireImmediately()).toBe(false);
  await expect(stranger.release()).rejects.toThrow(E_LOCK_NOT_OWNED);
  await restored.extend('1h');
  expect((await locker.inspect('order'))[0]!.expiresInMs).toBeGreaterThan(3_000_000);
  const waiter = locker.lock('order').run(() => 'entered');
  await queued(locker, 'order', 2);
  await restored.release();
  expect(await waiter).toBe('entered');
});

test('of the calls that one owner makes at once, on any lockers, only one gets the lock', async () => {
  const { url } = await started(startUsedRedis());
  const factories = [1, 2].map(() => new LockFactory(verrouStore(lockerOn(redisDriver({ url })))));
  const serialized = factories[0]!.createLock('order').serialize();
  const calls = [...factories, ...factories].map((factory) => factory.restoreLock(serialized).acquireImmediately());
  expect((await Promise.all(calls)).filter(Boolean)).toHaveLength(1);
});
