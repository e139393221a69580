import { type Hold, LockError, type Locker } from '@fairlock/core';
import { ERRORS, type Locker as TusLocker } from '@tus/server';

/** When a client resumes an upload on any server, the request that has stalled with its lock is told to stop. */
export function tusLocker(locker: Locker): TusLocker {
  return {
    newLock(id) {
      let hold: Hold | undefined;
      return {
        async lock(signal, requestRelease) {
          try {
            hold = await locker.lock(`upload:${id}`).acquire({ signal, timeoutMs: 30_000 });
          } catch (error) {
            // tus would send the client our message, which names the holder.
            throw error instanceof LockError ? ERRORS.ERR_LOCK_TIMEOUT : error;
          }
          // A request that has lost its lock must stop too.
          for (const stop of [hold.wanted, hold.signal]) {
            if (stop.aborted) void requestRelease();
            else stop.addEventListener('abort', () => requestRelease());
          }
        },
        async unlock() {
          await hold?.release();
        },
      };
    },
  };
}
