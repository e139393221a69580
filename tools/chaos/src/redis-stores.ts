// Four ways to run a Redis with no append-only file, and how each of them forgets.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  HOST,
  type RedisServer,
  SENTINEL_GROUP,
  startClusterReplica,
  startRedis,
  startRedisCluster,
  startReplica,
  startSentinel,
  TcpProxy,
  until,
} from '@fairlock/testbed';
import { Redis } from 'ioredis';
import { LONG_LOCK } from './locks.js';
import { AFTER_LOSS_MS, AFTER_PROMOTION_MS, type Loss } from './losses.js';
import type { Route, Store } from './stores.js';

const CACHED_VALUE = 'x'.repeat(50_000);
const SPARE_BYTES = 1_000_000;
const MOST_CACHED = 20_000;

export async function stopAll(all: { stop(): Promise<void> }[]): Promise<void> {
  await Promise.all(all.map((each) => each.stop()));
}

async function routeTo(server: RedisServer, proxies: TcpProxy[]): Promise<Route> {
  const proxy = await TcpProxy.start(server.port);
  proxies.push(proxy);
  return { address: `redis://${HOST}:${proxy.port}`, proxies: [proxy], clientKind: 'server' };
}

function untilPromoted(replica: RedisServer): Promise<unknown> {
  return until('the replica is promoted', async () => (await replica.cli('role')).startsWith('master'));
}

function untilReplicating(primary: RedisServer): Promise<unknown> {
  return until('it has a replica', async () =>
    /state=online,offset=[1-9]/.test(await primary.cli('info', 'replication')),
  );
}

/** Sentinel and Cluster tell a replica its primary's own address, so no proxy can stand between. A wrong password can. */
async function cutReplication(replica: RedisServer): Promise<void> {
  await replica.cli('config', 'set', 'masterauth', 'wrong');
  await replica.cli('client', 'kill', 'type', 'master');
}

/** Caches values until Redis has evicted the long lock, and under `allkeys-lru` the ledger too. */
async function fillMemory(server: RedisServer, policy: 'volatile-lru' | 'allkeys-lru'): Promise<void> {
  const [cache, events] = [new Redis(server.url), new Redis(server.url)];
  let spared = [`{${LONG_LOCK}}`, ...(policy === 'allkeys-lru' ? [':ledger'] : [])];
  events.on('message', (_, key: string) => {
    spared = spared.filter((ending) => !key.endsWith(ending));
  });
  try {
    await events.subscribe('__keyevent@0__:evicted');
    await cache.config('SET', 'notify-keyspace-events', 'Ee');
    await cache.config('SET', 'maxmemory-policy', policy);
    await cache.config('SET', 'maxmemory', Number(/used_memory:(\d+)/.exec(await cache.info())?.[1]) + SPARE_BYTES);
    for (let count = 0; spared.length > 0; count++) {
      if (count === MOST_CACHED) throw new Error(`Redis did not evict ${spared}`);
      await cache.set(`cache:${count}`, CACHED_VALUE, 'EX', 3_600);
    }
    await cache.config('SET', 'maxmemory', 0);
    await cache.del('cache:', ...(await cache.keys('cache:*')));
  } finally {
    cache.disconnect();
    events.disconnect();
  }
}

export async function redisAlone(): Promise<Store> {
  const server = await startRedis();
  const proxies: TcpProxy[] = [];
  const watchMs = AFTER_LOSS_MS;
  const restart: Loss = { watchMs, strike: () => server.kill().then(() => server.start()) };
  return {
    route: () => routeTo(server, proxies),
    losses: {
      'empty restart': restart,
      'empty restart, holder cut off': { ...restart, cutsHolderOff: true },
      'restart from an old file': {
        ...restart,
        prepare: () => server.cli('save'),
        mend: async () => rmSync(join(server.folder, 'dump.rdb')),
      },
      FLUSHALL: { watchMs, strike: () => server.cli('flushall') },
      'volatile-lru': { watchMs, strike: () => fillMemory(server, 'volatile-lru') },
      'allkeys-lru': { watchMs, strike: () => fillMemory(server, 'allkeys-lru') },
    },
    stop: () => stopAll([server, ...proxies]),
  };
}

