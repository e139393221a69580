// A flight that is started under other holds, or loses its own. The conformance suite has the ordinary cases.
import { type Hold, memoryDriver, StoreRefusal } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { describe, expect, test, vi } from 'vitest';
import { gate, never, range, withSession } from './wrap.js';

const miss = () => undefined;

test("a computation that re-enters its caller's lock never runs beside that caller", async () => {
  const locker = lockerOn(memoryDriver());
  const [a, giveUp, log] = [locker.lock('a'), new AbortController(), [] as string[]];
  const compute = () =>
    a.run(async () => {
      giveUp.abort();
      await new Promise(setImmediate);
      return log.push('computed');
    });
  await a.run(async () => {
    await locker.singleFlight('value', { check: miss, compute }, { signal: giveUp.signal }).catch(() => {});
    log.push('the caller goes on');
  });
  expect(log).toEqual(['computed', 'the caller goes on']);
});

test('when the caller whose holds a flight has gives up, the others go on without those holds', async () => {
  const store = memoryDriver();
  const locker = lockerOn(store);
  const [a, giveUp, done] = [locker.lock('a'), new AbortController(), gate()];
  const steps = { check: miss, compute: async () => ((await a.tryRun(() => {})).ran ? 'entered' : 'kept out') };
  const writer = await lockerOn(store).lock('value').acquire();
  const first = a.run(() => locker.singleFlight('value', steps, { signal: giveUp.signal }).catch(() => done.opened));
  await queued(locker, 'value', 2);
  const second = locker.singleFlight('value', steps);
  await new Promise(setImmediate);
  giveUp.abort();
  await writer.release();
  expect(await second).toBe('kept out');
  done.open();
  await first;
});

test('a starter that no hold awaits lends none: it can leave during a step, and the step is kept out', async () => {
  const locker = lockerOn(memoryDriver());
  const [a, giveUp, left] = [locker.lock('a'), new AbortController(), gate()];
  let attempt: Promise<unknown> | undefined;
  const compute = async () => {
    attempt = Promise.resolve(await a.tryRun(() => {}));
    giveUp.abort('gone');
    return never();
  };
  await a.run(async () => {
    locker.singleFlight('value', { check: miss, compute }, { signal: giveUp.signal }).catch(() => left.open());
    await left.opened;
    expect(await attempt).toEqual({ ran: false });
  });
}, 3_000);

test("a flight re-enters the value's own lock if it is awaited or given the hold, and otherwise waits", async () => {
  const locker = lockerOn(memoryDriver());
  const depth = (options = {}) => locker.singleFlight('value', { check: miss, compute: (hold) => hold.depth }, options);
  const detached = await locker.lock('value').run(async (within) => {
    expect(await depth()).toBe(2);
    expect(await new Promise((resolve) => depth({ within }).then((value) => resolve(value)))).toBe(2);
    const calls = [depth(), depth({ within: null })];
    await queued(locker, 'value', 3);
    return calls;
  });
  expect(await Promise.all(detached)).toEqual([1, 1]);
}, 3_000);

test('callers under locks of their own still share one attempt and its failure', async () => {
  const locker = lockerOn(memoryDriver());
  const all = gate();
  let [checks, attempts] = [0, 0];
  const steps = {
    check: () => void (++checks > 20 && setImmediate(all.open)),
    compute: () => all.opened.then(() => Promise.reject(new Error(`attempt ${++attempts}`))),
  };
  const calls = range(20).map((user) => locker.lock(`${user}`).run(() => locker.singleFlight('value', steps)));
  expect(new Set(await Promise.all(calls.map((call) => call.catch(({ message }) => message))))).toEqual(
    new Set(['attempt 1']),
  );
});

test("timeoutMs limits the wait of a flight that re-enters the value's own lock", async () => {
  const locker = lockerOn(memoryDriver());
  const [lock, done] = [locker.lock('value'), gate()];
  await lock.run(async (within) => {
    void lock.run(() => done.opened, { within });
    const flight = locker.singleFlight('value', { check: miss, compute: never }, { timeoutMs: 5 });
    expect(await flight.catch((error) => error)).toMatchObject({ code: 'LOCK_TIMEOUT' });
    done.open();
  });
}, 3_000);

test('a flight that loses its lock while it checks does not compute', async () => {
  const store = memoryDriver();
  const [locker, other, compute] = [lockerOn(store), lockerOn(store), vi.fn(() => 'value')];
  const check = async () => {
    if ((await other.inspect('value')).length === 0) return;
    await other.forceRelease('value');
    await new Promise(setImmediate);
  };
  await expect(locker.singleFlight('value', { check, compute })).rejects.toMatchObject({ reason: 'evicted' });
  expect(compute).not.toHaveBeenCalled();
});

