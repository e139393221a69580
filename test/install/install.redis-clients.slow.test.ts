// The Redis driver as a user gets it who has another client than ioredis. It needs the npm registry.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startRedis, temporaryFolder } from '@fairlock/testbed';
import { describeEach, testFolder } from '@fairlock/testbed/vitest';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { countAcrossProcesses, pack, run, tool, write } from './install-steps.js';

const [packed, server] = [temporaryFolder(), await startRedis()];
const tarballs = () => readdirSync(packed).map((file) => join(packed, file));

beforeAll(() => pack(['core', 'redis', 'cli'], packed));

afterAll(async () => {
  await server.stop();
  rmSync(packed, { recursive: true });
});

describeEach(
  [
    ['redis@6', 'redis', `createClient({ url })`],
    ['redis@5', 'redis', `createClient({ url })`],
    ['iovalkey', 'iovalkey', `new Redis(url)`],
  ],
  'redis@6',
)('the Redis driver in an application that has only %s', (spec, client, create) => {
  const folder = temporaryFolder();
  beforeAll(async () => {
    write(folder, { 'package.json': '{}' });
    await run(folder, 'npm', 'install', '--no-audit', spec, '@types/node@20', ...tarballs());
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const isNodeRedis = client === 'redis';
  const source = `
    import { createLocker } from '@fairlock/core';
    import { redisDriver } from '@fairlock/redis';
    import { ${isNodeRedis ? 'createClient, createCluster, createSentinel' : 'Cluster, Redis'} } from '${client}';
    const url = '${server.url}';
    export const others = () => [
      ${isNodeRedis ? "createCluster({ rootNodes: [] }), createSentinel({ name: 'a', sentinelRootNodes: [] })" : 'new Cluster([])'}
    ].map((client) => redisDriver({ client }));
    // @ts-expect-error
    export const wrong = () => redisDriver({ client: new Map() });
    async function main() {
      const client = ${isNodeRedis ? `await ${create}.connect()` : create};
      const [a, b] = [redisDriver({ client }), redisDriver({ url })].map((driver) => createLocker({ driver }));
      console.log(await a.lock('a').run(async () => (await b.inspect('a'))[0].state));
      await Promise.all([a.close(), b.close()]);
      await client.quit();
    }
    main();`;

  test('installs no other client, and takes a lock across two processes', async () => {
    const installed = readdirSync(join(folder, 'node_modules'));
    expect(installed.filter((name) => ['ioredis', 'iovalkey', 'redis'].includes(name))).toEqual([client]);
    expect(await countAcrossProcesses(folder, 'redis', { url: server.url })).toBe('100');
  });

  test('serves the command', async () => {
    const args = ['run', '--store', server.url, 'a', '--', 'echo', 'ran'];
    expect(await run(folder, 'node_modules/.bin/fairlock', ...args)).toBe('ran\n');
  });

  test('type-checks, and runs in an esbuild bundle', async () => {
    write(folder, { 'use.mts': source });
    const flags = ['--strict', '--noEmit', '--lib', 'es2022', '--target', 'es2022', '--module', 'node16'];
    expect(await tool(folder, 'tsc', ...flags, 'use.mts')).toBe('');
    const deployed = testFolder();
    const outfile = join(deployed, 'bundle.cjs');
    const built = buildSync({
      entryPoints: [join(folder, 'use.mts')],
      bundle: true,
      minify: true,
      platform: 'node',
      outfile,
    });
    expect(built.warnings).toEqual([]);
    expect(await run(deployed, process.execPath, 'bundle.cjs')).toBe('held\n');
  });
});
