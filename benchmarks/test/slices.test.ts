import { expect, test } from 'vitest';
import { type Cycle, rateOf, ratioTo } from '../src/shared/slices.js';

function cycle(holds: number, baseHolds: number, ms = 100): Cycle {
  const base = { holds: baseHolds, ms: 100 };
  return { default: { holds, ms }, 'no warnings': base, none: { holds: 2 * baseHolds, ms: 100 } };
}

test('a change in the speed of the machine that hits all sides alike leaves the ratio exact', () => {
  const cycles = [cycle(90, 100), cycle(900, 1_000), cycle(270, 300)];
  expect(rateOf(cycles, 'default')).toBe(4_200);
  expect(ratioTo(cycles, 'no warnings')).toEqual({ ratio: expect.closeTo(0.9), margin: expect.closeTo(0) });
  expect(ratioTo(cycles, 'none').ratio).toBeCloseTo(0.45);
});

test('a cost that falls on one slice in four counts, and widens the margin', () => {
  const cycles = [cycle(100, 100), cycle(100, 100), cycle(100, 100), cycle(60, 100)];
  expect(ratioTo(cycles, 'no warnings')).toEqual({ ratio: expect.closeTo(0.9), margin: expect.closeTo(0.2) });
});

test('the time that a slice needs to serve its last callers counts', () => {
  expect(ratioTo([cycle(100, 100, 125), cycle(100, 100, 125)], 'no warnings').ratio).toBeCloseTo(0.8);
});
