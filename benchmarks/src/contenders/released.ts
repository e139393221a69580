import { join } from 'node:path';
import type * as Core from '@fairlock/core';
import type * as Etcd from '@fairlock/etcd';
import type * as Postgres from '@fairlock/postgres';
import type * as Redis from '@fairlock/redis';
import type * as Sqlite from '@fairlock/sqlite';
import { Installation, RELEASES } from '@fairlock/testbed';
import type { Site, Store } from '../shared/stores.js';

/** A locker of the latest release, which is built from git history. */
export function releasedLocker(store: Store, site: Site): Core.Locker {
  const released = Installation.of(RELEASES[0]);
  const drivers = {
    redis: () => released.load<typeof Redis>('redis').redisDriver({ url: site.redis }),
    postgres: () => released.load<typeof Postgres>('postgres').postgresDriver({ url: site.postgres }),
    etcd: () => released.load<typeof Etcd>('etcd').etcdDriver({ hosts: site.etcd }),
    sqlite: () => released.load<typeof Sqlite>('sqlite').sqliteDriver({ path: join(site.folder, 'locks.db') }),
  };
  return released.load<typeof Core>('core').createLocker({ driver: drivers[store]() });
}
