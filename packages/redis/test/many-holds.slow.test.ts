// Writing all of these back within one grace takes most of a core, so this file has the machine to itself.
import { setTimeout as sleep } from 'node:timers/promises';
import { redisDriver } from '@fairlock/redis';
import { HOST, startUsedRedis, TcpProxy } from '@fairlock/testbed';
import { lockerOn, started } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';

const on = ({ port }: { port: number }) => lockerOn(redisDriver({ url: `redis://${HOST}:${port}` }));

test('10,000 holds share their beats, and are all written back after a flush', async () => {
  const server = await started(startUsedRedis());
  const proxy = await started(TcpProxy.start(server.port));
  const locker = on(proxy);
  const holds = await Promise.all(Array.from({ length: 10_000 }, (_, n) => locker.lock(`${n}`).acquire()));
  let beats = 0;
  proxy.onRequest = (_, chunk) => {
    beats += chunk.toString().split('\0beat\0').length - 1;
  };
  await sleep(1_500);
  expect(beats).toBeLessThanOrEqual(4);
  await server.cli('flushall');
  await on(server).ready();
  expect([holds.filter(({ held }) => held).length, await server.cli('dbsize')]).toEqual([10_000, '10001']);
});
