import { describeUnproven, LockReentryError, quote } from '../contract/errors.js';
import type { LockerCore } from '../locker/locker.js';
import type { CallSite } from '../runtime/call-site.js';
import { Alarm } from '../runtime/scheduler.js';
import { backoffMs } from '../util/backoff.js';
import type { Resolve } from './awaiters.js';
import type { HoldFilter, Scope } from './context.js';
import type { LockHold } from './hold.js';

const WARN_AFTER_MS = 1_000;
const FAIL_AFTER_MS = 10_000;
const LONGEST_PAUSE_MS = 100;
/** A look takes about a tenth of this, so that is the share of its time that a process with many such calls spends on them. */
const PAUSE_MS_PER_CALL = 0.1;
/** Up to this many calls are so cheap to look at that it is done whenever it might help. */
const FEW_CALLS = 16;

/** A call that was started under a hold and waits for it to end, but has not been seen to be awaited by its callback. */
export interface UnprovenCall {
  readonly resolve: Resolve;
  readonly name: string;
  readonly site: CallSite | undefined;
  /** What its author can do about a warning. */
  readonly advice: string;
  /** The holds that would decide the matter by awaiting it. */
  readonly matches: HoldFilter;
  /** Those of them that keep it waiting. */
  readonly isObstacle: HoldFilter;
  isWaiting(): boolean;
  onProof(hold: LockHold): void;
  fail(error: LockReentryError): void;
}

const byScope = new WeakMap<Scope, UnprovenCalls>();

/**
 * The unproven calls of one scope. The callback may come to await one later, so they are looked at again and again: all
 * together and oldest first, so that calls which are awaited together re-enter in the order in which they were made.
 *
 * The callback may also be awaiting one in a way that cannot be seen. That call would wait for ever, so it warns and then fails.
 */
export class UnprovenCalls {
  readonly #locker: LockerCore;
  readonly #scope: Scope;
  readonly #calls = new Map<UnprovenCall, { readonly since: number; hasWarned: boolean }>();
  readonly #alarm = new Alarm(() => this.#round());
  #roundsSinceNewCall = 0;

  static add(locker: LockerCore, scope: Scope, call: UnprovenCall): void {
    const calls = byScope.get(scope) ?? new UnprovenCalls(locker, scope);
    byScope.set(scope, calls);
    calls.#calls.set(call, { since: locker.clock.now(), hasWarned: false });
    calls.#roundsSinceNewCall = 0;
    if (calls.#calls.size <= FEW_CALLS) locker.loop.atNextPass(calls.#round);
    else calls.#planRound();
  }

  /** A new call is about to be looked at. The callback may be awaiting earlier ones together with it, and they go first. */
  static lookAheadOfNewCall(scope: Scope): void {
    const calls = byScope.get(scope);
    if (calls && calls.#calls.size <= FEW_CALLS) calls.#lookAtAll();
  }

  private constructor(locker: LockerCore, scope: Scope) {
    this.#locker = locker;
    this.#scope = scope;
  }

  readonly #round = (): void => {
    this.#lookAtAll();
    this.#roundsSinceNewCall++;
    this.#planRound();
  };

  #planRound(): void {
    if (this.#calls.size === 0) return;
    const { clock, scheduler } = this.#locker;
    const backoff = backoffMs(this.#roundsSinceNewCall, 1, LONGEST_PAUSE_MS);
    const pauseMs = Math.max(backoff, this.#calls.size * PAUSE_MS_PER_CALL);
    scheduler.set(this.#alarm, Math.min(this.#alarm.at, clock.now() + pauseMs));
  }

  #lookAtAll(): void {
    for (const call of this.#calls.keys()) {
      if (!call.isWaiting() || !this.#scope.nearest(call.matches)) this.#calls.delete(call);
      else this.#scope.findAwaiting(call.resolve, call.matches, (hold) => this.#onLook(call, hold));
    }
  }

  #onLook(call: UnprovenCall, awaiting: LockHold | undefined): void {
    const wait = this.#calls.get(call);
    if (!wait || !call.isWaiting()) return;
    if (awaiting) {
      this.#calls.delete(call);
      call.onProof(awaiting);
      return;
    }
    const waitedMs = this.#locker.clock.now() - wait.since;
    const obstacle = waitedMs >= WARN_AFTER_MS && this.#scope.nearest(call.isObstacle);
    if (!obstacle) return;
    const lines = () => ({ call: call.site?.line, hold: obstacle.site?.line });
    if (!wait.hasWarned) {
      wait.hasWarned = true;
      const story = describeUnproven(WARN_AFTER_MS, lines(), call.advice);
      const message = `Lock ${quote(call.name)}: ${story} Otherwise it fails after ${FAIL_AFTER_MS / 1_000} s.`;
      // Without a site, which also stands for the hold's, later calls are all recorded.
      this.#locker.diagnostics.warn('FAIRLOCK_REENTRY', obstacle.site && call.site, message);
    }
    if (waitedMs < FAIL_AFTER_MS) return;
    this.#calls.delete(call);
    call.fail(new LockReentryError(call.name, FAIL_AFTER_MS, lines(), call.advice));
  }
}