/** As a managed Redis does it: one address, which moves to the promoted replica. */
export async function redisBehindAddress(): Promise<Store> {
  let primary = await startRedis();
  const replication = await TcpProxy.start(primary.port);
  let replica = await startReplica(replication);
  let retired: RedisServer[] = [];
  const proxies: TcpProxy[] = [];
  const promote = async (): Promise<void> => {
    [retired, primary] = [[primary], replica];
    await primary.cli('replicaof', 'no', 'one');
    for (const proxy of proxies) proxy.targetPort = primary.port;
  };
  const mend = async (): Promise<void> => {
    await stopAll(retired);
    replication.reset();
    Object.assign(replication, { isSilent: false, targetPort: primary.port });
    replica = await startReplica(replication);
  };
  // The primary is not told, and takes its replica to be there.
  const lag = async (): Promise<unknown> => Object.assign(replication, { isSilent: true });
  const planned: Loss = { watchMs: AFTER_PROMOTION_MS, strike: promote, hasNewcomer: true, mend };
  const unplanned: Loss = {
    watchMs: AFTER_PROMOTION_MS,
    prepare: lag,
    strike: () => primary.kill().then(promote),
    mend,
  };
  return {
    route: () => routeTo(primary, proxies),
    losses: {
      'replica dies': { watchMs: AFTER_LOSS_MS, strike: () => replica.stop(), mend },
      'lag, old primary answers': { ...planned, prepare: lag },
      'old primary answers': planned,
      'lag, primary killed': unplanned,
      'lag, primary killed, holder cut off': { ...unplanned, cutsHolderOff: true },
    },
    stop: () => stopAll([primary, replica, replication, ...retired, ...proxies]),
  };
}

/** How a pair of servers that others watch over is made to change places. */
interface Pair {
  primary: RedisServer;
  replica: RedisServer;
  /** Asks for a failover while the primary runs. */
  ask(isLagging: boolean): Promise<unknown>;
  /** Resolves once the old primary, which runs, is a replica that could be promoted in its turn. */
  rejoin(): Promise<unknown>;
}

function failoversOf(pair: Pair): Record<string, Loss> {
  const failover = (isPlanned: boolean, isLagging: boolean): Loss => ({
    watchMs: AFTER_PROMOTION_MS,
    prepare: async () => isLagging && cutReplication(pair.replica),
    strike: async () => {
      await (isPlanned ? pair.ask(isLagging) : pair.primary.kill());
      await untilPromoted(pair.replica);
    },
    mend: async () => {
      [pair.primary, pair.replica] = [pair.replica, pair.primary];
      if (!isPlanned) await pair.replica.start();
      for (const server of [pair.primary, pair.replica]) await server.cli('config', 'set', 'masterauth', '');
      await pair.rejoin();
      await untilReplicating(pair.primary);
    },
  });
  return {
    'lag, planned failover': failover(true, true),
    'lag, primary killed': failover(false, true),
    'planned failover': failover(true, false),
    'primary killed': failover(false, false),
  };
}

export async function redisWithSentinels(): Promise<Store> {
  const first = await startRedis();
  const second = await startReplica(first);
  const sentinels = await Promise.all([first, first, first].map(startSentinel));
  const askAll = (...command: (string | number)[]): Promise<string[]> =>
    Promise.all(sentinels.map((sentinel) => sentinel.cli('sentinel', ...command)));
  await askAll('set', SENTINEL_GROUP, 'quorum', 2);
  await until('the Sentinels know each other', async () =>
    (await askAll('master', SENTINEL_GROUP)).every((report) => /num-other-sentinels\n2/.test(report)),
  );
  const pair: Pair = {
    primary: first,
    replica: second,
    ask: () =>
      until('Sentinel agrees', async () => (await sentinels[0]?.cli('sentinel', 'failover', SENTINEL_GROUP)) === 'OK'),
    rejoin: async () => {
      // The Sentinels would do this too, but only after eight seconds.
      await pair.replica.cli('replicaof', HOST, pair.primary.port);
      await until('the Sentinels have heard from the replica', async () =>
        (await askAll('replicas', SENTINEL_GROUP)).every((report) => /flags\nslave\n.*link-status\nok/s.test(report)),
      );
    },
  };
  let routes = 0;
  return {
    route: async () => {
      const address = { port: sentinels[routes++ % sentinels.length]?.port, name: SENTINEL_GROUP };
      return { address, proxies: [], clientKind: 'sentinel' };
    },
    losses: failoversOf(pair),
    stop: () => stopAll([first, second, ...sentinels]),
  };
}

/** Three primaries. The first has all the locks, and a replica. */
export async function redisCluster(): Promise<Store> {
  const primaries = await startRedisCluster();
  const first = primaries[0] as RedisServer;
  const nodes = [...primaries, await startClusterReplica(primaries, first)];
  for (const node of nodes) {
    await node.cli('config', 'set', 'cluster-node-timeout', 2_000);
    await node.cli('config', 'rewrite');
  }
  const pair: Pair = {
    primary: first,
    replica: nodes.at(-1) as RedisServer,
    // The ordinary kind waits for the replica to catch up.
    ask: (isLagging) => pair.replica.cli('cluster', 'failover', ...(isLagging ? ['force'] : [])),
    rejoin: () =>
      until('every node knows of the replica', async () => {
        const reports = await Promise.all(nodes.map((node) => node.cli('cluster', 'nodes')));
        return reports.every((report) => report.includes('slave') && !report.includes('fail'));
      }),
  };
  await pair.rejoin();
  await untilReplicating(first);
  return {
    route: async () => ({ address: nodes.map(({ port }) => ({ port })), proxies: [], clientKind: 'cluster' }),
    losses: failoversOf(pair),
    stop: () => stopAll(nodes),
  };
}
