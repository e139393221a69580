// Redis drops only tickets that it has as waiters. So a holder is safe from that as long as Redis remembers its grant.
import { redisDriver } from '@fairlock/redis';
import { HOST, type RedisServer, startUsedRedis, TcpProxy, until } from '@fairlock/testbed';
import { lockerOn, PUSH_ONLY, queued, started } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';

/**
 * A release grants the holder's first ticket, and the server crashes. After the restart the holder passes the lock to a
 * new ticket of its own, and is cut off. If the crash has brought the released ticket back, that one is then removed.
 */
async function crashAfterGrant(server: RedisServer, beforeRelease?: () => unknown) {
  const proxy = await started(TcpProxy.start(server.port));
  const lockerAt = ({ port }: { port: number }) =>
    lockerOn(redisDriver({ url: `redis://${HOST}:${port}` }), { ...PUSH_ONLY, outageMs: 60_000 });
  const [earlier, holder, other] = [lockerAt(server), lockerAt(proxy), lockerAt(server)];
  const untilLast = (isConnected: boolean) =>
    until(
      `isConnected is ${isConnected}`,
      async () => (await other.inspect('job')).at(-1)?.isConnected === isConnected,
    );

  const released = await earlier.lock('job').acquire();
  const granting = holder.lock('job').acquire();
  await queued(other, 'job', 2);
  await beforeRelease?.();
  await released.release();
  const granted = await granting;
  await earlier.close();
  await server.kill();
  await server.start();
  await other.ready();
  await untilLast(true);

  const tickets = (await other.inspect('job')).length;
  const chaining = holder.lock('job').acquire();
  await queued(other, 'job', tickets + 1);
  await granted.release();
  const chained = await chaining;
  await queued(other, 'job', tickets);
  await untilLast(true);

  proxy.refuses = true;
  proxy.reset();
  await untilLast(false);
  const wasReleaseUndone = await other.forceRelease('job', { token: released.token });
  return { chained, wasReleaseUndone, other, proxy };
}

test('with appendfsync always, a ticket that is chained after a crash is not dropped as a dead waiter', async () => {
  const server = await started(startUsedRedis('appendonly yes', 'appendfsync always'));
  const { chained, wasReleaseUndone, other, proxy } = await crashAfterGrant(server);
  await expect(other.lock('job').acquire({ timeoutMs: 1_500 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  expect([wasReleaseUndone, chained.held]).toEqual([false, true]);
  proxy.refuses = false;
});

test('nor is it after a restart from a snapshot that lacks its grant', async () => {
  const server = await started(startUsedRedis());
  const { chained, wasReleaseUndone, other, proxy } = await crashAfterGrant(server, () => server.cli('save'));
  await expect(other.lock('job').acquire({ timeoutMs: 1_500 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  expect([wasReleaseUndone, chained.held]).toEqual([false, true]);
  proxy.refuses = false;
});
