import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { binary, environment, fromConda, fromDebian, versionOf } from './binaries.js';
import { TcpProxy } from './proxy.js';
import { freePort, HOST, Server, temporaryFolder, until } from './server.js';

export type EtcdVersion = '3.4' | '3.5';

const PACKAGES = ['etcd-server', 'etcd-client'];

/** Each source returns a folder with `etcd` and `etcdctl` in it. */
const SOURCES: Record<EtcdVersion, (() => string)[]> = {
  '3.4': [() => fromConda('etcd'), () => fromDebian(PACKAGES, 'bookworm')],
  '3.5': [() => fromDebian(PACKAGES, 'trixie'), () => fromDebian(PACKAGES, 'forky')],
};

const programs = new Map<EtcdVersion | undefined, string>();

/**
 * The path of etcd in that version, from PATH or else fetched. Without a version it is the one that `FAIRLOCK_ETCD`
 * names, or else 3.5, or on a machine that cannot get 3.5 whichever it has.
 */
export function etcdProgram(version?: EtcdVersion): string {
  const program = programs.get(version) ?? (version ? findVersion(version) : findPreferred());
  programs.set(version, program);
  return program;
}

function findVersion(version: EtcdVersion): string {
  const failures: unknown[] = [];
  for (const source of [() => dirname(which.sync('etcd')), ...SOURCES[version]]) {
    try {
      const program = join(source(), 'etcd');
      if (versionOf(program).startsWith(`${version}.`)) return program;
    } catch (error) {
      failures.push(error);
    }
  }
  throw new AggregateError(failures, `etcd ${version} is not on PATH and could not be fetched`);
}

function findPreferred(): string {
  if (process.env.FAIRLOCK_ETCD) return process.env.FAIRLOCK_ETCD;
  try {
    return etcdProgram('3.5');
  } catch {
    const program = binary('etcd');
    process.emitWarning(`etcd 3.5 could not be fetched, so this runs on ${versionOf(program)}`);
    return program;
  }
}

export class EtcdServer extends Server {
  readonly program: string;

  constructor(port: number, program: string, args: string[], readyLine: RegExp) {
    super(port, temporaryFolder(), [program, ...args], readyLine);
    this.program = program;
  }

  get host(): string {
    return `${HOST}:${this.port}`;
  }

  /** The command line of etcdctl against this server. */
  ctlCommand(...args: string[]): [program: string, args: string[]] {
    return [join(dirname(this.program), 'etcdctl'), [`--endpoints=${this.host}`, ...args]];
  }

  async ctl(...args: string[]): Promise<string> {
    return (await promisify(execFile)(...this.ctlCommand(...args), { env: environment() })).stdout.trim();
  }

  async status(): Promise<{ revision: number; isLeader: boolean }> {
    const line = await this.ctl('endpoint', 'status', '-w', 'fields');
    const field = (name: string): string | undefined => new RegExp(`"${name}" : (\\d+)`).exec(line)?.[1];
    return { revision: Number(field('Revision')), isLeader: field('Leader') === field('MemberID') };
  }
}

const url = (port: number): string => `http://${HOST}:${port}`;

function member(program: string, port: number, flags: string[], scheme = 'http'): EtcdServer {
  const client = `${scheme}://${HOST}:${port}`;
  const args = ['--data-dir=data', `--listen-client-urls=${client}`, `--advertise-client-urls=${client}`, ...flags];
  return new EtcdServer(port, program, args, /ready to serve client requests/);
}

function peerFlags(name: string, listen: number, advertise: number, cluster: string): string[] {
  const urls = [`--listen-peer-urls=${url(listen)}`, `--initial-advertise-peer-urls=${url(advertise)}`];
  return [`--name=${name}`, `--initial-cluster=${cluster}`, ...urls];
}

export function startEtcd(...flags: string[]): Promise<EtcdServer> {
  return startEtcdVersion(undefined, ...flags);
}

export async function startEtcdVersion(version: EtcdVersion | undefined, ...flags: string[]): Promise<EtcdServer> {
  const [program, peer] = [etcdProgram(version), await freePort()];
  const scheme = flags.some((flag) => flag.startsWith('--cert-file')) ? 'https' : 'http';
  const solo = peerFlags('solo', peer, peer, `solo=${url(peer)}`);
  return member(program, await freePort(), [...solo, ...flags], scheme).start();
}

/** etcd's own gRPC proxy in front of `server`. It writes its log to `proxy.log` in its folder. */
export async function startGrpcProxy(server: EtcdServer): Promise<Server> {
  const port = await freePort();
  const proxy = [server.program, 'grpc-proxy', 'start', `--endpoints=${server.host}`, `--listen-addr=${HOST}:${port}`];
  const command = ['bash', '-c', 'exec "$@" &> >(tee proxy.log)', 'bash', ...proxy];
  return new Server(port, temporaryFolder(), command, /listening for gRPC proxy client requests/i).start();
}

/** Three members, which reach each other through proxies. */
export class EtcdCluster {
  readonly members: EtcdServer[];
  readonly #proxies: TcpProxy[];

  static async start(version?: EtcdVersion): Promise<EtcdCluster> {
    const program = etcdProgram(version);
    const peers = [await freePort(), await freePort(), await freePort()];
    const proxies = await Promise.all(peers.map((port) => TcpProxy.start(port)));
    const cluster = proxies.map(({ port }, index) => `m${index}=${url(port)}`).join(',');
    const members = proxies.map(async ({ port }, index) =>
      member(program, await freePort(), peerFlags(`m${index}`, peers[index] ?? 0, port, cluster)).start(),
    );
    return new EtcdCluster(await Promise.all(members), proxies);
  }

  private constructor(members: EtcdServer[], proxies: TcpProxy[]) {
    this.members = members;
    this.#proxies = proxies;
  }

  get hosts(): string[] {
    return this.members.map(({ host }) => host);
  }

  leader(): Promise<EtcdServer> {
    return until('there is a leader', async () => {
      for (const each of this.members) if ((await each.status()).isLeader) return each;
      return undefined;
    });
  }

  /** Cuts a member off from the others, while its clients still reach it. Returns the way to undo that. */
  isolate(isolated: EtcdServer): () => void {
    const own = this.#proxies[this.members.indexOf(isolated)];
    // A member names itself in the headers of each connection that it makes.
    const cut = (proxy: TcpProxy): void => {
      for (const pipe of proxy.pipes) {
        if (proxy === own || new RegExp(`X-Peerurls: ${url(own?.port ?? 0)}`, 'i').test(pipe.sent))
          pipe.isSilent = true;
      }
    };
    for (const proxy of this.#proxies) {
      proxy.onRequest = () => cut(proxy);
      cut(proxy);
    }
    return () => {
      for (const proxy of this.#proxies) {
        proxy.onRequest = undefined;
        for (const pipe of proxy.pipes) if (pipe.isSilent) pipe.reset();
      }
    };
  }

  async stop(): Promise<void> {
    await Promise.all([...this.members, ...this.#proxies].map((each) => each.stop()));
  }
}
