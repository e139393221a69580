import { performance } from 'node:perf_hooks';
import { isLeaseTaken } from './errors.js';
import { keptLeaseId } from './format.js';
import type { Connection } from './transport/connection.js';
import { grantLease, keepLeaseAlive } from './transport/leases.js';

/** A lease serves without a keep-alive until this part of it has passed. */
const FRESH = 0.25;
/** While there are tickets, keep-alives are further apart than this part of the lease only if the event loop was blocked. */
const GAP = 0.65;

/** A moment on both clocks, since the monotonic one stops during a suspend. */
export interface Moment {
  readonly at: number;
  readonly wall: number;
}

/** A lease that is sure to live for `ttlMs` from `since`. */
export interface Lease {
  readonly id: string;
  readonly since: Moment;
  readonly ttlMs: number;
}

export function now(): Moment {
  return { at: performance.now(), wall: Date.now() };
}

/** How long the lease is sure to live from `moment`, and never more than its whole length. */
export function leftMs({ since, ttlMs }: Lease, moment: Moment): number {
  return ttlMs - Math.max(moment.at - since.at, moment.wall - since.wall, 0);
}

async function grant(connection: Connection, ms: number, id?: string): Promise<Lease> {
  const since = now();
  return { ...(await grantLease(connection, ms, id)), since };
}

async function extend(connection: Connection, id: string): Promise<Lease | undefined> {
  const since = now();
  const ttlMs = await keepLeaseAlive(connection, id);
  return ttlMs > 0 ? { id, since, ttlMs } : undefined;
}

/** The lease of a kept ticket. A repeat gets the same one, because a spare lease would stay for all of `keepMs`. */
export async function keptLease(connection: Connection, ticketId: string, keepMs: number): Promise<Lease> {
  const id = keptLeaseId(ticketId);
  try {
    return await grant(connection, keepMs, id);
  } catch (error) {
    const lease = isLeaseTaken(error) && (await extend(connection, id));
    if (lease) return lease;
    throw error;
  }
}

/**
 * The one lease of a locker's tickets. It has no timer: it is kept alive only when core asks after a ticket, so it
 * lives exactly as long as core goes on renewing. etcd3's own Lease reports a loss only after twice the TTL.
 */
export class SharedLease {
  readonly #connection: Connection;
  readonly #leaseMs: number;
  readonly #onExtended: (lease: Lease) => void;
  #lease: Lease | undefined;
  #refreshing: Promise<Lease> | undefined;
  #extendedAt = 0;
  /** Until then, a ticket that nobody has asked about is not taken for an orphan. */
  #steadyAt = 0;
  #hasWarned = false;

  constructor(connection: Connection, leaseMs: number, onExtended: (lease: Lease) => void) {
    this.#connection = connection;
    this.#leaseMs = leaseMs;
    this.#onExtended = onExtended;
  }

  /** The lease, with at least three quarters of it left as counted from this call. */
  fresh(): Lease | Promise<Lease> {
    const asked = now();
    const isFresh = (lease: Lease): boolean => leftMs(lease, asked) > lease.ttlMs * (1 - FRESH);
    if (this.#lease && isFresh(this.#lease)) return this.#lease;
    // A keep-alive that is already on its way counts from when it was sent, which may be too long ago.
    return this.#refreshing?.then((lease) => (isFresh(lease) ? lease : this.#refresh())) ?? this.#refresh();
  }

  /** The server may not have the lease any more, so the next use asks. */
  markStale(): void {
    this.#lease &&= { ...this.#lease, since: { at: -Infinity, wall: -Infinity } };
  }

  #refresh(): Promise<Lease> {
    this.#refreshing ??= this.#extendOrReplace().finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  async #extendOrReplace(): Promise<Lease> {
    const extended = this.#lease && (await extend(this.#connection, this.#lease.id));
    const lease = extended ?? (await grant(this.#connection, this.#leaseMs));
    // After a gap, the keeper may have renewed tickets that this session has yet to be asked about again.
    if (lease.since.at - this.#extendedAt > lease.ttlMs * GAP)
      this.#steadyAt = extended ? lease.since.at + lease.ttlMs : 0;
    this.#extendedAt = lease.since.at;
    this.#lease = lease;
    if (extended && lease.since.at >= this.#steadyAt) this.#onExtended(extended);
    if (lease.ttlMs !== this.#leaseMs && !this.#hasWarned) {
      this.#hasWarned = true;
      const message = `leaseMs is ${this.#leaseMs}, but the shortest lease that etcd grants for it is ${lease.ttlMs}`;
      process.emitWarning(message, { code: 'FAIRLOCK_LEASE_RAISED' });
    }
    return lease;
  }
}
