import { redisDriver } from '@fairlock/redis';
import { type RedisServer, startRedisCluster } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, testConformance, underLoad } from '@fairlock/testbed/vitest';
import { Cluster } from 'ioredis';
import { afterAll, describe, expect, test } from 'vitest';
import { owned, VERSIONS } from './versions.js';

const nodes = await startRedisCluster();
const seeds = nodes.map(({ port }) => ({ host: '127.0.0.1', port }));
const shared = new Cluster(seeds);
afterAll(async () => {
  shared.disconnect();
  await Promise.all(nodes.map((node) => node.stop()));
});

async function migrate(key: string) {
  const slot = await nodes[0]!.cli('cluster', 'keyslot', key);
  const owns = await Promise.all(nodes.map(async (node) => !/MOVED/.test(await node.cli('exists', key))));
  const [from, to] = [nodes[owns.indexOf(true)]!, nodes[owns.indexOf(false)]!];
  const idOf = (node: RedisServer) => node.cli('cluster', 'myid');
  await to.cli('cluster', 'setslot', slot, 'importing', await idOf(from));
  await from.cli('cluster', 'setslot', slot, 'migrating', await idOf(to));
  const keys = (await from.cli('cluster', 'getkeysinslot', slot, 1_000)).split('\n');
  expect(await from.cli('migrate', '127.0.0.1', to.port, '', 0, 5_000, 'keys', ...keys)).toBe('OK');
  for (const node of [to, from, ...nodes]) {
    expect(await node.cli('cluster', 'setslot', slot, 'node', await idOf(to))).toBe('OK');
  }
}

describe('conformance', () => {
  testConformance(
    { driver: (prefix) => redisDriver({ client: shared, prefix }) },
    /^(contract|locker|mutex|multi)[^(]*:/,
  );
});

describe.each(VERSIONS)('a Cluster client of %s', (_, ioredis) => {
  const on = (clientOptions = {}, options = {}) =>
    lockerOn(redisDriver({ client: owned(new ioredis.Cluster(seeds, clientOptions)) }), { ...PUSH_ONLY, ...options });

  test.each([
    {},
    { keyPrefix: 'app:' },
    { redisOptions: { keyPrefix: 'in:' } },
    { enableAutoPipelining: true, lazyConnect: true },
  ])('with %j keeps names with braces apart, and is woken by push', async (options) => {
    const [a, b] = [on(options), on(options)];
    const names = ['a', '{a}', 'a}b', '}', '{}'];
    const holds = await Promise.all(names.map((name) => a.lock(name).acquire({ timeoutMs: 0 })));
    expect(await b.names()).toEqual(names.toSorted());
    await Promise.all(holds.map((hold) => hold.release()));
    await Promise.all(names.map((name) => handOver(a, b, undefined, name)));
  });

  test('spreads locks over the nodes', async () => {
    const locker = on();
    const holds = await Promise.all(Array.from({ length: 60 }, (_, n) => locker.lock(`spread ${n}`).acquire()));
    for (const node of nodes) expect(await node.cli('keys', 'fairlock:{spread *')).not.toBe('');
    await Promise.all(holds.map((hold) => hold.release()));
  });

  test('loses nothing when the slot migrates under load', async () => {
    const move = () => migrate('fairlock:{job}');
    expect(await underLoad([on(), on(), on()], () => move().then(move).then(move))).toEqual({ lost: 0 });
  });

  test('grants nothing when a replica is required and the node has none', async () => {
    const client = owned(new ioredis.Cluster(seeds));
    const locker = lockerOn(redisDriver({ client, replicas: 1, replicaTimeoutMs: 50 }), { outageMs: 1_000 });
    await expect(locker.lock('replicated').acquire()).rejects.toThrow(/only 0 of 1 replicas/);
  });
});

test('a URL to one node of a Cluster is refused with advice', async () => {
  const locker = lockerOn(redisDriver({ url: nodes[0]!.url }));
  const calls = Array.from({ length: 20 }, (_, n) => locker.lock(`url ${n}`).run(() => {}));
  await expect(Promise.all(calls)).rejects.toThrow(/pass an ioredis Cluster/);
});
