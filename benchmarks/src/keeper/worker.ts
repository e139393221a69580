// Takes a new name for each hold, on a locker with a keeper or on one without.
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@fairlock/core';
import { now, serve, takeJob } from '../shared/process.js';
import type { Slice } from '../shared/slices.js';
import { driverOn, type Site, type Store } from '../shared/stores.js';

export type KeeperSide = 'default' | 'no keeper';

export interface KeeperJob {
  store: Store;
  site: Site;
}

const SLICE_MS = 20;
/** Time for the thread to start, and for freed memory to go back to the system. */
const SETTLE_MS = 1_000;

const { store, site } = takeJob<KeeperJob>();
const driver = await driverOn(store, site);
const lockers = {
  default: createLocker({ driver }),
  'no keeper': createLocker({ driver: { ...driver, keeper: undefined } }),
};
let names = 0;

const holdOnce = (side: KeeperSide): Promise<void> => lockers[side].lock(`${site.tag}-${names++}`).run(() => {});

async function repeat(side: KeeperSide): Promise<Slice> {
  const from = now();
  let holds = 0;
  for (; now() < from + SLICE_MS; holds++) await holdOnce(side);
  return { holds, ms: now() - from };
}

async function memoryAfterHold(side: KeeperSide): Promise<number> {
  await holdOnce(side);
  globalThis.gc?.();
  await sleep(SETTLE_MS);
  return process.memoryUsage.rss();
}

async function measureMemory(): Promise<number> {
  const before = await memoryAfterHold('no keeper');
  return (await memoryAfterHold('default')) - before;
}

await Promise.all(Object.values(lockers).map((locker) => locker.ready()));
export type KeeperMethods = { repeat: typeof repeat; measureMemory: typeof measureMemory };
serve({ repeat, measureMemory });
