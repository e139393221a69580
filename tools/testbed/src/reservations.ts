// What every store that can forget must do with reservations.
import { type Driver, type Locker, type Session, StoreGrace, StoreRefusal } from '@fairlock/core';
import { expect } from 'vitest';
import { until } from './server.js';
import { lockerOn } from './vitest.js';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

const seat = (locker: Locker, name: string, ttlMs = HOUR_MS) => locker.reservation(name, { owner: 'ann', ttlMs });

/**
 * Takes, extends and releases reservations through two lockers, with `halfway` between the taking and the rest. Returns the check
 * to make through a third locker, once the store has forgotten everything since `halfway` or since the start.
 */
export async function reserveBeforeLoss(
  [a, b]: [Locker, Locker],
  halfway?: () => Promise<unknown>,
): Promise<(newcomer: Locker) => Promise<void>> {
  await Promise.all([a.ready(), b.ready()]);
  const extended = await seat(a, 'extended', MINUTE_MS).acquire();
  await halfway?.();
  const [taken, shortened] = [await seat(a, 'taken').acquire(), await seat(a, 'shortened').acquire()];
  await seat(a, 'released').acquire();
  await Promise.all([seat(b, 'extended').extend(), seat(b, 'released').extend()]);
  await seat(b, 'released').release();
  await seat(b, 'shortened').extend(MINUTE_MS);

  return async (newcomer) => {
    await newcomer.ready();
    const minutesOf = async (name: string) =>
      (await newcomer.inspect(name)).map(({ token, expiresInMs }) => [
        token,
        Math.round((expiresInMs ?? 0) / MINUTE_MS),
      ]);
    expect(await Promise.all(['taken', 'extended', 'shortened', 'released'].map(minutesOf))).toEqual([
      [[taken.token, 60]],
      [[extended.token, 60]],
      [[shortened.token, 1]],
      [],
    ]);
    expect(await newcomer.lock('taken').tryAcquire()).toBeNull();
    expect(await seat(newcomer, 'extended').tryAcquire()).toEqual(extended);
  };
}

/** One locker takes a reservation and another extends it. The store does that, and then `lose` comes in the place of its answer. */
export async function expectExtensionToOutlastLoss(driver: Driver, lose: () => Promise<unknown>): Promise<void> {
  let loss: Promise<unknown> | undefined;
  const open: Driver['open'] = (options) => {
    const session = driver.open(options) as Required<Session>;
    const reassign = session.reassign.bind(session);
    session.reassign = async (request) => {
      await loss;
      const answer = await reassign(request);
      if (loss || request.newId === request.id) return answer;
      // The taker's answer comes behind its notice of the change.
      loss = taker.inspect('extended').then(lose);
      throw new Error('the connection was reset');
    };
    return session;
  };
  const [taker, extender] = [lockerOn(driver), lockerOn({ ...driver, open }, { outageMs: MINUTE_MS })];
  const { token } = await seat(taker, 'extended', MINUTE_MS).acquire();
  expect(await seat(extender, 'extended').extend()).toBe(true);
  expect(loss).toBeDefined();
  const [ticket] = await taker.inspect('extended');
  expect([ticket?.token, Math.round((ticket?.expiresInMs ?? 0) / MINUTE_MS)]).toEqual([token, 60]);
}

/** The store extends a reservation, but its locker hears only of a failure. That locker releases it, and then comes `lose`. */
export async function expectReleaseToOutlastLoss(driver: Driver, lose: () => Promise<unknown>): Promise<void> {
  const open: Driver['open'] = (options) => {
    const session = driver.open(options) as Required<Session>;
    const reassign = session.reassign.bind(session);
    session.reassign = async (request) => {
      const answer = await reassign(request);
      if (request.id.startsWith('owned-')) throw new StoreRefusal('the answer cannot be read');
      return answer;
    };
    return session;
  };
  const locker = lockerOn({ ...driver, open }, { outageMs: MINUTE_MS, leaseMs: HOUR_MS });
  await seat(locker, 'released').acquire();
  await expect(seat(locker, 'released').extend()).rejects.toThrow('cannot be read');
  expect(await seat(locker, 'released').release()).toBe(true);
  await lose();
  await locker.ready();
  expect(await locker.inspect('released')).toEqual([]);
}

/** For a session whose store is in a grace, and has this machine's clock. A write-back may arrive at any time after it was sent. */
export async function expectKeptTicketsToKeepTheirEnd(session: Required<Session>): Promise<void> {
  const ticket = { token: 7, callers: 1, weight: 1, limit: 1, isHeld: true };
  for (const id of ['pass-a-1', 'owned-a-1', 'once-a-1']) {
    const late = await session.reclaim({ ...ticket, name: id, id, expiresAt: Date.now() - 1 });
    expect.soft(late, id).toEqual({ state: 'gone' });
    const inTime = await session.reclaim({ ...ticket, name: id, id, expiresAt: Date.now() + HOUR_MS });
    expect.soft(inTime.state === 'held' && Math.round(inTime.ttlMs / MINUTE_MS), id).toBe(60);
  }
}

/** For a session whose store is in a grace. Lockers that missed a notice write back several tickets with one token. */
export async function expectLongestReservationToWin(session: Required<Session>): Promise<void> {
  const share = { token: 7, callers: 1, weight: 1, limit: 1, isHeld: true };
  const long = { ...share, id: 'owned-b-1', expiresAt: Date.now() + HOUR_MS };
  const rivals = {
    shorter: { ...share, id: 'owned-a-2', expiresAt: Date.now() + MINUTE_MS },
    'not yet kept': { ...share, id: 'a-1' },
  };
  for (const [kind, rival] of Object.entries(rivals)) {
    for (const [order, tickets] of Object.entries({ first: [rival, long], last: [long, rival] })) {
      const name = `${kind}, ${order}`;
      for (const ticket of [...tickets, ...tickets]) await session.reclaim({ ...ticket, name });
      const ids = (await session.inspectInDetail(name)).map(({ id }) => id);
      expect.soft(ids, name).toEqual(['grace', long.id]);
    }
  }
  // It may be one that was released, and whose successor has yet to be written back.
  await session.reclaim({ ...long, name: 'stale' });
  const extension = session.reassign({ ...long, name: 'stale', newId: 'owned-c-1', keepMs: HOUR_MS });
  await expect.soft(extension).rejects.toBeInstanceOf(StoreGrace);

  // The longer one may be from an old copy. Then only the locker of the shorter one can write anything back after another loss.
  const shorter = { ...rivals.shorter, name: 'shorter, last' };
  expect.soft(await session.reclaim(shorter)).toMatchObject({ state: 'held' });
  await until('the grace is over', () => session.inspect(shorter.name));
  expect.soft(await session.reclaim(shorter)).toMatchObject({ state: 'held' });
  await session.evict({ ...long, name: shorter.name });
  expect(await session.reclaim(shorter)).toMatchObject({ state: 'gone' });
}
