import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import type { Gone, Reassignment, Standing } from '@fairlock/core';
import { assertRising, type Cases, type Client, NAME, PUSH_ONLY, range, watch } from '../scene.js';

const LONG = { ttlMs: 600_000 };
const PASS_GONE = { code: 'LOCK_LOST', reason: 'pass-gone' };

async function reassign({ session }: Client, request: Reassignment): Promise<Standing | Gone> {
  assert.ok(session.reassign, 'the session has reassign');
  return session.reassign(request);
}

/** A pass with a right checksum, which no transfer gave. */
function forgedPass(name: string, id: string, token: number): string {
  const body = Buffer.from(JSON.stringify([name, id, token, token])).toString('base64url');
  return `fairlock1.${body}.${createHash('sha256').update(body).digest('base64url').slice(0, 8)}`;
}

export const reassignCases: Cases = {
  async 'a reassigned ticket keeps its place and token, and requests with its old id miss it'(scene) {
    const [a, b, c] = await Promise.all([scene.client(undefined, 'a'), scene.client(undefined, 'b'), scene.client()]);
    const { name, id, token } = await a.enqueue({ callers: 3 });
    const waiter = await c.enqueue();
    const request = { name, id, token, newId: b.request().id };
    assert.equal((await reassign(b, { ...request, token: token + 1 })).state, 'gone');
    assert.equal((await reassign(c, { ...request, newId: id, keepMs: 1 })).state, 'held');
    assert.equal((await c.session.inspect(NAME))[0]?.label, 'a', 'a move to the same id changes nothing');
    for (const _copy of range(2)) assert.equal((await reassign(b, request)).state, 'held');
    assert.equal((await reassign(c, { ...request, newId: c.request().id })).state, 'gone');
    assert.equal((await a.session.renew({ name, id, token })).state, 'gone');
    await a.session.leave({ name, id });
    const [first, second] = await c.session.inspect(NAME);
    assert.deepEqual([first?.id, first?.token, first?.label, second?.id], [request.newId, token, 'b', waiter.id]);
    assert.equal((await b.session.renew({ name, id: request.newId, token })).state, 'held');
    await b.session.leave({ name, id: request.newId });
    await scene.until('the waiter is told', () => c.notices.some(({ type }) => type === 'granted'));
    assert.equal((await reassign(b, request)).state, 'gone');
  },
};

export const transferCases: Cases = {
  async 'no waiter enters between a transfer and the release of its adopter'(scene) {
    const [sender, worker] = [scene.party(), scene.party({ leaseMs: scene.leaseMs })];
    const hold = await sender.lock.acquire();
    const waiter = await scene.join(() => scene.party(PUSH_ONLY).lock.acquire());
    const pass = await hold.transfer(LONG);
    assert.deepEqual([hold.held, hold.signal.aborted], [false, false]);
    await hold.release();
    await sender.locker.close();
    assert.equal((await scene.observer.inspect(NAME))[0]?.kind, 'transfer');
    const adopted = await worker.locker.adopt(pass);
    assert.deepEqual([adopted.name, adopted.token], [NAME, hold.token]);
    await scene.leases(1.5);
    assert.equal(await worker.lock.run(({ depth }) => depth, { within: adopted }), 2);
    await scene.assertWaiting(waiter);
    await adopted.release();
    assertRising([hold.token, (await waiter.result).token]);
  },

  async 'of many adopters exactly one wins, and it can transfer again'(scene) {
    const pass = await scene.party().lock.run((hold) => hold.transfer(LONG));
    const lockers = range(3).map(() => scene.party().locker);
    const outcomes = await Promise.allSettled([...lockers, ...lockers].map((locker) => locker.adopt(pass)));
    const [winner, ...others] = outcomes.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
    assert.ok(winner && others.length === 0, 'exactly one wins');
    for (const each of outcomes) if (each.status === 'rejected') assert.equal(each.reason.reason, 'pass-gone');
    const again = await scene.observer.adopt(await winner.transfer(LONG));
    assert.equal(again.token, winner.token);
    await again.release();
    await assert.rejects(scene.observer.adopt(pass), PASS_GONE);
    await scene.assertFree();
  },

  async 'a pass that nobody adopts expires, and the lock moves on'(scene) {
    const hold = await scene.party().lock.acquire();
    const waiter = await scene.join(() => scene.party().lock.acquire());
    const pass = await hold.transfer({ ttlMs: scene.leaseMs });
    const next = await waiter.result;
    await assert.rejects(scene.observer.adopt(pass), PASS_GONE);
    assert.ok(next.held);
  },

  async "the sender's other callers wait for the adopter, in their order"(scene) {
    const { lock } = scene.party({ batchMs: 0 });
    const first = await lock.acquire();
    const order: number[] = [];
    // This one is chained, and shares its ticket or is directly ahead of the next.
    const transferring = lock.run((hold) => hold.transfer(LONG));
    const others = range(3).map((index) => watch(lock.run(() => order.push(index))));
    await first.release();
    const adopted = await scene.observer.adopt(await transferring);
    await scene.assertPending(...others);
    await adopted.release();
    await Promise.all(others.map(({ result }) => result));
    assert.deepEqual(order, [0, 1, 2]);
  },

  async 'a request whose reply was lost does not refuse its own caller'(scene) {
    const [sender, worker] = [scene.party(), scene.party()];
    for (const { faults } of [sender, worker]) {
      faults.interceptNext('reassign', (send) => send().then(() => Promise.reject(new Error('reset'))));
    }
    const adopted = await worker.locker.adopt(await sender.lock.run((hold) => hold.transfer(LONG)));
    assert.deepEqual(
      [adopted.held, sender.faults.count('reassign') > 1, worker.faults.count('reassign') > 1],
      [true, true, true],
    );
  },

  async 'a forged pass is refused, and a call in the same tick still finds a held lock busy'(scene) {
    const hold = await scene.party().lock.acquire();
    const [ticket] = await (await scene.client()).session.inspect(NAME);
    assert.ok(ticket);
    const { locker, lock } = scene.party();
    await locker.ready();
    // The first would be three requests to a store that parts its fields with NUL. The second is the holder's own ticket.
    for (const id of ['pass-a\0[1,"b",false]\0leave\0c\0\0leave\0d', ticket.id]) {
      const refused: Promise<void> = assert.rejects(
        locker.adopt(forgedPass(NAME, id, ticket.token)),
        /This pass is damaged/,
      );
      assert.deepEqual(await Promise.all([lock.tryAcquire(), refused]), [null, undefined]);
    }
    assert.deepEqual([hold.held, await scene.tokens()], [true, [hold.token]]);
  },

  async 'an adopted hold is told of its eviction'(scene) {
    const adopted = await scene
      .party(PUSH_ONLY)
      .locker.adopt(await scene.party().lock.run((hold) => hold.transfer(LONG)));
    assert.equal(await scene.observer.forceRelease(NAME), true);
    await scene.until('it is told', () => adopted.signal.aborted);
    assert.equal(adopted.signal.reason.reason, 'evicted');
  },
};

export const transferProcessCases: Cases = {
  async 'a transferred lock outlives a sender that is killed'(scene) {
    const sender = await scene.child({ leaseMs: scene.leaseMs });
    const token = await sender.call.acquire(NAME);
    const waiter = await scene.join(() => scene.party().lock.acquire());
    const pass = await sender.call.transfer(LONG.ttlMs);
    await sender.kill();
    await scene.leases(2);
    await scene.assertWaiting(waiter);
    const adopted = await scene.observer.adopt(pass);
    assert.equal(adopted.token, token);
    await adopted.release();
    assert.ok((await waiter.result).held);
  },
};
