import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { LockStoreError } from '@fairlock/core';
import { etcdDriver } from '@fairlock/etcd';
import {
  type EtcdServer,
  environment,
  freePort,
  makeCertificate,
  type Pipe,
  startEtcd,
  TcpProxy,
  until,
} from '@fairlock/testbed';
import {
  churnNames,
  handOver,
  lockerOn,
  MATRIX,
  PUSH_ONLY,
  queued,
  started,
  testFolder,
} from '@fairlock/testbed/vitest';
import { Etcd3 } from 'etcd3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { metric } from './sessions.js';

const on = ({ port }: { port: number }, options = {}) => lockerOn(etcdDriver({ hosts: `127.0.0.1:${port}` }), options);
const keysOf = async (server: EtcdServer) =>
  (await server.ctl('get', '--prefix', '--keys-only', 'fairlock/')).split('\n\n').filter(Boolean);

describe("etcd's own mutex", () => {
  const NAME = 'Job-1_a.b:c';

  /** `etcdctl lock` prints its key once it holds, and releases on SIGTERM. */
  function etcdctlLock(server: EtcdServer) {
    const child = spawn(...server.ctlCommand('lock', `fairlock/${NAME}`), { env: environment() });
    onTestFinished(() => void child.kill('SIGKILL'));
    const state = { holds: false, release: () => child.kill('SIGTERM') };
    child.stdout.on('data', () => {
      state.holds = true;
    });
    return state;
  }

  test('etcdctl and fairlock exclude each other, and keep one order', async () => {
    const server = await started(startEtcd());
    const locker = on(server, PUSH_ONLY);
    const lock = locker.lock(NAME);
    const first = etcdctlLock(server);
    await until('etcdctl holds', () => first.holds);
    expect(await lock.tryAcquire()).toBeNull();
    const order: string[] = [];
    const second = lock.acquire().finally(() => order.push('second'));
    await queued(locker, NAME, 2);
    const third = etcdctlLock(server);
    await queued(locker, NAME, 3);
    const fourth = lock.acquire().finally(() => order.push('fourth'));
    await queued(locker, NAME, 4);
    expect((await locker.inspect(NAME)).map(({ state }) => state)).toEqual(['held', 'waiting', 'waiting', 'waiting']);
    expect(order).toEqual([]);
    first.release();
    await second;
    await sleep(300);
    expect(third.holds).toBe(false);
    await (await second).release();
    await until('the second etcdctl holds', () => third.holds);
    await sleep(300);
    expect(order).toEqual(['second']);
    third.release();
    expect((await fourth).token).toBeGreaterThan((await second).token);
  });
});

describe('bad input', () => {
  test.each([
    [{}, /takes a client, or hosts/],
    [{ hosts: [] }, /takes a client, or hosts/],
    [{ hosts: 'etcd://a:1' }, /An etcd host is wrong/],
    [{ endpoints: 'a:1' }, /no option 'endpoints'/],
    [{ client: {} }, /must be an Etcd3/],
    [{ hosts: 'a:1', prefix: '' }, /prefix/],
  ])('%j is refused', (options: any, message) => {
    expect(() => etcdDriver(options)).toThrow(message);
  });

  test('a port where nothing listens is reported, and is passed over if there is another host', async () => {
    const [server, port] = [await started(startEtcd()), await freePort()];
    await expect(on({ port }, { outageMs: 1_000 }).ready()).rejects.toThrow(/not answered.*ECONNREFUSED/);
    const hosts = `127.0.0.1:${port}, http://${server.host}/`;
    await handOver(lockerOn(etcdDriver({ hosts })), lockerOn(etcdDriver({ hosts }), PUSH_ONLY));
  });

  test('a ticket of an unknown format is refused and left alone', async () => {
    const server = await started(startEtcd());
    await server.ctl('put', 'fairlock/job/x', '{"fairlock":2}');
    await expect(on(server).lock('job').acquire()).rejects.toThrow(/has format 2/);
    await until('only that key is left', async () => `${await keysOf(server)}` === 'fairlock/job/x');
  });

  test('a lease that etcd raises is warned of', async () => {
    const server = await started(startEtcd());
    const [[warning]] = await Promise.all([once(process, 'warning'), on(server, { leaseMs: 500 }).ready()]);
    expect(warning).toMatchObject({ code: 'FAIRLOCK_LEASE_RAISED', message: expect.stringMatching(/500.*2000/) });
  });
});

