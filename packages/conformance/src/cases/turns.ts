import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import type { Lock } from '@fairlock/core';
import { assertRising, type Cases, gate, NAME, PUSH_ONLY, range, watch } from '../scene.js';

/** No turn runs out of time before its case does. */
const ENDLESS = { ...PUSH_ONLY, turnMs: 60_000 };

/** Callers that ask again the moment they have released, until the returned function is called or their locker closes. */
function keepBusy(lock: Lock, callers: number, work: (token: number) => unknown): () => Promise<unknown> {
  let isStopped = false;
  const loop = async (): Promise<void> => {
    while (!isStopped) await lock.run(({ token }) => work(token));
  };
  const loops = watch(Promise.all(range(callers).map(loop)));
  return () => {
    isStopped = true;
    return loops.result;
  };
}

export const turnCases: Cases = {
  async 'a lone caller takes the lock again without the store, with a new token each time'(scene) {
    const { lock, faults } = scene.party(ENDLESS);
    const tokens = [];
    for (const _ of range(500)) tokens.push(await lock.run(({ token }) => token));
    assert.ok(faults.calls.length < 100, `${faults.calls.length} store calls for 500 holds`);
    assertRising([...tokens, await scene.party({ turnMs: 0 }).lock.run(({ token }) => token)]);
  },

  async 'an idle lock is not kept for the rest of the turn'(scene) {
    const hold = await scene.party(ENDLESS).lock.acquire();
    const next = await scene.join(() => scene.party(PUSH_ONLY).lock.acquire());
    await hold.release();
    assertRising([hold.token, (await scene.withinLease(next.result)).token]);
  },

  async 'a release does not wait for the store, and close does'(scene) {
    const { lock, locker, faults } = scene.party(PUSH_ONLY);
    const hold = await lock.acquire();
    const [heldBack, letGo] = [gate(), gate()];
    faults.interceptNext('leave', (send) => {
      heldBack.open();
      return letGo.opened.then(send);
    });
    const released = watch(hold.release());
    await heldBack.opened;
    const closed = watch(locker.close());
    await setImmediate();
    assert.deepEqual([released.isSettled, closed.isSettled], [true, false]);
    letGo.open();
    await closed.result;
    assert.deepEqual(await scene.tokens(), []);
  },

  async 'lockers with and without turns exclude each other, and share one run of tokens'(scene) {
    const tokens: number[] = [];
    let inside = 0;
    const work = async (token: number): Promise<void> => {
      assert.equal(++inside, 1);
      tokens.push(token);
      await setImmediate();
      inside--;
    };
    const stops = range(2).map(() => keepBusy(scene.party(PUSH_ONLY).lock, 3, work));
    await scene.until('the lockers with turns are at work', () => tokens.length > 0);
    const strict = scene.party({ ...PUSH_ONLY, turnMs: 0 }).lock;
    for (const _ of range(10)) await strict.run(({ token }) => work(token));
    await Promise.all(stops.map((stop) => stop()));
    assertRising(tokens);
  },

  async 'a locker whose turn is over goes behind a waiter'(scene) {
    const { lock } = scene.party(PUSH_ONLY);
    // The holds before this one give its ticket tokens to spare, so only the time can end its turn.
    for (const _ of range(100)) await lock.run(() => {});
    const hold = await lock.acquire();
    const waiter = await scene.join(() => scene.party({ turnMs: 0 }).lock.run(({ token }) => token));
    const later = watch(lock.run(({ token }) => token));
    const since = performance.now();
    await scene.until('the turn is over', () => performance.now() - since > 2 * scene.turnMs);
    await hold.release();
    assertRising([hold.token, await waiter.result, await later.result]);
  },
};

export const busyProcessCases: Cases = {
  async 'a process with turns that never pauses does not starve a strict one'(scene) {
    const child = await scene.child(PUSH_ONLY);
    const spinning = watch(child.call.spin(NAME));
    const { lock } = scene.party({ ...PUSH_ONLY, turnMs: 0 });
    for (const _ of range(20)) {
      // Each time, it has to get past a ticket of the busy process.
      await scene.until(
        'the busy process has a ticket',
        async () => (await scene.tokens()).length > 0 || spinning.isSettled,
      );
      await scene.withinLease(lock.run(() => {}));
    }
    assert.equal(spinning.isSettled, false, 'the busy process is still at work');
  },
};
