import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { freePort, HOST } from './server.js';

/** One client's connection through the proxy. */
export class Pipe {
  /** The start of what the client has sent, for telling connections apart. */
  sent = '';
  delayMs = 0;
  /** Swallows traffic in both directions, and stays open. */
  isSilent = false;
  readonly #sockets: Socket[];

  constructor(client: Socket, server: Socket, proxy: TcpProxy) {
    this.#sockets = [client, server];
    client.on('data', (chunk: Buffer) => {
      if (this.sent.length < 4_096) this.sent += chunk.toString('latin1');
      proxy.onRequest?.(this, chunk);
    });
    this.#forward(client, server, proxy);
    this.#forward(server, client, proxy);
  }

  reset(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  #forward(from: Socket, to: Socket, proxy: TcpProxy): void {
    let queue: Promise<unknown> = Promise.resolve();
    const inOrder = (step: () => void): void => {
      const delayMs = this.delayMs + proxy.delayMs;
      const due = delayMs > 0 && new Promise((resolve) => setTimeout(resolve, delayMs));
      queue = queue.then(() => due).then(step);
    };
    from.setNoDelay().on('error', () => {});
    from.on('data', (chunk: Buffer) => {
      // A stream with a hole in it is no use, so a pipe that has swallowed anything stays silent.
      this.isSilent ||= proxy.isSilent;
      if (!this.isSilent) inOrder(() => to.write(chunk));
    });
    from.on('close', () => inOrder(() => to.destroy()));
  }
}

/** Stands in front of a loopback port, to delay, reset or silently drop its traffic. */
export class TcpProxy {
  readonly port: number;
  targetPort: number;
  readonly pipes: Set<Pipe> = new Set();
  delayMs = 0;
  isSilent = false;
  /** Resets each new connection. */
  refuses = false;
  /** Sees each chunk from a client before it is forwarded. */
  onRequest: ((pipe: Pipe, chunk: Buffer) => void) | undefined;
  readonly #server: Server;

  static async start(targetPort: number): Promise<TcpProxy> {
    const proxy = new TcpProxy(await freePort(), targetPort);
    await once(proxy.#server.listen(proxy.port, HOST), 'listening');
    return proxy;
  }

  private constructor(port: number, targetPort: number) {
    this.port = port;
    this.targetPort = targetPort;
    this.#server = createServer((client) => {
      const pipe = new Pipe(client, connect(this.targetPort, HOST), this);
      this.pipes.add(pipe);
      client.on('close', () => this.pipes.delete(pipe));
      if (this.refuses) pipe.reset();
    });
  }

  reset(): void {
    for (const pipe of this.pipes) pipe.reset();
  }

  async stop(): Promise<void> {
    this.reset();
    await once(this.#server.close(), 'close');
  }
}
