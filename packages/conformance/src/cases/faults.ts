import assert from 'node:assert/strict';
import { once } from 'node:events';
import { LockStoreError } from '@fairlock/core';
import { assertRising, assertWaiting, type Cases, gate, NAME, PUSH_ONLY, watch } from '../scene.js';

const LOST = new Error('the reply was lost');

export const faultCases: Cases = {
  async 'a waiter that misses its notice finds out by rechecking, and keeps its place'(scene) {
    const [a, b] = [scene.party(), scene.party({ ...PUSH_ONLY, recheckMs: 100 })];
    b.faults.dropsNotices = true;
    const hold = await a.lock.acquire();
    const second = await scene.join(() => b.lock.acquire());
    const third = await scene.join(() => scene.party().lock.acquire());
    await hold.release();
    assert.ok((await second.result).held);
    await assertWaiting(third);
  },

  async 'one failed renewal loses nothing'(scene) {
    const { lock, locker, faults } = scene.party({ leaseMs: scene.leaseMs });
    const first = await lock.acquire();
    faults.interceptNext('renew', () => Promise.reject(LOST));
    await scene.leases(1);
    const later = await locker.lock('later').acquire();
    await scene.leases(2);
    assert.ok(first.held && later.held);
    assert.deepEqual(await scene.observer.names(), [NAME, 'later']);
  },

  async "a renewal's reply that comes after the release changes nothing"(scene) {
    const { lock, faults } = scene.party({ leaseMs: 3 * scene.leaseMs });
    const hold = await lock.acquire();
    const [sent, released, answered] = [gate(), gate(), gate()];
    faults.interceptNext('renew', async (send) => {
      sent.open();
      await released.opened;
      return send().finally(answered.open);
    });
    await sent.opened;
    await hold.release();
    released.open();
    await answered.opened;
    assert.deepEqual(await scene.observer.inspect(NAME), []);
    assert.equal(hold.signal.aborted, false);
  },

  async 'a grant that arrives after its lease has lapsed begins no hold'(scene) {
    const [a, b] = [scene.party({ leaseMs: scene.leaseMs, outageMs: 60_000 }), scene.party()];
    const overtaken = gate();
    a.faults.interceptNext('enqueue', async (send) => {
      const answer = await send();
      a.faults.isCut = true;
      await overtaken.opened;
      a.faults.isCut = false;
      return answer;
    });
    const late = await scene.join(() => a.lock.acquire());
    const hold = await b.lock.acquire();
    overtaken.open();
    await assertWaiting(late);
    await hold.release();
    assertRising([hold.token, (await late.result).token]);
  },

  async "a lapsed holder's error and releases touch nobody else"(scene) {
    const [a, b] = [scene.party({ leaseMs: scene.leaseMs }), scene.party()];
    const own = new Error('my own');
    const call = a.lock.run(async (hold) => {
      a.faults.isCut = true;
      await b.lock.acquire();
      a.faults.isCut = false;
      await hold.release();
      await hold.release();
      throw own;
    });
    await assert.rejects(call, (error) => error === own);
    assert.equal(await a.lock.tryAcquire(), null);
  },

  async 'an enqueue whose reply is lost makes one ticket'(scene) {
    const { lock, faults } = scene.party();
    faults.interceptNext('enqueue', (send) => send().then(() => Promise.reject(LOST)));
    const hold = await lock.acquire();
    assert.equal(faults.count('enqueue'), 2);
    assert.equal((await scene.observer.inspect(NAME)).length, 1);
    await hold.release();
    assert.deepEqual(await scene.observer.inspect(NAME), []);
  },

  async 'a late copy of an enqueue grants nothing, and is gone within a lease'(scene) {
    const [a, b] = [scene.party({ leaseMs: scene.leaseMs }), scene.party()];
    let copy = (): Promise<unknown> => Promise.resolve();
    a.faults.interceptNext('enqueue', (send) => {
      copy = send;
      return send();
    });
    await a.lock.run(() => {});
    const hold = await b.lock.acquire();
    await copy();
    const again = watch(a.lock.acquire());
    await scene.queued(3);
    await scene.queued(2);
    await assertWaiting(again);
    await hold.release();
    assertRising([hold.token, (await again.result).token]);
  },

  async 'a release in an outage resolves, and the lock passes on when the store is back'(scene) {
    const [a, b] = [scene.party({ ...PUSH_ONLY, outageMs: 3_000 }), scene.party(PUSH_ONLY)];
    const hold = await a.lock.acquire();
    const next = await scene.join(() => b.lock.acquire());
    a.faults.isCut = true;
    await hold.release();
    await assert.rejects(a.locker.names(), LockStoreError);
    await assertWaiting(next);
    a.faults.isCut = false;
    assert.ok((await next.result).held);
  },

  async 'a silent store fails waiting calls after outageMs, and leaves no ticket behind'(scene) {
    const { lock, locker, faults } = scene.party({ outageMs: 200 });
    faults.isCut = true;
    await assert.rejects(lock.acquire(), (error) => error instanceof LockStoreError && error.cause !== undefined);
    await assert.rejects(locker.names(), LockStoreError);
    faults.isCut = false;
    assert.ok(await scene.party().lock.tryAcquire());
  },

  async 'a forceRelease that is sent twice spares the next holder'(scene) {
    const operator = scene.party();
    const hold = await scene.party().lock.acquire();
    const next = await scene.join(() => scene.party().lock.acquire());
    operator.faults.interceptNext('evict', (send) => send().then(() => next.result.then(send)));
    await Promise.all([operator.locker.forceRelease(NAME), once(hold.signal, 'abort')]);
    assert.deepEqual(
      (await operator.locker.inspect(NAME)).map(({ token }) => token),
      [(await next.result).token],
    );
  },

  async 'a waiter whose ticket expired in a pause queues again at the back'(scene) {
    const b = scene.party({ leaseMs: scene.leaseMs, outageMs: 60_000 });
    const hold = await scene.party().lock.acquire();
    const paused = await scene.join(() => b.lock.run(({ token }) => token));
    const behind = await scene.join(() => scene.party().lock.run(({ token }) => token));
    b.faults.isCut = true;
    await scene.queued(2);
    b.faults.isCut = false;
    await scene.queued(3);
    await hold.release();
    assertRising([hold.token, await behind.result, await paused.result]);
  },
};
