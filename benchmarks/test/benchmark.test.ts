import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { testFolder } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { analyse } from '../src/analysis.js';

const history = (holds: number[][], unserved: number[] = []) => ({
  holds: Float64Array.from(holds.flat()),
  unserved,
  storeCalls: 3,
});
const window = { from: 0, until: 1_000 };

test('a run in which two holds of one lock overlap fails', () => {
  const histories = [history([[0, 0, 10, 20]]), history([[0, 0, 19, 30]])];
  expect(() => analyse(histories, window, 1, false)).toThrow(/2 holders were inside at once/);
  expect(analyse(histories, window, 2, false).rate).toBe(2);
});

test('a caller that is still waiting at the end counts for waits and overtakes', () => {
  const holds = [
    [0, 0, 1, 2],
    [0, 105, 106, 107],
    [0, 200, 201, 202],
    [0, 300, 301, 302],
  ];
  expect(analyse([history(holds, [100])], window, 1, false)).toMatchObject({
    rate: 4,
    worstMs: 900,
    overtakes: 75,
    lateOvertakes: 50,
    callsPerHold: 0.75,
  });
});

test.each([
  ['loops', ['--workload', 'hot 1x100'], 'hot.svg'],
  ['loops', ['--contender', 'fairlock|redis-semaphore$', '--store', 'redis'], 'rates.svg'],
  ['http', ['--workload', 'http 1x'], 'http.svg'],
  ['growth', [], undefined],
])('the %s suite runs with %j, and writes its results', { timeout: 300_000 }, async (suite, filters, chart) => {
  const out = testFolder();
  const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
  await promisify(execFile)(process.execPath, [main, '--quick', '--out', out, '--suite', suite, ...filters]);
  expect(JSON.parse(readFileSync(join(out, `${suite}.json`), 'utf8'))[suite].length).toBeGreaterThan(4);
  if (chart) expect(readFileSync(join(out, chart), 'utf8')).toMatch(/^<svg.*fairlock/s);
});
