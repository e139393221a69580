import type { Target } from '@fairlock/conformance';
import { type RedisDriverOptions, redisDriver } from '@fairlock/redis';
import { skipFirstGrace, startRedis } from '@fairlock/testbed';
import { afterAll } from 'vitest';

export function targetOn(options: RedisDriverOptions, driverOn = redisDriver): Target {
  return {
    driver: (prefix) => driverOn({ ...options, prefix }),
    beforeCase: (prefix) => skipFirstGrace({ ...options, prefix }, driverOn),
  };
}

/** A new server for the conformance suite. It is stopped after the last test of the calling file. */
export async function newTarget(): Promise<Target> {
  const server = await startRedis();
  afterAll(() => server.stop());
  const options = { url: server.url };
  return {
    ...targetOn(options),
    remote: { module: new URL('../dist/index.js', import.meta.url).href, factory: 'redisDriver', options },
  };
}
