import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs, stallProofTimeout } from '@fairlock/core';
import { isLockTimeout } from './errors.js';
import type { Call } from './requests.js';
import { setUp } from './set-up.js';
import { quoteIdentifier } from './setup-sql.js';
import { Connection, type Endpoint } from './transport/connection.js';

const PATIENCE_MS = { least: 1_000, most: 5_000, afterTimeouts: 60_000 };
/** The pause before a new connection doubles with each that the server has rebuffed, and is forgotten after a quiet while. */
const PAUSE_MS = { first: 100, most: 1_000, forgottenAfter: 3_000 };
/** How long requests go past a pooler that has not answered, before it gets another chance. */
const BYPASS_MS = 60_000;

/** What the functions of sql/alone.sql need. Through a pooler, these would reach other clients' statements. */
const SESSION_SETTINGS = `set default_transaction_isolation = 'read committed'; set lock_timeout = '5s'; set jit = off;
  set enable_seqscan = off; set enable_bitmapscan = off; set plan_cache_mode = force_generic_plan`;

export interface LinkOptions {
  readonly endpoint: Endpoint;
  readonly schema: string;
  readonly leaseMs: number;
  /** While the locker is on a short trust, how long that is. */
  trustMs(): number | undefined;
  /** An address past the pooler, once it is known to lead to the same database. */
  bypass(): Endpoint | undefined;
  /** A connection that had worked has ended. */
  onBreak(): void;
}

/** A locker's connection for requests. It is opened when it is needed, and replaced after any failure or a long silence. */
export class Link {
  readonly #options: LinkOptions;
  readonly #statements: Record<Call['routine'], string>;
  /** Short enough that a renewal can still be repeated on a new connection. */
  readonly #patienceMs: number;
  #current: { readonly connection: Connection; readonly opened: Promise<Connection> } | undefined;
  /** The current connection, once it has answered a call. */
  #lastCalled: Connection | undefined;
  #connectedAt = -Infinity;
  #isPooled = false;
  #isClosed = false;
  #timeouts = 0;
  #rebuffs = { count: 0, at: -Infinity };
  /** Set while the pooler is being bypassed. */
  #bypassUntil: number | undefined;

