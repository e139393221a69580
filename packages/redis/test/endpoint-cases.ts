// What may stand between a `url` and the keys: proxies, TLS routers, passwords, and servers that withhold commands.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { createSecureContext, createServer } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { inspect, promisify } from 'node:util';
import { type Locker, LockStoreError } from '@fairlock/core';
import { freePort, HOST, makeCertificate, startRedis, startUsedRedis, TcpProxy, until } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, started, testFolder, underLoad } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';
import type { Library } from './clients.js';
import { startShardingProxy } from './sharding-proxy.js';

const NAMES = Array.from({ length: 20 }, (_, n) => `job ${n}`);
const takeAll = (locker: Locker) => Promise.all(NAMES.map((name) => locker.lock(name).acquire()));
const releaseAll = (holds: { release(): Promise<void> }[]) => Promise.all(holds.map((hold) => hold.release()));

export function testEndpoints({ driver: redisDriver, installedAs }: Library): void {
  const on = (url: string, options = {}) => lockerOn(redisDriver({ url }), { outageMs: 3_000, ...options });

  test('to a proxy that routes by the first key gives each lock one holder', async () => {
    const shards = [await started(startUsedRedis()), await started(startUsedRedis())];
    const { url } = await started(startShardingProxy(shards));
    const [a, b] = [on(url), on(url, { recheckMs: 50 })];
    // The later rounds come after the driver has learnt what the endpoint is.
    for (let round = 0; round < 5; round++) {
      const holds = await takeAll(a);
      for (const name of NAMES) expect(await b.lock(name).tryAcquire()).toBeNull();
      await releaseAll(holds);
    }
    for (const shard of shards) expect(await shard.cli('info', 'commandstats')).toMatch(/cmdstat_hset:/);
    await handOver(a, b);
  });

  test('to such a proxy is refused with replicas, since another shard would answer the WAIT', async () => {
    const { url } = await started(
      startShardingProxy([await started(startUsedRedis()), await started(startUsedRedis())]),
    );
    const locker = lockerOn(redisDriver({ url, replicas: 1, replicaTimeoutMs: 50 }), { outageMs: 3_000 });
    await expect(locker.lock('job').acquire()).rejects.toThrow(/behind a proxy that shards keys/);
  });

  test('to one server lets different locks share a script call', async () => {
    const server = await started(startUsedRedis());
    const locker = on(server.url);
    await until('twenty locks are taken and released in a few calls', async () => {
      await server.cli('config', 'resetstat');
      await releaseAll(await takeAll(locker));
      return Number(/cmdstat_evalsha:calls=(\d+)/.exec(await server.cli('info', 'commandstats'))?.[1]) < 10;
    });
    expect(await server.cli('keys', '*:probe')).toBe('');
  });

  test.each([
    [':wrong-secret@', '', /user name or password/],
    ['', '', /user name or password/],
    [':right-secret@', '/99', /no such database/],
  ])('such as redis://%shost%s is refused for good, with no password shown', async (user, db, message) => {
    const { port } = await started(startRedis('requirepass right-secret'));
    const locker = on(`redis://${user}${HOST}:${port}${db}`, { outageMs: Infinity });
    for (const call of [() => locker.ready(), () => locker.lock('job').acquire(), () => locker.names()]) {
      const error = await call().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(LockStoreError);
      expect(error.message).toMatch(message);
      expect(inspect(error, { depth: 10, showHidden: true })).not.toContain('secret');
    }
    expect(
      await on(`redis://:right-secret@${HOST}:${port}`)
        .lock('job')
        .run(() => 'ran'),
    ).toBe('ran');
  });

  test('to a port where nothing listens is reported after outageMs', async () => {
    const call = on(`redis://${HOST}:${await freePort()}`, { outageMs: 500 })
      .lock('job')
      .acquire();
    await expect(call).rejects.toThrow(/Lock "job": the store has not answered for 500 ms.*ECONNREFUSED/);
  });

  test('to a server whose scripts are flushed under load disturbs nobody', async () => {
    const server = await started(startUsedRedis());
    const flush = () => server.cli('-r', 50, '-i', 0.01, 'script', 'flush');
    expect(await underLoad([on(server.url), on(server.url), on(server.url)], flush)).toEqual({ lost: 0 });
  });

  const ADVISORY = ['info', 'client', 'hello'];

  test.each([
    ['are denied', ['user default on nopass ~* &* +@all -info -client -ping']],
    ['are unknown', [...ADVISORY, 'ping'].map((command) => `rename-command ${command} ""`)],
  ])('works when advisory commands %s', async (_, config) => {
    const { url } = await started(startRedis(...config));
    const b = on(url, PUSH_ONLY);
    await b.ready();
    await handOver(on(url), b);
  });

  test('sends no advisory command, which a proxy might hang up on or never answer', async () => {
    const proxy = await started(TcpProxy.start((await started(startUsedRedis())).port));
    let sent = '';
    proxy.onRequest = (_, chunk) => {
      sent += chunk.toString().toLowerCase();
    };
    const url = `redis://${HOST}:${proxy.port}`;
    const b = on(url, PUSH_ONLY);
    await b.ready();
    await handOver(on(url), b);
    expect(['subscribe', ...ADVISORY].filter((command) => sent.includes(`\r\n${command}\r\n`))).toEqual(['subscribe']);
  });

  test('to an endpoint that hangs up on SCAN fails names() and nothing else', async () => {
    const proxy = await started(TcpProxy.start((await started(startUsedRedis())).port));
    proxy.onRequest = (pipe, chunk) => /\r\nscan\r\n/i.test(chunk.toString()) && pipe.reset();
    const locker = on(`redis://${HOST}:${proxy.port}`, { outageMs: 2_000 });
    await locker.lock('job').acquire();
    const locking = [...proxy.pipes].find(({ sent }) => /eval/i.test(sent));
    await expect(locker.names()).rejects.toThrow(/has not answered/);
    expect(proxy.pipes).toContain(locking);
  });

  /** Runs `body` in a process that has `locker`, and resolves with what it printed. */
  async function inProcess(url: string, body: string, env = {}): Promise<string> {
    const program = `
      const driver = require('./only-client.cjs').redisDriver({ only: '${installedAs}', url: process.argv[1] });
      const locker = require('@fairlock/core').createLocker({ driver, outageMs: 3_000 });
      (async () => { ${body} })();`;
    const options = { cwd: fileURLToPath(new URL('.', import.meta.url)), env: { ...process.env, ...env } };
    return (await promisify(execFile)(process.execPath, ['-e', program, url], options)).stdout.trim();
  }

  test('with rediss:// names the server in the TLS handshake', async () => {
    const [server, { cert, key }] = [await started(startUsedRedis()), makeCertificate(testFolder())];
    const context = createSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
    // It has no certificate for a client that names no server.
    const router = createServer({ SNICallback: (name, use) => use(null, name === 'localhost' ? context : undefined) });
    router.on('secureConnection', (socket) => {
      const backend = connect(server.port, HOST).on('error', () => {});
      socket.on('error', () => {}).on('close', () => backend.destroy());
      socket.pipe(backend).pipe(socket);
    });
    const port = await freePort();
    await once(router.listen(port, HOST), 'listening');
    onTestFinished(() => void router.close());
    const body = `await locker.ready(); console.log(await locker.lock('job').run(() => 'ran')); await locker.close();`;
    expect(await inProcess(`rediss://localhost:${port}?family=4`, body, { NODE_EXTRA_CA_CERTS: cert })).toBe('ran');
  });

  test('lets the process exit when it closes while it connects', async () => {
    const { url } = await started(startUsedRedis());
    const body = `
      for (const pause of [process.nextTick, queueMicrotask, setImmediate, setTimeout]) {
        const session = driver.open({ lockerId: 'a', label: 'a', leaseMs: 60_000, notify() {} });
        const call = session.ready().catch(() => {});
        await new Promise((resolve) => pause(resolve));
        await Promise.all([session.close(), call]);
      }
      console.log('closed');`;
    expect(await inProcess(url, body)).toBe('closed');
  });

  test('leaves no timer that keeps the process alive when it closes with a reply due', async () => {
    const server = await started(startUsedRedis());
    await server.cli('client', 'pause', 60_000, 'write');
    const body = `
      const session = driver.open({ lockerId: 'a', label: 'a', leaseMs: 60_000, notify() {} });
      const call = session.inspect('job').catch(() => {});
      const watcher = new (require('ioredis').Redis)(process.argv[1], { disconnectTimeout: 0 });
      while (!/blocked_clients:1/.test(await watcher.info('clients')));
      watcher.disconnect();
      await Promise.all([session.close(), locker.close(), call]);
      setTimeout(() => console.log(process.getActiveResourcesInfo().join()), 500).unref();`;
    expect(await inProcess(server.url, body)).not.toMatch(/Timeout/);
  });
}
