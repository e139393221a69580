import type { Hold } from '../contract/api.js';
import type { Timer } from '../contract/clock.js';
import type { TicketInfo } from '../contract/driver.js';
import { LockLostError, type LossReason, quote } from '../contract/errors.js';
import type { WatchedCall } from '../diagnostics/watched-call.js';
import type { LockerCore } from '../locker/locker.js';
import type { Ticket } from '../queue/ticket.js';
import type { KeptRef } from '../queue/transfer.js';
import type { Call, Waiter } from '../queue/waiter.js';
import type { Claim } from '../runtime/claim.js';
import { events, publishSoon } from '../runtime/events.js';
import { checkTtl } from '../runtime/settings.js';
import { isKeptFor, type KeptPurpose, LONGEST_SILENCE_MS } from '../runtime/store-client.js';
import { detached } from '../util/detached.js';
import { freshController } from '../util/fresh-signal.js';
import { checkMs, checkOptions } from '../util/validate.js';
import { writePass } from './pass.js';
import { ReentryQueue } from './reentry-queue.js';

/** A hold as a lock's methods see it. It is of one name, or of all the names of a multi-lock. */
export interface OwnedHold extends Hold {
  /** The holds of single names that it consists of. */
  readonly parts: readonly LockHold[];
  /** Set if it was lost before it had ended. */
  readonly loss: LockLostError | undefined;
  /** Releases it, and resolves when its re-entries have ended too. Undefined if there is nothing to wait for. */
  finish(): Promise<unknown> | undefined;
}

/** When a `maxHoldMs` runs out. `at` is on the clock of limits, and `realAt` on the locker's own, which is the keeper's too. */
interface Limit {
  readonly at: number;
  readonly realAt: number;
  readonly timer: Timer;
}

/** Most holds that read `wanted` are over by then, and so cost the store nothing. */
const FIRST_LOOK_MS = 100;

/**
 * A hold of one name at one depth. The outermost one rests on a ticket. A re-entry never reaches the store: each hold has a
 * queue of its own, in which the calls made under it wait for each other.
 */
export class LockHold implements OwnedHold {
  readonly name: string;
  readonly token: number;
  readonly depth: number;
  readonly claim: Claim;
  readonly #locker: LockerCore;
  readonly #parent: LockHold | undefined;
  readonly #root: LockHold;
  readonly #isManual: boolean;
  /** It is `draining` once it is released, while re-entries that it had accepted are still waiting or inside. */
  #state: 'open' | 'draining' | 'ended' | LockLostError = 'open';
  /** Made when `signal` is first read, because on Node 20 a signal costs more than the rest of a hold. */
  #controller: AbortController | undefined;
  #reentries: ReentryQueue | undefined;
  #onOver: (() => void) | undefined;
  /** Set if it has had to ask the store whether it may end normally. */
  #proof: 'asked' | 'given' | undefined;

  // Only the outermost hold uses the remaining fields, for itself and all its re-entries.

  /** It is dropped at the end, so that a hold that somebody still refers to does not keep its ticket and queue alive. */
  #ticket: Ticket | undefined;
  #watched: WatchedCall | undefined;
  /** Set if anybody was listening for events when the hold began. */
  #observed: { readonly call: Call; readonly since: number } | undefined;
  /** Whether the user's code has taken a `signal`, and so must be told of a loss without asking. */
  #isListenedTo = false;
  #wanted: AbortController | undefined;
  #stopLooking: (() => void) | undefined;
  #limits: Map<object, Limit> | undefined;
  #keptUntil = Infinity;
  /** After a normal end, this resolves when the store has passed the lock on. Undefined if there is no need to wait. */
  #passedOn: Promise<void> | undefined;
  /** After a loss that leaves the ticket in the store: the holds whose work has yet to end. */
  #working: Set<LockHold> | undefined;

  /** A re-entry has no `ticket`. */
  constructor(locker: LockerCore, { call, watched }: Waiter, token: number, ticket?: Ticket) {
    const parent = call.reenters;
    this.name = call.name;
    this.token = token;
    this.depth = (parent?.depth ?? 0) + 1;
    this.claim = call.claim;
    this.#locker = locker;
    this.#parent = parent;
    this.#root = parent ? parent.#root : this;
    this.#isManual = call.origin.isManual;
    if (ticket) {
      this.#ticket = ticket;
      this.#watched = watched;
      this.#observed = events.hasSubscribers ? { call, since: locker.clock.now() } : undefined;
      locker.countHold(1);
    }
    // A re-entry is under its outermost hold's limit already.
    this.limit(call.maxHoldMs ?? (parent ? Infinity : call.limits.maxHoldMs));
  }

