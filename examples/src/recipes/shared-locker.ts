import { createLocker, type Locker, type LockerOptions } from '@fairlock/core';

const LOCKER = Symbol.for('app.locker');

/**
 * Returns the one locker of this process, however often this module is loaded. Next.js loads it again at each hot reload, and
 * can put a copy into each route's bundle. A second locker would open more connections, and could not re-enter the first's holds.
 */
export function sharedLocker(options: () => LockerOptions): Locker {
  const shared = globalThis as { [LOCKER]?: Locker };
  shared[LOCKER] ??= createLocker(options());
  return shared[LOCKER];
}
