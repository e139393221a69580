// How a modelled store knows that it may have forgotten a lock. It follows packages/redis/src/lua/ledger.lua.
import type { Clock } from '@fairlock/core';

/** The rules of a store that can forget. A mutant takes one of them out of the model. */
export const STORE_RULES = [
  'grace',
  'list-of-locks',
  'larger-token-wins',
  'no-reclaim-after-force-release',
  'look-up',
  'longer-grace-after-promotion',
  'tokens-from-end-of-grace',
  'inherited-waiters-go',
  'no-takeover-in-doubt',
  'longer-grace-in-doubt',
  'longer-reservation-wins',
  'reservation-wins-its-token',
  'earlier-locker-is-told',
  'kept-ticket-keeps-its-end',
] as const;

export type StoreRule = (typeof STORE_RULES)[number];

export interface Recovery {
  readonly ms: number;
  follows(rule: StoreRule): boolean;
}

/** What a lock's own key says of its grace. */
interface Shut {
  until: number;
  /** The ids and tokens that are meant to be gone, and must not be written back. */
  readonly barred: Set<string>;
}

export class Ledger {
  opensAt: number;
  readonly #id: string;
  readonly #clock: Clock;
  readonly #recovery: Recovery;
  readonly #shut = new Map<string, Shut>();
  /** The locks that are listed but whose keys have gone, each with its latest deadline. */
  readonly #missing = new Map<string, number>();
  #losses = 0;
  #splitEndsAt = 0;

  constructor(clock: Clock, recovery: Recovery, graceMs: number) {
    this.#id = clock.now().toFixed(4);
    this.#clock = clock;
    this.#recovery = recovery;
    this.opensAt = clock.now() + (recovery.follows('grace') ? graceMs : 0);
  }

  get epoch(): string {
    return `${this.#id}/${this.#losses}`;
  }

  /** Every operation on a lock begins with this. It returns the lock's grace, if it is in one. */
  touch(name: string): Shut | undefined {
    const now = this.#clock.now();
    const isLost = (this.#missing.get(name) ?? 0) > now;
    this.#missing.delete(name);
    if (isLost) this.#losses++;
    const until = Math.max(this.opensAt, isLost ? Math.max(now + this.#recovery.ms, this.#splitEndsAt) : 0);
    if (until > now && !this.graceOf(name)) this.#shut.set(name, { until, barred: new Set() });
    return this.graceOf(name);
  }

  /** Until then, a holder that has not reclaimed may have moved to a new primary. So no grace ends earlier. */
  doubt(until: number): void {
    if (!this.#recovery.follows('longer-grace-in-doubt')) return;
    const now = this.#clock.now();
    this.#splitEndsAt = until;
    if (this.opensAt > now) this.opensAt = Math.max(this.opensAt, until);
    for (const shut of this.#shut.values()) if (shut.until > now) shut.until = Math.max(shut.until, until);
  }

  graceOf(name: string): Shut | undefined {
    const shut = this.#shut.get(name);
    return shut && shut.until > this.#clock.now() ? shut : undefined;
  }

  /** Whether the lock can be granted, with no grace still to come. */
  isOpen(name: string): boolean {
    return this.opensAt <= this.#clock.now() && !this.graceOf(name) && !this.#missing.has(name);
  }

  onKeyEvicted(name: string, deadlines: number[]): void {
    const listedUntil = Math.max(this.#missing.get(name) ?? 0, this.graceOf(name)?.until ?? 0, ...deadlines);
    if (this.#recovery.follows('list-of-locks')) this.#missing.set(name, listedUntil);
    this.#shut.delete(name);
  }
}
