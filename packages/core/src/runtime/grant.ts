import type { LossReason } from '../contract/errors.js';
import type { Offer } from './claim.js';

/** The right of one caller to hold a lock. It is all that a lock's queue and a hold know of each other. */
export interface Grant {
  readonly token: number;
  /** Why the grant is no longer valid, or undefined while it is. It reads the clock, and changes nothing. */
  lossReason(): LossReason | undefined;
  /** False once its ticket is known to be gone, or has been given up. */
  readonly isInStore: boolean;
  /** True if the store has not been heard for as long as its grace lasts, even if only because this process was paused. */
  readonly isInDoubt: boolean;
  /** For a grant that is `disconnected` or in doubt: asks the store whether it has been valid all along. It never rejects. */
  proveSafe(): Promise<boolean>;
  /** While the event loop is blocked, the keeper may renew it until then, on the locker's clock. `-Infinity` ends that. */
  keepUntil(at: number, warnAfterMs: number): void;
  /** Gives the lock back. Returns a promise if the lock has yet to pass on through the store. */
  release(): Promise<void> | undefined;
  /** Instead of `release`: ends the grant, and has the store keep its ticket for `ttlMs`, for somebody to adopt. */
  offer(ttlMs: number): Promise<Offer>;
  /** Set by the hold. The queue calls it when it finds the grant lost, as the last step of that event. */
  onLost: (() => void) | undefined;
}
