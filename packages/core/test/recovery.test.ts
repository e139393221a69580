// Core's part when a store forgets. The simulation, and the tests of Redis and PostgreSQL, have it together with the store's.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Driver,
  graceEntry,
  type Hold,
  type LockEvent,
  type LockerOptions,
  LockLostError,
  memoryDriver,
  type Notice,
  onLockEvent,
  type Reclaim,
  type Session,
  StoreGrace,
} from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';
import { gate, never, skippingClock, withSession } from './wrap.js';

/** The memory driver forgets nothing, so this one only acts as if it might have. `other` reaches it with no fault in its way. */
function setUp(extra: (session: Session) => Partial<Session> = () => ({}), options: Partial<LockerOptions> = {}) {
  const memory = memoryDriver();
  const store = {
    epoch: 'first',
    isSilent: false,
    isInGrace: false,
    isDeaf: false,
    reclaims: [] as Reclaim[],
    notify: (_: Notice) => {},
  };
  const putOff = async () => {
    if (store.isInGrace) throw new StoreGrace(20);
  };
  const stamp = async <T>(answer: () => Promise<T>) =>
    store.isSilent ? never() : { ...(await answer()), epoch: store.epoch, expiresAt: 1 };
  const forgetful = withSession(memory, (session) => ({
    recoveryMs: 200,
    ready: putOff,
    beat: async () => (store.isSilent ? never() : store.epoch),
    enqueue: (request) => putOff().then(() => stamp(() => session.enqueue(request))),
    renew: (ticket) => stamp(() => session.renew(ticket)),
    reclaim: (ticket) => stamp(() => session.renew(ticket).finally(() => store.reclaims.push(ticket))),
    inspect: (name) => putOff().then(() => session.inspect(name)),
    // In a grace, only the first ticket has been written back.
    inspectInDetail: (name) =>
      session.inspect(name).then((tickets) => (store.isInGrace ? [graceEntry(20), ...tickets.slice(0, 1)] : tickets)),
  }));
  const driver: Driver = {
    ...memory,
    open: (given) => {
      store.notify = given.notify;
      return withSession(forgetful, extra).open({ ...given, notify: (notice) => store.isDeaf || given.notify(notice) });
    },
  };
  return { store, locker: lockerOn(driver, options), other: lockerOn(memory) };
}

/** Resolves when the trust of a locker whose store is silent has run out. */
async function silence({ store, locker }: ReturnType<typeof setUp>) {
  const watched = await locker.lock('watched').acquire();
  store.isSilent = true;
  await until('the trust runs out', () => watched.signal.aborted);
}

test('a holder writes its ticket back in a new epoch, with the same token', async () => {
  const { store, locker } = setUp(() => ({ recoveryMs: 1_200 }));
  const hold = await locker.lock('a').acquire();
  store.epoch = 'second';
  await until('it reclaims', () => store.reclaims.length > 0);
  expect([store.reclaims[0]?.token, hold.held]).toEqual([hold.token, true]);
});

test('a holder is told when the store is silent, and keeps its ticket until its callback ends', async () => {
  const { store, locker, other } = setUp();
  const running = locker.lock('a').run(async ({ signal }) => {
    store.isSilent = true;
    await until('it is told', () => signal.aborted);
    return other.lock('a').tryAcquire();
  });
  await expect(running).rejects.toMatchObject({ reason: 'disconnected', result: null });
  await other.lock('a').run(() => {});
});

test("a re-entry's maxHoldMs ends with its work, and so does not cut short the time for which the ticket is kept", async () => {
  const timers = new Map<number, boolean>();
  const clock = skippingClock();
  const after: typeof clock.after = (ms, callback) => {
    const timer = clock.after(ms, callback);
    timers.set(ms, true);
    return { keepAlive: (isOn) => timer.keepAlive(isOn), cancel: () => void (timers.set(ms, false) && timer.cancel()) };
  };
  const context = setUp(undefined, { clock: { ...clock, after } });
  const lock = context.locker.lock('a');
  const running = lock.run(async ({ signal }) => {
    await lock.run(() => silence(context), { maxHoldMs: 54_321 }).catch(() => {});
    return [signal.aborted, timers.get(54_321)];
  });
  await expect(running).rejects.toMatchObject({ result: [true, false] });
});

