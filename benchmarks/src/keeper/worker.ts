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
  quick: boolean;
}

export type KeeperMemory = Record<'atFirst' | 'inBlock' | 'afterBlock', number>;

const SLICE_MS = 20;
/** With the default lease, the block would have to last a quarter of a minute. */
const LEASE_MS = 6_000;
/** Time for the thread to start, and for freed memory to go back to the system. */
const SETTLE_MS = 1_000;
/** Long enough for the keeper to load the driver and renew the hold. */
const BLOCK_MS = 4_000;
/** Long enough for the keeper to let go of the driver, and for V8 to shrink an idle heap. */
const REST_MS = 12_000;

const { store, site, quick } = takeJob<KeeperJob>();
const driver = await driverOn(store, site);
const lockers = {
  default: createLocker({ driver, leaseMs: LEASE_MS }),
  'no keeper': createLocker({ driver: { ...driver, keeper: undefined }, leaseMs: LEASE_MS }),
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

function memoryInBlock(): number {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BLOCK_MS);
  return process.memoryUsage.rss();
}

/** What the resident memory has grown by, in bytes. */
async function measureMemory(): Promise<KeeperMemory> {
  await memoryAfterHold('no keeper');
  await sleep(quick ? 0 : REST_MS);
  const before = await memoryAfterHold('no keeper');
  const atFirst = (await memoryAfterHold('default')) - before;
  const inBlock = (await lockers.default.lock(site.tag).run(memoryInBlock)) - before;
  await sleep(quick ? 0 : REST_MS);
  return { atFirst, inBlock, afterBlock: (await memoryAfterHold('default')) - before };
}

await Promise.all(Object.values(lockers).map((locker) => locker.ready()));
export type KeeperMethods = { repeat: typeof repeat; measureMemory: typeof measureMemory };
serve({ repeat, measureMemory });
