import type { Lock, Locker } from '@fairlock/core';

/**
 * The last two are also plain locks. The holders of `wallet` write to PostgreSQL through `fence`. The long lock is free until a
 * fault begins, so that a lagging replica knows nothing of it.
 */
export const LOCKS = ['plain', 'read-write', 'semaphore', 'wallet', 'long'] as const;
export type LockName = (typeof LOCKS)[number];

/** Like the other names below, it belongs to the first of a Cluster's three primaries. */
export const LONG_LOCK = 'backup';

/** How much weight may be inside each lock at once. A writer weighs more than all the readers of a run together. */
export const CAPACITY: Record<LockName, number> = {
  plain: 1,
  'read-write': 1_000_000,
  semaphore: 5,
  wallet: 1,
  long: 1,
};

/** One way to hold one of the locks. */
export interface Role {
  readonly lock: LockName;
  readonly weight: number;
  /** How many in each client ask for it again and again. */
  readonly callers: number;
  /** A hold pauses for this long, so that shared holds meet and a fault often finds one in progress. */
  readonly pauseMs: number;
  open(locker: Locker): Lock;
}

function permits(weight: number, callers: number): Role {
  const open = (locker: Locker): Lock => locker.semaphore('pool', CAPACITY.semaphore, { weight });
  return { lock: 'semaphore', weight, callers, pauseMs: 2, open };
}

export const LONG_ROLE: Role = {
  lock: 'long',
  weight: 1,
  callers: 0,
  pauseMs: 0,
  open: (locker) => locker.lock(LONG_LOCK),
};

export const ROLES: readonly Role[] = [
  { lock: 'plain', weight: 1, callers: 16, pauseMs: 0, open: (locker) => locker.lock('job') },
  { lock: 'read-write', weight: 1, callers: 3, pauseMs: 2, open: (locker) => locker.readWriteLock('page').read },
  {
    lock: 'read-write',
    weight: CAPACITY['read-write'],
    callers: 1,
    pauseMs: 2,
    open: (locker) => locker.readWriteLock('page').write,
  },
  permits(1, 2),
  permits(2, 1),
  permits(3, 1),
  { lock: 'wallet', weight: 1, callers: 1, pauseMs: 10, open: (locker) => locker.lock('wallet') },
  LONG_ROLE,
];
