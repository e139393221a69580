// Which holds the running code was started under. That names the holds which a call might re-enter, but proves nothing.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { LockerCore } from '../locker/locker.js';
import type { CallSite } from '../runtime/call-site.js';
import { type FindAwaiters, type Frame, look, type Resolve } from './awaiters.js';
import type { LockHold } from './hold.js';

/** Picks the holds that matter to a call. */
export type HoldFilter = (hold: LockHold) => boolean;

/** A callback is usually within this many frames of its nested call, and a short trace costs the same at any depth. */
const NEAR_FRAMES = 16;

const NO_HOLDS: readonly LockHold[] = [];

// There is one instance for the process, because before Node 24 each one in use slows every await.
const storage = new AsyncLocalStorage<Scope>();

/** One callback and its holds. It leads to the scopes that the callback was started in, innermost first. */
export class Scope {
  /** The call that took the holds. */
  readonly site: CallSite | undefined;
  #holds: readonly LockHold[];
  #frame: Frame | undefined;
  #outer: Scope | undefined;

  /** The innermost scope of the running code whose callback has not ended. */
  static current(): Scope | undefined {
    return Scope.#firstLive(storage.getStore());
  }

  /** A context outlives its callbacks. Skipping those keeps the list short for a task that starts its next run from its last. */
  static #firstLive(scope: Scope | undefined): Scope | undefined {
    let first = scope;
    while (first && first.#holds.length === 0) first = first.#outer;
    return first;
  }

  /** `frame` is the function that awaits the callback. Without one, no call is ever proven to be awaited by this scope. */
  constructor(holds: readonly LockHold[], frame?: Frame, site?: CallSite) {
    this.site = site;
    this.#holds = holds;
    this.#frame = frame;
    this.#outer = Scope.current();
    if (this.#outer) this.#outer.#outer = Scope.#firstLive(this.#outer.#outer);
  }

  get holds(): readonly LockHold[] {
    return this.#holds;
  }

  run<A, T>(callback: (argument: A) => T, argument: A): T {
    return storage.run(this, callback, argument);
  }

  /** The callback has ended, so it awaits nothing any more, and whatever it started is on its own. */
  end(): void {
    this.#holds = NO_HOLDS;
    this.#frame = undefined;
  }

  /** This scope or the nearest one around it that has such a hold. */
  nearest(matches: HoldFilter): Scope | undefined {
    for (let scope: Scope | undefined = this; scope; scope = scope.#next()) {
      if (scope.#holds.some(matches)) return scope;
    }
    return undefined;
  }

  /** Calls back with the innermost such hold whose callback awaits the promise of `resolve`, in the microtask that saw it. */
  findAwaiting(resolve: Resolve, matches: HoldFilter, onAnswer: (hold: LockHold | undefined) => void): void {
    look(resolve, (findAwaiters) => {
      const nearest = this.nearest(matches);
      if (!nearest) return onAnswer(undefined);
      const scope =
        Scope.#awaiting([nearest], findAwaiters, NEAR_FRAMES)[0] ??
        Scope.#awaiting(nearest.#allWith(matches), findAwaiters)[0];
      onAnswer(scope?.holds.find(matches));
    });
  }

  /** The open holds, of any locker, whose callbacks are seen to await the promise that `resolve` belongs to. */
  holdsAwaiting(resolve: Resolve): Promise<LockHold[]> {
    const isOpen: HoldFilter = (hold) => hold.isOpen;
    return new Promise((answer) => {
      look(resolve, (findAwaiters) => {
        answer(Scope.#awaiting(this.#allWith(isOpen), findAwaiters).flatMap(({ holds }) => holds.filter(isOpen)));
      });
    });
  }

  hasOpenHold(locker: LockerCore): boolean {
    return this.nearest((hold) => hold.belongsTo(locker) && hold.isOpen) !== undefined;
  }

  /** Those of this locker's holds that still keep their locks. It leaves out any that a call for the given name could re-enter. */
  keptHolds(locker: LockerCore, unlessReentrantOn?: string): LockHold[] {
    const isKept: HoldFilter = (hold) =>
      hold.belongsTo(locker) && !hold.isOver && (hold.name !== unlessReentrantOn || hold.claim.kind === 'permits');
    return this.#allWith(isKept).flatMap(({ holds }) => holds.filter(isKept));
  }

  static #awaiting(scopes: Scope[], findAwaiters: FindAwaiters, depth?: number): Scope[] {
    const framed = scopes.filter((scope) => scope.#frame);
    const frames = framed.map((scope) => scope.#frame as Frame);
    const found = findAwaiters(frames, depth);
    return framed.filter((scope) => found.has(scope.#frame as Frame));
  }

  #allWith(matches: HoldFilter): Scope[] {
    const scopes: Scope[] = [];
    for (let scope = this.nearest(matches); scope; scope = scope.#next()?.nearest(matches)) scopes.push(scope);
    return scopes;
  }

  #next(): Scope | undefined {
    this.#outer = Scope.#firstLive(this.#outer);
    return this.#outer;
  }
}

/** The holds that decide what becomes of a call for this lock if they await it: it re-enters an open one, and a lost one refuses it. */
export function decidingHolds(locker: LockerCore, name: string): HoldFilter {
  return (hold) =>
    hold.name === name &&
    hold.belongsTo(locker) &&
    hold.claim.kind !== 'permits' &&
    (hold.isOpen || hold.outermostLoss !== undefined);
}
