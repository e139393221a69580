// Stock servers, and default options, through every kind of failover.
import { LockTimeoutError } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import {
  HOST,
  type RedisServer,
  SENTINEL_GROUP,
  skipFirstGrace,
  startClusterReplica,
  startRedisCluster,
  startReplica,
  startSentinel,
  startUsedRedis,
  TcpProxy,
  until,
} from '@fairlock/testbed';
import { lockerOn, started, underLoad } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { CLIENTS, DRIVERS, owned } from './clients.js';
import { contend, expectHoldersToGoOn, expectOneHolder } from './forgetting.js';
import { moveSlot, nameOn } from './slots.js';

const at = ({ port }: { port: number }) => `redis://${HOST}:${port}`;
const on = (server: { port: number }) => lockerOn(redisDriver({ url: at(server) }));
const untilPromoted = (replica: RedisServer) =>
  until('the replica is promoted', async () => (await replica.cli('role')).startsWith('master'));

async function startPair() {
  const primary = await started(startUsedRedis());
  const link = await started(TcpProxy.start(primary.port));
  return { primary, link, replica: await started(startReplica(link)) };
}

async function borrowEach(connect: (library: (typeof CLIENTS)[number][1]) => unknown) {
  const clients = await Promise.all(CLIENTS.map(([, library]) => owned(connect(library))));
  return { client: clients[1], drivers: clients.map((client) => redisDriver({ client })) };
}

test.each([
  ['goes on answering', () => {}],
  ['dies', (primary: RedisServer) => primary.kill()],
])('holders follow their address to a replica that lagged, when the old primary %s', async (_, fate) => {
  const { primary, link, replica } = await startPair();
  const address = await started(TcpProxy.start(primary.port));
  const { drivers } = await borrowEach(({ connect }) => connect(at(address)));
  link.isSilent = true;
  const pairs = await contend([...DRIVERS.map(([, driver]) => driver({ url: at(address) })), ...drivers]);
  await replica.cli('replicaof', 'no', 'one');
  address.targetPort = replica.port;
  await fate(primary);
  await expectHoldersToGoOn(pairs, on(replica));
});

test.each([
  ['loses a key', ['del', 'fairlock:{job}'], false],
  ['loses a key, and begins a grace', ['del', 'fairlock:{job}'], true],
  ['is flushed', ['flushall'], false],
  ['is flushed, and begins a grace', ['flushall'], true],
])('a primary that %s just before it is replaced lets no straggler in', async (_, loss, isNoticed) => {
  const { primary, replica } = await startPair();
  const address = await started(TcpProxy.start(primary.port));
  const [holder, straggler] = [on(address), on(primary)];
  await straggler.ready();
  await holder.lock('job').acquire();
  address.isSilent = true;
  await primary.cli(...loss);
  if (isNoticed) await straggler.inspect('job');
  await replica.cli('replicaof', 'no', 'one');
  await until('the primary is alone', async () => !(await primary.cli('info', 'replication')).includes('slave0'));
  address.targetPort = replica.port;
  address.isSilent = false;
  address.reset();
  // The holder writes its lock back on the new primary, and the straggler's address takes some seconds to follow.
  await expect(straggler.lock('job').acquire({ timeoutMs: 4_000 })).rejects.toThrow(LockTimeoutError);
});

test('tokens from the old primary stay below those of callers who wait for the new one', async () => {
  const { primary, link, replica } = await startPair();
  const hold = await on(primary).lock('job').acquire();
  const address = await started(TcpProxy.start(primary.port));
  const inherited = on(address)
    .lock('job')
    .run(({ token }) => token);
  await until(
    'the replica has the waiter',
    async () => (await replica.cli('hkeys', 'fairlock:{job}')).split('t:').length > 2,
  );
  link.isSilent = true;
  await replica.cli('replicaof', 'no', 'one');
  await lockerOn(redisDriver({ url: replica.url, recoveryMs: 100 })).inspect('another');
  const newcomer = on(replica)
    .lock('job')
    .run(({ token }) => token);
  address.targetPort = replica.port;
  address.reset();
  await until('both wait there', async () => (await on(replica).inspect('job')).length >= 3);
  await hold.release();
  // Tokens follow the clock, so any lock shows what the old primary hands out now.
  const straggler = await on(primary)
    .lock('other')
    .run(({ token }) => token);
  expect(Math.min(await inherited, await newcomer)).toBeGreaterThan(straggler);
});

