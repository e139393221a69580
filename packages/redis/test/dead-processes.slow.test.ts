// What is Redis's own about dead processes: its clients, Sentinel and Cluster. A killed process's lease
// is ten minutes, so a test that waits for its lock ends only if Redis has noticed the death.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locker } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import {
  HOST,
  type RedisServer,
  SENTINEL_GROUP,
  startClusterReplica,
  startRedisCluster,
  startReplica,
  startSentinel,
  startUsedRedis,
  TcpProxy,
  until,
} from '@fairlock/testbed';
import { describeEach, lockerOn, PUSH_ONLY, started, testEach } from '@fairlock/testbed/vitest';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { CLIENTS, DRIVERS, MAIN_CLIENTS, owned } from './clients.js';
import { moveSlot, nameOn } from './slots.js';

const TAKEOVER = { takeoverMs: 500 };
/** Long enough for a takeover or a grace to have run out several times, if one had begun. */
const SEVERAL_TAKEOVERS_MS = 1_500;

function startVictim(setup: object) {
  const child = fork(new URL('victim.cjs', import.meta.url), [JSON.stringify(setup)], { execArgv: [] });
  const kill = async () => void (child.kill('SIGKILL') && (await once(child, 'exit')));
  onTestFinished(kill);
  return { kill };
}

/** Waits until the lock has this many tickets, and Redis sees the locker of each. */
async function watched(locker: Locker, name: string, tickets: number) {
  await until(`${name} has ${tickets} watched tickets`, async () => {
    const queue = await locker.inspect(name);
    return queue.length === tickets && queue.every(({ isConnected }) => isConnected);
  });
}

const on = ({ port }: { port: number }, options = {}) =>
  lockerOn(redisDriver({ url: `redis://${HOST}:${port}`, ...options }), PUSH_ONLY);

describe('killed processes', async () => {
  const primary = await startUsedRedis();
  const [replica, nodes] = await Promise.all([startReplica(primary), startRedisCluster()]);
  const sentinel = await startSentinel(primary);
  afterAll(() => Promise.all([sentinel, primary, replica, ...nodes].map((server) => server.stop())));
  const WHERE = {
    url: primary.url,
    server: primary.url,
    sentinel: { port: sentinel.port, name: SENTINEL_GROUP },
    cluster: nodes.map(({ port }) => ({ port })),
  };

  describeEach(CLIENTS, ...MAIN_CLIENTS)(
    'on %s',
    (_, { installedAs, driver, connect, connectSentinel, connectCluster }) => {
      const DRIVER_ON = {
        url: async () => driver({ url: primary.url }),
        server: async () => redisDriver({ client: await owned(connect(primary.url)) }),
        sentinel: async () => redisDriver({ client: await owned(connectSentinel(sentinel)) }),
        cluster: async () => redisDriver({ client: await owned(connectCluster(nodes)) }),
      };

      test.each(['url', 'server', 'sentinel', 'cluster'] as const)(
        'through a %s, a waiter is dropped, and a holder with takeoverMs is replaced',
        async (kind) => {
          const shared = await DRIVER_ON[kind]();
          const [first, next] = [lockerOn(shared, PUSH_ONLY), lockerOn(shared, { ...PUSH_ONLY, recheckMs: 100 })];
          const pushed = lockerOn(shared, PUSH_ONLY);
          const [waitedFor, held] = [await nameOn(nodes[0]!), await nameOn(nodes[1]!)];
          const hold = await first.lock(waitedFor).acquire();
          const victim = startVictim({ installedAs, kind, where: WHERE[kind], names: [waitedFor, held], ...TAKEOVER });
          await Promise.all([watched(first, waitedFor, 2), watched(first, held, 1)]);
          const calls = Promise.all([pushed.lock(waitedFor).run(() => 'ran'), next.lock(held).run(() => 'ran')]);
          await Promise.all([watched(first, waitedFor, 3), watched(first, held, 2)]);
          await victim.kill();
          await until('it is shown as gone', async () => (await first.inspect(waitedFor))[1]!.isConnected === false);
          await hold.release();
          expect(await calls).toEqual(['ran', 'ran']);
        },
      );
    },
  );

  test('with a required replica, a waiter is dropped, and a holder with takeoverMs is replaced', async () => {
    const options = { replicas: 1, ...TAKEOVER };
    const [first, next] = [on(primary, options), on(primary, options)];
    const hold = await first.lock('waited for').acquire();
    const names = ['waited for', 'held'];
    const victim = startVictim({ installedAs: 'redis', kind: 'url', where: WHERE.url, names, ...options });
    await Promise.all([watched(first, 'waited for', 2), watched(first, 'held', 1)]);
    await victim.kill();
    await until('it is shown as gone', async () => (await first.inspect('held'))[0]!.isConnected === false);
    await hold.release();
    expect(await Promise.all(names.map((name) => next.lock(name).run(() => 'ran')))).toEqual(['ran', 'ran']);
  });

  test('ten waiters in ten processes on a Cluster are all dropped', async () => {
    const { installedAs, connectCluster } = CLIENTS[1]![1];
    const driver = redisDriver({ client: await owned(connectCluster(nodes)) });
    const [first, last] = [lockerOn(driver, PUSH_ONLY), lockerOn(driver, PUSH_ONLY)];
    const hold = await first.lock('ten').acquire();
    const setup = { installedAs, kind: 'cluster', where: WHERE.cluster, names: ['ten'] };
    const victims = Array.from({ length: 10 }, () => startVictim(setup));
    await watched(first, 'ten', 11);
    const call = last.lock('ten').run(({ token }) => token);
    await watched(first, 'ten', 12);
    await Promise.all(victims.map(({ kill }) => kill()));
    await hold.release();
    expect(await call).toBeGreaterThan(hold.token);
  });
});

