import type { Clock } from '../contract/clock.js';
import { Alarm, type Scheduler } from './scheduler.js';

/**
 * A clock that stops while this process is stalled. A store's silence is measured on it, so that the store is not blamed
 * for time in which we could neither send a request nor read its reply.
 *
 * It finds stalls by ticking: a tick that comes late was held up by one. It ticks only while requests are under way,
 * or an epoch has members.
 */
export class RunningTime {
  readonly #clock: Clock;
  readonly #scheduler: Scheduler;
  readonly #tickMs: number;
  readonly #alarm: Alarm;
  #tickAt = Infinity;
  #stalledMs = 0;

  /** `onTick` returns whether to go on ticking. */
  constructor(clock: Clock, scheduler: Scheduler, tickMs: number, onTick: () => boolean) {
    this.#clock = clock;
    this.#scheduler = scheduler;
    this.#tickMs = tickMs;
    this.#alarm = new Alarm(() => {
      this.#stalledMs += clock.now() - this.#tickAt;
      this.#tickAt = Infinity;
      if (onTick()) this.start();
    });
  }

  /** The running time at `now`, which must be the present on the ordinary clock. */
  now(now: number = this.#clock.now()): number {
    return Math.min(now, this.#tickAt) - this.#stalledMs;
  }

  /** How long the process has been stalled so far. */
  get stalledMs(): number {
    const now = this.#clock.now();
    return now - this.now(now);
  }

  start(): void {
    if (this.#tickAt < Infinity) return;
    this.#tickAt = this.#clock.now() + this.#tickMs;
    this.#scheduler.set(this.#alarm, this.#tickAt);
  }
}
