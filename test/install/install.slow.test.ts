// The packages as a user gets them, in empty folders outside the checkout. It needs the npm registry.
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, startEtcd, startPostgres, startRedis, temporaryFolder } from '@fairlock/testbed';
import { MATRIX, started, testFolder } from '@fairlock/testbed/vitest';
import { type BuildOptions, buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { countAcrossProcesses, pack, run, tool, write } from './install-steps.js';

const PACKAGES = ['core', 'redis', 'postgres', 'etcd', 'sqlite', 'conformance', 'cli'];
const SLOW = { timeout: 900_000 };
const [tarballs, app, server] = [temporaryFolder(), temporaryFolder(), await startRedis()];
const tarball = (name: string) =>
  join(tarballs, readdirSync(tarballs).find((file) => file.startsWith(`fairlock-${name}-`))!);

/** With pnpm, whose store has better-sqlite3 built already. */
async function installWithPnpm(folder: string, specs: Record<string, string>, ...clients: string[]) {
  const builds = ['better-sqlite3', ...Object.entries(specs).map(([name, spec]) => `@fairlock/${name}@${spec}`)];
  const allowed = builds.filter((key) => !key.endsWith('.tgz')).map((key) => [key, true]);
  write(folder, {
    'package.json': '{}',
    'pnpm-workspace.yaml': JSON.stringify({ allowBuilds: Object.fromEntries(allowed) }),
  });
  await tool(folder, 'pnpm', 'add', 'better-sqlite3@12.11.1', ...clients, ...Object.values(specs));
}

beforeAll(async () => {
  await pack(PACKAGES, tarballs);
  write(app, { 'package.json': '{}' });
  await run(app, 'npm', 'install', '--no-audit', 'ioredis', '@types/node@20', ...['core', 'redis', 'cli'].map(tarball));
});

afterAll(async () => {
  await server.stop();
  for (const folder of [tarballs, app]) rmSync(folder, { recursive: true });
});

test.each(PACKAGES)('publint and attw pass %s', async (name) => {
  expect(await tool(ROOT, 'publint', 'run', tarball(name), '--strict')).toContain('All good');
  // The command has no types to look at.
  if (name !== 'cli') expect(await tool(ROOT, 'attw', tarball(name))).toContain('No problems found');
});

test.each(PACKAGES)('a dry run of publishing passes for %s', async (name) => {
  const output = JSON.parse(await run(tarballs, 'npm', 'publish', '--dry-run', '--offline', '--json', tarball(name)));
  const { files } = output[`@fairlock/${name}`] ?? output;
  const beyondDist = files
    .map(({ path }: { path: string }) => path)
    .filter((path: string) => !path.startsWith('dist/'));
  expect(beyondDist.sort()).toEqual(['LICENSE', 'README.md', ...(name === 'cli' ? ['bin.js'] : []), 'package.json']);
});

describe('core, the Redis driver and the command, from tarballs with npm', () => {
  test('take a lock across two processes', async () => {
    expect(await countAcrossProcesses(app, 'redis', { url: server.url })).toBe('100');
  });

  test('pull in no native module', () => {
    const files = readdirSync(join(app, 'node_modules'), { recursive: true }) as string[];
    expect(files.filter((file) => /\.node$|binding\.gyp$/.test(file))).toEqual([]);
  });

  test('are one copy for import and require', async () => {
    const program = `
      const required = require('@fairlock/core');
      import('@fairlock/core').then((imported) => {
        console.log(Object.keys(required).filter((key) => imported[key] !== required[key]), imported.LockError.name);
      });`;
    expect(await run(app, process.execPath, '-e', program)).toBe('[] LockError\n');
  });

  const REENTER = `
    const { createLocker } = require('@fairlock/core');
    const locker = createLocker({ driver: require('@fairlock/redis').redisDriver({ url: '${server.url}' }) });
    const depth = locker.lock('a').run(() => locker.lock('a').run((hold) => hold.depth)).finally(() => locker.close());`;

  test('work under Jest with CommonJS', async () => {
    write(app, { 'lock.test.js': `${REENTER} test('re-enters', () => expect(depth).resolves.toBe(2));` });
    const report = await tool(app, 'jest', '--json', `--cacheDirectory=${join(app, 'cache')}`);
    expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 1 });
  });

  test('load the cron parser only for a schedule, and have it in a bundle', async () => {
    const start = `
      const { createLocker, memoryDriver } = require('@fairlock/core');
      const locker = createLocker({ driver: memoryDriver() });`;
    const isLoaded = `${start} console.log(Object.keys(require.cache).some((file) => file.includes('croner')));`;
    expect(await run(app, process.execPath, '-e', isLoaded)).toContain('false');
    const contents = `${start}
      locker.oncePer('a', { cron: '@daily', timeZone: 'UTC' }, () => console.log('ran')).finally(() => locker.close());`;
    const outfile = join(testFolder(), 'bundle.cjs');
    buildSync({ stdin: { contents, resolveDir: app }, bundle: true, minify: true, platform: 'node', outfile });
    expect(await run(app, process.execPath, outfile)).toBe('ran\n');
  });

  test('work in an esbuild bundle, far from their files', async () => {
    const folder = testFolder();
    const stdin = { contents: `${REENTER} depth.then(console.log);`, resolveDir: app };
    buildSync({ stdin, bundle: true, minify: true, platform: 'node', outfile: join(folder, 'bundle.cjs') });
    expect(await run(folder, process.execPath, 'bundle.cjs')).toContain('2');
  });

  test('have types that compile with the ES2022 lib', async () => {
    const source = `
      import { createLocker, type Hold } from '@fairlock/core';
      import { redisDriver } from '@fairlock/redis';
      import { Cluster, Redis } from 'ioredis';
      export const drivers = [new Redis(), new Cluster([])].map((client) => redisDriver({ client }));
      const lock = createLocker({ driver: redisDriver({ url: '' }) }).lock('a');
      export const token: Promise<number> = lock.run((hold: Hold) => hold.token);
      // @ts-expect-error
      lock.acquire({ timeoutMs: '1s' });`;
    write(app, { 'use.mts': source, 'use.cts': source });
    const flags = ['--strict', '--noEmit', '--lib', 'es2022', '--target', 'es2022', '--module', 'node16'];
    expect(await tool(app, 'tsc', ...flags, 'use.mts', 'use.cts')).toBe('');
  });

  test('the command runs, and says how to install a driver that is missing', async () => {
    const fairlock = (store: string) =>
      run(app, 'node_modules/.bin/fairlock', 'run', '--store', store, 'a', '--', 'echo', 'ran');
    expect(await fairlock(server.url)).toBe('ran\n');
    await expect(fairlock('sqlite:locks.db')).rejects.toMatchObject({
      cause: { code: 78, stderr: expect.stringMatching(/npm install better-sqlite3@12 .*fairlock-sqlite/) },
    });
  });
});

