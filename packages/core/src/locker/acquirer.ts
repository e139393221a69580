import type { AcquireOptions, Hold } from '../contract/api.js';
import { LockClosedError, LockUpgradeError, quote } from '../contract/errors.js';
import { look } from '../hold/awaiters.js';
import { decidingHolds, type HoldFilter, Scope } from '../hold/context.js';
import { LockHold, type OwnedHold } from '../hold/hold.js';
import { UnprovenCalls } from '../hold/unproven.js';
import type { CallSite, EntryPoint } from '../runtime/call-site.js';
import type { Claim } from '../runtime/claim.js';
import { events } from '../runtime/events.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Limits } from '../runtime/settings.js';
import { type Call, type CallObserver, type Origin, type Settlers, Waiter } from '../runtime/waiter.js';
import type { Registry } from './registry.js';
import type { Shutdown } from './shutdown.js';

/** A name, what is asked of it, and the defaults for the calls that ask. */
export interface Target {
  readonly name: string;
  readonly claim: Claim;
  readonly limits: Limits;
}

/** What follows the calls of a locker, to explain those that are stuck. */
export interface Diagnostics {
  /** Records where the user's code has called `entryPoint`. Unless that `isNeeded`, it may decline, to save time. */
  siteOf(entryPoint: EntryPoint, isNeeded: boolean): CallSite | undefined;
  observerFor(name: string, warnAfterMs: number): CallObserver;
  /** Gives a process warning, once for each line of code. */
  warn(code: string, site: CallSite | undefined, message: string): void;
}

/** A call of which it is not yet known whether it re-enters or queues. */
interface Request extends Settlers<LockHold> {
  readonly target: Target;
  readonly options: AcquireOptions;
  readonly isTry: boolean;
  readonly origin: Origin;
  readonly under: Scope | undefined;
}

const PASS_WITHIN = 'If the call is part of that hold, pass { within: hold }. If it is not, pass { within: null }.';

/**
 * Where every call for a lock begins. A call re-enters a hold only if it is given that hold as `within`, or if the hold's
 * callback is seen to be awaiting it. Every other call joins the lock's queue.
 */
export class Acquirer {
  readonly runtime: Runtime;
  readonly diagnostics: Diagnostics;
  readonly #registry: Registry;
  readonly #shutdown: Shutdown;
  /** By name, how many calls are waiting for their first look. */
  readonly #undecided = new Map<string, number>();

  constructor(registry: Registry, shutdown: Shutdown, diagnostics: Diagnostics) {
    this.diagnostics = diagnostics;
    this.runtime = registry.runtime;
    this.#registry = registry;
    this.#shutdown = shutdown;
  }

  /** Resolves to `null` only for a try that finds the lock busy. The result must get only one listener, or nobody is seen to await it. */
  take(target: Target, options: AcquireOptions, isTry: boolean, origin: Origin): Promise<LockHold | null> {
    return new Promise((resolve, reject) => {
      const { name, claim } = target;
      const { within } = options;
      const under = within === null ? undefined : Scope.current();
      const request: Request = { target, options, isTry, origin, under, resolve, reject };
      if (within !== undefined && within !== null) {
        this.#place(request, this.#givenHold(target, within));
        return;
      }
      const scope = claim.reenters && !claim.adopts ? under?.nearest(decidingHolds(this.runtime, name)) : undefined;
      if (scope || this.#undecided.has(name)) this.#decide({ ...request, options: { ...options } }, scope);
      else this.#place(request, undefined);
    });
  }

  /** A look takes two microtasks. A call with no `scope` to look at takes as long, so as not to overtake an earlier one. */
  #decide(request: Request, scope: Scope | undefined): void {
    const { name } = request.target;
    const matches = decidingHolds(this.runtime, name);
    const onAnswer = (outer: LockHold | undefined): void => {
      const undecided = (this.#undecided.get(name) as number) - 1;
      if (undecided > 0) this.#undecided.set(name, undecided);
      else this.#undecided.delete(name);
      if (outer || !scope) this.#place(request, outer);
      else if (request.isTry || timeoutOf(request) === 0) this.#tryUnproven(request, scope, matches);
      else this.#queueUnproven(request, scope, matches);
    };
    if (scope && !this.#undecided.has(name)) UnprovenCalls.lookAheadOfNewCall(scope);
    this.#undecided.set(name, (this.#undecided.get(name) ?? 0) + 1);
    if (scope) scope.findAwaiting(request.resolve, matches, onAnswer);
    else look(request.resolve, () => onAnswer(undefined));
  }

  /** It tries like anybody else. If that fails, it gets one more look, after the event loop's pass. */
  #tryUnproven(request: Request, scope: Scope, matches: HoldFilter): void {
    const { loop, limitClock } = this.runtime;
    const since = limitClock.now();
    const lookOnceMore = (giveUp: () => void): void =>
      loop.atNextPass(() =>
        scope.findAwaiting(request.resolve, matches, (outer) =>
          outer ? this.#place(request, outer, limitClock.now() - since) : giveUp(),
        ),
      );
    const resolve = (hold: LockHold | null): void =>
      hold ? request.resolve(hold) : lookOnceMore(() => request.resolve(null));
    this.#place({ ...request, resolve, reject: (error) => lookOnceMore(() => request.reject(error)) }, undefined);
  }

  /** It waits like anybody else, and leaves the queue for the hold if the callback comes to await it. */
  #queueUnproven(request: Request, scope: Scope, matches: HoldFilter): void {
    const { limitClock } = this.runtime;
    const [{ name }, { site }, since] = [request.target, request.origin, limitClock.now()];
    const waiter = this.#place(request, undefined);
    if (!waiter) return;
    UnprovenCalls.add(this.runtime, scope, {
      resolve: request.resolve,
      name,
      site,
      advice: PASS_WITHIN,
      matches,
      isObstacle: (hold) => matches(hold) && hold.isOpen,
      isWaiting: () => waiter.isWaiting,
      onProof: (outer) => {
        waiter.leave();
        this.#place(request, outer, limitClock.now() - since);
      },
      warn: (at, message) => this.diagnostics.warn('FAIRLOCK_REENTRY', at, message),
      fail: (error) => waiter.giveUp(error),
    });
  }