// The holders here have a takeoverMs long enough for a starved machine to reconnect in, and the tests outwait it.
describe('a holder that lives', () => {
  const PATIENT = { takeoverMs: 2_000 };
  const outwait = () => sleep(PATIENT.takeoverMs + 500);

  test('keeps its hold when its connections are reset, on every client', async () => {
    const server = await started(startUsedRedis());
    const proxy = await started(TcpProxy.start(server.port));
    const [url, next] = [`redis://${HOST}:${proxy.port}`, on(server, TAKEOVER)];
    const drivers = DRIVERS.map(([, driver]) => driver({ url, ...PATIENT }));
    for (const [, { connect }] of CLIENTS) drivers.push(redisDriver({ client: await owned(connect(url)), ...PATIENT }));
    const holds = await Promise.all(drivers.map((driver, n) => lockerOn(driver, PUSH_ONLY).lock(`${n}`).acquire()));
    for (const n of holds.keys())
      next
        .lock(`${n}`)
        .acquire()
        .catch(() => {});
    const allWatched = () => Promise.all(holds.map((_, n) => watched(next, `${n}`, 2)));
    await allWatched();
    proxy.reset();
    await outwait();
    await allWatched();
    expect(holds.filter(({ held }) => !held)).toEqual([]);
  });

  test('keeps its hold for as long as it can ask, when only its subscription is cut', async () => {
    const server = await started(startUsedRedis());
    const proxy = await started(TcpProxy.start(server.port));
    const [hold, next] = [await on(proxy, PATIENT).lock('job').acquire(), on(server, TAKEOVER)];
    next
      .lock('job')
      .acquire()
      .catch(() => {});
    await watched(next, 'job', 2);
    proxy.refuses = true;
    [...proxy.pipes].find(({ sent }) => /\r\nsubscribe\r\n/i.test(sent))!.reset();
    await outwait();
    expect([hold.held, (await next.inspect('job'))[0]!.token]).toEqual([true, hold.token]);
  });
});

