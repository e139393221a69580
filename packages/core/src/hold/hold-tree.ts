import type { Timer } from '../contract/clock.js';
import { LockLostError, type LossReason } from '../contract/errors.js';
import type { Offer } from '../runtime/claim.js';
import { events, publishSoon } from '../runtime/events.js';
import type { Grant } from '../runtime/grant.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Call, CallObserver } from '../runtime/waiter.js';

/** What a hold needs of its locker. */
export interface HoldOwner {
  readonly runtime: Runtime;
  /** Called once for each outermost hold, when it has ended or been lost. */
  onHoldOver(): void;
}

/** What an outermost hold and all its re-entries share: the grant, the `maxHoldMs` deadlines, and the outcome. */
export class HoldTree {
  readonly name: string;
  readonly runtime: Runtime;
  readonly token: number;
  /** Whether the user's code has taken a `signal` of one of its holds, and so must be told without asking. */
  isWatched = false;
  /** It is dropped at the end, so that a hold that somebody still refers to does not keep its ticket and queue alive. */
  #grant: Grant | undefined;
  readonly #owner: HoldOwner;
  /** Set if anybody was listening for events when the hold began. */
  #observed: { readonly call: Call; readonly since: number } | undefined;
  #observer: CallObserver | undefined;
  readonly #warnAfterMs: number;
  /** `at` is on the clock of limits, and `realAt` on the locker's own, which is the keeper's too. */
  #deadlines: Map<object, { readonly at: number; readonly realAt: number; readonly timer: Timer }> | undefined;
  /** The earliest `realAt`, or `-Infinity` once the grant is no longer needed. */
  #keptUntil = Infinity;
  #passedOn: Promise<void> | undefined;
  /** After a loss that leaves the ticket in the store: the holds whose work has yet to end. */
  #working: Set<object> | undefined;

  constructor(owner: HoldOwner, name: string, grant: Grant, call: Call) {
    this.name = name;
    this.runtime = owner.runtime;
    this.token = grant.token;
    this.#grant = grant;
    this.#owner = owner;
    this.#observer = call.observer;
    this.#observed = events.hasSubscribers ? { call, since: this.runtime.clock.now() } : undefined;
    this.#warnAfterMs = call.observer?.warnAfterMs ?? Infinity;
    this.#keepUntil(Infinity);
  }

  /** After a normal end, this resolves when the store has passed the lock on. Undefined if there is no need to wait. */
  get passedOn(): Promise<void> | undefined {
    return this.#passedOn;
  }

  /** Why the holds are lost by now, if they are. It reads the clocks, because timers can be late. */
  lossReason(): LossReason | undefined {
    const reason = this.#grant?.lossReason();
    if ((reason && reason !== 'disconnected') || !this.#deadlines) return reason;
    const now = this.runtime.limitClock.now();
    for (const { at } of this.#deadlines.values()) if (now >= at) return 'max-hold';
    return reason;
  }

  errorFor(reason: LossReason): LockLostError {
    return new LockLostError(
      this.name,
      reason,
      undefined,
      reason === 'expired' ? this.runtime.keeper.obstacle : undefined,
    );
  }

  /** Whether the store's silence is all that is wrong, and nobody is waiting to hear of it. The holds may yet prove safe. */
  mayKeepQuiet(reason: LossReason): boolean {
    return reason === 'disconnected' && !this.isWatched && this.#grant?.isInStore === true;
  }

  get isInDoubt(): boolean {
    return this.#grant?.isInDoubt === true;
  }

  async proveSafe(): Promise<boolean> {
    return (await this.#grant?.proveSafe()) === true;
  }

  hasDeadline(hold: object): boolean {
    return this.#deadlines?.has(hold) === true;
  }

  setDeadline(hold: object, ms: number, onPassed: () => void): void {
    const { clock, limitClock } = this.runtime;
    this.clearDeadline(hold);
    const timer = limitClock.after(ms, onPassed);
    // The deadline matters only to those who wait for the lock, and they keep the process alive themselves.
    timer.keepAlive(false);
    this.#deadlines ??= new Map();
    const realAt = clock.now() + ms;
    this.#deadlines.set(hold, { at: limitClock.now() + ms, realAt, timer });
    if (realAt < this.#keptUntil) this.#keepUntil(realAt);
  }

  clearDeadline(hold: object): void {
    const deadline = this.#deadlines?.get(hold);
    if (!this.#deadlines || !deadline) return;
    deadline.timer.cancel();
    this.#deadlines.delete(hold);
    if (deadline.realAt !== this.#keptUntil) return;
    let earliest = Infinity;
    for (const { realAt } of this.#deadlines.values()) earliest = Math.min(earliest, realAt);
    this.#keepUntil(earliest);
  }

  /** The outermost hold and all its re-entries have ended normally. */
  end(): void {
    this.publishEnd(undefined);
    this.#keepUntil(-Infinity);
    this.#passedOn = this.#grant?.release();
    this.#grant = undefined;
    this.#owner.onHoldOver();
  }

  /** Like `end`, but the lock is kept for an adopter. A closing locker waits for that, as it does for a hold. */
  async offer(ttlMs: number): Promise<Offer> {
    const grant = this.#grant as Grant;
    this.#keepUntil(-Infinity);
    this.#grant = undefined;
    this.publishEnd(undefined);
    try {
      return await grant.offer(ttlMs);
    } finally {
      this.#owner.onHoldOver();
    }
  }

  /**
   * The store has been silent, but may still have the ticket or take it back. So the grant is kept until these holds are
   * released, and work that ignores its signal is still alone. `maxHoldMs` ends that too, and so does `atMostMs`.
   */
  keepFor(holds: readonly object[], atMostMs: number): void {
    this.#working = new Set(holds);
    if (atMostMs < Infinity) this.setDeadline(this, atMostMs, () => this.stopKeeping());
  }

  /** The work of one lost hold has ended. Without `hold`, the grant is released whatever still runs. */
  stopKeeping(hold?: object): void {
    if (!this.#working) return;
    if (hold && (!this.#working.delete(hold) || this.#working.size > 0)) return;
    this.#working = undefined;
    this.releaseAfterLoss();
  }

  /**
   * A loss may be found by a mere look at `held`, and a look must not move the lock's queue. So that is postponed, though
   * never past the locker's next call.
   */
  releaseAfterLoss(): void {
    this.#keepUntil(-Infinity);
    for (const hold of this.#deadlines?.keys() ?? []) this.clearDeadline(hold);
    this.runtime.loop.postpone(() => {
      void this.#grant?.release();
      this.#owner.onHoldOver();
    });
  }

  publishEnd(loss: LockLostError | undefined): void {
    this.#observer?.onEnd();
    this.#observer = undefined;
    if (!this.#observed) return;
    const { call, since } = this.#observed;
    // The call refers to the holds that it was made under, which must not be kept for ever.
    this.#observed = undefined;
    const end = { name: this.name, call, token: this.token, holdMs: this.runtime.clock.now() - since };
    publishSoon(loss ? { type: 'lost', reason: loss.reason, ...end } : { type: 'released', ...end });
  }

  #keepUntil(at: number): void {
    this.#keptUntil = at;
    this.#grant?.keepUntil(at, this.#warnAfterMs);
  }
}
