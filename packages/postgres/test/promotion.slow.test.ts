// A standby that lacks the latest commits is promoted. Each test waits out a whole grace, so each checks many things.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Hold, type Locker, type Session, StoreGrace } from '@fairlock/core';
import { postgresDriver } from '@fairlock/postgres';
import { POSTGRES_VERSIONS, PostgresPair, postgresUrl, startPgBouncer, startPostgres, until } from '@fairlock/testbed';
import {
  expectExtensionToOutlastLoss,
  expectKeptTicketsToKeepTheirEnd,
  expectLongestReservationToWin,
  reserveBeforeLoss,
} from '@fairlock/testbed/reservations';
import { lockerOn, queued, started, testEach, underLoad } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';

const HOUR_MS = 3_600_000;
const lockerAt = ({ port }: { port: number }, options = {}) =>
  lockerOn(postgresDriver({ url: postgresUrl(port), ...options }));
const tokenOf = ({ token }: Hold) => token;

function sessionAt({ url }: { url: string }, lockerId = 'a', gone: string[] = []): Required<Session> {
  const session = postgresDriver({ url }).open({
    ...{ lockerId, label: lockerId, leaseMs: 600_000 },
    notify: (notice) => notice.type === 'gone' && gone.push(notice.id),
  });
  onTestFinished(() => session.close());
  return session as Required<Session>;
}

/** Asks for the lock, and resolves to the token and to whether `hold` was still held at the grant. */
const follow = (locker: Locker, name: string, hold: Hold) =>
  locker.lock(name).run(({ token }) => ({ token, overlaps: hold.held }));

testEach(
  [
    [15, 'dies', 'directly'],
    [18, 'answers', 'directly'],
    [18, 'dies', 'through PgBouncer'],
  ] as const,
  18,
)('on %i, every kind of hold outlasts a promotion in which the old primary %s, %s', async (version, fate, route) => {
  const pair = await started(PostgresPair.start(version));
  const direct = await pair.address();
  // As the manual advises. Otherwise one login that the old primary's death cuts short stops all others for 15 s.
  const address = route === 'directly' ? direct : await started(startPgBouncer(direct, 'server_login_retry = 0.2'));
  const [a, b, idle, leaver] = [lockerAt(address), lockerAt(address), lockerAt(address), lockerAt(address)];
  await Promise.all([a.ready(), b.ready(), idle.ready()]);
  const stale = await leaver.lock('stale').acquire();
  await pair.lag();
  await stale.release();
  await leaver.close();
  // More tokens than a sequence logs ahead, so the standby's is well behind.
  for (let count = 0; count < 100; count++) await a.lock('job').run(() => {});
  const holds = {
    job: await a.lock('job').acquire(),
    read: await a.readWriteLock('read').read.acquire(),
    pool: await a.semaphore('pool', 2, { weight: 2 }).acquire(),
  };
  const many = await Promise.all(Array.from({ length: 1_000 }, (_, index) => a.lock(`many ${index}`).acquire()));
  const pass = await (await a.lock('pass').acquire()).transfer({ ttlMs: HOUR_MS });
  await a.oncePer('daily', HOUR_MS, () => {}, { aligned: false });
  const leader = a
    .election('leader')
    .campaign(({ signal }) => new Promise((resolve) => signal.addEventListener('abort', resolve)), { value: 'a' });
  leader.catch(() => {});
  await until('it leads', () => b.election('leader').leader());
  const waiter = follow(b, 'job', holds.job);
  await queued(b, 'job', 2);

  // With no primary for a while, the holders would rightly be told.
  const old = pair.primary;
  await pair.failOver('answers');
  if (fate === 'dies') await old.kill();
  const promotedAt = performance.now();
  const newcomer = lockerAt(route === 'directly' ? pair.primary : address);
  const followers = Object.entries(holds).map(([name, hold]) => follow(newcomer, name, hold));
  const [tried, daily] = [
    newcomer.lock('many 999').tryAcquire(),
    newcomer.oncePer('daily', HOUR_MS, () => {}, { aligned: false }),
  ];
  const free = newcomer.lock('free').acquire();
  expect(await newcomer.lock('stale').run(tokenOf)).toBeGreaterThan(many.at(-1)!.token);
  expect(performance.now() - promotedAt).toBeGreaterThan(9_000);
  expect(performance.now() - promotedAt, 'a lost release does not block for its lease').toBeLessThan(20_000);

  await free;
  expect(await idle.lock('free').tryAcquire()).toBeNull();
  expect([await tried, (await daily).ran]).toEqual([null, false]);
  expect(await newcomer.election('leader').leader()).toMatchObject({ value: 'a' });
  expect(await newcomer.lock('pass').tryAcquire()).toBeNull();
  expect((await newcomer.adopt(pass)).held).toBe(true);
  expect([...Object.values(holds), ...many].filter(({ held }) => !held)).toEqual([]);
  for (const hold of Object.values(holds)) await hold.release();
  for (const { token, overlaps } of await Promise.all([waiter, ...followers])) {
    expect([overlaps, token > many.at(-1)!.token]).toEqual([false, true]);
  }
});

