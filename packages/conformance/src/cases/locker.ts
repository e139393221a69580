import assert from 'node:assert/strict';
import { LockClosedError, MAX_CALLERS } from '@fairlock/core';
import { assertRising, type Cases, gate, NAME, PUSH_ONLY, range, watch } from '../scene.js';

const ODD_NAMES = [
  ...['a', 'A', 'a/', 'a/b', 'a%2F', '{a}', 'a}b', '}', '{}', '%7B', '%', '*', '[a]', ' ', 'a ', '..', '\\'],
  ...['a\n', 'a\u0000', 'a\u0000b', '\u00e9', 'e\u0301', '\u{1F512}', '1', '1.0', '__proto__', "'; --", '"]]'],
  ...['x'.repeat(1_024), `${'x'.repeat(1_023)}y`, '\u20ac'.repeat(341)],
];

export const lockerCases: Cases = {
  async 'different names are different locks, and each is woken by push'(scene) {
    const [a, b] = [scene.party(PUSH_ONLY), scene.party(PUSH_ONLY)];
    await b.locker.ready();
    const holds = await Promise.all(ODD_NAMES.map((name) => a.locker.lock(name).acquire({ timeoutMs: 0 })));
    assert.deepEqual(await b.locker.names(), [...ODD_NAMES].sort());
    const waiters = ODD_NAMES.map((name) => watch(b.locker.lock(name).run((hold) => hold.name)));
    for (const name of ODD_NAMES) await scene.queued(2, name);
    await Promise.all(holds.map((hold) => hold.release()));
    assert.deepEqual(await Promise.all(waiters.map(({ result }) => result)), ODD_NAMES);
    assert.deepEqual(await a.locker.names(), []);
  },

  async 'different prefixes are different locks'(scene) {
    for (const prefix of ['a', 'b', '*', '{c}']) {
      await scene.open(`${scene.prefix}${prefix}/`);
      const { locker } = scene.party({}, `${scene.prefix}${prefix}/`);
      assert.ok(await locker.lock(NAME).tryAcquire());
      assert.ok(await locker.lock(prefix).tryAcquire());
      assert.deepEqual(await locker.names(), [prefix, NAME].sort());
    }
  },

  async 'inspect shows the queue, front first'(scene) {
    const hold = await scene.party({ label: 'a' }).lock.acquire();
    await scene.join(() => scene.party({ label: 'b' }).lock.acquire());
    const entries = await scene.observer.inspect(NAME);
    assert.deepEqual(
      entries.map(({ state, label, callers }) => `${state} ${label} ${callers}`),
      ['held a 1', 'waiting b 1'],
    );
    assert.equal(entries[0]?.token, hold.token);
    assert.deepEqual(await scene.observer.inspect('unused'), []);
  },

  async 'callers of one locker share tickets, and pass the lock on without the store'(scene) {
    const { lock, faults } = scene.party(PUSH_ONLY);
    assertRising(await Promise.all(range(500).map(() => lock.run(({ token }) => token))));
    assert.ok(faults.calls.length < 25, `${faults.calls.length} store calls for 500 holds`);
  },

  async 'a full ticket whose callers all cancel but the last still uses up its tokens'(scene) {
    const [a, b] = [scene.party({ batchMs: 50 }), scene.party()];
    await b.locker.ready();
    const first = await a.lock.acquire();
    const controller = new AbortController();
    const cancellable = (): Promise<unknown> => a.lock.acquire({ signal: controller.signal });
    // Calls share a ticket when they come together and another call of their locker waits ahead of them.
    await scene.join(cancellable);
    for (const _ of range(MAX_CALLERS - 1)) watch(cancellable());
    const last = watch(a.lock.run(({ token }) => token));
    await scene.queued(MAX_CALLERS + 2);
    const full = (await scene.observer.inspect(NAME)).at(-1);
    assert.equal(full?.callers, MAX_CALLERS);
    controller.abort();
    await first.release();
    const token = await last.result;
    assert.ok(token >= full.token && token < full.token + MAX_CALLERS, "its token is one of its ticket's");
    assertRising([first.token, full.token + MAX_CALLERS - 1, await b.lock.run((hold) => hold.token)]);
  },

  async 'forceRelease evicts only a holder, and only the one with that token'(scene) {
    const { observer } = scene;
    assert.equal(await observer.forceRelease(NAME), false);
    const hold = await scene.party().lock.acquire();
    const next = await scene.join(() => scene.party(PUSH_ONLY).lock.acquire());
    const waiting = (await observer.inspect(NAME))[1] ?? assert.fail('a waiter');
    assert.equal(await observer.forceRelease(NAME, { token: waiting.token }), false);
    assert.deepEqual(await scene.tokens(), [hold.token, waiting.token]);
    assert.equal(await observer.forceRelease(NAME, { token: hold.token }), true);
    const { token } = await next.result;
    assert.equal(await observer.forceRelease(NAME, { token: hold.token }), false);
    assert.deepEqual(await scene.tokens(), [token]);
    await scene.until('the holder is told', () => !hold.held);
  },

  async "after an eviction, the locker's waiters queue again in call order"(scene) {
    const { lock, locker } = scene.party({ ...PUSH_ONLY, batchMs: 50 });
    const blocker = await scene.party().lock.acquire();
    const order: string[] = [];
    // With this call ahead of them, the next two share a ticket.
    await scene.join(() => lock.run(() => {}));
    const first = watch(lock.acquire());
    const second = watch(lock.run(() => order.push('second')));
    await scene.queued(4);
    const third = await scene.join(() => lock.run(() => order.push('third')));
    await blocker.release();
    const hold = await first.result;
    await scene.until('its ticket is the first', async () => (await locker.inspect(NAME))[0]?.callers === 2);
    await scene.observer.forceRelease(NAME, { token: hold.token });
    await Promise.all([second.result, third.result]);
    assert.equal(hold.signal.reason.reason, 'evicted');
    assert.deepEqual(order, ['second', 'third']);
  },

  async 'close rejects waiters, and lets holds finish and re-enter'(scene) {
    const { lock, locker } = scene.party();
    const [entered, closing] = [gate(), gate()];
    const holder = lock.run(async () => {
      entered.open();
      await closing.opened;
      return lock.run(({ depth }) => depth);
    });
    await entered.opened;
    const waiter = await scene.join(() => lock.acquire());
    const closed = watch(locker.close());
    await assert.rejects(waiter.result, LockClosedError);
    await assert.rejects(locker.lock('new').acquire(), LockClosedError);
    await scene.assertPending(closed);
    closing.open();
    assert.equal(await holder, 2);
    await closed.result;
    assert.deepEqual(await scene.observer.names(), []);
  },

  async 'a hold that outlasts graceMs is lost, and its ticket is left to expire'(scene) {
    const [a, b] = [scene.party({ leaseMs: 3 * scene.leaseMs }), scene.party()];
    await b.locker.ready();
    const hold = await a.lock.acquire();
    await a.locker.close({ graceMs: 10 });
    assert.equal(hold.signal.reason.reason, 'closed');
    assert.equal(await b.lock.tryAcquire(), null);
    assertRising([hold.token, (await scene.withinLease(b.lock.acquire(), 3 * scene.leaseMs)).token]);
  },
};
