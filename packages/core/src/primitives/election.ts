import type { Election, Hold, Leader, Term } from '../contract/api.js';
import { LockClosedError, LockLostError, LockStoreError, quote, StoreRefusal } from '../contract/errors.js';
import { type HoldFilter, Scope } from '../hold/context.js';
import { UnprovenCalls } from '../hold/unproven.js';
import { LockHandle } from '../locker/lock.js';
import type { LockerCore } from '../locker/locker.js';
import { ownTicketClaim } from '../runtime/claim.js';
import { NO_LIMITS } from '../runtime/settings.js';
import { addAbortListener, removeAbortListener } from '../util/abort.js';
import { detached } from '../util/detached.js';
import { freshController } from '../util/fresh-signal.js';
import { checkFunction, checkOptions, checkText } from '../util/validate.js';

const RETURN_INSTEAD =
  "resign() waits for the leader's callback to end. If that callback is waiting for resign(), have it return instead.";

/** Checks the options of an election or a campaign, and returns their `value`. */
function valueIn(what: string, options: { value?: string }): string | undefined {
  checkOptions(what, options, ['value']);
  return options.value === undefined ? undefined : checkText('value', options.value, 0);
}

/** The leader is whoever holds the lock of this name, and its ticket carries the published value. */
export class LockElection implements Election {
  readonly #locker: LockerCore;
  readonly #name: string;
  readonly #value: string | undefined;
  #campaign: { readonly resignation: AbortController; readonly ended: Promise<unknown> } | undefined;
  #hold: Hold | undefined;

  constructor(locker: LockerCore, name: string, defaults: { value?: string }) {
    this.#locker = locker;
    this.#value = valueIn('election', defaults);
    this.#name = name;
  }

  get isLeader(): boolean {
    return this.#hold?.held ?? false;
  }

  async campaign(lead: (term: Term) => unknown, options: { value?: string } = {}): Promise<void> {
    checkFunction('The callback', lead);
    const value = valueIn('campaign', options) ?? this.#value;
    const { closing, isOpen } = this.#locker;
    if (!isOpen) throw new LockClosedError(this.#name);
    if (this.#campaign) throw new TypeError(`This election of ${quote(this.#name)} has a campaign already`);
    const resignation = new AbortController();
    const resign = { onAbort: () => resignation.abort() };
    addAbortListener(closing, resign);
    // `resign` has a promise of its own. A second listener on this one would hide the holds that await the campaign.
    let onEnd = (): void => {};
    const ended = new Promise<void>((resolve) => {
      onEnd = resolve;
    });
    this.#campaign = { resignation, ended };
    try {
      await this.#stand(lead, value, resignation.signal);
    } finally {
      removeAbortListener(closing, resign);
      this.#campaign = undefined;
      onEnd();
    }
  }

  /** It waits for the campaign to end, unless the leader's own callback awaits it, and so would wait for itself. */
  resign(): Promise<void> {
    const [campaign, leading] = [this.#campaign, this.#hold];
    const matches: HoldFilter = (hold) => hold === leading;
    const scope = Scope.current()?.nearest(matches);
    const site = scope && this.#locker.diagnostics.siteOf(LockElection.prototype.resign, true);
    return new Promise((resolve, reject) => {
      if (!campaign) return resolve();
      campaign.resignation.abort();
      void campaign.ended.then(() => resolve());
      if (!scope) return;
      UnprovenCalls.add(this.#locker, scope, {
        resolve,
        name: this.#name,
        site,
        advice: RETURN_INSTEAD,
        matches,
        isObstacle: matches,
        isWaiting: () => this.#campaign === campaign,
        onProof: () => resolve(),
        fail: reject,
      });
    });
  }

  async leader(): Promise<Leader | null> {
    const [first] = await this.#locker.port.inspect(this.#name);
    return first ? { value: first.value, label: first.label, token: first.token } : null;
  }

  async #stand(lead: (term: Term) => unknown, value: string | undefined, resignation: AbortSignal): Promise<void> {
    const lock = new LockHandle(this.#locker, { name: this.#name, claim: ownTicketClaim(value), limits: NO_LIMITS });
    const options = { signal: resignation, within: null };
    for (let isOver = false; !isOver && !resignation.aborted; ) {
      let failure: { error: unknown } | undefined;
      try {
        await lock.run(async (hold) => {
          failure = await this.#serve(hold, lead, resignation);
        }, options);
        isOver = true;
      } catch (error) {
        if (error instanceof LockClosedError) return;
        const isOutage = error instanceof LockStoreError && !(error.cause instanceof StoreRefusal);
        if (!(error instanceof LockLostError || isOutage || resignation.aborted)) throw error;
      }
      if (failure) throw failure.error;
    }
  }

  /** One term. Returns the callback's own error, if it threw one. */
  async #serve(
    hold: Hold,
    lead: (term: Term) => unknown,
    resignation: AbortSignal,
  ): Promise<{ error: unknown } | undefined> {
    const term = freshController(() => hold.held);
    const end = (): void => detached(() => term.abort(hold.signal.reason ?? resignation.reason));
    hold.signal.addEventListener('abort', end);
    resignation.addEventListener('abort', end);
    this.#hold = hold;
    // A candidate keeps the process alive, and so must a leader.
    this.#locker.scheduler.keepAlive(1);
    try {
      if (!resignation.aborted) await lead({ token: hold.token, signal: term.signal });
      return undefined;
    } catch (error) {
      const { aborted, reason } = term.signal;
      return aborted && (error === reason || (error as Error | undefined)?.cause === reason) ? undefined : { error };
    } finally {
      this.#hold = undefined;
      this.#locker.scheduler.keepAlive(-1);
      resignation.removeEventListener('abort', end);
    }
  }
}
