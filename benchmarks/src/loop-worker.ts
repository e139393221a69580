// One process of a run: it loops on the lock, and records when each caller asked, entered and left.
import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { History } from './analysis.js';
import { countCalls } from './calls.js';
import { contenderOf } from './contenders.js';
import { now, takeJob } from './process.js';
import type { Site } from './stores.js';
import type { Workload } from './workloads.js';

export interface LoopJob {
  contender: string;
  workload: Workload;
  site: Site;
}

export interface Window {
  from: number;
  until: number;
}

const { contender: label, workload, site } = takeJob<LoopJob>();
const contender = contenderOf(label);
const cache = new Redis(site.redis);
const calls = await countCalls(contender.store, cache);
const run = await contender.open(site, { callers: workload.callers, permits: workload.permits ?? 1 });
await run(`${site.tag}-first`, () => cache.ping());
process.send?.('ready');

const [{ from, until }] = (await once(process, 'message')) as [Window];
const work = { empty: () => {}, get: () => cache.get(`${site.tag}-value`), sleep: () => sleep(1) }[workload.section];
const holds: number[] = [];
const waiting = new Set<{ askedAt: number }>();

function call(lock: number, name: string, askedAt: number): Promise<unknown> {
  const waiter = { askedAt };
  waiting.add(waiter);
  return run(name, async () => {
    const enteredAt = now();
    await work();
    holds.push(lock, askedAt, enteredAt, now());
    waiting.delete(waiter);
  });
}

async function closedLoop(lock: number): Promise<void> {
  const name = `${site.tag}-${lock}`;
  for (let time = now(); time < until; time = now()) {
    // Some contenders never let a timer fire, so the callers look at the clock too.
    if (time >= from) callsBefore ??= calls();
    await call(lock, name, time);
  }
}

/** Waits count from the planned arrival, so a process that falls behind hides nothing. */
async function openLoop(perSecond: number): Promise<void> {
  for (let at = now(); at < until; at += (-Math.log(1 - Math.random()) * 1_000) / perSecond) {
    while (now() < at) await sleep(at - now());
    if (at >= from) callsBefore ??= calls();
    void call(0, `${site.tag}-0`, at);
  }
}

let callsBefore: number | undefined;
if (workload.arrivalsPerSecond) void openLoop(workload.arrivalsPerSecond / workload.processes);
else for (let caller = 0; caller < workload.callers; caller++) void closedLoop(workload.isSpread ? caller : 0);

await sleep(from - now());
callsBefore ??= calls();
await sleep(until - now());
const storeCalls = calls() - callsBefore;
await setImmediate();
const unserved = [...waiting].map(({ askedAt }) => askedAt);
process.send?.({ holds: Float64Array.from(holds), unserved, storeCalls } satisfies History);
