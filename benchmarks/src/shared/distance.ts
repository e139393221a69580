import { Redis } from 'ioredis';
import pg from 'pg';
import { median, quantile } from 'simple-statistics';
import type { ProxyJob } from './delay-proxy.js';
import { now, Worker } from './process.js';

const ROUND_TRIP_MS = 1;

/** A way to a throwaway Redis or PostgreSQL through a delaying proxy. */
export interface DistantServer {
  readonly url: string;
  /** The median time of an empty request through it, before any load. */
  readonly roundTripMs: number;
  stop(): Promise<void>;
}

async function connect(url: string): Promise<{ ping(): Promise<unknown>; close(): unknown }> {
  if (url.startsWith('redis')) {
    const client = new Redis(url);
    return { ping: () => client.ping(), close: () => client.disconnect() };
  }
  const client = new pg.Client(url);
  await client.connect();
  return { ping: () => client.query(''), close: () => client.end() };
}

async function timePings(url: string, pings: number): Promise<number[]> {
  const client = await connect(url);
  const times = [];
  try {
    while (times.length < pings) {
      const began = now();
      await client.ping();
      times.push(now() - began);
    }
  } finally {
    await client.close();
  }
  return times;
}

async function startProxy(near: string, delayMs: number, pings: number): Promise<DistantServer & { times: number[] }> {
  const url = new URL(near);
  const job: ProxyJob = { port: Number(url.port), delayMs };
  const proxy = new Worker<{ port(): number }>('shared/delay-proxy.js', job);
  try {
    url.port = String(await proxy.call.port());
    const times = await timePings(url.href, pings);
    return { url: url.href, times, roundTripMs: median(times), stop: () => proxy.kill() };
  } catch (error) {
    await proxy.kill();
    throw error;
  }
}

let delayMs: number | undefined;

/** Loopback and the proxy take time of their own. That is measured once, so that every contender gets the same delay. */
export async function startDistant(url: string): Promise<DistantServer> {
  if (delayMs === undefined) {
    const trial = await startProxy(url, ROUND_TRIP_MS, 500);
    await trial.stop();
    // From the quicker pings, so that a busy moment of the machine does not shorten every run's delay.
    const overheadMs = quantile(trial.times, 0.25) - ROUND_TRIP_MS;
    delayMs = Math.max(0, ROUND_TRIP_MS - overheadMs);
  }
  return startProxy(url, delayMs, 100);
}
