import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Lock, LockUpgradeError } from '@fairlock/core';
import { assertRising, type Cases, NAME, type Party, PUSH_ONLY, range, watch } from '../scene.js';

export const readWriteCases: Cases = {
  async 'the write lock is the plain lock of that name'(scene) {
    const [a, b] = [scene.party(), scene.party()];
    const writeOf = ({ locker }: Party): Lock => locker.readWriteLock(NAME).write;
    for (const [outer, inner, others] of [
      [a.lock, writeOf(a), writeOf(b)],
      [writeOf(a), a.lock, b.lock],
    ] as const) {
      await outer.run(async ({ token }) => {
        assert.equal(await others.tryAcquire(), null);
        assert.deepEqual(await inner.tryRun((hold) => [hold.token, hold.depth]), { ran: true, value: [token, 2] });
      });
    }
  },

  async 'readers share, and exclude the plain lock of that name'(scene) {
    const [a, b] = [scene.party(), scene.party()];
    const readers = [a, a, a, b, b].map(({ locker }) => locker.readWriteLock(NAME).read.acquire());
    const holds = await Promise.all(readers);
    assert.ok(holds.every(({ held }) => held));
    assert.equal(new Set(holds.map(({ token }) => token)).size, 5);
    assert.equal(await scene.party().lock.tryAcquire(), null);
    await Promise.all(holds.map((hold) => hold.release()));
    assert.ok(await a.lock.tryAcquire());
    assert.equal(await b.locker.readWriteLock(NAME).read.tryAcquire(), null);
  },

  async 'readers and writers keep one order, so neither starves'(scene) {
    const [a, b] = range(2).map(() => scene.party(PUSH_ONLY).locker.readWriteLock(NAME));
    assert.ok(a && b);
    const first = await a.read.acquire();
    const writer = await scene.join(() => b.write.acquire());
    const readers = [await scene.join(() => a.read.acquire()), await scene.join(() => b.read.acquire())];
    const last = await scene.join(() => a.write.acquire());
    assert.equal(await scene.party().locker.readWriteLock(NAME).read.tryAcquire(), null);
    await scene.assertWaiting(writer, ...readers, last);
    await first.release();
    const written = await writer.result;
    await scene.assertWaiting(...readers, last);
    await written.release();
    const holds = await Promise.all(readers.map(({ result }) => result));
    for (const hold of holds) {
      await scene.assertWaiting(last);
      await hold.release();
    }
    assertRising([first, written, ...holds, await last.result].map(({ token }) => token));
  },

  async 'a writer re-enters as readers, who go together'(scene) {
    const { read, write } = scene.party().locker.readWriteLock(NAME);
    await write.run(async (within) => {
      const holds = await Promise.all([read.acquire(), read.acquire()]);
      assert.ok(holds.every((hold) => hold.token === within.token && hold.depth === 2));
      const again = watch(write.run(() => {}, { within }));
      await scene.assertPending(again);
      for (const hold of holds) await hold.release();
      await again.result;
    });
  },

  async 'a reader re-enters while a writer waits, but may not ask to write'(scene) {
    const { locker, lock } = scene.party();
    const { read, write } = locker.readWriteLock(NAME);
    await read.run(async () => {
      await scene.join(() => scene.party().lock.acquire());
      assert.equal(await read.run(({ depth }) => depth), 2);
      for (const each of [write, lock, locker.multiLock(['other', NAME])]) {
        await assert.rejects(each.acquire(), LockUpgradeError);
      }
    });
  },
};

export const semaphoreCases: Cases = {
  async 'all the permits are used, and never more'(scene) {
    let [inside, most] = [0, 0];
    const work = async (): Promise<void> => {
      most = Math.max(most, ++inside);
      await scene.until('three are inside', () => most >= 3);
      await sleep(5);
      inside--;
    };
    const semaphores = range(3).map(() => scene.party(PUSH_ONLY).locker.semaphore(NAME, 3));
    await Promise.all(semaphores.flatMap((semaphore) => range(10).map(() => semaphore.run(work))));
    assert.equal(most, 3);
  },

  async 'light callers do not pass a heavy one'(scene) {
    const [a, b] = [scene.party(PUSH_ONLY).locker, scene.party(PUSH_ONLY).locker];
    const light = a.semaphore(NAME, 3);
    const first = await light.acquire();
    const heavy = await scene.join(() => b.semaphore(NAME, 3, { weight: 3 }).acquire());
    assert.equal(await light.tryAcquire(), null);
    const later = await scene.join(() => light.acquire());
    await first.release();
    const hold = await heavy.result;
    await scene.assertWaiting(later);
    await hold.release();
    assert.ok((await later.result).held);
  },

  async 'when a heavy waiter gives up, those behind it come in'(scene) {
    const [a, b] = [scene.party(PUSH_ONLY).locker, scene.party(PUSH_ONLY).locker];
    const controller = new AbortController();
    const first = await a.semaphore(NAME, 2).acquire();
    await scene.join(() => b.semaphore(NAME, 2, { weight: 2 }).acquire({ signal: controller.signal }));
    const later = await scene.join(() => a.semaphore(NAME, 2).acquire());
    await scene.assertWaiting(later);
    controller.abort();
    assert.ok((await later.result).held && first.held);
  },

  async "a dead holder's permits come back, while the others are still held"(scene) {
    const [dead, live] = [scene.party({ leaseMs: scene.leaseMs }), scene.party(PUSH_ONLY)];
    const kept = await live.locker.semaphore(NAME, 3).acquire();
    await dead.locker.semaphore(NAME, 3, { weight: 2 }).acquire();
    const last = await scene.join(() => live.locker.semaphore(NAME, 3, { weight: 2 }).acquire());
    await scene.assertWaiting(last);
    dead.faults.isCut = true;
    assert.ok((await scene.withinLease(last.result)).held && kept.held);
  },

  async 'it is not reentrant'(scene) {
    const semaphore = scene.party().locker.semaphore(NAME, 2);
    await semaphore.run(async (outer) => {
      await assert.rejects(semaphore.acquire({ within: outer }), /not reentrant/);
      const inner = await semaphore.acquire();
      assert.equal(inner.depth, 1);
      assertRising([outer.token, inner.token]);
      assert.equal(await semaphore.tryAcquire(), null);
    });
  },

  async 'each reader of the same name takes a permit'(scene) {
    const { locker } = scene.party();
    const { read } = locker.readWriteLock(NAME);
    await Promise.all(range(3).map(() => read.acquire()));
    assert.equal(await locker.semaphore(NAME, 3).tryAcquire(), null);
    assert.ok(await locker.semaphore(NAME, 4).tryAcquire());
  },

  async 'callers that disagree on the permits get the smallest number'(scene) {
    const { locker } = scene.party();
    const [two, five] = [locker.semaphore(NAME, 2), locker.semaphore(NAME, 5)];
    const strict = await two.acquire();
    await five.acquire();
    assert.equal(await five.tryAcquire(), null);
    await strict.release();
    await five.acquire();
    assert.equal(await two.tryAcquire(), null);
    assert.ok(await five.tryAcquire());
  },
};
