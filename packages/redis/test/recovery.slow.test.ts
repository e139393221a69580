// A stock server, and default options, through everything that makes one server forget its locks.
import { once } from 'node:events';
import { type LockEvent, onLockEvent, type Session } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import { HOST, type RedisServer, startRedis, startUsedRedis, TcpProxy, until } from '@fairlock/testbed';
import {
  expectExtensionToOutlastLoss,
  expectKeptTicketsToKeepTheirEnd,
  expectLongestReservationToWin,
  expectReleaseToOutlastLoss,
  reserveBeforeLoss,
} from '@fairlock/testbed/reservations';
import { lockerOn, queued, started } from '@fairlock/testbed/vitest';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLIENTS, owned } from './clients.js';
import { contend, expectHoldersToGoOn } from './forgetting.js';
import { subscriberOf } from './subscriber.js';

const LEDGER = 'fairlock:{0}:ledger';

const on = ({ port }: { port: number }, options = {}) =>
  lockerOn(redisDriver({ url: `redis://${HOST}:${port}` }), options);

async function everyClient({ url }: RedisServer) {
  const borrowed = await Promise.all(CLIENTS.map(([, { connect }]) => owned(connect(url))));
  return [...CLIENTS.map(([, { driver }]) => driver({ url })), ...borrowed.map((client) => redisDriver({ client }))];
}

async function restart(server: RedisServer) {
  await server.kill();
  await server.start();
}

/** Fills the server as a cache would, until it has evicted a lock. */
async function evictBy(policy: string, server: RedisServer) {
  const client = await owned(new Redis(server.url));
  const locks = await client.keys('fairlock:{job*');
  await client.config('SET', 'maxmemory-policy', policy);
  await client.config('SET', 'maxmemory', Number(/used_memory:(\d+)/.exec(await client.info())![1]) + 2_000_000);
  let next = 0;
  await until('a lock has been evicted', async () => {
    for (let count = 0; count < 50; count++) await client.set(`cache ${next++}`, 'x'.repeat(100_000), 'EX', 3_600);
    return (await client.exists(...locks)) < locks.length;
  });
  await client.config('SET', 'maxmemory', 0);
}

test.each<[string, (server: RedisServer) => Promise<unknown>]>([
  ['a restart with no data', restart],
  ['FLUSHALL', (server) => server.cli('flushall')],
  ['eviction under volatile-lru', (server) => evictBy('volatile-lru', server)],
  ['eviction under allkeys-lru', (server) => evictBy('allkeys-lru', server)],
  ['the loss of the ledger alone', (server) => server.cli('del', LEDGER)],
])('on every client, a holder keeps its hold and its token through %s', async (_, fault) => {
  const server = await started(startUsedRedis());
  const pairs = await contend(await everyClient(server));
  await fault(server);
  await expectHoldersToGoOn(pairs);
});

test('after a restart from an old file, holders go on, and a ticket that had left blocks nobody', async () => {
  const server = await started(startUsedRedis());
  const earlier = on(server, { leaseMs: 600_000 });
  const stale = await Promise.all(['job 0', 'idle'].map((name) => earlier.lock(name).acquire()));
  await server.cli('save');
  await Promise.all(stale.map((hold) => hold.release()));
  await earlier.close();
  const pairs = await contend(await everyClient(server));
  await restart(server);
  expect(await server.cli('exists', 'fairlock:{idle}')).toBe('1');
  await Promise.all([expectHoldersToGoOn(pairs), on(server).lock('idle').acquire({ timeoutMs: 30_000 })]);
});

test('with an append-only file, a holder that is out of reach throughout the grace keeps its place', async () => {
  const server = await started(startUsedRedis('appendonly yes', 'appendfsync always'));
  const proxy = await started(TcpProxy.start(server.port));
  const running = on(proxy)
    .lock('job')
    .run(async () => {
      proxy.refuses = true;
      await restart(server);
      expect(await on(server).lock('job').tryAcquire()).toBeNull();
      proxy.refuses = false;
      return 'done';
    });
  expect(await running).toBe('done');
});

test('a holder whose network is silent during a restart is told before the next one enters', async () => {
  const server = await started(startUsedRedis());
  const proxy = await started(TcpProxy.start(server.port));
  const { signal } = await on(proxy).lock('job').acquire();
  let wasTold = false;
  signal.addEventListener('abort', () => {
    wasTold = true;
  });
  proxy.isSilent = true;
  await restart(server);
  expect(
    await on(server)
      .lock('job')
      .run(() => wasTold),
  ).toBe(true);
  expect(signal.reason).toMatchObject({ code: 'LOCK_LOST', reason: 'disconnected' });
});