describe('the watch', () => {
  /** Each service has its own connection, and only the watch names the end of the whole prefix. */
  const isWatch = (pipe: Pipe) => pipe.sent.includes('fairlock0');

  test('waiters go on after it was cut, and the history compacted', async () => {
    const server = await started(startEtcd());
    const proxy = await started(TcpProxy.start(server.port));
    const a = on(server);
    const hold = await a.lock('job').acquire();
    const calls = [];
    for (const locker of [on(proxy, { ...PUSH_ONLY, outageMs: 60_000 }), on(server, PUSH_ONLY)]) {
      calls.push(locker.lock('job').run(({ token }) => token));
      await queued(a, 'job', calls.length + 1);
    }
    proxy.refuses = true;
    proxy.reset();
    await hold.release();
    await server.ctl('put', 'other', 'write');
    await server.ctl('compact', String((await server.status()).revision));
    proxy.refuses = false;
    const [b, c] = await Promise.all(calls);
    expect(c).toBeGreaterThan(b!);
  });

  test('a compaction during a wait changes nothing', async () => {
    const server = await started(startEtcd());
    await handOver(on(server), on(server, PUSH_ONLY), async () => {
      await server.ctl('put', 'other', 'write');
      await server.ctl('compact', String((await server.status()).revision));
    });
  });

  test('a release before it has started is not missed', async () => {
    const server = await started(startEtcd());
    const proxy = await started(TcpProxy.start(server.port));
    proxy.onRequest = (pipe) => {
      if (isWatch(pipe)) pipe.delayMs = 500;
    };
    await handOver(on(server), on(proxy, PUSH_ONLY));
    expect([...proxy.pipes].filter(isWatch)).toHaveLength(1);
  });

  test.each([
    ['a recheck', { recheckMs: 200 }],
    ['a new watch', {}],
  ])('when it dies silently, %s finds the grant', async (_, options) => {
    const server = await started(startEtcd());
    const proxy = await started(TcpProxy.start(server.port));
    const b = on(proxy, { ...PUSH_ONLY, ...options });
    await b.ready();
    await handOver(on(server), b, () => {
      const watches = [...proxy.pipes].filter(isWatch);
      expect(watches).toHaveLength(1);
      for (const pipe of watches) pipe.isSilent = true;
    });
  });

  test('a locker has one watch and one lease however many names it uses, and no watch once closed', async () => {
    const server = await started(startEtcd());
    const watchers = () => metric(server, 'etcd_debugging_mvcc_watcher_total');
    const locker = on(server);
    await locker.ready();
    await Promise.all(Array.from({ length: 4_000 }, (_, n) => locker.lock(`${n % 2_000}`).run(() => {})));
    // A ping adds a second one for a moment.
    await until('there is one watch', async () => (await watchers()) === 1);
    expect(await server.ctl('lease', 'list')).toMatch(/found 1 leases/);
    await locker.close();
    await until('the watch is gone', async () => (await watchers()) === 0);
  });
});