test('reservations last as they were left, and of the tickets that one has had, the longest is written back', async () => {
  const pair = await started(PostgresPair.start(18));
  const address = await pair.address();
  const check = await reserveBeforeLoss([lockerAt(address), lockerAt(address)], () => pair.lag());
  await pair.failOver('answers');
  await expectKeptTicketsToKeepTheirEnd(sessionAt(pair.primary));
  await expectLongestReservationToWin(sessionAt(pair.primary));
  await check(lockerAt(pair.primary));
});

test('a reservation outlasts a promotion that takes the answer to its extension by another locker', async () => {
  const pair = await started(PostgresPair.start(18));
  const address = await pair.address();
  await lockerAt(address).ready();
  await pair.lag();
  await expectExtensionToOutlastLoss(postgresDriver({ url: postgresUrl(address.port) }), () => pair.failOver());
});

test('a holder that is cut off is told before the next begins, even on a standby that never heard of fairlock', async () => {
  const pair = await started(PostgresPair.start(18));
  const address = await pair.address();
  await pair.lag();
  const hold = await lockerAt(address).lock('job').acquire();
  address.isSilent = true;
  await pair.failOver();
  const { token, overlaps } = await follow(lockerAt(pair.primary), 'job', hold);
  expect([overlaps, token > hold.token]).toEqual([false, true]);
  expect(hold.signal.reason).toMatchObject({ reason: 'disconnected' });
});

test.each(['directly', 'through PgBouncer, with directUrl'])(
  'lockers leave an old primary that answers and believes its standby to be there, %s',
  async (route) => {
    const pair = await started(PostgresPair.start(15));
    const address = await pair.address();
    const pooler = route === 'directly' ? undefined : await started(startPgBouncer(address));
    const locker = pooler ? lockerAt(pooler, { directUrl: postgresUrl(address.port) }) : lockerAt(address);
    // The pooler opens all of its connections now, so they stay with the old primary.
    if (pooler) await Promise.all(Array.from({ length: 8 }, () => lockerAt(pooler).ready()));
    await locker.ready();
    await pair.lag();
    const hold = await locker.lock('job').acquire();
    const [sender] = await pair.primary.sql('select pid from pg_stat_replication');
    process.kill(Number(sender?.pid), 'SIGSTOP');
    try {
      await pair.failOver('answers');
      const newcomer = lockerAt(pair.primary);
      const next = follow(newcomer, 'job', hold);
      await newcomer.ready();
      // Behind the pooler it cannot reach the new primary, and so it must stop.
      expect(hold.held).toBe(!pooler);
      if (!pooler) await hold.release();
      expect(await next).toMatchObject({ overlaps: false });
    } finally {
      process.kill(Number(sender?.pid), 'SIGCONT');
    }
  },
);

test('under load, two promotions in a row give one holder and rising tokens', async () => {
  const pair = await started(PostgresPair.start(18));
  const address = await pair.address();
  const lockers = [lockerAt(address), lockerAt(address), lockerAt(address)];
  await underLoad(lockers, async () => {
    for (const fate of ['answers', 'dies'] as const) {
      await pair.lag();
      const before = await lockers[0]!.lock('job').run(tokenOf);
      await pair.failOver(fate);
      if (fate === 'answers')
        await lockerAt(address)
          .ready()
          .then(() => pair.replaceStandby());
      expect(await lockers[0]!.lock('job').run(tokenOf)).toBeGreaterThan(before);
    }
  });
});

