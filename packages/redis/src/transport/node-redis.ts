// node-redis 5 and 6: a URL, and the three kinds of client that an application can lend.
import {
  type BorrowedClient,
  type BorrowedCluster,
  type ClientDescription,
  type CopiedClient,
  type Dialer,
  hostAndPort,
  ignoreReplyError,
  listenTo,
  type Target,
  without,
} from './client.js';
import {
  commandsThrough,
  dialNodeRedis,
  type Model,
  type NodeRedisBase,
  type NodeRedisClient,
  type NodeRedisOptions,
  type Send,
} from './node-redis-socket.js';
import { serverNameOf, wrongUrl } from './url.js';

/** The part of the library that the driver needs to make clients of its own. */
export interface NodeRedisModule {
  /** Since version 6. */
  readonly DEFAULT_RESP?: number;
  createClient(options: NodeRedisOptions): NodeRedisClient;
  createCluster(options: object): Cluster & Pick<NodeRedisClient, 'connect' | 'destroy' | 'on'>;
}

interface ClusterNode {
  readonly address: string;
  readonly client?: NodeRedisClient | undefined;
}

type AddressMap = Record<string, object> | ((address: string) => object | undefined);

interface Cluster extends NodeRedisBase {
  readonly masters: ClusterNode[];
  readonly slots: ({ readonly master: ClusterNode } | undefined)[];
  readonly _options: {
    readonly nodeAddressMap?: AddressMap;
    readonly rootNodes: NodeRedisOptions[];
    readonly defaults?: NodeRedisOptions;
  };
  readonly _slots: { rediscover(startWith: NodeRedisClient): Promise<void> };
  nodeClient(node: ClusterNode): NodeRedisClient | Promise<NodeRedisClient>;
  sendCommand(key: string | undefined, isReadonly: false, args: string[], options: object): Promise<unknown>;
}

interface Sentinel extends NodeRedisBase {
  getMasterNode(): unknown;
  /** Runs `use` on its client for the primary. It is the only way to that client's options. */
  _execute<T>(isReadonly: false, use: (client: NodeRedisClient) => Promise<T>): Promise<T>;
}

/** A client that an application can lend. */
export type NodeRedis = NodeRedisClient | Cluster | Sentinel;

/** What differs between a client, a cluster and a sentinel. */
interface Kind {
  readonly cluster?: BorrowedCluster;
  modelFor(target: Target): Promise<Model>;
  describe(): ClientDescription;
  /** Listeners for the client's events, by name. */
  moveListeners?(onMove: () => void): Parameters<typeof listenTo>[1];
}

/** The owner may have mapped replies to buffers or other types. */
const PLAIN_REPLIES = { typeMapping: {} };

/**
 * An emitter does not count the listeners that its owner adds through a view, and it throws them all away when its own
 * count falls to zero. A listener for this event, which never fires, keeps the count above zero when ours are removed.
 */
const KEEP_LISTENERS = 'fairlock:keep-listeners';

/** Opens connections to a URL with node-redis. Throws if the URL's query has an option that only ioredis reads. */
export function nodeRedisOnUrl({ createClient, DEFAULT_RESP = 2 }: NodeRedisModule, url: string): Dialer {
  const [address = '', query] = url.split(/\?(.*)/s);
  const { db = '0', family = '0', ...others } = Object.fromEntries(new URLSearchParams(query));
  // ioredis reads any of its options from the query. To ignore one here could put a process on other keys than the rest.
  if (Object.keys(others).length > 0 || !/^\d+$/.test(db) || !/^[046]$/.test(family)) {
    throw wrongUrl('with node-redis, its query may have only db=NUMBER and family=4 or 6');
  }
  const servername = url.startsWith('rediss:') ? serverNameOf(url) : undefined;
  // This client never connects. It only carries the options, which every connection copies.
  const model = createClient({
    ...(url.startsWith('/')
      ? { socket: { path: address } }
      : { url: address, socket: { family: Number(family), servername } }),
    database: Number(db),
    // Left to itself, node-redis sends HELLO and CLIENT first, which a proxy may refuse or leave unanswered.
    // Version 5 sends HELLO whenever it is given a protocol, even the one that it would have used.
    RESP: DEFAULT_RESP === 2 ? undefined : 2,
    disableClientInfo: true,
    maintNotifications: 'disabled',
  });
  return { keyPrefix: '', dial: (_, events) => dialNodeRedis([model], '', events) };
}

/** Wraps the application's client, cluster or sentinel. */
export function borrowNodeRedis(client: NodeRedis): BorrowedClient {
  const keyPrefix = String(client._keyPrefix ?? '');
  const kind =
    'masters' in client
      ? clusterKind(client, keyPrefix)
      : 'getMasterNode' in client
        ? sentinelKind(client)
        : plainKind(client);
  return {
    keyPrefix,
    cluster: kind.cluster,
    get isClosed() {
      return !client.isOpen;
    },
    dial(target, events) {
      const model = whileOpen(client, () => kind.modelFor(target));
      return dialNodeRedis(model, keyPrefix, events);
    },
    describe: kind.describe,
    watchMoves(onMove) {
      if (!kind.moveListeners) return () => {};
      if (client._self.listenerCount(KEEP_LISTENERS) === 0) client._self.on(KEEP_LISTENERS, () => {});
      return listenTo(client._self, kind.moveListeners(onMove));
    },
  };
}

