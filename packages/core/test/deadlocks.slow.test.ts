// Deadlocks of unusual shapes. The conformance suite has the ordinary ones.
import { setTimeout as sleep } from 'node:timers/promises';
import type * as Core from '@fairlock/core';
import { type Driver, type Lock, type Locker, memoryDriver, onLockEvent } from '@fairlock/core';
import { Installation, RELEASES, until } from '@fairlock/testbed';
import { lockerOn } from '@fairlock/testbed/vitest';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { gate, range, withSession } from './wrap.js';

beforeAll(() => void vi.spyOn(process, 'emitWarning').mockImplementation(() => {}));
afterAll(() => void vi.restoreAllMocks());

const rejecting = (driver: Driver, label: string) => lockerOn(driver, { label });
const outcomeOf = (call: Promise<unknown>) =>
  call.then(
    () => 'done',
    (error) => error.code,
  );

/** Each pair takes its first lock and, once all have done so, its second. */
function cross(...pairs: [Lock, Lock][]): Promise<string[]> {
  const all = gate();
  let inside = 0;
  const nest = ([outer, inner]: [Lock, Lock]) =>
    outer.run(async () => {
      if (++inside === pairs.length) all.open();
      await all.opened;
      await inner.run(() => {});
    });
  return Promise.all(pairs.map((pair) => outcomeOf(nest(pair))));
}

test('when one writer crosses eight readers, the writer is rejected and not each reader in turn', async () => {
  const store = memoryDriver();
  const [readers, writer] = [rejecting(store, 'a readers'), rejecting(store, 'z writer')];
  const reading = range(8).map((): [Lock, Lock] => [readers.readWriteLock('a').read, readers.lock('b')]);
  expect(await cross([writer.lock('b'), writer.lock('a')], ...reading)).toEqual([
    'LOCK_DEADLOCK',
    ...range(8).map(() => 'done'),
  ]);
}, 15_000);

test('more waits than a list can take do not hide a later deadlock', async () => {
  const store = memoryDriver();
  const [p, q] = [rejecting(store, 'p'), rejecting(store, 'q')];
  const busy = await lockerOn(store).lock('busy').acquire();
  const flood = (locker: Locker, label: string) =>
    range(2_000).map((index) => locker.lock(`${label} ${index}`).run(() => locker.lock('busy').run(() => {})));
  const waiting = [...flood(p, 'p'), ...flood(q, 'q')].map(outcomeOf);
  await until('the flood holds its outer locks', async () => (await p.names()).length === 4_001);
  expect((await cross([p.lock('a'), p.lock('b')], [q.lock('b'), q.lock('a')])).sort()).toEqual([
    'LOCK_DEADLOCK',
    'done',
  ]);
  await busy.release();
  expect(new Set(await Promise.all(waiting))).toEqual(new Set(['done']));
}, 15_000);

test('branches of one hold that cross on a re-entry are a deadlock, and those that only take turns are not', async () => {
  const locker = rejecting(memoryDriver(), 'p');
  const [a, b, c] = [locker.lock('a'), locker.lock('b'), locker.lock('c')];
  const outcomes = await a.run(() => Promise.all([cross([a, b], [b, a]), outcomeOf(c.run(() => a.run(() => {})))]));
  expect([outcomes[0].sort(), outcomes[1]]).toEqual([['LOCK_DEADLOCK', 'done'], 'done']);
}, 15_000);

test('a re-entry that waits for a slow branch is not a deadlock', async () => {
  let looks = 0;
  const counted = withSession(memoryDriver(), (session) => ({
    inspect: (name) => session.inspect(name).finally(() => looks++),
  }));
  const locker = rejecting(counted, 'p');
  const [a, b, c] = [locker.lock('a'), locker.lock('b'), locker.lock('c')];
  const busy = await c.acquire();
  const outcomes = a.run(() => cross([a, c], [b, a]));
  await until('it has looked for a cycle many times', () => looks >= 8);
  await busy.release();
  expect(await outcomes).toEqual(['done', 'done']);
});

test('a caller that keeps a lock while it shares a flight that needs it is in a deadlock', async () => {
  const locker = rejecting(memoryDriver(), 'p');
  const [a, joined] = [locker.lock('a'), gate()];
  const steps = { check: () => undefined, compute: () => joined.opened.then(() => a.run(() => 1)) };
  const first = locker.singleFlight('value', steps);
  const second = a.run(() => Promise.all([locker.singleFlight('value', steps), joined.open()]));
  expect(await Promise.all([first, second].map(outcomeOf))).toContain('LOCK_DEADLOCK');
}, 15_000);

