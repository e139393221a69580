import { isExclusive } from '../runtime/claim.js';
import { WaiterQueue } from '../util/waiter-queue.js';
import type { Ticket } from './ticket.js';
import type { TicketGrant } from './ticket-grant.js';

/** Those of one locker's callers that are inside a lock now. */
export class Grants {
  readonly #inside = new WaiterQueue<TicketGrant, TicketGrant>();

  get size(): number {
    return this.#inside.size;
  }

  /** Whether one caller has the lock to itself. */
  get isExclusive(): boolean {
    const first = this.#inside.first;
    return first !== undefined && isExclusive(first.ticket.claim);
  }

  /**
   * The callers of an exclusive ticket enter one at a time. This also covers two tickets of ours: the grant of the second
   * can overtake the notice that the first was evicted, and the hold on the first must be told before another begins.
   */
  hasRoomFor(ticket: Ticket): boolean {
    return this.size === 0 || (!isExclusive(ticket.claim) && !this.isExclusive);
  }

  add(grant: TicketGrant): void {
    this.#inside.add(grant, grant);
  }

  /** Returns false if it was taken out already. */
  remove(grant: TicketGrant): boolean {
    return this.#inside.remove(grant);
  }

  takeAll(): TicketGrant[] {
    const taken = [...this.#inside];
    for (const grant of taken) this.remove(grant);
    return taken;
  }

  /** Those that rest on this ticket. */
  of(ticket: Ticket): TicketGrant[] {
    const found: TicketGrant[] = [];
    for (const grant of this.#inside) {
      if (found.length === ticket.holds) break;
      if (grant.ticket === ticket) found.push(grant);
    }
    return found;
  }
}
