import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createLocker } from '@fairlock/core';
import type { RedisDriverOptions, redisDriver } from '@fairlock/redis';
import { binary, environment } from './binaries.js';
import { freePort, HOST, Server, temporaryFolder, until } from './server.js';

const SLOTS = 16_384;
// A node that is alone would not know its own address, and clients could not find it.
const CLUSTER_NODE = ['cluster-enabled yes', `cluster-announce-ip ${HOST}`];

export class RedisServer extends Server {
  get url(): string {
    return `redis://${HOST}:${this.port}`;
  }

  /** Runs redis-cli against this server. */
  cli(...args: (string | number)[]): Promise<string> {
    return cli(this.port, ...args);
  }
}

async function cli(port: number, ...args: (string | number)[]): Promise<string> {
  const command = ['-h', HOST, '-p', port, ...args].map(String);
  return (await promisify(execFile)(binary('redis-cli'), command, { env: environment() })).stdout.trim();
}

async function launch(config: string[], flags: string[], readyLine: RegExp): Promise<RedisServer> {
  const [port, folder] = [await freePort(), temporaryFolder()];
  const file = join(folder, 'redis.conf');
  writeFileSync(file, [`bind ${HOST}`, `port ${port}`, ...config, ''].join('\n'));
  const program = process.env.FAIRLOCK_REDIS_SERVER ?? binary('redis-server');
  return new RedisServer(port, folder, [program, file, ...flags], readyLine).start();
}

/** `config` is lines of redis.conf. */
export function startRedis(...config: string[]): Promise<RedisServer> {
  return launch(['save ""', 'repl-diskless-sync-delay 0', ...config], [], /Ready to accept connections/);
}

/**
 * Begins a prefix's ledger with a grace of a tenth of a second, so that lockers with the default options need not wait for
 * their first lock. `driverOn` is for a driver that uses another client library.
 */
export async function skipFirstGrace(options: RedisDriverOptions, driverOn?: typeof redisDriver): Promise<void> {
  // The benchmark measures the memory of processes that import this file and never get here.
  const makeDriver = driverOn ?? (await import('@fairlock/redis')).redisDriver;
  const locker = createLocker({ driver: makeDriver({ ...options, recoveryMs: 100 }) });
  await locker.ready().finally(() => locker.close());
}

/** Like `startRedis`, for a server on which locks with the default prefix have been used before. */
export async function startUsedRedis(...config: string[]): Promise<RedisServer> {
  const server = await startRedis(...config);
  await skipFirstGrace({ url: server.url });
  return server;
}

export async function startReplica(primary: { port: number }, ...config: string[]): Promise<RedisServer> {
  const replica = await startRedis(`replicaof ${HOST} ${primary.port}`, ...config);
  // The link is up to a second ahead of the stream of writes, so wait for a command to come through.
  await until('the replica has caught up', async () => {
    await cli(primary.port, 'publish', 'testbed', 'ping');
    return /cmdstat_publish:/.test(await replica.cli('info', 'commandstats'));
  });
  return replica;
}

/** Starts a Cluster of `primaries` nodes, which share the slots equally. */
export async function startRedisCluster(primaries = 3): Promise<RedisServer[]> {
  const nodes: RedisServer[] = [];
  const firstSlotOf = (index: number): number => Math.round((SLOTS * index) / primaries);
  for (let index = 0; index < primaries; index++) {
    const node = await startRedis(...CLUSTER_NODE);
    const slots = Array.from({ length: firstSlotOf(index + 1) - firstSlotOf(index) }, (_, n) => firstSlotOf(index) + n);
    await node.cli('cluster', 'set-config-epoch', index + 1);
    await node.cli('cluster', 'addslots', ...slots);
    for (const other of nodes) await node.cli('cluster', 'meet', HOST, other.port);
    nodes.push(node);
  }
  for (const node of nodes) await untilClusterIsUp(node);
  return nodes;
}

/** Adds a primary with no slots to the Cluster that `members` form. */
export async function startClusterNode(members: RedisServer[]): Promise<RedisServer> {
  const node = await startRedis(...CLUSTER_NODE);
  const id = await node.cli('cluster', 'myid');
  for (const member of members) await node.cli('cluster', 'meet', HOST, member.port);
  for (const member of members) {
    await until('the Cluster knows the node', async () => (await member.cli('cluster', 'nodes')).includes(id));
  }
  await untilClusterIsUp(node);
  return node;
}

/** Adds a replica of `primary` to the Cluster that `members` form. */
export async function startClusterReplica(members: RedisServer[], primary: RedisServer): Promise<RedisServer> {
  const [replica, id] = [await startClusterNode(members), await primary.cli('cluster', 'myid')];
  await until('the node is a replica', async () => (await replica.cli('cluster', 'replicate', id)) === 'OK');
  await until('the replica has caught up', async () => /state=online/.test(await primary.cli('info', 'replication')));
  return replica;
}

async function untilClusterIsUp(node: RedisServer): Promise<void> {
  await until('the Cluster is up', async () => /cluster_state:ok/.test(await node.cli('cluster', 'info')));
}

export const SENTINEL_GROUP = 'locks';

/** One Sentinel, which watches `primary` and knows of a replica. */
export async function startSentinel(primary: RedisServer): Promise<RedisServer> {
  const config = [
    `sentinel monitor ${SENTINEL_GROUP} ${HOST} ${primary.port} 1`,
    `sentinel down-after-milliseconds ${SENTINEL_GROUP} 1000`,
    `sentinel failover-timeout ${SENTINEL_GROUP} 2000`,
  ];
  const sentinel = await launch(config, ['--sentinel'], /\+slave/);
  await until('Sentinel has heard from the replica', async () =>
    /master-link-status\nok/.test(await sentinel.cli('sentinel', 'replicas', SENTINEL_GROUP)),
  );
  return sentinel;
}
