import type { Hold, Locker } from '@fairlock/core';
import type { Context, MiddlewareHandler } from 'hono';
import { TryAgainLater, withUserLock } from './user-lock.js';

/** Hono's `next()` awaits the handler, so this can be a middleware. The handler finds its hold in `c.var.hold`. */
export function perUser(
  locker: Locker,
  userOf: (c: Context) => string,
): MiddlewareHandler<{ Variables: { hold: Hold } }> {
  return async (c, next) => {
    try {
      await withUserLock(locker, userOf(c), c.req.raw.signal, (hold) => {
        c.set('hold', hold);
        return next();
      });
    } catch (error) {
      if (error instanceof TryAgainLater) return c.text(error.message, error.statusCode);
      throw error;
    }
  };
}
