import { quantileSorted } from 'simple-statistics';
import type { Window } from '../loops/worker.js';

/** What one process recorded. */
export interface History {
  /** Four numbers for each hold: its lock, and when it asked, entered and left. */
  holds: Float64Array;
  /** When the callers that were not done at the end had asked. */
  unserved: number[];
  storeCalls: number;
}

export interface Figures {
  rate: number;
  medianMs: number;
  p99Ms: number;
  worstMs: number;
  /** The percentage of holds that began while a caller that had asked earlier was waiting. */
  overtakes: number;
  /** The same, for one that had asked over 10 ms earlier. */
  lateOvertakes: number;
  callsPerHold: number;
}

interface HoldRecord {
  lock: number;
  askedAt: number;
  enteredAt: number;
  leftAt: number;
}

function checkExclusion(records: HoldRecord[], permits: number): void {
  const inside = new Map<number, number[]>();
  for (const { lock, enteredAt, leftAt } of records) {
    const others = inside.get(lock)?.filter((until) => until > enteredAt) ?? [];
    if (others.length >= permits) throw new Error(`${others.length + 1} holders were inside at once`);
    others.push(leftAt);
    inside.set(lock, others);
  }
}

/** Throws if more than `permits` holds of one lock overlap. Callers on different names cannot overtake each other. */
export function analyse(
  histories: History[],
  { from, until }: Window,
  permits: number,
  hasManyNames: boolean,
): Figures {
  const records: HoldRecord[] = [];
  for (const { holds } of histories) {
    for (let at = 0; at < holds.length; at += 4) {
      records.push({
        lock: holds[at] ?? 0,
        askedAt: holds[at + 1] ?? 0,
        enteredAt: holds[at + 2] ?? 0,
        leftAt: holds[at + 3] ?? 0,
      });
    }
  }
  records.sort((a, b) => a.enteredAt - b.enteredAt);
  checkExclusion(records, permits);

  const served = records.filter(({ enteredAt }) => enteredAt >= from && enteredAt < until);
  const unserved = [
    ...histories.flatMap((history) => history.unserved),
    ...records.filter(({ enteredAt }) => enteredAt >= until).map(({ askedAt }) => askedAt),
  ];
  // A wait that began in the warm-up counts from the start of the window.
  const waitMs = (askedAt: number, enteredAt: number): number => Math.max(0, enteredAt - Math.max(askedAt, from));
  const unsorted = served
    .map(({ askedAt, enteredAt }) => waitMs(askedAt, enteredAt))
    .concat(unserved.map((askedAt) => waitMs(askedAt, until)));
  // A typed array sorts millions of numbers many times faster.
  const waits = Array.from(new Float64Array(unsorted).sort());

  let earliestWaiting = unserved.reduce((a, b) => Math.min(a, b), Infinity);
  let [overtakes, lateOvertakes] = [0, 0];
  for (const { askedAt } of hasManyNames ? [] : served.reverse()) {
    if (askedAt > earliestWaiting) overtakes++;
    if (askedAt > earliestWaiting + 10) lateOvertakes++;
    earliestWaiting = Math.min(earliestWaiting, askedAt);
  }
  const holds = Math.max(served.length, 1);
  return {
    rate: (served.length * 1_000) / (until - from),
    medianMs: quantileSorted(waits, 0.5),
    p99Ms: quantileSorted(waits, 0.99),
    worstMs: quantileSorted(waits, 1),
    overtakes: (100 * overtakes) / holds,
    lateOvertakes: (100 * lateOvertakes) / holds,
    callsPerHold: histories.reduce((sum, { storeCalls }) => sum + storeCalls, 0) / holds,
  };
}
