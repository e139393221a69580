// A flight that is started under other holds, or loses its own. The conformance suite has the ordinary cases.
import { memoryDriver } from '@fairlock/core';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { expect, test, vi } from 'vitest';
import { gate, never, range } from './wrap.js';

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
