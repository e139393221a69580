// Deadlocks of unusual shapes. The conformance suite has the ordinary ones.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import type * as Core from '@fairlock/core';
import { type Driver, type Lock, type Locker, memoryDriver, onLockEvent, type TicketInfo } from '@fairlock/core';
import { Installation, RELEASES, until } from '@fairlock/testbed';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { gate, never, range, withSession } from './wrap.js';

beforeAll(() => void vi.spyOn(process, 'emitWarning').mockImplementation(() => {}));
afterAll(() => void vi.restoreAllMocks());

const rejecting = (driver: Driver, label: string) => lockerOn(driver, { label });
const outcomeOf = (call: Promise<unknown>) =>
  call.then(
    () => 'done',
    (error) => error.code,
  );

/** Each pair takes its first lock and, once all have done so, its second. */
function cross(...pairs: [Lock, Lock][]): Promise<string[]> {
  const all = gate();
  let inside = 0;
  const nest = ([outer, inner]: [Lock, Lock]) =>
    outer.run(async () => {
      if (++inside === pairs.length) all.open();
      await all.opened;
      await inner.run(() => {});
    });
  return Promise.all(pairs.map((pair) => outcomeOf(nest(pair))));
}

test('when one writer crosses eight readers, the writer is rejected and not each reader in turn', async () => {
  const store = memoryDriver();
  // By rank alone, p would be chosen.
  const [readers, writer] = [rejecting(store, 'p'), rejecting(store, 'q')];
  const reading = range(8).map((): [Lock, Lock] => [readers.readWriteLock('a').read, readers.lock('b')]);
  expect(await cross([writer.lock('b'), writer.lock('a')], ...reading)).toEqual([
    'LOCK_DEADLOCK',
    ...range(8).map(() => 'done'),
  ]);
}, 15_000);

test('thousands of waits do not hide a later deadlock', async () => {
  const store = memoryDriver();
  const [p, q] = [rejecting(store, 'p'), rejecting(store, 'q')];
  const busy = await lockerOn(store).lock('busy').acquire();
  const flood = (locker: Locker, label: string) =>
    range(2_000).map((index) => locker.lock(`${label} ${index}`).run(() => locker.lock('busy').run(() => {})));
  const waiting = [...flood(p, 'p'), ...flood(q, 'q')].map(outcomeOf);
  await until('the flood holds its outer locks', async () => (await p.names()).length === 4_001);
  expect((await cross([p.lock('a'), p.lock('b')], [q.lock('b'), q.lock('a')])).sort()).toEqual([
    'LOCK_DEADLOCK',
    'done',
  ]);
  await busy.release();
  expect(new Set(await Promise.all(waiting))).toEqual(new Set(['done']));
});

test('branches of one hold that cross on a re-entry are a deadlock, and those that only take turns are not', async () => {
  const locker = rejecting(memoryDriver(), 'p');
  const [a, b, c] = [locker.lock('a'), locker.lock('b'), locker.lock('c')];
  const outcomes = await a.run(() => Promise.all([cross([a, b], [b, a]), outcomeOf(c.run(() => a.run(() => {})))]));
  expect([outcomes[0].sort(), outcomes[1]]).toEqual([['LOCK_DEADLOCK', 'done'], 'done']);
}, 15_000);

test('a re-entry that waits for a slow branch is not a deadlock', async () => {
  let looks = 0;
  const counted = withSession(memoryDriver(), (session) => ({
    inspect: (name) => session.inspect(name).finally(() => looks++),
  }));
  const locker = rejecting(counted, 'p');
  const [a, b, c] = [locker.lock('a'), locker.lock('b'), locker.lock('c')];
  const busy = await c.acquire();
  const outcomes = a.run(() => cross([a, c], [b, a]));
  await until('it has looked for a cycle many times', () => looks >= 8);
  await busy.release();
  expect(await outcomes).toEqual(['done', 'done']);
});

