// Builds earlier releases from git history, so that tests can run them beside today's packages.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from './binaries.js';

export interface Release {
  readonly version: string;
  readonly commit: string;
}

/** The releases whose processes must be able to run beside today's, the latest first. */
export const RELEASES: readonly [Release, ...Release[]] = [
  { version: '0.1.1', commit: '9a0c13b8d9eab3ff86eaf58fd195a00620118615' },
];

/** In the order in which they are built. */
const PACKAGE_NAMES = ['core', 'redis', 'postgres', 'etcd', 'sqlite'] as const;
export type PackageName = (typeof PACKAGE_NAMES)[number];

// Inside the workspace, so that whatever is missing from a folder here is found in the workspace's node_modules:
// TypeScript and the stores' clients.
const CACHE = join(ROOT, '.releases');

/** A folder from which a program finds fairlock's packages, either as they were released or as they are today. */
export class Installation {
  readonly folder: string;
  readonly #packages: string;

  static readonly today: Installation = new Installation(ROOT, 'packages');

  static of(release: Release): Installation {
    return new Installation(build(release), 'node_modules/@fairlock');
  }

  private constructor(folder: string, packages: string) {
    this.folder = realpathSync(folder);
    this.#packages = packages;
  }

  load<T>(name: PackageName): T {
    return createRequire(join(this.folder, 'program.js'))(`@fairlock/${name}`);
  }

  /** The file that a program in this folder should get when it asks for the package. */
  intended(name: PackageName): string {
    return join(this.folder, this.#packages, name, 'dist/index.js');
  }
}

function build({ version, commit }: Release): string {
  return cached(commit, (draft) => {
    if (spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status !== 0) {
      throw new Error(
        `Release ${version} is built from commit ${commit}, which is not in the git history of ${ROOT}. ` +
          'In a shallow clone, run: git fetch --unshallow',
      );
    }
    const paths = ['tsconfig.base.json', ...PACKAGE_NAMES.map((name) => `packages/${name}`)];
    const input = execFileSync('git', ['archive', commit, ...paths], { cwd: ROOT, maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-x'], { cwd: draft, input });
    for (const name of PACKAGE_NAMES) {
      // Its types were checked when it was released, and later versions of the clients' types need not agree.
      execFileSync('npm', ['run', '-s', 'build', '--', '--noCheck'], { cwd: join(draft, 'packages', name) });
      for (const part of ['package.json', 'dist']) {
        const installed = join(draft, 'node_modules/@fairlock', name, part);
        cpSync(join(draft, 'packages', name, part), installed, { recursive: true });
      }
    }
  });
}

/** The folder gets its name only when it is complete, so an interrupted run leaves nothing that a later one trusts. */
function cached(name: string, fill: (draft: string) => void): string {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(join(CACHE, 'draft-'));
  try {
    fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    // Another run may have finished the same folder first.
    if (!existsSync(folder)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
