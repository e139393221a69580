import { once } from 'node:events';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locker } from '@fairlock/core';

/**
 * Call it on SIGTERM. Requests under way get `graceMs` to finish, and may take locks during the first half of that. Those that
 * still wait for one then get a `LockClosedError`, which a handler should answer with 503 so that another replica takes them.
 */
export async function shutDown(server: Server, locker: Locker, graceMs = 20_000): Promise<void> {
  const drained = once(server.close(), 'close');
  // `server.close` ends only the connections that are idle now. A handler may answer well after it has released its lock,
  // and its connection would then stay open until keep-alive ran out.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
  try {
    await Promise.race([drained, sleep(graceMs / 2, undefined, { ref: false })]);
    await Promise.all([locker.close({ graceMs: graceMs / 2 }), drained]);
  } finally {
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}
