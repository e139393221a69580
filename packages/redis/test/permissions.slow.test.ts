// The least ACL, as the manual gives it, must be enough whichever client library sends the commands.
import { readFileSync } from 'node:fs';
import type { Driver } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import { HOST, startRedisCluster, startUsedRedis, until } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY } from '@fairlock/testbed/vitest';
import { afterAll, describe, expect, test } from 'vitest';
import { CLIENTS, owned } from './clients.js';

const manual = readFileSync(new URL('../../../docs/redis.md', import.meta.url), 'utf8');
const rules = /^ACL SETUSER locks on >PASSWORD (.+)$/m.exec(manual)![1]!.split(' ');
const clusterRules = /`([^`]+)` on a Cluster/.exec(manual)![1]!.split(' ');
const LOGIN = { username: 'locks', password: 'secret' };
const USER = ['acl', 'setuser', LOGIN.username, 'on', `>${LOGIN.password}`, 'resetchannels', ...rules];

const [server, nodes] = await Promise.all([startUsedRedis(), startRedisCluster(2)]);
afterAll(() => Promise.all([server, ...nodes].map((each) => each.stop())));
await Promise.all([server.cli(...USER), ...nodes.map((node) => node.cli(...USER, ...clusterRules))]);
const url = `redis://${LOGIN.username}:${LOGIN.password}@${HOST}:${server.port}`;

async function expectEverythingToWork(driver: Driver) {
  const [a, b] = [lockerOn(driver, PUSH_ONLY), lockerOn(driver, PUSH_ONLY)];
  await b.ready();
  await handOver(a, b, async () => {
    expect(await a.names()).toEqual(['job']);
    await until('Redis sees both', async () => (await a.inspect('job')).every(({ isConnected }) => isConnected));
  });
  const hold = await a.lock('job').acquire();
  await b.adopt(await hold.transfer({ ttlMs: 60_000 }));
  expect(await a.forceRelease('job')).toBe(true);
}

describe.each(CLIENTS)('the least ACL is enough on %s', (_, { driver, connect, connectCluster, isNodeRedis }) => {
  test('with a URL', () => expectEverythingToWork(driver({ url })));

  test('with a borrowed client', async () => {
    await expectEverythingToWork(redisDriver({ client: await owned(connect(url)) }));
  });

  test('on a Cluster', async () => {
    const client = await owned(connectCluster(nodes, isNodeRedis ? { defaults: LOGIN } : { redisOptions: LOGIN }));
    await expectEverythingToWork(redisDriver({ client }));
  });
});
