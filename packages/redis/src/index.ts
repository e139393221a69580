import {
  checkInteger,
  checkMs,
  checkOptions,
  checkText,
  DRIVER_CONTRACT,
  type Driver,
  LockStoreError,
  type SessionOptions,
} from '@fairlock/core';
import { type Cluster, Redis } from 'ioredis';
import { ReplicatedSession } from './replicas.js';
import { RedisSession } from './session.js';

export type RedisDriverOptions = {
  /** Goes before every key and channel. Default `fairlock:`. */
  prefix?: string;
  /** A grant counts only once this many replicas have it. Default 0. */
  replicas?: number;
  /** How long one attempt waits for those replicas. Default 1,000. */
  replicaTimeoutMs?: number;
} & (
  | {
      /** `redis://` or `rediss://`. Each locker opens its own connections, and closes them. */
      url: string;
      client?: undefined;
    }
  | {
      /** Borrowed and left open. Each locker duplicates it for its notices. */
      client: Redis | Cluster;
      url?: undefined;
    }
);

export function redisDriver(options: RedisDriverOptions): Driver {
  checkOptions('redisDriver', options, ['url', 'client', 'prefix', 'replicas', 'replicaTimeoutMs']);
  const { client, prefix = 'fairlock:', replicas = 0, replicaTimeoutMs = 1_000 } = options;
  checkText('prefix', prefix, 0);
  checkInteger('replicas', replicas, 0, 1_000);
  const timeoutMs = Math.ceil(checkMs('replicaTimeoutMs', replicaTimeoutMs, 1, 60_000));
  if ((options.url === undefined) === (client === undefined)) {
    throw new TypeError('redisDriver takes exactly one of url and client');
  }
  if (client !== undefined && typeof client?.defineCommand !== 'function') {
    throw new TypeError('client must be a Redis or a Cluster from ioredis');
  }
  const url = options.url === undefined ? '' : checkUrl(options.url);
  const open = (locker: SessionOptions): RedisSession =>
    new RedisSession(client ?? connect(url, locker.leaseMs), !client, prefix, locker);
  if (replicas === 0) return { contract: DRIVER_CONTRACT, open };
  return {
    contract: DRIVER_CONTRACT,
    open: (locker) =>
      new ReplicatedSession((notify) => open({ ...locker, notify }), prefix, { replicas, timeoutMs }, locker.notify),
  };
}

/** The message never repeats the URL, which may have a password in it. */
function checkUrl(given: unknown): string {
  if (typeof given !== 'string') throw new TypeError('url must be a string such as redis://127.0.0.1:6379');
  const trimmed = given.trim();
  if (trimmed.startsWith('/')) return trimmed;
  const url = trimmed.includes('://') ? trimmed : `redis://${trimmed}`;
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.hostname && /^rediss?:$/.test(parsed.protocol) && /^\/?\d*$/.test(parsed.pathname) && !parsed.hash) {
    return parsed.href;
  }
  const form = 'redis://[user:password@]host[:port][/db] or rediss://..., with the password percent-encoded';
  throw new LockStoreError(undefined, `The Redis URL is wrong: it must be ${form}`, new TypeError('Invalid URL'));
}

function connect(url: string, leaseMs: number): Redis {
  return new Redis(url, {
    lazyConnect: true,
    // Core does the retrying, and needs to hear of each failure.
    maxRetriesPerRequest: 0,
    retryStrategy: (attempt) => Math.min(attempt * 25, 500),
    reconnectOnError: (error) => error.message.includes('READONLY'),
    // Replaces a link that died silently, while there is still time to renew.
    socketTimeout: Math.min(Math.max(leaseMs / 4, 1_000), 5_000),
    disconnectTimeout: 0,
  });
}
