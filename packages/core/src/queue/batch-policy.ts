import type { Deadline, Scheduler } from '../runtime/scheduler.js';

/** A call that comes this soon after its locker's streak is taken for the caller whose release ended that streak. */
const RETURN_MS = 1;
/** With fewer callers than this to a ticket, a locker's streaks are short, and joining two of them gains the most. */
const WELL_GATHERED = 4;

/**
 * Decides when a lock's unsent callers go to the store. A queue makes one only once it has a caller to keep back.
 *
 * The main rule is that a caller behind others of its own locker waits up to `batchMs` for company. That costs it nothing,
 * and one ticket then serves them all. The other rules are tuning, and docs/architecture.md says where they gain.
 */
export class BatchPolicy implements Deadline {
  at: number = Infinity;
  index = -1;
  readonly #batchMs: number;
  readonly #scheduler: Scheduler;
  readonly #onDue: () => void;
  /** When the callers that are being kept back must go. */
  #dueAt: number | undefined;
  /** Set by the deadline and not by the clock, so that calls made in one tick share a ticket however long that tick takes. */
  #isDue = false;
  /** A streak is an unbroken run of this locker's holds. It is `split` if a batch has been sent during it. */
  #streak: 'none' | 'whole' | 'split' = 'none';
  #leaveSentAt = 0;
  #stragglerDueBy = -Infinity;

  constructor(batchMs: number, scheduler: Scheduler, onDue: () => void) {
    this.#batchMs = batchMs;
    this.#scheduler = scheduler;
    this.#onDue = onDue;
  }

  /** Starts the wait for company, unless it has begun already. Returns false if it has ended. */
  keepBack(now: number): boolean {
    if (this.#isDue || this.#batchMs === 0) return false;
    this.#dueAt ??= now + this.#batchMs;
    if (this.at !== this.#dueAt) this.#scheduler.set(this, this.#dueAt);
    return true;
  }

  ring(): void {
    this.#isDue = true;
    this.#onDue();
  }

  onCall(now: number): void {
    if (now >= this.#stragglerDueBy) return;
    this.#isDue = true;
    this.#stragglerDueBy = -Infinity;
  }

  onHold(): void {
    if (this.#streak === 'none') this.#streak = 'whole';
  }

  onBatchSent(): void {
    if (this.#streak === 'whole') this.#streak = 'split';
  }

  onNobodyUnsent(): void {
    this.#dueAt = undefined;
    this.#isDue = false;
    this.#scheduler.clear(this);
  }

  /** A batch that has waited half of its time goes now, because it can share the store call of this leave. */
  onLeaveSent(now: number): void {
    this.#leaveSentAt = now;
    if (this.#dueAt !== undefined && this.#dueAt - now <= this.#batchMs / 2) this.#isDue = true;
  }

  /**
   * The straggler rule. Callers in a loop come back in the order in which they were served. The last of a streak comes
   * back late, because its release waited for the store. If another locker's ticket gets between it and the rest, the lock
   * changes process twice more in every later round.
   *
   * So the straggler is sent at once if the rest have been sent. It is also sent at once, with the rest, if the store is
   * so slow that they could not wait for the callers of this locker's next streak anyway.
   */
  onStreakEnd(now: number, waiters: number, tickets: number): void {
    const isNextStreakFarOff = now - this.#leaveSentAt > this.#batchMs / 4 && waiters >= WELL_GATHERED * tickets;
    if (this.#streak === 'split' || isNextStreakFarOff) this.#stragglerDueBy = now + RETURN_MS;
    this.#streak = 'none';
  }
}
