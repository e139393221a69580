import { expect, test } from 'vitest';
import { loadWithSmallLimits } from '../src/mutants.js';
import { simulate } from '../src/simulate.js';
import { core, expectSeedsToPass } from './seeds.js';

test('core passes every checker on seeds 1 to 1,000', () => expectSeedsToPass(1, 1_000));

test('it also does when a few callers count as a flood', () => expectSeedsToPass(1, 300, loadWithSmallLimits()));

test.each([
  [11_140, "the victim of a deadlock reads another locker's list just before it is rewritten"],
  [34_912, 'a killed waiter has a request on its way'],
  [44_456, 'an old file has a longer time for a reservation than its locker does, and the store then forgets again'],
  [47_840, 'a wait closes a cycle just as its locker begins a long pause'],
  [84_181, 'a caller whose clock is behind gets the lock just after the claim of its period would have ended'],
  [479_320, "the other lockers of a cycle ring their bells while the victim's waits for their answers"],
  [691_153, 'a ticket is forced out in a grace, after a late copy of its enqueue has brought its id back'],
  [704_805, 'the store forgets a ticket twice while it is being offered'],
  [954_766, 'a new primary keeps a reservation, while its owner still asks the old one'],
])('seed %i passes, in which %s', async (seed) => {
  expect((await simulate(core, seed)).violation).toBeUndefined();
});

test('a seed replays exactly, and another differs', async () => {
  const traceOf = async (seed: number) => {
    const lines: string[] = [];
    await simulate(core, seed, lines);
    return lines;
  };
  for (let seed = 1; seed <= 50; seed++) expect(await traceOf(seed)).toEqual(await traceOf(seed));
  expect(await traceOf(1)).not.toEqual(await traceOf(2));
});
