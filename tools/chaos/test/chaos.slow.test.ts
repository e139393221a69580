import { testEach } from '@fairlock/testbed/vitest';
import { expect, test, vi } from 'vitest';
import { killsAtDefaultLease, runChaos } from '../dist/chaos.js';
import { NO_VIOLATIONS } from './violations.js';

vi.setConfig({ testTimeout: 600_000 });

testEach(
  [
    ['redis', 11],
    ['postgres', 12],
    ['etcd', 10],
    ['sqlite', 5],
  ] as const,
  'redis',
)('%s survives each of its %i kinds of fault', async (store, faults) => {
  const report = await runChaos(store, { holds: 2_000, faults, fencing: true }, () => {});
  expect(report.violations).toEqual(NO_VIOLATIONS);
  expect(Object.keys(report.faults)).toHaveLength(faults);
  expect(report.holds).toBeGreaterThanOrEqual(2_000);
  expect(report.locks['read-write']?.mostInside).toBeGreaterThan(1);
  expect(report.locks.semaphore?.mostInside).toBeGreaterThan(1);
});

test('the kills at the default lease strike a holder and a waiter', async () => {
  const { faults, violations } = await runChaos('sqlite', killsAtDefaultLease(2), () => {});
  const row = expect.objectContaining({ leaseMs: 30_000, count: 2 });
  expect(faults).toEqual({ SIGKILL: row, 'SIGKILL of a waiter': row });
  expect(violations).toEqual(NO_VIOLATIONS);
});

test('a resource that ignores tokens loses updates under SIGSTOP', async () => {
  const { violations } = await runChaos('sqlite', { holds: 1, faults: 3, fencing: false, only: ['SIGSTOP'] }, () => {});
  expect(violations.lostUpdates).toBeGreaterThan(0);
  expect(violations.overlaps).toBe(0);
});