  /** Puts the call under `outer`, or else into the lock's queue. If it is refused, it is rejected and has no waiter. */
  #place(request: Request, outer: LockHold | undefined, waitedMs = 0): Waiter<LockHold> | undefined {
    const { runtime } = this;
    const { name, claim } = request.target;
    try {
      const call = this.#callFor(request, outer);
      if (outer) return Waiter.join(runtime, outer.roomFor(call), call, request, waitedMs);
      if (!call.isTry) runtime.checkRoomToWait(name);
      if (events.hasSubscribers) events.publish({ type: 'queued', name, call });
      runtime.loop.runPostponed();
      const room = claim.adopts ? this.#registry.roomForAdoption(name) : this.#registry.roomFor(name);
      return Waiter.join(runtime, room, call, request);
    } catch (error) {
      request.reject(error);
      return undefined;
    }
  }

  #callFor(request: Request, outer: LockHold | undefined): Call {
    const { target, options, isTry, origin, under } = request;
    const { name, claim, limits } = target;
    const { signal } = options;
    const timeoutMs = timeoutOf(request);
    // The context is enough here. To let a stranger take a lock during the grace does no harm, and to refuse the holder would.
    if (!outer && !this.#shutdown.accepts(under)) throw new LockClosedError(name);
    if (signal?.aborted) throw signal.reason;
    if (outer && !outer.held) throw outer.outermostLoss;
    if (outer?.claim.kind === 'read' && claim.kind !== 'read') throw new LockUpgradeError(name);
    return {
      claim,
      isTry: isTry || timeoutMs === 0,
      timeoutMs: isTry && timeoutMs === 0 ? Infinity : timeoutMs,
      signal,
      // A re-entry is under its outermost hold's deadline already.
      maxHoldMs: options.maxHoldMs ?? (outer ? Infinity : limits.maxHoldMs),
      reenters: outer,
      under,
      origin,
      observer: outer ? this.#observeReentry(outer, request) : this.diagnostics.observerFor(name, limits.warnAfterMs),
    };
  }

  /** A re-entry waits only for other branches of its hold. They can be waiting for it only if it has taken more locks since. */
  #observeReentry(outer: LockHold, { under, origin }: Request): CallObserver | undefined {
    const hasTakenMore = (under !== undefined && under.holds.at(-1) !== outer) || Boolean(origin.taken?.length);
    return hasTakenMore ? this.diagnostics.observerFor(outer.name, Infinity) : undefined;
  }

  #givenHold({ name, claim }: Target, within: Hold): LockHold {
    const hold = partsOf(within).find((part) => part.name === name && part.belongsTo(this.runtime));
    if (!hold) throw new TypeError(`within must be null, or a hold of ${quote(name)} from the same locker`);
    if (claim.kind === 'permits' || hold.claim.kind === 'permits') {
      throw new TypeError(`within cannot be used on ${quote(name)}: a semaphore is not reentrant`);
    }
    if (!hold.held) throw hold.loss ?? new TypeError(`within is a hold of ${quote(name)} that is already released`);
    return hold;
  }
}

function timeoutOf({ options, target }: Request): number {
  return options.timeoutMs ?? target.limits.timeoutMs;
}

/** The holds of single names in what a caller gave as `within`, which may be anything. */
export function partsOf(within: Hold | null | undefined): LockHold[] {
  const { parts } = Object(within) as Partial<OwnedHold>;
  return Array.isArray(parts) ? parts.filter((part) => part instanceof LockHold) : [];
}
