// The warnings about stuck locks. Each is printed once for a line of code, so every test makes its calls on lines of its own.
import { setImmediate } from 'node:timers/promises';
import { createLocker, type Hold, type LockerOptions, memoryDriver, onLockEvent, systemClock } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gate, never, range, withSession } from './wrap.js';

function watchOutput() {
  const [warnings, events]: [{ code: string; message: string }[], any[]] = [[], []];
  const spy = vi.spyOn(process, 'emitWarning').mockImplementation((message, options: any) => {
    warnings.push({ code: options.code, message: String(message) });
  });
  onTestFinished(() => spy.mockRestore());
  onTestFinished(onLockEvent((event) => /^long|deadlock/.test(event.type) && events.push(event)));
  const warning = async (code: string) => {
    await until(`${code} is given`, () => warnings.some((each) => each.code === code));
    return warnings.find((each) => each.code === code)!.message;
  };
  return { warnings, events, warning };
}

const newLocker = (options: Partial<LockerOptions> = {}, driver = memoryDriver()) =>
  lockerOn(driver, { label: 'me', warnAfterMs: 30, ...options });
const ignore = (call: Promise<unknown>) => void call.catch(() => {});
/** This file and the number of the line after the caller's. */
const nextLine = () => `stuck.test.ts:${Number(/test\.ts:(\d+)/.exec(new Error().stack!.split('\n')[2]!)![1]) + 1}:`;

test('a forgotten release names the lock, the holder and the line, and says what to do', async () => {
  const { warning, events } = watchOutput();
  const line = nextLine();
  const hold = await newLocker().lock('wallet').acquire();
  const message = await warning('FAIRLOCK_LONG_HOLD');
  expect(message).toMatch(/^Lock "wallet": "me" has held it for .* release\(\) is probably missing.*finally/);
  expect(message).toContain(line);
  await setImmediate();
  expect(events).toMatchObject([
    { type: 'long-hold', name: 'wallet', holder: 'me', token: hold.token, line: expect.stringContaining(line) },
  ]);
});

test('a second acquire names both lines', async () => {
  const { warning } = watchOutput();
  const lock = newLocker().lock('wallet');
  const first = nextLine();
  await lock.acquire();
  const second = nextLine();
  ignore(lock.acquire());
  expect(await warning('FAIRLOCK_LONG_WAIT')).toMatch(new RegExp(`${second}.*held by "me".*${first}.*within: hold`));
});

test('a nested semaphore is told that it is not reentrant, as a long wait and as a deadlock', async () => {
  const { warning } = watchOutput();
  const pool = newLocker().semaphore('pool', 1);
  ignore(pool.run(() => pool.run(() => {})));
  expect(await warning('FAIRLOCK_LONG_WAIT')).toContain('A semaphore is not reentrant');
  expect(await warning('FAIRLOCK_DEADLOCK')).toContain('A semaphore is not reentrant');
});

test('a deadlock is reported once by each locker in it, with every lock, label and line', async () => {
  const { warning, events } = watchOutput();
  const [store, both] = [memoryDriver(), gate()];
  let rounds = 0;
  const counted = withSession(store, (session) => ({
    inspect: (name) => session.inspect(name).finally(() => rounds++),
  }));
  const [p, q] = [
    newLocker({ label: 'p', onDeadlock: 'warn' }, counted),
    newLocker({ label: 'q', onDeadlock: 'warn' }, store),
  ];
  const line = nextLine();
  ignore(p.lock('a').run(() => both.opened.then(() => p.lock('b').run(() => {}))));
  ignore(q.lock('b').run(() => Promise.all([both.open(), q.lock('a').run(() => {})])));
  const message = await warning('FAIRLOCK_DEADLOCK');
  expect(message).toMatch(new RegExp(`"p" holds "a" and waits for "b" at [^;]*${line}`));
  expect(message).toMatch(/"q" holds "b" and waits for "a".*same order.*onDeadlock/);
  const roundsAtReport = rounds;
  await until('it has seen the cycle several times more', () => rounds > roundsAtReport + 15);
  expect(
    events
      .filter(({ type }) => type === 'deadlock')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['a', 'b']);
});

test("a wait behind another locker names that one's label. Each call has an event, and the line has one warning", async () => {
  const { warnings, events } = watchOutput();
  const store = memoryDriver();
  await newLocker({ label: 'other', warnAfterMs: false }, store).lock('a').acquire();
  const locker = newLocker({ warnAfterMs: false }, store);
  for (const _ of range(3)) ignore(locker.lock('a', { warnAfterMs: 20 }).run(() => {}));
  await until('all three are long', () => events.length === 3);
  expect(events).toMatchObject(range(3).map(() => ({ type: 'long-wait', name: 'a', holder: 'other' })));
  expect(warnings).toEqual([{ code: 'FAIRLOCK_LONG_WAIT', message: expect.stringContaining('held by "other"') }]);
});

