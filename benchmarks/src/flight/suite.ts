// How long a crowd waits for one value that is missing from the cache, and how often that value is computed.
import { max, median, min, sum } from 'simple-statistics';
import { type Plan, round, type Suite, scaled } from '../shared/plan.js';
import { type Calls, now, onWorkers } from '../shared/process.js';
import { onSite, type Store } from '../shared/stores.js';
import type { FlightJob, FlightMethods, FlightOrder } from './worker.js';

export interface FlightRow {
  store: Store;
  flights: number;
  /** The fewest in any flight. */
  misses: number;
  /** The most in any flight. */
  computations: number;
  /** A flight lasts from the first call until the last caller has the value. The first one runs on cold code. */
  firstMs: number;
  medianMs: number;
  /** Of all flights, the first included. */
  worstMs: number;
  /** How much of the worst flight had gone by when the cache had answered the last miss. */
  worstMissingMs: number;
  /** The median over the computation's time. */
  ratio: number;
  worstRatio: number;
}

const PROCESSES = 3;
const CALLERS = 1_000;
const COMPUTE_MS = 200;
const FLIGHTS_A_ROUND = 3;
/** Time for an order to reach every process, so that they all begin together. */
const NOTICE_MS = 50;

function measure(store: Store, plan: Plan): Promise<FlightRow> {
  return onSite(store, plan, (site) => {
    const job: FlightJob = { store, site, callers: scaled(CALLERS, plan.quick ?? false), computeMs: COMPUTE_MS };
    return onWorkers('flight/worker.js', Array(PROCESSES).fill(job), async (...workers: Calls<FlightMethods>[]) => {
      const flights = [];
      while (flights.length < FLIGHTS_A_ROUND * plan.rounds) {
        const order: FlightOrder = { key: `${site.tag}-${flights.length}`, startAt: now() + NOTICE_MS };
        const records = await Promise.all(workers.map((worker) => worker.fly(order)));
        flights.push({
          misses: sum(records.map(({ misses }) => misses)),
          computations: sum(records.map(({ computations }) => computations)),
          missingMs: max(records.map(({ missedAt }) => missedAt)) - order.startAt,
          ms: max(records.map(({ endedAt }) => endedAt)) - order.startAt,
        });
      }
      const times = flights.map(({ ms }) => ms);
      const worst = flights.reduce((a, b) => (b.ms > a.ms ? b : a));
      return {
        store,
        flights: flights.length,
        misses: min(flights.map(({ misses }) => misses)),
        computations: max(flights.map(({ computations }) => computations)),
        firstMs: round(times[0] as number),
        medianMs: round(median(times)),
        worstMs: round(worst.ms),
        worstMissingMs: round(worst.missingMs),
        ratio: round(median(times) / COMPUTE_MS),
        worstRatio: round(worst.ms / COMPUTE_MS),
      };
    });
  });
}

export async function* runFlight(plan: Plan): Suite {
  for (const store of plan.workload.test('single flight') ? plan.store : []) {
    const row = await measure(store, plan);
    console.error(`single flight (${store}): ratio ${row.ratio}`);
    yield { flight: [row] };
  }
}