  // What the user's code sees.

  get signal(): AbortSignal {
    if (!this.#root.#isListenedTo) {
      this.#root.#isListenedTo = true;
      this.#noticeLoss();
    }
    return this.lossSignal;
  }

  get wanted(): AbortSignal {
    const root = this.#root;
    root.#wanted ??= root.#lookForWaiters();
    return root.#wanted.signal;
  }

  /** If this finds the hold lost, it aborts `signal` before it answers, so that the two never disagree. */
  get held(): boolean {
    this.#noticeLoss();
    return this.isOpen;
  }

  // These two are arrow functions, so that they work when a callback destructures its hold.
  readonly extend = (ms: number): void => {
    checkMs('The argument of extend', ms, 1);
    if (!this.held) throw this.loss ?? new TypeError(`The hold of ${quote(this.name)} is released: cannot extend it`);
    let limited: LockHold | undefined = this;
    while (limited && !this.#root.#limits?.has(limited)) limited = limited.#parent;
    (limited ?? this).limit(ms);
  };

  readonly release = (): Promise<void> => {
    this.#noticeLoss();
    this.#release();
    return this.#root.#passedOn ?? Promise.resolve();
  };

  /** It is a getter for the same reason, because few holds are transferred and a function for each would cost them all. */
  get transfer(): Hold['transfer'] {
    return (options) => this.#transfer(options);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.release();
  }

  // What the rest of core sees.

  get parts(): readonly LockHold[] {
    return [this];
  }

  get loss(): LockLostError | undefined {
    return typeof this.#state === 'string' ? undefined : this.#state;
  }

  /** Set if the lock was lost, even if this re-entry had ended by then. */
  get outermostLoss(): LockLostError | undefined {
    return this.#root.loss;
  }

  /** The same as `signal`, but to take it does not mean that the user's code is listening. */
  get lossSignal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = freshController(() => this.#noticeLoss());
      if (this.loss) this.#controller.abort(this.loss);
    }
    return this.#controller.signal;
  }

  /** Whether it is neither released nor lost, as far as is known without reading the clock. */
  get isOpen(): boolean {
    return this.#state === 'open';
  }

  /** Whether it keeps the lock no longer. A released hold still does, until its re-entries have ended. */
  get isOver(): boolean {
    return this.#state !== 'open' && this.#state !== 'draining';
  }

  /** While the event loop is blocked, the keeper may renew its ticket until then, on the locker's clock. */
  get keptUntil(): number {
    return this.#keptUntil;
  }

  get warnAfterMs(): number {
    return this.#watched?.warnAfterMs ?? Infinity;
  }

  /** Where the calls that re-enter this hold wait for each other. */
  get reentries(): ReentryQueue {
    this.#reentries ??= new ReentryQueue(
      this.#locker,
      (waiter) => new LockHold(this.#locker, waiter, this.token),
      () => this.#endIfDrained(),
    );
    return this.#reentries;
  }

  belongsTo(locker: LockerCore): boolean {
    return this.#locker === locker;
  }

  // A normal end.

