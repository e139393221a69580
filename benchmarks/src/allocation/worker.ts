// Takes a free lock over and over, and counts the bytes that this process allocates on V8's heap meanwhile.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { Installation, RELEASES } from '@fairlock/testbed';
import { lockerOf } from '../contenders/installed.js';
import { serve, takeJob } from '../shared/process.js';
import type { Site, Store } from '../shared/stores.js';

export interface AllocationJob {
  store: Store | 'memory';
  site: Site;
  isReleased: boolean;
  holds: number;
}

const { store, site, isReleased, holds } = takeJob<AllocationJob>();
const locker = lockerOf(isReleased ? Installation.of(RELEASES[0]) : Installation.today, store, site);
const nothing = (): void => {};
let names = 0;

async function holdMany(): Promise<void> {
  for (let left = holds; left > 0; left--) await locker.lock(`${site.tag}-${names++}`).run(nothing);
}

/** What the heap has grown by, and all that the garbage collector has freed. */
async function bytesAllocatedBy(work: () => Promise<void>): Promise<number> {
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  await work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of collections.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

// Code that is not compiled yet allocates more.
await holdMany();
const bytes = await bytesAllocatedBy(holdMany);
serve({ result: () => bytes / holds });
