import assert from 'node:assert/strict';
import { type Cases, NAME, PUSH_ONLY, range, watch } from '../scene.js';

export const loadCases: Cases = {
  async 'twenty killed waiters cost one lease, not twenty'(scene) {
    const leaseMs = 2 * scene.leaseMs;
    const children = await Promise.all(range(20).map(() => scene.child({ leaseMs })));
    const hold = await scene.party().lock.acquire();
    for (const child of children) watch(child.call.acquire(NAME));
    await scene.queued(21);
    const last = await scene.join(() => scene.party(PUSH_ONLY).lock.acquire());
    await Promise.all(children.map((child) => child.kill()));
    const killedAt = performance.now();
    await hold.release();
    await last.result;
    assert.ok(performance.now() - killedAt < 3 * leaseMs, 'the leases ran out together');
  },

  async 'waits on 2,000 names that end in every way leave nothing behind'(scene) {
    const [a, b] = [scene.party(), scene.party()];
    await Promise.all([a.locker.ready(), b.locker.ready(), scene.observer.ready()]);
    const names = range(2_000).map(String);
    const holds = await Promise.all(names.map((name) => a.locker.lock(name).acquire()));
    const resources = process.getActiveResourcesInfo().length;
    const controller = new AbortController();
    const endings = [{}, { timeoutMs: 200 }, { signal: controller.signal }];
    const calls = names.map((name, index) =>
      b.locker
        .lock(name)
        .run(() => 'granted', endings[index % 3])
        .catch((error: Error) => error.name),
    );
    await Promise.all(calls.filter((_, index) => index % 3 === 1));
    // A call that is aborted before it has a ticket would leave nothing to clean up.
    await scene.queued(2, names.filter((_, index) => index % 3 === 2).at(-1));
    controller.abort();
    await Promise.all(holds.map((hold) => hold.release()));
    const expected = ['granted', 'LockTimeoutError', 'AbortError'];
    assert.deepEqual(
      await Promise.all(calls),
      names.map((_, index) => expected[index % 3]),
    );
    await scene.until('no name is in use', async () => (await a.locker.names()).length === 0);
    await scene.until('timers and sockets are as before', () => process.getActiveResourcesInfo().length <= resources);
  },
};
