import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type Lock, type Locker, memoryDriver, onLockEvent } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn, PUSH_ONLY, queued } from '@fairlock/testbed/vitest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gate, never, range, stall, withSession } from './wrap.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('a recheck that has failed does not keep the renewal behind a flood', async () => {
  const [flood, seen] = [gate(), { isDown: false, failures: 0, renewals: 0 }];
  const driver = withSession(memoryDriver(), (session) => ({
    enqueue: (request) =>
      request.name === 'a' ? session.enqueue(request) : flood.opened.then(() => session.enqueue(request)),
    renew(ticket) {
      if (seen.isDown) return Promise.reject(new Error(`failure ${++seen.failures}`));
      seen.renewals++;
      return session.renew(ticket);
    },
  }));
  const locker = lockerOn(driver, { leaseMs: 3_000, recheckMs: 100 });
  const hold = await locker.lock('a').acquire();
  const waiter = locker.lock('a').run(() => {});
  seen.isDown = true;
  // The renewal falls due while the recheck is being retried.
  await sleep(1_100);
  const calls = range(10_000).map((index) => locker.lock(`name ${index}`).run(() => {}));
  seen.isDown = false;
  await until('it is renewed or lost', () => seen.renewals > 0 || !hold.held);
  expect(seen.failures).toBeGreaterThan(0);
  expect(hold.held).toBe(true);
  flood.open();
  await Promise.all([hold.release(), waiter, ...calls]);
});

test('renewals that a broken connection took with it are repeated before those that fell due later', async () => {
  const sent: string[] = [];
  const driver = withSession(memoryDriver(), (session) => ({
    async renew(ticket) {
      if (sent.push(ticket.name) > 2_048) return sleep(100).then(() => session.renew(ticket));
      throw new Error('the connection was reset');
    },
  }));
  const locker = lockerOn(driver, { leaseMs: 9_000 });
  const holds = await Promise.all(range(12_000).map((index) => locker.lock(`name ${index}`).acquire()));
  // All the renewals fall due together.
  stall(3_100);
  await until('the first is repeated', () => sent.lastIndexOf(sent[0]) > 0);
  expect(sent.lastIndexOf(sent[0])).toBeLessThan(4 * 2_048);
  await Promise.all(holds.map((hold) => hold.release()));
});

test('granted callers enter while a flood is still being sent', async () => {
  let sent = 0;
  const driver = withSession(memoryDriver(), (session) => ({
    enqueue(request) {
      if (++sent % 128 === 0) stall(3);
      return session.enqueue(request);
    },
  }));
  const locker = lockerOn(driver, PUSH_ONLY);
  const sentAtEntry = await Promise.all(range(5_000).map((index) => locker.lock(`name ${index}`).run(() => sent)));
  expect(sentAtEntry[0]).toBeLessThan(5_000);
});

describe('a call that a flood holds back', () => {
  /** More calls than the store client sends at once, to a store that answers no enqueue until `open` is called. */
  function flooded() {
    const [{ open, opened }, sent] = [gate(), [] as string[]];
    const driver = withSession(memoryDriver(), (session) => ({
      enqueue(request) {
        sent.push(request.name);
        return opened.then(() => session.enqueue(request));
      },
    }));
    const locker = lockerOn(driver, PUSH_ONLY);
    const flood = Promise.allSettled(range(2_000).map((index) => locker.lock(`name ${index}`).run(() => {})));
    return { locker, open, sent, flood };
  }

  test('is sent in its turn', async () => {
    const { open, sent, flood } = flooded();
    open();
    expect((await flood).filter(({ status }) => status === 'rejected')).toEqual([]);
    expect([...new Set(sent)]).toEqual(range(2_000).map((index) => `name ${index}`));
  });

  test('stays ahead of later calls for its name, and makes a try fail', async () => {
    const { locker, open, flood } = flooded();
    const order: number[] = [];
    const calls = range(3).map((index) => locker.lock('a').run(() => order.push(index)));
    expect(await locker.lock('name 1999').tryAcquire()).toBeNull();
    open();
    await Promise.all([flood, ...calls]);
    expect(order).toEqual([0, 1, 2]);
  });

  test.each([1, 2])('can be cancelled, as one of %i for its name, and is then never sent', async (count) => {
    const { locker, open, sent, flood } = flooded();
    const controller = new AbortController();
    const calls = range(count).map(() => locker.lock('a').acquire({ signal: controller.signal }));
    controller.abort('no longer needed');
    for (const call of calls) await expect(call).rejects.toBe('no longer needed');
    open();
    await flood;
    expect(sent).not.toContain('a');
  });

  test('is rejected when the locker closes', async () => {
    const { locker, open, flood } = flooded();
    const closed = locker.close();
    expect(new Set((await flood).map((call: any) => call.reason.code))).toEqual(new Set(['LOCK_CLOSED']));
    open();
    await closed;
  });
});