/** Counts the rounds in which a locker has read the lists since it reported a deadlock. */
function roundsAfterReport(store: Driver) {
  let [isReported, rounds] = [false, 0];
  onTestFinished(onLockEvent(({ type }) => (isReported ||= type === 'deadlock')));
  const driver = withSession(store, (session) => ({
    inspect: (name) => session.inspect(name).finally(() => isReported && name.startsWith('fairlock-') && rounds++),
  }));
  return { driver, passed: () => until('it has seen the cycle several times more', () => rounds >= 6) };
}

test('a cycle through a call that its holder does not await is reported, and nobody is rejected', async () => {
  const store = memoryDriver();
  const { driver, passed } = roundsAfterReport(store);
  const [p, q, bothHold] = [rejecting(driver, 'p'), rejecting(store, 'q'), gate()];
  const first = p.lock('a').run(async () => {
    await bothHold.opened;
    const detached = outcomeOf(p.lock('b').run(() => {}));
    await passed();
    return { detached };
  });
  const second = outcomeOf(q.lock('b').run(() => Promise.all([bothHold.open(), q.lock('a').run(() => {})])));
  expect([await (await first).detached, await second]).toEqual(['done', 'done']);
  expect(process.emitWarning).toHaveBeenCalledWith(expect.stringMatching(/may yet end by itself/), expect.anything());
}, 15_000);

test('a cycle ends with an error once its last call comes to be awaited', async () => {
  const store = memoryDriver();
  const { driver, passed } = roundsAfterReport(store);
  const [p, q, bothHold] = [rejecting(driver, 'p'), rejecting(store, 'q'), gate()];
  const first = p.lock('a').run(async () => {
    await bothHold.opened;
    const call = p.lock('b').run(() => {});
    await passed();
    await call;
  });
  const second = q.lock('b').run(() => Promise.all([bothHold.open(), q.lock('a').run(() => {})]));
  expect(await Promise.all([first, second].map(outcomeOf))).toEqual(['LOCK_DEADLOCK', 'done']);
}, 15_000);

describe('beside a locker of 0.1.1', () => {
  let released: typeof Core;
  beforeAll(() => {
    released = Installation.of(RELEASES.find(({ version }) => version === '0.1.1')!).load('core');
  });
  const oldLocker = (driver: Driver, onDeadlock: 'warn' | 'reject') => {
    const locker = released.createLocker({ driver, label: 'z old', onDeadlock });
    onTestFinished(() => locker.close({ graceMs: 0 }));
    return locker;
  };

  test('its waits are read as unproven, so the cycle is reported and nobody is rejected', async () => {
    const store = memoryDriver();
    const { driver, passed } = roundsAfterReport(store);
    const [today, old] = [rejecting(driver, 'a new'), oldLocker(store, 'warn')];
    const outcomes = cross([today.lock('a'), today.lock('b')], [old.lock('b'), old.lock('a')]);
    await passed();
    expect((await today.inspect('a')).map(({ deadlock }) => deadlock?.length)).toEqual([2, 2]);
    await today.forceRelease('b');
    expect(await outcomes).not.toContain('LOCK_DEADLOCK');
  }, 15_000);

  test("with 'reject' it ends the cycle itself, and does not count on our call to be the victim", async () => {
    const store = memoryDriver();
    const [today, old] = [rejecting(store, 'a new'), oldLocker(store, 'reject')];
    const outcomes = await cross([today.lock('a'), today.lock('b')], [old.lock('b'), old.lock('a')]);
    expect(outcomes).toEqual(['done', 'LOCK_DEADLOCK']);
  }, 15_000);
});

test('a store that takes half a second for each answer still shows a deadlock', async () => {
  const slowly = <T>(answer: Promise<T>) => sleep(520).then(() => answer);
  const slow = withSession(memoryDriver(), (session) => ({
    inspect: (name) => slowly(session.inspect(name)),
    enqueue: (request) => (request.keepMs ? slowly(session.enqueue(request)) : session.enqueue(request)),
  }));
  const [p, q] = [rejecting(slow, 'p'), rejecting(slow, 'q')];
  expect(await cross([p.lock('a'), p.lock('b')], [q.lock('b'), q.lock('a')])).toEqual(['LOCK_DEADLOCK', 'done']);
}, 20_000);
