import type { QueueRow } from './growth-core.js';
import type { Plan } from './plan.js';
import { Worker } from './process.js';
import { onSite, type Store } from './stores.js';

export interface Growth {
  growth: { measure: string; store: Store | undefined; value: number; most: number | undefined }[];
  queue: QueueRow[];
}

export async function runGrowth(plan: Plan): Promise<Growth> {
  const parts: Growth[] = [];
  for (const store of [undefined, ...plan.store]) {
    await onSite(store, plan, async (site) => {
      const worker = new Worker('growth-worker.js', { store, site, quick: plan.quick });
      parts.push(await worker.reply<Growth>().finally(() => worker.kill()));
    });
  }
  return { growth: parts.flatMap(({ growth }) => growth), queue: parts.flatMap(({ queue }) => queue) };
}
