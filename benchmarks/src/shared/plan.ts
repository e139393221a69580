import { median } from 'simple-statistics';
import type { OwnServers, Store } from './stores.js';

/** What the command line asks for. */
export interface Plan extends OwnServers {
  rounds: number;
  quick?: boolean;
  seconds?: number;
  warmUp?: number;
  store: Store[];
  workload: RegExp;
  contender: RegExp;
}

/** Yields the rows of each measurement as it ends, under the names of their tables. */
export type Suite = AsyncGenerator<Record<string, object[]>>;

export function round(value: number): number {
  return Number(value.toPrecision(3));
}

/** A size for the growth suite, which `--quick` cuts to a fiftieth. */
export function scaled(size: number, quick: boolean): number {
  return quick ? size / 50 : size;
}

interface Rules<E, F> {
  /** Whether an entry plays after the first round, given that round's figures so far. */
  goesOn?(entry: E, firstRound: [E, F][]): boolean;
  /** Called after each measurement, and once more for an entry that later ones have put out of play. */
  after?(entry: E, playsAgain: boolean): Promise<void>;
}

/** Measures the entries in turn in each round, so that a slow minute of the machine hits all alike, and returns medians. */
export async function interleave<E extends { title: string }, F extends Record<keyof F, number>>(
  entries: E[],
  rounds: number,
  measure: (entry: E) => Promise<F>,
  { goesOn = () => true, after }: Rules<E, F> = {},
): Promise<[E, F][]> {
  const runs = entries.map((entry): [E, F[]] => [entry, []]);
  const firstRound: [E, F][] = [];
  let playing = runs;
  for (let turn = 1; turn <= rounds; turn++) {
    for (const [entry, figures] of playing) {
      const measured = await measure(entry).catch((cause) => Promise.reject(new Error(entry.title, { cause })));
      figures.push(measured);
      if (turn === 1) firstRound.push([entry, measured]);
      const [key, value] = Object.entries<number>(measured)[0] ?? [];
      console.error(`${entry.title}, round ${turn}: ${key} ${round(value ?? 0)}`);
      await after?.(entry, turn < rounds && goesOn(entry, firstRound));
    }
    for (const [entry] of playing) if (!goesOn(entry, firstRound)) await after?.(entry, false);
    playing = playing.filter(([entry]) => goesOn(entry, firstRound)).reverse();
  }
  return runs.map(([entry, figures]) => {
    const keys = Object.keys(figures[0] ?? {}) as (keyof F)[];
    return [entry, Object.fromEntries(keys.map((key) => [key, round(median(figures.map((each) => each[key])))])) as F];
  });
}
