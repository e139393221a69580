import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Hold } from '@fairlock/core';
import { type Cases, NAME, type Party, type Scene, watch } from '../scene.js';

/** Waits until the holder's locker has had an answer to a look that it began after this call. */
async function assertUnwanted(scene: Scene, { faults }: Party, hold: Hold): Promise<void> {
  const [{ wanted }, looks] = [hold, faults.count('inspect')];
  await scene.until('the holder has looked', () => wanted.aborted || faults.count('inspect') >= looks + 2);
  assert.equal(wanted.aborted, false, 'nobody is waiting');
}

async function assertWanted(scene: Scene, hold: Hold): Promise<void> {
  await scene.until('the holder hears of the waiter', () => hold.wanted.aborted);
  assert.deepEqual([hold.held, hold.signal.aborted], [true, false]);
}

export const wantedCases: Cases = {
  async 'a holder hears of a waiter of another locker, but not of a try'(scene) {
    const [holder, other] = [scene.party(), scene.party()];
    const hold = await holder.lock.acquire();
    assert.equal(await other.lock.tryAcquire(), null);
    await assertUnwanted(scene, holder, hold);
    const next = watch(other.lock.acquire());
    await assertWanted(scene, hold);
    await hold.release();
    await assertUnwanted(scene, other, await next.result);
  },

  async 'a holder hears of a later caller of its own locker, and of one that shares its ticket'(scene) {
    const party = scene.party({ batchMs: 50 });
    const first = await party.lock.acquire();
    await assertUnwanted(scene, party, first);
    const calls = [party.lock.acquire(), party.lock.acquire(), party.lock.acquire()];
    await assertWanted(scene, first);
    await scene.queued(4);
    await first.release();
    for (const call of calls) {
      const hold = await call;
      if (call === calls.at(-1)) await assertUnwanted(scene, party, hold);
      else assert.equal(hold.wanted.aborted, true);
      await hold.release();
    }
  },

  async 'a reader hears of a writer, but not of other readers'(scene) {
    const [holder, other] = [scene.party(), scene.party()];
    const hold = await holder.locker.readWriteLock(NAME).read.acquire();
    for (const { locker } of [holder, other]) await locker.readWriteLock(NAME).read.acquire();
    await assertUnwanted(scene, holder, hold);
    watch(other.lock.acquire());
    await assertWanted(scene, hold);
  },

  async 'a permit is wanted only when none is left'(scene) {
    const party = scene.party();
    const semaphore = party.locker.semaphore(NAME, 2);
    const [hold] = [await semaphore.acquire(), await semaphore.acquire()];
    await assertUnwanted(scene, party, hold);
    watch(semaphore.acquire());
    await assertWanted(scene, hold);
  },

  async 'a multi-lock hears of a waiter for any of its names, and a re-entry is no waiter'(scene) {
    const party = scene.party();
    await party.locker.multiLock(['first', NAME]).run(async (hold) => {
      await party.lock.run((inner) => assertUnwanted(scene, party, inner));
      assert.equal(hold.wanted.aborted, false);
      watch(scene.party().lock.acquire());
      await assertWanted(scene, hold);
    });
  },

  async 'it costs nothing before it is read, or after the hold'(scene) {
    const party = scene.party();
    const hold = await party.lock.acquire();
    await sleep(700);
    assert.equal(party.faults.count('inspect'), 0);
    await assertUnwanted(scene, party, hold);
    await hold.release();
    const looks = party.faults.count('inspect');
    await sleep(700);
    assert.deepEqual([party.faults.count('inspect'), hold.wanted.aborted], [looks, false]);
  },
};