test('a caller that keeps a lock while it shares a flight that needs it is in a deadlock', async () => {
  const locker = rejecting(memoryDriver(), 'p');
  const [a, joined] = [locker.lock('a'), gate()];
  const steps = { check: () => undefined, compute: () => joined.opened.then(() => a.run(() => 1)) };
  const first = locker.singleFlight('value', steps);
  const second = a.run(() => Promise.all([locker.singleFlight('value', steps), joined.open()]));
  expect(await Promise.all([first, second].map(outcomeOf))).toContain('LOCK_DEADLOCK');
}, 15_000);

/** Counts the rounds in which a locker has read the lists since it reported a deadlock. */
function roundsAfterReport(store: Driver) {
  let [isReported, rounds] = [false, 0];
  onTestFinished(onLockEvent(({ type }) => (isReported ||= type === 'deadlock')));
  const driver = withSession(store, (session) => ({
    inspect: (name) => session.inspect(name).finally(() => isReported && name.startsWith('fairlock-') && rounds++),
  }));
  return { driver, passed: () => until('it has seen the cycle several times more', () => rounds >= 6) };
}

test('a cycle through a call that its holder does not await is reported, and nobody is rejected', async () => {
  const store = memoryDriver();
  const { driver, passed } = roundsAfterReport(store);
  const [p, q, bothHold] = [rejecting(driver, 'p'), rejecting(store, 'q'), gate()];
  const first = p.lock('a').run(async () => {
    await bothHold.opened;
    const detached = outcomeOf(p.lock('b').run(() => {}));
    await passed();
    return { detached };
  });
  const second = outcomeOf(q.lock('b').run(() => Promise.all([bothHold.open(), q.lock('a').run(() => {})])));
  expect([await (await first).detached, await second]).toEqual(['done', 'done']);
  expect(process.emitWarning).toHaveBeenCalledWith(expect.stringMatching(/may yet end by itself/), expect.anything());
}, 15_000);

test('a cycle ends with an error once its last call comes to be awaited', async () => {
  const store = memoryDriver();
  const { driver, passed } = roundsAfterReport(store);
  const [p, q, bothHold] = [rejecting(driver, 'p'), rejecting(store, 'q'), gate()];
  const first = p.lock('a').run(async () => {
    await bothHold.opened;
    const call = p.lock('b').run(() => {});
    await passed();
    await call;
  });
  const second = q.lock('b').run(() => Promise.all([bothHold.open(), q.lock('a').run(() => {})]));
  expect(await Promise.all([first, second].map(outcomeOf))).toEqual(['LOCK_DEADLOCK', 'done']);
}, 15_000);

describe('beside a locker of 0.1.1', () => {
  let released: typeof Core;
  beforeAll(() => {
    released = Installation.of(RELEASES.find(({ version }) => version === '0.1.1')!).load('core');
  });

  test('neither misreads the other: a cycle through both is a long wait, and one among our lockers is still ended', async () => {
    const store = memoryDriver();
    let [listsRead, reports] = [0, 0];
    onTestFinished(onLockEvent(({ type }) => type === 'deadlock' && reports++));
    const driver = withSession(store, (session) => ({
      inspect: (name) => session.inspect(name).finally(() => name.startsWith('fairlock-') && listsRead++),
    }));
    const old = released.createLocker({ driver, label: 'z old', onDeadlock: 'reject' });
    onTestFinished(() => old.close({ graceMs: 0 }));
    const [p, q] = [rejecting(store, 'p'), rejecting(store, 'q')];
    const mixed = cross([p.lock('a'), p.lock('b')], [old.lock('b'), old.lock('a')]);
    await until('the old locker has searched several times', () => listsRead >= 4);
    expect(reports).toBe(0);
    expect(await cross([p.lock('c'), p.lock('d')], [q.lock('d'), q.lock('c')])).toEqual(['LOCK_DEADLOCK', 'done']);
    for (const name of await old.names()) await old.inspect(name);
    expect(await p.names()).toEqual(['a', 'b']);
    await p.forceRelease('b');
    expect(await mixed).not.toContain('LOCK_DEADLOCK');
  }, 15_000);
});

