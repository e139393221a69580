// Runs tests on other versions of Redis, etcd or Node, which it gets from conda-forge and Debian.
// Further arguments go to vitest.
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fromConda, fromDebian, ROOT, versionOf } from './binaries.js';
import { etcdProgram } from './etcd.js';
import { temporaryFolder } from './server.js';

const [kind, ...filters] = process.argv.slice(2);

function passes(cwd: string, env: NodeJS.ProcessEnv, tests: string[]): boolean {
  const args = ['--', '--reporter=dot', '--passWithNoTests', ...(filters.length > 0 ? filters : tests)];
  const options = { cwd, env: { ...process.env, ...env }, stdio: 'inherit' } as const;
  return ['test', 'test:full', 'test:matrix'].every(
    (script) => spawnSync('npm', ['run', script, ...args], options).status === 0,
  );
}

function onRedis(spec: string): [string, boolean] {
  const server = join(fromConda(spec), spec.replace(/=.*/, ''));
  const hasPassed = passes(ROOT, { FAIRLOCK_REDIS_SERVER: server }, ['packages/redis']);
  return [`${spec.replace(/-.*/, '')} ${versionOf(server)}`, hasPassed];
}

function onEtcd(program: string): [string, boolean] {
  return [`etcd ${versionOf(program)}`, passes(ROOT, { FAIRLOCK_ETCD: program }, ['packages/etcd'])];
}

/** In a clone of the last commit, since better-sqlite3 must be built for that Node. */
function onNode(spec: string): [string, boolean] {
  const [bin, clone] = [fromConda(spec), temporaryFolder()];
  const env = { PATH: `${bin}${delimiter}${process.env.PATH}`, npm_config_nodedir: join(bin, '..') };
  try {
    execFileSync('git', ['clone', '--quiet', ROOT, clone]);
    const hasPassed = passes(clone, env, [
      'conformance.test',
      'conformance.slow.test',
      'keeper-conformance',
      'packages/core',
      'tools/simulation',
    ]);
    return [`node ${versionOf(join(bin, 'node'))}`, hasPassed];
  } finally {
    rmSync(clone, { recursive: true });
  }
}

function run(): [string, boolean][] {
  if (kind === 'node') return ['nodejs=22', 'nodejs=24'].map(onNode);
  if (kind !== 'etcd') return ['redis-server=6.2', 'redis-server=7', 'redis-server=8', 'valkey-server'].map(onRedis);
  const newest = join(fromDebian(['etcd-server', 'etcd-client'], 'forky'), 'etcd');
  return [etcdProgram('3.4'), etcdProgram('3.5'), newest].map(onEtcd);
}

const results = run();
for (const [version, hasPassed] of results) console.log(`${version}: ${hasPassed ? 'passed' : 'FAILED'}`);
process.exitCode = results.every(([, hasPassed]) => hasPassed) ? 0 : 1;
