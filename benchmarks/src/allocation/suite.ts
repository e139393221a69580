// The garbage of one hold on a new name, beside that of the latest release. The store's client is counted too.
import { Installation, RELEASES } from '@fairlock/testbed';
import { type Plan, round, type Suite, scaled } from '../shared/plan.js';
import { resultOf } from '../shared/process.js';
import { onSite } from '../shared/stores.js';
import type { AllocationJob } from './worker.js';

const HOLDS = { memory: 100_000, redis: 10_000, postgres: 5_000, etcd: 2_000, sqlite: 10_000 };
const MOST_MS = 300_000;

function bytesForHold(store: AllocationJob['store'], isReleased: boolean, plan: Plan): Promise<number> {
  return onSite(store === 'memory' ? undefined : store, plan, (site) => {
    const job: AllocationJob = { store, site, isReleased, holds: scaled(HOLDS[store], plan.quick ?? false) };
    return resultOf<number>('allocation/worker.js', job, MOST_MS);
  });
}

export async function* runAllocation(plan: Plan): Suite {
  // It is built here, so that no worker's time runs out on that.
  Installation.of(RELEASES[0]);
  for (const store of ['memory', ...plan.store] as const) {
    const [bytes, released] = [await bytesForHold(store, false, plan), await bytesForHold(store, true, plan)];
    yield {
      allocation: [{ store, bytes: round(bytes), releasedBytes: round(released), ratio: round(bytes / released) }],
    };
  }
}
