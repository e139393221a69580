// What the drivers of stores that can forget have in common.
import { GRACE_ID, type TicketInfo } from '../contract/driver.js';
import { checkMs } from '../util/validate.js';

/** After a promotion the grace is this much longer, since lockers need time to find out that their primary is the old one. */
export const PROMOTION_MS = 7_000;

/** Checks a driver's option `recoveryMs`, and returns the value for `Session.recoveryMs`. */
export function recoveryOption(given: unknown = 3_000): number | undefined {
  return given === false ? undefined : Math.ceil(checkMs('recoveryMs (unless false)', given, 100, 3_600_000));
}

/** During a grace, `Session.inspectInDetail` lists this first, and then each ticket in the state that is stored for it. */
export function graceEntry(opensInMs: number): TicketInfo {
  const nobody = { label: 'the store', token: 0, callers: 0, weight: 0, limit: 0, ageMs: null };
  return { id: GRACE_ID, state: 'held', ...nobody, expiresInMs: opensInMs };
}
