import type { Client, ClientConfig, QueryConfig } from 'pg';

/** A `pg` client, with the field that its types leave out: the process id that the other end gave when it connected. */
export type PgClient = Client & { readonly processID?: number | null };

/** Where and how to connect. */
export interface Endpoint {
  newClient(overrides: ClientConfig): PgClient;
  /** The application's own step for each new connection, such as `set role`. */
  onConnect?: ((client: PgClient) => unknown) | undefined;
}

export interface ConnectionEvents {
  /** Called once if the connection ends by itself or fails, but not after `close`. */
  onBreak(): void;
  onNotification?(payload: string): void;
}

/** Every value arrives as text, whichever type parsers the application has installed. */
const AS_TEXT = { getTypeParser: () => (text: string) => text };
const OVERRIDES = { types: AS_TEXT, binary: false, fallback_application_name: 'fairlock', keepAlive: true };

/** One connection, which runs one statement at a time. It is never repaired, only replaced. */
export class Connection {
  readonly #endpoint: Endpoint;
  readonly #client: PgClient;
  readonly #events: ConnectionEvents;
  #isPooled = false;
  #endedBy: Error | undefined;
  #interrupt: ((error: Error) => void) | undefined;

  constructor(endpoint: Endpoint, events: ConnectionEvents) {
    this.#endpoint = endpoint;
    this.#events = events;
    this.#client = endpoint.newClient(OVERRIDES as ClientConfig);
    this.#client.on('error', (error) => this.break(error));
    this.#client.on('notification', ({ payload }) => events.onNotification?.(payload ?? ''));
    this.#client.on('notice', ({ routine }) => {
      // The server reports such a commit as a success, but a failover could undo it.
      if (routine === 'SyncRepWaitForLSN') this.break(new Error('the wait for a synchronous standby was cancelled'));
    });
  }

  /** Whether a pooler stands in between, so that each statement may reach another of the server's processes. */
  get isPooled(): boolean {
    return this.#isPooled;
  }

  async open(): Promise<void> {
    await this.#untilEnded(this.#client.connect());
    await this.#untilEnded(Promise.resolve(this.#endpoint.onConnect?.(this.#client)));
    const [pid, isStandby] = await this.query('select pg_backend_pid(), pg_is_in_recovery()');
    if (isStandby === 't') throw new Error('the server is a standby, and locks need the primary');
    // A pooler makes up the id that it gives its clients.
    this.#isPooled = Number(pid) !== this.#client.processID;
  }

  /** Resolves to the last statement's first row. With a `name`, the statement is prepared once, unless a pooler would lose it. */
  async query(text: string, values?: (string | null)[], name?: string): Promise<(string | null)[]> {
    const config = { text, values, name: this.#isPooled ? undefined : name, rowMode: 'array' } as QueryConfig;
    const result = await this.#untilEnded(this.#client.query(config));
    return (Array.isArray(result) ? result.at(-1) : result).rows?.[0] ?? [];
  }

  /** Ends it as if it had failed with `error`. */
  break(error: Error): void {
    if (this.#endedBy) return;
    this.close(error);
    this.#events.onBreak();
  }

  /** Says goodbye, but does not wait for a server that may be silent. */
  close(error: Error = new Error('the connection was closed')): void {
    if (this.#endedBy) return;
    this.#endedBy = error;
    this.#interrupt?.(error);
    this.#client.end().catch(() => {});
    this.#client.connection?.stream.destroy();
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
