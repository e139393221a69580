import { inspect } from 'node:util';
import { type Listener, StoreRefusal } from '@fairlock/core';
import calculateSlot from 'cluster-key-slot';
import { failure } from '../errors.js';
import { QUEUE_LUA } from '../script.generated.js';
import { dialerOnUrl } from './choose.js';
import {
  type BorrowedClient,
  type BorrowedCluster,
  type Commands,
  type Dialer,
  ignoreReplyError,
  type Target,
} from './client.js';
import { type Connection, Connections, LONGEST_SILENCE_MS } from './connection.js';
import { ClusterLink, type Link, OwnLink } from './links.js';
import { followRedirects } from './redirects.js';
import { ReplicatedWrites } from './replicated-writes.js';
import type {
  ListenOptions,
  OpenTransport,
  Replication,
  ScriptWrite,
  Transport,
  TransportOptions,
} from './transport.js';

/** What a server answers when it has been replaced, or may have been. */
const NOT_PRIMARY = /READONLY|NOREPLICAS|MASTERDOWN|LOADING/;

/** Transports that connect as the application's client does. */
export function transportOnClient(client: BorrowedClient): OpenTransport {
  return (options) => new ClientTransport(client, client, options);
}

/** Transports that open all their own connections. */
export function transportOnUrl(url: unknown): OpenTransport {
  const dialer = dialerOnUrl(url);
  return (options) => new ClientTransport(dialer, undefined, options);
}

/** The transport, on any client library. */
class ClientTransport implements Transport {
  readonly keyPrefix: string;
  readonly isCluster: boolean;
  readonly #borrowed: BorrowedClient | undefined;
  readonly #cluster: BorrowedCluster | undefined;
  readonly #connections: Connections;
  readonly #link: Link;
  readonly #stopWatching: (() => void) | undefined;
  #replicatedWrites: ReplicatedWrites | undefined;

