import { redisDriver } from '@fairlock/redis';
import { startRedis } from '@fairlock/testbed';
import { testConformance } from '@fairlock/testbed/vitest';
import { afterAll } from 'vitest';

const server = await startRedis();
afterAll(() => server.stop());

const options = { url: server.url };

testConformance({
  driver: (prefix) => redisDriver({ ...options, prefix }),
  remote: { module: new URL('../dist/index.js', import.meta.url).href, factory: 'redisDriver', options },
});
