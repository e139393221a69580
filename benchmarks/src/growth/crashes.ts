// How long a crash delays the next caller, on a store that sees connections. Every locker has the default lease.
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker, type Locker } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { now, Worker } from '../shared/process.js';
import { driverOn, type Site, type Store } from '../shared/stores.js';
import { range } from './core.js';
import type { HolderJob } from './holder.js';

export const KILLED_WAITERS = 10;
export const TAKEOVER_MS = 500;

function untilQueued(locker: Locker, name: string, tickets: number): Promise<unknown> {
  return until(`${tickets} connected processes have queued`, async () => {
    const queue = await locker.inspect(name);
    return queue.length === tickets && queue.every(({ isConnected }) => isConnected);
  });
}

/** The longest time from a release to the next hold, when the waiters between the two have just been killed. */
export async function killedWaitersMs(store: Store, site: Site, crashes: number): Promise<number> {
  const [driver, name] = [await driverOn(store, site), site.tag];
  await using first = createLocker({ driver });
  await using last = createLocker({ driver });
  const times = [];
  for (const _ of range(crashes)) {
    const hold = await first.lock(name).acquire();
    const waiters = range(KILLED_WAITERS).map(
      () => new Worker('growth/holder.js', { store, site, name } satisfies HolderJob),
    );
    await untilQueued(first, name, KILLED_WAITERS + 1);
    const next = last.lock(name).run(now);
    await untilQueued(first, name, KILLED_WAITERS + 2);
    await Promise.all(waiters.map((waiter) => waiter.kill()));
    const releasedAt = now();
    await hold.release();
    times.push((await next) - releasedAt);
  }
  return Math.max(...times);
}

/** The longest time from the SIGKILL of a holder to the next hold, when both processes have `takeoverMs`. */
export async function takeoverMs(store: Store, site: Site, crashes: number): Promise<number> {
  const [name, tuning] = [site.tag, { takeoverMs: TAKEOVER_MS }];
  await using locker = createLocker({ driver: await driverOn(store, site, tuning) });
  const times = [];
  for (const _ of range(crashes)) {
    const holder = new Worker('growth/holder.js', { store, site, name, tuning } satisfies HolderJob);
    await holder.call.ready();
    const next = locker.lock(name).run(now);
    await untilQueued(locker, name, 2);
    // The waiter looks for a dead holder at intervals, and a crash may come at any point of one.
    await sleep(Math.random() * TAKEOVER_MS);
    const killedAt = now();
    await holder.kill();
    times.push((await next) - killedAt);
  }
  return Math.max(...times);
}
