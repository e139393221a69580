import { StoreRefusal, stallProofTimeout } from '@fairlock/core';
import type { Etcd3, IOptions, IRequestStream } from 'etcd3';
import { failureOf, isLeaseMissing, isLeaseTaken, isStaleLogin, isUntrusted } from '../errors.js';
import { OwnClient } from './own-client.js';
import type { Client } from './types.js';

/** A borrowed client, or the options from which to make a client of each member. */
export type Source = { readonly borrowed: Client } | { readonly hosts: string[]; readonly options: IOptions };

/** A member can answer one kind and not another: after an election, its reads alone may hang for seconds. */
type CallKind = 'read' | 'write' | 'lease' | 'watch';

/** `cancel` alone would count as a failure of the host, and close its channels. */
export function closeStream(stream: IRequestStream<never>): void {
  stream.end();
  stream.cancel();
}

/** A gRPC deadline would count a stall of this process, and one missed deadline opens a borrowed client's circuit breaker. */
function withTimeout<T>(reply: Promise<T>, ms: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = stallProofTimeout(ms, () => reject(new Error(`no reply within ${ms} ms`)));
    reply.then(resolve, reject).then(cancel);
  });
}

/**
 * The way to etcd. With hosts of its own it talks to one member at a time, and moves to the next when that one fails
 * or falls silent, since a member without a quorum does nothing but stay silent.
 */
export class Connection {
  readonly #source: Source;
  readonly #timeoutMs: number;
  readonly #onMove: () => void;
  readonly #answers: Record<CallKind, number> = { read: 0, write: 0, lease: 0, watch: 0 };
  #client: Client | undefined;
  /** Picks the member. It starts anywhere, so that lockers spread over the cluster. */
  #moves = Math.floor(Math.random() * 1_000);
  /** Why the last member was left. */
  #lastFailure: Error | undefined;
  /** How many members in a row had a certificate that is not trusted. */
  #untrusted = 0;
  #logins = 0;
  #isClosed = false;

  constructor(source: Source, leaseMs: number, onMove: () => void) {
    this.#source = source;
    this.#timeoutMs = Math.min(Math.max(leaseMs / 4, 1_000), 3_000);
    this.#onMove = onMove;
  }

  async call<T>(kind: CallKind, request: (etcd: Etcd3) => Promise<T>): Promise<T> {
    const client = this.#connect();
    const [answers, logins] = [this.#answers[kind], this.#logins];
    const send = (): Promise<T> => withTimeout(client.send(request), this.#timeoutMs);
    try {
      const answer = await send().catch((error: unknown) => {
        if (!isStaleLogin(error) || client !== this.#client) throw error;
        // All the calls that carried the same token share one new login.
        if (logins === this.#logins) {
          this.#logins++;
          client.forgetLogin();
        }
        return send();
      });
      this.#answers[kind]++;
      this.#untrusted = 0;
      return answer;
    } catch (error) {
      // The move ended this call, so its own error would only hide the cause.
      if (client !== this.#client) throw this.#lastFailure ?? failureOf(error);
      throw this.#onFailure(error, answers !== this.#answers[kind]);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#client?.close();
  }

  #connect(): Client {
    const source = this.#source;
    if (this.#isClosed) throw new Error('the session is closed');
    this.#client ??=
      'borrowed' in source
        ? source.borrowed
        : new OwnClient(source.options, source.hosts[this.#moves % source.hosts.length] ?? '');
    return this.#client;
  }

  /** Moves on if the member is to blame, and returns the error for core. */
  #onFailure(error: unknown, hasAnsweredOthers: boolean): Error {
    let failure = error instanceof StoreRefusal ? error : failureOf(error);
    if ('borrowed' in this.#source || this.#isClosed) return failure;
    if (isUntrusted(error)) {
      // One member's certificate may have expired while the others' are good.
      if (++this.#untrusted < this.#source.hosts.length) failure = new Error(failure.message);
    } else if (hasAnsweredOthers || failure instanceof StoreRefusal || isLeaseMissing(error) || isLeaseTaken(error)) {
      return failure;
    }
    this.#lastFailure = failure;
    this.#client?.close();
    this.#client = undefined;
    this.#moves++;
    this.#onMove();
    return failure;
  }
}
