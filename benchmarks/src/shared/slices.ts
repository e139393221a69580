// Compares rates that differ by less than the machine's speed does from one second to the next.
import { mean, sampleStandardDeviation, shuffle, sum } from 'simple-statistics';
import { now } from './process.js';

/** `no warnings` is `warnAfterMs: false`, and `none` has no diagnostics at all. */
export const SIDES = ['default', 'no warnings', 'none'] as const;
export type Side = (typeof SIDES)[number];

export interface Slice {
  holds: number;
  ms: number;
}

/** One slice of each side. They follow each other closely, so a slow moment of the machine hits them alike. */
export type Cycle<S extends string = Side> = Record<S, Slice>;

/** Plays at least two cycles. The order is random, so that nothing that happens once a second falls on one side every time. */
export async function playCycles<S extends string>(
  sides: readonly S[],
  playSlice: (side: S) => Promise<Slice>,
  seconds: number,
): Promise<Cycle<S>[]> {
  const cycles: Cycle<S>[] = [];
  for (const until = now() + 1_000 * seconds; cycles.length < 2 || now() < until; ) {
    const cycle: Partial<Cycle<S>> = {};
    for (const side of shuffle([...sides])) cycle[side] = await playSlice(side);
    cycles.push(cycle as Cycle<S>);
  }
  return cycles;
}

/** All of one side's slices as one. */
export function totalOf<S extends string>(cycles: Cycle<S>[], side: S): Slice {
  return { holds: sum(cycles.map((cycle) => cycle[side].holds)), ms: sum(cycles.map((cycle) => cycle[side].ms)) };
}

/** Holds a second. It is a total and not a median, since a cost that falls on only a few slices must count too. */
export function rateOf<S extends string>(cycles: Cycle<S>[], side: S): number {
  const { holds, ms } = totalOf(cycles, side);
  return (1_000 * holds) / ms;
}

/** The default's rate over that of `base`, and two standard errors of that. It needs at least two cycles. */
export function ratioTo<S extends string>(cycles: Cycle<S | 'default'>[], base: S): { ratio: number; margin: number } {
  // How far each slice pulls its side's rate from the total, as a share of it.
  const pulls = (side: S | 'default'): number[] => {
    const slices = cycles.map((cycle) => cycle[side]);
    const [meanHolds, meanMs] = [mean(slices.map(({ holds }) => holds)), mean(slices.map(({ ms }) => ms))];
    return slices.map(({ holds, ms }) => holds / meanHolds - ms / meanMs);
  };
  const basePulls = pulls(base);
  const differences = pulls('default').map((pull, index) => pull - (basePulls[index] as number));
  const ratio = rateOf(cycles, 'default') / rateOf(cycles, base);
  return { ratio, margin: (2 * ratio * sampleStandardDeviation(differences)) / Math.sqrt(cycles.length) };
}