export function copyNodeRedis(library: NodeRedisModule, { kind, options }: ClientDescription): CopiedClient {
  if (kind === 'node-redis cluster') {
    const cluster = library.createCluster(options);
    cluster.on('error', () => {});
    cluster.connect().catch(() => {});
    return { client: borrowNodeRedis(cluster), close: () => cluster.destroy() };
  }
  // This client never connects. It only carries the options, which every connection copies.
  const model = library.createClient(options as NodeRedisOptions);
  const keyPrefix = String(model._keyPrefix ?? '');
  const dial: Dialer['dial'] = (_, events) => dialNodeRedis([model], keyPrefix, events);
  const describe = (): ClientDescription => ({ kind, options });
  return { client: { keyPrefix, dial, describe, cluster: undefined, isClosed: false }, close: () => {} };
}

/** Leaves out the options that the driver's connections do not use. */
function plainOptions(options: NodeRedisOptions | undefined): NodeRedisOptions {
  const plain = without(options, 'modules', 'functions', 'scripts', 'commandOptions', 'clientSideCache');
  // node-redis makes a provider of any password that it is given.
  if (plain.password) delete plain.credentialsProvider;
  return { ...plain, socket: without(options?.socket, 'reconnectStrategy', 'signal') };
}

/** A closed sentinel would connect again to run a command. */
function whileOpen<T>(client: NodeRedis, use: () => Promise<T>): Promise<T> {
  return client.isOpen ? use() : Promise.reject(new Error('the client is closed'));
}

function plainKind(client: NodeRedisClient): Kind {
  // The owner may have called SELECT, and node-redis tells nobody of that. A server that will not say is taken to be on the
  // database in the client's options. It is asked only once, so that no later connection waits for the client's own.
  let withDatabase: Model | undefined;
  const askForDatabase = async (): Promise<Model> => {
    const about = await client.sendCommand(['client', 'info'], PLAIN_REPLIES).catch(ignoreReplyError);
    const database = /\bdb=(\d+)/.exec(String(about))?.[1];
    // Its URL is in its other options already, and would override the database.
    withDatabase = database === undefined ? [client] : [client, { url: undefined, database: Number(database) }];
    return withDatabase;
  };
  return {
    modelFor: async ({ usesKeys }) => (usesKeys ? (withDatabase ?? askForDatabase()) : [client]),
    describe: () => ({ kind: 'node-redis', options: plainOptions({ ...client.options, ...withDatabase?.[1] }) }),
  };
}

function sentinelKind(sentinel: Sentinel): Kind {
  // When calls to version 5 begin in the same tick, all but the first wait until its connection is idle, which under load
  // is never. So each call begins only once the one before it has the connection.
  let lastEntered: Promise<unknown> = Promise.resolve();
  const onPrimary = <T>(use: (primary: NodeRedisClient) => Promise<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      const enter = (onEntered: (_?: unknown) => void): void => {
        const run = (primary: NodeRedisClient): Promise<T> => {
          onEntered();
          return use(primary);
        };
        whileOpen(sentinel, () => sentinel._execute(false, run))
          .then(resolve, reject)
          .then(onEntered);
      };
      lastEntered = lastEntered.then(() => new Promise(enter));
    });
  return {
    modelFor: () => onPrimary(async (primary): Promise<Model> => [primary]),
    describe() {
      throw new Error("a sentinel from node-redis does not show its settings; use ioredis's Sentinel client");
    },
    moveListeners: (onMove) => ({
      'topology-change': ({ type }: { type: string }) => type === 'MASTER_CHANGE' && onMove(),
    }),
  };
}

function clusterKind(cluster: Cluster, keyPrefix: string): Kind {
  if (!('_slots' in cluster)) throw new TypeError('A cluster of node-redis needs version 5.5 or later');
  const anyNode = async (): Promise<NodeRedisClient> => {
    const node = cluster.masters.find(({ client }) => client?.isReady) ?? cluster.masters[0];
    if (!node) throw new Error('the Cluster has no node');
    return cluster.nodeClient(node);
  };
  const refresh = async (): Promise<void> => cluster._slots.rediscover(await anyNode());
  const send: Send = (args, key) => {
    // Before 5.10 no event tells of a dead primary, and the client would never learn that its replica has taken over.
    if (cluster.isOpen && cluster.masters.some(({ client }) => client?.isReady === false)) refresh().catch(() => {});
    return whileOpen(cluster, () => cluster.sendCommand(key, false, args, PLAIN_REPLIES));
  };
  return {
    cluster: {
      ...commandsThrough(send, keyPrefix),
      primaries: async () => cluster.masters.map(({ address }) => address),
      primaryOf: (slot) => cluster.slots[slot]?.master.address,
      redirected: (target) => target,
      refresh,
    },
    describe() {
      const { rootNodes, defaults } = cluster._options;
      const options = {
        ...plainOptions(cluster._options),
        rootNodes: rootNodes.map(plainOptions),
        defaults: plainOptions(defaults),
      };
      return { kind: 'node-redis cluster', options };
    },
    async modelFor({ address = '' }) {
      const map = cluster._options.nodeAddressMap;
      const socket = (typeof map === 'function' ? map(address) : map?.[address]) ?? hostAndPort(address);
      return [await anyNode(), { url: undefined, socket }];
    },
    moveListeners: (onMove) => ({
      'node-error': (error: Error) => isFailureToConnect(error) || onMove(),
      'node-disconnect': () => onMove(),
      // Version 5 would wait for a dead primary for ever, and never learn that its replica has taken over.
      'node-reconnecting': () => refresh().catch(() => {}),
    }),
  };
}

/** A failed attempt to connect is no news. Reporting each would make every ticket ask again throughout an outage. */
function isFailureToConnect({ syscall, message }: NodeJS.ErrnoException): boolean {
  return syscall === 'connect' || syscall === 'getaddrinfo' || message === 'Connection timeout';
}
