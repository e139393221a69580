import type { Locker, Reservation } from '@fairlock/core';
import { E_LOCK_NOT_OWNED } from '@verrou/core';
import type { LockStore } from '@verrou/core/types';

/** The longest that a reservation can last. It stands in for verrou's `null`, which means for ever. */
const LONGEST_MS = 366 * 24 * 60 * 60 * 1_000;

/** A verrou key is the name of a lock, so verrou's callers and fairlock's exclude each other. */
export function verrouStore(locker: Locker): LockStore {
  const reservation = (key: string, owner: string, ttlMs: number | null = null): Reservation =>
    locker.reservation(key, { owner, ttlMs: ttlMs ?? LONGEST_MS });
  const exists = async (key: string): Promise<boolean> =>
    (await locker.inspect(key)).some(({ state }) => state === 'held');

  return {
    exists,
    async save(key, owner, ttlMs) {
      // An owner may take its reservation again, but verrou refuses that. So we look first, one call of each owner at a time.
      const result = await locker
        .lock(`verrou:${owner}:${key}`)
        .tryRun(async () => !(await exists(key)) && (await reservation(key, owner, ttlMs).tryAcquire()) !== null);
      return result.ran && result.value;
    },
    async delete(key, owner) {
      if (!(await reservation(key, owner).release())) throw new E_LOCK_NOT_OWNED();
    },
    async extend(key, owner, ttlMs) {
      if (!(await reservation(key, owner).extend(ttlMs))) throw new E_LOCK_NOT_OWNED();
    },
    async forceDelete(key) {
      await locker.forceRelease(key);
    },
  };
}
