import { setTimeout as sleep } from 'node:timers/promises';
import { redisDriver } from '@fairlock/redis';
import { startReplica, startSentinel, startUsedRedis, TcpProxy, until } from '@fairlock/testbed';
import { lockerOn, PUSH_ONLY, queued, started, testEach, underLoad } from '@fairlock/testbed/vitest';
import { describe, expect, test, vi } from 'vitest';
import { CLIENTS, DRIVERS, MAIN_CLIENTS, owned } from './clients.js';

async function startPair() {
  const primary = await started(startUsedRedis());
  const link = await started(TcpProxy.start(primary.port));
  return { primary, link, replica: await started(startReplica(link)) };
}

test.each(DRIVERS)('stalled replication is no grant on %s', async (_, driver) => {
  const { primary, link } = await startPair();
  const locker = lockerOn(driver({ url: primary.url, replicas: 1, replicaTimeoutMs: 100 }), { outageMs: 2_000 });
  link.isSilent = true;
  await expect(locker.lock('job').acquire()).rejects.toThrow(/only 0 of 1 replicas confirmed/);
});

describe('stalled replication', () => {
  test('is no grant, and after the promotion no token repeats or falls', async () => {
    const { primary, link, replica } = await startPair();
    const a = lockerOn(redisDriver({ url: primary.url, replicas: 1, replicaTimeoutMs: 200 }), { outageMs: 1_500 });
    const before = await a.lock('job').run(({ token }) => token);
    link.isSilent = true;
    await expect(a.lock('job').acquire()).rejects.toThrow(/only 0 of 1 replicas confirmed/);
    await expect(a.lock('job').tryAcquire()).rejects.toThrow(/only 0 of 1 replicas confirmed/);
    await primary.kill();
    await replica.cli('replicaof', 'no', 'one');
    const after = await lockerOn(redisDriver({ url: replica.url }))
      .lock('job')
      .acquire();
    expect(after.token).toBeGreaterThan(before);
  });

  test("holds back a grant that another's release made, and does not hold up renewals", async () => {
    const { primary, link } = await startPair();
    const driver = redisDriver({ url: primary.url, replicas: 1, replicaTimeoutMs: 5_000 });
    const [a, b] = [lockerOn(driver, PUSH_ONLY), lockerOn(driver, { leaseMs: 2_000, outageMs: 60_000 })];
    const [hold, other] = [await a.lock('job').acquire(), await b.lock('other').acquire()];
    let isGranted = false;
    const next = b.lock('job').run(() => {
      isGranted = true;
    });
    await queued(a, 'job', 2);
    link.isSilent = true;
    await hold.release();
    await sleep(3_000);
    expect([isGranted, other.held]).toEqual([false, true]);
    link.isSilent = false;
    link.reset();
    await next;
  });

  test("holds back oncePer's job until a replica has its claim", async () => {
    const { primary, link } = await startPair();
    const proxy = await started(TcpProxy.start(primary.port));
    // The try is confirmed, and replication stalls just before the claim.
    proxy.onRequest = (_, chunk) => {
      link.isSilent ||= chunk.includes('enqueue\0once-');
    };
    const driver = redisDriver({ url: `redis://127.0.0.1:${proxy.port}`, replicas: 1, replicaTimeoutMs: 200 });
    const job = vi.fn();
    const call = lockerOn(driver, { outageMs: 1_500 }).oncePer('report', 60_000, job, { aligned: false });
    await expect(call).rejects.toThrow(/only 0 of 1 replicas confirmed/);
    expect([link.isSilent, job.mock.calls]).toEqual([true, []]);
  });

  test('holds back an adoption until a replica has it', async () => {
    const { primary, link } = await startPair();
    const driver = redisDriver({ url: primary.url, replicas: 1, replicaTimeoutMs: 200 });
    const transfer = async (name: string) => (await lockerOn(driver).lock(name).acquire()).transfer({ ttlMs: 60_000 });
    const [first, second, adopter] = [await transfer('a'), await transfer('b'), lockerOn(driver, { outageMs: 1_500 })];
    expect((await adopter.adopt(first)).held).toBe(true);
    link.isSilent = true;
    await expect(adopter.adopt(second)).rejects.toThrow(/only 0 of 1 replicas confirmed/);
  });
});

testEach(CLIENTS, ...MAIN_CLIENTS)(
  'a grant is confirmed in the database that a borrowed client of %s has selected',
  async (_, { connect }) => {
    const { primary } = await startPair();
    const client = await owned(connect(primary.url));
    await client.select(3);
    const lock = lockerOn(redisDriver({ client, replicas: 1 }), { outageMs: 2_000 }).lock('job');
    expect(await lock.run(() => primary.cli('-n', 3, 'exists', 'fairlock:{job}'))).toBe('1');
  },
);

test.each(DRIVERS)('a locker on %s leaves a primary that was demoted behind its address', async (_, redisDriver) => {
  const [demoted, promoted] = [await started(startUsedRedis()), await started(startUsedRedis())];
  const address = await started(TcpProxy.start(demoted.port));
  const lock = lockerOn(redisDriver({ url: `redis://127.0.0.1:${address.port}` })).lock('job');
  const before = await lock.run(({ token }) => token);
  await demoted.cli('replicaof', '127.0.0.1', promoted.port);
  address.targetPort = promoted.port;
  expect(await lock.run(({ token }) => token)).toBeGreaterThan(before);
});

testEach(CLIENTS, 'ioredis 6')(
  'a Sentinel failover under load keeps exclusion with a required replica, on %s',
  async (_, { connectSentinel }) => {
    const primary = await started(startUsedRedis());
    const replica = await started(startReplica(primary));
    const sentinel = await started(startSentinel(primary));
    const clients = await Promise.all([1, 2, 3].map(() => owned(connectSentinel(sentinel))));
    const lockers = clients.map((client) => {
      return lockerOn(redisDriver({ client, replicas: 1, replicaTimeoutMs: 300 }), {
        leaseMs: 5_000,
        outageMs: 60_000,
      });
    });
    await underLoad(lockers, async () => {
      await primary.kill();
      await until('the replica is promoted', async () => (await replica.cli('role')).startsWith('master'));
      await started(startReplica(replica));
    });
    expect(await replica.cli('info', 'commandstats')).toMatch(/cmdstat_wait:/);
  },
);