  constructor(dialer: Dialer, borrowed: BorrowedClient | undefined, options: TransportOptions) {
    const cluster = borrowed?.cluster;
    const onBreak = (): void => {
      this.#replicatedWrites?.onBreak();
      options.onBreak();
    };
    this.keyPrefix = dialer.keyPrefix;
    this.isCluster = cluster !== undefined;
    this.#borrowed = borrowed;
    this.#cluster = cluster;
    this.#connections = new Connections(dialer);
    this.#link = cluster ? new ClusterLink(cluster) : new OwnLink(this.#connections, { ...options, onBreak });
    this.#stopWatching = borrowed?.watchMoves?.(
      cluster ? onBreak : () => this.leaveServer(new Error('the primary has moved')),
    );
  }

  runQueueScript(keys: string[], argument: string): Promise<unknown> {
    return this.#send((commands) => commands.runQueueScript(keys, argument)).catch((error: Error) =>
      error.message.startsWith('NOSCRIPT')
        ? this.evaluate(QUEUE_LUA, keys, argument).catch(this.#onScriptFailure)
        : this.#onScriptFailure(error),
    );
  }

  async runQueueScriptAnew(key: string, argument: string): Promise<unknown> {
    const run = (address: string | undefined, needsAsking: boolean): Promise<unknown> =>
      this.#onNewConnection({ address, usesKeys: true }, (connection) =>
        connection.send(async (socket) => {
          if (needsAsking) await socket.call('asking');
          return socket.runQueueScript([key], argument);
        }),
      );
    if (!this.#cluster) return run(undefined, false);
    // Another primary redirects the call to the node that it takes to have the key.
    const home = this.primaryOf(key);
    const others = (await this.primaries()).filter((address) => address !== home);
    return followRedirects(this.#cluster, anyOf(others) ?? home ?? '', run);
  }

  leaveServer(cause: Error): void {
    this.#link.leaveServer(cause);
  }

  evaluate(lua: string, keys: string[], argument: string): Promise<unknown> {
    return this.#send((commands) => commands.evaluate(lua, keys, [argument]));
  }

  evaluateOnNode(address: string, lua: string, argument: string): Promise<unknown> {
    return this.#onNewConnection({ address, usesKeys: false }, (connection) =>
      connection.send((socket) => socket.evaluate(lua, [], [argument])),
    );
  }

  evaluateReplicated(write: ScriptWrite, replication: Replication): Promise<unknown> {
    this.#replicatedWrites ??= new ReplicatedWrites(this.#cluster, this.#connections, replication);
    return this.#replicatedWrites.run(write, this.primaryOf(write.key));
  }

  primaryOf(key: string): string | undefined {
    return this.#cluster?.primaryOf(calculateSlot(this.keyPrefix + key));
  }

  listen({ channel, address: node, onMessage, onBreak }: ListenOptions): Listener {
    let connection: Connection | undefined;
    let isClosed = false;
    const subscribe = async (): Promise<void> => {
      // When any node will do, it is a random one, since after a failure another may do better.
      const addresses = node === undefined ? await this.primaries() : [node];
      if (isClosed) return;
      const address = anyOf(addresses);
      connection = this.#connections.open({
        address,
        usesKeys: false,
        silenceMs: LONGEST_SILENCE_MS,
        onClose: onBreak,
      });
      await connection.send((socket) => socket.subscribe(channel, onMessage));
    };
    return {
      started: subscribe(),
      // An ACL may deny PING.
      ping: async () => connection?.send((socket) => socket.call('ping').catch(ignoreReplyError)),
      close: () => {
        isClosed = true;
        connection?.close();
      },
    };
  }

  async scanHashes(pattern: string): Promise<string[]> {
    const cluster = this.#cluster;
    if (cluster) await this.#send(() => cluster.refresh());
    // On connections of their own, because a proxy may hang up on a command that it does not support.
    const scan = (address: string | undefined): Promise<string[]> =>
      this.#onNewConnection({ address, usesKeys: true }, (connection) => scanHashes(connection, pattern));
    return (await Promise.all((await this.primaries()).map(scan))).flat();
  }

  close(): void {
    this.#stopWatching?.();
    this.#connections.close();
  }

  #send<T>(command: (commands: Commands) => Promise<T>): Promise<T> {
    if (!this.#borrowed?.isClosed) return this.#link.send(command);
    return Promise.reject(
      new StoreRefusal('The borrowed Redis client is closed, or its connect() has not been called'),
    );
  }

  async #onNewConnection<T>(target: Target, use: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = this.#connections.open({ ...target, silenceMs: LONGEST_SILENCE_MS });
    return use(connection).finally(() => connection.close());
  }

  async primaries(): Promise<(string | undefined)[]> {
    const cluster = this.#cluster;
    if (!cluster) return [undefined];
    const addresses = await this.#send(() => cluster.primaries());
    if (addresses.length === 0) throw new Error('the Cluster has no primary');
    return addresses;
  }

  /**
   * After a failover, the old primary answers READONLY, or MOVED if it is the node of a one-shard Cluster. Its address
   * may soon lead to the new one. But MOVED from a primary means that there are other shards, which we cannot reach.
   */
  readonly #onScriptFailure = async (error: Error): Promise<never> => {
    const isMoved = !this.isCluster && error.message.startsWith('MOVED');
    if (isMoved && !(await this.#link.send(isReplica))) {
      const advice = "pass an ioredis Cluster as client, or another library's cluster client";
      throw new StoreRefusal(`The server is part of a Cluster; ${advice} (${error.message})`);
    }
    if (isMoved || NOT_PRIMARY.test(error.message)) this.leaveServer(failure(error));
    throw error;
  };
}

function anyOf<T>(items: T[]): T | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

/** It asks with HELLO, which no ACL can deny. */
async function isReplica(commands: Commands): Promise<boolean> {
  return /\brole\W+replica\b/.test(inspect(await commands.call('hello').catch(ignoreReplyError)));
}

async function scanHashes(connection: Connection, pattern: string): Promise<string[]> {
  const keys: string[] = [];
  let cursor = '0';
  do {
    const scan = (socket: Commands): Promise<unknown> =>
      socket.call('scan', cursor, 'MATCH', pattern, 'COUNT', '1000', 'TYPE', 'hash');
    const [next, found] = (await connection.send(scan)) as [string, string[]];
    for (const key of found) keys.push(key);
    cursor = next;
  } while (cursor !== '0');
  return keys;
}
