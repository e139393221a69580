import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { binary, environment } from './binaries.js';
import { freePort, HOST, Server, temporaryFolder, until } from './server.js';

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

export async function startReplica(primary: { port: number }, ...config: string[]): Promise<RedisServer> {
  const replica = await startRedis(`replicaof ${HOST} ${primary.port}`, ...config);
  // The link is up to a second ahead of the stream of writes, so wait for a command to come through.
  await until('the replica has caught up', async () => {
    await cli(primary.port, 'publish', 'testbed', 'ping');
    return /cmdstat_publish:/.test(await replica.cli('info', 'commandstats'));
  });
  return replica;
}

/** Three primaries. */
export async function startRedisCluster(): Promise<RedisServer[]> {
  const nodes: RedisServer[] = [];
  while (nodes.length < 3) nodes.push(await startRedis('cluster-enabled yes'));
  await nodes[0]?.cli('--cluster', 'create', ...nodes.map(({ port }) => `${HOST}:${port}`), '--cluster-yes');
  for (const node of nodes) {
    await until('the Cluster is up', async () => /cluster_state:ok/.test(await node.cli('cluster', 'info')));
  }
  return nodes;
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
