// A blocked event loop, as applications meet it. The conformance suite has the case for each store's plain options.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '@fairlock/core';
import { etcdDriver } from '@fairlock/etcd';
import { postgresDriver } from '@fairlock/postgres';
import { redisDriver } from '@fairlock/redis';
import { sqliteDriver } from '@fairlock/sqlite';
import {
  ROOT,
  SENTINEL_GROUP,
  startEtcd,
  startPostgres,
  startRedisCluster,
  startReplica,
  startSentinel,
  startUsedRedis,
  until,
} from '@fairlock/testbed';
import { lockerOn, started, testEach, testFolder } from '@fairlock/testbed/vitest';
import { buildSync } from 'esbuild';
import { Cluster } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';

const LEASE_MS = 4_000;
const HERE = join(ROOT, 'test');

/**
 * A program that takes `job` and blocks until the file `go` exists. It writes the file `in` first, and `lost` if it finds the hold
 * lost meanwhile. Its last act is to print the outcome of `run`. The code in `first` runs before all that.
 */
function program(folder: string, driver: string, options: object = {}, first = ''): string {
  const path = (file: string) => JSON.stringify(join(folder, file));
  return `(async () => {
    const fs = require('node:fs');
    const closing = [];
    const lent = (client) => (closing.push(client), client.on?.('error', () => {}), client);
    const locker = require('@fairlock/core').createLocker({ driver: ${driver}, ...${JSON.stringify({ leaseMs: LEASE_MS, ...options })} });
    ${first}
    const outcome = await locker.lock('job').run((hold) => {
      fs.writeFileSync(${path('in')}, '');
      while (!fs.existsSync(${path('go')}) && fs.existsSync(${path('in')})) {
        if (!hold.held) fs.writeFileSync(${path('lost')}, '');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      }
      return 'kept';
    }).catch((error) => error.message);
    await locker.close();
    for (const client of closing) await (client.defineCommand ? client.disconnect() : (client.destroy ?? client.end ?? client.close).call(client));
    fs.writeSync(1, 'Outcome: ' + outcome + '\\n');
  })()`;
}