test.each([
  ['resolves if its ticket is still there', false, 'done'],
  ['rejects if its ticket has gone', true, 'disconnected'],
])('a run that never looked at its signal during a silence %s', async (_, isEvicted, outcome) => {
  const context = setUp();
  const running = context.locker.lock('a').run(async () => {
    await silence(context);
    if (isEvicted) await context.other.forceRelease('a');
    context.store.isSilent = false;
    return 'done';
  });
  expect(await running.catch(({ reason }) => reason)).toBe(outcome);
});

test.each([
  ['as it ends', false],
  ['before it ends', true],
])(
  'a run that could have been taken over is not proved safe by a store that has forgotten since, %s',
  async (_, waits) => {
    const context = setUp(() => ({ takeoverMs: 100 }));
    const { store, locker } = context;
    const running = locker.lock('a').run(async () => {
      const watched = await locker.lock('watched').acquire();
      store.isSilent = true;
      store.notify({ type: 'missed', isConnected: false });
      await until('it is cut off', () => watched.signal.aborted);
      Object.assign(store, { isSilent: false, epoch: 'second' });
      if (waits) await until('it reclaims', () => store.reclaims.some(({ name }) => name === 'a'));
    });
    await expect(running).rejects.toMatchObject({ reason: 'disconnected' });
  },
);

test('a run whose process was paused for as long as a grace asks the store before it resolves', async () => {
  const clock = skippingClock();
  const { locker } = setUp(() => ({ recoveryMs: 3_000, reclaim: async () => ({ state: 'gone' }) }), { clock });
  await expect(locker.lock('a').run(() => 'brief')).resolves.toBe('brief');
  await expect(locker.lock('a').run(() => clock.skip(3_000))).rejects.toMatchObject({ reason: 'disconnected' });
});

/** After `pause`, the store takes a moment to say that the ticket is `state`. With no `state`, it says nothing. */
function setUpPause(state?: 'held' | 'gone') {
  const clock = skippingClock();
  const reclaim = () => (state ? sleep(20, { state, ttlMs: 30_000 }) : never());
  const { store, locker, other } = setUp(() => ({ recoveryMs: 3_000, reclaim }), { clock, outageMs: 3_600_000 });
  return { store, lock: locker.lock('a'), other, clock, pause: () => clock.skip(3_000) };
}

test.for([
  ['its callback releases the hold', 'gone'],
  ['its callback releases the hold', 'held'],
  ['a re-entry from acquire outlasts its callback', 'gone'],
  ['a re-entry from acquire outlasts its callback', 'held'],
] as const)('a run also asks after such a pause if %s, and hears %s', async ([how, state]) => {
  const { lock, other, pause } = setUpPause(state);
  let afterRelease: Promise<unknown> | undefined;
  const releaseAfterPause = (hold: Hold) => {
    pause();
    afterRelease = hold.release().then(() => other.inspect('a'));
  };
  const running = lock.run(async (hold) => {
    if (how === 'its callback releases the hold') releaseAfterPause(hold);
    else setImmediate(releaseAfterPause, await lock.acquire({ within: hold }));
    return 'done';
  });
  expect(await running.catch(({ reason }) => reason)).toBe(state === 'held' ? 'done' : 'disconnected');
  if (state === 'held') expect(await afterRelease).toEqual([]);
  await other.lock('a').run(() => {});
});

test('a run waits for that answer, even if a re-entry that was about to begin is cancelled meanwhile', async () => {
  const { lock, clock, pause } = setUpPause('gone');
  const running = lock.run(async (within) => {
    const controller = new AbortController();
    const [first, next] = [await lock.acquire({ within }), lock.acquire({ within })];
    lock.acquire({ within, signal: controller.signal }).catch(() => {});
    setTimeout(async () => {
      // The locker then owes the event loop a pass, for which the third re-entry waits.
      clock.skip(5);
      void first.release();
      const second = await next;
      pause();
      void second.release();
      controller.abort();
    }, 10);
  });
  await expect(running).rejects.toMatchObject({ reason: 'disconnected' });
});

