import assert from 'node:assert/strict';
import { type Cases, gate, NAME, range, watch } from '../scene.js';

export const singleFlightCases: Cases = {
  async 'misses in three lockers compute once, and the others wait as one reader each'(scene) {
    const done = gate();
    let [cached, computations]: [string | undefined, number] = [undefined, 0];
    const compute = async (): Promise<string> => {
      computations++;
      await done.opened;
      cached = 'value';
      return cached;
    };
    const lockers = range(3).map(() => scene.party().locker);
    const calls = lockers.flatMap((each) =>
      range(100).map(() => each.singleFlight(NAME, { check: () => cached, compute })),
    );
    await scene.queued(3);
    assert.deepEqual(
      (await scene.observer.inspect(NAME)).map(({ kind }) => kind),
      ['lock', 'reader', 'reader'],
    );
    done.open();
    assert.deepEqual(new Set(await Promise.all(calls)), new Set(['value']));
    assert.equal(computations, 1);
  },

  async 'the callers of a locker share its failure, and another locker takes over'(scene) {
    const [failing, failure] = [gate(), new Error('the origin is down')];
    let attempts = 0;
    const compute = async (): Promise<never> => {
      attempts++;
      await failing.opened;
      throw failure;
    };
    const { locker } = scene.party();
    const calls = Promise.allSettled(
      range(30).map(() => locker.singleFlight(NAME, { check: () => undefined, compute })),
    );
    await scene.until('it computes', () => attempts > 0);
    const other = await scene.join(() =>
      scene.party().locker.singleFlight(NAME, { check: () => undefined, compute: () => 7 }),
    );
    failing.open();
    assert.deepEqual(
      await calls,
      range(30).map(() => ({ status: 'rejected', reason: failure })),
    );
    assert.deepEqual([attempts, await other.result], [1, 7]);
  },

  async 'an abort cancels only its own caller, and the wait ends with the last one'(scene) {
    const hold = await scene.party().lock.acquire();
    const { locker } = scene.party();
    const steps = { check: () => undefined, compute: () => 'value' };
    const [lone, first] = [new AbortController(), new AbortController()];
    const alone = await scene.join(() => locker.singleFlight(NAME, steps, { signal: lone.signal }));
    lone.abort('gone');
    await assert.rejects(alone.result, (reason) => reason === 'gone');
    await scene.queued(1);
    const aborted = await scene.join(() => locker.singleFlight(NAME, steps, { signal: first.signal }));
    const patient = watch(locker.singleFlight(NAME, steps));
    await assert.rejects(locker.singleFlight(NAME, steps, { timeoutMs: 1 }), { code: 'LOCK_TIMEOUT' });
    first.abort('gone');
    await assert.rejects(aborted.result, (reason) => reason === 'gone');
    await hold.release();
    assert.equal(await patient.result, 'value');
  },
};

export const singleFlightProcessCases: Cases = {
  async 'when the computing process is killed, another computes'(scene) {
    const child = await scene.child({ leaseMs: scene.leaseMs });
    await child.call.computeForEver(NAME);
    const next = await scene.join(() =>
      scene.party().locker.singleFlight(NAME, { check: () => undefined, compute: () => 7 }),
    );
    await child.kill();
    assert.equal(await scene.withinLease(next.result), 7);
  },
};
