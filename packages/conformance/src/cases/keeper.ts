import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Cases, NAME, watch } from '../scene.js';

/** The keeper must load the driver and connect within half a lease, which a busy machine needs more time for. */
const LEAST_LEASE_MS = 5_000;

export const keeperCases: Cases = {
  async 'a holder whose event loop is blocked for five leases keeps its holds, but not past maxHoldMs or a stop'(
    scene,
  ) {
    const leaseMs = Math.max(scene.leaseMs, LEAST_LEASE_MS);
    const folder = await mkdtemp(join(tmpdir(), 'fairlock-'));
    scene.atEnd(() => rm(folder, { recursive: true, force: true }));
    const file = join(folder, 'go on');
    const { locker } = scene.party();
    const tickets = (name: string, count: number): Promise<unknown> =>
      scene.until(`${name} has ${count} tickets`, async () => (await locker.inspect(name)).length === count);
    const [busy, stopped] = await Promise.all([scene.child({ leaseMs }), scene.child({ leaseMs })]);
    const wanted = await locker.lock('wanted').acquire();
    void busy.call.acquire('wanted');
    await tickets('wanted', 2);
    const busyStates = busy.call.block({ [NAME]: null, limited: 1.5 * leaseMs, evicted: null, last: null }, file);
    const stoppedStates = stopped.call.block({ stopped: null }, file);
    await Promise.all([tickets('last', 1), tickets('stopped', 1)]);
    const rivals = [NAME, 'last'].map((name) => watch(locker.lock(name).acquire()));
    const fiveLeases = scene.leases((5 * leaseMs) / scene.leaseMs);

    // Only holds are kept, so the blocked process does not block a lock that it was waiting for.
    await wanted.release();
    await scene.withinLease(locker.lock('wanted').acquire(), 1.2 * leaseMs);
    await scene.leases((0.5 * leaseMs) / scene.leaseMs);
    assert.equal(await locker.lock('stopped').tryAcquire(), null);
    await locker.forceRelease('evicted');
    stopped.freeze();
    await scene.withinLease(
      Promise.all(['stopped', 'limited'].map((name) => locker.lock(name).acquire())),
      1.2 * leaseMs,
    );
    stopped.thaw();

    await fiveLeases;
    assert.ok(!rivals.some(({ isSettled }) => isSettled), 'no rival enters during the block');
    await writeFile(file, '');
    const [kept, limited, evicted, last] = await busyStates;
    assert.deepEqual([kept, last], ['held', 'held']);
    assert.ok(limited !== 'held' && evicted !== 'held');
    assert.deepEqual(await stoppedStates, ['expired']);
    // Its own thread renews them from here on.
    await scene.leases((1.5 * leaseMs) / scene.leaseMs);
    assert.ok(!rivals.some(({ isSettled }) => isSettled), 'no rival enters after the block');
  },
};