test('a hold is timed from its grant, and a campaign and a finished call give no warning', async () => {
  const { events } = watchOutput();
  const locker = newLocker({ warnAfterMs: 200 });
  for (const _ of range(2)) ignore(locker.election('leader').campaign(never));
  await locker.lock('quick').run(() => {});
  const first = await locker.lock('a', { warnAfterMs: false }).acquire();
  const second = locker.lock('a').acquire();
  await until('the wait is long', () => events.some(({ name }) => name === 'a'));
  await first.release();
  await second;
  await until('the hold is long', () => events.some(({ name, type }) => name === 'a' && type === 'long-hold'));
  expect(events.map(({ name, type }) => `${name} ${type}`)).toEqual(['a long-wait', 'a long-hold']);
  expect(events[1].holdMs).toBeGreaterThanOrEqual(200);
});

test("the stack of a timeout begins with the caller's line, for every way to call", async () => {
  const locker = newLocker({ warnAfterMs: false });
  await locker.lock('a').acquire();
  const steps = { check: () => undefined, compute: () => 1 };
  const calls = [
    () => locker.lock('a').run(() => {}, { timeoutMs: 1 }),
    () => locker.lock('a', { timeoutMs: 0 }).acquire(),
    () => locker.multiLock(['0', 'a']).run(() => {}, { timeoutMs: 20 }),
    () => locker.singleFlight('a', steps, { timeoutMs: 1 }),
  ];
  for (const call of calls) {
    const { stack } = await call().catch((error) => error);
    expect(stack).toMatch(/^LockTimeoutError: Lock .*\n +at .*stuck\.test\.ts:\d+/);
  }
});

test('a very busy locker records only some lines, until a warning has had to do without', async () => {
  const { events, warning } = watchOutput();
  const locker = newLocker();
  for (const index of range(3_000)) ignore(locker.lock(`${index}`).run(never));
  await warning('FAIRLOCK_LONG_HOLD');
  await until('all are long', () => events.filter(({ type }) => type === 'long-hold').length === 3_000);
  expect(events.some(({ line }) => line === undefined)).toBe(true);
  events.length = 0;
  for (const index of range(3_000)) ignore(locker.lock(`again ${index}`).run(never));
  await until('all are long', () => events.filter(({ type }) => type === 'long-hold').length === 3_000);
  expect(events.filter(({ line }) => line === undefined)).toEqual([]);
});

test('a locker that stays busy records a hundred lines a second, and saves up for a burst while it is quiet', async () => {
  let [now, wakeLocker] = [0, () => {}];
  const after = (_: number, callback: () => void) => {
    wakeLocker = callback;
    return { cancel() {}, keepAlive() {} };
  };
  const lock = newLocker({ clock: { ...systemClock, now: () => now, wall: () => now, after } }).lock('busy');
  const capture = vi.spyOn(Error, 'captureStackTrace');
  onTestFinished(() => capture.mockRestore());
  const linesOfBurstAfter = async (ms: number) => {
    now += ms;
    wakeLocker();
    capture.mockClear();
    await Promise.all(range(1_500).map(() => lock.run(() => {})));
    return capture.mock.calls.length;
  };
  expect(await linesOfBurstAfter(0)).toBe(1_000);
  expect(await linesOfBurstAfter(500)).toBe(0);
  expect(await linesOfBurstAfter(500)).toBe(100);
  expect(await linesOfBurstAfter(3_000)).toBe(300);
  expect(await linesOfBurstAfter(60_000)).toBe(1_000);
});

test('nothing is published of a wait until it has lasted a second under another hold', async () => {
  const enqueuedAt: [string, number][] = [];
  const driver = withSession(memoryDriver(), (session) => ({
    enqueue: (request) => {
      enqueuedAt.push([request.name, performance.now()]);
      return session.enqueue(request);
    },
  }));
  const locker = newLocker({ warnAfterMs: false }, driver);
  const hold: Hold = await locker.lock('busy').acquire();
  ignore(locker.lock('busy').acquire());
  await until('the plain wait has lasted', () => performance.now() > enqueuedAt[0]![1] + 200);
  const calledAt = performance.now();
  ignore(locker.lock('outer').run(() => locker.lock('busy').run(() => {})));
  await until('the wait is published', () => enqueuedAt.some(([name]) => name.startsWith('fairlock-waits-')));
  expect(enqueuedAt.find(([name]) => name.startsWith('fairlock-waits-'))![1] - calledAt).toBeGreaterThanOrEqual(1_000);
  expect(await locker.names()).toEqual([hold.name, 'outer']);
});

test('a lease that is probably in seconds gives a warning, except in memory', () => {
  const { warnings } = watchOutput();
  const real = { contract: 1 as const, open: memoryDriver().open };
  newLocker({ leaseMs: 30 });
  newLocker({ leaseMs: 3_000 }, real);
  expect(warnings).toEqual([]);
  newLocker({ leaseMs: 30 }, real);
  expect(warnings).toEqual([
    { code: 'FAIRLOCK_SHORT_LEASE', message: expect.stringMatching(/milliseconds.*give 30000/) },
  ]);
});

test('bad options are refused by name', () => {
  const driver = memoryDriver();
  expect(() => createLocker({ driver, warnAfterMs: true as any })).toThrow(/warnAfterMs \(unless false\)/);
  expect(() => createLocker({ driver, onDeadlock: 'throw' as any })).toThrow("onDeadlock must be 'warn' or 'reject'");
  expect(() => newLocker().lock('a', { warnAfterMs: 0 })).toThrow(RangeError);
});
