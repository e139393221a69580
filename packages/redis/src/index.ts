import {
  checkInteger,
  checkMs,
  checkOptions,
  checkText,
  DRIVER_CONTRACT,
  type Driver,
  recoveryOption,
} from '@fairlock/core';
import type { KeeperSettings } from './fairlock-keeper.js';
import { ReplicatedSession } from './replicas.js';
import { RedisSession } from './session.js';
import { borrow } from './transport/choose.js';
import { transportOnClient, transportOnUrl } from './transport/client-transport.js';

/**
 * A `Redis` or a `Cluster` from ioredis or iovalkey, or a client, a cluster or a sentinel from node-redis 5 or 6. It is
 * described by its shape, so that these types compile whichever of those libraries is installed.
 */
export type RedisClient =
  | { defineCommand(...args: never[]): unknown; duplicate(...args: never[]): unknown }
  | { withTypeMapping(...args: never[]): unknown; duplicate(...args: never[]): unknown }
  | { withTypeMapping(...args: never[]): unknown; getMasterNode(): unknown };

/** The options of `redisDriver`. Give exactly one of `url` and `client`. */
export type RedisDriverOptions = {
  /** Goes before every key and channel. Lockers share their locks only if they have the same prefix. Default `fairlock:`. */
  prefix?: string;
  /**
   * When Redis is new or may have lost data, it grants nothing for this long, while holders write their locks back. A holder
   * that gets no answer for 90% of this time is told that it has lost its lock. Give all lockers the same value. `false` is for
   * tests, and for a server that cannot lose a write. At least 100. Default 3,000.
   */
  recoveryMs?: number | false | undefined;
  /**
   * A hold, a period claim or a transfer counts only once this many replicas know of it. It then outlasts a failover even if
   * its process is paused or has exited. That costs one more round trip. Default 0.
   */
  replicas?: number;
  /** How long one attempt waits for those replicas. Attempts are repeated until the locker's `outageMs`. Default 1,000. */
  replicaTimeoutMs?: number;
  /**
   * Lets others evict this process's holds once its connection to Redis has been gone for this long. Without it, a holder
   * that crashes blocks its locks until its lease ends. At least 100. Default off.
   *
   * It weakens exclusion: a live holder that does not notice that its connection has closed can overlap the next holder.
   * One that does notice gives up its holds, unless it reaches Redis again within 70% of this time.
   */
  takeoverMs?: number | undefined;
} & (
  | {
      /**
       * A `redis://` or `rediss://` URL, or the path of a Unix socket. Each locker opens two connections, and closes them
       * when it closes. The driver uses ioredis if it is installed, or else iovalkey, or else node-redis.
       */
      url: string;
      client?: undefined;
    }
  | {
      /**
       * Your own client, which you need for Sentinel, a Cluster or a private CA. The driver connects with its options, sends
       * requests through it only on a Cluster, and leaves it open. If it is from node-redis, call its `connect()` first.
       */
      client: RedisClient;
      url?: undefined;
    }
);

/**
 * Makes the driver that keeps locks in Redis or Valkey. Nothing connects until a locker is used, and any number of lockers
 * may share one driver. It throws at once if an option is wrong, or if a `url` is given and no client library is installed.
 *
 * @example
 * const locker = createLocker({ driver: redisDriver({ url: 'redis://127.0.0.1:6379' }) });
 */
export function redisDriver(options: RedisDriverOptions): Driver {
  checkOptions('redisDriver', options, [
    'url',
    'client',
    'prefix',
    'replicas',
    'replicaTimeoutMs',
    'takeoverMs',
    'recoveryMs',
  ]);
  const { client, prefix = 'fairlock:', replicas = 0, replicaTimeoutMs = 1_000 } = options;
  checkText('prefix', prefix, 0);
  checkInteger('replicas', replicas, 0, 1_000);
  const timeoutMs = Math.ceil(checkMs('replicaTimeoutMs', replicaTimeoutMs, 1, 60_000));
  const takeoverMs =
    options.takeoverMs === undefined
      ? undefined
      : Math.ceil(checkMs('takeoverMs', options.takeoverMs, 100, 86_400_000));
  if ((options.url === undefined) === (client === undefined)) {
    throw new TypeError('redisDriver takes exactly one of url and client');
  }
  const borrowed = client === undefined ? undefined : borrow(client);
  const openTransport = borrowed ? transportOnClient(borrowed) : transportOnUrl(options.url);
  const recoveryMs = recoveryOption(options.recoveryMs);
  const plain = { prefix, takeoverMs, recoveryMs, isReplicated: replicas > 0 };
  const settings = { ...plain, openTransport };
  const forKeeper = (): KeeperSettings => ({ ...plain, url: options.url, client: borrowed?.describe() });
  return {
    contract: DRIVER_CONTRACT,
    open: (locker) =>
      replicas === 0
        ? new RedisSession(settings, locker)
        : new ReplicatedSession(settings, { replicas, timeoutMs }, locker),
    keeper: { folder: () => __dirname, settings: forKeeper },
  };
}