describe('when another server takes over the locks', () => {
  // A session has no core above it, so it asks only when the test says.
  async function holdWithoutAsking(driver: ReturnType<typeof redisDriver>, name: string, onlooker: Locker) {
    const session = driver.open({ lockerId: 'quiet', label: 'quiet', leaseMs: 600_000, notify() {} });
    onTestFinished(() => session.close());
    const request = { name, id: 'quiet-1', callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };
    await until(
      'it is watched',
      async () => (await session.enqueue(request)) && (await onlooker.inspect(name))[0]!.isConnected,
    );
    return session;
  }

  /** A holder that has not asked the new server keeps its lease. One that has asked is watched there again. */
  async function expectNobodyEvicted(
    driverOf: (options: object) => Promise<any>,
    names: string[],
    change: () => Promise<void>,
  ) {
    const [silentName, liveName] = names as [string, string];
    const next = lockerOn(await driverOf(TAKEOVER), { ...PUSH_ONLY, outageMs: 60_000 });
    const silent = await holdWithoutAsking(await driverOf(TAKEOVER), silentName, next);
    const live = lockerOn(await driverOf({ takeoverMs: 60_000 }), { leaseMs: 60_000, outageMs: 60_000 });
    const hold = await live.lock(liveName).acquire();
    const waiter = lockerOn(await driverOf({}), { outageMs: 60_000 })
      .lock(liveName)
      .run(() => 'ran');
    await watched(next, liveName, 2);
    await change();
    await silent.close();
    await until('the new server answers', async () => (await next.inspect(silentName))[0]!.isConnected === null);
    await expect(next.lock(silentName).acquire({ timeoutMs: SEVERAL_TAKEOVERS_MS })).rejects.toMatchObject({
      code: 'LOCK_TIMEOUT',
    });
    await watched(next, liveName, 2);
    expect(hold.held).toBe(true);
    await hold.release();
    expect(await waiter).toBe('ran');
  }

  const replicated = async (primary: RedisServer) => {
    await until('the replica has every write', async () => {
      const [, replica, own] = /offset=(\d+).*master_repl_offset:(\d+)/s.exec(
        await primary.cli('info', 'replication'),
      )!;
      return replica === own;
    });
  };

  test('a failover behind one address evicts nobody, and the subscriptions follow it', async () => {
    const primary = await started(startUsedRedis());
    const [replica, address] = [await started(startReplica(primary)), await started(TcpProxy.start(primary.port))];
    const url = `redis://${HOST}:${address.port}`;
    await expectNobodyEvicted(
      async (options) => redisDriver({ url, ...options }),
      ['a', 'b'],
      async () => {
        await replicated(primary);
        await replica.cli('replicaof', 'no', 'one');
        address.targetPort = replica.port;
        for (const pipe of address.pipes) if (!/\r\nsubscribe\r\n/i.test(pipe.sent)) pipe.reset();
      },
    );
  });

  testEach(CLIENTS, 'node-redis 6')('a Sentinel failover evicts nobody, on %s', async (_, { connectSentinel }) => {
    const primary = await started(startUsedRedis());
    await started(startReplica(primary));
    const sentinel = await started(startSentinel(primary));
    const driverOf = async (options: object) =>
      redisDriver({ client: await owned(connectSentinel(sentinel)), ...options });
    await expectNobodyEvicted(driverOf, ['a', 'b'], () => replicated(primary).then(() => primary.kill()));
  });

  testEach(CLIENTS, 'ioredis 6')(
    "a Cluster's failover and a slot's move evict nobody, on %s",
    async (_, { connectCluster }) => {
      const primaries = await started(startRedisCluster(2));
      const [doomed, other] = primaries as [RedisServer, RedisServer];
      const replica = await started(startClusterReplica(primaries, doomed));
      const driverOf = async (options: object) =>
        redisDriver({ client: await owned(connectCluster(primaries)), ...options });
      const names = [await nameOn(other), await nameOn(doomed)];
      await expectNobodyEvicted(driverOf, names, async () => {
        await moveSlot(names[0]!, other, doomed, primaries);
        await replicated(doomed);
        await doomed.kill();
        await replica.cli('cluster', 'failover', 'takeover');
      });
    },
  );
});
