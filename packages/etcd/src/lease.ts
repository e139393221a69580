import { performance } from 'node:perf_hooks';
import type { Etcd3 } from 'etcd3';
import { type Connection, closeStream } from './connection.js';

/** A lease serves without a keep-alive until this part of it has passed. */
const FRESH = 0.25;

/** A lease that is sure to live for `ttlMs` from `since`. */
export interface Term {
  readonly id: string;
  readonly since: number;
  readonly wall: number;
  readonly ttlMs: number;
}

export function leftMs(term: Term): number {
  return term.ttlMs - Math.max(performance.now() - term.since, Date.now() - term.wall);
}

/** etcd counts in whole seconds, and raises a lease that is below its minimum. */
export async function grant(connection: Connection, ms: number): Promise<Term> {
  const [since, wall] = [performance.now(), Date.now()];
  const { ID, TTL } = await connection.call('lease', (client) =>
    client.leaseClient.leaseGrant({ TTL: Math.ceil(ms / 1_000) }),
  );
  return { id: ID, since, wall, ttlMs: Number(TTL) * 1_000 };
}

/**
 * The one lease of a locker's tickets. It has no timer: it is kept alive only when core asks after a ticket, so it
 * lives exactly as long as core's watchdog does. etcd3's own Lease reports a loss only after twice the TTL.
 */
export class SharedLease {
  readonly #connection: Connection;
  readonly #leaseMs: number;
  readonly #onKeys: (keys: Buffer[], term: Term) => void;
  #term: Term | undefined;
  #refreshing: Promise<Term> | undefined;
  #hasWarned = false;

  /** `onKeys` is shown the lease's keys at each keep-alive. */
  constructor(connection: Connection, leaseMs: number, onKeys: (keys: Buffer[], term: Term) => void) {
    this.#connection = connection;
    this.#leaseMs = leaseMs;
    this.#onKeys = onKeys;
  }

  get id(): string | undefined {
    return this.#term?.id;
  }

  fresh(): Term | Promise<Term> {
    const term = this.#term;
    if (term && leftMs(term) > term.ttlMs * (1 - FRESH)) return term;
    this.#refreshing ??= this.#refresh().finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  /** The server may not have it any more, so the next use asks. */
  doubt(): void {
    this.#term &&= { ...this.#term, since: -Infinity };
  }

  async #refresh(): Promise<Term> {
    const term = (this.#term && (await this.#extend(this.#term.id))) ?? (await grant(this.#connection, this.#leaseMs));
    this.#term = term;
    if (term.ttlMs !== this.#leaseMs && !this.#hasWarned) {
      this.#hasWarned = true;
      process.emitWarning(
        `leaseMs is ${this.#leaseMs}, but the shortest lease that etcd grants for it is ${term.ttlMs}`,
        {
          code: 'FAIRLOCK_LEASE_RAISED',
        },
      );
    }
    return term;
  }

  async #extend(ID: string): Promise<Term | undefined> {
    // A unary call first, because only that renews an expired login for the stream that follows.
    const { keys } = await this.#connection.call('lease', (client) =>
      client.leaseClient.leaseTimeToLive({ ID, keys: true }),
    );
    const [since, wall] = [performance.now(), Date.now()];
    const ttlMs = (await this.#keepAlive(ID)) * 1_000;
    if (ttlMs <= 0) return undefined;
    const term = { id: ID, since, wall, ttlMs };
    this.#onKeys(keys, term);
    return term;
  }

  async #keepAlive(ID: string): Promise<number> {
    let opening: ReturnType<Etcd3['leaseClient']['leaseKeepAlive']> | undefined;
    try {
      return await this.#connection.call('lease', async (client) => {
        opening = client.leaseClient.leaseKeepAlive();
        const stream = await opening;
        return new Promise<number>((resolve, reject) => {
          stream.on('data', ({ TTL }) => resolve(Number(TTL))).on('error', reject);
          stream.write({ ID });
        });
      });
    } finally {
      opening?.then(closeStream, () => {});
    }
  }
}
