import assert from 'node:assert/strict';
import type { Locker, Reservation } from '@fairlock/core';
import { assertRising, type Cases, NAME, PUSH_ONLY, range } from '../scene.js';

const LONG_MS = 600_000;

function seat({ locker }: { locker: Locker }, owner: string, ttlMs: number = LONG_MS): Reservation {
  return locker.reservation(NAME, { owner, ttlMs });
}

export const reservationCases: Cases = {
  async 'it outlives its locker and that lease, and only its owner can release it, from any locker'(scene) {
    const maker = scene.party({ leaseMs: scene.leaseMs });
    const { token } = await seat(maker, 'ann').acquire();
    await maker.locker.close();
    const waiter = await scene.join(() => scene.party(PUSH_ONLY).lock.acquire());
    await scene.leases(2);
    const other = seat(scene.party(), 'bob');
    assert.deepEqual([await other.tryAcquire(), await other.extend(), await other.release()], [null, false, false]);
    await assert.rejects(other.acquire({ timeoutMs: 0 }), { code: 'LOCK_TIMEOUT' });
    assert.equal((await scene.observer.inspect(NAME))[0]?.kind, 'reservation');
    await scene.assertWaiting(waiter);
    const own = seat(scene.party(), 'ann');
    assert.deepEqual([await own.release(), await own.release(), await own.extend()], [true, false, false]);
    const hold = await waiter.result;
    assertRising([token, hold.token]);
    assert.deepEqual([await own.release(), hold.held], [false, true]);
  },

  async 'its owner takes it again with the same token, ahead of a waiter'(scene) {
    const reserved = await seat(scene.party(), 'ann').tryAcquire();
    const waiter = await scene.join(() => scene.party().lock.acquire());
    const own = seat(scene.party(), 'ann');
    assert.ok(reserved);
    for (const call of [() => own.acquire(), () => own.tryAcquire(), () => own.acquire({ timeoutMs: 0 })]) {
      assert.deepEqual(await call(), reserved);
    }
    await scene.assertWaiting(waiter);
    await own.release();
    await (await waiter.result).release();
    await scene.queued(0);
  },

  async 'it expires, although its locker lives, and then comes with a larger token'(scene) {
    const own = seat(scene.party(), 'ann', scene.leaseMs);
    const began = performance.now();
    const { token } = await own.acquire();
    const next = await scene.withinLease(seat(scene.party(), 'bob').acquire(), 2 * scene.leaseMs);
    assert.ok(performance.now() - began >= scene.leaseMs, 'it has lasted its time');
    assert.deepEqual([await own.extend(), await own.release()], [false, false]);
    await seat(scene.party(), 'bob').release();
    assertRising([token, next.token, (await own.acquire()).token]);
  },

  async 'extending it or taking it again starts its time again, which may be shorter'(scene) {
    const names = ['extended', 'taken again'] as const;
    const on = (name: string, ttlMs: number) => scene.party().locker.reservation(name, { owner: 'ann', ttlMs });
    for (const name of names) await on(name, 3 * scene.leaseMs).acquire();
    assert.equal(await on(names[0], 1).extend(LONG_MS), true);
    await on(names[1], LONG_MS).acquire();
    await scene.leases(4);
    for (const name of names) assert.equal(await scene.observer.lock(name).tryAcquire(), null);
    assert.equal(await on(names[0], scene.leaseMs).extend(), true);
    await scene.withinLease(scene.observer.lock(names[0]).acquire(), 2 * scene.leaseMs);
  },

  async 'it waits in the order of its call, among plain callers'(scene) {
    const first = await scene.party().lock.acquire();
    const own = seat(scene.party(), 'ann');
    const second = await scene.join(() => own.acquire());
    const third = await scene.join(() => scene.party().lock.acquire());
    await first.release();
    const { token } = await second.result;
    await scene.assertWaiting(third);
    await own.release();
    assertRising([first.token, token, (await third.result).token]);
  },

  async 'calls of one owner that are made at once all get it, whether the lock is free or busy'(scene) {
    const seats = range(3).map(() => seat(scene.party(), 'ann'));
    const tried = await Promise.all([...seats, ...seats].map((each) => each.tryAcquire()));
    assert.ok(tried[0]);
    assert.deepEqual(tried, Array(6).fill(tried[0]));
    await seats[0]?.release();
    const hold = await scene.party().lock.acquire();
    const calls = Promise.all([...seats, ...seats].map((each) => each.acquire()));
    await scene.queued(7);
    await hold.release();
    assert.equal(new Set((await calls).map(({ token }) => token)).size, 1);
    await scene.queued(1);
  },

  async 'a release wins against extensions that are under way'(scene) {
    const seats = range(4).map(() => seat(scene.party(), 'ann'));
    const [releaser, ...others] = seats as [Reservation, ...Reservation[]];
    await releaser.acquire();
    const extending = others.map(async (each) => {
      for (const _time of range(5)) await each.extend();
    });
    assert.equal(await releaser.release(), true);
    assert.deepEqual(await scene.tokens(), []);
    await Promise.all(extending);
  },

  async 'a waiter that is cut off keeps others out for its lease, and not for its ttlMs'(scene) {
    const hold = await scene.party().lock.acquire();
    const dying = scene.party({ leaseMs: scene.leaseMs });
    await scene.join(() => seat(dying, 'ann').acquire());
    const waiter = await scene.join(() => scene.party().lock.acquire());
    dying.faults.isCut = true;
    await hold.release();
    await scene.withinLease(waiter.result, 2 * scene.leaseMs);
  },

  async 'a wait that times out or is cancelled leaves nothing behind'(scene) {
    const hold = await scene.party().lock.acquire();
    const own = seat(scene.party(), 'ann');
    const cancel = new AbortController();
    const cancelled = await scene.join(() => own.acquire({ signal: cancel.signal }));
    cancel.abort('no longer needed');
    await assert.rejects(cancelled.result, (reason) => reason === 'no longer needed');
    await assert.rejects(own.acquire({ timeoutMs: 50 }), { code: 'LOCK_TIMEOUT' });
    await hold.release();
    await scene.queued(0);
  },

  async 'a request whose reply was lost does not change the result'(scene) {
    const party = scene.party();
    const own = seat(party, 'ann');
    const loseReply = (method: 'reassign' | 'evict'): void =>
      party.faults.interceptNext(method, (send) => send().then(() => Promise.reject(new Error('reset'))));
    loseReply('reassign');
    const { token } = await own.acquire();
    loseReply('reassign');
    assert.equal(await own.extend(), true);
    assert.deepEqual(await scene.tokens(), [token]);
    loseReply('evict');
    assert.equal(await own.release(), true);
    await scene.assertFree();
  },

  async 'it can be forced out'(scene) {
    const own = seat(scene.party(), 'ann');
    await own.acquire();
    assert.deepEqual([await scene.observer.forceRelease(NAME), await own.extend()], [true, false]);
  },
};
