import { testEach } from '@fairlock/testbed/vitest';
import { expect, test, vi } from 'vitest';
import { killsAtDefaultLease, runChaos } from '../dist/chaos.js';
import { NO_VIOLATIONS } from './violations.js';

vi.setConfig({ testTimeout: 600_000 });

testEach(
  [
    ['redis', 12],
    ['postgres', 13],
    ['etcd', 11],
    ['sqlite', 6],
  ] as const,
  'redis',
)('%s survives each of its %i kinds of fault', async (store, faults) => {
  const report = await runChaos(store, { holds: 2_000, faults, fencing: true }, () => {});
  expect(report.violations).toEqual(NO_VIOLATIONS);
  expect(Object.keys(report.faults)).toHaveLength(faults);
  expect(report.holds).toBeGreaterThanOrEqual(2_000);
  expect(report.locks['read-write']?.mostInside).toBeGreaterThan(1);
  expect(report.locks.semaphore?.mostInside).toBeGreaterThan(1);
  expect(report.locks.wallet?.refusedWrites).toBeGreaterThan(0);
});

test('the kills at the default lease strike a holder and a waiter', async () => {
  const { faults, violations } = await runChaos('sqlite', killsAtDefaultLease(2), () => {});
  const row = expect.objectContaining({ leaseMs: 30_000, count: 2 });
  expect(faults).toEqual({ SIGKILL: row, 'SIGKILL of a waiter': row });
  expect(violations).toEqual(NO_VIOLATIONS);
});

test('without fencing, both the resource and the wallet lose updates under SIGSTOP', async () => {
  const plan = { holds: 1, faults: 4, fencing: false, only: ['SIGSTOP', 'SIGSTOP in a deposit'] };
  const { locks, violations } = await runChaos('sqlite', plan, () => {});
  expect(locks.plain?.lostUpdates).toBeGreaterThan(0);
  expect(locks.wallet?.lostUpdates).toBeGreaterThan(0);
  expect(violations.overlaps).toBe(0);
});
