import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { simulate } from '../src/simulate.js';

export const core = createRequire(import.meta.url)('@fairlock/core');

export async function expectSeedsToPass(first: number, last: number, played = core) {
  let holds = 0;
  for (let seed = first; seed <= last; seed++) {
    const outcome = await simulate(played, seed);
    expect(outcome.violation, `seed ${seed}`).toBeUndefined();
    holds += outcome.holds;
  }
  expect(holds).toBeGreaterThan(10 * (last - first + 1));
}
