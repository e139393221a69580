import { NO_LIMIT, type Share, type TicketRef } from '../contract/driver.js';

/**
 * What a caller asks of a name. Consecutive callers share a ticket if they have the very same claim object and it is to
 * write (they then enter one by one) or to read (they then enter together). A claim of permits has a ticket to itself.
 */
export interface Claim extends Share {
  readonly kind: 'write' | 'read' | 'permits';
  /** Whether a call made under a hold of the same name re-enters that hold. */
  readonly reenters: boolean;
  /** Text that its ticket shows to other lockers. */
  readonly value?: string | undefined;
  /** Set if the claim takes over a ticket that is in the store already, and does not append one. */
  readonly adopts?: Offer;
}

/** A ticket that its holder has given up for somebody to adopt. */
export interface Offer extends TicketRef {
  /** The token of the hold, which is one of the ticket's. */
  readonly holdToken: number;
}

export const WRITE: Claim = { kind: 'write', weight: 1, limit: 1, reenters: true };
export const READ: Claim = { kind: 'read', weight: 1, limit: NO_LIMIT, reenters: true };

export function permitsClaim(weight: number, permits: number): Claim {
  return { kind: 'permits', weight, limit: permits, reenters: false };
}

/** An exclusive claim that always goes to the store for a ticket of its own, as a leader's must. */
export function ownTicketClaim(value?: string): Claim {
  return { ...WRITE, reenters: false, value };
}

/** Two tickets of this weight do not fit together, but one fits beside any likely number of readers. */
const OVER_HALF = 2 ** 30;

/** The claim of a periodic job. It excludes other runs, but not the shared tickets that record which periods have run. */
export function jobRunClaim(value: string): Claim {
  return { kind: 'write', weight: OVER_HALF, limit: NO_LIMIT, reenters: false, value };
}

export function isJobRun({ weight, limit }: Share): boolean {
  return weight === OVER_HALF && limit === NO_LIMIT;
}

/** What a ticket with this share was taken for, as far as the store shows. */
export function kindOfShare({ weight, limit }: Share): 'lock' | 'reader' | 'permit' {
  if (limit === NO_LIMIT) return weight === OVER_HALF ? 'lock' : 'reader';
  return limit === 1 ? 'lock' : 'permit';
}

/** Whether nothing else is admitted beside it. */
export function isExclusive(share: Share): boolean {
  return share.weight >= share.limit;
}
