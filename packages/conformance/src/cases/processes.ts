import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { assertRising, type Cases, NAME, PUSH_ONLY, range, watch } from '../scene.js';

const HOUR_MS = 3_600_000;

export const processCases: Cases = {
  async 'three processes lose no update to a file, and exit by themselves after close'(scene) {
    const folder = await mkdtemp(join(tmpdir(), 'fairlock-'));
    scene.atEnd(() => rm(folder, { recursive: true, force: true }));
    const file = join(folder, 'tokens.json');
    await writeFile(file, '[]');
    const children = await Promise.all(range(3).map(() => scene.child(PUSH_ONLY)));
    // They start together, or one could finish before the next had begun.
    const start = await scene.party().lock.acquire();
    const counting = watch(Promise.all(children.map((child) => child.call.count(NAME, file, 25))));
    await scene.until('all three wait', async () => {
      return new Set((await scene.observer.inspect(NAME)).slice(1).map(({ label }) => label)).size === 3;
    });
    await start.release();
    await counting.result;
    const tokens = JSON.parse(await readFile(file, 'utf8'));
    assert.equal(tokens.length, 150);
    assertRising(tokens);
    await Promise.all(children.map((child) => child.call.close()));
    assert.deepEqual(await Promise.all(children.map(({ exited }) => exited)), [0, 0, 0]);
  },

  async "a killed holder's lock passes on within a lease, with nobody else acting"(scene) {
    const child = await scene.child({ leaseMs: scene.leaseMs });
    const token = await child.call.acquire(NAME);
    const next = await scene.join(() => scene.party(PUSH_ONLY).lock.acquire());
    await child.kill();
    assertRising([token, (await scene.withinLease(next.result)).token]);
  },

  async 'a killed waiter does not let the one behind it in early'(scene) {
    const child = await scene.child({ leaseMs: scene.leaseMs });
    const hold = await scene.party().lock.acquire();
    await scene.join(() => child.call.acquire(NAME));
    const last = await scene.join(() => scene.party(PUSH_ONLY).lock.acquire());
    await child.kill();
    await scene.withinLease(scene.queued(2));
    await scene.assertWaiting(last);
    await hold.release();
    assert.ok((await last.result).held);
  },

  async 'a frozen holder is told of its loss when it thaws, and is not revived'(scene) {
    const child = await scene.child({ leaseMs: scene.leaseMs });
    const token = await child.call.acquire(NAME);
    child.freeze();
    const { lock } = scene.party();
    assertRising([token, await scene.withinLease(lock.run((hold) => hold.token))]);
    const state = child.call.state();
    child.thaw();
    assert.deepEqual(await state, { held: false, reason: 'expired' });
    await assert.rejects(child.call.reenter(NAME), /LockLostError|not reentrant/);
    await child.call.release();
    assert.ok(await lock.tryAcquire());
  },

  async 'a frozen waiter is passed over, and queues again when it thaws'(scene) {
    const child = await scene.child({ leaseMs: scene.leaseMs });
    const hold = await scene.party().lock.acquire();
    const frozen = await scene.join(() => child.call.acquire(NAME));
    const behind = await scene.join(() => scene.party().lock.acquire());
    child.freeze();
    await hold.release();
    const next = await scene.withinLease(behind.result);
    child.thaw();
    await scene.queued(2);
    await scene.assertWaiting(frozen);
    await next.release();
    assertRising([next.token, await frozen.result]);
  },

  async "sixteen contenders at a dead holder's expiry go one at a time"(scene) {
    const parties = range(16).map(() => scene.party());
    await Promise.all(parties.map(({ locker }) => locker.ready()));
    const child = await scene.child({ leaseMs: scene.leaseMs });
    const tokens = [await child.call.acquire(NAME)];
    await child.kill();
    await scene.leases(0.95);
    let inside = 0;
    const turn = async ({ token }: { token: number }): Promise<void> => {
      assert.equal(++inside, 1);
      tokens.push(token);
      await setImmediate();
      inside--;
    };
    await Promise.all(parties.map(({ lock }) => lock.run(turn)));
    assert.equal(tokens.length, 17);
    assertRising(tokens);
  },

  async 'a wall clock an hour ahead or behind moves nobody in the queue'(scene) {
    const [ahead, behind] = await Promise.all([scene.child({ skewMs: HOUR_MS }), scene.child({ skewMs: -HOUR_MS })]);
    const hold = await scene.party().lock.acquire();
    const second = await scene.join(() => scene.party().lock.run(({ token }) => token));
    const third = await scene.join(() => ahead.call.acquire(NAME));
    const fourth = await scene.join(() => behind.call.acquire(NAME));
    await scene.assertWaiting(second, third, fourth);
    assert.ok(hold.held);
    await hold.release();
    const tokens = [hold.token, await second.result, await third.result];
    await ahead.call.release();
    assertRising([...tokens, await fourth.result]);
  },
};
