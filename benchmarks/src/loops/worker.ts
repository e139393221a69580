// One process of a run: it loops on the lock, and records when each caller asked, entered and left.
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { contenderOf } from '../contenders/contenders.js';
import type { History } from '../shared/analysis.js';
import { countCalls } from '../shared/calls.js';
import { now, serve, takeJob } from '../shared/process.js';
import type { Site } from '../shared/stores.js';
import type { Workload } from '../shared/workloads.js';

export interface LoopJob {
  contender: string;
  workload: Workload;
  site: Site;
}

export interface Window {
  from: number;
  until: number;
}

/** A poller that is still waiting after this long is asleep in a long back-off, where it costs nothing. */
const MOST_REST_MS = 1_000;

const { contender: label, workload, site } = takeJob<LoopJob>();
const contender = contenderOf(label);
const cache = new Redis(site.cache);
const calls = await countCalls(contender.store, cache, contender.role === 'node-redis');
const run = await contender.open(site, { callers: workload.callers, permits: workload.permits ?? 1 });
await run(`${site.tag}-first`, () => cache.ping());

const work = { empty: () => {}, get: () => cache.get(`${site.tag}-value`), sleep: () => sleep(1) }[workload.section];
const waiting = new Set<{ askedAt: number }>();
/** The callers whose loop has ended. One that waits from one round into the next just goes on. */
const resting = new Set(Array.from({ length: workload.callers }, (_, caller) => caller));
let holds: number[] = [];
let [from, until] = [0, 0];
let callsBefore: number | undefined;
let lastFresh = 0;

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

async function closedLoop(caller: number): Promise<void> {
  let lock = workload.names === 'own' ? caller : 0;
  let name = `${site.tag}-${lock}`;
  resting.delete(caller);
  for (let time = now(); time < until; time = now()) {
    // Some contenders never let a timer fire, so the callers look at the clock too.
    if (time >= from) callsBefore ??= calls();
    if (workload.names === 'fresh') {
      lock = ++lastFresh;
      name = `${site.tag}-${lock}`;
    }
    await call(lock, name, time);
  }
  resting.add(caller);
}

/** Waits count from the planned arrival, so a process that falls behind hides nothing. */
async function openLoop(perSecond: number): Promise<void> {
  for (let at = now(); at < until; at += (-Math.log(1 - Math.random()) * 1_000) / perSecond) {
    while (now() < at) await sleep(at - now());
    if (at >= from) callsBefore ??= calls();
    void call(0, `${site.tag}-0`, at);
  }
}

async function play(window: Window): Promise<History> {
  ({ from, until } = window);
  callsBefore = undefined;
  if (workload.arrivalsPerSecond) void openLoop(workload.arrivalsPerSecond / workload.processes);
  else for (const caller of [...resting]) void closedLoop(caller);
  await sleep(from - now());
  callsBefore ??= calls();
  await sleep(until - now());
  const storeCalls = calls() - callsBefore;
  await setImmediate();
  const history = { holds: Float64Array.from(holds), unserved: [...waiting].map(({ askedAt }) => askedAt), storeCalls };
  holds = [];
  return history;
}

/** Lets the callers that still wait finish. */
async function rest(): Promise<void> {
  const giveUpAt = now() + MOST_REST_MS;
  while (resting.size < workload.callers && now() < giveUpAt) await sleep(5);
}

export type LoopMethods = { play: typeof play; rest: typeof rest };
serve({ play, rest });
