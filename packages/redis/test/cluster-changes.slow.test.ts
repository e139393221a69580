import { redisDriver } from '@fairlock/redis';
import {
  HOST,
  type RedisServer,
  startClusterNode,
  startClusterReplica,
  startRedisCluster,
  TcpProxy,
  until,
} from '@fairlock/testbed';
import { describeEach, handOver, lockerOn, PUSH_ONLY, queued, started, underLoad } from '@fairlock/testbed/vitest';
import { afterAll, describe, expect, test } from 'vitest';
import { CLIENTS, DRIVERS, MAIN_CLIENTS, owned } from './clients.js';
import { beginMove, moveSlot, nameOn } from './slots.js';

const REPLICATED = { replicas: 1, replicaTimeoutMs: 300 };

async function failOverTo(replica: RedisServer, ...how: string[]) {
  await until('the replica is promoted', async () => {
    await replica.cli('cluster', 'failover', ...how);
    return until('it has taken over', async () => (await replica.cli('role')).startsWith('master'), 6_000);
  });
}

describe('three primaries, of which two have a replica', async () => {
  const primaries = await startRedisCluster();
  const [home, covered, bare] = primaries as [RedisServer, RedisServer, RedisServer];
  const replicas = await Promise.all([home, covered].map((primary) => startClusterReplica(primaries, primary)));
  afterAll(() => Promise.all([...primaries, ...replicas].map((node) => node.stop())));

  describeEach(CLIENTS, ...MAIN_CLIENTS)('on %s', (_, { connectCluster, hasKeyPrefix }) => {
    const on = async (options = {}, clientOptions = {}) => {
      const client = await owned(connectCluster([home], clientOptions));
      return lockerOn(redisDriver({ client, ...REPLICATED }), { outageMs: 2_000, ...options });
    };

    test('a slot that has moved to the primary with no replica grants nothing', async () => {
      const name = await nameOn(home);
      const lock = (await on()).lock(name);
      await lock.run(() => {});
      await moveSlot(name, home, bare, primaries);
      await expect(lock.acquire()).rejects.toThrow(/only 0 of 1 replicas/);
    });

    test('nor does a slot that is on its way there', async () => {
      const name = await nameOn(home);
      const lock = (await on()).lock(name);
      await lock.run(() => {});
      await beginMove(name, home, bare);
      await expect(lock.acquire()).rejects.toThrow(/only 0 of 1 replicas/);
    });

    test.each([
      ['has moved', moveSlot],
      ['is on its way', beginMove],
    ])('a waiter is granted when its slot %s to a primary with a replica, which confirms', async (_, move) => {
      const name = await nameOn(home);
      const patient = { ...PUSH_ONLY, outageMs: 20_000 };
      const prefixed = hasKeyPrefix ? { keyPrefix: 'app:' } : {};
      const b = await on(patient, prefixed);
      await b.lock(name).run(() => {});
      await handOver(
        await on(patient, prefixed),
        b,
        async () => {
          await move(name, home, covered, primaries);
          await covered.cli('config', 'resetstat');
        },
        name,
      );
      expect(await covered.cli('info', 'commandstats')).toMatch(/cmdstat_wait:/);
    });
  });
});

describeEach(CLIENTS, 'node-redis 6')('a Cluster client of %s', (_, { connectCluster }) => {
  test('keeps exclusion through a failover under load, and grants nothing while the new primary is alone', async () => {
    const [primary] = (await started(startRedisCluster(1))) as [RedisServer];
    const replica = await started(startClusterReplica([primary], primary));
    const on = async (outageMs: number) => {
      const client = await owned(connectCluster([primary, replica]));
      return lockerOn(redisDriver({ client, ...REPLICATED }), { leaseMs: 5_000, outageMs });
    };
    const impatient = await on(2_000);
    await until('it has used the first primary', () => impatient.lock('other').run(() => true));
    await underLoad([await on(60_000), await on(60_000)], () => failOverTo(replica));
    await primary.kill();
    await expect(impatient.lock('other').acquire()).rejects.toThrow(/only 0 of 1 replicas/);
  });

  test('finds the replica that has taken over from a killed primary', async () => {
    const primaries = await started(startRedisCluster(2));
    const [doomed] = primaries as [RedisServer];
    const replica = await started(startClusterReplica(primaries, doomed));
    const client = await owned(connectCluster(primaries));
    const lock = lockerOn(redisDriver({ client }), { outageMs: 60_000 }).lock(await nameOn(doomed));
    const before = await lock.run(({ token }) => token);
    await doomed.kill();
    await failOverTo(replica, 'takeover');
    expect(await lock.run(({ token }) => token)).toBeGreaterThan(before);
  });

  test('lists a lock on a node that joined after it connected, and writes it back when that node loses it', async () => {
    const [first] = (await started(startRedisCluster(1))) as [RedisServer];
    const on = async () => lockerOn(redisDriver({ client: await owned(connectCluster([first])) }), PUSH_ONLY);
    const [holder, onlooker] = [await on(), await on()];
    await Promise.all([holder.ready(), onlooker.ready()]);
    const hold = await holder.lock('job').acquire();
    const second = await started(startClusterNode([first]));
    await moveSlot('job', first, second, [first, second]);
    expect(await onlooker.names()).toEqual(['job']);
    await queued(holder, 'job', 1);
    await second.cli('cluster', 'saveconfig');
    await second.kill();
    await second.start();
    await until(
      'it is back',
      async () => (await onlooker.inspect('job')).some(({ token }) => token === hold.token),
      20_000,
    );
  });
});

// Each of these waits seconds for its Cluster, and the other two clients take the same paths as their nearest relatives.
describeEach(
  DRIVERS.filter(([name]) => /ioredis|node-redis 6/.test(name)),
  'ioredis 6',
)('a URL to a Cluster of one shard, on %s', (_, redisDriver) => {
  const NAMES = ['a', 'b', '{c}', 'd'];

  test.each([{}, REPLICATED])('with %j holds, renews and lists several locks, on the usual keys', async (options) => {
    const [node] = (await started(startRedisCluster(1))) as [RedisServer];
    if (options === REPLICATED) await started(startClusterReplica([node], node));
    const driver = redisDriver({ url: node.url, ...options });
    const [a, b] = [lockerOn(driver, { leaseMs: 2_500 }), lockerOn(driver, PUSH_ONLY)];
    await a.ready();
    const holds = await Promise.all(NAMES.map((name) => a.lock(name).acquire()));
    await until('more than a lease has passed', async () => (await b.inspect('a'))[0]!.ageMs! > 3_000);
    expect(holds.map(({ held }) => held)).toEqual(NAMES.map(() => true));
    expect(await b.names()).toEqual(NAMES.toSorted());
    expect(await node.cli('hget', 'fairlock:{a}', 'format')).toBe('1');
    await Promise.all(holds.map((hold) => hold.release()));
    await Promise.all(NAMES.map((name) => handOver(a, b, undefined, name)));
  });

  test('keeps its hold when the shard fails over behind the address', async () => {
    const [primary] = (await started(startRedisCluster(1))) as [RedisServer];
    const replica = await started(startClusterReplica([primary], primary));
    const address = await started(TcpProxy.start(primary.port));
    const on = () => lockerOn(redisDriver({ url: `redis://${HOST}:${address.port}`, ...REPLICATED }), PUSH_ONLY);
    const [a, b] = [on(), on()];
    await handOver(a, b, async () => {
      await failOverTo(replica);
      await until('the old primary is a replica', async () => (await primary.cli('role')).startsWith('slave'));
      address.targetPort = replica.port;
      await queued(b, 'job', 2);
    });
  });
});
