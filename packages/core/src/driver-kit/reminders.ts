import { systemClock, type Timer } from '../contract/clock.js';

/** A store's word that a ticket of this lock can be dropped in `inMs`, if somebody asks then. It is for `Reminders`, not for core. */
export interface DueNotice {
  readonly type: 'due';
  readonly name: string;
  readonly inMs: number;
}

/**
 * For drivers whose store drops a ticket only when somebody asks: this asks at the moment that the store has named. It is only a
 * shortcut, because if it fails, the waiter's next recheck does the same.
 */
export class Reminders {
  readonly #settle: (name: string) => Promise<number | undefined>;
  readonly #byName = new Map<string, { readonly at: number; readonly timer: Timer }>();
  #isClosed = false;

  /** `settle` has the store look at a lock's queue. It may resolve with the time until the lock needs that again. */
  constructor(settle: (name: string) => Promise<number | undefined>) {
    this.#settle = settle;
  }

  /** A lock has one reminder, which is the earliest. */
  set(name: string, inMs: number): void {
    const [at, earlier] = [systemClock.now() + inMs, this.#byName.get(name)];
    if (this.#isClosed || !(at < (earlier?.at ?? Infinity))) return;
    earlier?.timer.cancel();
    const timer = systemClock.after(inMs + 1, () => {
      this.#byName.delete(name);
      this.#settle(name).then(
        (nextMs = Infinity) => this.set(name, nextMs),
        () => {},
      );
    });
    timer.keepAlive(false);
    this.#byName.set(name, { at, timer });
  }

  close(): void {
    this.#isClosed = true;
    for (const { timer } of this.#byName.values()) timer.cancel();
  }
}
