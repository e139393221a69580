import { execFile } from 'node:child_process';
import { appendFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import {
  environmentOf,
  type PostgresVersion,
  pgBouncerProgram,
  postgresProgram,
  SERVER_USER,
  type ServerProgram,
  serverFolder,
} from './postgres-programs.js';
import { TcpProxy } from './proxy.js';
import { freePort, HOST, Server, until } from './server.js';

/** The oldest version that the driver supports, and the newest. */
export const POSTGRES_VERSIONS: readonly PostgresVersion[] = [15, 18];

/** The superuser `postgres` needs no password, and every other role does. */
const ACCESS = [`host all,replication postgres ${HOST}/32 trust`, `host all all ${HOST}/32 scram-sha-256`, ''].join(
  '\n',
);

/** The address of the database `postgres` on a loopback port, for its superuser. */
export function postgresUrl(port: number): string {
  return `postgres://postgres@${HOST}:${port}/postgres`;
}

/** Killing it is PostgreSQL's immediate shutdown: it writes nothing more, and starts again with crash recovery. */
export class PostgresServer extends Server {
  readonly version: PostgresVersion;
  readonly #program: ServerProgram;

  constructor(version: PostgresVersion, port: number, folder: string, program: ServerProgram) {
    const options = { user: SERVER_USER, killSignal: 'SIGQUIT', env: environmentOf(program) } as const;
    super(port, folder, [program.path, '-D', 'data', '-p', String(port)], /is ready to accept/, options);
    this.version = version;
    this.#program = program;
  }

  get url(): string {
    return postgresUrl(this.port);
  }

  /** Runs one statement as the superuser, or several if there are no `values`, and returns the last one's rows. */
  async sql<Row = Record<string, unknown>>(text: string, values?: unknown[]): Promise<Row[]> {
    // It loads on demand, so that the processes whose memory the benchmark measures do not get it from here.
    const client = new (await import('pg')).default.Client(this.url);
    client.on('error', () => {});
    await client.connect();
    try {
      return [await client.query(text, values)].flat().at(-1)?.rows ?? [];
    } finally {
      await client.end();
    }
  }

  /** Runs one of PostgreSQL's programs, such as `pg_dump`, in this server's folder. */
  async tool(name: string, ...args: string[]): Promise<void> {
    const options = { ...SERVER_USER, cwd: this.folder, env: environmentOf(this.#program) };
    await promisify(execFile)(join(dirname(this.#program.path), name), args, options);
  }

  /** Makes this standby a primary. */
  async promote(): Promise<void> {
    // A statement that waited for the promotion would keep a snapshot, and the last of the replay could conflict with it.
    await this.sql('select pg_promote(false)');
    await until('it is promoted', async () => (await this.sql('select where not pg_is_in_recovery()')).length > 0);
  }

  /** From now on, a commit waits until a standby has it. */
  async requireStandby(): Promise<void> {
    await this.sql("alter system set synchronous_standby_names = '*'");
    await this.sql('select pg_reload_conf()');
    await until('a standby is synchronous', async () => {
      return (await this.sql("select from pg_stat_replication where sync_state = 'sync'")).length > 0;
    });
  }
}

/** Has one of PostgreSQL's tools fill the folder `data`, and starts a server on it. */
async function launch(version: PostgresVersion, tool: string[], config: string[]): Promise<PostgresServer> {
  const { folder, program } = serverFolder(postgresProgram(version));
  const server = new PostgresServer(version, await freePort(), folder, program);
  const [name = '', ...args] = tool;
  try {
    await server.tool(name, '-D', 'data', '--no-sync', ...args);
    writeFileSync(join(folder, 'data/pg_hba.conf'), ACCESS);
    // A standby would inherit its primary's `alter system` settings, and wait for a standby of its own once promoted.
    const lines = [`listen_addresses = '${HOST}'`, "unix_socket_directories = ''", 'max_connections = 400'];
    appendFileSync(
      join(folder, 'data/postgresql.auto.conf'),
      [...lines, "synchronous_standby_names = ''", ...config, ''].join('\n'),
    );
    return await server.start();
  } catch (error) {
    await server.stop();
    throw error;
  }
}

function defaultVersion(): PostgresVersion {
  const wanted = process.env.FAIRLOCK_POSTGRES_VERSION || '18';
  const version = POSTGRES_VERSIONS.find((each) => String(each) === wanted);
  if (version) return version;
  throw new RangeError(`FAIRLOCK_POSTGRES_VERSION must be ${POSTGRES_VERSIONS.join(' or ')}, not ${wanted}`);
}

/**
 * Without a version it starts the one that `FAIRLOCK_POSTGRES_VERSION` names, or else 18. `config` is lines of
 * postgresql.conf. Everything that bears on durability keeps its default.
 */
export function startPostgres(
  version: PostgresVersion = defaultVersion(),
  ...config: string[]
): Promise<PostgresServer> {
  return launch(version, ['initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C'], config);
}

/** A standby that streams from `primary`, through `port` if that is a proxy's. */
export async function startStandby(primary: PostgresServer, port: number = primary.port): Promise<PostgresServer> {
  const tool = ['pg_basebackup', '-R', '--checkpoint=fast', '-h', HOST, '-p', String(port), '-U', 'postgres'];
  const standby = await launch(primary.version, tool, []);
  await until('the standby streams', async () => {
    return (await standby.sql("select from pg_stat_wal_receiver where status = 'streaming'")).length > 0;
  });
  return standby;
}

/**
 * A primary and an asynchronous standby behind addresses that a failover moves, as a managed PostgreSQL has them. It can fail
 * over any number of times: call `lag`, `failOver` and `replaceStandby` in turn.
 */
export class PostgresPair {
  primary: PostgresServer;
  standby: PostgresServer;
  /** The standby streams through this. */
  readonly replication: TcpProxy;
  readonly #addresses: TcpProxy[] = [];
  #oldPrimary: PostgresServer | undefined;

  static async start(version?: PostgresVersion, ...config: string[]): Promise<PostgresPair> {
    // The standbys inherit this. By default one comes back 5 s after its connection has broken.
    const primary = await startPostgres(version, "wal_retrieve_retry_interval = '100ms'", ...config);
    const replication = await TcpProxy.start(primary.port);
    try {
      return new PostgresPair(primary, await startStandby(primary, replication.port), replication);
    } catch (error) {
      await Promise.all([primary.stop(), replication.stop()]);
      throw error;
    }
  }

  private constructor(primary: PostgresServer, standby: PostgresServer, replication: TcpProxy) {
    this.primary = primary;
    this.standby = standby;
    this.replication = replication;
  }

  /** A new address that follows the primary. Give `postgresUrl` its port. */
  async address(): Promise<TcpProxy> {
    const proxy = await TcpProxy.start(this.primary.port);
    this.#addresses.push(proxy);
    return proxy;
  }

  /** Waits until the standby has all that has been committed, and lets it hear nothing more. The primary is not told. */
  async lag(): Promise<void> {
    const [now] = await this.primary.sql('select pg_current_wal_flush_lsn() as lsn');
    await until('the standby has caught up', async () => {
      return (await this.standby.sql('select where pg_last_wal_replay_lsn() >= $1', [now?.lsn])).length > 0;
    });
    this.replication.isSilent = true;
  }

  /** Promotes the standby, and leads new connections to it. An old primary that answers keeps the connections that it has. */
  async failOver(oldPrimary: 'dies' | 'answers' = 'dies'): Promise<void> {
    if (oldPrimary === 'dies') await this.primary.kill();
    await this.standby.promote();
    this.#oldPrimary = this.primary;
    this.primary = this.standby;
    for (const address of this.#addresses) address.targetPort = this.primary.port;
  }

  /** After a failover, stops the old primary and gives the new one a standby. */
  async replaceStandby(): Promise<void> {
    await this.#oldPrimary?.stop();
    this.replication.reset();
    this.replication.isSilent = false;
    this.replication.targetPort = this.primary.port;
    this.standby = await startStandby(this.primary, this.replication.port);
  }

  async stop(): Promise<void> {
    const all = new Set([this.primary, this.standby, this.#oldPrimary, this.replication, ...this.#addresses]);
    await Promise.all([...all].map((each) => each?.stop()));
  }
}

/** PgBouncer in transaction mode, with four connections to the server. Its address is `postgresUrl(port)`. */
export async function startPgBouncer(server: { readonly port: number }, ...settings: string[]): Promise<Server> {
  const { folder, program } = serverFolder(pgBouncerProgram());
  const port = await freePort();
  const config = [
    '[databases]',
    `postgres = host=${HOST} port=${server.port} user=postgres`,
    '[pgbouncer]',
    `listen_addr = ${HOST}`,
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 4',
    'server_round_robin = 1',
    'max_client_conn = 500',
    ...settings,
    '',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), config.join('\n'), { mode: 0o644 });
  const options = { user: SERVER_USER, env: environmentOf(program) };
  return new Server(port, folder, [program.path, 'pgbouncer.ini'], /process up/, options).start();
}
