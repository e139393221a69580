import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Locker } from '@fairlock/core';

/**
 * Call it on SIGTERM. Requests that are waiting for a lock get a `LockClosedError` at once, which a handler should answer
 * with 503 so that another replica takes them. Those that hold get `graceMs` to finish.
 */
export async function shutDown(server: Server, locker: Locker): Promise<void> {
  const drained = once(server.close(), 'close');
  await locker.close({ graceMs: 20_000 });
  server.closeIdleConnections();
  await drained;
}
