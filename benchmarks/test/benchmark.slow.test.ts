import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { until } from '@fairlock/testbed';
import { MATRIX, testFolder } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** Runs one suite with `--quick`, and returns a reader of the files that it wrote. */
async function bench(suite: string, ...filters: string[]): Promise<(file: string) => string> {
  const out = testFolder();
  await promisify(execFile)(process.execPath, [main, '--quick', '--out', out, '--suite', suite, ...filters]);
  return (file) => readFileSync(join(out, file), 'utf8');
}

const SLOW = { timeout: 300_000 };
const SLOWEST = { ...SLOW, ...MATRIX };

test.each([
  ['loops', ['--workload', 'hot 1x100'], 'hot.svg'],
  ['loops', ['--contender', 'turns|redis-semaphore$', '--store', 'redis'], 'rates.svg'],
  ['http', ['--workload', 'http 1x'], 'http.svg'],
])('the %s suite runs with %j, and writes its results', SLOWEST, async (suite, filters, chart) => {
  const read = await bench(suite, ...filters);
  expect(JSON.parse(read(`${suite}.json`))[suite].length).toBeGreaterThan(4);
  expect(read(chart)).toMatch(/^<svg.*fairlock/s);
});

test('later rounds reuse the processes, and a distant store slows every contender', SLOW, async () => {
  const filters = ['--workload', '^fresh, 1 ms', '--contender', 'fairlock|redlock|advisory', '--rounds', '2'];
  const { loops, comparisons } = JSON.parse((await bench('loops', ...filters))('loops.json'));
  expect(comparisons).toMatchObject([
    { name: 'fairlock', store: 'redis', fastestPeer: 'redlock' },
    { name: 'fairlock, turns', store: 'redis', fastestPeer: 'redlock' },
    { name: 'fairlock', store: 'postgres', fastestPeer: 'advisory locks' },
    { name: 'fairlock, turns', store: 'postgres', fastestPeer: 'advisory locks' },
  ]);
  for (const { rate, roundTripMs } of loops) {
    expect(roundTripMs).toBeGreaterThan(0);
    expect(rate).toBeGreaterThan(0);
    // Each of these holds takes at least one round trip.
    expect(rate).toBeLessThan(2_000);
  }
});

test('the loops suite compares node-redis with ioredis', SLOW, async () => {
  const filters = ['--store', 'redis', '--workload', 'hot 1x100', '--contender', '^fairlock(, node-redis)?$'];
  const { loops, clients } = JSON.parse((await bench('loops', ...filters))('loops.json'));
  expect(clients).toMatchObject([{ workload: 'hot 1x100', ioredisRate: loops[0].rate, nodeRedisRate: loops[1].rate }]);
  expect(loops).toMatchObject([{ name: 'fairlock' }, { name: 'fairlock, node-redis' }]);
  for (const { rate } of loops) expect(rate).toBeGreaterThan(0);
});

test('the growth suite measures what killed waiters and a killed holder cost', SLOW, async () => {
  const { growth } = JSON.parse((await bench('growth', '--store', 'redis', '--workload', 'crash'))('growth.json'));
  expect(growth).toHaveLength(2);
  // Neither the grace of a waiter nor the takeover can be over sooner.
  for (const { value } of growth) expect(value).toBeGreaterThan(490);
});

test('the growth suite takes every measure and load', SLOWEST, async () => {
  const { growth, queue, load, scale } = JSON.parse((await bench('growth', '--store', 'sqlite'))('growth.json'));
  expect([growth.length, queue.length, load.length]).toEqual([8, 4, 9]);
  for (const row of load) expect(row).toMatchObject({ failures: 0, unrelatedHold: 'kept' });
  expect(scale).toMatchObject([
    { work: 'chain of waits', failures: 0, unrelatedHold: 'kept' },
    { work: 'ring of lockers', victims: 1, unrelatedHold: 'kept' },
    { work: 'calls of oncePer', runs: 1, unrelatedHold: 'kept' },
    { work: 'calls of singleFlight', timeouts: 60, unrelatedHold: 'kept' },
  ]);
});

