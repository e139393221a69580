import { countCalls } from '../shared/calls.js';
import { round, scaled } from '../shared/plan.js';
import { Worker } from '../shared/process.js';
import { driverOn, type Site, STORES, type Store } from '../shared/stores.js';
import { bytesPerWaiter, type QueueRow, queueCosts, range, tenfoldCost } from './core.js';
import { KILLED_WAITERS, killedWaitersMs, TAKEOVER_MS, takeoverMs } from './crashes.js';
import { largestTableKb } from './postgres.js';
import { costOfHistory, crashRecoveryMs, handOverMs, heapGrowthKb, idleCallsPerSecond } from './stores.js';

export interface Setting {
  /** None for a measure of core alone. */
  store: Store | undefined;
  site: Site;
  quick: boolean;
}

export type Measured = { measure: string; value: number } | { queue: QueueRow[] };

interface Measure {
  /** What `--workload` matches. */
  readonly name: string;
  readonly stores: readonly (Store | undefined)[];
  take(setting: Setting): Promise<Measured>;
}

function figure(measure: string, value: number): Measured {
  return { measure, value: round(value) };
}

function ofCore(name: string, take: (quick: boolean) => Promise<Measured>): Measure {
  return { name, stores: [undefined], take: ({ quick }) => take(quick) };
}

function onStores(
  name: string,
  take: (store: Store, site: Site, quick: boolean) => Promise<Measured>,
  stores: readonly Store[] = STORES,
): Measure {
  return { name, stores, take: ({ store, site, quick }) => take(store as Store, site, quick) };
}

export const MEASURES: Measure[] = [
  ofCore('drain', async (quick) => {
    const waiters = scaled(100_000, quick);
    return figure(`Draining ${waiters} waiters over ${waiters / 10}`, await tenfoldCost(waiters, 'drain'));
  }),
  ofCore('cancel', async (quick) => {
    const waiters = scaled(100_000, quick);
    return figure(`Cancelling ${waiters} waiters over ${waiters / 10}`, await tenfoldCost(waiters, 'cancel'));
  }),
  ofCore('waiter heap', async (quick) => {
    return figure('Heap of a waiting caller, bytes', await bytesPerWaiter(scaled(100_000, quick)));
  }),
  ofCore('queue', async (quick) => {
    for (const _ of range(50)) queueCosts(1_000);
    return { queue: (quick ? [100, 1_000] : [100, 1_000, 10_000, 100_000, 1_000_000]).flatMap(queueCosts) };
  }),
  onStores('hand-over', async (store, site, quick) => {
    const [driver, tickets] = [await driverOn(store, site), scaled(2_000, quick)];
    await handOverMs(driver, `${site.tag}-0`, 20);
    const longMs = await handOverMs(driver, `${site.tag}-1`, tickets);
    const shortMs = await handOverMs(driver, `${site.tag}-2`, 20);
    return figure(`A hand-over with ${tickets} tickets over one with 20`, longMs / shortMs);
  }),
  onStores('history', async (store, site, quick) => {
    const tickets = scaled(10_000, quick);
    const cost = await costOfHistory(await driverOn(store, site), site.tag, tickets);
    return figure(`A hold after ${tickets} tickets over one on a fresh name`, cost);
  }),
  onStores('idle', async (store, site, quick) => {
    const calls = await countCalls(store);
    const driver = await driverOn(store, site);
    const holder = new Worker('growth/holder.js', { store, site, name: site.tag });
    const rate = await idleCallsPerSecond(driver, holder, site.tag, calls, quick ? 1 : 10).finally(() => holder.kill());
    return figure('Store calls a second of 1000 idle waiters', rate);
  }),
  onStores('heap growth', async (store, site, quick) => {
    const holds = scaled(1_000_000, quick);
    const growthKb = await heapGrowthKb(await driverOn(store, site), site.tag, holds);
    return figure(`Heap growth over ${holds} holds, kB`, growthKb);
  }),
  onStores(
    'bloat',
    async (store, site, quick) => {
      const holds = scaled(1_000_000, quick);
      const largestKb = await largestTableKb(await driverOn(store, site), site, holds);
      return figure(`The table and its indexes over ${holds} holds, at most, kB`, largestKb);
    },
    ['postgres'],
  ),
  onStores(
    'crash',
    async (store, site, quick) => {
      const worstMs = await crashRecoveryMs(await driverOn(store, site), site, quick ? 1 : 20);
      return figure('From a SIGKILL to the next hold, worst ms', worstMs);
    },
    ['sqlite'],
  ),
  onStores(
    'crash of waiters',
    async (store, site, quick) => {
      const worstMs = await killedWaitersMs(store, site, quick ? 1 : 5);
      return figure(`From a release to the hold behind ${KILLED_WAITERS} killed waiters, worst ms`, worstMs);
    },
    ['redis', 'postgres'],
  ),
  onStores(
    'crash with takeover',
    async (store, site, quick) => {
      const worstMs = await takeoverMs(store, site, quick ? 1 : 10);
      return figure(`From a SIGKILL to the next hold with takeoverMs ${TAKEOVER_MS}, worst ms`, worstMs);
    },
    ['redis', 'postgres'],
  ),
];
