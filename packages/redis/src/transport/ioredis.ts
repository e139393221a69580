// ioredis, and iovalkey, which is a fork of it. Only their types are imported, so neither has to be installed.
import { lookup, resolveSrv } from 'node:dns';
import type { Cluster, ClusterNode, Redis, RedisOptions } from 'ioredis';
import { QUEUE_LUA } from '../script.generated.js';
import {
  type BorrowedClient,
  type BorrowedCluster,
  type ClientDescription,
  type Commands,
  type CopiedClient,
  type Dialer,
  hostAndPort,
  ignoreReplyError,
  listenTo,
  type Socket,
  type SocketEvents,
  without,
} from './client.js';
import { QUEUE_SHA, queueScriptThrough, type RunScript } from './queue-script.js';
import { serverNameOf } from './url.js';

/** A client that an application can lend. */
export type Ioredis = Redis | Cluster;

/** The part of the library that the driver needs to make clients of its own. */
export interface IoredisModule {
  readonly Redis: typeof Redis;
  readonly Cluster: typeof Cluster;
}

/** Named after the script, so that two releases can borrow one client. */
const COMMAND = `fairlock${QUEUE_SHA.slice(0, 8)}`;

const NEVER_RECONNECT: RedisOptions = {
  retryStrategy: () => null,
  reconnectOnError: null,
  lazyConnect: false,
  enableOfflineQueue: true,
  enableAutoPipelining: false,
  disconnectTimeout: 0,
  // ioredis's timers would take a stall of this process for the server's silence, and in version 5 they outlive the
  // connection and keep the process alive. `Connection` has a timer of its own instead.
  socketTimeout: undefined,
  commandTimeout: undefined,
};

/** Opens connections to a URL with ioredis or iovalkey. */
export function ioredisOnUrl({ Redis }: IoredisModule, url: string): Dialer {
  // This client never connects. It only carries the options, which every connection copies.
  const model = new Redis(url, {
    lazyConnect: true,
    // Left to itself, ioredis sends HELLO, CLIENT and INFO first, and waits for their answers. The lock needs none of
    // them, and a proxy may refuse them, leave them unanswered or close the connection.
    protocol: 2,
    disableClientInfo: true,
    enableReadyCheck: false,
    tls: url.startsWith('rediss:') ? { servername: serverNameOf(url) } : undefined,
  });
  return { keyPrefix: model.options.keyPrefix ?? '', dial: (_, events) => dial(model, events) };
}

/** Wraps the application's client. On a Cluster, it defines the queue script as a command. */
export function borrowIoredis(client: Ioredis): BorrowedClient {
  const keyPrefix = client.options.keyPrefix || (isCluster(client) && client.options.redisOptions?.keyPrefix) || '';
  return {
    keyPrefix,
    cluster: isCluster(client) ? borrowCluster(client) : undefined,
    get isClosed() {
      return client.status === 'end';
    },
    dial({ address = '' }, events) {
      if (!isCluster(client)) return dial(client, events);
      const nodes = client.nodes();
      // The client does not list a node that is receiving its first slot, so that one gets the options of another.
      const model = nodes.find((node) => addressOf(node) === address) ?? nodes[0];
      if (!model) throw new Error('the Cluster has no node');
      return dial(model, events, { ...hostAndPort(address), keyPrefix, readOnly: false });
    },
    describe: () => describe(client),
    watchMoves: isCluster(client)
      ? (onMove) =>
          listenTo(client, {
            close: () => onMove(),
            // A Cluster closes only when all its nodes have gone, but one node's restart or failover can lose locks too.
            // A node that never answered is no news.
            '-node': (node: Redis) => node.stream?.bytesRead > 0 && onMove(),
          })
      : undefined,
  };
}

export function copyIoredis({ Redis, Cluster }: IoredisModule, { options, nodes }: ClientDescription): CopiedClient {
  // A plain client only carries the options, and never connects.
  const client = nodes ? new Cluster(nodes as ClusterNode[], options) : new Redis({ ...options, lazyConnect: true });
  client.on('error', () => {});
  return { client: borrowIoredis(client), close: () => client.disconnect() };
}

function describe(client: Ioredis): ClientDescription {
  const plain = (options: object | undefined): object =>
    without(options, 'retryStrategy', 'reconnectOnError', 'sentinelRetryStrategy', 'sentinelReconnectStrategy');
  if (!isCluster(client)) return { kind: 'ioredis', options: { ...plain(client.options), db: databaseOf(client) } };
  const options = without(client.options, 'clusterRetryStrategy', 'clusterNodeRetryStrategy', 'scaleReads');
  if (options.dnsLookup === lookup) delete options.dnsLookup;
  if (options.resolveSrv === resolveSrv) delete options.resolveSrv;
  const nodes = Reflect.get(client, 'startupNodes');
  return { kind: 'ioredis', nodes, options: { ...options, redisOptions: plain(client.options.redisOptions) } };
}

/** The owner of a borrowed client may have called SELECT on it. While it reconnects, only its last connection shows that. */
function databaseOf(model: Redis): number {
  const earlier = model.status === 'ready' ? undefined : Reflect.get(model, 'prevCondition');
  return (earlier ?? model.condition)?.select ?? model.options.db;
}

function isCluster(client: Ioredis): client is Cluster {
  return client.isCluster;
}

function addressOf({ options }: Redis): string {
  return `${options.host}:${options.port}`;
}

function commandsOn(client: Ioredis): Commands {
  const runScript: RunScript = (command, script, keys, args) => client[command](script, keys.length, ...keys, ...args);
  return {
    call: (command, ...args) => client.call(command, ...args),
    evaluate: (lua, keys, args) => runScript('eval', lua, keys, args),
    runQueueScript: queueScriptThrough(runScript),
  };
}

function dial(model: Redis, { onConnect, onEnd }: SocketEvents, overrides?: RedisOptions): Socket {
  const redis = model.duplicate({ ...NEVER_RECONNECT, db: databaseOf(model), ...overrides });
  // Any error ends it, because ioredis would carry on in database 0 after a refused SELECT.
  redis.on('error', onEnd).on('end', onEnd).on('connect', onConnect);
  return {
    ...commandsOn(redis),
    subscribe: (channel, onMessage) => redis.on('message', (_, message) => onMessage(message)).subscribe(channel),
    destroy: () => redis.disconnect(),
  };
}

function borrowCluster(cluster: Cluster): BorrowedCluster {
  // A Cluster knows its nodes once it has answered a command.
  const untilKnown = (): Promise<unknown> => cluster.ping().catch(ignoreReplyError);
  // An auto-pipelining Cluster routes a command by its first argument, so there the key must come first.
  cluster.defineCommand(COMMAND, { lua: QUEUE_LUA, numberOfKeys: 1 });
  return {
    ...commandsOn(cluster),
    runQueueScript: ([key], argument) => Reflect.get(cluster, COMMAND).call(cluster, key, argument),
    primaries: () => untilKnown().then(() => cluster.nodes('master').map(addressOf)),
    primaryOf: (slot) => cluster.slots[slot]?.[0],
    redirected(target) {
      const { natMap } = cluster.options;
      const mapped = typeof natMap === 'function' ? natMap(target) : natMap?.[target];
      return mapped ? `${mapped.host}:${mapped.port}` : target;
    },
    async refresh() {
      await untilKnown();
      await new Promise<void>((resolve, reject) =>
        cluster.refreshSlotsCache((error) => (error ? reject(error) : resolve())),
      );
    },
  };
}
