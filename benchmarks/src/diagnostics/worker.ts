// One process of the diagnostics benchmark: it loops on a lock for one slice of time, with the diagnostics that it is told.
import { createLocker, type Lock } from '@fairlock/core';
import { Redis } from 'ioredis';
import { contenderOf } from '../contenders/contenders.js';
import { now, serve, takeJob } from '../shared/process.js';
import type { Side } from '../shared/slices.js';
import { driverOn, type Site, type Store } from '../shared/stores.js';
import type { Workload } from '../shared/workloads.js';

export interface DiagnosticsJob {
  contender: string;
  workload: Workload;
  site: Site;
}

interface SliceOrder {
  side: Side;
  /** No caller asks again after this. */
  until: number;
}

interface SliceRecord {
  holds: number;
  /** When the last caller had released. */
  endedAt: number;
}

let side: Side = 'default';

/**
 * With `warnAfterMs: false`, a call still records its line and is watched for deadlocks. No option turns those off, so for
 * the side `none` this reaches into core, and leaves out the two methods through which all diagnostics begin.
 */
async function allowSideNone(): Promise<void> {
  const url = new URL('diagnostics/locker-diagnostics.js', import.meta.resolve('@fairlock/core'));
  const { prototype } = (await import(url.href)).LockerDiagnostics;
  const { siteOf, watch } = prototype;
  if (!siteOf || !watch) throw new Error(`${url} no longer has the methods siteOf and watch`);
  prototype.siteOf = function (entryPoint: unknown, isNeeded: boolean): unknown {
    return side === 'none' ? undefined : siteOf.call(this, entryPoint, isNeeded);
  };
  prototype.watch = function (waiter: unknown, warnAfterMs: number): unknown {
    return side === 'none' ? undefined : watch.call(this, waiter, warnAfterMs);
  };
}

await allowSideNone();
const { contender, workload, site } = takeJob<DiagnosticsJob>();
const { store, options } = contenderOf(contender);
const cache = new Redis(site.cache);
// The sides share one locker, so none of them can have a luckier connection.
const locker = createLocker({ ...options, driver: await driverOn(store as Store, site) });
const locks: Record<Side, Lock> = {
  default: locker.lock(site.tag),
  'no warnings': locker.lock(site.tag, { warnAfterMs: false }),
  none: locker.lock(site.tag),
};
const work = workload.section === 'get' ? () => cache.get(`${site.tag}-value`) : () => null;
await locks.default.run(() => cache.ping());

async function play(order: SliceOrder): Promise<SliceRecord> {
  side = order.side;
  const lock = locks[side];
  let holds = 0;
  const caller = async (): Promise<void> => {
    do {
      await lock.run<unknown>(work);
      holds++;
    } while (now() < order.until);
  };
  await Promise.all(Array.from({ length: workload.callers }, caller));
  return { holds, endedAt: now() };
}

export type DiagnosticsMethods = { play: typeof play };
serve({ play });
