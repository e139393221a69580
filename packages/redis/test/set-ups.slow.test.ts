// Addresses, certificates and versions as people really have them.
import { createRequire } from 'node:module';
import { redisDriver } from '@fairlock/redis';
import {
  freePort,
  HOST,
  makeChain,
  type RedisServer,
  skipFirstGrace,
  startClusterReplica,
  startRedis,
  startRedisCluster,
  startUsedRedis,
  until,
} from '@fairlock/testbed';
import { handOver, lockerOn, MATRIX, started, testFolder } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { DRIVERS, owned } from './clients.js';
import { contend, expectHoldersToGoOn } from './forgetting.js';
import { nameOn } from './slots.js';

const require = createRequire(import.meta.url);

test('valkey:// leads to the same locks on every client', async () => {
  const { url, port } = await started(startUsedRedis());
  for (const [, driver] of DRIVERS)
    await handOver(lockerOn(redisDriver({ url })), lockerOn(driver({ url: `valkey://${HOST}:${port}` })));
});

test('a chain that ends in an unknown authority is refused at once on every client', async () => {
  const [{ cert, key }, port] = [makeChain(testFolder()), await freePort()];
  await started(startRedis(`tls-port ${port}`, `tls-cert-file ${cert}`, `tls-key-file ${key}`, 'tls-auth-clients no'));
  for (const [, driver] of DRIVERS) {
    const locker = lockerOn(driver({ url: `valkeys://${HOST}:${port}` }));
    await expect(locker.ready()).rejects.toThrow(/certificate is not trusted \(unable to get local issuer/);
  }
});

test('a cluster of node-redis 5.1 is refused by its version', () => {
  const client = require('redis51').createCluster({ rootNodes: [{ url: `redis://${HOST}:1` }] });
  expect(() => redisDriver({ client })).toThrow(/needs version 5.5 or later/);
});

test('a holder on a cluster of node-redis 5.8 follows a failover', MATRIX, async () => {
  const primaries = await started(startRedisCluster(2));
  const [doomed] = primaries as [RedisServer];
  const replica = await started(startClusterReplica(primaries, doomed));
  const client = await owned(require('./connect.cjs').connect('redis58', 'cluster', primaries));
  await skipFirstGrace({ client });
  const pairs = await contend([redisDriver({ client })], [await nameOn(doomed)]);
  await doomed.kill();
  await replica.cli('cluster', 'failover', 'takeover');
  await until('the replica is promoted', async () => (await replica.cli('role')).startsWith('master'));
  await expectHoldersToGoOn(pairs);
});
