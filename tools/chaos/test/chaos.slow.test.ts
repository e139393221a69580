import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { killsAtDefaultLease, type Report, runChaos } from '../dist/chaos.js';

const NONE = { lostUpdates: 0, overlaps: 0, tokensOutOfOrder: 0, hangs: 0, crashes: 0 };

test.each([
  ['redis', 11],
  ['postgres', 12],
  ['etcd', 10],
  ['sqlite', 5],
] as const)('%s survives each of its %i kinds of fault', { timeout: 600_000 }, async (store, faults) => {
  const report = await runChaos(store, { holds: 2_000, faults, fencing: true }, () => {});
  expect(report.violations).toEqual(NONE);
  expect(Object.keys(report.faults)).toHaveLength(faults);
  expect(report.holds).toBeGreaterThanOrEqual(2_000);
  expect(report.locks['read-write']?.mostInside).toBeGreaterThan(1);
  expect(report.locks.semaphore?.mostInside).toBeGreaterThan(1);
});

/** A run's proxies are in its own process, so that another run's start cannot stall them. */
function runApart(...flags: string[]): Promise<Report & { log: string }> {
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [main, '--json', ...flags], (error, json, log) =>
      json ? resolve({ ...JSON.parse(json), log }) : reject(error),
    );
  });
}

// These mostly wait, and so they run together.
describe.concurrent('a store that forgets', { timeout: 600_000 }, () => {
  test.for([
    ['redis-alone', 6],
    ['redis-address', 5],
    ['redis-sentinel', 4],
    ['redis-cluster', 4],
    ['postgres-async', 4],
  ] as const)('%s keeps one holder through each of its %i kinds of fault', async ([store, faults], { expect }) => {
    const { violations, losses, log } = await runApart('--store', store, '--faults', String(faults));
    expect(violations, log).toEqual(NONE);
    expect(Object.keys(losses)).toHaveLength(faults);
    for (const [kind, row] of Object.entries(losses)) {
      if (/(replica|standby) dies/.test(kind)) expect(row, kind).toMatchObject({ longHoldsLost: 0, failedCalls: 0 });
      if (kind.endsWith('cut off')) expect(row.longHoldsLost, kind).toBeGreaterThan(0);
    }
  });

  test.for([
    ['redis-alone', 'FLUSHALL'],
    ['postgres-async', 'lag, old primary answers'],
  ] as const)('%s gives two holders with recoveryMs: false', async ([store, kind], { expect }) => {
    const { violations } = await runApart('--store', store, '--faults', '1', '--only', kind, '--no-recovery');
    expect(violations.overlaps).toBeGreaterThan(0);
  });
});

test('the kills at the default lease strike a holder and a waiter', async () => {
  const { faults, violations } = await runChaos('sqlite', killsAtDefaultLease(2), () => {});
  const row = expect.objectContaining({ leaseMs: 30_000, count: 2 });
  expect(faults).toEqual({ SIGKILL: row, 'SIGKILL of a waiter': row });
  expect(violations).toEqual(NONE);
});

test('a resource that ignores tokens loses updates under SIGSTOP', async () => {
  const { violations } = await runChaos('sqlite', { holds: 1, faults: 3, fencing: false, only: ['SIGSTOP'] }, () => {});
  expect(violations.lostUpdates).toBeGreaterThan(0);
  expect(violations.overlaps).toBe(0);
});
