import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Driver } from '@fairlock/core';
import { startEtcd, startPostgres, startUsedRedis } from '@fairlock/testbed';

export const STORES = ['redis', 'postgres', 'etcd', 'sqlite'] as const;
export type Store = (typeof STORES)[number];

/** A user's own servers, in place of throwaway ones. */
export interface OwnServers {
  redis?: string;
  postgres?: string;
  etcd?: string;
  folder?: string;
}

/** Where one run's processes find the stores. */
export interface Site {
  readonly redis: string;
  /** The same Redis with no proxy in between, for the work inside the lock. */
  readonly cache: string;
  readonly postgres: string;
  readonly etcd: string;
  readonly folder: string;
  /** Begins every name, so that a run on a user's server meets nothing of theirs. */
  readonly tag: string;
}

export interface OpenSite {
  readonly site: Site;
  /** To a distant store. */
  readonly roundTripMs: number | undefined;
  stop(): Promise<void>;
}

/** Starts fresh stores. Redis is always there, since the work inside the lock reads from it. */
export async function openSite(store: Store | undefined, own: OwnServers, isDistant = false): Promise<OpenSite> {
  const folder = mkdtempSync(join(own.folder ?? tmpdir(), 'fairlock-bench-'));
  const redis = own.redis ? undefined : await startUsedRedis();
  const postgres = own.postgres || store !== 'postgres' ? undefined : await startPostgres();
  const etcd = own.etcd || store !== 'etcd' ? undefined : await startEtcd();
  // It loads the stores' clients, which the processes whose memory is measured must not get from this file.
  const near = isDistant ? (postgres ?? redis) : undefined;
  const distant = near && (await (await import('./distance.js')).startDistant(near.url));
  const cache = own.redis ?? redis?.url ?? '';
  const tag = `bench-${randomBytes(4).toString('hex')}`;
  return {
    site: {
      redis: cache,
      cache,
      postgres: own.postgres ?? postgres?.url ?? '',
      etcd: own.etcd ?? etcd?.host ?? '',
      folder,
      tag,
      ...(distant && { [store as Store]: distant.url }),
    },
    roundTripMs: distant?.roundTripMs,
    stop: async () => {
      await Promise.all([distant?.stop(), redis?.stop(), postgres?.stop(), etcd?.stop()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function onSite<T>(
  store: Store | undefined,
  own: OwnServers,
  use: (site: Site) => Promise<T>,
): Promise<T> {
  const { site, stop } = await openSite(store, own);
  try {
    return await use(site);
  } finally {
    await stop();
  }
}

/** Options that only the Redis and PostgreSQL drivers take. */
export interface DriverTuning {
  takeoverMs?: number;
}

export async function driverOn(store: Store, site: Site, tuning?: DriverTuning): Promise<Driver> {
  if (store === 'redis') return (await import('@fairlock/redis')).redisDriver({ url: site.redis, ...tuning });
  if (store === 'postgres')
    return (await import('@fairlock/postgres')).postgresDriver({ url: site.postgres, ...tuning });
  if (store === 'etcd') return (await import('@fairlock/etcd')).etcdDriver({ hosts: site.etcd });
  return (await import('@fairlock/sqlite')).sqliteDriver({ path: join(site.folder, 'locks.db') });
}
