import type { AcquireOptions, Hold, Lock, TryResult } from '../contract/api.js';
import { LockLostError } from '../contract/errors.js';
import { Scope } from '../hold/context.js';
import type { OwnedHold } from '../hold/hold.js';
import type { EntryPoint } from '../runtime/call-site.js';
import { checkAcquireOptions, type Limits } from '../runtime/settings.js';
import type { Origin } from '../runtime/waiter.js';
import { checkFunction } from '../util/validate.js';
import { warnOnce } from '../util/warn.js';
import type { Acquirer, Diagnostics, Target } from './acquirer.js';

/** Gets a hold. It resolves to `null` only for a try, and may throw at once. */
export type Take<H> = (options: AcquireOptions, isTry: boolean, origin: Origin) => Promise<H | null>;

export type SiteSource = Pick<Diagnostics, 'siteOf'>;

const NO_OPTIONS: AcquireOptions = {};
const UNRECORDED_RUN: Origin = { site: undefined, isManual: false };

const TRY_TIMEOUT =
  'tryAcquire and tryRun never wait for a busy lock, so their timeoutMs limits only the wait for the store. ' +
  'To wait for the lock, call acquire or run with timeoutMs, and catch LockTimeoutError.';

/** The four ways to call a lock, over one way to get a hold. */
export class LockHandle<H extends Hold> implements Lock<H> {
  readonly #take: Take<H & OwnedHold>;
  readonly #limits: Limits;
  readonly #sites: SiteSource;

  constructor(take: Take<H & OwnedHold>, limits: Limits, sites: SiteSource) {
    this.#limits = limits;
    this.#sites = sites;
    this.#take = take;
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

  async #acquire(options: AcquireOptions, isTry: boolean, entryPoint: EntryPoint): Promise<H | null> {
    this.#check(options, isTry);
    // Its line is the only clue to a forgotten release.
    const hold = await this.#take(options, isTry, { site: this.#sites.siteOf(entryPoint, true), isManual: true });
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
      const site = this.#sites.siteOf(entryPoint, (options.timeoutMs ?? this.#limits.timeoutMs) < Infinity);
      const hold = await this.#take(options, isTry, site ? { site, isManual: false } : UNRECORDED_RUN);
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

  #check(options: AcquireOptions, isTry: boolean): void {
    if (options === NO_OPTIONS) return;
    checkAcquireOptions(options);
    const { timeoutMs = 0 } = options;
    if (isTry && timeoutMs > 0 && timeoutMs < Infinity) warnOnce('FAIRLOCK_TRY_TIMEOUT', TRY_TIMEOUT);
  }
}

/** The lock of one name. A primitive gives `sites` of its own, so that its calls have the line that called the primitive. */
export function lockOn(acquirer: Acquirer, target: Target, sites: SiteSource = acquirer.diagnostics): Lock {
  return new LockHandle<Hold>(
    (options, isTry, origin) => acquirer.take(target, options, isTry, origin),
    target.limits,
    sites,
  );
}

const BUSY = Symbol('busy');

/** An abort that the loss caused, or an inner `run`'s report of it, is not an error of the callback's own. */
function stemsFrom(error: unknown, loss: LockLostError): boolean {
  const { name, cause } = Object(error) as Partial<Error>;
  return cause === loss && (name === 'AbortError' || error instanceof LockLostError);
}
