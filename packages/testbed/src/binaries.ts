import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));
const SERVERS = join(ROOT, '.servers');
const DEBIAN = join(SERVERS, 'debian');

export type Program = 'redis-server' | 'redis-cli' | 'etcd' | 'etcdctl' | 'openssl';

const PACKAGES: Record<Program, { conda: string; debian: string[] }> = {
  'redis-server': { conda: 'redis-server', debian: ['redis-server', 'redis-tools', 'libjemalloc2', 'liblzf1'] },
  'redis-cli': { conda: 'redis-server', debian: ['redis-server', 'redis-tools', 'libjemalloc2', 'liblzf1'] },
  etcd: { conda: 'etcd', debian: ['etcd-server', 'etcd-client'] },
  etcdctl: { conda: 'etcd', debian: ['etcd-server', 'etcd-client'] },
  openssl: { conda: 'openssl', debian: ['openssl'] },
};

/** Finds a program on PATH, or else gets it without root into `.servers`. */
export function binary(program: Program): string {
  const { conda, debian } = PACKAGES[program];
  const path = [process.env.PATH, join(SERVERS, conda, 'bin'), join(DEBIAN, 'usr/bin')].join(delimiter);
  const find = (): string | null => which.sync(program, { path, nothrow: true });
  const failures: unknown[] = [];
  for (const install of [() => fromConda(conda), () => fromDebian(debian)]) {
    try {
      if (!find()) install();
    } catch (error) {
      failures.push(error);
    }
  }
  const found = find();
  if (found) return found;
  const command =
    process.platform === 'darwin'
      ? `brew install ${conda.replace('-server', '')}`
      : `sudo apt-get install ${debian.join(' ')}`;
  throw new AggregateError(failures, `${program} is not on PATH and could not be fetched. Run: ${command}`);
}

/** The environment in which a program from `binary` finds its libraries. */
export function environment(): NodeJS.ProcessEnv {
  const lib = join(DEBIAN, 'usr/lib');
  if (!existsSync(lib)) return process.env;
  return {
    ...process.env,
    LD_LIBRARY_PATH: readdirSync(lib)
      .map((folder) => join(lib, folder))
      .join(delimiter),
  };
}

/** Installs a conda-forge package, such as `nodejs=22`, and returns the folder of its programs. */
export function fromConda(spec: string): string {
  const folder = join(SERVERS, spec.replace(/[^\w.-]/g, '-'));
  if (!existsSync(join(folder, 'bin'))) {
    const env = { ...process.env, MAMBA_ROOT_PREFIX: join(SERVERS, 'mamba'), MAMBA_REGISTER_ENVS: 'false' };
    execFileSync('micromamba', ['create', '-q', '-y', '-p', folder, '-c', 'conda-forge', spec], { env });
  }
  return join(folder, 'bin');
}

function fromDebian(packages: string[]): void {
  const work = join(SERVERS, 'apt');
  for (const folder of ['lists/partial', 'cache']) mkdirSync(join(work, folder), { recursive: true });
  const own = ['-qq', '-o', `Dir::State::lists=${work}/lists`, '-o', `Dir::Cache=${work}/cache`];
  execFileSync('apt-get', [...own, 'update'], { cwd: work });
  execFileSync('apt-get', [...own, 'download', ...packages], { cwd: work });
  for (const file of readdirSync(work).filter((name) => name.endsWith('.deb'))) {
    execFileSync('dpkg', ['-x', file, DEBIAN], { cwd: work });
  }
  rmSync(work, { recursive: true });
}
