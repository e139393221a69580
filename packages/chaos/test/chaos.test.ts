import { expect, test } from 'vitest';
import { runChaos } from '../dist/chaos.js';
import { checkHistory } from '../dist/history.js';

const NONE = { lostUpdates: 0, overlaps: 0, tokensOutOfOrder: 0, hangs: 0, crashes: 0 };

test.each([
  ['redis', 9],
  ['etcd', 9],
  ['sqlite', 4],
] as const)('%s survives each of its %i kinds of fault', { timeout: 600_000 }, async (store, faults) => {
  const report = await runChaos(store, { holds: 2_000, faults, fencing: true }, () => {});
  expect(report.violations).toEqual(NONE);
  expect(Object.keys(report.faults)).toHaveLength(faults);
  expect(report.holds).toBeGreaterThanOrEqual(2_000);
});

test('a resource that ignores tokens loses updates under SIGSTOP', async () => {
  const { violations } = await runChaos('sqlite', { holds: 1, faults: 3, fencing: false, only: ['SIGSTOP'] }, () => {});
  expect(violations.lostUpdates).toBeGreaterThan(0);
  expect(violations.overlaps).toBe(0);
});

test('the history checker finds overlaps and falling tokens, and excuses only the given periods', () => {
  const spans = [
    { token: 1, from: 0, until: 10 },
    { token: 3, from: 9, until: 12 },
    { token: 2, from: 20, until: 30 },
    { token: 4, from: 25, until: 26 },
  ];
  expect(checkHistory(spans, [{ from: 24, until: 40 }])).toEqual({ overlaps: 1, tokensOutOfOrder: 1, excused: 1 });
});