describe('the server', () => {
  test('holds and places outlast its restart', async () => {
    const server = await started(startEtcd());
    const [a, b] = [on(server, PUSH_ONLY), on(server, { ...PUSH_ONLY, outageMs: 60_000 })];
    await handOver(a, b, async () => {
      const before = await a.inspect('job');
      await server.kill();
      await server.start();
      expect(await a.inspect('job')).toEqual(before);
    });
  });

  test.each([
    ['key is deleted', async (server: EtcdServer) => ['del', (await keysOf(server))[0]!]],
    [
      'lease is revoked',
      async (server: EtcdServer) => ['lease', 'revoke', (await server.ctl('lease', 'list')).split('\n')[1]!],
    ],
  ])('a holder whose %s by hand is told, and can lock again', async (_, command) => {
    const server = await started(startEtcd());
    const a = on(server, PUSH_ONLY);
    const hold = await a.lock('job').acquire();
    const args = await command(server);
    const next = on(server, PUSH_ONLY)
      .lock('job')
      .run(({ token }) => token);
    await queued(a, 'job', 2);
    await Promise.all([once(hold.signal, 'abort'), server.ctl(...args)]);
    expect(await next).toBeGreaterThan(hold.token);
    expect((await a.lock('job').acquire()).token).toBeGreaterThan(await next);
  });

  test('a key that lands on our lease after its own leave is deleted', async () => {
    const server = await started(startEtcd());
    const locker = on(server, { leaseMs: 2_000 });
    await locker.lock('keeps the lease alive').acquire();
    const lease = (await server.ctl('lease', 'list')).split('\n')[1]!;
    await server.ctl('put', 'fairlock/job/late', '', `--lease=${lease}`);
    expect((await locker.lock('job').acquire()).held).toBe(true);
  });

  test('100,000 names leave nothing behind', MATRIX, async () => {
    const server = await started(startEtcd());
    await churnNames(on(server), async () => (await keysOf(server)).length);
  });

  test('a borrowed client works, and is left open', async () => {
    const server = await started(startEtcd());
    const client = new Etcd3({ hosts: server.host });
    onTestFinished(() => client.close());
    const [a, b] = [lockerOn(etcdDriver({ client })), lockerOn(etcdDriver({ client }), PUSH_ONLY)];
    await handOver(a, b);
    await Promise.all([a.close(), b.close()]);
    expect(await client.getAll().count()).toBe(0);
  });

  test('TLS works, and an untrusted certificate is refused', async () => {
    const { cert, key } = makeCertificate(testFolder());
    const { port } = await started(startEtcd(`--cert-file=${cert}`, `--key-file=${key}`));
    const hosts = `https://localhost:${port}`;
    const driver = etcdDriver({ hosts, credentials: { rootCertificate: readFileSync(cert) } });
    await handOver(lockerOn(driver), lockerOn(driver, PUSH_ONLY));
    await expect(lockerOn(etcdDriver({ hosts })).ready()).rejects.toThrow(/certificate is not trusted/);
  });

  test('a login that expires during a wait is renewed, and a wrong one is refused', async () => {
    const { cert, key } = makeCertificate(testFolder());
    const server = await started(
      startEtcd(`--auth-token=jwt,pub-key=${cert},priv-key=${key},sign-method=RS256,ttl=2s`, '--bcrypt-cost=4'),
    );
    const proxy = await started(TcpProxy.start(server.port));
    for (const command of [
      'user add root:root-secret',
      'user grant-role root root',
      'role add locks',
      'role grant-permission locks readwrite --prefix fairlock/',
      'user add app:app-secret',
      'user grant-role app locks',
      'auth enable',
    ]) {
      await server.ctl(...command.split(' '));
    }
    const as = (password: string, port = server.port, prefix = 'fairlock/') =>
      etcdDriver({ hosts: `127.0.0.1:${port}`, auth: { username: 'app', password }, prefix });
    const a = lockerOn(as('app-secret'), { leaseMs: 3_000 });
    await handOver(a, lockerOn(as('app-secret'), PUSH_ONLY), () => sleep(4_000));
    await handOver(a, lockerOn(as('app-secret', proxy.port), PUSH_ONLY), () => sleep(4_000).then(() => proxy.reset()));
    await handOver(a, lockerOn(as('app-secret', proxy.port), { leaseMs: 8_000 }), () => {
      for (const pipe of proxy.pipes) pipe.isSilent = true;
    });
    for (const [driver, message] of [
      [as('wrong-secret'), /user name or password/],
      [etcdDriver({ hosts: server.host }), /user name or password/],
      [as('app-secret', server.port, 'other/'), /may not read and write/],
    ] as const) {
      const error = await lockerOn(driver, { outageMs: Infinity })
        .lock('job')
        .acquire()
        .catch((thrown) => thrown);
      expect(error).toBeInstanceOf(LockStoreError);
      expect(error.message).toMatch(message);
      expect(inspect(error, { depth: 10 })).not.toContain('secret');
    }
  });
});