test('a release does not wait for long for that answer', async () => {
  const { lock, pause } = setUpPause();
  const released = new Promise((resolve) => {
    const releaseAfterPause = (hold: Hold) => {
      pause();
      resolve(hold.release().then(() => 'released'));
    };
    lock.run(releaseAfterPause).catch(() => {});
  });
  expect(await released).toBe('released');
});

test('a run asks before a transfer too, so it rejects even if its callback ignores that the transfer failed', async () => {
  const { store, lock, other, pause } = setUpPause('gone');
  const running = lock.run(async (hold) => {
    store.isDeaf = true;
    await other.forceRelease('a');
    pause();
    await hold.transfer({ ttlMs: 1_000 }).catch(() => {});
  });
  await expect(running).rejects.toBeInstanceOf(LockLostError);
});

test('a ticket that was granted during a long pause is not written back, since others may have held since', async () => {
  const clock = skippingClock();
  const { store, locker, other } = setUp(undefined, { clock });
  const first = await other.lock('a').acquire();
  const second = locker.lock('a').run(() => store.reclaims.length);
  await until('it waits', async () => (await other.inspect('a')).length === 2);
  clock.skip(60_000);
  await first.release();
  expect(await second).toBe(0);
});

test("no hold begins on an old primary's late grant once the new one has said that it is in a grace", async () => {
  const { store, locker, other } = setUp(({ enqueue }) => ({
    enqueue: (request) => enqueue(request).finally(() => ids.push(request.id)),
    renew: async () => ({ state: 'waiting', ttlMs: 30_000, epoch: 'second', dueInMs: 9_000, opensInMs: 9_000 }),
  }));
  const ids: string[] = [];
  const events: LockEvent[] = [];
  onTestFinished(onLockEvent((event) => events.push(event)));
  await other.lock('a').acquire();
  let hasEntered = false;
  locker
    .lock('a')
    .run(() => (hasEntered = true))
    .catch(() => {});
  const { token } = await until('it waits', async () => (await other.inspect('a'))[1]);
  store.notify({ type: 'missed' });
  await until('it hears of the grace', () => events.some(({ type }) => type === 'recovering'));
  store.notify({ type: 'granted', name: 'a', id: ids[0] as string, token });
  await until('it enters or queues again', () => hasEntered || ids.length > 1);
  expect(hasEntered).toBe(false);
});

test('an offer that is put off only after it has been made does not write its old ticket back', async () => {
  const late = gate();
  let copies = 0;
  const { store, locker } = setUp(({ reassign }) => ({
    reassign: (request) =>
      copies++ > 0
        ? (reassign as Required<Session>['reassign'])(request)
        : late.opened.then(() => Promise.reject(new StoreGrace(20))),
  }));
  const pass = await (await locker.lock('a').acquire()).transfer({ ttlMs: 60_000 });
  store.reclaims.length = 0;
  late.open();
  await locker.adopt(pass);
  expect(store.reclaims).toEqual([]);
});

test('an offer is not written back once the pass would have expired, since an unanswered copy may have made it', async () => {
  const clock = skippingClock();
  let copies = 0;
  const reassign = async () => {
    if (copies++ > 0) return { state: 'gone' } as const;
    clock.skip(50);
    throw new StoreGrace(20);
  };
  const { store, locker } = setUp(() => ({ recoveryMs: 3_000, reassign }), { clock });
  await expect((await locker.lock('a').acquire()).transfer({ ttlMs: 50 })).rejects.toMatchObject({
    reason: 'pass-gone',
  });
  expect(store.reclaims).toEqual([]);
});

test('an offer is written back again, well within the grace, if the store forgets it twice', async () => {
  let copies = 0;
  const { store, locker } = setUp(({ reassign }) => ({
    reassign: (request) => (copies++ < 3 ? Promise.reject(new StoreGrace(3_600_000)) : reassign!(request)),
  }));
  await (await locker.lock('a').acquire()).transfer({ ttlMs: 60_000 });
  expect(store.reclaims.filter(({ id }) => !id.startsWith('pass-'))).toHaveLength(2);
});

