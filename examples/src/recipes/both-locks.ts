import type { Locker } from '@fairlock/core';
import type { Redis } from 'ioredis';
import { Mutex } from 'redis-semaphore';

/** For a rolling deploy: excludes processes that take only the old lock, and those that take only the new. */
export function withBothLocks<T>(locker: Locker, redis: Redis, name: string, work: () => Promise<T>): Promise<T> {
  // Always in this order. The new processes then queue fairly, and only the first of them polls the old lock.
  return locker.lock(name).run(async ({ depth }) => {
    // The old lock is not reentrant, and the hold around this one has it.
    if (depth > 1) return work();
    const old = new Mutex(redis, name);
    await old.acquire();
    try {
      return await work();
    } finally {
      await old.release();
    }
  });
}
