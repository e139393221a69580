import assert from 'node:assert/strict';
import { type Locker, type OnceResult, systemClock } from '@fairlock/core';
import { type Cases, gate, NAME, range, type Scene, watch } from '../scene.js';

const PERIOD_MS = 600_000;
const SLACK_MS = 60_000;

/** A replica whose wall clock is this far into a period when it is made. No case has to wait for a real period to pass. */
function replicaAt(scene: Scene, period: number, offsetMs: number): Locker {
  const skewMs = period * PERIOD_MS + offsetMs - systemClock.wall();
  return scene.party({ clock: { ...systemClock, wall: () => systemClock.wall() + skewMs } }).locker;
}

function fire(locker: Locker, job: () => unknown = () => {}): Promise<OnceResult<unknown>> {
  return locker.oncePer(NAME, PERIOD_MS, job, { aligned: true, slackMs: SLACK_MS });
}

export const alignedCases: Cases = {
  async 'each period runs once, and a late run does not cancel the next'(scene) {
    const runsAt = async (period: number, offsetMs: number): Promise<number> => {
      const results = await Promise.all(range(2).map(() => fire(replicaAt(scene, period, offsetMs))));
      return results.filter(({ ran }) => ran).length;
    };
    assert.equal(await runsAt(1, PERIOD_MS - 3 * SLACK_MS), 1, 'a late firing runs');
    assert.equal(await runsAt(2, -SLACK_MS + 1), 1, 'an early firing counts for the coming period');
    assert.equal(await runsAt(2, 0), 0, 'that period has run');
    assert.equal(await runsAt(1, 0), 0, 'a replica whose clock is behind does not run its period again');
  },

  async 'the next period waits for a run that is still going, and its other replicas do not'(scene) {
    const [begun, done] = [gate(), gate()];
    const late = watch(fire(replicaAt(scene, 1, 0), () => Promise.all([begun.open(), done.opened])));
    await begun.opened;
    const next = watch(fire(replicaAt(scene, 2, 0)));
    await scene.until('it waits for the lock', async () => {
      return (await scene.observer.inspect(NAME)).some(({ kind, state }) => kind === 'lock' && state === 'waiting');
    });
    assert.deepEqual(await fire(replicaAt(scene, 2, 0)), { ran: false, outcome: 'running' });
    await scene.assertPending(next);
    done.open();
    assert.deepEqual([(await late.result).ran, (await next.result).ran], [true, true]);
  },

  async 'a yearly firing runs once, whether its replicas are early or late'(scene) {
    const ranAt = async (time: string): Promise<boolean> => {
      const locker = replicaAt(scene, 0, Date.parse(time));
      return (await locker.oncePer(NAME, { cron: '@yearly', timeZone: 'Asia/Tokyo' }, () => {})).ran;
    };
    assert.equal(await ranAt('2030-12-31T23:59:56+09:00'), true);
    assert.equal(await ranAt('2031-01-01T00:00:09+09:00'), false);
    assert.equal(await ranAt('2032-01-01T00:00:00+09:00'), true);
  },

  async 'replicas with and without the option do not both run'(scene) {
    const locker = replicaAt(scene, 1, 0);
    for (const aligned of [true, false]) {
      const ran = async (option: boolean): Promise<boolean> =>
        (await locker.oncePer(`${aligned}`, PERIOD_MS, () => {}, { aligned: option })).ran;
      assert.deepEqual([await ran(aligned), await ran(!aligned)], [true, false]);
    }
  },
};
