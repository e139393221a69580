import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { etcdDriver } from '@fairlock/etcd';
import { type EtcdVersion, makeCertificate, startEtcdVersion, startGrpcProxy, until } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, started, testFolder } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';
import { Keys } from '../src/format.js';
import { Connection } from '../src/transport/connection.js';
import { DeletionWatch } from '../src/transport/watch.js';
import { clientOf, loseEvents, metric, sessionOn } from './sessions.js';

/** The tests of what etcd's versions do differently. Without a version they run on the one that the suite prefers. */
export function testVersion(version?: EtcdVersion): void {
  const start = (...flags: string[]) => started(startEtcdVersion(version, ...flags));

  test.each(['a borrowed client', 'hosts'])(
    'with %s, a JWT that a new user has made stale is renewed',
    async (kind) => {
      const { cert, key } = makeCertificate(testFolder());
      const server = await start(
        `--auth-token=jwt,pub-key=${cert},priv-key=${key},sign-method=RS256`,
        '--bcrypt-cost=4',
      );
      for (const command of ['user add root:secret', 'user grant-role root root', 'auth enable']) {
        await server.ctl(...command.split(' '));
      }
      const options = { hosts: server.host, auth: { username: 'root', password: 'secret' } };
      const driver = etcdDriver(kind === 'hosts' ? options : { client: clientOf(options) });
      const [a, b] = [lockerOn(driver), lockerOn(driver, PUSH_ONLY)];
      await handOver(a, b, async () => {
        await server.ctl('--user=root:secret', 'user', 'add', 'unrelated:secret');
        expect(await a.lock('other').run(() => 'ran')).toBe('ran');
      });
    },
  );

  test("etcd's gRPC proxy carries holds, keep-alives and pings, and logs no error", async () => {
    const server = await start();
    const proxy = await started(startGrpcProxy(server));
    const hosts = `127.0.0.1:${proxy.port}`;
    const [a, b] = [lockerOn(etcdDriver({ hosts }), { leaseMs: 3_000 }), lockerOn(etcdDriver({ hosts }), PUSH_ONLY)];
    await handOver(a, b, () =>
      until('the lease is renewed twice', async () => (await metric(server, 'etcd_debugging_lease_renewed_total')) > 1),
    );
    const connection = new Connection({ hosts: [hosts], options: { hosts } }, 30_000, () => {});
    const events: string[] = [];
    const [onDeleted, onBreak] = [() => events.push('deleted'), () => events.push('broke')];
    const watch = new DeletionWatch(connection, new Keys('fairlock/').all, onDeleted, onBreak);
    onTestFinished(() => {
      watch.close();
      connection.close();
    });
    await watch.started;
    for (const _ of [1, 2]) expect(await watch.revision()).toBeLessThanOrEqual((await server.status()).revision);
    await a.lock('job').run(() => {});
    await until('the watch sees the release', () => events.length > 0);
    expect(new Set(events)).toEqual(new Set(['deleted']));
    expect(readFileSync(join(proxy.folder, 'proxy.log'), 'utf8')).not.toMatch(/"level":"error"| E \| |panic/);
  });

  test('a renewal finds out what the watch has not reported', async () => {
    const server = await start();
    const client = loseEvents(clientOf({ hosts: server.host }));
    const { session, enqueue } = await sessionOn({ client });
    const stateOf = async (ticket: Awaited<ReturnType<typeof enqueue>>) => (await session.renew(ticket)).state;
    const keyOf = async (name: string) =>
      (await client.getAll().prefix(`fairlock/${name}/`).sort('Create', 'Ascend').exec()).kvs[0]!;
    const [deleted, recreated, detached, untouched] = await Promise.all(
      ['deleted', 'recreated', 'detached', 'untouched'].map((name) => enqueue({ name })),
    );
    const [second, third] = [await enqueue({ name: 'deleted' }), await enqueue({ name: 'deleted' })];
    expect(await Promise.all([deleted!, second, third].map(stateOf))).toEqual(['held', 'waiting', 'waiting']);

    await client.kv.deleteRange({ key: (await keyOf('deleted')).key });
    expect(await stateOf(second)).toBe('held');
    expect(await Promise.all([deleted!, third].map(stateOf))).toEqual(['gone', 'waiting']);

    const { key, value, lease } = await keyOf('recreated');
    await client.kv.deleteRange({ key });
    await client.kv.put({ key, value, lease });
    await client.kv.put({ key: (await keyOf('detached')).key, ignore_value: true });
    expect(await Promise.all([recreated!, detached!, untouched!].map(stateOf))).toEqual(['gone', 'gone', 'held']);

    // The lease is still fresh as far as the session knows, as after a keep-alive that wrongly succeeded.
    await client.leaseClient.leaseRevoke({ ID: lease });
    expect(await stateOf(untouched!)).toBe('gone');
  });

  test("no way of ending a oncePer claim leaves the claim's lease behind", async () => {
    const server = await start();
    const locker = lockerOn(etcdDriver({ hosts: server.host }), PUSH_ONLY);
    const { session, enqueue } = await sessionOn({ hosts: server.host });
    await locker.ready();
    const leases = async () => (await server.ctl('lease', 'list')).split('\n').sort();
    const before = await leases();

    await locker.oncePer('job', 3_600_000, () => {}, { aligned: false });
    // The claim has one, and so has the record that its job is done.
    expect(await leases()).toHaveLength(before.length + 2);
    await locker.forceRelease('job');
    expect(await leases()).toEqual(before);

    const claim = await enqueue({ keepMs: 3_600_000 });
    expect((await enqueue({ id: claim.id, keepMs: 3_600_000 })).token).toBe(claim.token);
    expect((await enqueue({ keepMs: 3_600_000, onlyIfAdmitted: true })).state).toBe('busy');
    expect(await leases()).toHaveLength(before.length + 1);
    await session.leave(claim);
    expect(await leases()).toEqual(before);
  });
}
