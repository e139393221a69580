import { checkMs, checkOptions, checkText, DRIVER_CONTRACT, type Driver, recoveryOption } from '@fairlock/core';
import type { KeeperSettings } from './fairlock-keeper.js';
import { PostgresSession, type Settings } from './session.js';
import { checkIdentifier, DEFAULT_SCHEMA } from './setup-sql.js';
import { configsOf, endpointOfPool, endpointOfUrl } from './transport/endpoints.js';

export { type FencedHold, type FenceOptions, fence, type PostgresTransaction } from './fence.js';
export { type PostgresSetupOptions, postgresSetupSql } from './setup-sql.js';

/** A `Pool` of the package `pg`. It is described by its shape, so that an application needs no `@types/pg`. */
export interface PostgresPool {
  readonly totalCount: number;
  connect(): Promise<unknown>;
}

/** Where PostgreSQL is, which is either a `url` or a `pool`, and how to use it. */
export type PostgresDriverOptions = {
  /** Where the tables and functions are. It is created if it is missing. Default `fairlock`. */
  schema?: string | undefined;
  /** Lockers share their locks only if they have the same prefix. Default: the empty string. */
  prefix?: string | undefined;
  /**
   * Lets others evict this locker's holders once its connection has been gone for this long, and not only when their leases
   * end. A holder that is cut off and does not notice may then overlap with the next. At least 100; off by default.
   */
  takeoverMs?: number | undefined;
  /**
   * While the server has an asynchronous standby, a holder is told after 90% of this time without an answer. A standby that
   * is promoted grants nothing for this long and 7 s more. All lockers must agree on it. `false` turns both off, and is for
   * tests and for servers that cannot lose a commit. Default 3,000.
   */
  recoveryMs?: number | false | undefined;
  /** If `url` or `pool` leads to a pooler such as PgBouncer: an address of the same database past it. */
  directUrl?: string | undefined;
} & (
  | {
      /** `postgres://` or `postgresql://`, with one host or several. Each locker opens two connections, and closes them. */
      url: string;
      pool?: undefined;
    }
  | {
      /** Each locker opens two connections with this pool's settings. It takes none from the pool, and leaves it open. */
      pool: PostgresPool;
      url?: undefined;
    }
);

/**
 * Keeps locks in PostgreSQL 15 or later. Pass the result to `createLocker`. It connects, and creates its tables and functions,
 * on first use; call `locker.ready()` to see a wrong password or a missing grant at start-up.
 */
export function postgresDriver(options: PostgresDriverOptions): Driver {
  checkOptions('postgresDriver', options, ['url', 'pool', 'schema', 'prefix', 'takeoverMs', 'recoveryMs', 'directUrl']);
  const { url, pool, directUrl, schema = DEFAULT_SCHEMA, prefix = '', takeoverMs } = options;
  if ((url === undefined) === (pool === undefined))
    throw new TypeError('postgresDriver takes exactly one of url and pool');
  const settings: Settings = {
    schema: checkIdentifier('schema', schema),
    prefix: checkText('prefix', prefix, 0),
    takeoverMs: takeoverMs === undefined ? undefined : checkMs('takeoverMs', takeoverMs, 100, 86_400_000),
    recoveryMs: recoveryOption(options.recoveryMs),
    endpoint: pool === undefined ? endpointOfUrl('url', url) : endpointOfPool(pool),
    directEndpoint: directUrl === undefined ? undefined : endpointOfUrl('directUrl', directUrl),
  };
  const forKeeper = (): KeeperSettings => {
    const { endpoint, directEndpoint, ...others } = settings;
    return { ...others, configs: configsOf(endpoint), directConfigs: configsOf(directEndpoint) };
  };
  return {
    contract: DRIVER_CONTRACT,
    open: (locker) => new PostgresSession(settings, locker),
    keeper: { folder: () => __dirname, settings: forKeeper },
  };
}
