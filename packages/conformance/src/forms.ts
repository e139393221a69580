import type { Lock, Locker } from '@fairlock/core';

/** The ways to get an exclusive lock. The same cases run on each. */
export const FORMS = {
  lock: (locker: Locker, name: string): Lock => locker.lock(name),
  'write lock': (locker: Locker, name: string): Lock => locker.readWriteLock(name).write,
  'one permit': (locker: Locker, name: string): Lock => locker.semaphore(name, 1),
  'one-name multi-lock': (locker: Locker, name: string): Lock => locker.multiLock([name]),
} as const;

export type Form = keyof typeof FORMS;
