import { performance } from 'node:perf_hooks';
import { type Listener, StoreRefusal, Subscription, warnOnce } from '@fairlock/core';
import { failure, sqlStateOf } from './errors.js';
import { type Message, type Presence, readMessage } from './format.js';
import type { Link } from './link.js';
import { PresenceLock } from './liveness.js';
import { quoteIdentifier } from './setup-sql.js';
import { Connection, type Endpoint } from './transport/connection.js';

/** How often a waiter asks when nothing can wake it. */
const POLL_MS = 250;
/** How long a `directUrl` that has been refused is left alone, unless the link moves to another server. */
const REFUSED_MS = 10_000;
const ELSEWHERE = 'It must lead to the same database as url or pool';

const NO_PUSH =
  `PostgreSQL is behind a connection pooler, so waiters are not woken by push, and ask every ${POLL_MS} ms instead. ` +
  'A dead process keeps its place until its lease ends, whatever takeoverMs is. Set directUrl to an address past the pooler.';
const NO_PRESENCE =
  'directUrl leads to a pooler or a proxy. Waiters are woken by push only if it is in session mode, and a dead process ' +
  'keeps its place until its lease ends, whatever takeoverMs is.';

export interface NoticeOptions {
  readonly link: Link;
  readonly endpoint: Endpoint;
  /** Whether `endpoint` is the user's `directUrl`, and not the address of the link. */
  readonly isDirect: boolean;
  readonly schema: string;
  readonly channel: string;
  /** Asks the link's server for its incarnation. */
  askIncarnation(): Promise<number>;
  onMessage(message: Message): void;
  /** The connection has started or broken. `presence` is up to date by then. */
  onMissed(): void;
}

/** A locker's second connection. It listens for notices, and shows that the locker is alive. */
export class Notices {
  readonly #options: NoticeOptions;
  readonly #presenceLock = new PresenceLock();
  readonly #subscription: Subscription;
  readonly #beginning: string;
  #presence: Presence | undefined;
  #connection: Connection | undefined;
  /** The incarnations of this connection's server, and of the link's. */
  #incarnation: number | undefined;
  #followed: number | undefined;
  #bypass: Endpoint | undefined;
  #refused: { readonly refusal: StoreRefusal; readonly until: number } | undefined;

  constructor(options: NoticeOptions) {
    this.#options = options;
    this.#beginning = `select ${quoteIdentifier(options.schema)}.fairlock_begin()`;
    this.#subscription = new Subscription({ listen: (onBreak) => this.#listen(onBreak), onMissed: options.onMissed });
  }

  get started(): Promise<void> {
    return this.#subscription.started;
  }

  /** Undefined while the connection is down, and behind a pooler. */
  get presence(): Presence | undefined {
    return this.#subscription.isListening ? this.#presence : undefined;
  }

  /** Whether the only address leads to a pooler, which would not pass notices on. */
  get cannotListen(): boolean {
    return this.#options.link.isPooled && !this.#options.isDirect;
  }

  /** `directUrl`, if it led to the link's server when it was last tried. */
  get bypass(): Endpoint | undefined {
    return this.#bypass;
  }

  /** The longest that a waiter should go without asking. */
  get askWithinMs(): number {
    return this.cannotListen ? POLL_MS : Infinity;
  }

  /** After a failover, this connection may still be open to the old server. `incarnation` is that of the link's server. */
  follow(incarnation: number): void {
    if (incarnation === this.#followed) return;
    this.#followed = incarnation;
    this.#refused = undefined;
    if (this.#incarnation !== undefined && this.#incarnation !== incarnation) this.#subscription.restart();
  }

  /** The connection itself, for work that must not hold up renewals. Undefined whenever `presence` is. */
  get spareConnection(): Connection | undefined {
    return this.presence && this.#connection;
  }

  close(): void {
    this.#subscription.close();
  }

  #listen(onBreak: () => void): Listener {
    const { link, endpoint, onMessage, onMissed } = this.#options;
    let connection: Connection | undefined;
    let isClosed = false;
    const onNotification = (payload: string): void => {
      const message = readMessage(payload);
      if (!message) return;
      // A grant by a server that has been replaced means nothing, so core must ask.
      if (this.#incarnation === this.#followed) onMessage(message);
      else onMissed();
    };
    const start = async (): Promise<void> => {
      this.#presence = undefined;
      this.#incarnation = undefined;
      if (this.#refused && performance.now() < this.#refused.until) throw this.#refused.refusal;
      await link.open();
      if (isClosed) return;
      if (this.cannotListen) return warnOnce('FAIRLOCK_NO_PUSH', NO_PUSH);
      connection = new Connection(endpoint, { onBreak, onNotification });
      this.#connection = connection;
      this.#presence = await this.#begin(connection).catch((error: unknown) => Promise.reject(this.#explain(error)));
    };
    return {
      started: start().catch((error: unknown) => Promise.reject(failure(error))),
      ping: async () => connection && this.#ping(connection),
      close: () => {
        isClosed = true;
        connection?.close();
      },
    };
  }

  async #begin(connection: Connection): Promise<Presence | undefined> {
    const { channel, endpoint, isDirect, askIncarnation } = this.#options;
    await connection.open();
    await connection.query(`listen ${channel}`);
    if (!connection.isPooled) await connection.query("set statement_timeout = '1s'");
    const incarnation = Number((await connection.transact(this.#beginning))[0]);
    if (isDirect && incarnation !== this.#followed && incarnation !== (await askIncarnation())) {
      // The server may have begun a new incarnation between the two questions.
      const isSteady = incarnation === Number((await connection.transact(this.#beginning))[0]);
      throw isSteady ? new StoreRefusal(ELSEWHERE) : new Error('the server has restarted');
    }
    if (isDirect) this.#bypass = endpoint;
    this.#incarnation = incarnation;
    if (!connection.isPooled) return this.#presenceLock.take(connection, incarnation);
    // The lock would belong to one of the pooler's connections, whose life says nothing about ours.
    warnOnce('FAIRLOCK_NO_PRESENCE', NO_PRESENCE);
    return undefined;
  }

  /** It has the server take note of its standbys, even while no lock is in use. An error from the server is an answer too. */
  async #ping(connection: Connection): Promise<void> {
    await connection.transact(this.#beginning).catch((error: unknown) => sqlStateOf(error) ?? Promise.reject(error));
  }

  /** Locks work without this connection, so a mistake in `directUrl` would go unseen unless `ready` is called. */
  #explain(error: unknown): unknown {
    if (!this.#options.isDirect) return error;
    const isElsewhere = /^(3F000|42883)$/.test(sqlStateOf(error) ?? '');
    const reason = isElsewhere ? new StoreRefusal(ELSEWHERE) : failure(error);
    if (!(reason instanceof StoreRefusal)) return error;
    const refusal = new StoreRefusal(`directUrl does not work. ${reason.message}`);
    this.#refused = { refusal, until: performance.now() + REFUSED_MS };
    this.#bypass = undefined;
    warnOnce('FAIRLOCK_NO_PUSH', `Waiters are not woken by push, because ${refusal.message}`);
    return refusal;
  }
}
