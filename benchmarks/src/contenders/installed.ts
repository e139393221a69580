import { join } from 'node:path';
import type * as Core from '@fairlock/core';
import type * as Etcd from '@fairlock/etcd';
import type * as Postgres from '@fairlock/postgres';
import type * as Redis from '@fairlock/redis';
import type * as Sqlite from '@fairlock/sqlite';
import type { Installation } from '@fairlock/testbed';
import type { Site, Store } from '../shared/stores.js';

/** A locker of today's packages, or of a release that is built from git history. */
export function lockerOf(packages: Installation, store: Store | 'memory', site: Site): Core.Locker {
  const { createLocker, memoryDriver } = packages.load<typeof Core>('core');
  const drivers = {
    memory: memoryDriver,
    redis: () => packages.load<typeof Redis>('redis').redisDriver({ url: site.redis }),
    postgres: () => packages.load<typeof Postgres>('postgres').postgresDriver({ url: site.postgres }),
    etcd: () => packages.load<typeof Etcd>('etcd').etcdDriver({ hosts: site.etcd }),
    sqlite: () => packages.load<typeof Sqlite>('sqlite').sqliteDriver({ path: join(site.folder, 'locks.db') }),
  };
  return createLocker({ driver: drivers[store]() });
}