test('after a long outage, work that was told is still alone, and work that never looked succeeds', async () => {
  const server = await started(startUsedRedis());
  const [holder, rival] = [on(server), on(server)];
  let finish!: () => void;
  const working = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const signals: AbortSignal[] = [];
  let hasBegun = false;
  const told = holder.lock('told').run(({ signal }) => signals.push(signal) && working);
  const unaware = holder.lock('unaware').run(() => {
    hasBegun = true;
    return working.then(() => 'done');
  });
  await until('both hold', () => signals.length > 0 && hasBegun);
  await server.kill();
  await once(signals[0]!, 'abort');
  await server.start();
  expect(await Promise.all(['told', 'unaware'].map((name) => rival.lock(name).tryAcquire()))).toEqual([null, null]);
  finish();
  await expect(told).rejects.toMatchObject({ reason: 'disconnected', completed: true });
  expect(await unaware).toBe('done');
  await rival.multiLock(['told', 'unaware']).acquire({ timeoutMs: 10_000 });
});

test.each<[string, (server: RedisServer) => Promise<unknown>]>([
  ['a restart', restart],
  ['a flush', (server) => server.cli('flushall')],
])('readers, permits, a leader, passes and a claim all outlast %s', async (_, fault) => {
  const server = await started(startUsedRedis());
  const [a, b, rival] = [on(server), on(server), on(server)];
  const readers = await Promise.all([a, b].map((locker) => locker.readWriteLock('page').read.acquire()));
  const permits = await Promise.all([a, a, b].map((locker) => locker.semaphore('pool', 3).acquire()));
  const election = a.election('boss', { value: 'a' });
  void election.campaign(({ signal }) => once(signal, 'abort'));
  const { token } = await until('it leads', () => election.leader());
  const giver = await a.lock('order').acquire();
  const pass = await giver.transfer({ ttlMs: 60_000 });
  const usedPass = await (await a.lock('shipped').acquire()).transfer({ ttlMs: 60_000 });
  await (await b.adopt(usedPass)).release();
  const late = await a.lock('late').acquire();
  const job = vi.fn();
  const daily = (locker = a) => locker.oncePer('daily', 86_400_000, job, { aligned: false });
  await daily();

  await fault(server);
  const latePass = await late.transfer({ ttlMs: 60_000 });
  const tries = [
    rival.lock('page'),
    rival.semaphore('pool', 3),
    rival.lock('boss'),
    rival.lock('order'),
    rival.lock('late'),
  ];
  const [skipped, shipped, ...refused] = await Promise.all([
    daily(rival),
    rival.lock('shipped').tryAcquire(),
    ...tries.map((lock) => lock.tryAcquire()),
  ]);
  expect([skipped, shipped?.held, job.mock.calls.length]).toEqual([{ ran: false, outcome: 'done' }, true, 1]);
  expect(refused).toEqual(tries.map(() => null));
  expect([...readers, ...permits].map(({ held }) => held)).toEqual([true, true, true, true, true]);
  expect([election.isLeader, await rival.election('boss').leader()]).toMatchObject([true, { token, value: 'a' }]);
  expect([(await rival.adopt(pass)).token, (await rival.adopt(latePass)).token]).toEqual([giver.token, late.token]);
  await expect(rival.adopt(usedPass)).rejects.toMatchObject({ reason: 'pass-gone' });
});

test.each(['no data', 'an old file'])('reservations last as they were left, after a restart with %s', async (data) => {
  const server = await started(startUsedRedis());
  const check = await reserveBeforeLoss([on(server), on(server)], async () => data !== 'no data' && server.cli('save'));
  await restart(server);
  await check(on(server));
});

test('a reservation outlasts a restart that takes the answer to its extension by another locker', async () => {
  const server = await started(startUsedRedis());
  await expectExtensionToOutlastLoss(redisDriver({ url: server.url }), () => restart(server));
});

test('a reservation that was released after a failed extension does not come back with a restart', async () => {
  const server = await started(startUsedRedis());
  await expectReleaseToOutlastLoss(redisDriver({ url: server.url }), () => restart(server));
});

test('of the tickets that one reservation has had, the one that lasts longest is written back', async () => {
  const { url } = await started(startRedis());
  const session = redisDriver({ url }).open({ lockerId: 'a', label: 'a', leaseMs: 30_000, notify: () => {} });
  onTestFinished(() => session.close());
  await expectKeptTicketsToKeepTheirEnd(session as Required<Session>);
  await expectLongestReservationToWin(session as Required<Session>);
});

