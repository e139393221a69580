import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { LockLostError } from '@fairlock/core';
import { assertRising, type Cases, gate, NAME, PUSH_ONLY, range, watch } from '../scene.js';

export const reentrancyCases: Cases = {
  async 'a nested call enters with the same token and no ticket, ahead of waiters'(scene) {
    const { lock, locker, faults } = scene.party(PUSH_ONLY);
    await lock.run(async (outer) => {
      const waiter = await scene.join(() => scene.party().lock.acquire());
      const inner = await scene.lockOf(locker, NAME).run(() => lock.run(({ token, depth }) => ({ token, depth })));
      assert.deepEqual(inner, { token: outer.token, depth: 3 });
      assert.deepEqual([faults.count('enqueue'), faults.count('leave')], [1, 0]);
      await scene.assertWaiting(waiter);
    });
  },

  async 'parallel branches take turns'(scene) {
    const { lock } = scene.party();
    const events: string[] = [];
    const branch = (n: number): Promise<void> =>
      lock.run(async () => {
        events.push(`in ${n}`);
        await lock.run(() => setImmediate());
        events.push(`out ${n}`);
      });
    await lock.run(() => Promise.all(range(3).map(branch)));
    assert.deepEqual(events, ['in 0', 'out 0', 'in 1', 'out 1', 'in 2', 'out 2']);
  },

  async 'a nested try fails only while a sibling is inside'(scene) {
    const { lock } = scene.party();
    await lock.run(async () => {
      const sibling = await lock.tryAcquire();
      assert.equal(sibling?.depth, 2);
      assert.equal(await lock.tryAcquire(), null);
      await sibling.release();
      assert.deepEqual(await lock.tryRun(({ depth }) => depth), { ran: true, value: 2 });
    });
  },

  async 'another locker, and a call with within: null, are strangers'(scene) {
    const { lock } = scene.party();
    await lock.run(async () => {
      assert.equal(await scene.party().lock.tryAcquire(), null);
      assert.equal(await lock.tryAcquire({ within: null }), null);
    });
  },

  async 'a call that the holder starts but does not await waits for a hold of its own'(scene) {
    const { lock } = scene.party();
    const { token, detached } = await lock.run(async ({ token }) => {
      const detached = watch(lock.run((hold) => hold.token));
      await scene.assertPending(detached);
      return { token, detached };
    });
    assertRising([token, await detached.result]);
  },

  async 'a call that the holder awaits later leaves the queue and re-enters'(scene) {
    const { lock } = scene.party();
    await lock.run(async (outer) => {
      const call = lock.run(({ token, depth }) => ({ token, depth }));
      await setImmediate();
      await scene.observer.inspect(NAME);
      assert.deepEqual(await call, { token: outer.token, depth: 2 });
      await scene.queued(1);
    });
  },

  async 'a task that asks after the release queues like anyone else'(scene) {
    const { lock } = scene.party();
    const released = gate();
    const [token, late] = await lock.run(
      ({ token }) => [token, watch(released.opened.then(() => lock.acquire()))] as const,
    );
    const other = await scene.party().lock.acquire();
    released.open();
    await scene.assertWaiting(late);
    await other.release();
    const hold = await late.result;
    assert.equal(hold.depth, 1);
    assertRising([token, other.token, hold.token]);
  },

  async 'run waits for the re-entries that it has accepted'(scene) {
    const { lock } = scene.party();
    const [entered, done] = [gate(), gate()];
    const outer = watch(
      lock.run((within) => {
        watch(lock.run(() => done.opened, { within }));
        entered.open();
      }),
    );
    await entered.opened;
    await scene.assertPending(outer);
    assert.equal(await scene.party().lock.tryAcquire(), null);
    done.open();
    await outer.result;
    await scene.assertFree();
  },

  async 'holds made with within may be released in any order, and each only once'(scene) {
    const [{ lock, locker }, b] = [scene.party(), scene.party()];
    const outer = await lock.acquire();
    const inner = await lock.acquire({ within: outer });
    await assert.rejects(scene.lockOf(locker, 'another').acquire({ within: outer }), TypeError);
    await assert.rejects(b.lock.acquire({ within: outer }), TypeError);
    await outer.release();
    await outer.release();
    assert.ok(inner.held);
    await assert.rejects(lock.acquire({ within: outer }), TypeError);
    assert.equal(await b.lock.tryAcquire(), null);
    await inner.release();
    await scene.assertFree();
  },

  async 'a loss ends every depth, and refuses further re-entry'(scene) {
    const { lock, locker } = scene.party();
    let checks = 0;
    const call = lock.run(async (outer) => {
      const inner = await lock.acquire();
      const sibling = watch(lock.acquire({ within: outer }));
      await locker.forceRelease(NAME);
      assert.deepEqual(
        [outer.held, inner.held, outer.signal.aborted, inner.signal.aborted],
        [false, false, true, true],
      );
      await assert.rejects(sibling.result, LockLostError);
      await assert.rejects(lock.acquire(), LockLostError);
      checks++;
    });
    await assert.rejects(call, { reason: 'evicted', completed: true });
    assert.equal(checks, 1);
  },
};
