import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));
const SERVERS = join(ROOT, '.servers');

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
  const folders = [process.env.PATH, join(SERVERS, conda, 'bin'), join(debianFolder(debian), 'usr/bin')];
  const find = (): string | null => which.sync(program, { path: folders.join(delimiter), nothrow: true });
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
  const libraries = Object.values(PACKAGES)
    .map(({ debian }) => join(debianFolder(debian), 'usr/lib'))
    .filter((lib) => existsSync(lib))
    .flatMap((lib) => readdirSync(lib).map((folder) => join(lib, folder)));
  return libraries.length === 0 ? process.env : { ...process.env, LD_LIBRARY_PATH: libraries.join(delimiter) };
}

/** The version that a program prints for `--version`. */
export function versionOf(program: string): string {
  const output = execFileSync(program, ['--version'], { encoding: 'utf8', env: environment() });
  return /\d+\.\d+\.\d+/.exec(output)?.[0] ?? 'unknown';
}

/** Installs a conda-forge package, such as `nodejs=22`, and returns the folder of its programs. */
export function fromConda(spec: string): string {
  const folder = join(SERVERS, spec.replace(/[^\w.-]/g, '-'));
  installOnce(folder, (target, scratch) => {
    const env = { ...process.env, MAMBA_ROOT_PREFIX: scratch, MAMBA_REGISTER_ENVS: 'false' };
    execFileSync('micromamba', ['create', '-q', '-y', '-p', target, '-c', 'conda-forge', spec], { env });
  });
  return join(folder, 'bin');
}

/**
 * Unpacks Debian packages, and returns the folder of their programs. They come from the machine's own suite, or from
 * another `suite` on the mirror that the machine uses.
 */
export function fromDebian(packages: string[], suite?: string): string {
  const folder = debianFolder(packages, suite);
  installOnce(folder, (target, scratch) => {
    for (const each of ['lists/partial', 'cache']) mkdirSync(join(scratch, each), { recursive: true });
    const settings = [`Dir::State::lists=${scratch}/lists`, `Dir::Cache=${scratch}/cache`];
    if (suite) {
      writeFileSync(join(scratch, 'sources.list'), `deb ${debianMirror()} ${suite} main\n`);
      settings.push(`Dir::Etc::sourcelist=${scratch}/sources.list`, 'Dir::Etc::sourceparts=-');
    }
    const flags = ['-qq', ...settings.flatMap((setting) => ['-o', setting])];
    execFileSync('apt-get', [...flags, 'update'], { cwd: scratch, stdio: 'pipe' });
    execFileSync('apt-get', [...flags, 'download', ...packages], { cwd: scratch, stdio: 'pipe' });
    for (const file of readdirSync(scratch).filter((name) => name.endsWith('.deb'))) {
      execFileSync('dpkg', ['-x', file, target], { cwd: scratch });
    }
  });
  return join(folder, 'usr/bin');
}

/**
 * Has `install` fill a new folder, and then makes `folder` a link to it. So no process sees half an installation, and
 * of several that install at once the first to finish wins. It is a link because conda's files know their own path.
 */
export function installOnce(folder: string, install: (target: string, scratch: string) => void): void {
  if (existsSync(folder)) return;
  const own = `${folder}.${randomUUID().slice(0, 8)}`;
  const scratch = join(own, 'scratch');
  try {
    mkdirSync(scratch, { recursive: true });
    install(join(own, 'files'), scratch);
    rmSync(scratch, { recursive: true });
    symlinkSync(join(basename(own), 'files'), folder);
  } catch (error) {
    rmSync(own, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
}

function debianFolder(packages: string[], suite = 'debian'): string {
  return join(SERVERS, `${suite}-${packages[0]}`);
}

/** The source from which apt takes the machine's own suite. */
function debianMirror(): string {
  const run = (program: string, ...args: string[]): string => execFileSync(program, args, { encoding: 'utf8' }).trim();
  const suite = run('sh', '-c', '. /etc/os-release && test "$ID" = debian && echo "$VERSION_CODENAME"');
  const sources = run('apt-get', 'indextargets', '--no-release-info', '--format', '$(RELEASE) $(REPO_URI)');
  const mirror = new RegExp(`^(?:${suite}|stable|oldstable) (\\S+)`, 'm').exec(sources)?.[1];
  if (!mirror) throw new Error(`apt has no source for ${suite}`);
  return mirror;
}
