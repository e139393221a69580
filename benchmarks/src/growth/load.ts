// Whether a locker stays steady under far more work than its store can take at once.

import { type Plan, round, type Suite, scaled } from '../shared/plan.js';
import { resultOf } from '../shared/process.js';
import { onSite, type Store } from '../shared/stores.js';
import type { LoadFigures, LoadJob } from './load-worker.js';
import type { Work } from './load-works.js';

interface LoadRow extends Partial<LoadFigures> {
  work: Work;
  store: Store;
  size: number;
}

/** A worker reports what it has after this long. One whose event loop is stuck is killed a little later. */
const PATIENCE_MS = { full: 120_000, quick: 20_000 };
const GRACE_MS = 20_000;

async function measure(work: Work, store: Store, fullSize: number, plan: Plan): Promise<LoadRow> {
  const quick = plan.quick ?? false;
  const size = scaled(fullSize, quick);
  const patienceMs = quick ? PATIENCE_MS.quick : PATIENCE_MS.full;
  // The leases are short, so that the unrelated hold has to be renewed while the work goes on.
  const leaseMs = work !== 'held names' ? 6_000 : quick ? 2_000 : 3_000;
  const figures = await onSite(store, plan, (site) => {
    const job: LoadJob = { work, store, site, size, leaseMs, patienceMs, quick };
    const result = resultOf<LoadFigures>('growth/load-worker.js', job, patienceMs + GRACE_MS, [
      '--max-old-space-size=2048',
    ]);
    return result.catch((error: Error): Partial<LoadFigures> => ({ error: error.message }));
  });
  console.error(`${work} ${size} (${store}): ${figures.error ?? `${figures.seconds} s`}`);
  return { work, store, size, ...figures };
}

/** There is no ratio unless both runs did all of their work, since calls that fail can be quick. */
function ratio(field: 'seconds' | 'cpuUsPerHold', row: LoadRow, base: LoadRow): number | undefined {
  const [value, baseValue] = [row[field], base[field]];
  return value && baseValue && row.failures === 0 && base.failures === 0 ? round(value / baseValue) : undefined;
}

export async function* runLoads(plan: Plan): Suite {
  const isChosen = (work: Work): boolean => plan.workload.test(`load: ${work}`);
  for (const store of plan.store) {
    for (const size of isChosen('flood') ? [10_000, store === 'etcd' ? 20_000 : 100_000] : []) {
      // A flood's time is set against that of the same calls made 100 at a time.
      const paced = await measure('flood, 100 at a time', store, size, plan);
      const flood = await measure('flood', store, size, plan);
      yield { load: [paced, { ...flood, timeRatio: ratio('seconds', flood, paced) }] };
    }
    for (const work of (['semaphore', 'readers and writers'] as const).filter(isChosen)) {
      const short = await measure(work, store, 1_000, plan);
      const long = await measure(work, store, 10_000, plan);
      yield { load: [short, { ...long, cpuRatio: ratio('cpuUsPerHold', long, short) }] };
    }
    if (isChosen('held names')) yield { load: [await measure('held names', store, 10_000, plan)] };
  }
}
