import type { Locker } from '@fairlock/core';
import type { Redis } from 'ioredis';

/** However many callers miss the cache at once, one of them computes the value. */
export async function cached(
  locker: Locker,
  cache: Redis,
  key: string,
  compute: (signal: AbortSignal) => Promise<string>,
): Promise<string> {
  const hit = await cache.get(key);
  if (hit !== null) return hit;
  return locker.lock(`fill:${key}`).run(async ({ signal }) => {
    // Whoever was ahead in the queue has probably filled it.
    const filled = await cache.get(key);
    if (filled !== null) return filled;
    const value = await compute(signal);
    await cache.set(key, value, 'EX', 60);
    return value;
  });
}