test('when callers under holds leave one by one, the rest are not woken each time', async () => {
  const store = memoryDriver();
  let tries = 0;
  const counted = withSession(store, (session) => ({
    enqueue: (request) => session.enqueue(request).finally(() => request.name === 'value' && tries++),
  }));
  const locker = lockerOn(counted);
  await lockerOn(store).lock('value').acquire();
  // They leave in the order in which they joined, which need not be the order in which they asked for their holds.
  const joined: { controller: AbortController; index: number }[] = [];
  const calls = range(100).map((index) =>
    locker.lock(`${index}`).run(() => {
      const controller = new AbortController();
      joined.push({ controller, index });
      return locker.singleFlight('value', { check: miss, compute: never }, { signal: controller.signal }).catch(miss);
    }),
  );
  await until('all have joined', () => joined.length === 100);
  for (const { controller, index } of joined) {
    controller.abort();
    await calls[index];
    await new Promise(setImmediate);
  }
  expect(tries).toBeLessThanOrEqual(4);
});

test('with timeoutMs 0 it computes on a free lock, and does not wait for a busy one', async () => {
  const store = memoryDriver();
  const steps = { check: miss, compute: () => new Promise((resolve) => setTimeout(resolve, 10, 'value')) };
  const get = () => lockerOn(store).singleFlight('value', steps, { timeoutMs: 0 });
  expect(await get()).toBe('value');
  await lockerOn(store).lock('value').acquire();
  await expect(get()).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
});

describe('while the store is down', () => {
  const COMPUTE = { onOutage: 'compute' } as const;

  function outage(options = {}) {
    const state = { failure: new Error('down') as Error | undefined, enqueues: 0 };
    const unlessDown = <T>(send: () => Promise<T>) => (state.failure ? Promise.reject(state.failure) : send());
    const driver = withSession(memoryDriver(), (session) => ({
      ready: () => unlessDown(session.ready),
      renew: (ticket) => unlessDown(() => session.renew(ticket)),
      enqueue: (request) => unlessDown(() => session.enqueue(request)).finally(() => state.enqueues++),
    }));
    const locker = lockerOn(driver, { outageMs: 100, ...options });
    const compute = vi.fn(async ({ token, held }: Hold) => (held ? 'locked' : `alone with ${token}`));
    const get = (name: string, options = {}) => locker.singleFlight(name, { check: miss, compute }, options);
    return { state, locker, compute, get };
  }

  test('a timeout has a cause', async () => {
    const { get } = outage({ outageMs: 10_000 });
    await expect(get('a', { timeoutMs: 30 })).rejects.toMatchObject({ cause: { code: 'LOCK_STORE' } });
  });

  test("'compute' computes once, asks nothing for later misses, and takes the lock again when the store is back", async () => {
    const { state, compute, get } = outage();
    const strict = get('a').catch(({ code }) => code);
    expect(new Set(await Promise.all(range(50).map(() => get('a', COMPUTE))))).toEqual(new Set(['alone with 0']));
    expect([await strict, compute.mock.calls.length]).toEqual(['LOCK_STORE', 1]);
    state.enqueues = 0;
    expect([await get('b', COMPUTE), state.enqueues]).toEqual(['alone with 0', 0]);
    state.failure = undefined;
    await until('it takes the lock', async () => (await get('b', COMPUTE)) === 'locked');
  });

  test("with 'compute', one caller's timeout ends the wait of the others", async () => {
    const { get } = outage({ outageMs: 60_000 });
    const patient = get('a', COMPUTE);
    await expect(get('b', { ...COMPUTE, timeoutMs: 30 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
    expect(await patient).toBe('alone with 0');
  }, 3_000);

  test("'compute' keeps a value whose hold the outage took away", async () => {
    const { state, locker } = outage({ leaseMs: 300 });
    state.failure = undefined;
    const compute = vi.fn(async (hold: Hold) => {
      state.failure = new Error('down');
      await until('it is lost', () => !hold.held);
      return 'value';
    });
    expect(await locker.singleFlight('a', { check: miss, compute }, COMPUTE)).toBe('value');
    expect(compute).toHaveBeenCalledOnce();
  });

  test("'compute' hides no refusal, no store error of the steps' own, and no close", async () => {
    const { state, locker, get } = outage();
    state.failure = new StoreRefusal('wrong password');
    await expect(get('a', COMPUTE)).rejects.toThrow('wrong password');
    state.failure = undefined;
    const compute = vi.fn(() => {
      state.failure = new Error('down');
      return locker.lock('inner').run(() => 1);
    });
    await expect(locker.singleFlight('a', { check: miss, compute }, COMPUTE)).rejects.toMatchObject({
      lockName: 'inner',
    });
    expect(compute).toHaveBeenCalledOnce();
    await get('a', COMPUTE);
    await locker.close();
    await expect(get('a', COMPUTE)).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
    await expect(get('a', { onOutage: true })).rejects.toThrow("onOutage must be 'reject' or 'compute'");
  });
});
