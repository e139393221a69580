// Each peer behind one signature, with unlimited patience. They load on demand, so that a process has only its own.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import type { Site } from '../shared/stores.js';

export type Section = () => unknown;
export type RunLocked = (name: string, section: Section) => Promise<unknown>;

const LEASE_MS = 30_000;

export async function inside(section: Section, release: () => unknown): Promise<void> {
  try {
    await section();
  } finally {
    await release();
  }
}

export async function asyncMutex(): Promise<RunLocked> {
  const { Mutex } = await import('async-mutex');
  const mutexes = new Map<string, InstanceType<typeof Mutex>>();
  return (name, section) => {
    const mutex = mutexes.get(name) ?? new Mutex();
    mutexes.set(name, mutex);
    return mutex.runExclusive(section);
  };
}

export async function redisSemaphore(
  site: Site,
  permits: number,
  retry: { retryInterval?: number },
): Promise<RunLocked> {
  const { Mutex, Semaphore } = await import('redis-semaphore');
  const client = new Redis(site.redis);
  const options = { ...retry, acquireTimeout: Infinity };
  return async (name, section) => {
    const lock = permits === 1 ? new Mutex(client, name, options) : new Semaphore(client, name, permits, options);
    await lock.acquire();
    await inside(section, () => lock.release());
  };
}

export async function redlock(site: Site, retry: { retryDelay?: number; retryJitter?: number }): Promise<RunLocked> {
  // Its types are not reachable through its exports.
  const { default: Redlock } = createRequire(import.meta.url)('redlock');
  const locks = new Redlock([new Redis(site.redis)], { ...retry, retryCount: -1 });
  return async (name, section) => {
    const lock = await locks.acquire([name], LEASE_MS);
    await inside(section, () => lock.release());
  };
}

export async function redisson(site: Site): Promise<RunLocked> {
  const { Redisson } = await import('node-redisson');
  const locks = new Redisson({ redis: { options: new Redis(site.redis, { lazyConnect: true }).options as never } });
  return async (name, section) => {
    const lock = locks.getLock(name);
    await lock.lock();
    await inside(section, () => lock.unlock());
  };
}

/** The server's own mutex. Callers that share a lease would both enter, so each concurrent caller has its own. */
export async function etcdMutex(site: Site, callers: number): Promise<RunLocked> {
  const [grpc, { loadSync }, { Etcd3 }] = await Promise.all([
    import('@grpc/grpc-js'),
    import('@grpc/proto-loader'),
    import('etcd3'),
  ]);
  const definition = loadSync(fileURLToPath(new URL('../../etcd-lock.proto', import.meta.url)), { longs: String });
  const Service = grpc.makeClientConstructor(definition['v3lockpb.Lock'] as never, 'Lock');
  const service = new Service(site.etcd, grpc.credentials.createInsecure());
  const call = (method: string): ((request: object) => Promise<{ key: Buffer }>) =>
    promisify(Reflect.get(service, method)).bind(service);
  const [lock, unlock] = [call('Lock'), call('Unlock')];
  const { leaseClient } = new Etcd3({ hosts: site.etcd });
  const grant = async (): Promise<string> => (await leaseClient.leaseGrant({ TTL: 120 })).ID;
  const leases = await Promise.all(Array.from({ length: callers }, grant));
  return async (name, section) => {
    const lease = leases.pop() ?? (await grant());
    const { key } = await lock({ name: Buffer.from(name), lease });
    await inside(section, () => unlock({ key }));
    leases.push(lease);
  };
}

export async function etcd3Lock(site: Site, retryMs: number): Promise<RunLocked> {
  const { Etcd3, EtcdLockFailedError } = await import('etcd3');
  const client = new Etcd3({ hosts: site.etcd });
  return async (name, section) => {
    for (;;) {
      try {
        return await client.lock(name).do(section);
      } catch (error) {
        if (!(error instanceof EtcdLockFailedError)) throw error;
        await sleep(retryMs);
      }
    }
  };
}

export async function verrou(site: Site, isWal: boolean, retry: { delay?: number }): Promise<RunLocked> {
  const [{ LockFactory }, { knexStore }, { default: knex }] = await Promise.all([
    import('@verrou/core'),
    import('@verrou/core/drivers/knex'),
    import('knex'),
  ]);
  const filename = join(site.folder, 'verrou.db');
  const connection = knex({ client: 'better-sqlite3', connection: { filename }, useNullAsDefault: true });
  if (isWal)
    await connection.raw('PRAGMA journal_mode = WAL').then(() => connection.raw('PRAGMA synchronous = NORMAL'));
  const locks = new LockFactory(knexStore({ connection }).factory(), { retry });
  return (name, section) => locks.createLock(name).run(async () => section());
}

export async function properLockfile(
  site: Site,
  backoff: { minTimeout?: number; factor?: number },
): Promise<RunLocked> {
  const { lock } = (await import('proper-lockfile')).default;
  const options = { realpath: false, retries: { ...backoff, forever: true } };
  return async (name, section) => inside(section, await lock(join(site.folder, name), options));
}