test('a standby that dies, and connections that fall silent, cost no hold and no call', async () => {
  const pair = await started(PostgresPair.start(18));
  const address = await pair.address();
  const holder = lockerAt(address);
  const hold = await holder.lock('long').acquire();
  for (const pipe of address.pipes) pipe.isSilent = true;
  // Only time can show that the short trust does not run out.
  await sleep(3_000);
  expect(hold.held).toBe(true);
  const { lost } = await underLoad([lockerAt(address), lockerAt(address)], () =>
    pair.standby.kill().then(() => sleep(3_000)),
  );
  expect([lost, hold.held]).toEqual([0, true]);
});

testEach(POSTGRES_VERSIONS, 18)(
  'on %i, answers have an epoch only while a standby need not confirm',
  async (version) => {
    const pair = await started(PostgresPair.start(version));
    const { primary, standby } = pair;
    await primary.sql(`create role app login password 'p'; grant create on database postgres to app`);
    const session = sessionAt({ url: primary.url.replace('postgres@', 'app:p@') });
    const request = { name: 'job', id: 'a-1', callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };
    const epoch = await session.beat('job');
    expect([epoch, await session.enqueue(request)]).toMatchObject([expect.any(String), { state: 'held', epoch }]);
    await primary.requireStandby();
    // A leave that goes alone learns nothing of the server, so a beat beside it must not be answered from memory.
    const beatBesideLeave = () => Promise.all([session.beat('job'), session.leave({ name: 'other', id: 'a-2' })]);
    await until('there is no epoch', async () => (await beatBesideLeave())[0] === undefined);
    await primary.sql("alter system set synchronous_standby_names = ''");
    await primary.sql('select pg_reload_conf()');
    await until('the epoch is back', () => session.beat('job'));

    await standby.kill();
    await until('it is missed', async () => {
      expect(await session.beat('job')).toBe(epoch);
      return (await primary.sql('select from fairlock.fairlock_ledger where doubt_until > now()')).length;
    });
    // This stands for the minute for which it is remembered.
    await primary.sql(
      'update fairlock.fairlock_ledger set doubt_until = now(), written_by = pg_current_xact_id()::xid',
    );
    expect(await session.enqueue(request)).not.toHaveProperty('epoch');
  },
);

test('a server with no standby has no epoch and no grace, after a crash or a backup too', async () => {
  const server = await started(startPostgres());
  const session = sessionAt(server);
  await session.ready();
  let isBackingUp = true;
  const backup = server.tool('pg_basebackup', '-D', 'backup', '--no-sync', '-c', 'fast', '-d', server.url);
  void backup.finally(() => (isBackingUp = false));
  while (isBackingUp) expect(await session.beat('job')).toBeUndefined();
  await server.kill();
  await server.start();
  const next = sessionAt(server);
  await next.ready();
  expect(await next.beat('job')).toBeUndefined();
});

test('a promotion has its grace even if the role may not read the timeline', async () => {
  const pair = await started(PostgresPair.start(15));
  await pair.primary.sql(`create role app login password 'p'; grant create on database postgres to app;
    revoke execute on function pg_current_wal_lsn from public`);
  const asApp = () => sessionAt({ url: pair.primary.url.replace('postgres@', 'app:p@') });
  await asApp().ready();
  await pair.lag();
  await pair.failOver();
  await expect(asApp().ready()).rejects.toBeInstanceOf(StoreGrace);
});

