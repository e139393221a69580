// With `takeoverMs`, each hold must be confirmed soon after its locker's connection has broken. There is no time to renew
// thousands on a distant server, so one request confirms them all, and its answer stands in for one renewal of each.
import { performance } from 'node:perf_hooks';
import type { Standing, TicketRef } from '@fairlock/core';
import type { Answer } from './calls.js';
import { readList } from './format.js';
import type { Operation } from './requests.js';

/** This many renewals fit into one call, so they gain nothing from a roll call. */
const FEW_RENEWALS = 64;

type Holder = [id: string, token: number, ttlMs: number];

/** What a locker knows since its connections last changed. A later change needs a new one. */
export class RollCall {
  readonly #send: (operation: Operation) => Promise<Answer>;
  readonly #endsAt: number;
  #renewals = 0;
  #asked: { readonly at: number; readonly holders: Promise<Map<string, Holder>> } | undefined;

  /** After `endsAt`, it is too late to save a hold. */
  constructor(send: (operation: Operation) => Promise<Answer>, endsAt: number) {
    this.#send = send;
    this.#endsAt = endsAt;
  }

  /** Answers a renewal, and calls `renew` if it cannot. */
  answer<T>({ id, token }: TicketRef, renew: () => Promise<T>): Promise<T | Standing> {
    const now = performance.now();
    if (now > this.#endsAt) this.#asked = undefined;
    if (now > this.#endsAt || ++this.#renewals <= FEW_RENEWALS) return renew();
    this.#asked ??= { at: now, holders: this.#ask() };
    const ageMs = Math.ceil(now - this.#asked.at);
    return this.#asked.holders.then<T | Standing>((holders) => {
      const [, storedToken, ttlMs = 0] = holders.get(id) ?? [];
      holders.delete(id);
      return storedToken === token && ttlMs > ageMs ? { state: 'held', token, ttlMs: ttlMs - ageMs } : renew();
    });
  }

  async #ask(): Promise<Map<string, Holder>> {
    const { value, server } = await this.#send({ kind: 'roll_call' }).catch((error: unknown) => {
      this.#asked = undefined;
      throw error;
    });
    // A server that can forget a ticket is trusted only from the moment of each request, so an earlier answer will not do.
    if (server.isAtRisk || server.opensInMs > 0) return new Map();
    return new Map((readList(value) as Holder[]).map((holder) => [holder[0], holder]));
  }
}
