import { redisDriver } from '@fairlock/redis';
import { startRedisCluster, until } from '@fairlock/testbed';
import { describeEach, handOver, lockerOn, PUSH_ONLY, underLoad } from '@fairlock/testbed/vitest';
import { afterAll, expect, test } from 'vitest';
import { CLIENTS, DRIVERS, MAIN_CLIENTS, owned } from './clients.js';
import { moveSlot } from './slots.js';

const nodes = await startRedisCluster();
afterAll(() => Promise.all(nodes.map((node) => node.stop())));

async function move() {
  const owns = await Promise.all(nodes.map(async (node) => !/MOVED/.test(await node.cli('exists', '{job}'))));
  await moveSlot('job', nodes[owns.indexOf(true)]!, nodes[owns.indexOf(false)]!, nodes);
}

describeEach(CLIENTS, ...MAIN_CLIENTS)('a Cluster client of %s', (_, { connectCluster, isNodeRedis, hasKeyPrefix }) => {
  const on = async (clientOptions = {}) =>
    lockerOn(redisDriver({ client: await owned(connectCluster(nodes, clientOptions)) }), PUSH_ONLY);

  test.each([
    {},
    ...(hasKeyPrefix ? [{ keyPrefix: 'app:' }] : []),
    ...(isNodeRedis
      ? [{ minimizeConnections: true, useReplicas: true }]
      : [{ redisOptions: { keyPrefix: 'in:' } }, { enableAutoPipelining: true, lazyConnect: true }]),
  ])('with %j keeps names with braces apart, and is woken by push', async (options) => {
    const [a, b] = [await on(options), await on(options)];
    const names = ['a', '{a}', 'a}b', '}', '{}'];
    const holds = await Promise.all(names.map((name) => a.lock(name).acquire({ timeoutMs: 0 })));
    expect(await b.names()).toEqual(names.toSorted());
    await Promise.all(holds.map((hold) => hold.release()));
    await Promise.all(names.map((name) => handOver(a, b, undefined, name)));
  });

  test('spreads locks over the nodes', async () => {
    const locker = await on();
    const holds = await Promise.all(Array.from({ length: 60 }, (_, n) => locker.lock(`spread ${n}`).acquire()));
    for (const node of nodes) expect(await node.cli('keys', 'fairlock:{spread *')).not.toBe('');
    await Promise.all(holds.map((hold) => hold.release()));
  });

  test('loses nothing when the slot migrates under load', async () => {
    expect(await underLoad([await on(), await on(), await on()], () => move().then(move).then(move))).toEqual({
      lost: 0,
    });
  });

  test('grants nothing when a replica is required and the node has none', async () => {
    const client = await owned(connectCluster(nodes));
    const locker = lockerOn(redisDriver({ client, replicas: 1, replicaTimeoutMs: 50 }), { outageMs: 2_000 });
    await expect(locker.lock('replicated').acquire()).rejects.toThrow(/only 0 of 1 replicas/);
    // Its last copy may still be under way, and `close` does not wait for a request that has failed for so long.
    const other = await on();
    await until('the ticket has left', async () => (await other.inspect('replicated')).length === 0, 10_000);
  });
});

test.each(DRIVERS)('a URL to one node of a Cluster is refused with advice, on %s', async (_, driver) => {
  const locker = lockerOn(driver({ url: nodes[0]!.url }));
  const calls = Array.from({ length: 20 }, (_, n) => locker.lock(`url ${n}`).run(() => {}));
  await expect(Promise.all(calls)).rejects.toThrow(/pass an ioredis Cluster/);
});
