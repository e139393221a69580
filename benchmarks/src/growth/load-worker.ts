// Puts one load on one locker, in a fresh process, so that the peak of its memory belongs to that load.
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@fairlock/core';
import { round, scaled } from '../shared/plan.js';
import { now, serve, takeJob } from '../shared/process.js';
import { driverOn, type Site, type Store } from '../shared/stores.js';
import { WORKS, type Work } from './load-works.js';

export interface LoadJob {
  work: Work;
  store: Store;
  site: Site;
  size: number;
  leaseMs: number;
  patienceMs: number;
  quick: boolean;
}

export interface LoadFigures {
  seconds: number;
  /** Calls that were rejected, lost their hold, or had not finished when the time was up. */
  failures: number;
  /** This process's CPU time in microseconds, over the calls that succeeded. */
  cpuUsPerHold: number | undefined;
  longestStallMs: number;
  peakRssMb: number;
  /** Whether the locker kept a hold that it took, on another name, before the work began. */
  unrelatedHold: 'kept' | 'lost';
  /** The first, if there was any. */
  error: string | undefined;
}

const TICK_MS = 2;

/** On Linux, `maxRSS` starts from the size of the parent process, so the kernel's other figure is the true one. */
function peakRssMb(): number {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1_024;
}

/** Returns a function that gives the longest time so far between two ticks of a fast timer. */
function watchStalls(): () => number {
  let [tickedAt, longestMs] = [now(), 0];
  const tick = (): number => {
    const time = now();
    longestMs = Math.max(longestMs, time - tickedAt);
    tickedAt = time;
    return longestMs;
  };
  setInterval(tick, TICK_MS);
  return tick;
}

const { work, store, site, size, leaseMs, patienceMs, quick } = takeJob<LoadJob>();
const timeUp = sleep(patienceMs, 'The time was up');
const locker = createLocker({ driver: await driverOn(store, site), leaseMs });
await locker.ready();

// Compiling would be most of a small run's CPU time, and would hide a cost that grows with the size.
const warmUp = { locker, name: `${site.tag}-warm`, size: scaled(1_000, quick), holdMs: 0 };
await WORKS[work]({ ...warmUp, count: (call) => call.then(() => {}) });

const unrelated = await locker.lock(`${site.tag}-unrelated`).acquire();
let successes = 0;
let error: string | undefined;
const onSuccess = (): void => void successes++;
const onFailure = (cause: unknown): void => {
  error ??= String(cause).slice(0, 100);
};
const count = (call: Promise<unknown>): Promise<void> => call.then(onSuccess, onFailure);

const [began, cpuBefore, longestStallMs] = [now(), process.cpuUsage(), watchStalls()];
const load = { locker, name: `${site.tag}-load`, size, holdMs: (quick ? 1 : 5) * leaseMs, count };
await Promise.race([WORKS[work](load).catch(onFailure), timeUp.then(onFailure)]);
const { user, system } = process.cpuUsage(cpuBefore);
const figures = {
  seconds: round((now() - began) / 1_000),
  failures: size - successes,
  cpuUsPerHold: successes > 0 ? round((user + system) / successes) : undefined,
  longestStallMs: round(longestStallMs()),
  peakRssMb: round(peakRssMb()),
};

// A hold that the store cannot confirm in the time of a lease counts as lost.
const tickets = await Promise.race([locker.inspect(unrelated.name).catch(() => []), sleep(leaseMs, [])]);
const isKept = unrelated.held && tickets[0]?.token === unrelated.token;
serve({ result: (): LoadFigures => ({ ...figures, unrelatedHold: isKept ? 'kept' : 'lost', error }) });
