import type { AcquireOptions, MultiHold } from '../contract/api.js';
import { type LockLostError, type LockStoreError, LockTimeoutError, quote } from '../contract/errors.js';
import { Scope } from '../hold/context.js';
import type { LockHold, OwnedHold } from '../hold/hold.js';
import { partsOf } from '../hold/reentry.js';
import { LockHandle } from '../locker/lock.js';
import type { LockerCore } from '../locker/locker.js';
import type { Origin } from '../queue/waiter.js';
import { WRITE } from '../runtime/claim.js';
import { type Limits, NO_LIMITS } from '../runtime/settings.js';
import { freshController } from '../util/fresh-signal.js';

/** The lock of several names. */
export class MultiLock extends LockHandle<MultiHold> {
  readonly #locker: LockerCore;
  readonly #target: { readonly names: readonly string[]; readonly limits: Limits };

  constructor(locker: LockerCore, names: readonly string[], limits: Limits) {
    super(locker, { name: names[0] as string, claim: WRITE, limits });
    this.#locker = locker;
    this.#target = { names, limits };
  }

  protected override take(
    options: AcquireOptions,
    isTry: boolean,
    origin: Origin,
  ): Promise<(MultiHold & OwnedHold) | null> {
    return takeAll(this.#locker, this.#target, options, isTry, origin);
  }
}

/** The holds of several names, as one. */
class JointHold implements OwnedHold, MultiHold {
  readonly name: string;
  readonly token: number;
  readonly depth: number;
  readonly tokens: ReadonlyMap<string, number>;
  readonly parts: readonly LockHold[];
  readonly #controller = freshController(() => this.held);
  #loss: LockLostError | undefined;
  #wanted: AbortController | undefined;

  /** `parts` are in the caller's order. */
  constructor(parts: readonly [LockHold, ...LockHold[]]) {
    ({ name: this.name, token: this.token, depth: this.depth } = parts[0]);
    this.tokens = new Map(parts.map(({ name, token }) => [name, token]));
    this.parts = parts;
    for (const { lossSignal: signal } of parts) signal.addEventListener('abort', () => this.#lose(signal.reason));
  }

  get signal(): AbortSignal {
    // Whoever watches the whole is watching each part.
    for (const part of this.parts) void part.signal;
    return this.#controller.signal;
  }

  get wanted(): AbortSignal {
    if (!this.#wanted) {
      const whole = new AbortController();
      this.#wanted = whole;
      for (const { wanted } of this.parts) {
        if (wanted.aborted) whole.abort(wanted.reason);
        else wanted.addEventListener('abort', () => whole.abort(wanted.reason));
      }
    }
    return this.#wanted.signal;
  }

  get held(): boolean {
    return this.parts.every((part) => part.held) && !this.loss;
  }

  get loss(): LockLostError | undefined {
    return this.#loss;
  }

  readonly extend = (ms: number): void => {
    if (!this.held && this.loss) throw this.loss;
    for (const part of this.parts) part.extend(ms);
  };

  readonly release = async (): Promise<void> => {
    await Promise.all(this.parts.map((part) => part.release()));
  };

  async transfer(): Promise<string> {
    throw new TypeError(`The hold of ${quote(this.name)} cannot be transferred, because it is of a multi-lock`);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.release();
  }

  finish(): Promise<unknown> {
    return Promise.all(this.parts.map((part) => part.finish()));
  }

  #lose(loss: LockLostError): void {
    if (this.loss) return;
    this.#loss = loss;
    this.#controller.abort(loss);
    // A name that was only re-entered belongs to a hold around this one, which has lost nothing.
    for (const part of this.parts) {
      if (part.depth === 1) part.lose(loss);
      else void part.release();
    }
  }
}

/** Takes the names one at a time in sorted order. Every caller uses that order, so no two wait for each other. */
async function takeAll(
  locker: LockerCore,
  { names, limits }: { readonly names: readonly string[]; readonly limits: Limits },
  options: AcquireOptions,
  isTry: boolean,
  origin: Origin,
): Promise<JointHold | null> {
  const { limitClock } = locker;
  const { signal, within, timeoutMs = limits.timeoutMs } = options;
  const outerParts = partsOf(within);
  const covered = new Set(outerParts.map(({ name }) => name));
  if (within && !names.some((name) => covered.has(name))) {
    throw new TypeError(`within must be null, or a hold of one of ${names.map(quote).join(', ')}`);
  }
  const deadline = limitClock.now() + timeoutMs;
  const partLimits = { ...NO_LIMITS, warnAfterMs: limits.warnAfterMs, maxWaiters: limits.maxWaiters };
  const takeOne = (name: string, taken: LockHold[]): Promise<LockHold | null> => {
    const leftMs = timeoutMs === 0 ? 0 : Math.max(deadline - limitClock.now(), Number.MIN_VALUE);
    const partOptions = { signal, timeoutMs: leftMs, within: within && !covered.has(name) ? undefined : within };
    return locker.take({ name, claim: WRITE, limits: partLimits }, partOptions, isTry, { ...origin, taken });
  };
  for (;;) {
    const taken: LockHold[] = [];
    let hold: JointHold | undefined;
    try {
      for (const name of [...names].sort()) {
        // The names that `within` does not cover are still taken under it, which matters while the locker closes.
        const part = await new Scope(outerParts).run((earlier) => takeOne(name, earlier), taken);
        if (!part) return null;
        taken.push(part);
      }
      const byName = new Map(taken.map((part) => [part.name, part]));
      const parts = names.map((name) => byName.get(name)) as [LockHold, ...LockHold[]];
      // A name that was lost while we waited for a later one cannot be taken again out of order, so we start again.
      if (!parts.every((part) => part.held)) continue;
      for (const part of parts) part.limit(options.maxHoldMs ?? (part.depth === 1 ? limits.maxHoldMs : Infinity));
      hold = new JointHold(parts);
      return hold;
    } catch (error) {
      if (!(error instanceof LockTimeoutError)) throw error;
      const whole = new LockTimeoutError(
        String(error.lockName),
        timeoutMs,
        error.holder,
        error.cause as LockStoreError,
      );
      origin.site?.stamp(whole);
      throw whole;
    } finally {
      if (!hold) await Promise.all(taken.map((part) => part.release()));
    }
  }
}
