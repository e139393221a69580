// Commands and connections on node-redis. Its own types differ between versions 5 and 6, and with each client's modules,
// so the few members that the driver uses are declared here.
import type { Commands, Emitter, Socket, SocketEvents } from './client.js';
import { queueScriptThrough, type RunScript } from './queue-script.js';

/** The options of `createClient`. The driver copies most of them without reading them. */
export interface NodeRedisOptions {
  readonly socket?: object | undefined;
  readonly [option: string]: unknown;
}

/** What a client, a cluster and a sentinel all have. */
export interface NodeRedisBase {
  readonly isOpen: boolean;
  /** `createClient`, `withTypeMapping` and the like return views, and this is the emitter behind them. */
  readonly _self: Emitter;
  /** Since version 6. */
  readonly _keyPrefix?: string | Buffer | undefined;
}

/** A client for one server. */
export interface NodeRedisClient extends NodeRedisBase, Emitter {
  readonly isReady: boolean;
  readonly options: NodeRedisOptions | undefined;
  duplicate(overrides: NodeRedisOptions): NodeRedisClient;
  connect(): Promise<unknown>;
  sendCommand(args: string[], options?: object): Promise<unknown>;
  subscribe(channel: string, onMessage: (message: string) => void): Promise<unknown>;
  destroy(): void;
}

/** A client to copy, and the options in which the copy differs. */
export type Model = readonly [client: NodeRedisClient, overrides?: NodeRedisOptions];

/** Sends one command. A cluster routes it by `key`. */
export type Send = (args: string[], key?: string) => Promise<unknown>;

/** Whatever the owner has set for its own connection, ours has no timer, cache or limit of node-redis's. */
const BARE: NodeRedisOptions = {
  commandOptions: { timeout: 0 },
  commandsQueueMaxLength: undefined,
  pingInterval: undefined,
  clientSideCache: undefined,
  emitInvalidate: false,
  readonly: false,
  // It would move the client to another server unseen.
  maintNotifications: 'disabled',
};

/** `sendCommand` leaves keys as they are, so this adds the client's `keyPrefix` itself. */
export function commandsThrough(send: Send, keyPrefix: string): Commands {
  const runScript: RunScript = (command, script, keys, args) => {
    const prefixed = keyPrefix === '' ? keys : keys.map((key) => keyPrefix + key);
    return send([command, script, String(keys.length), ...prefixed, ...args], prefixed[0]);
  };
  return {
    call: (...args) => send(args),
    evaluate: (lua, keys, args) => runScript('eval', lua, keys, args),
    runQueueScript: queueScriptThrough(runScript),
  };
}

/** Opens one connection with the options of `model`. It never reconnects. */
export function dialNodeRedis(model: Model | Promise<Model>, keyPrefix: string, events: SocketEvents): Socket {
  // `destroy()` does not reach a socket that is still connecting, which would then keep the process alive.
  const ending = new AbortController();
  let copy: NodeRedisClient | undefined;
  let ready: NodeRedisClient | undefined;

  const connect = async (): Promise<NodeRedisClient> => {
    const [client, overrides] = await model;
    ending.signal.throwIfAborted();
    const socket = {
      ...client.options?.socket,
      ...overrides?.socket,
      reconnectStrategy: false,
      // `Connection` has a timer of its own for both.
      connectTimeout: 0,
      socketTimeout: undefined,
      signal: ending.signal,
    };
    copy = client.duplicate({ ...BARE, ...overrides, socket });
    copy.on('error', events.onEnd);
    copy.on('connect', events.onConnect);
    await copy.connect();
    return copy;
  };
  // Commands wait here and not in the offline queue, so that none runs after a refused AUTH or SELECT.
  const connected = new Promise<NodeRedisClient>((resolve, reject) => {
    ending.signal.addEventListener('abort', () => reject(new Error('the connection is closed')));
    connect().then(resolve, reject);
  });
  connected.then((client) => {
    ready = client;
  }, events.onEnd);

  const send: Send = (args) => ready?.sendCommand(args) ?? connected.then((client) => client.sendCommand(args));
  return {
    ...commandsThrough(send, keyPrefix),
    subscribe: (channel, onMessage) => connected.then((client) => client.subscribe(channel, onMessage)),
    destroy() {
      try {
        copy?.destroy();
      } catch {
        // Version 5 throws if the connection has failed already.
      }
      ending.abort();
    },
  };
}