/** Resolves once the program is blocked. */
async function blocked(folder: string, ...args: string[]) {
  const env = { ...process.env, NODE_PATH: `${HERE}/node_modules:${ROOT}/node_modules` };
  const child = spawn(process.execPath, args, { cwd: HERE, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  await until('it blocks', () => existsSync(join(folder, 'in')) || child.exitCode !== null);
  expect(child.exitCode, output).toBeNull();
  return {
    output: () => output,
    /** Resolves to the outcome, once the program has ended by itself. */
    async goOn() {
      writeFileSync(join(folder, 'go'), '');
      expect((await exited)[0], output).toBe(0);
      return /Outcome: (.*)/.exec(output)?.[1];
    },
  };
}

function holder(driver: string, options?: object, first?: string) {
  const folder = testFolder();
  return blocked(folder, '-e', program(folder, driver, options, first)).then((child) => ({ ...child, folder }));
}

async function expectKept(child: { goOn(): Promise<unknown> }, rival: Driver, timeoutMs = 1.5 * LEASE_MS) {
  await expect(lockerOn(rival).lock('job').acquire({ timeoutMs })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  expect(await child.goOn()).toBe('kept');
}

const onRedis = (options: string) => `require('@fairlock/redis').redisDriver({ ${options} })`;
const onSqlite = (path: string) => `require('@fairlock/sqlite').sqliteDriver(${JSON.stringify({ path })})`;
const connect = (library: string, ...args: unknown[]) =>
  `lent(await require('../packages/redis/test/connect.cjs').connect(...${JSON.stringify([library, ...args])}))`;

test('a restart of Redis during the block keeps the hold, with default options', async () => {
  const server = await started(startUsedRedis());
  const child = await holder(onRedis(`url: '${server.url}'`), { leaseMs: undefined });
  await sleep(3_000);
  await server.kill();
  await server.start();
  await expectKept(child, redisDriver({ url: server.url }), 5_000);
});

test('a period, a pass and a reservation outlast a restart of Redis during a block, unless they have ended', async () => {
  const server = await started(startUsedRedis());
  const [driver, owned] = [onRedis(`url: '${server.url}'`), { owner: 'a', ttlMs: 600_000 }];
  // This locker has no hold during the block.
  const first = `const idle = require('@fairlock/core').createLocker({ driver: ${driver} });
    closing.push(idle);
    await idle.oncePer('period', 600000, () => {}, { aligned: false });
    for (const name of ['reserved', 'released']) await idle.reservation(name, ${JSON.stringify(owned)}).acquire();
    for (const name of ['passed', 'adopted'])
      fs.writeSync(1, name + ' ' + (await (await idle.lock(name).acquire()).transfer({ ttlMs: 600000 })) + '\\n');`;
  const child = await holder(driver, { leaseMs: 2_000 }, first);
  const passOf = (name: string) => new RegExp(`${name} (.*)`).exec(child.output())?.[1] as string;
  const rival = lockerOn(redisDriver({ url: server.url }));
  await sleep(3_000);
  expect(await rival.reservation('released', owned).release()).toBe(true);
  await (await rival.adopt(passOf('adopted'))).release();
  await sleep(3_000);
  await server.kill();
  await server.start();
  await sleep(4_000);
  const tryRun = async (name: string) => (await rival.lock(name).tryRun(() => {})).ran;
  expect({
    period: await rival.oncePer('period', 600_000, () => {}, { aligned: false }),
    free: await Promise.all(['reserved', 'passed', 'released', 'adopted'].map(tryRun)),
  }).toEqual({ period: { ran: false, outcome: 'done' }, free: [false, false, true, true] });
  expect((await rival.adopt(passOf('passed'))).held).toBe(true);
  await child.goOn();
});

test('a blocked holder that reads held learns that Redis is silent, long before its lease ends', async () => {
  const server = await started(startUsedRedis());
  const child = await holder(onRedis(`url: '${server.url}'`), { leaseMs: 600_000 });
  await server.kill();
  await until('it knows', () => existsSync(join(child.folder, 'lost')));
  await server.start();
  expect(await child.goOn()).toMatch(/out of reach/);
});

testEach(
  ['ioredis', 'redis', 'redis5'],
  'ioredis',
  'redis',
)('a borrowed %s client is copied with its password and database', async (library) => {
  const server = await started(startUsedRedis());
  await server.cli('config', 'set', 'requirepass', 'secret');
  const url = server.url.replace('//', '//:secret@');
  const client = `await (async (client) => (await client.select(3), client))(${connect(library, 'server', url)})`;
  await expectKept(await holder(onRedis(`client: ${client}`)), redisDriver({ url: `${url}/3` }));
});

testEach(['ioredis', 'redis'], 'redis')('a borrowed Cluster from %s is copied', async (library) => {
  const seeds = (await started(startRedisCluster())).map(({ port }) => ({ host: '127.0.0.1', port }));
  const client = new Cluster(seeds);
  onTestFinished(() => client.disconnect());
  await expectKept(await holder(onRedis(`client: ${connect(library, 'cluster', seeds)}`)), redisDriver({ client }));
});

test('a borrowed Sentinel client is copied', async () => {
  const server = await started(startUsedRedis());
  await started(startReplica(server));
  const { port } = await started(startSentinel(server));
  const client = connect('ioredis', 'sentinel', { port, name: SENTINEL_GROUP });
  await expectKept(await holder(onRedis(`client: ${client}`)), redisDriver({ url: server.url }));
});

test('a borrowed pool is copied, unless its password is a function, which the loss then says', async () => {
  const { url } = await started(startPostgres());
  const { hostname: host, port, username: user, pathname } = new URL(url);
  const config = JSON.stringify({ host, port, user, database: pathname.slice(1) });
  const onPool = (password: string, prefix: string) =>
    `require('@fairlock/postgres').postgresDriver({ prefix: '${prefix}',
      pool: lent(new (require('pg').Pool)({ ...${config}, password: ${password} })) })`;
  const [copied, uncopied] = await Promise.all([
    holder(onPool("'secret'", '')),
    holder(onPool("() => 'secret'", 'other')),
  ]);
  await expectKept(copied, postgresDriver({ url }));
  const outcome = await uncopied.goOn();
  expect(outcome).toMatch(/lease ran out.*event loop is blocked.*password function/);
  expect(outcome).not.toContain('secret');
});

test('a borrowed etcd client is copied', async () => {
  const { host } = await started(startEtcd());
  const driver = `require('@fairlock/etcd').etcdDriver({ client: lent(new (require('etcd3').Etcd3)({ hosts: '${host}' })) })`;
  await expectKept(await holder(driver), etcdDriver({ hosts: host }));
});

test('the thread that has loaded a driver ends after the block, and the next one keeps old holds and new', async () => {
  const path = join(testFolder(), 'locks.db');
  const first = `const started = events.once(process, 'worker');
    await locker.lock('old').acquire();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
    const alive = setInterval(() => {}, 1000);
    await events.once((await started)[0], 'exit');
    clearInterval(alive);`;
  const child = await holder(onSqlite(path), { leaseMs: 3_000 }, first);
  const old = lockerOn(sqliteDriver({ path })).lock('old').acquire({ timeoutMs: LEASE_MS });
  await expect(old).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  await expectKept(child, sqliteDriver({ path }), 100);
});

test('in a worker thread the hold is kept, the warning is printed during the block, and no preload runs again', async () => {
  const folder = testFolder();
  const path = join(folder, 'locks.db');
  const preload = join(folder, 'preload.cjs');
  writeFileSync(preload, `require('node:fs').writeFileSync(__filename + require('node:worker_threads').threadId, '')`);
  const inWorker = JSON.stringify(program(folder, onSqlite(path), { warnAfterMs: 2_000 }));
  const child = await blocked(folder, '-r', preload, '-e', `new worker_threads.Worker(${inWorker}, { eval: true })`);
  await until('it warns', () => /FAIRLOCK_LONG_HOLD.*"job".*blocked/.test(child.output()));
  await expectKept(child, sqliteDriver({ path }), LEASE_MS);
  expect(readdirSync(folder).filter((file) => /^preload.cjs\d/.test(file))).toHaveLength(2);
});

test('under Jest, with fake timers, the hold is kept', async () => {
  const folder = testFolder();
  const { url } = await started(startUsedRedis());
  const driver = onRedis(`url: '${url}'`);
  writeFileSync(join(folder, 'a.test.js'), `test('holds', () => ${program(folder, driver)}, 60000);`);
  const config = {
    rootDir: folder,
    transform: {},
    fakeTimers: { enableGlobally: true, doNotFake: ['nextTick', 'setImmediate'] },
  };
  const jest = join(ROOT, 'node_modules/jest/bin/jest.js');
  await expectKept(await blocked(folder, jest, '-i', '--config', JSON.stringify(config)), redisDriver({ url }));
});

test.each(['cjs', 'esm'] as const)('a bundle in %s runs once, and says why its hold is lost', async (format) => {
  const { url } = await started(startUsedRedis());
  const folder = testFolder();
  const outfile = join(folder, format === 'cjs' ? 'bundle.cjs' : 'bundle.mjs');
  const contents = `console.log('Started'); ${program(folder, onRedis(`url: '${url}'`), { leaseMs: 2_000 })}`;
  const js =
    format === 'esm'
      ? "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);"
      : '';
  buildSync({
    stdin: { contents, resolveDir: HERE },
    bundle: true,
    platform: 'node',
    external: ['redis', 'iovalkey'],
    format,
    banner: { js },
    outfile,
  });
  const child = await blocked(folder, outfile);
  await lockerOn(redisDriver({ url })).lock('job').acquire();
  expect(await child.goOn()).toMatch(/lease ran out.*bundled/);
  expect(child.output().match(/Started/g)).toHaveLength(1);
});
