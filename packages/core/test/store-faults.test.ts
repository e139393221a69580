import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { LockStoreError, memoryDriver, onLockEvent } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn, PUSH_ONLY, queued } from '@fairlock/testbed/vitest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gate, never, range, stall, withSession } from './wrap.js';

test('an enqueue that lands after its retry has held and left is removed at once', async () => {
  const [store, late, landed] = [memoryDriver(), gate(), gate()];
  let copies = 0;
  const driver = withSession(store, (session) => ({
    enqueue: (request) =>
      copies++ > 0 ? session.enqueue(request) : late.opened.then(() => session.enqueue(request)).finally(landed.open),
  }));
  await lockerOn(driver, PUSH_ONLY)
    .lock('a')
    .run(() => {});
  late.open();
  await landed.opened;
  expect(
    await lockerOn(store)
      .lock('a')
      .run(({ held }) => held, { timeoutMs: 5_000 }),
  ).toBe(true);
});

test('a caller fails, with the cause, if every reply takes most of the lease', async () => {
  const store = memoryDriver();
  const late = <T>(reply: Promise<T>) => reply.then((answer) => sleep(375, answer));
  const slow = withSession(store, (session) => ({
    enqueue: (request) => late(session.enqueue(request)),
    renew: (ticket) => late(session.renew(ticket)),
  }));
  const call = lockerOn(slow, { leaseMs: 500, outageMs: 800 }).lock('a').acquire({ timeoutMs: 5_000 });
  const behind = lockerOn(store).lock('a').acquire();
  await expect(call).rejects.toMatchObject({
    code: 'LOCK_STORE',
    cause: { message: expect.stringMatching(/most of the lease/) },
  });
  expect((await behind).held).toBe(true);
});

describe('a timeout', () => {
  test.each([
    ['fails', () => Promise.reject(new Error('refused to connect')), /has not answered.*refused to connect/],
    ['is silent', never, /has not answered.*no reply/],
  ])('names a store that %s as its cause', async (_, enqueue, message) => {
    const locker = lockerOn(withSession(memoryDriver(), () => ({ enqueue })));
    for (const lock of [locker.lock('a'), locker.multiLock(['b', 'c'])]) {
      const error = await lock.acquire({ timeoutMs: 300 }).catch((thrown) => thrown);
      expect(error).toMatchObject({ code: 'LOCK_TIMEOUT', message: expect.stringMatching(message) });
      expect(error.cause).toBeInstanceOf(LockStoreError);
    }
  });

  test('on a busy lock has no cause, even after a request has failed once', async () => {
    const store = memoryDriver();
    await lockerOn(store).lock('a').acquire();
    let calls = 0;
    const driver = withSession(store, (session) => ({
      enqueue: (request) => (calls++ === 0 ? Promise.reject(new Error('reset')) : session.enqueue(request)),
    }));
    const error = await lockerOn(driver)
      .lock('a')
      .acquire({ timeoutMs: 400 })
      .catch((thrown) => thrown);
    expect(error.code).toBe('LOCK_TIMEOUT');
    expect(error).not.toHaveProperty('cause');
  });
});

test.each<[string, (locker: any) => Promise<unknown>]>([
  ['inspect', (locker) => locker.inspect('a')],
  ['names', (locker) => locker.names()],
  ['a lock call', (locker) => locker.lock('a').run(() => [])],
])('a stall of this process during %s is not blamed on the store', async (_, call) => {
  // As over a network, the request leaves only once the event loop turns, and its reply takes a moment.
  const remote = <T>(send: () => Promise<T>) =>
    setImmediate()
      .then(() => sleep(10))
      .then(send);
  const driver = withSession(memoryDriver(), (session) => ({
    inspect: (name) => remote(() => session.inspect(name)),
    names: () => remote(() => session.names()),
    enqueue: (request) => remote(() => session.enqueue(request)),
  }));
  const answer = call(lockerOn(driver, { outageMs: 300 }));
  stall(400);
  expect(await answer).toEqual([]);
});

test("no listener and no driver call is in a caller's async context, apart from the event queued", async () => {
  const request = new AsyncLocalStorage<string>();
  const seen = new Map<string, unknown[]>();
  const note = (what: string) => seen.set(what, [...(seen.get(what) ?? []), request.getStore()]);
  const driver = withSession(memoryDriver(), (session) => ({
    enqueue: (ticket) => note('enqueue') && session.enqueue(ticket),
    renew: (ticket) => note('renew') && session.renew(ticket),
    leave: (ticket) => note('leave') && session.leave(ticket),
  }));
  const locker = lockerOn(driver, { leaseMs: 900 });
  let attempt: Promise<unknown> | undefined;
  onTestFinished(
    onLockEvent(({ type, name }) => {
      if (name !== 'inner') return;
      note(type);
      if (type === 'released') attempt = locker.lock('outer').tryAcquire();
    }),
  );
  await request.run('a request', () =>
    locker.lock('outer').run(async () => {
      await locker.lock('inner').run(() => until('it is renewed', () => seen.has('renew')));
      expect(await until('the listener has tried', () => attempt && [attempt]).then(([result]) => result)).toBeNull();
    }),
  );
  const withContext = [...seen].filter(([, contexts]) => contexts.some(Boolean)).map(([what]) => what);
  expect(withContext).toEqual(['queued']);
  expect([...seen.keys()].sort()).toEqual(['acquired', 'enqueue', 'leave', 'queued', 'released', 'renew']);
});

