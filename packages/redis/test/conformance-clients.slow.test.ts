// conformance.test.ts and conformance.slow.test.ts run the suite on ioredis 6. This runs it on the other clients.
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis } from '@fairlock/testbed';
import { lockerOn, started, underLoad } from '@fairlock/testbed/vitest';
import { afterAll, expect, test } from 'vitest';
import { CLIENTS, owned, testConformanceOnEach } from './clients.js';
import { targetOn } from './target.js';

const server = await startUsedRedis();
afterAll(() => server.stop());

const { url } = server;
const module = new URL('only-client.cjs', import.meta.url).href;

testConformanceOnEach(
  CLIENTS.filter(([name]) => name !== 'ioredis 6').map(([name, { driver, installedAs }]) => [
    name,
    {
      ...targetOn({ url }, driver),
      remote: { module, factory: 'redisDriver', options: { url, only: installedAs } },
    },
  ]),
  /./,
  CLIENTS.map(([name]) => name),
);

test('lockers on every client, by URL and borrowed, share one queue', async () => {
  const { url } = await started(startUsedRedis());
  const lockers = [];
  for (const [, { driver, connect }] of CLIENTS) {
    lockers.push(lockerOn(driver({ url })), lockerOn(redisDriver({ client: await owned(connect(url)) })));
  }
  expect(await underLoad(lockers, () => {})).toEqual({ lost: 0 });
});