test('the rules of a grace', async () => {
  const pair = await started(PostgresPair.start(18));
  const exclusive = { callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false, isHeld: true };
  const ticket = (name: string, id: string, token = 0, more = {}) => ({ ...exclusive, name, id, token, ...more });
  const before = sessionAt(pair.primary);
  const { token } = (await before.enqueue(ticket('stale', 'a-1'))) as { token: number };
  await pair.lag();
  await pair.failOver();
  const gone: string[] = [];
  const [a, b] = [sessionAt(pair.primary, 'a', gone), sessionAt(pair.primary, 'b')];
  const stateOf = async (answer: Promise<{ state: string }>) => (await answer).state;

  const refused = [
    a.ready(),
    a.inspect('stale'),
    a.enqueue(ticket('try', 'a-2', 0, { onlyIfAdmitted: true })),
    a.enqueue(ticket('kept', 'a-3', 0, { keepMs: HOUR_MS })),
    a.reassign({ name: 'stale', id: 'a-1', token, newId: 'a-4' }),
  ];
  for (const error of await Promise.all(refused.map((each) => each.catch((error) => error))))
    expect(error).toBeInstanceOf(StoreGrace);
  expect(await a.names()).toEqual(['stale']);
  expect(await a.inspectInDetail('stale')).toMatchObject([{ id: 'grace' }, { id: 'a-1', state: 'held' }]);
  const inGrace = { state: 'waiting', opensInMs: expect.any(Number) };
  expect(await a.renew(ticket('stale', 'a-1', token))).toMatchObject(inGrace);
  await b.enqueue(ticket('free', 'b-1'));
  expect(await b.enqueue(ticket('free', 'b-2'))).toMatchObject({ ...inGrace, ahead: undefined });

  // The larger token wins, whichever comes first, and later tokens are larger still.
  const high = token + 2 ** 40;
  expect(await stateOf(b.reclaim(ticket('stale', 'b-3', high)))).toBe('held');
  await until('the loser is told', () => gone.includes('a-1'));
  expect(await stateOf(a.reclaim(ticket('stale', 'a-5', token + 1)))).toBe('gone');
  expect(((await a.enqueue(ticket('stale', 'a-6'))) as { token: number }).token).toBeGreaterThan(high);

  // Holders that share both stay, and a waiter is not left ahead of them.
  await a.enqueue(ticket('pool', 'a-7', 0, { limit: 2 }));
  for (const offset of [2, 1]) await b.reclaim(ticket('pool', `b-pool${offset}`, 2 * high + offset, { limit: 2 }));
  expect((await a.inspectInDetail('pool')).map(({ id }) => id)).toEqual(['grace', 'b-pool1', 'b-pool2']);

  // An adopter wins against its pass, in either order.
  const pass = ticket('pass', 'pass-a-8', token, { expiresAt: Date.now() + HOUR_MS });
  expect([await stateOf(a.reclaim(pass)), await stateOf(b.reclaim(ticket('pass', 'b-4', token)))]).toEqual([
    'held',
    'held',
  ]);
  expect(await stateOf(a.reclaim({ ...pass, id: 'pass-a-9' }))).toBe('gone');

  // A pass that is forced out is not written back under the id of its giver.
  await a.evict(ticket('forced', 'pass-a-10', token));
  expect(await stateOf(a.reclaim(ticket('forced', 'a-11', token)))).toBe('gone');
  // Nor does it stay if its giver was first.
  expect(await stateOf(a.reclaim(ticket('forced', 'a-12', token + 1)))).toBe('held');
  await a.evict(ticket('forced', 'pass-a-13', token + 1));
  expect(await a.inspectInDetail('forced')).toMatchObject([{ id: 'grace' }]);

  // What has left, or been evicted or offered, is not written back by a late request.
  const ends = {
    left: (each: ReturnType<typeof ticket>) => a.leave(each),
    evicted: (each: ReturnType<typeof ticket>) => b.evict(each),
    offered: (each: ReturnType<typeof ticket>) => a.reassign({ ...each, newId: 'pass-a-10', keepMs: HOUR_MS }),
  };
  for (const [name, end] of Object.entries(ends)) {
    const each = ticket(name, `a-${name}`, token);
    expect(await stateOf(a.reclaim(each))).toBe('held');
    await end(each);
    expect(await stateOf(a.reclaim(each)), name).toBe('gone');
  }
});

test('a waiter that the standby has inherited queues again, since larger tokens may have held meanwhile', async () => {
  const pair = await started(PostgresPair.start(18));
  const request = { name: 'job', callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };
  const before = sessionAt(pair.primary);
  await before.enqueue({ ...request, id: 'a-1' });
  const { token } = (await before.enqueue({ ...request, id: 'a-2' })) as { token: number };
  await pair.lag();
  await pair.failOver('answers');
  const after = sessionAt(pair.primary);
  expect(await after.renew({ name: 'job', id: 'a-2', token })).toEqual({ state: 'gone' });
  expect((await after.inspectInDetail('job')).map(({ id }) => id)).toEqual(['grace', 'a-1']);
});
