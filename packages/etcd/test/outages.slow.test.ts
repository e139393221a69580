import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { etcdDriver } from '@fairlock/etcd';
import { EtcdCluster, makeCertificate, startEtcd, TcpProxy, until } from '@fairlock/testbed';
import { lockerOn, started, testFolder } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';
import { clientOf, sessionOn } from './sessions.js';

test.each(['connected', 'still connecting'])(
  'a process that is %s to a frozen etcd exits once it has closed its locker',
  async (state) => {
    const server = await started(startEtcd());
    const script = `
      const driver = require('@fairlock/etcd').etcdDriver({ hosts: process.argv[1] });
      const session = driver.open({ lockerId: 'a', label: 'a', leaseMs: 30000, notify() {} });
      (async () => {
        if (process.argv[2] === 'connected') await session.ready();
        console.error('freeze it');
        await require('node:stream/consumers').text(process.stdin);
        session.ready().catch(() => {});
        await new Promise((resolve) => setTimeout(resolve, 100));
        await session.close();
        console.log('closed');
        setTimeout(() => console.log('kept alive by', process.getActiveResourcesInfo()), 800).unref();
      })();`;
    const child = spawn(process.execPath, ['-e', script, server.host, state], { cwd: new URL('..', import.meta.url) });
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child.stderr, 'data');
    server.signal('SIGSTOP');
    child.stdin.end();
    expect(await text(child.stdout)).toBe('closed\n');
  },
);

test('a member with a bad certificate is passed over, and only a cluster of them is refused', async () => {
  const [good, bad] = await Promise.all(
    [1, 2].map(async () => {
      const { cert, key } = makeCertificate(testFolder());
      const { port } = await started(startEtcd(`--cert-file=${cert}`, `--key-file=${key}`));
      return { host: `https://localhost:${port}`, cert };
    }),
  );
  const [hosts, credentials] = [[good!.host, bad!.host], { rootCertificate: readFileSync(good!.cert) }];
  // Enough of them that some begin on each member.
  await Promise.all(Array.from({ length: 16 }, () => lockerOn(etcdDriver({ hosts, credentials })).ready()));
  await expect(lockerOn(etcdDriver({ hosts }), { outageMs: Infinity }).ready()).rejects.toThrow(/is not trusted/);
});

test('after a restore, a locker that slept through it does not overlook the new holder', async () => {
  const server = await started(startEtcd());
  const [data, backup] = [join(server.folder, 'data'), join(server.folder, 'backup')];
  const proxy = await started(TcpProxy.start(server.port));
  const sleeper = await sessionOn({ hosts: `127.0.0.1:${proxy.port}` });
  await server.kill();
  cpSync(data, backup, { recursive: true });
  await server.start();
  const write = async (times: number) => {
    for (let n = 0; n < times; n++) await server.ctl('put', 'other', 'write');
  };
  await write(3);
  const stale = await until('the first ticket holds', () => sleeper.enqueue());
  proxy.refuses = true;
  await server.kill();
  rmSync(data, { recursive: true });
  renameSync(backup, data);
  await server.start();
  const holder = await (await sessionOn({ hosts: server.host })).enqueue();
  expect(holder.token).toBeLessThan(stale.token);
  // The revision passes the one that the sleeper knows, so that it does not give the restore away.
  await write(6);
  proxy.refuses = false;
  const next = await until('the second ticket is in', () => sleeper.enqueue({ id: 'second' }));
  expect(next).toMatchObject({ state: 'waiting', ahead: { id: holder.id } });
  expect((await sleeper.session.renew(stale)).state).toBe('gone');
  expect((await sleeper.session.renew(next)).state).toBe('waiting');
});

test('a member that is cut off confirms no ticket, and a watch on it is replaced', async () => {
  const cluster = await started(EtcdCluster.start());
  const leader = await cluster.leader();
  const follower = cluster.members.find((each) => each !== leader)!;
  const stranded = await sessionOn({ hosts: follower.host });
  const ticket = await stranded.enqueue();
  // As a borrowed client of several members may do, this one watches on one and sends its calls to another.
  const client = clientOf({ hosts: leader.host });
  Object.assign(client, { watchClient: clientOf({ hosts: follower.host }).watchClient });
  const { session, enqueue, notices } = await sessionOn({ client });
  notices.length = 0;
  cluster.isolate(follower);
  await session.evict(ticket);
  await enqueue();
  await expect(stranded.session.renew(ticket)).rejects.toThrow();
  await until('the watch is given up', () => notices.some(({ type }) => type === 'missed'));
});
