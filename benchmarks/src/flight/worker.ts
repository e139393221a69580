// One process of the single flight benchmark: at an agreed moment, all its callers ask for a value that is not cached.
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@fairlock/core';
import { Redis } from 'ioredis';
import { now, serve, takeJob } from '../shared/process.js';
import { driverOn, type Site, type Store } from '../shared/stores.js';

export interface FlightJob {
  store: Store;
  site: Site;
  callers: number;
  computeMs: number;
}

export interface FlightOrder {
  key: string;
  startAt: number;
}

interface FlightRecord {
  /** The callers whose first look into the cache found nothing. */
  misses: number;
  /** When the last of those looks was answered. */
  missedAt: number;
  computations: number;
  /** When the last caller had the value. */
  endedAt: number;
}

const KEEP_SECONDS = 60;

const { store, site, callers, computeMs } = takeJob<FlightJob>();
const cache = new Redis(site.cache);
const locker = createLocker({ driver: await driverOn(store, site) });
await locker.lock(`${site.tag}-first`).run(() => cache.ping());

async function fly({ key, startAt }: FlightOrder): Promise<FlightRecord> {
  const missed = new Set<number>();
  const expected = `The value of ${key}`;
  let missedAt = startAt;
  let computations = 0;
  const compute = async (): Promise<string> => {
    computations++;
    await sleep(computeMs);
    await cache.set(key, expected, 'EX', KEEP_SECONDS);
    return expected;
  };
  const ask = (caller: number): Promise<string> => {
    const check = async (): Promise<string | undefined> => {
      const found = await cache.get(key);
      if (found === null && !missed.has(caller)) {
        missed.add(caller);
        missedAt = now();
      }
      return found ?? undefined;
    };
    return locker.singleFlight(key, { check, compute });
  };
  while (now() < startAt) await sleep(startAt - now());
  const values = await Promise.all(Array.from({ length: callers }, (_, caller) => ask(caller)));
  const endedAt = now();
  if (values.some((value) => value !== expected)) throw new Error(`A caller got a wrong value for ${key}`);
  return { misses: missed.size, missedAt, computations, endedAt };
}

export type FlightMethods = { fly: typeof fly };
serve({ fly });
