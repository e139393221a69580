// Runs each work of `scale-works.ts` at its size and at ten times that, with a fresh store and a fresh process each time.
import type { Plan, Suite } from '../shared/plan.js';
import { resultOf } from '../shared/process.js';
import { onSite } from '../shared/stores.js';
import { type Figures, SCALE_WORKS, type ScaleJob } from './scale-works.js';

export type ScaleResult = { figures: Figures; unrelatedHold: 'kept' | 'lost' };

const MOST_MS = 300_000;

export async function* runScales(plan: Plan): Suite {
  const quick = plan.quick ?? false;
  for (const store of plan.store) {
    for (const { name: work, stores, size: usual } of SCALE_WORKS) {
      if (!stores.includes(store) || !plan.workload.test(work)) continue;
      for (const size of quick ? [usual / 5] : [usual, 10 * usual]) {
        const { figures, unrelatedHold } = await onSite(store, plan, (site) => {
          const job: ScaleJob = { work, store, site, size, quick };
          return resultOf<ScaleResult>('growth/scale-worker.js', job, MOST_MS);
        });
        yield { scale: [{ work, store, size, ...figures, unrelatedHold }] };
        console.error(`${work}, ${size} (${store}): ${JSON.stringify(figures)}, unrelated hold ${unrelatedHold}`);
      }
    }
  }
}