  constructor(options: LinkOptions) {
    this.#options = options;
    const schema = quoteIdentifier(options.schema);
    this.#statements = {
      fairlock_call: `call ${schema}.fairlock_call($1, $2, $3, $4, $5)`,
      fairlock_calls: `call ${schema}.fairlock_calls($1, $2)`,
      fairlock_enqueue_alone: `select ${schema}.fairlock_enqueue_alone($1, $2, $3)`,
      fairlock_leave_alone: `select ${schema}.fairlock_leave_alone($1, $2, $3)`,
    };
    this.#patienceMs = Math.min(Math.max(options.leaseMs / 6, PATIENCE_MS.least), PATIENCE_MS.most);
  }

  /** Whether the latest connection went through a pooler. */
  get isPooled(): boolean {
    return this.#isPooled;
  }

  /** When the latest connection was begun. */
  get connectedAt(): number {
    return this.#connectedAt;
  }

  /** Resolves once there is a connection, and the schema is set up. */
  open(): Promise<Connection> {
    if (this.#isClosed) return Promise.reject(new Error('the locker is closed'));
    if (this.#current) return this.#current.opened;
    let hasWorked = false;
    const bypass = this.#bypassUntil === undefined ? undefined : this.#options.bypass();
    const connection = new Connection(bypass ?? this.#options.endpoint, {
      onBreak: () => {
        if (bypass) this.#bypassUntil = undefined;
        this.#current = undefined;
        this.#lastCalled = undefined;
        if (hasWorked) this.#options.onBreak();
      },
    });
    const open = async (): Promise<Connection> => {
      await connection.open();
      await setUp(connection, this.#options.schema);
      if (!connection.isPooled) await connection.query(SESSION_SETTINGS);
      this.#isPooled = connection.isPooled;
      hasWorked = true;
      return connection;
    };
    const opened = this.#pause().then(() => {
      this.#connectedAt = performance.now();
      return this.within(connection, open);
    });
    this.#current = { connection, opened };
    return opened;
  }

  /** Makes one call at a time. `compose` runs at the last moment, and is told whether this is its connection's first call. */
  call(compose: (isFirst: boolean) => Call): Promise<string> {
    if (this.#bypassUntil !== undefined && performance.now() > this.#bypassUntil) this.#endBypass();
    if (this.#lastCalled) return this.#send(this.#lastCalled, compose(false));
    return this.open().then((connection) => this.#send(connection, compose(this.#lastCalled !== connection)));
  }

  /** Gives up the connection. The next call opens another. */
  break(error: Error): void {
    if (this.#current) this.#fail(this.#current.connection, error);
  }

  close(): void {
    this.#isClosed = true;
    this.#current?.connection.close();
  }

  /** Runs a step on a connection, and ends that connection if the step fails or takes too long. */
  async within<T>(connection: Connection, step: () => Promise<T>): Promise<T> {
    const cancel = this.#limit(connection, PATIENCE_MS.most, PATIENCE_MS.most);
    try {
      return await step();
    } catch (error) {
      this.#fail(connection, error as Error);
      throw error;
    } finally {
      cancel();
    }
  }

  #send(connection: Connection, { routine, values }: Call): Promise<string> {
    const reply = connection.query(this.#statements[routine], values, routine);
    const cancel = this.#limit(connection, this.#patienceMs, PATIENCE_MS.afterTimeouts);
    return reply.then(
      (row) => {
        cancel();
        this.#timeouts = 0;
        if (this.#current?.connection === connection) this.#lastCalled = connection;
        return row[0] ?? '';
      },
      (error: Error) => {
        cancel();
        if (!isLockTimeout(error)) this.#fail(connection, error);
        throw error;
      },
    );
  }

  /** Ends the connection after `usualMs`, or up to `mostMs` after earlier timeouts. Returns the function that cancels that. */
  #limit(connection: Connection, usualMs: number, mostMs: number): () => void {
    // On a short trust, there must be time left to connect again and ask again.
    const firstMs = Math.min(usualMs, (this.#options.trustMs() ?? Infinity) / 3);
    // A commit that waits for a standby keeps its server process even after we hang up, so each such wait is given longer.
    const patienceMs = backoffMs(this.#timeouts + 1, firstMs, mostMs);
    // The application's own queries may have filled the pooler's pool, and a hold must not wait for those.
    const mayBypass =
      connection === this.#current?.connection &&
      this.#isPooled &&
      this.#bypassUntil === undefined &&
      this.#options.bypass() !== undefined;
    const ms = mayBypass ? Math.min(firstMs, PATIENCE_MS.least, this.#options.leaseMs / 6) : patienceMs;
    return stallProofTimeout(ms, () => {
      if (mayBypass) this.#bypassUntil = performance.now() + BYPASS_MS;
      else this.#timeouts++;
      connection.break(new Error(`PostgreSQL did not answer within ${Math.round(ms)} ms`));
    });
  }

  #fail(connection: Connection, error: Error): void {
    if (connection === this.#current?.connection && connection.isRebuff(error)) {
      const at = performance.now();
      this.#rebuffs = { count: at - this.#rebuffs.at < PAUSE_MS.forgottenAfter ? this.#rebuffs.count + 1 : 1, at };
    }
    connection.break(error);
  }

  /** The first rebuff has no pause, because a new connection often mends it. A holder must have time for several attempts. */
  async #pause(): Promise<void> {
    const { count, at } = this.#rebuffs;
    if (count < 2) return;
    const mostMs = Math.min(PAUSE_MS.most, this.#options.leaseMs / 6, (this.#options.trustMs() ?? Infinity) / 12);
    const leftMs = at + backoffMs(count - 1, PAUSE_MS.first, mostMs) - performance.now();
    if (leftMs > 0) await sleep(leftMs, undefined, { ref: false });
  }

  #endBypass(): void {
    this.#current?.connection.close();
    this.#current = undefined;
    this.#lastCalled = undefined;
    this.#bypassUntil = undefined;
  }
}
