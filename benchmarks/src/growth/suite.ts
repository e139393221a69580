import type { Plan } from '../shared/plan.js';
import { resultOf } from '../shared/process.js';
import { onSite, type Store } from '../shared/stores.js';
import type { QueueRow } from './core.js';
import { type LoadRow, runLoads } from './load.js';
import { MEASURES, type Measured } from './measures.js';
import { runScales, type ScaleRow } from './scale.js';
import type { MeasureJob } from './worker.js';

export interface Growth {
  growth: { measure: string; store: Store | undefined; value: number }[];
  queue: QueueRow[];
  load: LoadRow[];
  scale: ScaleRow[];
}

const MOST_MS = 300_000;

/** Each measure gets a fresh store and a fresh process. */
export async function runGrowth(plan: Plan): Promise<Growth> {
  const result: Growth = { growth: [], queue: [], load: [], scale: [] };
  for (const store of [undefined, ...plan.store]) {
    for (const { name, stores } of MEASURES) {
      if (!stores.includes(store) || !plan.workload.test(name)) continue;
      const measured = await onSite(store, plan, (site) => {
        const job: MeasureJob = { name, store, site, quick: plan.quick ?? false };
        return resultOf<Measured>('growth/worker.js', job, MOST_MS);
      });
      if ('queue' in measured) result.queue.push(...measured.queue);
      else result.growth.push({ measure: measured.measure, store, value: measured.value });
      console.error(`${name} (${store ?? 'core'}): ${'value' in measured ? measured.value : 'done'}`);
    }
  }
  result.load = await runLoads(plan);
  result.scale = await runScales(plan);
  return result;
}
