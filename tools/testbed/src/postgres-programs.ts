// Finds or fetches PostgreSQL and PgBouncer, and makes them runnable by a user other than root.
import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import which from 'which';
import { fromConda, fromDebian } from './binaries.js';
import { temporaryFolder } from './server.js';

export type PostgresVersion = 15 | 18;

/** Neither server runs as root, so root runs them as `nobody`. */
export const SERVER_USER: { uid: number; gid: number } | undefined =
  process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

/** A program, and the root of the files that were fetched with it. A program of the machine's own has no root. */
export interface ServerProgram {
  readonly path: string;
  readonly root?: string;
}

const ofMachine = (path: string): ServerProgram => ({ path: realpathSync(which.sync(path)) });

function inFolder(root: string, path: string): ServerProgram {
  return { root: realpathSync(root), path: realpathSync(join(root, path)) };
}

function ofDebian(packages: string[], path: string, suite?: string): ServerProgram {
  return inFolder(join(fromDebian(packages, suite), '../..'), path);
}

const found = new Map<string, ServerProgram>();

/** The first of `sources` whose program runs here and prints a matching version. */
function find(what: string, version: RegExp, sources: (() => ServerProgram)[]): ServerProgram {
  const failures: unknown[] = [];
  for (const source of sources) {
    try {
      const program = found.get(what) ?? source();
      const output = execFileSync(program.path, ['--version'], { encoding: 'utf8', env: environmentOf(program) });
      if (!version.test(output)) continue;
      found.set(what, program);
      return program;
    } catch (error) {
      failures.push(error);
    }
  }
  throw new AggregateError(failures, `${what} is not on PATH and could not be fetched`);
}

/** The `postgres` program of that version. Its tools, such as `initdb`, are beside it. */
export function postgresProgram(version: PostgresVersion): ServerProgram {
  const debianPath = `usr/lib/postgresql/${version}/bin/postgres`;
  const debianPackages = [`postgresql-${version}`, `postgresql-client-${version}`, 'libpq5', 'libicu72', 'libxml2'];
  return find(`PostgreSQL ${version}`, new RegExp(`\\) ${version}\\.`), [
    () => ofMachine('postgres'),
    () => ofMachine(`/${debianPath}`),
    ...(version === 15 ? [() => ofDebian(debianPackages, debianPath, 'bookworm')] : []),
    () => inFolder(dirname(fromConda(`postgresql=${version}`)), 'bin/postgres'),
  ]);
}

export function pgBouncerProgram(): ServerProgram {
  return find('PgBouncer', /PgBouncer/, [
    () => ofMachine('pgbouncer'),
    () => ofDebian(['pgbouncer', 'libc-ares2', 'libevent-2.1-7'], 'usr/sbin/pgbouncer'),
  ]);
}

/** The environment in which a program finds the Debian libraries that were fetched with it, and speaks English. */
export function environmentOf({ root }: ServerProgram): NodeJS.ProcessEnv {
  const lib = root && join(root, 'usr/lib');
  const folders = lib && existsSync(lib) ? readdirSync(lib).map((folder) => join(lib, folder)) : [];
  return { PATH: process.env.PATH, LC_ALL: 'C', LD_LIBRARY_PATH: folders.join(delimiter) };
}

/**
 * Makes a folder that belongs to the server's user. That user may be unable to enter the checkout, as under /root, and
 * then the folder also gets a copy of the program.
 */
export function serverFolder(program: ServerProgram): { folder: string; program: ServerProgram } {
  const folder = temporaryFolder();
  if (!SERVER_USER) return { folder, program };
  chownSync(folder, SERVER_USER.uid, SERVER_USER.gid);
  if (!program.root || spawnSync('test', ['-x', program.path], SERVER_USER).status === 0) return { folder, program };
  const root = join(folder, 'program');
  // Hard links cost nothing, but work only within one file system.
  if (spawnSync('cp', ['-al', program.root, root]).status !== 0) {
    rmSync(root, { recursive: true, force: true });
    execFileSync('cp', ['-a', program.root, root]);
  }
  return { folder, program: { root, path: join(root, relative(program.root, program.path)) } };
}
