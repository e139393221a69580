import { type Notice, StoreRefusal } from '@fairlock/core';
import type { Redis } from 'ioredis';
import { failure } from './failures.js';
import { isCluster, type Link, ONE_SHOT } from './link.js';
import { readNotice } from './script.js';

const PING_MS = 5_000;
const FIRST_RETRY_MS = 25;
const LONGEST_RETRY_MS = 1_000;

/**
 * A locker's own connection for notices. ioredis does not say when it has restored a subscription, nor notice a link
 * that died silently, so this reconnects and pings by itself, and reports `missed` whenever a subscription begins.
 */
export class Subscriber {
  /** Settles with the attempt at hand. */
  subscribed: Promise<void>;
  readonly #link: Link;
  readonly #channel: string;
  readonly #notify: (notice: Notice) => void;
  #connection: Redis | undefined;
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;
  #hasWarned = false;
  #isClosed = false;

  constructor(link: Link, channel: string, notify: (notice: Notice) => void) {
    this.#link = link;
    this.#channel = channel;
    this.#notify = notify;
    this.subscribed = this.#start();
  }

  close(): void {
    this.#isClosed = true;
    this.#drop();
  }

  #start(): Promise<void> {
    const subscribed = this.#subscribe();
    subscribed.catch((error: unknown) => {
      if (!(error instanceof StoreRefusal) || !/NOPERM/.test(error.message) || this.#hasWarned) return;
      this.#hasWarned = true;
      process.emitWarning(`Waiters are not woken by push. ${error.message}`, { code: 'FAIRLOCK_NO_PUSH' });
    });
    return subscribed;
  }

  async #subscribe(): Promise<void> {
    const { client } = this.#link;
    let connection: Redis | undefined;
    let trouble: unknown;
    try {
      // A message crosses a Cluster, so any node will do, and after a failure another may do better.
      const servers = isCluster(client) ? await this.#link.primaries() : [client];
      if (this.#isClosed) return;
      connection = servers[Math.floor(Math.random() * servers.length)]?.duplicate(ONE_SHOT);
      if (!connection) throw new Error('the Cluster has no primary');
      this.#connection = connection;
      connection.on('error', (error: unknown) => {
        trouble ??= error;
      });
      connection.on('end', () => this.#retry(connection));
      connection.on('message', (_channel: string, message: string) => {
        const notice = readNotice(message);
        if (notice) this.#notify(notice);
      });
      const subscribing = connection.subscribe(this.#channel);
      this.#watch(connection, subscribing);
      await subscribing;
      this.#failures = 0;
      this.#notify({ type: 'missed' });
    } catch (error) {
      this.#retry(connection);
      throw failure(trouble ?? error);
    }
  }

  /** Replaces the connection unless `reply` comes in time, and then pings again. */
  #watch(connection: Redis, reply: Promise<unknown>): void {
    let isAnswered = false;
    reply.then(
      () => {
        isAnswered = true;
      },
      () => {},
    );
    const check = (): void => (isAnswered ? this.#watch(connection, connection.ping()) : this.#retry(connection));
    this.#timer = setTimeout(check, PING_MS).unref();
  }

  #retry(connection: Redis | undefined): void {
    if (this.#isClosed || connection !== this.#connection) return;
    this.#drop();
    const delayMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#timer = setTimeout(() => {
      this.subscribed = this.#start();
    }, delayMs).unref();
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#connection?.disconnect();
    this.#connection = undefined;
  }
}
