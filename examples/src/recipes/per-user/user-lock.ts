import type { ServerResponse } from 'node:http';
import { type Hold, LockError, type Locker } from '@fairlock/core';

/** The request did not get its lock, so none of its work was done. Express and Fastify answer with `statusCode`. */
export class TryAgainLater extends Error {
  readonly statusCode = 503;

  /** The cause names the lock and its holder, which a client should not see. */
  constructor(cause: unknown) {
    super('Try again later', { cause });
  }
}

/**
 * Holds the user's lock until `work` has settled. `clientGone` only takes a waiting request out of the queue. It must not end a
 * hold, because a handler goes on running after its client has disconnected.
 */
export async function withUserLock<T>(
  locker: Locker,
  userId: string,
  clientGone: AbortSignal,
  work: (hold: Hold) => T | Promise<T>,
): Promise<T> {
  let hasBegun = false;
  const begin = (hold: Hold): T | Promise<T> => {
    hasBegun = true;
    return work(hold);
  };
  try {
    // The limit on waiters keeps one noisy user from filling the locker's queue for everybody.
    const lock = locker.lock(`user:${userId}`, { timeoutMs: 10_000, maxWaiters: 20 });
    return await lock.run(begin, { signal: clientGone });
  } catch (error) {
    throw !hasBegun && (error instanceof LockError || clientGone.aborted) ? new TryAgainLater(error) : error;
  }
}

/** Aborts when a response of `node:http` has ended or has lost its connection. */
export function closeSignal(response: ServerResponse): AbortSignal {
  if (response.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  response.once('close', () => controller.abort());
  return controller.signal;
}
