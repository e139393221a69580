import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLocker, type Hold, type Locker, LockTimeoutError, memoryDriver, NO_LIMIT } from '@fairlock/core';
import { type Held, lockOf } from './held.js';
import { type Answer, type Request, variablesFor } from './nesting.js';

const LONGEST_REQUEST = 1_000;
/** The queue of nested runs is in this process, so a stall must not cost them their places. */
const LONGEST_LEASE_MS = 2 ** 31 - 1;
/** After a loss, a nested run gets this much longer than our own command did, to see that its job is gone. */
const EXTRA_PATIENCE_MS = 1_000;

function newAddress(): string {
  const name = `fairlock-${randomBytes(8).toString('hex')}`;
  // On Linux and Windows the address is no file, so a kill leaves nothing behind.
  if (process.platform === 'linux') return `\0${name}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
}

/** Lets the runs inside our command re-enter our hold. They wait for each other, as the branches of a program do. */
export class NestedRuns {
  readonly #name: string;
  readonly #held: Held;
  readonly #limit: number;
  readonly #secret = randomBytes(16).toString('hex');
  readonly #server: Server = createServer((socket) => this.#accept(socket));
  readonly #sockets = new Set<Socket>();
  /** Those whose commands are running under our hold. */
  readonly #entered = new Set<Socket>();
  readonly #over = new AbortController();
  #locker: Locker | undefined;

  constructor(name: string, held: Held, limit: number, killAfterMs: (loss: unknown) => number) {
    this.#name = name;
    this.#held = held;
    this.#limit = limit;
    held.signal.addEventListener('abort', () => {
      this.#over.abort();
      for (const socket of this.#entered) {
        socket.end();
        setTimeout(
          () => socket.destroy(),
          Math.min(killAfterMs(held.signal.reason) + EXTRA_PATIENCE_MS, 2 ** 31 - 1),
        ).unref();
      }
    });
  }

  /** Resolves to the variables that the command needs. Where no socket can be made there are none, and nested runs queue. */
  async listen(): Promise<Record<string, string>> {
    const address = newAddress();
    try {
      await once(this.#server.listen({ path: address, exclusive: true }), 'listening');
    } catch {
      return {};
    }
    // A connection that cannot be accepted ends, and its run queues.
    this.#server.on('error', () => {});
    const { token, label } = this.#held;
    return variablesFor({ name: this.#name, token, label, limit: this.#limit, address, secret: this.#secret });
  }

  /** Passes on a signal that we received after our own command had ended. */
  relay(signal: NodeJS.Signals): void {
    for (const socket of this.#entered) if (socket.writable) socket.write(`${signal}\n`);
  }

  /** Turns away those that have not entered, and resolves when the others have finished. */
  async finish(): Promise<void> {
    this.#over.abort();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    for (const socket of this.#sockets) if (!this.#entered.has(socket)) socket.destroy();
    await closed;
    await this.#locker?.close({ graceMs: 0 });
  }

  #accept(socket: Socket): void {
    let text = '';
    const onData = (chunk: string): void => {
      text += chunk;
      if (text.length > LONGEST_REQUEST) socket.destroy();
      else if (text.endsWith('\n')) this.#serve(socket.off('data', onData), text).catch(() => socket.destroy());
    };
    this.#sockets.add(socket);
    socket
      .setEncoding('utf8')
      .on('data', onData)
      .on('error', () => {});
    socket.on('close', () => {
      this.#sockets.delete(socket);
      this.#entered.delete(socket);
    });
  }

  async #serve(socket: Socket, line: string): Promise<void> {
    const request: Request = JSON.parse(line);
    if (request.secret !== this.#secret) throw new Error('the secret is wrong');
    const gone = new AbortController();
    socket.once('close', () => gone.abort());
    const answer = (word: Answer): void => void socket.write(`${word}\n`);
    try {
      const hold = await this.#takeTurn(request, AbortSignal.any([gone.signal, this.#over.signal]));
      if (socket.destroyed || this.#over.signal.aborted) {
        await hold.release();
        return answer('over');
      }
      socket.once('close', () => hold.release().catch(() => {}));
      this.#entered.add(socket);
      answer('entered');
    } catch (error) {
      answer(error instanceof LockTimeoutError ? 'busy' : 'over');
    }
  }

  #takeTurn({ limit, timeoutMs }: Request, signal: AbortSignal): Promise<Hold> {
    this.#locker ??= createLocker({ driver: memoryDriver(), leaseMs: LONGEST_LEASE_MS, warnAfterMs: false });
    // Under one permit of several there is room for one nested run. Under any other hold they share as they ask to.
    const isPermit = this.#limit > 1 && this.#limit < NO_LIMIT;
    const sharing = limit === NO_LIMIT ? { shared: true } : { permits: limit };
    return lockOf(this.#locker, this.#name, isPermit ? { permits: 1 } : sharing).acquire({
      timeoutMs,
      signal,
      within: null,
    });
  }
}
