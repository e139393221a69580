import type { AcquireOptions, Hold, Lock, TryResult } from '../contract/api.js';
import { LockLostError } from '../contract/errors.js';
import { Scope } from '../hold/context.js';
import type { OwnedHold } from '../hold/hold.js';
import type { Origin } from '../queue/waiter.js';
import type { CallSite, EntryPoint } from '../runtime/call-site.js';
import { checkAcquireOptions } from '../runtime/settings.js';
import { checkFunction } from '../util/validate.js';
import { warnOnce } from '../util/warn.js';
import type { LockerCore, Target } from './locker.js';

/** The place in the user's code that called a primitive, if that was recorded. The primitive's own calls then have its line. */
export interface Caller {
  readonly site: CallSite | undefined;
}

const NO_OPTIONS: AcquireOptions = {};
const UNRECORDED_RUN: Origin = { site: undefined, isManual: false };

const TRY_TIMEOUT =
  'tryAcquire and tryRun never wait for a busy lock, so their timeoutMs limits only the wait for the store. ' +
  'To wait for the lock, call acquire or run with timeoutMs, and catch LockTimeoutError.';

/** The four ways to call a lock, over one way to get a hold. */
export class LockHandle<H extends Hold = Hold> implements Lock<H> {
  readonly #locker: LockerCore;
  readonly #target: Target;
  readonly #caller: Caller | undefined;

  constructor(locker: LockerCore, target: Target, caller?: Caller) {
    this.#locker = locker;
    this.#target = target;
    this.#caller = caller;
  }

  run<T>(fn: (hold: H) => T | Promise<T>, options: AcquireOptions = NO_OPTIONS): Promise<T> {
    return this.#run(fn, options, false, LockHandle.prototype.run) as Promise<T>;
  }

  async tryRun<T>(fn: (hold: H) => T | Promise<T>, options: AcquireOptions = NO_OPTIONS): Promise<TryResult<T>> {
    const value = await this.#run(fn, options, true, LockHandle.prototype.tryRun);
    return value === BUSY ? { ran: false } : { ran: true, value };
  }

  acquire(options: AcquireOptions = NO_OPTIONS): Promise<H> {
    return this.#acquire(options, false, LockHandle.prototype.acquire) as Promise<H>;
  }

  tryAcquire(options: AcquireOptions = NO_OPTIONS): Promise<H | null> {
    return this.#acquire(options, true, LockHandle.prototype.tryAcquire);
  }

  /** Gets a hold. It resolves to `null` only for a try. A multi-lock has its own. */
  protected take(options: AcquireOptions, isTry: boolean, origin: Origin): Promise<(H & OwnedHold) | null> {
    return this.#locker.take(this.#target, options, isTry, origin) as Promise<(H & OwnedHold) | null>;
  }

  async #acquire(options: AcquireOptions, isTry: boolean, entryPoint: EntryPoint): Promise<H | null> {
    this.#check(options, isTry);
    // Its line is the only clue to a forgotten release.
    const hold = await this.take(options, isTry, { site: this.#siteOf(entryPoint, true), isManual: true });
    if (!hold || hold.held) return hold;
    await hold.finish();
    throw hold.loss;
  }

  /**
   * The callback is called after an await, which is what keeps it in its own caller's async context. Each call has a function of
   * its own, `frame`, by which a nested call can tell that this very callback awaits it. Every promise between a caller and
   * its callback must have just one listener, or the holds further out would not be seen.
   */
  #run<T>(
    fn: (hold: H) => T | Promise<T>,
    options: AcquireOptions,
    isTry: boolean,
    entryPoint: EntryPoint,
  ): Promise<T | typeof BUSY> {
    const frame = async (): Promise<T | typeof BUSY> => {
      checkFunction('The callback', fn);
      this.#check(options, isTry);
      const site = this.#siteOf(entryPoint, (options.timeoutMs ?? this.#target.limits.timeoutMs) < Infinity);
      const hold = await this.take(options, isTry, site ? { site, isManual: false } : UNRECORDED_RUN);
      if (!hold) return BUSY;
      const scope = new Scope(hold.parts, frame, site);
      let result: T;
      try {
        if (!hold.held) throw hold.loss;
        result = await scope.run(fn, hold);
      } catch (error) {
        scope.end();
        await hold.finish();
        throw hold.loss && stemsFrom(error, hold.loss) ? hold.loss : error;
      }
      scope.end();
      const finishing = hold.finish();
      if (finishing) await finishing;
      const { loss } = hold;
      if (loss) throw new LockLostError(loss.lockName ?? hold.name, loss.reason, { result, cause: loss });
      return result;
    };
    return frame();
  }

  #siteOf(entryPoint: EntryPoint, isNeeded: boolean): CallSite | undefined {
    return this.#caller ? this.#caller.site : this.#locker.diagnostics.siteOf(entryPoint, isNeeded);
  }

  #check(options: AcquireOptions, isTry: boolean): void {
    if (options === NO_OPTIONS) return;
    checkAcquireOptions(options);
    const { timeoutMs = 0 } = options;
    if (isTry && timeoutMs > 0 && timeoutMs < Infinity) warnOnce('FAIRLOCK_TRY_TIMEOUT', TRY_TIMEOUT);
  }
}

const BUSY = Symbol('busy');

/** An abort that the loss caused, or an inner `run`'s report of it, is not an error of the callback's own. */
function stemsFrom(error: unknown, loss: LockLostError): boolean {
  const { name, cause } = Object(error) as Partial<Error>;
  return cause === loss && (name === 'AbortError' || error instanceof LockLostError);
}
