// What the transport asks of a client library. ioredis.ts and node-redis.ts each answer it for one family of clients.

/** Somewhere to send commands. Keys are given without the client's `keyPrefix`, and errors are the client's own. */
export interface Commands {
  /** Sends a command that has no key. */
  call(command: string, ...args: string[]): Promise<unknown>;
  /** Sends a script's whole text, so that it is never sent again behind a later command. */
  evaluate(lua: string, keys: string[], args: string[]): Promise<unknown>;
  /** Runs the queue script, mostly by its hash. It may fail with NOSCRIPT if the server lacks the script. */
  runQueueScript(keys: string[], argument: string): Promise<unknown>;
}

/** One connection to one server, which the client never repairs. Commands that are sent while it opens wait in order. */
export interface Socket extends Commands {
  subscribe(channel: string, onMessage: (message: string) => void): Promise<unknown>;
  /** Ends it at once, and rejects the commands that have no reply yet. */
  destroy(): void;
}

/** What a socket tells the code that dialled it. */
export interface SocketEvents {
  /** The server has accepted the connection. */
  onConnect(): void;
  /** It has failed or ended. This may be called more than once. */
  onEnd(cause?: unknown): void;
}

/** Which server a new connection goes to, and what it is for. */
export interface Target {
  /** The `host:port` of a node. It is given only on a Cluster. */
  readonly address?: string | undefined;
  /** Whether it will touch keys, and so must be on the database that a borrowed client has selected. */
  readonly usesKeys: boolean;
}

/** A source of new connections, which all have one client's options. */
export interface Dialer {
  readonly keyPrefix: string;
  dial(target: Target, events: SocketEvents): Socket;
}

/**
 * The application's client. Unless it is a Cluster, the driver only copies its options. A holder must reach a server that is
 * back, or a new primary, within seconds, and the client would reconnect on its owner's schedule.
 */
export interface BorrowedClient extends Dialer {
  readonly cluster: BorrowedCluster | undefined;
  /** Whether its owner has closed it, or has yet to connect it. */
  readonly isClosed: boolean;
  /** Calls `onMove` whenever the client loses a node or is told of a new primary, until the function that it returns is called. */
  watchMoves?(onMove: () => void): () => void;
  /** How to make a client like it in another thread. Throws if that cannot be told. */
  describe(): ClientDescription;
}

/** A client's options, without the functions that only say when to retry. `nodes` is given for an ioredis Cluster. */
export interface ClientDescription {
  readonly kind: 'ioredis' | 'node-redis' | 'node-redis cluster';
  readonly options: object;
  readonly nodes?: unknown[];
}

/** A client that the driver has made from a description, and must close. */
export interface CopiedClient {
  readonly client: BorrowedClient;
  close(): void;
}

/** A copy of `options` that lacks these. */
export function without(options: object | undefined, ...names: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(options ?? {}).filter(([name]) => !names.includes(name)));
}

/** A Cluster client, and what it knows of its nodes. Each address is one that `dial` takes. */
export interface BorrowedCluster extends Commands {
  primaries(): Promise<string[]>;
  primaryOf(slot: number): string | undefined;
  /** The address for the one that a node has given in MOVED or ASK. */
  redirected(target: string): string;
  /** A client learns of a new or promoted node only when a command is redirected, or from this. */
  refresh(): Promise<void>;
}

/** The part of an `EventEmitter` that `listenTo` needs. */
export interface Emitter {
  on(event: string, listener: unknown): unknown;
  off(event: string, listener: unknown): unknown;
  listenerCount(event: string): number;
  getMaxListeners(): number;
  setMaxListeners(count: number): unknown;
}

/** Adds listeners to a client that any number of lockers may borrow. Returns the function that removes them. */
export function listenTo(client: Emitter, listeners: Record<string, (...args: never[]) => void>): () => void {
  if (client.getMaxListeners() > 0) client.setMaxListeners(client.getMaxListeners() + 1);
  for (const [event, listener] of Object.entries(listeners)) client.on(event, listener);
  return () => {
    for (const [event, listener] of Object.entries(listeners)) client.off(event, listener);
    if (client.getMaxListeners() > 1) client.setMaxListeners(client.getMaxListeners() - 1);
  };
}

/** Splits a node's address. An IPv6 host has colons of its own. */
export function hostAndPort(address: string): { host: string; port: number } {
  const colon = address.lastIndexOf(':');
  return { host: address.slice(0, colon), port: Number(address.slice(colon + 1)) };
}

/**
 * Whether the server itself answered with this error, which shows that the connection works. node-redis gives its errors
 * no name, and a minifier renames their classes, so there it goes by the code in capitals that begins such a reply.
 */
export function isReplyError(error: unknown): boolean {
  return error instanceof Error && (error.name === 'ReplyError' || /^[A-Z]{3,} /.test(error.message));
}

/** For a command to which an error is as good an answer as any. */
export function ignoreReplyError(error: unknown): void {
  if (!isReplyError(error)) throw error;
}
