// When a standby is promoted, the old primary may go on answering the connections that it has, and it cannot know. Only a new
// connection shows where the address leads now. So while a server has a standby, its answers count only if a recent new
// connection has led to it. The grace on the promoted server is longer by the time that this can take.
import { performance } from 'node:perf_hooks';
import { PROMOTION_MS } from '@fairlock/core';
import { sqlStateOf } from './errors.js';
import type { ServerState } from './format.js';
import type { Link } from './link.js';
import { quoteIdentifier } from './setup-sql.js';
import { Connection, type Endpoint } from './transport/connection.js';

/** A locker that has made no call for this long stops looking. Its next answer then waits for a look-up. */
const IDLE_MS = 60_000;
/** For this long after a promotion, an earlier timeline is the old primary's. Later it may be a server that was rebuilt. */
const OLD_TIMELINE_MS = 60_000;
/** A connection that is no older than this stands for a look-up, even while a standby is missing. */
const FRESH_MS = 500;

export interface LookUpOptions {
  readonly link: Link;
  readonly endpoint: Endpoint;
  readonly directEndpoint: Endpoint | undefined;
  readonly schema: string;
  readonly leaseMs: number;
}

/** Keeps the answers of a primary that has been replaced from reaching core. */
export class LookUp {
  readonly #options: LookUpOptions;
  /**
   * How long a look-up vouches for a server. The old primary frees the lock of a holder that has moved once two thirds of a
   * lease have passed, and by then no locker may believe it.
   */
  readonly #validMs: number;
  #checked = { incarnation: 0, doubt: 0, at: -Infinity };
  #newest = { timeline: 0, at: -Infinity };
  #calledAt = 0;
  #isAtRisk = false;
  #timer: NodeJS.Timeout | undefined;
  #connection: Connection | undefined;
  #looking: { readonly at: number; readonly found: Promise<number | null> } | undefined;
  #isClosed = false;

  constructor(options: LookUpOptions) {
    this.#options = options;
    this.#validMs = Math.min(PROMOTION_MS - 1_000, options.leaseMs * 0.6);
  }

  /** Returns nothing if an answer from this server counts at once, and otherwise a promise that rejects unless it counts. */
  check(server: ServerState): Promise<void> | undefined {
    const { link, directEndpoint } = this.#options;
    const { incarnation, timeline, doubt, isAtRisk } = server;
    const now = performance.now();
    this.#calledAt = now;
    // A pooler may have connections to both servers.
    if (timeline < this.#newest.timeline && now - this.#newest.at < OLD_TIMELINE_MS) return Promise.reject(moved());
    if (timeline !== this.#newest.timeline) this.#newest = { timeline, at: now };

    const connectedAt = link.isPooled && directEndpoint ? -Infinity : link.connectedAt;
    if (connectedAt > this.#checked.at && now - connectedAt < FRESH_MS)
      this.#checked = { incarnation, doubt, at: connectedAt };
    const checked = this.#checked;
    this.#isAtRisk = isAtRisk;
    // A plain role cannot see a standby's lag, so even one that seems to be connected may have been promoted.
    const isRecent = checked.incarnation === incarnation && now - checked.at < this.#validMs;
    if (isAtRisk && !this.#timer) this.#lookAgain(isRecent ? checked.at : now);
    return doubt === checked.doubt && (isRecent || !isAtRisk) ? undefined : this.#confirm(server);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#connection?.close();
  }

  async #confirm({ incarnation, doubt }: Pick<ServerState, 'incarnation' | 'doubt'>): Promise<void> {
    const isInDoubt = doubt !== this.#checked.doubt;
    // One that began before this answer may have been too early to see the promotion that the answer hints at.
    if (isInDoubt) await this.#looking?.found.catch(() => {});
    this.#looking ??= { at: performance.now(), found: this.#look() };
    const { at } = this.#looking;
    const found = await this.#looking.found.catch((error: unknown) => {
      // With every standby in its place, a server that is out of connections, or a changed password, must not cost a hold.
      if (isInDoubt) throw new Error(`a standby is missing, and a new connection failed: ${(error as Error).message}`);
      return incarnation;
    });
    if (found !== incarnation) throw moved();
    if (at >= this.#checked.at) this.#checked = { incarnation, doubt, at };
  }

  /** Looks before the last look-up runs out, so that no answer has to wait. */
  #lookAgain(lookedAt: number): void {
    const look = (): void => {
      const checked = this.#checked;
      this.#timer = undefined;
      if (!this.#isAtRisk || performance.now() - this.#calledAt > IDLE_MS) return;
      this.#lookAgain(performance.now());
      this.#confirm(checked).catch((error: Error) => {
        if (this.#checked !== checked) return;
        this.#isAtRisk = false;
        this.#checked = { ...checked, incarnation: 0 };
        this.#options.link.break(error);
      });
    };
    this.#timer = setTimeout(look, Math.max(0, lookedAt + (this.#validMs * 2) / 3 - performance.now())).unref();
  }

  /** Resolves to the incarnation of the primary to which the address leads, or to null if that has none yet. */
  async #look(): Promise<number | null> {
    const { link, endpoint, directEndpoint } = this.#options;
    try {
      // A pooler would answer on a connection that it has had for long.
      if (link.isPooled && directEndpoint) return await this.#ask(directEndpoint).catch(() => this.#ask(endpoint));
      return await this.#ask(endpoint);
    } finally {
      this.#looking = undefined;
    }
  }

  async #ask(endpoint: Endpoint): Promise<number | null> {
    if (this.#isClosed) throw new Error('the locker is closed');
    const { link, schema } = this.#options;
    const connection = new Connection(endpoint, { onBreak: () => {} });
    this.#connection = connection;
    const question = `select max(first_token) from ${quoteIdentifier(schema)}.fairlock_incarnation
      where started_at = pg_postmaster_start_time()`;
    try {
      return await link.within(connection, async () => {
        await connection.open();
        const [incarnation] = await connection.transact(question);
        return incarnation ? Number(incarnation) : null;
      });
    } catch (error) {
      // A standby that lagged may lack the table.
      if (sqlStateOf(error) === '42P01') return null;
      throw error;
    } finally {
      connection.close();
    }
  }
}

function moved(): Error {
  return new Error('the address now leads to another server than the one that answered');
}
