import { createLocker, type Locker, type LockerOptions } from '@fairlock/core';
import { Installation, RELEASES } from '@fairlock/testbed';
import { driverOn, type Site, STORES, type Store } from '../shared/stores.js';
import { lockerOf } from './installed.js';
import * as peers from './peers.js';
import { advisoryLocks, verrouOnPostgres } from './postgres-peers.js';

export interface Needs {
  readonly callers: number;
  readonly permits: number;
}

export interface Contender {
  readonly name: string;
  /** None for the in-process mutex. */
  readonly store?: Store;
  /**
   * `variant`: fairlock with another `batchMs`. `node-redis`: fairlock on that client, to compare with its rate on
   * ioredis. `released`: its latest release. `limit`: what no distributed lock can beat.
   */
  readonly role: 'ours' | 'variant' | 'node-redis' | 'released' | 'peer' | 'limit';
  readonly polls?: boolean;
  /** It differs from the contender above it only in how it waits, so it sits out workloads with no waiting. */
  readonly isRetuned?: boolean;
  /** Those of fairlock's locker. */
  readonly options?: Partial<LockerOptions>;
  open(site: Site, needs: Needs): Promise<peers.RunLocked>;
}

async function runnerOf(locker: Locker, { permits }: Needs): Promise<peers.RunLocked> {
  await locker.ready();
  return (name, section) => (permits === 1 ? locker.lock(name) : locker.semaphore(name, permits)).run(section);
}

function fairlock(store: Store, options: Partial<LockerOptions>): Pick<Contender, 'options' | 'open'> {
  return {
    options,
    open: async (site, needs) => runnerOf(createLocker({ ...options, driver: await driverOn(store, site) }), needs),
  };
}

async function fairlockOnNodeRedis(site: Site, needs: Needs): Promise<peers.RunLocked> {
  const [{ createClient }, { redisDriver }] = await Promise.all([import('redis'), import('@fairlock/redis')]);
  const locker = createLocker({ driver: redisDriver({ client: await createClient({ url: site.redis }).connect() }) });
  return runnerOf(locker, needs);
}

const POLLER = { role: 'peer', polls: true } as const;
const RETUNED = { ...POLLER, isRetuned: true } as const;

export const CONTENDERS: Contender[] = [
  { name: 'async-mutex', role: 'limit', open: peers.asyncMutex },
  ...STORES.flatMap((store): Contender[] => [
    { name: 'fairlock', store, role: 'ours', ...fairlock(store, {}) },
    { name: 'fairlock, turns', store, role: 'ours', ...fairlock(store, { turnMs: 5 }) },
    { name: 'fairlock, batchMs 0', store, role: 'variant', ...fairlock(store, { batchMs: 0 }) },
    { name: 'fairlock, batchMs 50', store, role: 'variant', ...fairlock(store, { batchMs: 50 }) },
  ]),
  ...STORES.map((store): Contender => {
    const open: Contender['open'] = (site, needs) =>
      runnerOf(lockerOf(Installation.of(RELEASES[0]), store, site), needs);
    return { name: 'fairlock, latest release', store, role: 'released', open };
  }),
  { name: 'fairlock, node-redis', store: 'redis', role: 'node-redis', open: fairlockOnNodeRedis },
  {
    name: 'redis-semaphore',
    store: 'redis',
    ...POLLER,
    open: (s, { permits }) => peers.redisSemaphore(s, permits, {}),
  },
  {
    name: 'redis-semaphore, 1 ms',
    store: 'redis',
    ...RETUNED,
    open: (s, { permits }) => peers.redisSemaphore(s, permits, { retryInterval: 1 }),
  },
  { name: 'redlock', store: 'redis', ...POLLER, open: (s) => peers.redlock(s, {}) },
  {
    name: 'redlock, 5 ms',
    store: 'redis',
    ...RETUNED,
    open: (s) => peers.redlock(s, { retryDelay: 5, retryJitter: 5 }),
  },
  { name: 'node-redisson', store: 'redis', role: 'peer', open: peers.redisson },
  { name: 'advisory locks', store: 'postgres', role: 'peer', open: advisoryLocks },
  { name: 'verrou', store: 'postgres', ...POLLER, open: (s) => verrouOnPostgres(s, {}) },
  { name: 'verrou, 5 ms', store: 'postgres', ...RETUNED, open: (s) => verrouOnPostgres(s, { delay: 5 }) },
  { name: 'etcd mutex', store: 'etcd', role: 'peer', open: (s, { callers }) => peers.etcdMutex(s, callers) },
  { name: 'etcd3, 250 ms', store: 'etcd', ...POLLER, open: (s) => peers.etcd3Lock(s, 250) },
  { name: 'etcd3, 10 ms', store: 'etcd', ...RETUNED, open: (s) => peers.etcd3Lock(s, 10) },
  { name: 'verrou', store: 'sqlite', ...POLLER, open: (s) => peers.verrou(s, false, {}) },
  { name: 'verrou, WAL', store: 'sqlite', ...POLLER, open: (s) => peers.verrou(s, true, {}) },
  { name: 'verrou, WAL, 5 ms', store: 'sqlite', ...RETUNED, open: (s) => peers.verrou(s, true, { delay: 5 }) },
  { name: 'proper-lockfile', store: 'sqlite', ...POLLER, open: (s) => peers.properLockfile(s, {}) },
  {
    name: 'proper-lockfile, 5 ms',
    store: 'sqlite',
    ...RETUNED,
    open: (s) => peers.properLockfile(s, { minTimeout: 5, factor: 1 }),
  },
];

export function labelOf({ name, store }: { name: string; store?: Store | undefined }): string {
  return store ? `${name} (${store})` : name;
}

export function contenderOf(label: string): Contender {
  const contender = CONTENDERS.find((each) => labelOf(each) === label);
  if (!contender) throw new Error(`No contender is called ${label}`);
  return contender;
}