test('any number of readers can try a free lock at once', async () => {
  const { read } = lockerOn(memoryDriver()).readWriteLock('a');
  const tries = range(500).map(() => read.tryAcquire());
  stall(3);
  const holds = await Promise.all(tries);
  expect(holds.filter((hold) => hold === null)).toHaveLength(0);
  await Promise.all(holds.map((hold) => hold?.release()));
});

test('a try behind more waiters than a locker keeps in the store fails without waiting', async () => {
  const locker = lockerOn(memoryDriver());
  const semaphore = locker.semaphore('a', 2);
  const holds = [await semaphore.acquire(), await semaphore.acquire()];
  const waiters = range(100).map(() => semaphore.run(() => {}));
  await queued(locker, 'a', 2 + 64);
  expect(await semaphore.tryAcquire()).toBeNull();
  await Promise.all([...holds.map((hold) => hold.release()), ...waiters]);
});

test.each<[string, (locker: Locker, step: number) => Lock, boolean]>([
  ['permits', (locker) => locker.semaphore('a', 10), false],
  ['new names', (locker, step) => locker.lock(`name ${step}`), false],
  ['new names, with a listener for events', (locker, step) => locker.lock(`name ${step}`), true],
])('a task that starts its successor from inside its hold keeps no old holds: %s', async (_, lockFor, listens) => {
  if (listens) onTestFinished(onLockEvent(() => {}));
  const locker = lockerOn(memoryDriver());
  const holds: WeakRef<object>[] = [];
  const [reached, looked] = [gate(), gate()];
  const start = (step: number, onEntered: () => void): void =>
    void lockFor(locker, step).run(async (hold) => {
      holds.push(new WeakRef(hold));
      onEntered();
      if (step < 200) return new Promise<void>((resolve) => start(step + 1, resolve));
      reached.open();
      await looked.opened;
    });
  start(0, () => {});
  await reached.opened;
  await setImmediate();
  collectGarbage();
  expect(holds.filter((hold) => hold.deref()).length).toBeLessThan(20);
  looked.open();
});

test('every timeout of a flood on a silent store has a cause', async () => {
  const locker = lockerOn(withSession(memoryDriver(), () => ({ enqueue: never })));
  const calls = range(300).map((index) =>
    locker
      .lock(`${index}`)
      .acquire({ timeoutMs: 300 })
      .catch((error) => error),
  );
  expect(new Set((await Promise.all(calls)).map(({ cause }) => cause?.code))).toEqual(new Set(['LOCK_STORE']));
});

test('tries on a full semaphore share their round trips, and a smaller one is still asked for', async () => {
  let enqueues = 0;
  const store = memoryDriver();
  const counted = withSession(store, (session) => ({
    enqueue: (request) => sleep(1).then(() => session.enqueue(request).finally(() => enqueues++)),
  }));
  await lockerOn(store).semaphore('pool', 3, { weight: 2 }).acquire();
  const locker = lockerOn(counted);
  const tries = [...range(200).map(() => 2), 1].map((weight) =>
    locker.semaphore('pool', 3, { weight }).tryRun(() => {}),
  );
  expect((await Promise.all(tries)).findIndex(({ ran }) => ran)).toBe(200);
  expect(enqueues).toBe(3);
});
