import type { Hold } from '../contract/api.js';
import { quote } from '../contract/errors.js';
import type { LockerCore } from '../locker/locker.js';
import type { Call } from '../queue/waiter.js';
import { look } from './awaiters.js';
import { decidingHolds, type HoldFilter, type Scope } from './context.js';
import { LockHold, type OwnedHold } from './hold.js';
import { UnprovenCalls } from './unproven.js';

const PASS_WITHIN = 'If the call is part of that hold, pass { within: hold }. If it is not, pass { within: null }.';

/**
 * Decides whether a call re-enters. It does only if it is given a hold as `within`, or if a hold's callback is seen to be
 * awaiting it. Every other call joins the lock's queue.
 */
export class Reentry {
  readonly #locker: LockerCore;
  /** By name, how many calls are waiting for their first look. */
  readonly #undecided = new Map<string, number>();

  constructor(locker: LockerCore) {
    this.#locker = locker;
  }

  /** Returns false for a call that goes straight to the lock's queue. Any other is placed from here, now or later. */
  takesOver(call: Call, within: Hold | null | undefined): boolean {
    const { name, claim, under } = call;
    if (within !== undefined && within !== null) {
      this.#reenter(call, this.#givenHold(call, within));
      return true;
    }
    const scope = claim.reenters && !claim.adopts ? under?.nearest(decidingHolds(this.#locker, name)) : undefined;
    if (!scope && (this.#undecided.size === 0 || !this.#undecided.has(name))) return false;
    this.#decide(call, scope);
    return true;
  }

  #reenter(call: Call, reenters: LockHold, waitedMs = 0): void {
    this.#locker.place({ ...call, reenters }, waitedMs);
  }

  /** A look takes two microtasks. A call with no `scope` to look at takes as long, so as not to overtake an earlier one. */
  #decide(call: Call, scope: Scope | undefined): void {
    const { name } = call;
    const matches = decidingHolds(this.#locker, name);
    const onAnswer = (outer: LockHold | undefined): void => {
      const undecided = (this.#undecided.get(name) as number) - 1;
      if (undecided > 0) this.#undecided.set(name, undecided);
      else this.#undecided.delete(name);
      if (outer) this.#reenter(call, outer);
      else if (!scope) this.#locker.place(call);
      else if (call.isTry) this.#tryUnproven(call, scope, matches);
      else this.#queueUnproven(call, scope, matches);
    };
    if (scope && !this.#undecided.has(name)) UnprovenCalls.lookAheadOfNewCall(scope);
    this.#undecided.set(name, (this.#undecided.get(name) ?? 0) + 1);
    if (scope) scope.findAwaiting(call.resolve, matches, onAnswer);
    else look(call.resolve, () => onAnswer(undefined));
  }

  /** It tries like anybody else. If that fails, it gets one more look, after the event loop's pass. */
  #tryUnproven(call: Call, scope: Scope, matches: HoldFilter): void {
    const { loop, limitClock } = this.#locker;
    const since = limitClock.now();
    const lookOnceMore = (giveUp: () => void): void =>
      loop.atNextPass(() =>
        scope.findAwaiting(call.resolve, matches, (outer) =>
          outer ? this.#reenter(call, outer, limitClock.now() - since) : giveUp(),
        ),
      );
    const resolve = (hold: LockHold | null): void =>
      hold ? call.resolve(hold) : lookOnceMore(() => call.resolve(null));
    this.#locker.place({ ...call, resolve, reject: (error) => lookOnceMore(() => call.reject(error)) });
  }

  /** It waits like anybody else, and leaves the queue for the hold if the callback comes to await it. */
  #queueUnproven(call: Call, scope: Scope, matches: HoldFilter): void {
    const { limitClock } = this.#locker;
    const since = limitClock.now();
    const waiter = this.#locker.place(call);
    if (!waiter) return;
    UnprovenCalls.add(this.#locker, scope, {
      resolve: call.resolve,
      name: call.name,
      site: call.origin.site,
      advice: PASS_WITHIN,
      matches,
      isObstacle: (hold) => matches(hold) && hold.isOpen,
      isWaiting: () => waiter.isWaiting,
      onProof: (outer) => {
        waiter.leave();
        this.#reenter(call, outer, limitClock.now() - since);
      },
      fail: (error) => waiter.giveUp(error),
    });
  }

  #givenHold({ name, claim }: Call, within: Hold): LockHold {
    const hold = partsOf(within).find((part) => part.name === name && part.belongsTo(this.#locker));
    if (!hold) throw new TypeError(`within must be null, or a hold of ${quote(name)} from the same locker`);
    if (claim.kind === 'permits' || hold.claim.kind === 'permits') {
      throw new TypeError(`within cannot be used on ${quote(name)}: a semaphore is not reentrant`);
    }
    if (!hold.held) throw hold.loss ?? new TypeError(`within is a hold of ${quote(name)} that is already released`);
    return hold;
  }
}

/** The holds of single names in what a caller gave as `within`, which may be anything. */
export function partsOf(within: Hold | null | undefined): LockHold[] {
  const { parts } = Object(within) as Partial<OwnedHold>;
  return Array.isArray(parts) ? parts.filter((part) => part instanceof LockHold) : [];
}
