import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Term } from '@fairlock/core';
import { assertRising, type Cases, gate, NAME, PUSH_ONLY, range, watch } from '../scene.js';

/** Records its term, and leads until that is over. */
function leadInto(terms: Term[]): (term: Term) => Promise<void> {
  return (term) => {
    terms.push(term);
    return sleep(600_000, undefined, { signal: term.signal });
  };
}

export const electionCases: Cases = {
  async 'one leads and publishes its value, and on its resignation the next is woken by push'(scene) {
    const [a, b] = ['A', 'B'].map((label) => scene.party({ ...PUSH_ONLY, label }).locker.election(NAME));
    assert.ok(a && b);
    const terms: Term[] = [];
    assert.equal(await b.leader(), null);
    const first = await scene.join(() => a.campaign(leadInto(terms), { value: 'host a' }));
    await scene.join(() => b.campaign(leadInto(terms), { value: 'host b' }));
    await scene.until('A leads', () => a.isLeader);
    assert.deepEqual(await b.leader(), { value: 'host a', label: 'A', token: terms[0]?.token });
    assert.equal(b.isLeader, false);
    await a.resign();
    await first.result;
    await scene.until('B leads', () => b.isLeader);
    assert.deepEqual([a.isLeader, terms[0]?.signal.aborted, (await a.leader())?.value], [false, true, 'host b']);
    assertRising(terms.map(({ token }) => token));
  },

  async 'a leader that is cut off is told, and stands again however long the outage'(scene) {
    const [a, b] = [scene.party({ leaseMs: scene.leaseMs, outageMs: scene.leaseMs / 2 }), scene.party()];
    const [first, second] = [a.locker.election(NAME), b.locker.election(NAME)];
    const terms: Term[] = [];
    const campaign = watch(first.campaign(leadInto(terms)));
    await scene.until('A leads', () => first.isLeader);
    await scene.join(() => second.campaign(leadInto(terms)));
    a.faults.isCut = true;
    await scene.withinLease(scene.until('B leads', () => second.isLeader));
    assert.equal(terms[0]?.signal.reason.reason, 'expired');
    await scene.leases(1);
    a.faults.isCut = false;
    await second.resign();
    await scene.until('A leads again', () => first.isLeader);
    assert.equal(terms.length, 3);
    await a.locker.close();
    await campaign.result;
    assert.equal(await second.leader(), null);
  },

  async 'a campaign ends when its callback returns, throws or resigns, or when a candidate withdraws'(scene) {
    const election = scene.party().locker.election(NAME);
    const own = new Error('my own');
    const terms: Term[] = [];
    await election.campaign((term) => terms.push(term));
    await election.campaign((term) => {
      terms.push(term);
      return election.resign();
    });
    assert.equal(terms.length, 2);
    await assert.rejects(
      election.campaign(() => Promise.reject(own)),
      (error) => error === own,
    );
    assert.equal(await election.leader(), null);
    await scene.party().lock.acquire();
    const waiting = await scene.join(() => election.campaign(() => assert.fail('it led')));
    await assert.rejects(
      election.campaign(() => {}),
      /has a campaign already/,
    );
    await election.resign();
    await waiting.result;
    await scene.queued(1);
  },
};

export const onceCases: Cases = {
  async 'of replicas that fire together one runs, and those that fire later skip'(scene) {
    const lockers = range(5).map(() => scene.party({ leaseMs: scene.leaseMs }).locker);
    const fire = async (): Promise<number> => {
      let runs = 0;
      const job = (): Promise<number> => sleep(20, ++runs);
      const results = await Promise.all(
        lockers.map((locker) => locker.oncePer(NAME, 600_000, job, { aligned: false })),
      );
      assert.equal(results.filter(({ ran }) => ran).length, runs);
      return runs;
    };
    assert.equal(await fire(), 1);
    await scene.leases(1.5);
    assert.equal(await fire(), 0);
  },

  async 'the period outlasts a winner that is killed, and no wall clock of a client moves it'(scene) {
    const [winner, hasty] = await Promise.all([
      scene.child({ leaseMs: scene.leaseMs, skewMs: -3_600_000 }),
      scene.child({ skewMs: 3_600_000 }),
    ]);
    assert.equal(await winner.call.oncePer(NAME, 600_000), true);
    await winner.kill();
    await scene.leases(1.5);
    assert.equal(await hasty.call.oncePer(NAME, 600_000), false);
  },

  async "a call that comes on time is not skipped, even if the store rounds the claim's time up"(scene) {
    const { locker } = scene.party();
    for (const _ of range(2)) {
      assert.equal((await locker.oncePer(NAME, 300, () => {}, { aligned: false })).ran, true);
      await sleep(300);
    }
  },

  async 'a skipped call learns what has become of the run, and one retry has a failed period'(scene) {
    const lockers = range(4).map(() => scene.party().locker);
    const fireAll = async (retry: boolean, job: () => unknown = () => {}): Promise<string[]> => {
      const calls = lockers.map((locker) => locker.oncePer(NAME, 600_000, job, { aligned: false, retry }));
      return (await Promise.all(calls)).map((result) => (result.ran ? 'ran' : result.outcome));
    };
    const failure = new Error('the job failed');
    const failing = async (): Promise<never> => {
      assert.deepEqual(new Set(await fireAll(true)), new Set(['running']));
      throw failure;
    };
    await assert.rejects(scene.observer.oncePer(NAME, 600_000, failing, { aligned: false }), failure);
    assert.deepEqual(new Set(await fireAll(false)), new Set(['failed']));
    assert.equal((await fireAll(true)).filter((outcome) => outcome === 'ran').length, 1);
    assert.deepEqual(new Set(await fireAll(true)), new Set(['done']));
    const kinds = (await scene.observer.inspect(NAME)).map(({ kind }) => kind);
    assert.deepEqual(kinds, ['period claim', 'period claim', 'period claim'], 'two runs, and the end of the second');
  },

  async 'a run whose process has gone silent counts as failed once its lease is over'(scene) {
    const { locker, faults } = scene.party({ leaseMs: scene.leaseMs });
    const [begun, done] = [gate(), gate()];
    const job = (): Promise<unknown> => Promise.all([begun.open(), done.opened]);
    const lost = watch(locker.oncePer(NAME, 600_000, job, { aligned: false }));
    await begun.opened;
    faults.isCut = true;
    await scene.until('the run has failed', async () => {
      const result = await scene.observer.oncePer(NAME, 600_000, () => {}, { aligned: false });
      assert.ok(!result.ran && result.outcome !== 'done');
      return result.outcome === 'failed';
    });
    done.open();
    await assert.rejects(lost.result, { code: 'LOCK_LOST' });
  },

  async 'it runs again after the period, but not beside a run that outlasts it'(scene) {
    const [a, b] = [scene.party().locker, scene.party().locker];
    const fire = <T>(locker: typeof a, job: () => T) =>
      locker.oncePer(NAME, scene.leaseMs, job, { aligned: false, slackMs: 0 });
    const [began, done] = [performance.now(), gate()];
    assert.deepEqual(await fire(a, () => 'first'), { ran: true, value: 'first' });
    await scene.withinLease(scene.queued(0));
    assert.ok(performance.now() - began >= scene.leaseMs - 5, 'the period has passed');
    let isRunning = false;
    const slow = watch(
      fire(b, () => {
        isRunning = true;
        return done.opened;
      }),
    );
    await scene.until('it runs again', () => isRunning);
    await scene.queued(1);
    assert.deepEqual(await fire(a, () => 'beside'), { ran: false, outcome: 'running' });
    done.open();
    assert.equal((await slow.result).ran, true);
  },
};
