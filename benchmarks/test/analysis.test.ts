import { expect, test } from 'vitest';
import { analyse } from '../src/shared/analysis.js';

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
