import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  EtcdCluster,
  HOST,
  PostgresPair,
  postgresUrl,
  startPostgres,
  startRedis,
  startStandby,
  TcpProxy,
  temporaryFolder,
} from '@fairlock/testbed';
import { AFTER_LOSS_MS, AFTER_PROMOTION_MS, type Loss } from './losses.js';
import { redisAlone, redisBehindAddress, redisCluster, redisWithSentinels, stopAll } from './redis-stores.js';

/** These suffer the faults in which a store forgets, and no others. Their clients have the default lease. */
export const FORGETFUL = ['redis-alone', 'redis-address', 'redis-sentinel', 'redis-cluster', 'postgres-async'] as const;
export const STORES: readonly StoreName[] = ['redis', 'postgres', 'etcd', 'sqlite', ...FORGETFUL];
export type StoreName = 'redis' | 'postgres' | 'etcd' | 'sqlite' | (typeof FORGETFUL)[number];

/** One client's own way to a store. */
export interface Route {
  /** What the driver is given, or else what a Redis client of `clientKind` is made from, which the driver borrows. */
  address: string | object;
  clientKind?: 'server' | 'sentinel' | 'cluster';
  proxies: TcpProxy[];
}

/** A real store, and what can go wrong with its servers. */
export interface Store {
  /** A short one, so that faults can outlast it. */
  readonly leaseMs?: number;
  /** Whether some clients use the option `takeoverMs`. */
  readonly hasTakeover?: boolean;
  route(): Promise<Route>;
  readonly faults?: Record<string, () => Promise<void>>;
  readonly losses?: Record<string, Loss>;
  stop(): Promise<void>;
}

async function redis(): Promise<Store> {
  const server = await startRedis();
  const proxies: TcpProxy[] = [];
  return {
    leaseMs: 1_000,
    hasTakeover: true,
    route: async () => {
      const proxy = await TcpProxy.start(server.port);
      proxies.push(proxy);
      return { address: `redis://${HOST}:${proxy.port}`, proxies: [proxy] };
    },
    faults: {
      'server restart': async () => {
        await server.kill();
        await server.start();
      },
    },
    stop: () => stopAll([server, ...proxies]),
  };
}

async function postgres(): Promise<Store> {
  // The standbys inherit this. By default one comes back 5 s after a restart, and every commit waits for it.
  let primary = await startPostgres(undefined, "wal_retrieve_retry_interval = '100ms'");
  let standby = await startStandby(primary);
  await primary.requireStandby();
  const proxies: TcpProxy[] = [];
  return {
    leaseMs: 1_000,
    hasTakeover: true,
    route: async () => {
      const proxy = await TcpProxy.start(primary.port);
      proxies.push(proxy);
      return { address: postgresUrl(proxy.port), proxies: [proxy] };
    },
    faults: {
      'server restart': async () => {
        await primary.kill();
        await primary.start();
      },
      'synchronous failover': async () => {
        await primary.stop();
        primary = standby;
        await primary.promote();
        for (const proxy of proxies) proxy.targetPort = primary.port;
        standby = await startStandby(primary);
        await primary.requireStandby();
      },
    },
    stop: () => stopAll([primary, standby, ...proxies]),
  };
}

async function postgresAsync(): Promise<Store> {
  const pair = await PostgresPair.start();
  const lagging = { watchMs: AFTER_PROMOTION_MS, prepare: () => pair.lag(), mend: () => pair.replaceStandby() };
  return {
    route: async () => {
      const proxy = await pair.address();
      return { address: postgresUrl(proxy.port), proxies: [proxy] };
    },
    losses: {
      'standby dies': { watchMs: AFTER_LOSS_MS, strike: () => pair.standby.kill(), mend: () => pair.standby.start() },
      'lag, old primary answers': { ...lagging, strike: () => pair.failOver('answers'), hasNewcomer: true },
      'lag, primary killed': { ...lagging, strike: () => pair.failOver('dies') },
      'lag, primary killed, holder cut off': { ...lagging, strike: () => pair.failOver('dies'), cutsHolderOff: true },
    },
    stop: () => pair.stop(),
  };
}

async function etcd(): Promise<Store> {
  const cluster = await EtcdCluster.start();
  const all: TcpProxy[] = [];
  return {
    leaseMs: 2_000,
    route: async () => {
      const proxies = await Promise.all(cluster.members.map(({ port }) => TcpProxy.start(port)));
      all.push(...proxies);
      return { address: proxies.map(({ port }) => `${HOST}:${port}`).join(), proxies };
    },
    faults: {
      'server restart': async () => {
        await Promise.all(cluster.members.map((member) => member.kill()));
        await Promise.all(cluster.members.map((member) => member.start()));
      },
      'leader kill': async () => {
        const leader = await cluster.leader();
        await leader.kill();
        await leader.start();
      },
    },
    stop: () => stopAll([cluster, ...all]),
  };
}

async function sqlite(): Promise<Store> {
  const folder = temporaryFolder();
  return {
    leaseMs: 1_000,
    route: async () => ({ address: join(folder, 'locks.db'), proxies: [] }),
    stop: async () => rmSync(folder, { recursive: true, force: true }),
  };
}

export function startStore(name: StoreName): Promise<Store> {
  const forgetful = {
    'redis-alone': redisAlone,
    'redis-address': redisBehindAddress,
    'redis-sentinel': redisWithSentinels,
    'redis-cluster': redisCluster,
    'postgres-async': postgresAsync,
  };
  return { redis, postgres, etcd, sqlite, ...forgetful }[name]();
}
