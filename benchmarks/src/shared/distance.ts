import { Redis } from 'ioredis';
import { median, quantile } from 'simple-statistics';
import type { ProxyJob } from './delay-proxy.js';
import { now, Worker } from './process.js';

const ROUND_TRIP_MS = 1;

/** A way to a throwaway Redis through a delaying proxy. */
export interface DistantRedis {
  readonly url: string;
  /** The median time of a `PING` through it, before any load. */
  readonly roundTripMs: number;
  stop(): Promise<void>;
}

async function timePings(url: string, pings: number): Promise<number[]> {
  const client = new Redis(url);
  const times = [];
  try {
    while (times.length < pings) {
      const began = now();
      await client.ping();
      times.push(now() - began);
    }
  } finally {
    client.disconnect();
  }
  return times;
}

async function startProxy(job: ProxyJob, pings: number): Promise<DistantRedis & { times: number[] }> {
  const proxy = new Worker<{ port(): number }>('shared/delay-proxy.js', job);
  try {
    const url = `redis://127.0.0.1:${await proxy.call.port()}`;
    const times = await timePings(url, pings);
    return { url, times, roundTripMs: median(times), stop: () => proxy.kill() };
  } catch (error) {
    await proxy.kill();
    throw error;
  }
}

let delayMs: number | undefined;

/** Loopback and the proxy take time of their own. That is measured once, so that every contender gets the same delay. */
export async function startDistantRedis(port: number): Promise<DistantRedis> {
  if (delayMs === undefined) {
    const trial = await startProxy({ port, delayMs: ROUND_TRIP_MS }, 500);
    await trial.stop();
    // From the quicker pings, so that a busy moment of the machine does not shorten every run's delay.
    const overheadMs = quantile(trial.times, 0.25) - ROUND_TRIP_MS;
    delayMs = Math.max(0, ROUND_TRIP_MS - overheadMs);
  }
  return startProxy({ port, delayMs }, 100);
}
