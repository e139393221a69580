// Runs the tests on other versions of Redis or of Node, which it gets from conda-forge. Further arguments go to vitest.
import { execFileSync, spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fromConda, ROOT } from './binaries.js';

const [kind, ...filters] = process.argv.slice(2);

function passes(env: NodeJS.ProcessEnv, tests: string[]): boolean {
  const vitest = join(ROOT, 'node_modules/vitest/vitest.mjs');
  const args = [vitest, 'run', '--reporter=dot', ...(filters.length > 0 ? filters : tests)];
  return spawnSync('node', args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: 'inherit' }).status === 0;
}

function onRedis(spec: string): [string, boolean] {
  const server = join(fromConda(spec), spec.replace(/=.*/, ''));
  const version = /v=(\S+)/.exec(execFileSync(server, ['--version'], { encoding: 'utf8' }))?.[1];
  return [`${spec.replace(/-.*/, '')} ${version}`, passes({ FAIRLOCK_REDIS_SERVER: server }, ['packages/redis'])];
}

/** better-sqlite3 is a native module, so it is built for that Node, and afterwards for this one again. */
function onNode(spec: string): [string, boolean] {
  const bin = fromConda(spec);
  const env = { PATH: `${bin}${delimiter}${process.env.PATH}`, npm_config_nodedir: join(bin, '..') };
  const rebuild = (overrides: NodeJS.ProcessEnv): unknown =>
    execFileSync('npm', ['run', '-s', 'install'], {
      cwd: join(ROOT, 'node_modules/better-sqlite3'),
      env: { ...process.env, JOBS: 'max', ...overrides },
    });
  try {
    rebuild(env);
    return [`node ${execFileSync(join(bin, 'node'), ['--version'], { encoding: 'utf8' }).trim()}`, passes(env, [])];
  } finally {
    rebuild({});
  }
}

const results =
  kind === 'node'
    ? ['nodejs=22', 'nodejs=24'].map(onNode)
    : ['redis-server=6.2', 'redis-server=7', 'redis-server=8', 'valkey-server'].map(onRedis);
for (const [version, hasPassed] of results) console.log(`${version}: ${hasPassed ? 'passed' : 'FAILED'}`);
process.exitCode = results.every(([, hasPassed]) => hasPassed) ? 0 : 1;
