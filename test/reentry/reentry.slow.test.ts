// Re-entry rests on V8's async stack traces, so its cases run wherever those might differ.
import { execFile } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { fromConda, type PostgresServer, ROOT, startPostgres } from '@fairlock/testbed';
import { describeEach, testFolder } from '@fairlock/testbed/vitest';
import { build } from 'esbuild';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';

const CASES = 38;

const RUN_ALL = `(async () => {
  const failed = [];
  for (const [name, run] of cases) await run().catch((error) => failed.push(name + ': ' + error));
  console.log(JSON.stringify({ cases: cases.length, failed }));
})();`;

const ES2016_FUNCTION = ts.transpile('async function way(call) { return await call(); }', {
  target: ts.ScriptTarget.ES2016,
});

let postgres: PostgresServer;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

/** Builds a program that has the cases. Unless it is minified, it loads core as an application does. */
async function program(name: string, code: string, minify = false): Promise<string> {
  const [folder, here] = [testFolder(), import.meta.dirname];
  symlinkSync(join(here, '../node_modules'), join(folder, 'node_modules'));
  await build({
    stdin: { contents: `import { cases } from './cases.ts'; ${code}`, resolveDir: here },
    outfile: join(folder, name),
    bundle: true,
    minify,
    platform: 'node',
    define: { ES2016_FUNCTION: JSON.stringify(ES2016_FUNCTION) },
    external: ['knex', 'pg', 'express', ...(minify ? [] : ['@fairlock/core'])],
  });
  return folder;
}

async function run(node: string, cwd: string, ...args: string[]): Promise<unknown> {
  const env = { ...process.env, FAIRLOCK_TEST_POSTGRES: postgres.url };
  return JSON.parse((await promisify(execFile)(node, args, { cwd, env, timeout: 100_000 })).stdout);
}

describeEach(
  [20, 22, 24],
  20,
  24,
)('on Node %i', (major) => {
  let node = process.execPath;
  beforeAll(() => {
    if (!process.version.startsWith(`v${major}.`)) node = join(fromConda(`nodejs=${major}`), 'node');
  });

  test.each([
    ['as installed', '', false],
    ['in a minified bundle', '', true],
    [
      'when the application formats its own stack traces, and has turned them off',
      "Error.prepareStackTrace = () => 'hidden'; Error.stackTraceLimit = 0; Object.freeze(Error);",
      false,
    ],
  ])('the cases pass %s', async (_, setUp, minify) => {
    const folder = await program('main.cjs', setUp + RUN_ALL, minify);
    expect(await run(node, folder, 'main.cjs')).toEqual({ cases: CASES, failed: [] });
  });

  test('the cases pass under Jest', async () => {
    const folder = await program('cases.test.js', 'for (const [name, run] of cases) test(name, run, 30_000);');
    const config = JSON.stringify({ transform: {}, cacheDirectory: join(folder, 'cache') });
    const jest = [join(ROOT, 'node_modules/jest/bin/jest.js'), '--json', '--runInBand', '--config', config];
    expect(await run(node, folder, ...jest)).toMatchObject({ success: true, numPassedTests: CASES });
  });

  const TRY_BOTH = `
    const { createLocker, memoryDriver } = require('@fairlock/core');
    const lock = createLocker({ driver: memoryDriver() }).lock('a');
    lock.run(async (within) => {
      const awaited = await lock.tryRun(() => {});
      const detached = await new Promise((resolve) => lock.tryRun(() => {}).then((result) => resolve(result)));
      console.log(JSON.stringify([awaited.ran, detached.ran, (await lock.tryRun(() => {}, { within })).ran]));
    });`;

  test.each([
    ['--frozen-intrinsics', true],
    ['--disallow-code-generation-from-strings', true],
    ['--no-async-stack-traces', false],
  ])('with %s, that an awaited call re-enters is %s, and a detached one never does', async (flag, reenters) => {
    expect(await run(node, import.meta.dirname, flag, '-e', TRY_BOTH)).toEqual([reenters, false, true]);
  });
});
