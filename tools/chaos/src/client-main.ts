// A client process: its callers hold the locks again and again, until they are told to finish.
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker, type Driver, type Hold, LockLostError, LockStoreError } from '@fairlock/core';
import type { RedisClient } from '@fairlock/redis';
import { serve, takeJob } from '@fairlock/testbed/subprocess';
import type { Access, Job, ResourceMethods } from './client.js';
import { now } from './history.js';
import { LONG_ROLE, ROLES, type Role } from './locks.js';

const LIBRARIES = ['ioredis', 'redis', 'iovalkey', 'redis5', 'ioredis5'];
const GENTLE = { callers: 2, pauseMs: 40 };
const LOOK_EVERY_MS = 20;

const job = takeJob<Job>();
const { store, locks, leaseMs, turnMs, takeoverMs, isGentle } = job;

/** Each process has another library, and its client has the default options. */
function connectToRedis(): Promise<RedisClient> {
  const { connect } = createRequire(import.meta.url)('../../../packages/redis/test/connect.cjs');
  return connect(LIBRARIES[job.id % LIBRARIES.length], job.clientKind, job.address);
}

async function openDriver(): Promise<Driver> {
  const url = String(job.address);
  const options = { takeoverMs, recoveryMs: job.recovery ? undefined : false } as const;
  if (store === 'etcd') return (await import('@fairlock/etcd')).etcdDriver({ hosts: url });
  if (store === 'sqlite') return (await import('@fairlock/sqlite')).sqliteDriver({ path: url });
  if (store.startsWith('postgres')) return (await import('@fairlock/postgres')).postgresDriver({ url, ...options });
  const { redisDriver } = await import('@fairlock/redis');
  return redisDriver(job.clientKind ? { client: await connectToRedis(), ...options } : { url, ...options });
}

const locker = createLocker({ driver: await openDriver(), leaseMs, turnMs, recheckMs: Math.min(1_000, leaseMs / 4) });
const wallet = job.walletUrl ? new (await import('./wallet.js')).Wallet(job.walletUrl, job.fencing) : undefined;
const letGo = new Set<string>();
let isFinishing = false;

const methods = {
  finish(): void {
    isFinishing = true;
  },
  // A caller that fails must crash the process, as the others do.
  holdLongLock: (): Promise<void> => new Promise((resolve) => caller(LONG_ROLE, true).then(resolve)),
  letGo: (longHold: string): void => void letGo.add(longHold),
};

export type ClientMethods = typeof methods;
const resource = serve<ResourceMethods>(methods);

/** Careless on purpose: it writes even after a loss, so that only the token protects the resource. */
async function addOne(role: Role, hold: Hold): Promise<void> {
  let heldAt: number | undefined;
  const look = (): Access => {
    // A hold is never revived, so one that is held now was held a moment ago.
    const [before, isHeld] = [now(), hold.held];
    if (isHeld) heldAt = before;
    return { role: ROLES.indexOf(role), token: hold.token, heldAt, isHeld };
  };
  const endDeposit = role.lock === 'wallet' ? await wallet?.beginDeposit(hold) : undefined;
  const { value, blockMs, longHold } = await resource.read(look());
  if (blockMs) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, blockMs);
  const pauseMs = isGentle ? GENTLE.pauseMs : role.pauseMs;
  if (pauseMs > 0) await sleep(pauseMs);
  while (longHold && !letGo.delete(longHold)) {
    look();
    await sleep(LOOK_EVERY_MS);
  }
  await endDeposit?.();
  await resource.write(look(), value + 1);
}

async function caller(role: Role, isOnce = false): Promise<void> {
  // After the order to finish, each caller must still get one whole hold.
  for (let isDone = false; !isDone; ) {
    const isLast = isFinishing || isOnce;
    try {
      await role.open(locker).run((hold) => addOne(role, hold));
      isDone = isLast;
    } catch (error) {
      if (!(error instanceof LockLostError || error instanceof LockStoreError)) throw error;
      void resource.countFailure();
    }
  }
}

const roles = ROLES.filter(({ lock }) => locks.includes(lock));
const callersOf = ({ callers }: Role): number => (isGentle ? Math.min(callers, GENTLE.callers) : callers);
await Promise.all(roles.flatMap((role) => Array.from({ length: callersOf(role) }, () => caller(role))));
await locker.close();
// A borrowed client would keep the process alive. Otherwise it must exit by itself.
if (job.clientKind) process.exit();
process.channel?.unref();