test('a reservation that is kept by a new primary counts only after its grace, in which the old one may deny it', async () => {
  const { store, locker } = setUp(({ reassign }) => ({
    reassign: async (request) => {
      if (store.epoch === 'first') {
        Object.assign(store, { epoch: 'second', isInGrace: true });
        setTimeout(() => Object.assign(store, { isInGrace: false }), 50);
      }
      return { ...(await reassign!(request)), epoch: store.epoch, expiresAt: 1 };
    },
  }));
  const { token } = await locker.reservation('a', { owner: 'ann', ttlMs: 60_000 }).acquire();
  expect(store.isInGrace).toBe(false);
  expect(await locker.inspect('a')).toMatchObject([{ kind: 'reservation', token }]);
});

test('a grace is no outage: ready and a try wait for its end, and an event tells of it', async () => {
  const { store, locker } = setUp(undefined, { outageMs: 30 });
  const events: LockEvent[] = [];
  onTestFinished(onLockEvent((event) => event.type === 'recovering' && events.push(event)));
  store.isInGrace = true;
  const waiting = Promise.all([
    locker.ready().then(() => store.isInGrace),
    locker.lock('a').tryRun(() => store.isInGrace),
  ]);
  await expect(locker.lock('b').acquire({ timeoutMs: 100 })).rejects.toThrow(
    /earlier holders have had time to come back/,
  );
  store.isInGrace = false;
  expect(await waiting).toEqual([false, { ran: true, value: false }]);
  expect(events[0]).toMatchObject({ type: 'recovering', opensInMs: 20 });
});

test('oncePer does not judge a period by a queue whose records have yet to be written back', async () => {
  const { store, locker, other } = setUp(({ inspect }) => ({
    inspect: (name) => inspect(name).finally(() => Object.assign(store, { isInGrace: false })),
  }));
  const once = (on: typeof locker) => on.oncePer('job', 60_000, () => {}, { aligned: false });
  await once(other);
  store.isInGrace = true;
  expect(await once(locker)).toEqual({ ran: false, outcome: 'done' });
});

test.each(['period', 'reservation'])(
  'a %s that is forgotten while a stall delays its answer is made again',
  async (kind) => {
    const clock = skippingClock();
    let isLost = false;
    const lose = async <T>(
      session: Session,
      { name, keepMs }: { name: string; keepMs?: number | undefined },
      answer: T,
    ) => {
      if (isLost || keepMs === undefined) return answer;
      isLost = true;
      const { id, token } = (await session.inspect(name)).at(-1)!;
      await session.evict({ name, id, token });
      clock.skip(5_000);
      return answer;
    };
    const { locker, other } = setUp(
      (session) => ({
        recoveryMs: 3_000,
        enqueue: async (request) => lose(session, request, await session.enqueue(request)),
        reassign: async (request) =>
          lose(session, request, { ...(await session.reassign!(request)), epoch: 'first', expiresAt: 1 }),
      }),
      { clock },
    );
    if (kind === 'period') await locker.oncePer('a', 60_000, () => {}, { aligned: false });
    else await locker.reservation('a', { owner: 'me', ttlMs: 60_000 }).acquire();
    expect(isLost).toBe(true);
    if (kind === 'period') expect((await other.oncePer('a', 60_000, () => {}, { aligned: false })).ran).toBe(false);
    else expect(await other.lock('a').tryAcquire()).toBeNull();
  },
);

test('a locker that may have missed the release of a reservation asks at once, and then does not write it back', async () => {
  const reassigning = (session: Session): Partial<Session> => ({
    reassign: async (request) => ({ ...(await session.reassign!(request)), epoch: 'first', expiresAt: 1 }),
  });
  const { store, locker, other } = setUp(reassigning, { leaseMs: 3_600_000 });
  await locker.reservation('a', { owner: 'ann', ttlMs: 3_600_000 }).acquire();
  store.isDeaf = true;
  await other.reservation('a', { owner: 'ann', ttlMs: 1 }).release();
  store.notify({ type: 'missed' });
  await until('it has asked', () => store.reclaims.length > 0, 5_000);

  await locker.lock('b').acquire();
  store.epoch = 'second';
  await until('it writes back what it has', () => store.reclaims.length > 1);
  expect(store.reclaims.filter(({ name }) => name === 'a')).toHaveLength(1);
});
