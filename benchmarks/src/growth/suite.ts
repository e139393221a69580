import type { Plan, Suite } from '../shared/plan.js';
import { resultOf } from '../shared/process.js';
import { onSite } from '../shared/stores.js';
import { runLoads } from './load.js';
import { MEASURES, type Measured } from './measures.js';
import { runScales } from './scale.js';
import type { MeasureJob } from './worker.js';

const MOST_MS = 300_000;

/** Each measure gets a fresh store and a fresh process. */
export async function* runGrowth(plan: Plan): Suite {
  yield { growth: [], queue: [], load: [], scale: [] };
  for (const store of [undefined, ...plan.store]) {
    for (const { name, stores } of MEASURES) {
      if (!stores.includes(store) || !plan.workload.test(name)) continue;
      const measured = await onSite(store, plan, (site) => {
        const job: MeasureJob = { name, store, site, quick: plan.quick ?? false };
        return resultOf<Measured>('growth/worker.js', job, MOST_MS);
      });
      yield 'queue' in measured
        ? { queue: measured.queue }
        : { growth: [{ measure: measured.measure, store, value: measured.value }] };
      console.error(`${name} (${store ?? 'core'}): ${'value' in measured ? measured.value : 'done'}`);
    }
  }
  yield* runLoads(plan);
  yield* runScales(plan);
}
