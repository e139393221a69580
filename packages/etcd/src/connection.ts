import { StoreRefusal } from '@fairlock/core';
import type { Etcd3, IOptions, IRequestStream } from 'etcd3';
import { ownClient } from './own-client.js';

const REFUSALS: [RegExp, string][] = [
  [/authentication failed|user name is empty/, 'etcd refused the user name or password'],
  [/authentication is not enabled/, 'etcd takes no password'],
  [/permission denied/, 'The etcd user may not read and write under the prefix'],
  [/database space exceeded/, 'etcd is full'],
  [/too many operations/, 'etcd needs a --max-txn-ops of 128 or more'],
  [/self.signed|unable to verify|certificate has expired|altnames/, "The server's TLS certificate is not trusted"],
];

/** Errors in which a member answered, and another would say the same. */
const ANSWERS = /lease not found/;

function failure(error: unknown, isBorrowed: boolean): Error {
  const { message } = error as Error;
  if (isBorrowed && /already closed/.test(message)) return new StoreRefusal('The borrowed etcd client is closed');
  const refusal = REFUSALS.find(([pattern]) => pattern.test(message));
  return refusal ? new StoreRefusal(`${refusal[1]} (${message})`) : new Error(message);
}

/** `cancel` alone would count as a failure of the host, and close its channels. */
export function closeStream(stream: IRequestStream<never>): void {
  stream.end();
  stream.cancel();
}

/** A member can answer one kind and not another: after an election, its reads alone may hang for seconds. */
type CallKind = 'read' | 'write' | 'lease' | 'watch';

/**
 * The way to etcd. With hosts of its own it talks to one member at a time, and moves to the next when that one fails
 * or falls silent, since a member without a quorum does nothing but stay silent.
 */
export class Connection {
  /** Called after a move to another member. */
  onMove: (() => void) | undefined;
  readonly #source: Etcd3 | IOptions;
  readonly #timeoutMs: number;
  #client: Etcd3 | undefined;
  #turn = Math.floor(Math.random() * 1_000);
  readonly #answers: Record<CallKind, number> = { read: 0, write: 0, lease: 0, watch: 0 };
  #moves = 0;
  #isClosed = false;

  constructor(source: Etcd3 | IOptions, leaseMs: number) {
    this.#source = source;
    this.#timeoutMs = Math.min(Math.max(leaseMs / 4, 1_000), 3_000);
  }

  /** Uses a timer of its own, because one missed gRPC deadline opens a borrowed client's circuit breaker. */
  call<T>(kind: CallKind, request: (client: Etcd3) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const progress = this.#progress(kind);
      const reply = request(this.#connect());
      const fail = (error: unknown): void => {
        clearTimeout(timer);
        const reason = failure(error, 'kv' in this.#source);
        const isAnswer = reason instanceof StoreRefusal || ANSWERS.test(reason.message);
        if (!isAnswer && progress === this.#progress(kind)) this.#move();
        reject(reason);
      };
      const timer = setTimeout(() => fail(new Error(`no reply within ${this.#timeoutMs} ms`)), this.#timeoutMs).unref();
      reply.then((answer) => {
        clearTimeout(timer);
        this.#answers[kind]++;
        resolve(answer);
      }, fail);
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#client?.close();
  }

  #connect(): Etcd3 {
    const source = this.#source;
    if (this.#isClosed) throw new Error('the session is closed');
    if ('kv' in source) return source;
    const hosts = [source.hosts].flat();
    this.#client ??= ownClient(source, hosts[this.#turn % hosts.length] ?? '', this.#timeoutMs + 100);
    return this.#client;
  }

  /** Rises with each move, and each answer of this kind. */
  #progress(kind: CallKind): number {
    return this.#moves + this.#answers[kind];
  }

  #move(): void {
    this.#moves++;
    if (!this.#client) return;
    this.#client.close();
    this.#client = undefined;
    this.#turn++;
    this.onMove?.();
  }
}
