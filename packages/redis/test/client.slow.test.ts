import { join } from 'node:path';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis } from '@fairlock/testbed';
import { describeEach, handOver, lockerOn, PUSH_ONLY, started, testFolder } from '@fairlock/testbed/vitest';
import { test } from 'vitest';
import { testBorrowing } from './borrowing-cases.js';
import { CLIENTS, MAIN_CLIENTS } from './clients.js';

describeEach(CLIENTS, ...MAIN_CLIENTS)('a borrowed client of %s', (_, library) => testBorrowing(library));

test('URLs to a port and to a socket lead every client to the same database', async () => {
  const socket = join(testFolder(), 'redis.sock');
  const server = await started(startUsedRedis(`unixsocket ${socket}`));
  const [inThree, inZero] = [`${server.url}/3`, server.url].map((url) => lockerOn(redisDriver({ url })));
  for (const [, { driver }] of CLIENTS) {
    await handOver(inThree!, lockerOn(driver({ url: `${server.url}/3` }), PUSH_ONLY));
    await handOver(inThree!, lockerOn(driver({ url: `${server.url}?db=3` }), PUSH_ONLY));
    await handOver(inZero!, lockerOn(driver({ url: socket }), PUSH_ONLY));
  }
});