test('a locker that was idle throughout a failover takes no lock from the old primary', async () => {
  const { primary, replica } = await startPair();
  const address = await started(TcpProxy.start(primary.port));
  const idle = on(address);
  await idle.ready();
  await replica.cli('replicaof', 'no', 'one');
  address.targetPort = replica.port;
  await skipFirstGrace({ url: replica.url });
  await on(address).lock('job').acquire();
  expect(await idle.lock('job').tryAcquire()).toBeNull();
});

test.each<[string, (primary: RedisServer, sentinel: RedisServer) => Promise<unknown>, typeof expectOneHolder]>([
  ['planned', (_, sentinel) => sentinel.cli('sentinel', 'failover', SENTINEL_GROUP), expectHoldersToGoOn],
  ['unplanned', (primary) => primary.kill(), expectOneHolder],
])('a Sentinel failover that is %s gives one holder, on every client', async (_, begin, expectOutcome) => {
  const primary = await started(startUsedRedis());
  const replica = await started(startReplica(primary));
  const sentinel = await started(startSentinel(primary));
  const pairs = await contend((await borrowEach(({ connectSentinel }) => connectSentinel(sentinel))).drivers);
  await begin(primary, sentinel);
  await untilPromoted(replica);
  await expectOutcome(pairs, on(replica));
});

test('a replica that dies or freezes costs no hold and no call', async () => {
  const { primary, link, replica } = await startPair();
  const pairs = await contend([redisDriver({ url: primary.url })]);
  const fault = async () => {
    link.isSilent = true;
    await until('it lags', async () => /lag=[4-9]/.test(await primary.cli('info', 'replication')));
    await replica.kill();
    link.reset();
  };
  expect(await underLoad([on(primary), on(primary)], fault)).toEqual({ lost: 0 });
  await expectHoldersToGoOn(pairs);
});

test.each<[string, string[][]]>([
  ['NOREPLICAS', [['config', 'set', 'min-replicas-to-write', '1']]],
  [
    'MASTERDOWN',
    [
      ['config', 'set', 'replica-serve-stale-data', 'no'],
      ['replicaof', HOST, '1'],
    ],
  ],
  ['as an empty replica', [['multi'], ['flushall'], ['replicaof', HOST, '1'], ['exec']]],
])('holders leave an old primary that answers %s', async (_, commands) => {
  const [old, next] = [await started(startUsedRedis()), await started(startUsedRedis())];
  const address = await started(TcpProxy.start(old.port));
  const { drivers } = await borrowEach(({ connect }) => connect(at(address)));
  const pairs = await contend([redisDriver({ url: at(address) }), ...drivers]);
  const admin = await owned(CLIENTS[1]![1].connect(old.url));
  await next.cli('flushall');
  address.targetPort = next.port;
  for (const command of commands) await admin.call(...command);
  await expectHoldersToGoOn(pairs, on(next));
});

test('on a Cluster, holders outlast a flush, the move of a ledger, and a takeover', async () => {
  const primaries = await started(startRedisCluster(2));
  const [home, other] = primaries as [RedisServer, RedisServer];
  const replica = await started(startClusterReplica(primaries, home));
  const { client, drivers } = await borrowEach(({ connectCluster }) => connectCluster(primaries));
  await skipFirstGrace({ client });
  const contendAtHome = async () => contend(drivers, await Promise.all(drivers.map(() => nameOn(home))));

  let pairs = await contendAtHome();
  await home.cli('flushall');
  await expectHoldersToGoOn(pairs);

  pairs = await contendAtHome();
  const ledger = /\{(\d+)\}:ledger/.exec(await home.cli('keys', '*:ledger'))![1]!;
  await moveSlot(ledger, home, other, primaries);
  await expectHoldersToGoOn(pairs);

  pairs = await contendAtHome();
  await replica.cli('cluster', 'failover', 'takeover');
  await untilPromoted(replica);
  await expectOneHolder(pairs, lockerOn(drivers[1]!));
});