test('--workload chooses among the growth measures', SLOWEST, async () => {
  const read = await bench('growth', '--store', 'redis', 'etcd', '--workload', 'history|semaphore');
  const { growth, queue, load } = JSON.parse(read('growth.json'));
  expect([growth.length, queue.length, load.length]).toEqual([2, 0, 4]);
  for (const row of load) expect(row).toMatchObject({ work: 'semaphore', failures: 0, unrelatedHold: 'kept' });
});

test('a single flight computes once on every store', SLOW, async () => {
  const { flight } = JSON.parse((await bench('flight'))('flight.json'));
  const stores = ['redis', 'postgres', 'etcd', 'sqlite'];
  expect(flight).toMatchObject(stores.map((store) => ({ store, flights: 3, computations: 1 })));
  for (const { misses, ratio } of flight) {
    expect(misses).toBeGreaterThan(1);
    // No flight can be shorter than its computation.
    expect(ratio).toBeGreaterThanOrEqual(1);
  }
});

test('the diagnostics suite compares its three sides on the solo and hot workloads', SLOW, async () => {
  const read = await bench('diagnostics', '--store', 'redis', '--contender', 'fairlock$');
  const { diagnostics } = JSON.parse(read('diagnostics.json'));
  const workloads = ['solo', 'hot 1x100', 'hot 4x25', 'hot 4x1'];
  expect(diagnostics).toMatchObject(workloads.map((workload) => ({ workload, store: 'redis', slices: 2 })));
  for (const row of diagnostics) {
    for (const figure of ['rate', 'ratio', 'ratioToNone']) expect(row[figure]).toBeGreaterThan(0);
  }
});

test('the reentry suite times each kind of call beside the latest release', SLOWEST, async () => {
  const { reentry } = JSON.parse((await bench('reentry'))('reentry.json'));
  expect(reentry).toHaveLength(4);
  for (const row of reentry) expect(Math.min(row.microseconds, row.releasedMicroseconds)).toBeGreaterThan(0);
});

test('the keeper suite measures memory and rate with the keeper and without', SLOW, async () => {
  const { keeper } = JSON.parse((await bench('keeper', '--store', 'sqlite'))('keeper.json'));
  expect(keeper).toHaveLength(1);
  expect(keeper[0].megabytes).toBeGreaterThan(0);
  expect(keeper[0].ratio).toBeGreaterThan(0);
});

test('the allocation suite counts the bytes of a hold beside the latest release', SLOW, async () => {
  const { allocation } = JSON.parse((await bench('allocation', '--store', 'redis'))('allocation.json'));
  expect(allocation).toMatchObject([{ store: 'memory' }, { store: 'redis' }]);
  const [memory, redis] = allocation;
  // A hold makes some objects, and a client with a socket makes more.
  for (const side of ['bytes', 'releasedBytes']) {
    expect(memory[side]).toBeGreaterThan(500);
    expect(redis[side]).toBeGreaterThan(memory[side]);
  }
});

test('a result is on the disk while the next measurement runs', SLOWEST, async () => {
  const out = testFolder();
  const filters = ['--store', 'sqlite', '--workload', '^(solo|fresh)$', '--contender', '^fairlock$', '--seconds', '2'];
  const child = spawn(process.execPath, [main, '--quick', '--out', out, '--suite', 'loops', ...filters]);
  const exited = once(child, 'exit');
  onTestFinished(async () => void (await exited));
  const { loops } = await until('it is written', () => JSON.parse(readFileSync(join(out, 'loops.json'), 'utf8')));
  expect(loops).toMatchObject([{ workload: 'solo' }]);
});

test('the release suite runs the latest release beside today on each store', SLOWEST, async () => {
  const { release } = JSON.parse((await bench('release', '--workload', '^solo$'))('release.json'));
  expect(release).toMatchObject(['redis', 'postgres', 'etcd', 'sqlite'].map((store) => ({ store, slices: 2 })));
  for (const { rate, releasedRate } of release) expect(Math.min(rate, releasedRate)).toBeGreaterThan(0);
});
