import { once } from 'node:events';
import { Agent, createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Hold, memoryDriver } from '@fairlock/core';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';
import { shutDown } from '../src/recipes/shutdown.js';

/** Keep-alive and the grace are this long, so a shutdown that waits for either makes its test time out. */
const HOUR_MS = 3_600_000;
const PATIENCE = { timeout: 20_000 };

async function service(work: (hold: Hold) => Promise<unknown>, beforeLock?: () => unknown) {
  const driver = memoryDriver();
  const locker = lockerOn(driver);
  const server = createServer({ keepAliveTimeout: HOUR_MS }, async (_, response) => {
    try {
      await beforeLock?.();
      await locker.lock('job').run(work);
      // The handler goes on after its release, so the locker has closed before the connection is idle.
      await sleep(20);
    } catch {
      response.statusCode = 503;
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const { port } = server.address() as AddressInfo;
  const request = () =>
    once(get({ host: '127.0.0.1', port, agent }), 'response').then(
      ([response]) => response.resume().statusCode,
      (error) => error.code,
    );
  return { server, locker, request, observer: lockerOn(driver) };
}

test('a request that has yet to ask for its free lock is served during a shutdown', PATIENCE, async () => {
  const { server, locker, request } = await service(
    async () => {},
    (): unknown => once(server, 'may go on'),
  );
  const [status] = [request(), await once(server, 'request')];
  const done = shutDown(server, locker, HOUR_MS);
  server.emit('may go on');
  expect(await status).toBe(200);
  await done;
});

test('half way through, a shutdown turns the waiter away, and lets the holder finish', PATIENCE, async () => {
  const { server, locker, request, observer } = await service((): Promise<unknown> => once(server, 'may finish'));
  const holder = request();
  await queued(locker, 'job', 1);
  const waiter = request();
  await queued(locker, 'job', 2);
  const done = shutDown(server, locker, 3_000);
  expect(await waiter).toBe(503);
  server.emit('may finish');
  expect(await holder).toBe(200);
  await done;
  expect(await observer.names()).toEqual([]);
});

test('a request that outlasts the grace is told to stop and is disconnected', PATIENCE, async () => {
  let signal: AbortSignal | undefined;
  const { server, locker, request, observer } = await service((hold) => {
    signal = hold.signal;
    return new Promise(() => {});
  });
  const stuck = request();
  await queued(locker, 'job', 1);
  await shutDown(server, locker, 50);
  expect(await stuck).toBe('ECONNRESET');
  expect(signal?.reason).toMatchObject({ code: 'LOCK_LOST', reason: 'closed' });
  // Its work may still be running, so nobody else gets the lock until the lease ends.
  expect(await observer.lock('job').tryAcquire()).toBeNull();
});
