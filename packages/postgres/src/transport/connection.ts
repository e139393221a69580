import { performance } from 'node:perf_hooks';
import { StoreRefusal } from '@fairlock/core';
import type { Client, ClientConfig, QueryConfig } from 'pg';
import { failure, sqlStateOf } from '../errors.js';

/** A `pg` client, with the fields that its types leave out. `processID` is what the other end gave when it connected. */
export type PgClient = Client & { readonly processID?: number | null; binary?: boolean };

/** The value of a statement's parameter. */
export type Parameter = string | null | (string | null)[];

/** Where and how to connect. */
export interface Endpoint {
  newClient(overrides: ClientConfig): PgClient;
  /** The next host of a URL that names several. */
  readonly next?: Endpoint | undefined;
  /** The application's own step for each new connection, such as `set role`. */
  onConnect?: ((client: PgClient) => unknown) | undefined;
  /** Whether the application makes the socket, so that the host and port may not say where it leads. */
  readonly hasOwnStream?: boolean;
}

export interface ConnectionEvents {
  /** Called once if the connection ends by itself or fails, but not after `close`. */
  onBreak(): void;
  onNotification?(payload: string): void;
}

/** Every value arrives as text, whichever type parsers the application has installed. */
const AS_TEXT = { getTypeParser: () => (text: string) => text };
const OVERRIDES: ClientConfig = { fallback_application_name: 'fairlock', keepAlive: true };

/**
 * A server process that waits for a lock does not notice that we have hung up, so the server must give up by itself.
 * Statements that are sent together are one transaction, even through a pooler, and these settings end with it.
 */
const TRANSACTION_SETTINGS = "set transaction isolation level read committed; set local lock_timeout = '2s'";

/** For this long, a host that has left an attempt unanswered is tried after the others. */
const SILENT_HOST_MS = 30_000;
const silentAt = new WeakMap<Endpoint, number>();

/** One connection, which runs one statement at a time. It is never repaired, only replaced. */
export class Connection {
  readonly #endpoint: Endpoint;
  readonly #events: ConnectionEvents;
  #client: PgClient | undefined;
  /** The host to which it is connecting. */
  #trying: Endpoint | undefined;
  #wasAccepted = false;
  #isPooled = false;
  #endedBy: Error | undefined;
  #interrupt: ((error: Error) => void) | undefined;

  constructor(endpoint: Endpoint, events: ConnectionEvents) {
    this.#endpoint = endpoint;
    this.#events = events;
  }

  /** Whether a pooler stands in between, so that each statement may reach another of the server's processes. */
  get isPooled(): boolean {
    return this.#isPooled;
  }

  /** Whether `error` comes from a server that is up, so that each new attempt would cost it a process. */
  isRebuff(error: unknown): boolean {
    const state = sqlStateOf(error);
    // Those are the states of a server that is shutting down or starting.
    return state === undefined ? this.#wasAccepted && !this.#endedBy : !state.startsWith('57P');
  }

  /** Connects to the first of the endpoint's hosts that is a primary. */
  async open(): Promise<void> {
    let reason: unknown;
    for (const host of hostsOf(this.#endpoint)) {
      if (this.#endedBy) throw this.#endedBy;
      this.#trying = host;
      try {
        return await this.#connect(host);
      } catch (error) {
        this.#hangUp();
        if (!(failure(reason) instanceof StoreRefusal)) reason = error;
      } finally {
        this.#trying = undefined;
      }
    }
    throw reason;
  }

  /** Resolves to the last statement's first row. With a `name`, the statement is prepared once, unless a pooler would lose it. */
  query(text: string, values?: Parameter[], name?: string): Promise<(string | null)[]> {
    return new Promise((resolve, reject) => {
      if (!this.#client) throw this.#endedBy ?? new Error('the connection is not open');
      const config = { text, values, name: this.#isPooled ? undefined : name, rowMode: 'array', types: AS_TEXT };
      this.#interrupt = reject;
      this.#client.query(config as QueryConfig, (error, result) => {
        if (error) reject(error);
        else resolve((Array.isArray(result) ? result.at(-1) : result).rows?.[0] ?? []);
      });
    });
  }

  /** Like `query`, for statements that touch fairlock's tables, which somebody else may have locked. */
  transact(text: string): Promise<(string | null)[]> {
    return this.query(`${TRANSACTION_SETTINGS};\n${text}`);
  }

  /** Ends it as if it had failed with `error`. */
  break(error: Error): void {
    if (this.#endedBy) return;
    if (this.#trying) silentAt.set(this.#trying, performance.now());
    this.close(error);
    this.#events.onBreak();
  }

  /** Says goodbye, but does not wait for a server that may be silent. */
  close(error: Error = new Error('the connection was closed')): void {
    if (this.#endedBy) return;
    this.#endedBy = error;
    this.#interrupt?.(error);
    this.#hangUp();
  }

  async #connect(host: Endpoint): Promise<void> {
    const client = host.newClient(OVERRIDES);
    this.#client = client;
    client.on('error', (error) => {
      if (this.#client !== client) return;
      if (this.#trying) this.#interrupt?.(error);
      else this.break(error);
    });
    client.on('notification', ({ payload }) => this.#events.onNotification?.(payload ?? ''));
    client.on('notice', ({ routine }) => {
      // The server reports such a commit as a success, but a failover could undo it.
      if (routine === 'SyncRepWaitForLSN') this.break(new Error('the wait for a synchronous standby was cancelled'));
    });
    await this.#untilEnded(client.connect());
    this.#wasAccepted = true;
    await this.#untilEnded(Promise.resolve(host.onConnect?.(client)));
    // No option of a client outranks `pg.defaults.binary`.
    client.binary = false;
    const [pid, isStandby, isReadOnly] = await this.query(
      "select pg_backend_pid(), pg_is_in_recovery(), current_setting('transaction_read_only')",
    );
    if (isStandby === 't') throw new Error('the server is a standby, and locks need the primary');
    if (isReadOnly === 'on' && this.#endpoint.next) throw new Error('the database is read-only');
    // A pooler makes up the id that it gives its clients.
    this.#isPooled = Number(pid) !== client.processID;
  }

  #hangUp(): void {
    const client = this.#client;
    this.#client = undefined;
    client?.end().catch(() => {});
    client?.connection?.stream.destroy();
  }

  /** `pg` never settles a `connect` that `end` interrupts. */
  #untilEnded<T>(step: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      if (this.#endedBy) reject(this.#endedBy);
      step.then(resolve, reject);
    });
  }
}

/** In the URL's order, so that all lockers choose alike. */
function hostsOf(endpoint: Endpoint): Endpoint[] {
  const hosts: Endpoint[] = [];
  for (let host: Endpoint | undefined = endpoint; host; host = host.next) hosts.push(host);
  const longAgo = performance.now() - SILENT_HOST_MS;
  const rankOf = (host: Endpoint): number => Math.max(silentAt.get(host) ?? longAgo, longAgo);
  return hosts.sort((a, b) => rankOf(a) - rankOf(b));
}
