import { execFile } from 'node:child_process';
import { getEventListeners, once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { queryObjects } from 'node:v8';
import { type Driver, type Hold, LockLostError, memoryDriver, systemClock } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { expect, test, vi } from 'vitest';
import { stall, withSession } from './wrap.js';

test('held is false straight after a stall that outlasts the lease', async () => {
  const hold = await lockerOn(memoryDriver(), { leaseMs: 200 }).lock('a').acquire();
  stall(200);
  expect(hold.held).toBe(false);
  expect(hold.signal.reason.reason).toBe('expired');
});

test('a hold is lost when only the wall clock says so, as after a suspend', async () => {
  let suspendedMs = 0;
  const clock = { ...systemClock, wall: () => Date.now() + suspendedMs };
  const hold = await lockerOn(memoryDriver(), { clock }).lock('a').acquire();
  suspendedMs = 30_000;
  expect(hold.held).toBe(false);
});

test('the next caller of a ticket does not begin on a lease that lapsed in a stall', async () => {
  const driver = memoryDriver();
  const lock = lockerOn(driver, { leaseMs: 300 }).lock('a');
  let stranger!: Promise<Hold>;
  const first = lock.run(() => {});
  const stalled = lock.run(() => {
    stall(350);
    stranger = lockerOn(driver).lock('a').acquire();
  });
  const next = lock.run(({ token }) => token);
  await first;
  await expect(stalled).rejects.toMatchObject({ reason: 'expired', completed: true });
  const hold = await stranger;
  await hold.release();
  expect(await next).toBeGreaterThan(hold.token);
});

test.each([
  ['the system clock', systemClock],
  ['a clock that does not count passes', { ...systemClock, passes: undefined }],
])('a long run of hand-overs lets timers fire, on %s', async (_, clock) => {
  const lock = lockerOn(memoryDriver(), { clock }).lock('a');
  let hasFired = false;
  setTimeout(() => {
    hasFired = true;
  }, 20);
  let holds = 0;
  while (!hasFired && holds < 5_000_000) await lock.run(() => holds++);
  expect(hasFired).toBe(true);
});

test('a lock that is taken now and then never waits for a pass of the event loop', async () => {
  const nextTurn = vi.fn(systemClock.nextTurn);
  let passes = 0;
  const clock = { ...systemClock, nextTurn, now: () => 10 * passes, passes: () => passes };
  const lock = lockerOn(memoryDriver(), { clock }).lock('a');
  for (; passes < 5; passes++) await lock.run(() => {});
  expect(nextTurn).not.toHaveBeenCalled();
});

test("an abort that the loss caused is reported as the loss, and the callback's own error as itself", async () => {
  const lock = lockerOn(memoryDriver(), { maxHoldMs: 50 }).lock('a');
  const aborted = lock.run(({ signal }) => sleep(60_000, undefined, { signal }));
  await expect(aborted).rejects.toBeInstanceOf(LockLostError);
  await expect(aborted).rejects.toMatchObject({ reason: 'max-hold', completed: false });
  const own = lock.run(({ signal }) => sleep(60_000, undefined, { signal }).catch(() => Promise.reject('own')));
  await expect(own).rejects.toBe('own');
});

test('time spent waiting is not charged to maxHoldMs', async () => {
  const lock = lockerOn(memoryDriver()).lock('a');
  const hold = await lock.acquire();
  const next = lock.run(({ held }) => held, { maxHoldMs: 300 });
  await sleep(400);
  await hold.release();
  expect(await next).toBe(true);
});

test('a timeout past 2^31 ms does not fire at once, and Infinity overrides the default', async () => {
  const lock = lockerOn(memoryDriver(), { timeoutMs: 10 }).lock('a');
  const hold = await lock.acquire({ timeoutMs: Infinity });
  const patient = [lock.run(() => 1, { timeoutMs: 2 ** 32 }), lock.run(() => 2, { timeoutMs: Infinity })];
  await expect(lock.acquire()).rejects.toMatchObject({ code: 'LOCK_TIMEOUT', timeoutMs: 10 });
  await hold.release();
  expect(await Promise.all(patient)).toEqual([1, 2]);
});

test('a signal cancels only the wait, and keeps no listener', async () => {
  const lock = lockerOn(memoryDriver()).lock('a');
  const controller = new AbortController();
  const { signal } = controller;
  await Promise.all(Array.from({ length: 50 }, () => lock.run(() => {}, { signal })));
  const hold = await lock.acquire({ signal });
  expect(getEventListeners(signal, 'abort')).toEqual([]);
  controller.abort('why');
  expect(hold.held).toBe(true);
  await expect(lock.acquire({ signal })).rejects.toBe('why');
});

test('holds and lockers are disposable', async () => {
  const locker = lockerOn(memoryDriver());
  {
    await using hold = await locker.lock('a').acquire();
    expect(hold.held).toBe(true);
  }
  expect(await locker.names()).toEqual([]);
  await locker[Symbol.asyncDispose]();
  await expect(locker.ready()).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
});

test('a waiting call keeps the process alive, and an idle locker does not', async () => {
  const program = `
    const { createLocker, memoryDriver } = require('@fairlock/core');
    const lock = createLocker({ driver: memoryDriver() }).lock('a');
    lock.acquire({ maxHoldMs: 200 });
    lock.acquire().then(() => console.log('served'));`;
  expect((await promisify(execFile)(process.execPath, ['-e', program])).stdout).toBe('served\n');
});

test('a loss listener does not re-enter the holds of the task that happened to find the loss', async () => {
  const locker = lockerOn(memoryDriver());
  const victim = await locker.lock('y').acquire();
  let attempt;
  victim.signal.addEventListener('abort', () => {
    attempt = locker.lock('x').tryAcquire();
  });
  await locker.lock('x').run(async () => {
    await locker.forceRelease('y');
    expect(await attempt!).toBeNull();
  });
});

test('a task that keeps starting the next from inside the last is never inside beside it', async () => {
  const lock = lockerOn(memoryDriver()).lock('a');
  const depths = new Set();
  await new Promise((resolve) => {
    const tick = (left: number) =>
      lock.run(async ({ depth }) => {
        depths.add(depth);
        if (left > 0) void tick(left - 1);
        else resolve(undefined);
        await new Promise(setImmediate);
      });
    tick(2_000);
  });
  expect([...depths]).toEqual([1]);
});

const { LockQueue } = createRequire(import.meta.url)('../dist/queue/lock-queue.js');
const queues = () => queryObjects(LockQueue, { format: 'count' });

test('a locker keeps no names that are not in use', async () => {
  const before = queues();
  const locker = lockerOn(memoryDriver());
  for (let name = 0; name < 5_000; name++) await locker.lock(String(name)).run(() => {});
  await until('all are forgotten', () => queues() <= before);
  expect(await locker.lock('0').run(({ held }) => held)).toBe(true);
});

test('a closed locker keeps no names', async () => {
  const before = queues();
  const locker = lockerOn(memoryDriver());
  for (let name = 0; name < 100; name++) await locker.lock(String(name)).run(() => {});
  await locker.close();
  await until('all are forgotten', () => queues() <= before);
  await expect(locker.lock('a').acquire()).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
});

test('a timeout does not blame a holder that is known only from an earlier use of the name', async () => {
  const driver = memoryDriver();
  let delayMs = 0;
  const open: Driver['open'] = (options) => {
    const session = driver.open(options);
    return { ...session, enqueue: (request) => sleep(delayMs).then(() => session.enqueue(request)) };
  };
  const lock = lockerOn({ ...driver, open }, { label: 'the earlier holder' }).lock('a');
  await lock.run(() => {});
  delayMs = 50;
  const call = lock.acquire({ timeoutMs: 1 }).catch((error) => error);
  expect(await call).toMatchObject({ code: 'LOCK_TIMEOUT', message: expect.not.stringContaining('earlier holder') });
});

test.each([
  ['for the lock', (lock: any) => lock.acquire().then((hold: Hold) => [hold, undefined])],
  ['to re-enter', (lock: any) => lock.acquire().then(async (within: Hold) => [await lock.acquire({ within }), within])],
])('a caller that waits %s is rejected if an earlier listener on its signal releases the hold', async (_, hold) => {
  const frozen = { ...systemClock, now: () => 0 };
  const locker = lockerOn(memoryDriver(), { clock: frozen, batchMs: 0 });
  const lock = locker.lock('a');
  const [ahead, within] = await hold(lock);
  const controller = new AbortController();
  controller.signal.addEventListener('abort', () => ahead.release());
  const call = lock.run(() => 'ran', { signal: controller.signal, within });
  await queued(locker, 'a', within ? 1 : 2);
  controller.abort('why');
  await expect(call).rejects.toBe('why');
});

test("after a stall, one reader's abort listener finds the other readers of its ticket lost too", async () => {
  const { read } = lockerOn(memoryDriver(), { leaseMs: 300 }).readWriteLock('a');
  const [, first, second] = await Promise.all([read.acquire(), read.acquire(), read.acquire()]);
  const seen = once(first.signal, 'abort');
  let wasHeld;
  first.signal.addEventListener('abort', () => {
    wasHeld = second.held;
  });
  stall(300);
  await seen;
  expect(wasHeld).toBe(false);
});

test('a look at held leaves the queue alone, but a try straight after it finds the lock free', async () => {
  let leaves = 0;
  const driver = withSession(memoryDriver(), (session) => ({
    leave: (ticket) => {
      leaves++;
      return session.leave(ticket);
    },
  }));
  const lock = lockerOn(driver).lock('a');
  const hold = await lock.acquire({ maxHoldMs: 20 });
  stall(25);
  expect([hold.held, hold.signal.reason.reason, leaves]).toEqual([false, 'max-hold', 0]);
  expect(await lock.tryAcquire()).not.toBeNull();
});
