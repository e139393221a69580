// A token is a revision, and a restore from a snapshot sets the revision back.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Locker } from '@fairlock/core';
import { etcdDriver } from '@fairlock/etcd';
import { EtcdCluster, type EtcdServer, startEtcd, until } from '@fairlock/testbed';
import { lockerOn, started } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { clientOf, sessionOn } from './sessions.js';

const MARK = 'fairlock//restored';
const REFUSAL = {
  code: 'LOCK_STORE',
  message: expect.stringMatching(/tokens would repeat.*--bump-revision.*fairlock\/\/restored/),
};

const on = (server: EtcdServer) => lockerOn(etcdDriver({ hosts: server.host }), { outageMs: 60_000 });
const tokenOf = (locker: Locker) => locker.lock('job').run(({ token }) => token);
const isMarked = async (server: EtcdServer) => (await server.ctl('get', MARK)) !== '';

const snapshotOf = (server: EtcdServer) => join(server.folder, 'snapshot');

async function restore(server: EtcdServer, ...flags: string[]) {
  const data = join(server.folder, 'data');
  await server.kill();
  rmSync(data, { recursive: true });
  await server.ctl('snapshot', 'restore', snapshotOf(server), `--data-dir=${data}`, ...flags);
  await server.start();
}

test('after a restore, a locker refuses and names the cure, newcomers do too, and the cure works', async () => {
  const server = await started(startEtcd());
  const locker = on(server);
  let lastToken = await tokenOf(locker);
  await server.ctl('snapshot', 'save', snapshotOf(server));
  for (let hold = 0; hold < 100; hold++) lastToken = await tokenOf(locker);
  await restore(server);
  await expect(tokenOf(locker)).rejects.toMatchObject(REFUSAL);
  const newcomer = on(server);
  await expect(newcomer.ready()).rejects.toMatchObject(REFUSAL);
  await expect(tokenOf(newcomer)).rejects.toMatchObject(REFUSAL);
  await expect(newcomer.oncePer('cron', 60_000, () => {}, { aligned: false })).rejects.toMatchObject(REFUSAL);
  await until('the refused calls have left nothing', async () => (await newcomer.names()).length === 0);

  await restore(server, '--bump-revision=1000000000', '--mark-compacted');
  for (const each of [locker, newcomer, on(server)]) expect(await tokenOf(each)).toBeGreaterThan(lastToken);
});

test('an idle locker leaves the mark for holds that it only watched, and deleting the mark lets all go on', async () => {
  const server = await started(startEtcd());
  const idle = on(server);
  await idle.ready();
  await server.ctl('snapshot', 'save', snapshotOf(server));
  const busy = on(server);
  for (let hold = 0; hold < 20; hold++) await tokenOf(busy);
  await busy.close();
  await restore(server);
  await until('the mark is there', () => isMarked(server));
  await expect(tokenOf(on(server))).rejects.toMatchObject(REFUSAL);

  await server.ctl('del', MARK);
  for (const each of [idle, on(server)]) expect(await tokenOf(each)).toBeGreaterThan(0);
  expect(await isMarked(server)).toBe(false);
});

test('a reply that is overtaken by later ones is no sign of a restore', async () => {
  const server = await started(startEtcd());
  const client = clientOf({ hosts: server.host });
  const { enqueue } = await sessionOn({ client });
  const send = client.kv.txn.bind(client.kv);
  const answered = new Promise<() => void>((resolve) => {
    client.kv.txn = async (request) => {
      client.kv.txn = send;
      const reply = await send(request);
      await new Promise<void>((deliver) => resolve(deliver));
      return reply;
    };
  });
  const slow = enqueue();
  const deliver = await answered;
  for (const name of ['a', 'b', 'c']) await enqueue({ name });
  deliver();
  expect([(await slow).state, await isMarked(server)]).toEqual(['held', false]);
});

test('a member that lags is no sign of a restore', async () => {
  const cluster = await started(EtcdCluster.start());
  const leader = await cluster.leader();
  const follower = cluster.members.find((each) => each !== leader)!;
  const client = clientOf({ hosts: leader.host });
  const { session, enqueue } = await sessionOn({ client });
  const heal = cluster.isolate(follower);
  for (const name of ['a', 'b', 'c']) await enqueue({ name });
  const ticket = await enqueue();
  expect((await follower.status()).revision).toBeLessThan((await leader.status()).revision);
  const lagging = clientOf({ hosts: follower.host }).kv;
  client.kv.txn = lagging.txn.bind(lagging);
  await Promise.all([session.renew(ticket), session.inspect('job')].map((call) => expect(call).rejects.toThrow()));
  heal();
  expect((await until('the member has caught up', () => session.renew(ticket))).state).toBe('held');
  expect(await isMarked(leader)).toBe(false);
});
