// Stores that forget their locks. These runs use the default lease, and mostly wait for graces.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { testEach } from '@fairlock/testbed/vitest';
import { expect, vi } from 'vitest';
import type { Report } from '../dist/chaos.js';
import { NO_VIOLATIONS } from './violations.js';

vi.setConfig({ testTimeout: 600_000 });

function chaos(...flags: string[]): Promise<Report & { log: string }> {
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [main, '--json', ...flags], (error, json, log) =>
      json ? resolve({ ...JSON.parse(json), log }) : reject(error),
    );
  });
}

testEach(
  [
    ['redis-alone', 6],
    ['redis-address', 5],
    ['redis-sentinel', 4],
    ['redis-cluster', 4],
    ['postgres-async', 4],
  ] as const,
  'redis-alone',
)('%s keeps one holder through each of its %i kinds of fault', async (store, faults) => {
  const { violations, losses, log } = await chaos('--store', store, '--faults', String(faults));
  expect(violations, log).toEqual(NO_VIOLATIONS);
  expect(Object.keys(losses)).toHaveLength(faults);
  for (const [kind, row] of Object.entries(losses)) {
    if (/(replica|standby) dies/.test(kind)) expect(row, kind).toMatchObject({ longHoldsLost: 0, failedCalls: 0 });
    if (kind.endsWith('cut off')) expect(row.longHoldsLost, kind).toBeGreaterThan(0);
  }
});

testEach(
  [
    ['redis-alone', 'FLUSHALL'],
    ['postgres-async', 'lag, old primary answers'],
  ] as const,
  'redis-alone',
)('%s gives two holders with recoveryMs: false', async (store, kind) => {
  const { violations } = await chaos('--store', store, '--faults', '1', '--only', kind, '--no-recovery');
  expect(violations.overlaps).toBeGreaterThan(0);
});
