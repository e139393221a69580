import type { Listener } from '@fairlock/core';

/**
 * All that the driver needs from a Redis client, for one locker. Keys are given without the client's `keyPrefix`.
 * Every rejection has been through `failure`, so it is safe to show and says whether asking again can help.
 */
export interface Transport {
  /** What the client puts before every key. */
  readonly keyPrefix: string;
  /** Whether the client itself sends each key to its own server. A call must then have one key. */
  readonly isCluster: boolean;
  /** Runs the queue script. Calls for one key are sent in order. */
  runQueueScript(keys: string[], argument: string): Promise<unknown>;
  /** Runs the queue script on a new connection, to whichever server the address, the Sentinels or other primaries name now. */
  runQueueScriptAnew(key: string, argument: string): Promise<unknown>;
  /** The server is not the primary any more, so later requests must look for that again. */
  leaveServer(cause: Error): void;
  /** Runs a short script on the same connection as the queue script. */
  evaluate(lua: string, keys: string[], argument: string): Promise<unknown>;
  /** Runs a short script that has no keys on one node of a Cluster. */
  evaluateOnNode(address: string, lua: string, argument: string): Promise<unknown>;
  /** Runs a script that writes, and resolves only once enough replicas of the server that ran it have the write. */
  evaluateReplicated(write: ScriptWrite, replication: Replication): Promise<unknown>;
  /** On a Cluster, the address of the node that the client takes to have this key. Elsewhere it is undefined. */
  primaryOf(key: string): string | undefined;
  /** There is at least one. Only those of a Cluster have an address. */
  primaries(): Promise<(string | undefined)[]>;
  /** Subscribes on a new connection, which is never repaired. */
  listen(options: ListenOptions): Listener;
  /** The hashes that match `pattern`, on all primaries. The pattern and the results both have the `keyPrefix`. */
  scanHashes(pattern: string): Promise<string[]>;
  /** Ends the transport's own connections at once. A borrowed client stays open. */
  close(): void;
}

/** What to subscribe to, and whom to tell of its messages and its end. */
export interface ListenOptions {
  readonly channel: string;
  /** The node of a Cluster. Without it, any will do, since a message crosses the Cluster. */
  readonly address?: string;
  readonly onMessage: (message: string) => void;
  readonly onBreak: () => void;
}

/** What a transport needs to know of its locker. */
export interface TransportOptions {
  readonly leaseMs: number;
  readonly recoveryMs: number | undefined;
  /** Called when a connection that runs the queue script has ended, so that the next may reach another server. */
  readonly onBreak: () => void;
}

/** Makes the transport for one locker. It connects only when it is first used. */
export type OpenTransport = (options: TransportOptions) => Transport;

/** A call of a script that writes to one key. */
export interface ScriptWrite {
  readonly lua: string;
  readonly key: string;
  readonly args: readonly (string | number)[];
}

/** How many replicas must confirm a write, and how long to wait for them. */
export interface Replication {
  readonly replicas: number;
  readonly timeoutMs: number;
}
