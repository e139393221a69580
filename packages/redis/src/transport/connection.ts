import { performance } from 'node:perf_hooks';
import { stallProofTimeout } from '@fairlock/core';
import { failure } from '../errors.js';
import { type Dialer, isReplyError, type Socket, type Target } from './client.js';

/** How long a connection may take to open, which includes DNS, TLS and asking Sentinels. */
const CONNECT_MS = 10_000;

/** The longest that a connection waits for a reply, unless it is told to wait longer. */
export const LONGEST_SILENCE_MS = 5_000;

/** Where a connection goes, and when it gives up. */
export interface ConnectionOptions extends Target {
  /** The connection closes if a reply is due and none comes for this long. A server that has been slow gets longer. */
  readonly silenceMs: number;
  /** The `patienceMs` of the connection that this one replaces. */
  readonly patienceMs?: number | undefined;
  readonly onClose?: () => void;
}

/**
 * One socket to one server. When it fails it stays closed, so the client never resends, redirects or resubscribes
 * unseen, and two commands on it are sure to reach the same server.
 */
export class Connection {
  readonly #socket: Socket;
  readonly #silenceMs: number;
  readonly #onClose: (() => void) | undefined;
  /** Why it closed. A command's own error would only say that the connection is closed. */
  #closedBy: Error | undefined;
  #isConnecting = true;
  #hasAnswered = false;
  #repliesDue = 0;
  #silentSince = 0;
  #patienceMs: number;
  #cancelCheck: (() => void) | undefined;

  constructor(dialer: Dialer, { silenceMs, patienceMs = silenceMs, onClose, ...target }: ConnectionOptions) {
    this.#silenceMs = silenceMs;
    this.#patienceMs = patienceMs;
    this.#onClose = onClose;
    const onConnect = (): void => {
      this.#isConnecting = false;
      this.#silentSince = performance.now();
    };
    this.#socket = dialer.dial(target, { onConnect, onEnd: (cause) => this.close(cause) });
  }

  /** Whether the server has ever replied on it. */
  get hasAnswered(): boolean {
    return this.#hasAnswered;
  }

  /**
   * How long a silence may last now. A slow server must not be taken for a dead one again and again, so this is twice the
   * latest round trip, and it doubles when the connection runs out of time before its first reply.
   */
  get patienceMs(): number {
    return this.#patienceMs;
  }

  get isOpen(): boolean {
    return this.#closedBy === undefined;
  }

  /** Settles as `command` does, but fails with the cause if the connection has closed. */
  send<T>(command: (socket: Socket) => Promise<T>): Promise<T> {
    const sentAt = performance.now();
    if (this.#repliesDue++ === 0) this.#silentSince = sentAt;
    this.#cancelCheck ??= stallProofTimeout(this.#silenceMs, this.#checkSilence);
    return command(this.#socket).then(
      (reply) => {
        this.#repliesDue--;
        this.#noteReply(sentAt);
        if (this.#closedBy) throw failure(this.#closedBy);
        return reply;
      },
      (error: unknown) => {
        this.#repliesDue--;
        if (!isReplyError(error)) throw failure(this.#closedBy ?? error);
        this.#noteReply(sentAt);
        throw failure(error);
      },
    );
  }

  close(cause: unknown = new Error('the connection is closed')): void {
    if (this.#closedBy) return;
    this.#closedBy = cause as Error;
    this.#cancelCheck?.();
    this.#socket.destroy();
    this.#onClose?.();
  }

  #noteReply(sentAt: number): void {
    this.#hasAnswered = true;
    this.#silentSince = performance.now();
    this.#allowTwice(this.#silentSince - sentAt);
  }

  #allowTwice(ms: number): void {
    this.#patienceMs = Math.max(this.#silenceMs, Math.min(Math.ceil(2 * ms), LONGEST_SILENCE_MS));
  }

  /** One timer serves all commands, which is cheaper than one for each. */
  readonly #checkSilence = (): void => {
    this.#cancelCheck = undefined;
    if (this.#repliesDue === 0 || !this.isOpen) return;
    const limitMs = this.#isConnecting ? CONNECT_MS : this.#patienceMs;
    const leftMs = this.#silentSince + limitMs - performance.now();
    if (leftMs > 0) {
      this.#cancelCheck = stallProofTimeout(Math.min(leftMs, this.#silenceMs), this.#checkSilence);
      return;
    }
    if (!this.#hasAnswered) this.#allowTwice(this.#patienceMs);
    this.close(new Error(`no reply for ${limitMs} ms`));
  };
}

/** Opens a locker's connections, and closes those that are left when the locker closes. */
export class Connections {
  readonly #dialer: Dialer;
  readonly #open = new Set<Connection>();
  #isClosed = false;

  constructor(dialer: Dialer) {
    this.#dialer = dialer;
  }

  open(options: ConnectionOptions): Connection {
    if (this.#isClosed) throw new Error('the session is closed');
    const forget = (): void => {
      this.#open.delete(connection);
      if (!this.#isClosed) options.onClose?.();
    };
    const connection = new Connection(this.#dialer, { ...options, onClose: forget });
    this.#open.add(connection);
    return connection;
  }

  close(): void {
    this.#isClosed = true;
    for (const connection of this.#open) connection.close();
  }
}
