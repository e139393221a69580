import { setImmediate } from 'node:timers/promises';
import { memoryDriver, type Session, systemClock } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn, PUSH_ONLY, queued } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { gate, range, withSession } from './wrap.js';

/** A locker with turns of 100 ms on a clock that the test moves, and another that keeps strict order. */
function scene(change: (session: Session) => Partial<Session> = () => ({})) {
  const [store, time, reserved] = [memoryDriver(), { now: 0 }, [] as number[]];
  const driver = withSession(store, (session) => ({
    enqueue: (request) => session.enqueue(request).finally(() => reserved.push(request.callers)),
    ...change(session),
  }));
  const locker = lockerOn(driver, { ...PUSH_ONLY, turnMs: 100, clock: { ...systemClock, now: () => time.now } });
  const pass = (ms: number) => (time.now += ms);
  return { pass, reserved, locker, lock: locker.lock('a'), other: lockerOn(store, PUSH_ONLY) };
}

test('later callers follow on one ticket until turnMs has passed, and then the next locker is served', async () => {
  const { pass, lock, other } = scene();
  const first = await lock.acquire();
  const tokens = [first.token];
  const note = ({ token }: { token: number }) => tokens.push(token);
  const waiter = other.lock('a').run(note);
  await queued(other, 'a', 2);
  const followers = range(5).map(() => lock.run((hold) => note(hold) && pass(40)));
  expect(await other.inspect('a'), 'they wait for the ticket that their locker has').toHaveLength(2);
  await Promise.all([first.release(), waiter, ...followers]);
  expect(await waiter).toBe(5);
  expect(tokens).toEqual([...new Set(tokens)].sort((a, b) => a - b));
});

test('a turn also ends when its tokens run out, and the next ticket reserves more', async () => {
  const { lock, reserved } = scene((session) => ({
    leave: (ticket) => session.leave(ticket).then(() => setImmediate()),
  }));
  const tokens = [];
  for (const _ of range(3_000)) tokens.push(await lock.run(({ token }) => token));
  expect(tokens).toEqual([...new Set(tokens)].sort((a, b) => a - b));
  expect(reserved).toEqual([17, 35, 71, 143, 287, 575, 1_024, 1_024]);
});

test('an idle lock is not kept', async () => {
  const { lock, other } = scene();
  await lock.run(() => {});
  expect(await other.lock('a').run(({ held }) => held, { timeoutMs: 5_000 })).toBe(true);
});

test('a release does not wait for the store', async () => {
  const answered = gate();
  const { lock, pass } = scene(() => ({ leave: () => answered.opened }));
  // This clock stands still, so a release that waited for the leave would never give up on it.
  expect(await lock.run(() => pass(200))).toBe(200);
  answered.open();
});

test('close waits for the leave of a turn', async () => {
  const { locker, lock, other } = scene();
  await lock.run(() => {});
  await locker.close();
  expect(await other.names()).toEqual([]);
});

test("a try does not follow ahead of a waiter, and does not fail on its own locker's turn", async () => {
  const { locker, lock, other } = scene();
  await lock.run(() => {});
  expect(await locker.readWriteLock('a').read.tryRun(() => 1)).toEqual({ ran: true, value: 1 });
  await lock.run(() => {});
  const hold = await lock.tryAcquire();
  const waiter = other.lock('a').acquire();
  await queued(other, 'a', 2);
  await hold!.release();
  expect(await lock.tryAcquire()).toBeNull();
  expect((await waiter).held).toBe(true);
});

test('a periodic job runs once, however soon it is called again', async () => {
  const { locker } = scene();
  const fire = async () => (await locker.oncePer('a', 60_000, () => {}, { aligned: false })).ran;
  expect([await fire(), await fire(), await locker.lock('a').tryAcquire()]).toEqual([true, false, null]);
});

test('nobody follows on a ticket that was evicted', async () => {
  const { lock, other } = scene();
  const hold = await lock.acquire();
  const [next, follower] = [other.lock('a').acquire(), lock.run(({ token }) => token)];
  await queued(other, 'a', 2);
  await other.forceRelease('a');
  await until('the holder is told', () => hold.signal.aborted);
  await (await next).release();
  expect(await follower).toBeGreaterThan((await next).token);
});

test('a try that comes while a follower waits for a pass of the event loop does not leave the turn open', async () => {
  const { lock, locker, pass } = scene();
  const first = await lock.acquire();
  const follower = lock.run(() => 'ran', { timeoutMs: 5_000 });
  // After this long without a pass, the follower has to wait for one.
  pass(10);
  void first.release();
  expect(await locker.semaphore('a', 2).tryAcquire()).toBeNull();
  expect(await follower).toBe('ran');
});
