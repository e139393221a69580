import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { DeadlockStep, LossReason } from './errors.js';

/** The name of the diagnostics channel. */
export const LOCK_CHANNEL = 'fairlock';

/**
 * A call is `queued`, in its caller's async context, and then `abandoned`, or `acquired` and then `released` or `lost`.
 * Those events share one `call` object, to use as the key of a WeakMap. Re-entries publish nothing. More types may come.
 */
export type LockEvent =
  | { type: 'queued'; name: string; call: object }
  /** `error` is undefined for a try that found the lock busy, and for a call that left the queue to re-enter. */
  | { type: 'abandoned'; name: string; call: object; waitMs: number; error: unknown }
  | { type: 'acquired'; name: string; call: object; token: number; waitMs: number }
  | { type: 'released'; name: string; call: object; token: number; holdMs: number }
  | { type: 'lost'; name: string; call: object; token: number; holdMs: number; reason: LossReason }
  /** The call has waited, or held, for longer than `warnAfterMs`. `line` is the place in the user's code that made it. */
  | {
      type: 'long-wait';
      name: string;
      call: object;
      waitMs: number;
      holder: string | undefined;
      line: string | undefined;
    }
  | {
      type: 'long-hold';
      name: string;
      call: object;
      holdMs: number;
      token: number;
      holder: string;
      line: string | undefined;
    }
  /** Each locker that has a caller in a deadlock publishes this once. */
  | { type: 'deadlock'; name: string; call: object; cycle: readonly DeadlockStep[] }
  /** A ticket was lost, and this many of the locker's callers go to the back of the queue. */
  | { type: 'requeued'; name: string; callers: number }
  /** The store is new or may have lost data, and grants nothing for `opensInMs`. Each locker that meets this says so once. */
  | { type: 'recovering'; name: string | undefined; opensInMs: number }
  /** One request failed. It is sent again, unless the store refused it for good. */
  | { type: 'store-error'; name: string | undefined; error: unknown };

/** Subscribes to the events of every locker in this thread, and returns the way to stop. */
export function onLockEvent(listener: (event: LockEvent) => void): () => void {
  const onMessage = (message: unknown): void => listener(message as LockEvent);
  subscribe(LOCK_CHANNEL, onMessage);
  return () => void unsubscribe(LOCK_CHANNEL, onMessage);
}
