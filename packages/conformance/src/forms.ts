import type { Lock, Locker } from '@fairlock/core';

/** The ways to get an exclusive lock. The same cases run on each. */
export const FORMS = {
  lock: (locker: Locker, name: string): Lock => locker.lock(name),
} as const;

export type Form = keyof typeof FORMS;