test('a store that takes half a second for each answer still shows a deadlock', async () => {
  const slowly = <T>(answer: Promise<T>) => sleep(520).then(() => answer);
  const slow = withSession(memoryDriver(), (session) => ({
    inspect: (name) => slowly(session.inspect(name)),
    enqueue: (request) => (request.keepMs ? slowly(session.enqueue(request)) : session.enqueue(request)),
  }));
  const [p, q] = [rejecting(slow, 'p'), rejecting(slow, 'q')];
  expect(await cross([p.lock('a'), p.lock('b')], [q.lock('b'), q.lock('a')])).toEqual(['LOCK_DEADLOCK', 'done']);
}, 20_000);

describe('what the search costs', () => {
  const BELL_NAME = 'fairlock-waits-6f1c0b9e4a7d42e38c55d0a1b7f39e24';

  test('while nothing changes, a locker writes nothing and reads no queue or list', async () => {
    const store = memoryDriver();
    const seen = { rounds: 0, writes: 0, ticketsRead: 0 };
    const counted = withSession(store, (session) => ({
      enqueue: (request) => session.enqueue(request).finally(() => seen.writes++),
      async inspect(name) {
        const tickets = await session.inspect(name);
        if (name === BELL_NAME) seen.rounds++;
        seen.ticketsRead += tickets.length;
        return tickets;
      },
    }));
    await lockerOn(store).lock('busy').acquire();
    for (const index of range(10)) {
      const locker = rejecting(counted, `p${index}`);
      void outcomeOf(locker.lock(`${index}`).run(() => locker.lock('busy').run(never)));
    }
    await until('each has made its first rounds', () => seen.rounds >= 20);
    Object.assign(seen, { rounds: 0, writes: 0, ticketsRead: 0 });
    await until('each has made several more', () => seen.rounds >= 50);
    expect(seen).toMatchObject({ writes: 0, ticketsRead: 0 });
  });

  test('a chain ten times as long takes ten times the steps', async () => {
    const stepsFor = async (length: number) => {
      let reads = 0;
      const counted = withSession(memoryDriver(), (session) => ({
        inspect: (name) => session.inspect(name).finally(() => name === BELL_NAME && reads++),
      }));
      const [locker, all] = [rejecting(counted, 'p'), gate()];
      const end = await locker.lock(`${length}`).acquire();
      const link = (index: number) =>
        locker.lock(`${index}`).run(() => all.opened.then(() => locker.lock(`${index + 1}`).run(() => {})));
      const calls = range(length).map(link);
      await until('all hold', async () => (await locker.names()).length === length + 1);
      all.open();
      // Any search must look names up, so the look-ups in maps stand for its steps.
      const { get } = Map.prototype;
      let steps = 0;
      Map.prototype.get = function (key) {
        steps++;
        return get.call(this, key);
      };
      await until('it has made three rounds', () => reads >= 3).finally(() => {
        Map.prototype.get = get;
      });
      await Promise.all([end.release(), ...calls]);
      return steps;
    };
    expect((await stepsFor(1_000)) / (await stepsFor(100))).toBeLessThan(25);
  });

  const ringOf = (lockers: Locker[]) =>
    cross(...lockers.map((each, i): [Lock, Lock] => [each.lock(`${i}`), each.lock(`${(i + 1) % lockers.length}`)]));

  test('a ring of 200 lockers has one victim before most have gone round it, and leaves nothing in the store', async () => {
    const store = memoryDriver();
    let reads = 0;
    const counted = withSession(store, (session) => ({
      inspect: (name) => session.inspect(name).finally(() => reads++),
    }));
    let readsUntilFound: number | undefined;
    onTestFinished(
      onLockEvent(({ type }) => {
        if (type === 'deadlock') readsUntilFound = reads;
      }),
    );
    const lockers = range(200).map((index) => rejecting(counted, `p${index}`));
    expect((await ringOf(lockers)).filter((outcome) => outcome !== 'done')).toEqual(['LOCK_DEADLOCK']);
    // One way round reads a queue and a list for each locker.
    expect(readsUntilFound).toBeLessThan(100 * (2 * 200));
    await Promise.all(lockers.map((locker) => locker.close()));
    expect(await store.open({ lockerId: 'x', label: 'x', leaseMs: 1_000, notify() {} }).names()).toEqual([]);
  }, 30_000);

  test('every locker of a long ring that has no victim reports it', async () => {
    const store = memoryDriver();
    const reporters = new Set<string | undefined>();
    onTestFinished(onLockEvent((event) => event.type === 'deadlock' && reporters.add(event.cycle[0]?.label)));
    void ringOf(range(12).map((index) => lockerOn(store, { label: `p${index}`, onDeadlock: 'warn' })));
    await until('all have reported it', () => reporters.size === 12);
  }, 15_000);

  test('a long chain that its locker of the lowest rank closes later has one victim', async () => {
    const store = memoryDriver();
    let rounds = 0;
    const counted = withSession(store, (session) => ({
      inspect: (name) => session.inspect(name).finally(() => name === BELL_NAME && rounds++),
    }));
    // A locker that may not be a victim ranks below all that may.
    const closer = lockerOn(store, { onDeadlock: 'warn' });
    const link = (i: number, locker = rejecting(counted, `p${i}`)): [Lock, Lock] => [
      locker.lock(`${i}`),
      locker.lock(`${i + 1}`),
    ];
    const outcomes = await closer.lock('12').run(async () => {
      const chain = cross(...range(12).map((i) => link(i)));
      await until('the chain has been searched to its end', () => rounds >= 12 * 6);
      await closer.lock('0').run(() => {});
      return { chain };
    });
    expect((await outcomes.chain).filter((outcome) => outcome !== 'done')).toEqual(['LOCK_DEADLOCK']);
  }, 15_000);

  test('a wait that takes several pages is listed whole', async () => {
    const store = memoryDriver();
    const [p, q] = [rejecting(store, 'p'), rejecting(store, 'q')];
    const names = range(1_000).map(() => randomBytes(225).toString('base64'));
    const outcomes = await cross([p.multiLock(['a', ...names]), p.lock('b')], [q.lock('b'), q.lock('a')]);
    expect(outcomes.sort()).toEqual(['LOCK_DEADLOCK', 'done']);
  }, 15_000);

  test('a reader that came through a flood is seen to be behind a writer', async () => {
    const store = memoryDriver();
    const [p, q, flooded] = [rejecting(store, 'p'), rejecting(store, 'q'), gate()];
    const [pHolds, qHolds] = [gate(), gate()];
    const first = p.readWriteLock('a').read.run(async () => {
      pHolds.open();
      await qHolds.opened;
      await p.lock('b').run(() => {});
    });
    await pHolds.opened;
    const writer = lockerOn(store)
      .lock('a')
      .run(() => {});
    await queued(p, 'a', 2);
    const second = q.lock('b').run(async () => {
      qHolds.open();
      void Promise.all(range(200).map((index) => q.lock(`${index}`).run(() => {}))).then(flooded.open);
      await q.readWriteLock('a').read.run(() => {});
    });
    expect((await Promise.all([first, second].map(outcomeOf))).sort()).toEqual(['LOCK_DEADLOCK', 'done']);
    await Promise.all([writer, flooded.opened]);
  }, 15_000);

  test('damaged lists are passed over', async () => {
    const page = (list: unknown, version: number) =>
      JSON.stringify({ format: 2, version, index: 0, text: deflateSync(JSON.stringify(list)).toString('base64') });
    const list = { label: 'x', heard: 0, cycles: [] };
    const values = [
      'null',
      '{"format":1,"lockerId":"x","version":1}',
      '{"format":2,"version":900,"text":"cut sho',
      '{"format":2,"version":901,"text":"AAAA"}',
      '{"format":3,"version":902}',
      page(null, 903),
      page({ ...list, waits: [{ id: 'x', name: 'a', holds: 7 }] }, 904),
      page({ ...list, waits: [], cycles: [[null]] }, 905),
    ];
    const damage = values.map((value) => ({ id: 'waits-x', token: 1, state: 'held', callers: 1, value }) as TicketInfo);
    const store = withSession(memoryDriver(), (session) => ({
      inspect: async (name) => [...(name.startsWith(BELL_NAME) ? damage : []), ...(await session.inspect(name))],
    }));
    const [p, q] = [rejecting(store, 'p'), rejecting(store, 'q')];
    expect(await cross([p.lock('a'), p.lock('b')], [q.lock('b'), q.lock('a')])).toEqual(['LOCK_DEADLOCK', 'done']);
  }, 15_000);
});
