import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { assertRising, type Cases, NAME, PUSH_ONLY, range } from '../scene.js';

export const multiLockCases: Cases = {
  async 'callers that give the names in any order do not deadlock or overlap'(scene) {
    const inside = new Set<string>();
    const tokens = new Map<string, number[]>();
    const contend = (names: string[]): Promise<unknown>[] => {
      const lock = scene.party(PUSH_ONLY).locker.multiLock(names);
      return range(5).map(() =>
        lock.run(async (hold) => {
          assert.deepEqual([hold.name, hold.token], [names[0], hold.tokens.get(hold.name)]);
          assert.deepEqual([...hold.tokens.keys()], [...new Set(names)]);
          for (const [name, token] of hold.tokens) {
            assert.ok(!inside.has(name));
            inside.add(name);
            tokens.set(name, [...(tokens.get(name) ?? []), token]);
          }
          await setImmediate();
          for (const name of names) inside.delete(name);
        }),
      );
    };
    await Promise.all(['abc', 'cba', 'bab', 'ca'].flatMap((names) => contend([...names])));
    assert.equal(tokens.get('a')?.length, 20);
    for (const each of tokens.values()) assertRising(each);
  },

  async 'a timeout, an abort and a failed try each free what was taken'(scene) {
    const { locker } = scene.party();
    const lock = locker.multiLock([NAME, 'a']);
    await scene.party().lock.acquire();
    const controller = new AbortController();
    const aborted = await scene.join(() => lock.acquire({ signal: controller.signal }));
    assert.deepEqual(await locker.names(), ['a', NAME]);
    controller.abort();
    await assert.rejects(aborted.result, { name: 'AbortError' });
    await scene.queued(0, 'a');
    await assert.rejects(lock.acquire({ timeoutMs: 300 }), { code: 'LOCK_TIMEOUT', timeoutMs: 300 });
    await scene.queued(0, 'a');
    assert.equal(await lock.tryAcquire(), null);
    assert.deepEqual(await locker.names(), [NAME]);
  },

  async 'the loss of one name loses them all'(scene) {
    const { locker } = scene.party();
    const call = locker.multiLock(['a', 'b']).run(async (hold) => {
      await locker.forceRelease('b');
      await assert.rejects(locker.lock('a').acquire(), { code: 'LOCK_LOST' });
      return [hold.held, hold.signal.aborted];
    });
    await assert.rejects(call, { code: 'LOCK_LOST', lockName: 'b', reason: 'evicted', result: [false, true] });
    await scene.queued(0, 'a');
  },

  async 'a name that is lost during the wait for another is taken again'(scene) {
    const { locker } = scene.party();
    const blocker = await scene.party().lock.acquire();
    const call = await scene.join(() => locker.multiLock(['a', NAME]).acquire());
    await locker.forceRelease('a');
    const thief = await scene.party().locker.lock('a').acquire();
    await blocker.release();
    await scene.queued(2, 'a');
    await scene.assertPending(call);
    await thief.release();
    assertRising([thief.token, (await call.result).token]);
  },

  async 'it re-enters the names that are held, and they may be re-entered one by one'(scene) {
    const { locker } = scene.party();
    await locker.lock('a').run(async (outer) => {
      const inner = locker.multiLock(['a', 'b']).run(async ({ tokens }) => {
        assert.equal(tokens.get('a'), outer.token);
        assert.equal(await locker.lock('b').run(({ token }) => token), tokens.get('b'));
        await locker.forceRelease('b');
      });
      await assert.rejects(inner, { reason: 'evicted', completed: true });
      assert.ok(outer.held);
    });
  },
};
