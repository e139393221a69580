// Takes the growth figures of one store, or of core alone, in a fresh process.
import { countCalls } from './calls.js';
import type { Growth } from './growth.js';
import { bytesPerWaiter, queueCosts, range, tenfoldCost } from './growth-core.js';
import {
  costOfHistory,
  crashRecoveryMs,
  handOverMs,
  heapGrowthKb,
  idleCallsPerSecond,
  lostInThreeLeases,
} from './growth-stores.js';
import { round } from './plan.js';
import { takeJob, Worker } from './process.js';
import { driverOn, type Site, type Store } from './stores.js';

const { store, site, quick } = takeJob<{ store?: Store; site: Site; quick?: boolean }>();
const scale = quick ? 0.02 : 1;
const result: Growth = { growth: [], queue: [] };

function record(measure: string, value: number, most?: number): void {
  result.growth.push({ measure, store, value: round(value), most });
  console.error(`${measure}${store ? ` (${store})` : ''}: ${round(value)}`);
}

if (store) {
  const calls = await countCalls(store);
  const driver = await driverOn(store, site);
  const [long, locks, holds] = [2_000 * scale, 10_000 * scale, 1_000_000 * scale];
  const handOver = (tickets: number, turn: number): Promise<number> =>
    handOverMs(driver, `${site.tag}-${turn}`, tickets);
  await handOver(20, 0);
  record(`A hand-over with ${long} tickets over one with 20`, (await handOver(long, 1)) / (await handOver(20, 2)), 2);
  record(`A hold after ${locks} tickets over one on a fresh name`, await costOfHistory(driver, site.tag, locks));
  record(
    `Of ${locks} held locks, lost in three leases`,
    await lostInThreeLeases(driver, site.tag, locks, quick ? 2_000 : 5_000),
    0,
  );
  const name = `${site.tag}-idle`;
  const holder = new Worker('holder.js', { store, site, name });
  record(
    'Store calls a second of 1000 idle waiters',
    await idleCallsPerSecond(driver, holder, name, calls, quick ? 1 : 10),
    2,
  );
  await holder.kill();
  record(`Heap growth over ${holds} holds, kB`, await heapGrowthKb(driver, site.tag, holds));
  if (store === 'sqlite')
    record('From a SIGKILL to the next hold, worst ms', await crashRecoveryMs(driver, site, quick ? 1 : 20), 250);
} else {
  const waiters = 100_000 * scale;
  record(`Draining ${waiters} waiters over ${waiters / 10}`, await tenfoldCost(waiters, 'drain'), 15);
  record(`Cancelling ${waiters} waiters over ${waiters / 10}`, await tenfoldCost(waiters, 'cancel'), 15);
  record('Heap of a waiting caller, bytes', await bytesPerWaiter(waiters), 1_500);
  for (const _ of range(50)) queueCosts(1_000);
  result.queue = (quick ? [100, 1_000] : [100, 1_000, 10_000, 100_000, 1_000_000]).flatMap(queueCosts);
}
process.send?.(result);
