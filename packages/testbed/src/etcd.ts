import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { binary, environment } from './binaries.js';
import { TcpProxy } from './proxy.js';
import { freePort, HOST, Server, temporaryFolder, until } from './server.js';

export class EtcdServer extends Server {
  get host(): string {
    return `${HOST}:${this.port}`;
  }

  /** The command line of etcdctl against this server. */
  ctlCommand(...args: string[]): [program: string, args: string[]] {
    return [binary('etcdctl'), [`--endpoints=${this.host}`, ...args]];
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

function member(port: number, flags: string[], scheme = 'http'): EtcdServer {
  const client = `${scheme}://${HOST}:${port}`;
  const command = [
    binary('etcd'),
    '--data-dir=data',
    `--listen-client-urls=${client}`,
    `--advertise-client-urls=${client}`,
  ];
  return new EtcdServer(port, temporaryFolder(), [...command, ...flags], /ready to serve client requests/);
}

function peerFlags(name: string, listen: number, advertise: number, cluster: string): string[] {
  const urls = [`--listen-peer-urls=${url(listen)}`, `--initial-advertise-peer-urls=${url(advertise)}`];
  return [`--name=${name}`, `--initial-cluster=${cluster}`, ...urls];
}

export async function startEtcd(...flags: string[]): Promise<EtcdServer> {
  const peer = await freePort();
  const scheme = flags.some((flag) => flag.startsWith('--cert-file')) ? 'https' : 'http';
  return member(await freePort(), [...peerFlags('solo', peer, peer, `solo=${url(peer)}`), ...flags], scheme).start();
}

/** Three members, which reach each other through proxies. */
export class EtcdCluster {
  readonly members: EtcdServer[];
  readonly #proxies: TcpProxy[];

  static async start(): Promise<EtcdCluster> {
    const peers = [await freePort(), await freePort(), await freePort()];
    const proxies = await Promise.all(peers.map((port) => TcpProxy.start(port)));
    const cluster = proxies.map(({ port }, index) => `m${index}=${url(port)}`).join(',');
    const members = proxies.map(async ({ port }, index) =>
      member(await freePort(), peerFlags(`m${index}`, peers[index] ?? 0, port, cluster)).start(),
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