test('close waits for a release, although the store has long left a later ticket of that lock unanswered', async () => {
  let enqueues = 0;
  const store = memoryDriver();
  const driver = withSession(store, (session) => ({
    enqueue: (request) => (++enqueues === 1 ? session.enqueue(request) : never()),
    leave: (ticket) => sleep(100).then(() => session.leave(ticket)),
  }));
  const locker = lockerOn(driver);
  const hold = await locker.lock('job').acquire();
  const waiting = locker.lock('job').acquire();
  waiting.catch(() => {});
  await sleep(1_500);
  const released = hold.release();
  await locker.close();
  expect(await lockerOn(store).inspect('job')).toEqual([]);
  await released;
  await expect(waiting).rejects.toThrow(/closed/);
});

describe('under a flood', () => {
  /** A store that works off its requests in order, a hundred every few milliseconds. */
  function busyStore() {
    const backlog: (() => void)[] = [];
    const stats = { mostInFlight: 0, enqueues: 0 };
    const timer = setInterval(() => {
      for (const answer of backlog.splice(0, 100)) answer();
    }, 4);
    onTestFinished(() => clearInterval(timer));
    const inOrder = <T>(send: () => Promise<T>) =>
      new Promise<void>((resolve) => {
        stats.mostInFlight = Math.max(stats.mostInFlight, backlog.push(resolve));
      }).then(send);
    const driver = withSession(memoryDriver(), (session) => ({
      enqueue: (request) => inOrder(() => session.enqueue(request)).finally(() => stats.enqueues++),
      renew: (ticket) => inOrder(() => session.renew(ticket)),
      leave: (ticket) => inOrder(() => session.leave(ticket)),
    }));
    return { driver, stats };
  }

  test('few requests are in flight, none is sent twice, no call fails and no hold is lost', async () => {
    const { driver, stats } = busyStore();
    const locker = lockerOn(driver, { leaseMs: 3_000, outageMs: 600 });
    const unrelated = await locker.lock('unrelated').acquire();
    await Promise.all(range(25_000).map((name) => locker.lock(String(name)).run(() => {})));
    expect(unrelated.held).toBe(true);
    expect(stats.mostInFlight).toBeLessThanOrEqual(3 * 512);
    expect(stats.enqueues).toBe(25_001);
  });

  test('a request is not given up, or sent again, while the store answers those that were sent before it', async () => {
    let [answered, enqueues] = [Promise.resolve(), 0];
    const inOrder = () => (answered = answered.then(() => sleep(1)));
    const driver = withSession(memoryDriver(), (session) => ({
      enqueue: (request) => inOrder().then(() => session.enqueue(request).finally(() => enqueues++)),
      leave: (ticket) => inOrder().then(() => session.leave(ticket)),
    }));
    const locker = lockerOn(driver, { ...PUSH_ONLY, outageMs: 300 });
    await Promise.all(range(600).map((name) => locker.lock(String(name)).run(() => {})));
    expect(enqueues).toBe(600);
  });

  test('a request that the store passes over fails, however many others it answers', async () => {
    const driver = withSession(memoryDriver(), (session) => ({
      enqueue: (request) => (request.name === 'stuck' ? never() : sleep(1).then(() => session.enqueue(request))),
    }));
    const locker = lockerOn(driver, { outageMs: 300 });
    let error: unknown;
    const stuck = locker.lock('stuck').acquire({ timeoutMs: 20_000 });
    stuck.catch((reason) => (error = reason));
    while (!error) await locker.lock('other').run(() => {});
    expect(error).toBeInstanceOf(LockStoreError);
  });

  test('calls that still wait in the process fail too if the store is silent', async () => {
    const locker = lockerOn(
      withSession(memoryDriver(), () => ({ enqueue: never })),
      { outageMs: 200 },
    );
    const calls = await Promise.allSettled(
      range(3_000).map((name) => locker.lock(String(name)).acquire({ timeoutMs: 5_000 })),
    );
    expect(new Set(calls.map((call: any) => call.reason.code))).toEqual(new Set(['LOCK_STORE']));
  });

  test("a semaphore's waiters keep their order, with few of them in the store", async () => {
    const locker = lockerOn(memoryDriver());
    const semaphore = locker.semaphore('a', 2);
    const holds = [await semaphore.acquire(), await semaphore.acquire()];
    const order: number[] = [];
    const calls = range(1_000).map((index) => semaphore.run(() => order.push(index)));
    await until('they have queued', async () => (await locker.inspect('a')).length >= 66);
    expect(await semaphore.tryAcquire()).toBeNull();
    expect(await locker.inspect('a')).toHaveLength(66);
    await Promise.all([...holds.map((hold) => hold.release()), ...calls]);
    expect(order).toEqual(range(1_000));
    await queued(locker, 'a', 0);
  });
});

test('after a failed leave, no hold begins until the store has confirmed its ticket', async () => {
  const [store, failed, back] = [memoryDriver(), gate(), gate()];
  let [isDown, entered] = [false, 0];
  const driver = withSession(store, (session) => ({
    leave: (ticket) => (isDown ? Promise.reject(new Error('reset')).finally(failed.open) : session.leave(ticket)),
    renew: (ticket) => back.opened.then(() => session.renew(ticket)),
  }));
  const locker = lockerOn(driver, PUSH_ONLY);
  const first = await locker.lock('a').acquire();
  const second = locker.lock('a').run(() => failed.opened.then(() => sleep(5)));
  const third = locker.lock('a').run(() => entered++);
  await queued(locker, 'a', 3);
  isDown = true;
  void first.release();
  await failed.opened;
  await sleep(50);
  expect(entered).toBe(0);
  isDown = false;
  back.open();
  await Promise.all([second, third]);
  expect(entered).toBe(1);
});