test('a pass that is forced out in a grace is not written back under the id of its giver', async () => {
  const { url } = await started(startRedis());
  const options = { lockerId: 'giver', label: 'giver', leaseMs: 30_000, notify: () => {} };
  const session = redisDriver({ url }).open(options) as Required<Session>;
  onTestFinished(() => session.close());
  const ticket = { name: 'job', token: 7, callers: 1, weight: 1, limit: 1, isHeld: true };
  await session.evict({ ...ticket, id: 'pass-giver-2' });
  expect(await session.reclaim({ ...ticket, id: 'giver-1' })).toMatchObject({ state: 'gone' });
  expect(await session.reclaim({ ...ticket, id: 'giver-3', token: 8 })).toMatchObject({ state: 'held' });
  // Nor does it stay if its giver and its adopter were first.
  expect(await session.reclaim({ ...ticket, id: 'adopter-1', token: 8 })).toMatchObject({ state: 'held' });
  await session.evict({ ...ticket, id: 'pass-giver-4', token: 8 });
  expect(await session.inspectInDetail('job')).toMatchObject([{ id: 'grace' }]);
  // Nor does a late copy of its enqueue, which has brought its id back with another token, hide it.
  await session.enqueue({ ...ticket, id: 'giver-5', onlyIfAdmitted: false });
  await session.evict({ ...ticket, id: 'giver-5', token: 9 });
  expect(await session.inspectInDetail('job')).toMatchObject([{ id: 'grace' }, { id: 'giver-5' }]);
  expect(await session.reclaim({ ...ticket, id: 'giver-5', token: 9 })).toMatchObject({ state: 'gone' });
});

test('of a holder that was forced out unawares and its successor, the successor is written back', async () => {
  const server = await started(startUsedRedis());
  const proxy = await started(TcpProxy.start(server.port));
  const [unaware, successor] = [on(proxy), on(server)];
  await unaware.ready();
  const stale = await unaware.lock('job').acquire();
  (await subscriberOf(proxy)).isSilent = true;
  await successor.forceRelease('job');
  const hold = await successor.lock('job').acquire();
  await server.cli('flushall');
  await successor.ready();
  expect(await successor.inspect('job')).toMatchObject([{ token: hold.token }]);
  await until('the earlier holder knows', () => !stale.held);
  expect(hold.held).toBe(true);
});

test.each([
  ['key', () => ['del', 'fairlock:{job 0}']],
  [
    'ticket',
    (fields: string[]) => ['hdel', 'fairlock:{job 0}', fields.filter((field) => field.startsWith('t:'))].flat(),
  ],
])("a holder's %s that is deleted by hand shuts only that lock", async (_, command) => {
  const server = await started(startUsedRedis());
  const pairs = await contend([redisDriver({ url: server.url })]);
  await server.cli(...command((await server.cli('hkeys', 'fairlock:{job 0}')).split('\n')));
  const onlooker = on(server);
  expect(await onlooker.inspect('job 0')).toContainEqual(expect.objectContaining({ kind: 'recovery' }));
  expect(await onlooker.inspect('another')).toEqual([]);
  await expectHoldersToGoOn(pairs);
});

test('a new server queues callers in order, is no outage, and says why it grants nothing', async () => {
  const server = await started(startRedis());
  const events: LockEvent[] = [];
  onTestFinished(onLockEvent((event) => event.type === 'recovering' && events.push(event)));
  const [a, b] = [on(server, { outageMs: 1_000 }), on(server, { outageMs: 1_000 })];
  const order: string[] = [];
  const first = a.lock('job').run(() => order.push('a'));
  await queued(a, 'job', 2);
  const second = b.lock('job').run(() => order.push('b'));
  await queued(a, 'job', 3);
  expect(await a.inspect('job')).toMatchObject([{ kind: 'recovery' }, { state: 'waiting' }, { state: 'waiting' }]);
  await expect(b.lock('other').acquire({ timeoutMs: 500 })).rejects.toThrow(
    /500 ms, because the store is new or may have lost data/,
  );
  expect(await b.lock('free').tryRun(() => 'ran')).toEqual({ ran: true, value: 'ran' });
  await Promise.all([first, second]);
  expect([order, events.length]).toEqual([['a', 'b'], 2]);
});

test('recoveryMs: false neither waits nor keeps a ledger', async () => {
  const server = await started(startRedis());
  const locker = lockerOn(redisDriver({ url: server.url, recoveryMs: false }));
  await locker.lock('job').acquire();
  expect([await server.cli('keys', '*'), await locker.inspect('job')]).toMatchObject([
    'fairlock:{job}',
    [{ kind: 'lock' }],
  ]);
});

test('a ledger of an unknown format is refused and left alone', async () => {
  const server = await started(startRedis());
  await server.cli('hset', LEDGER, 'format', '2');
  await expect(on(server).lock('job').acquire()).rejects.toThrow(/the ledger has format 2/);
  expect(await server.cli('hgetall', LEDGER)).toBe('format\n2');
});

test('the ledger forgets the locks whose keys have expired', async () => {
  const server = await started(startUsedRedis());
  const doomed = on(server, { leaseMs: 2_000 });
  await Promise.all(Array.from({ length: 500 }, (_, n) => doomed.lock(`${n}`).acquire()));
  await doomed.close({ graceMs: 0 });
  const locker = on(server);
  await until('only its format and state are left', async () => {
    await Promise.all(Array.from({ length: 100 }, (_, n) => locker.lock(`new ${n}`).run(() => {})));
    return (await server.cli('hlen', LEDGER)) === '2';
  });
});
