import type { LossReason } from '../contract/errors.js';
import type { Offer } from '../runtime/claim.js';
import type { Grant } from '../runtime/grant.js';
import type { Ticket } from './ticket.js';

export interface GrantIssuer {
  release(grant: TicketGrant): Promise<void> | undefined;
  offer(grant: TicketGrant, ttlMs: number): Promise<Offer>;
  proveSafe(grant: TicketGrant): Promise<boolean>;
}

/** A grant that rests on a ticket. It has no standing of its own, so one change of the ticket invalidates all its grants. */
export class TicketGrant implements Grant {
  readonly ticket: Ticket;
  readonly token: number;
  onLost: (() => void) | undefined;
  readonly #issuer: GrantIssuer;
  #keptUntil = -Infinity;

  constructor(issuer: GrantIssuer, ticket: Ticket) {
    this.ticket = ticket;
    this.token = ticket.beginHold();
    this.#issuer = issuer;
  }

  get isInStore(): boolean {
    return this.ticket.isQueued;
  }

  get isInDoubt(): boolean {
    return this.ticket.isInDoubt;
  }

  lossReason(): LossReason | undefined {
    return this.ticket.lossReason();
  }

  proveSafe(): Promise<boolean> {
    return this.#issuer.proveSafe(this);
  }

  keepUntil(at: number, warnAfterMs: number): void {
    if (at === this.#keptUntil) return;
    this.ticket.moveDeadline(this.#keptUntil, at, warnAfterMs);
    this.#keptUntil = at;
  }

  release(): Promise<void> | undefined {
    return this.#issuer.release(this);
  }

  offer(ttlMs: number): Promise<Offer> {
    return this.#issuer.offer(this, ttlMs);
  }
}