describe('core, the PostgreSQL driver and the command, from tarballs with npm', () => {
  const folder = temporaryFolder();
  beforeAll(async () => {
    write(folder, { 'package.json': '{}' });
    await run(
      folder,
      'npm',
      'install',
      '--no-audit',
      'pg',
      '@types/node@20',
      ...['core', 'postgres', 'cli'].map(tarball),
    );
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test('take a lock across two processes, from the command, and in a bundle', async () => {
    const { url } = await started(startPostgres());
    expect(await countAcrossProcesses(folder, 'postgres', { url })).toBe('100');
    expect(await run(folder, 'node_modules/.bin/fairlock', 'run', '--store', url, 'a', '--', 'echo', 'ran')).toBe(
      'ran\n',
    );
    const deployed = testFolder();
    write(deployed, { count: '0' });
    const outfile = join(deployed, 'bundle.cjs');
    buildSync({ entryPoints: [join(folder, 'b.cjs')], bundle: true, minify: true, platform: 'node', outfile });
    await run(deployed, process.execPath, outfile);
    expect(readFileSync(join(deployed, 'count'), 'utf8')).toBe('50');
  });

  test('have types that compile without @types/pg', async () => {
    const source = `
      import { createLocker } from '@fairlock/core';
      import { postgresDriver, postgresSetupSql } from '@fairlock/postgres';
      export const sql: string = postgresSetupSql({ role: 'app' });
      export const locker = createLocker({ driver: postgresDriver({ url: '' }) });
      // @ts-expect-error
      postgresDriver({ pool: 'postgres://' });`;
    write(folder, { 'use.mts': source, 'use.cts': source });
    const flags = ['--strict', '--noEmit', '--lib', 'es2022', '--target', 'es2022', '--module', 'node16'];
    expect(await tool(folder, 'tsc', ...flags, 'use.mts', 'use.cts')).toBe('');
  });
});

describe('the other packages, from tarballs with pnpm', () => {
  const folder = temporaryFolder();
  const specs = () =>
    Object.fromEntries(['core', 'sqlite', 'etcd', 'conformance'].map((name) => [name, tarball(name)]));
  beforeAll(() => installWithPnpm(folder, specs(), 'etcd3'), SLOW.timeout);
  afterAll(() => rmSync(folder, { recursive: true }));

  test('load, and SQLite takes a lock across two processes', async () => {
    expect(await countAcrossProcesses(folder, 'sqlite', { path: 'locks.db' })).toBe('100');
    const program =
      "console.log(typeof require('@fairlock/etcd').etcdDriver, typeof require('@fairlock/conformance').conformanceCases)";
    expect(await run(folder, process.execPath, '-e', program)).toBe('function function\n');
  });

  // As docs/installing.md gives it.
  const BANNER = "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);";

  test.each([
    ['etcd', 'etcd3', async () => ({ hosts: (await started(startEtcd())).host })],
    ['sqlite', 'better-sqlite3', async () => ({ path: 'locks.db' })],
  ])('%s takes a lock in an esbuild bundle, but only with %s left external', async (store, client, start) => {
    const contents = `
      import { createLocker } from '@fairlock/core';
      import { ${store}Driver } from '@fairlock/${store}';
      const locker = createLocker({ driver: ${store}Driver(${JSON.stringify(await start())}), outageMs: 5000 });
      const look = async () => console.log((await locker.inspect('a'))[0].state);
      locker.lock('a').run(look).finally(() => locker.close());`;
    // Where it is deployed there is the bundle, and the client if that is external, but nothing of fairlock's.
    const runBundle = (file: string, options: BuildOptions) => {
      const deployed = testFolder();
      mkdirSync(join(deployed, 'node_modules'));
      for (const name of options.external ?? []) {
        symlinkSync(join(folder, 'node_modules', name), join(deployed, 'node_modules', name));
      }
      const stdin = { contents, resolveDir: folder };
      buildSync({ ...options, stdin, bundle: true, minify: true, platform: 'node', outfile: join(deployed, file) });
      return run(deployed, process.execPath, file);
    };
    expect(await runBundle('app.cjs', { external: [client] })).toBe('held\n');
    expect(await runBundle('app.mjs', { external: [client], format: 'esm', banner: { js: BANNER } })).toBe('held\n');
    await expect(runBundle('app.cjs', {})).rejects.toThrow(/rpc\.proto|bindings file|module root/);
  });
});

test('the last commit installs from a git URL, and takes a lock across two processes', {
  ...SLOW,
  ...MATRIX,
}, async () => {
  const commit = (await run(ROOT, 'git', 'rev-parse', 'HEAD')).trim();
  const url = (name: string) => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${commit}&path:packages/${name}`;
  const folder = testFolder();
  await installWithPnpm(
    folder,
    { core: url('core'), sqlite: url('sqlite'), postgres: url('postgres'), redis: url('redis') },
    'pg',
    'redis',
  );
  expect(await countAcrossProcesses(folder, 'postgres', { url: (await started(startPostgres())).url })).toBe('100');
  expect(readdirSync(join(folder, 'node_modules/.pnpm')).filter((name) => /^io(redis|valkey)/.test(name))).toEqual([]);
  expect(await countAcrossProcesses(folder, 'redis', { url: server.url })).toBe('100');
  expect(await countAcrossProcesses(folder, 'sqlite', { path: 'locks.db' })).toBe('100');
});
