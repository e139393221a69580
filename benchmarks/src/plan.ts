import { median } from 'simple-statistics';
import type { OwnServers, Store } from './stores.js';

/** What the command line asks for. */
export interface Plan extends OwnServers {
  rounds: number;
  quick?: boolean;
  seconds?: number;
  store: Store[];
  workload: RegExp;
  contender: RegExp;
}

export function round(value: number): number {
  return Number(value.toPrecision(3));
}

/** Measures every entry once in each round, so that a slow minute of the machine hits all alike. Returns medians. */
export async function interleave<E extends { title: string }, F extends Record<keyof F, number>>(
  entries: E[],
  rounds: number,
  measure: (entry: E) => Promise<F>,
): Promise<[E, F][]> {
  const runs = entries.map((entry): [E, F[]] => [entry, []]);
  let done = 0;
  for (let turn = 0; turn < rounds; turn++) {
    for (const [entry, figures] of turn % 2 ? [...runs].reverse() : runs) {
      const measured = await measure(entry).catch((cause) => Promise.reject(new Error(entry.title, { cause })));
      figures.push(measured);
      const [key, value] = Object.entries<number>(measured)[0] ?? [];
      console.error(`[${++done}/${runs.length * rounds}] ${entry.title}: ${key} ${round(value ?? 0)}`);
    }
  }
  return runs.map(([entry, figures]) => {
    const keys = Object.keys(figures[0] ?? {}) as (keyof F)[];
    return [entry, Object.fromEntries(keys.map((key) => [key, round(median(figures.map((each) => each[key])))])) as F];
  });
}
