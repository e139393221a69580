import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Driver } from '@fairlock/core';
import { EXIT, Failure } from './exit.js';

export interface StoreOptions {
  store?: string;
  prefix?: string;
  takeover?: number;
  recovery?: number | false;
  directUrl?: string;
}

const CLIENTS = { redis: 'ioredis', postgres: 'pg', etcd: 'etcd3', sqlite: 'better-sqlite3@12' };
const FORMS = 'sqlite:PATH, redis://, rediss://, postgres://, etcd:// or etcds://';

/** Only the driver in use is loaded. A driver may look for its client when it is loaded, or only when it is made. */
async function load<T>(
  name: keyof typeof CLIENTS,
  importing: Promise<T>,
  make: (module: T) => Driver,
): Promise<Driver> {
  try {
    return make(await importing);
  } catch (error) {
    if (!/MODULE_NOT_FOUND/.test(String((error as NodeJS.ErrnoException).code))) throw error;
    const command = `npm install ${CLIENTS[name]} path/to/fairlock/tarballs/fairlock-${name}-*.tgz`;
    const others = name === 'redis' ? ' (iovalkey, or redis 5 or 6, will do in place of ioredis)' : '';
    throw new Failure(
      EXIT.noDriver,
      `This store needs @fairlock/${name} and its client${others}. Where fairlock is installed, run: ${command}`,
    );
  }
}

function refuseTakeover(takeover: number | undefined, reason: string): void {
  if (takeover !== undefined) throw new Failure(EXIT.usage, `--takeover is only for Redis and PostgreSQL. ${reason}`);
}

function sqlitePath(path: string): string {
  if (/^\/\/[^/]/.test(path)) {
    throw new Failure(EXIT.usage, 'sqlite://x could be relative or absolute: write sqlite:x or sqlite:/x');
  }
  // A shell does not expand ~ after the colon.
  return path.replace(/^~(?=\/)/, homedir);
}

/** `[user:password@]host[:port][,host[:port]...]`, which is not a URL that `URL` can read. */
function etcdOptions(
  rest: string,
  isSecure: boolean,
): { hosts: string[]; auth?: { username: string; password: string } } {
  const at = rest.lastIndexOf('@');
  const hosts = rest
    .slice(at + 1)
    .split(',')
    .map((host) => `${isSecure ? 'https' : 'http'}://${host.trim()}`);
  if (at < 0) return { hosts };
  const [user = '', ...password] = rest.slice(0, at).split(':');
  try {
    return { hosts, auth: { username: decodeURIComponent(user), password: decodeURIComponent(password.join(':')) } };
  } catch {
    throw new Failure(EXIT.usage, 'A % in the user name or password must be written %25');
  }
}

/** A login shell often has `XDG_STATE_HOME` and cron does not, so a default that followed it would give each a lock of its own. */
function defaultStore(): string {
  const storeIn = (folder: string): string => `sqlite:${resolve(folder, 'fairlock', 'locks.db')}`;
  const usual = storeIn(join(homedir(), '.local', 'state'));
  const moved = process.env.XDG_STATE_HOME ? storeIn(process.env.XDG_STATE_HOME) : usual;
  if (moved === usual) return usual;
  throw new Failure(
    EXIT.usage,
    'XDG_STATE_HOME is set here, but may not be where this lock is also taken, as under cron. Choose one file for all with ' +
      `--store or FAIRLOCK_STORE: either ${usual}, which is the default without that variable, or ${moved}`,
  );
}

export async function openDriver({ store, prefix, takeover, recovery, directUrl }: StoreOptions): Promise<Driver> {
  const url = store?.trim() ?? defaultStore();
  const [, scheme = '', rest = ''] =
    /^(sqlite:|(?:redis|valkey)s?:\/\/|postgres(?:ql)?:\/\/|etcds?:\/\/)(.*)$/is.exec(url) ?? [];
  const onServer = { url, prefix, takeoverMs: takeover, recoveryMs: recovery };
  if (/^sqlite/i.test(scheme)) {
    refuseTakeover(takeover, "SQLite does not need it, since it frees a dead holder's lock at once.");
    return load('sqlite', import('@fairlock/sqlite'), ({ sqliteDriver }) =>
      sqliteDriver({ path: sqlitePath(rest), prefix }),
    );
  }
  if (/^(redis|valkey)/i.test(scheme))
    return load('redis', import('@fairlock/redis'), ({ redisDriver }) => redisDriver(onServer));
  if (/^postgres/i.test(scheme)) {
    return load('postgres', import('@fairlock/postgres'), ({ postgresDriver }) =>
      postgresDriver({ ...onServer, directUrl }),
    );
  }
  if (/^etcd/i.test(scheme)) {
    refuseTakeover(takeover, 'etcd cannot tell who is connected, so choose a shorter --lease.');
    const options = etcdOptions(rest, /^etcds/i.test(scheme));
    return load('etcd', import('@fairlock/etcd'), ({ etcdDriver }) => etcdDriver({ ...options, prefix }));
  }
  throw new Failure(EXIT.usage, `The store (--store or FAIRLOCK_STORE) ${url ? 'must be' : 'is empty; give'} ${FORMS}`);
}
