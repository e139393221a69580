import assert from 'node:assert/strict';
import { type DeadlockStep, type Lock, LockDeadlockError, type Locker } from '@fairlock/core';
import { type Cases, gate, range, type Scene, type Watched, watch } from '../scene.js';

interface Nesting {
  /** Asks for the inner lock. Resolves to 'done', or to the error. */
  goOn(): Watched<unknown>;
}

/** Resolves once it holds `outer`. */
async function nest(outer: Lock, inner: Lock): Promise<Nesting> {
  const [entered, told] = [gate(), gate()];
  const nested = outer.run(async () => {
    entered.open();
    await told.opened;
    return inner.run(() => 'done');
  });
  await Promise.race([entered.opened, nested]);
  const outcome = nested.catch((error: unknown) => error);
  return {
    goOn: () => {
      told.open();
      return watch(outcome);
    },
  };
}

function rejecting(scene: Scene, ...labels: string[]): Locker[] {
  return labels.map((label) => scene.party({ label }).locker);
}

function shown(cycle: readonly DeadlockStep[] | null | undefined): string[] {
  return (cycle ?? []).map(({ label, holds, waitsFor }) => `${label}: ${holds} > ${waitsFor}`).sort();
}

/** Exactly one of the calls fails, and the rest finish. Returns the cycle of that one. */
async function oneVictim(calls: Watched<unknown>[]): Promise<string[]> {
  const [error, ...others] = (await Promise.all(calls.map(({ result }) => result))).filter((each) => each !== 'done');
  assert.ok(error instanceof LockDeadlockError, `a caller gets a LockDeadlockError, not ${error}`);
  assert.deepEqual(others, []);
  assert.equal(error.cycle[0]?.waitsFor, error.lockName);
  return shown(error.cycle);
}

export const deadlockCases: Cases = {
  async 'of two callers of one locker that cross, exactly one is rejected'(scene) {
    const [locker] = rejecting(scene, 'p') as [Locker];
    const calls = [await nest(locker.lock('a'), locker.lock('b')), await nest(locker.lock('b'), locker.lock('a'))];
    assert.deepEqual(await oneVictim(calls.map((call) => call.goOn())), ['p: a > b', 'p: b > a']);
  },

  async 'a ring of four lockers loses one caller, and not the one that waits behind it'(scene) {
    const lockers = rejecting(scene, 'p0', 'p1', 'p2', 'p3');
    const ring = await Promise.all(lockers.map((each, i) => nest(each.lock(`${i}`), each.lock(`${(i + 1) % 4}`))));
    const [behind] = rejecting(scene, 'behind') as [Locker];
    const calls = [await nest(behind.lock('other'), behind.lock('0')), ...ring].map((call) => call.goOn());
    assert.deepEqual(await oneVictim(calls), ['p0: 0 > 1', 'p1: 1 > 2', 'p2: 2 > 3', 'p3: 3 > 0']);
  },

  async "with onDeadlock: 'warn' nobody is rejected, and inspect shows the cycle on its tickets alone"(scene) {
    const [p, q] = ['p', 'q'].map((label) => scene.party({ label, onDeadlock: 'warn' }).locker) as [Locker, Locker];
    const crossing = [await nest(p.lock('a'), p.lock('b')), await nest(q.lock('b'), q.lock('a'))];
    const calls = crossing.map((call) => call.goOn());
    await scene.queued(2, 'a');
    watch(scene.party().locker.lock('a').acquire());
    await scene.until('both tickets of the cycle show it', async () => {
      const entries = await scene.observer.inspect('a');
      return entries.length === 3 && entries.filter(({ deadlock }) => deadlock).length === 2;
    });
    const cycle = ['p: a > b', 'q: b > a'];
    assert.deepEqual(
      (await scene.observer.inspect('a')).map(({ deadlock }) => shown(deadlock)),
      [cycle, cycle, []],
    );
    assert.deepEqual(await scene.observer.names(), ['a', 'b']);
    assert.deepEqual(
      calls.map(({ isSettled }) => isSettled),
      [false, false],
    );
  },

  async 'a reader that is kept out only by a writer ahead of it is in the cycle'(scene) {
    const [p, q] = rejecting(scene, 'p', 'q') as [Locker, Locker];
    const first = await nest(p.readWriteLock('a').read, p.lock('b'));
    const writer = watch(
      scene
        .party()
        .locker.lock('a')
        .run(() => 'done'),
    );
    await scene.queued(2, 'a');
    const second = await nest(q.lock('b'), q.readWriteLock('a').read);
    assert.deepEqual(await oneVictim([first.goOn(), second.goOn(), writer]), ['p: a > b', 'q: b > a']);
  },

  async 'a multi-lock that has taken one name is in a cycle with a caller that takes them the other way'(scene) {
    const [p, q] = rejecting(scene, 'p', 'q') as [Locker, Locker];
    const backwards = await nest(q.lock('b'), q.lock('a'));
    const both = watch(
      p
        .multiLock(['a', 'b'])
        .run(() => 'done')
        .catch((error: unknown) => error),
    );
    await scene.queued(2, 'b');
    assert.deepEqual(await oneVictim([both, backwards.goOn()]), ['p: a > b', 'q: b > a']);
  },

  async 'a nested semaphore is a deadlock only when no other holder can free a permit'(scene) {
    const { locker, faults } = scene.party({ label: 'p' });
    const pool = locker.semaphore('pool', 2);
    const other = await scene.party().locker.semaphore('pool', 2).acquire();
    const patient = (await nest(pool, pool)).goOn();
    await scene.until('it has looked for a cycle many times', () => faults.count('inspect') >= 5 || patient.isSettled);
    await other.release();
    assert.equal(await patient.result, 'done');
    const calls = [await nest(pool, pool), await nest(pool, pool)];
    assert.deepEqual(await oneVictim(calls.map((call) => call.goOn())), ['p: pool > pool', 'p: pool > pool']);
  },

  async 'a long chain is not a deadlock'(scene) {
    const parties = range(4).map(() => scene.party());
    const end = await scene.party().locker.lock('4').acquire();
    const chain = await Promise.all(parties.map(({ locker }, i) => nest(locker.lock(`${i}`), locker.lock(`${i + 1}`))));
    const calls = chain.map((call) => call.goOn());
    const hasLooked = (): boolean => parties.every(({ faults }) => faults.count('inspect') >= 8);
    await scene.until(
      'all have looked for a cycle many times',
      () => hasLooked() || calls.some((call) => call.isSettled),
    );
    await end.release();
    assert.deepEqual(await Promise.all(calls.map(({ result }) => result)), ['done', 'done', 'done', 'done']);
  },
};

export const deadlockProcessCases: Cases = {
  async 'a deadlock of three processes costs exactly one of them its call'(scene) {
    const children = await Promise.all(range(3).map(() => scene.child({})));
    await Promise.all(children.map((child, index) => child.call.nest(`${index}`, `${(index + 1) % 3}`)));
    const outcomes = await Promise.all(children.map((child) => child.call.goOn()));
    assert.deepEqual(outcomes.sort(), ['LOCK_DEADLOCK', 'done', 'done']);
  },
};
