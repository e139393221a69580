import type { Timer } from './clock.js';
import type { Runtime } from './runtime.js';

/** A caller in a loop is back within this long. */
const RETURN_MS = 1;

interface Wait {
  readonly until: number;
  readonly timer: Timer;
  /** The callers that were ahead of the batch have all entered, and it waits for the last of them alone. */
  readonly isForLast: boolean;
}

/**
 * When a lane's unsent callers go to the store. Every ticket costs two store calls, and one that lands behind another
 * locker's costs a hand-over too. Callers in a loop keep their order from round to round, so a group that is once cut in
 * two pays that in every later round. A turn is a run of this locker's holds, and these rules keep its callers together.
 */
export class Batching {
  readonly #runtime: Runtime;
  readonly #onDue: () => void;
  /** `split`: a batch has been sent during it. */
  #turn: 'none' | 'whole' | 'split' = 'none';
  #followsStranger = false;
  #leftAt = 0;
  /** How long the store took to end the last turn. */
  #leaveMs = 0;
  /** A call before this moment is taken for the last caller of the turn, and is sent at once. */
  #hurryUntil = -Infinity;
  #isDue = false;
  #wait: Wait | undefined;

  constructor(runtime: Runtime, onDue: () => void) {
    this.#runtime = runtime;
    this.#onDue = onDue;
  }

  /** How much longer a batch is kept back. Zero or less if none is. */
  get leftMs(): number {
    return this.#wait && !this.#isDue ? this.#wait.until - this.#runtime.clock.now() : 0;
  }

  onCall(calledAt: number): void {
    if (calledAt >= this.#hurryUntil) return;
    this.#isDue = true;
    this.#hurryUntil = -Infinity;
  }

  onHold(followsStranger: boolean): void {
    if (this.#turn !== 'none') return;
    this.#turn = 'whole';
    this.#followsStranger = followsStranger;
  }

  /** A batch shares the leave's call if it has waited half its time, or if the last caller would be back too late. */
  onLeave(): void {
    const { clock, settings } = this.#runtime;
    this.#leftAt = clock.now();
    if (this.#wait) this.#isDue = this.leftMs <= (this.#wait.isForLast ? this.#leaveMs : settings.batchMs / 2);
  }

  /**
   * The store has passed the lock to others. The last caller of the turn waited for that, so it calls again later than
   * the rest. It is sent at once unless more company can come, which is from the locker's next turn: that is two
   * hand-overs away, and a slow store does not make them within `batchMs`.
   */
  onTurnEnd(): void {
    const { clock, settings } = this.#runtime;
    const now = clock.now();
    this.#leaveMs = now - this.#leftAt;
    const isSlow = this.#leaveMs > settings.batchMs / 4;
    if (this.#turn === 'split' || this.#wait?.isForLast || isSlow) this.#hurryUntil = now + RETURN_MS;
    this.#turn = 'none';
  }

  /** Whether the unsent callers wait on for company. That costs them nothing in this locker while others are ahead. */
  keepsBack(hasCallersAhead: boolean): boolean {
    const { batchMs } = this.#runtime.settings;
    if (this.#isDue || batchMs === 0) return false;
    if (hasCallersAhead) {
      this.#wait ??= this.#waitFor(batchMs, false);
    } else if (!this.#wait?.isForLast) {
      // With no other locker to fill the gap, the next ticket must be in the store before this one ends.
      if (!this.#wait || this.leftMs <= 0 || this.#turn === 'none' || !this.#followsStranger) return false;
      this.#wait.timer.cancel();
      this.#wait = this.#waitFor(Math.min(RETURN_MS, this.leftMs), true);
    }
    return this.leftMs > 0;
  }

  onBatch(): void {
    if (this.#turn === 'whole') this.#turn = 'split';
  }

  onNoneUnsent(): void {
    this.#isDue = false;
    this.#wait?.timer.cancel();
    this.#wait = undefined;
  }

  #waitFor(ms: number, isForLast: boolean): Wait {
    const { clock } = this.#runtime;
    return { until: clock.now() + ms, timer: clock.after(ms, this.#onDue), isForLast };
  }
}