  finish(): Promise<unknown> | undefined {
    this.#release();
    if (this.#state !== 'draining') return this.#root.#passedOn;
    return new Promise<void>((resolve) => {
      this.#onOver = resolve;
    }).then(() => this.#root.#passedOn);
  }

  #release(): void {
    const root = this.#root;
    // The outermost limit also bounds the re-entries that are still at work.
    if (this.loss && this.#parent) root.#clearLimit(this);
    if (root.#working?.delete(this) && root.#working.size === 0) root.#giveBackAfterLoss();
    if (!this.isOpen) return;
    this.#state = 'draining';
    this.#endIfDrained();
  }

  /** Ends this hold if it is released and nothing is left under it, and then those around it that waited only for that. */
  #endIfDrained(): void {
    for (let hold: LockHold | undefined = this; hold; hold = hold.#parent) {
      if (hold.#state !== 'draining' || hold.#reentries?.isEmpty === false) return;
      if (!hold.#isManual && !hold.#isSureToHaveBeenAlone()) return;
      hold.#end('ended');
      if (hold.#parent) hold.#parent.#reentries?.exit(hold);
      else hold.#passedOn = hold.#giveBack();
    }
  }

  /**
   * A `run` that resolves promises this of all the work under it, so it is checked as that ends. If it is not sure, the hold is
   * lost, or asks the store and ends on the answer.
   */
  #isSureToHaveBeenAlone(): boolean {
    if (this.#proof) return this.#proof === 'given';
    const root = this.#root;
    const reason = root.#lossReason();
    if (!reason && !root.#ticket?.isInDoubt) return true;
    if (reason && !root.#mayKeepQuiet(reason)) this.#loseAtEnd(reason);
    else this.#askForProof();
    return false;
  }

  #askForProof(): void {
    const root = this.#root;
    this.#proof = 'asked';
    root.#passedOn = new Promise((resolve) => {
      // Unlike `run`, a release does not wait for a silent store.
      const timer = this.#locker.clock.after(LONGEST_SILENCE_MS, resolve);
      void root.#ticket?.proveSafe().then((isSafe) => {
        timer.cancel();
        root.#passedOn = undefined;
        if (isSafe) {
          this.#proof = 'given';
          this.#endIfDrained();
        } else this.#loseAtEnd('disconnected');
        resolve(root.#passedOn);
      });
    });
  }

  #loseAtEnd(reason: LossReason): void {
    this.lose(reason);
    this.#release();
  }

  #end(state: 'ended' | LockLostError): void {
    if (this.isOver) return;
    this.#state = state;
    this.#onOver?.();
    if (state === 'ended') this.#root.#clearLimit(this);
    this.#stopLooking?.();
    this.#watched?.onEnd();
    this.#watched = undefined;
    if (!this.#observed) return;
    const { call, since } = this.#observed;
    // The call refers to the holds that it was made under, which must not be kept for ever.
    this.#observed = undefined;
    const end = { name: this.name, call, token: this.token, holdMs: this.#locker.clock.now() - since };
    publishSoon(state === 'ended' ? { type: 'released', ...end } : { type: 'lost', reason: state.reason, ...end });
  }

  #giveBack(): Promise<void> | undefined {
    const ticket = this.#ticket as Ticket;
    this.#ticket = undefined;
    const passedOn = ticket.queue.release(ticket, this);
    this.#locker.countHold(-1);
    return passedOn;
  }

  // A loss.

  /** Called by its ticket or its queue, as the last step of an event that may have cost it the lock. */
  onTicketLost(): void {
    const reason = this.#lossReason();
    if (reason && !this.#mayKeepQuiet(reason)) this.lose(reason);
  }

  /** Ends the hold at every depth, for good. All depths are marked first, then told, and then the lock moves on. */
  lose(reason: LossReason | LockLostError): void {
    const root = this.#root;
    if (root.isOver) return;
    const { keeper, settings } = this.#locker;
    const obstacle = reason === 'expired' ? keeper.obstacle : undefined;
    const loss = typeof reason === 'string' ? new LockLostError(this.name, reason, undefined, obstacle) : reason;
    const holds = [root];
    const working: LockHold[] = [];
    for (const hold of holds) {
      if (hold.isOpen && loss.reason === 'disconnected') working.push(hold);
      hold.#end(loss);
      for (const inner of hold.#reentries?.end(loss) ?? []) holds.push(inner);
    }
    if (working.length > 0) {
      // The store has been silent, but may still have the ticket or take it back. So the ticket is kept until these holds are
      // released, and work that ignores its signal is still alone. Code that has been told of a loss need not release, so a
      // hold from `acquire` keeps it for one lease at most.
      root.#working = new Set(working);
      if (working.some((hold) => hold.#isManual)) root.#setLimit(working, settings.leaseMs);
    }
    detached(() => {
      for (const hold of holds) hold.#controller?.abort(loss);
    });
    if (working.length === 0) root.#giveBackAfterLoss();
  }

  #noticeLoss(): void {
    const reason = this.#root.#lossReason();
    if (reason) this.lose(reason);
  }

  /** Why the holds are lost by now, if they are. It reads the clocks, because timers can be late. */
  #lossReason(): LossReason | undefined {
    if (this.isOver) return undefined;
    const reason = this.#ticket?.lossReason();
    if ((reason && reason !== 'disconnected') || !this.#limits) return reason;
    const now = this.#locker.limitClock.now();
    for (const { at } of this.#limits.values()) if (now >= at) return 'max-hold';
    return reason;
  }

  /** Whether the store's silence is all that is wrong, and nobody is waiting to hear of it. The holds may yet prove safe. */
  #mayKeepQuiet(reason: LossReason): boolean {
    return reason === 'disconnected' && !this.#isListenedTo && this.#ticket?.isQueued === true;
  }

  /**
   * A loss may be found by a mere look at `held`, and a look must not move the lock's queue. So that is postponed, though
   * never past the locker's next call.
   */
  #giveBackAfterLoss(): void {
    this.#working = undefined;
    this.#keepUntil(-Infinity);
    for (const key of this.#limits?.keys() ?? []) this.#clearLimit(key);
    this.#locker.loop.postpone(() => void this.#giveBack());
  }

  // `maxHoldMs`.

  /** Sets this hold's own limit. When that of any depth runs out, the lock is lost. */
  limit(ms: number): void {
    if (ms < Infinity || this.#root.#limits?.has(this)) this.#root.#setLimit(this, ms);
  }

  #setLimit(key: object, ms: number): void {
    const { clock, limitClock } = this.#locker;
    this.#clearLimit(key);
    const timer = limitClock.after(ms, () => {
      this.lose('max-hold');
      if (this.#working) this.#giveBackAfterLoss();
    });
    // The limit matters only to those who wait for the lock, and they keep the process alive themselves.
    timer.keepAlive(false);
    const realAt = clock.now() + ms;
    this.#limits = (this.#limits ?? new Map<object, Limit>()).set(key, { at: limitClock.now() + ms, realAt, timer });
    if (realAt < this.#keptUntil) this.#keepUntil(realAt);
  }

  #clearLimit(key: object): void {
    const limit = this.#limits?.get(key);
    if (!this.#limits || !limit) return;
    limit.timer.cancel();
    this.#limits.delete(key);
    if (limit.realAt !== this.#keptUntil) return;
    let earliest = Infinity;
    for (const { realAt } of this.#limits.values()) earliest = Math.min(earliest, realAt);
    this.#keepUntil(earliest);
  }

  #keepUntil(at: number): void {
    this.#keptUntil = at;
    this.#ticket?.showHolds();
  }

  // `wanted`.

  #lookForWaiters(): AbortController {
    const { lookouts, store } = this.#locker;
    const wanted = new AbortController();
    // This locker's own queue knows better than the store which of its tickets still have callers.
    const isWaiter = ({ state, id }: TicketInfo): boolean =>
      state === 'waiting' && !store.isOwnTicketId(id) && !isKeptFor('once', id);
    const check = (tickets: readonly TicketInfo[]): void => {
      if (!this.#locker.queueOf(this.name)?.isWanted && !tickets.some(isWaiter)) return;
      this.#stopLooking?.();
      wanted.abort(new DOMException(`Another caller is waiting for the lock ${quote(this.name)}`, 'AbortError'));
    };
    if (this.isOver) return wanted;
    this.#stopLooking = lookouts.listen(this.name, FIRST_LOOK_MS, check);
    check([]);
    return wanted;
  }

  // A transfer or a reservation.

  /** Ends this outermost hold, and has the store keep its ticket for `ttlMs` under a new id. */
  async keep(purpose: KeptPurpose, ttlMs: number): Promise<KeptRef> {
    if (!this.held) throw this.loss;
    const ticket = this.#ticket as Ticket;
    // The hold ends before the offer is sent, so it is never open beside its adopter's.
    this.#end('ended');
    this.#ticket = undefined;
    try {
      return await ticket.queue.offer(ticket, purpose, ttlMs);
    } finally {
      // A closing locker waits for the offer, as it does for a hold.
      this.#locker.countHold(-1);
    }
  }

  async #transfer(options: { ttlMs: number }): Promise<string> {
    checkOptions('transfer', options, ['ttlMs']);
    const ttlMs = checkTtl(options.ttlMs);
    // This ends a `run`'s hold, which must be sure to have been alone.
    const ticket = this.#isManual ? undefined : this.#ticket;
    if (ticket?.isInDoubt && this.held && !(await ticket.proveSafe())) this.lose('disconnected');
    if (!this.held && this.loss) throw this.loss;
    const obstacle = this.#obstacleToTransfer();
    if (obstacle) throw new TypeError(`The hold of ${quote(this.name)} cannot be transferred, because ${obstacle}`);
    this.#locker.store.checkCanReassign(this.name);
    return writePass({ ...(await this.keep('pass', ttlMs)), holdToken: this.token });
  }

  #obstacleToTransfer(): string | undefined {
    if (!this.isOpen) return 'it has been released or transferred already';
    if (this.depth > 1) return 'it is a re-entry, and the code around it still needs the lock';
    if (this.claim.kind !== 'write' || !this.claim.reenters) return 'it is not of a plain lock or a write lock';
    return this.#reentries?.isEmpty === false ? 'calls that re-entered it have yet to end' : undefined;
  }
}
