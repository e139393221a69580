// `oncePer`: one run of a job in each period.
//
// A call first looks at the lock's queue, and one that finds its period taken leaves having written nothing. Otherwise it takes
// the lock, and looks again. If the period is still open it keeps a claim, runs the job, and keeps a record that the job is done,
// all under that one hold. So two calls cannot both find a period open, and a claim with neither that record nor its run's
// ticket is one whose run has failed, whether it threw, crashed or lost the store. `period-records.ts` reads the queue.
//
// The kept tickets are shared, so they do not block the next period's run, and nothing depends on when the store drops them.
import type { CronSchedule, Hold, OnceOptions, OnceOutcome, OnceResult } from '../contract/api.js';
import type { Timer } from '../contract/clock.js';
import { type Enqueued, NO_LIMIT } from '../contract/driver.js';
import { LockStoreError, LockTimeoutError, StoreRefusal } from '../contract/errors.js';
import { type Caller, LockHandle } from '../locker/lock.js';
import type { LockerCore } from '../locker/locker.js';
import type { KeptTicket } from '../locker/store-port.js';
import { jobRunClaim } from '../runtime/claim.js';
import { type Limits, withLimits } from '../runtime/settings.js';
import { isKeptFor } from '../runtime/store-client.js';
import { backoffMs } from '../util/backoff.js';
import { checkFunction, checkOptions, show } from '../util/validate.js';
import { periodOf } from './period.js';
import { type Contender, isQueued, judge, type Verdict, writeRecord } from './period-records.js';

const FIRST_LOOK_MS = 10;
const LONGEST_LOOK_MS = 1_000;

/** As with a lease, we count on the store's clock to run at no less than this share of the speed of ours. */
const SLOWEST_CLOCK = 0.9;

type Job<T> = (hold: Hold) => T | Promise<T>;

interface JobCall<T> extends Contender {
  readonly job: Job<T>;
  readonly limits: Limits;
  readonly caller: Caller;
}

/** What an attempt tells the calls that share it. With `ours`, it has the period, or is next in line for it. */
type Decision = { readonly outcome: OnceOutcome | 'ours' } | { readonly error: unknown };

/** The periodic jobs of one locker. Its calls for one period share one attempt, however many they are. */
export class PeriodicJobs {
  readonly #locker: LockerCore;
  readonly #undecided = new Map<string, Promise<Decision>>();

  constructor(locker: LockerCore) {
    this.#locker = locker;
  }

  async run<T>(
    name: string,
    schedule: number | CronSchedule,
    job: Job<T>,
    options: OnceOptions & { aligned?: boolean },
    caller: Caller,
  ): Promise<OnceResult<T>> {
    const { limitClock, settings, store } = this.#locker;
    checkOptions('oncePer', options, ['aligned', 'retry', 'slackMs', 'maxHoldMs', 'warnAfterMs']);
    const period = periodOf(schedule, options, limitClock.wall());
    checkFunction('The callback', job);
    const { retry = false } = options;
    if (typeof retry !== 'boolean') throw new TypeError(`retry must be true or false, not ${show(retry)}`);
    const limits = { ...withLimits(settings, options), timeoutMs: Infinity };

    const key = `${period.start} ${period.end} ${retry} ${name}`;
    // The first attempt that we join may have looked before this call was made, and the run may have ended since.
    for (let isFresh = false, shared = this.#undecided.get(key); shared; isFresh = true) {
      const decision = await shared;
      if ('error' in decision) throw decision.error;
      if (decision.outcome === 'ours') return { ran: false, outcome: 'running' };
      if (isFresh || decision.outcome === 'done') return { ran: false, outcome: decision.outcome };
      shared = this.#undecided.get(key);
    }

    const decide = this.#share(key);
    const call = { name, period, retry, run: store.newTicketId(), job, limits, caller };
    try {
      const result = await new Attempt(this.#locker, call, () => decide({ outcome: 'ours' })).make();
      if (!result.ran) decide({ outcome: result.outcome });
      return result;
    } catch (error) {
      decide({ error });
      throw error;
    }
  }

  /** Lets other calls join an attempt, until the function that this returns is first called. */
  #share(key: string): (decision: Decision) => void {
    let resolve: (decision: Decision) => void;
    const decided = new Promise<Decision>((settle) => {
      resolve = settle;
    });
    this.#undecided.set(key, decided);
    return (decision) => {
      if (this.#undecided.get(key) === decided) this.#undecided.delete(key);
      resolve(decision);
    };
  }
}

/** One call's way from its first look to the end of its job. */
class Attempt<T> {
  readonly #locker: LockerCore;
  readonly #call: JobCall<T>;
  readonly #onOurs: () => void;
  /** Set while the call waits for the lock. */
  #nextLook: Timer | undefined;

  constructor(locker: LockerCore, call: JobCall<T>, onOurs: () => void) {
    this.#locker = locker;
    this.#call = call;
    this.#onOurs = onOurs;
  }

  async make(): Promise<OnceResult<T>> {
    const { name, period, retry, limits, caller } = this.#call;
    let verdict = await this.#look();
    if (isOutcome(verdict)) return { ran: false, outcome: verdict };

    const claim = jobRunClaim(writeRecord(this.#call, retry ? 'retry' : 'run'));
    const lock = new LockHandle(this.#locker, { name, claim, limits }, caller);
    const claimAndRun = (hold: Hold): Promise<T> => this.#claimAndRun(hold);
    try {
      const tried = await lock.tryRun(claimAndRun);
      if (tried.ran) return tried;
      verdict = await this.#look();
      if (isOutcome(verdict)) return { ran: false, outcome: verdict };

      // The lock is held by an earlier period's run, or by one that may be dead.
      const waiting = new AbortController();
      this.#keepLooking(waiting, 1);
      return {
        ran: true,
        value: await lock.run(claimAndRun, { signal: waiting.signal, timeoutMs: period.patienceMs }),
      };
    } catch (error) {
      if (error instanceof Skip) return { ran: false, outcome: error.outcome };
      throw error;
    } finally {
      this.#stopLooking();
    }
  }

  /** `before` leaves out the claims that were made after the one with this token, and that one too. */
  async #look(before: number = Infinity): Promise<Verdict> {
    const tickets = await this.#locker.port.inspectAfterGrace(this.#call.name);
    const earlier = tickets.filter(({ id, token }) => token < before || !isKeptFor('once', id));
    return judge(earlier, this.#call, this.#locker.limitClock.wall());
  }

  /** Ends the wait if another call turns out to have the period, so that a replica does not wait for the whole of that one's job. */
  #keepLooking(waiting: AbortController, looks: number): void {
    const { clock, limitClock } = this.#locker;
    const look = async (): Promise<void> => {
      const tickets = await this.#locker.port.inspectAfterGrace(this.#call.name);
      if (this.#nextLook !== timer) return;
      const verdict = judge(tickets, this.#call, limitClock.wall());
      if (isOutcome(verdict)) waiting.abort(new Skip(verdict));
      else if (verdict === 'open' && isQueued(tickets, this.#call, limitClock.wall())) this.#onOurs();
    };
    const lookAgain = (): void => {
      if (this.#nextLook === timer) this.#keepLooking(waiting, looks + 1);
    };
    // A look that fails changes nothing: the wait itself reports a store that is down, and we look again under the lock.
    const timer: Timer = clock.after(backoffMs(looks, FIRST_LOOK_MS, LONGEST_LOOK_MS), () => {
      look().then(lookAgain, lookAgain);
    });
    this.#nextLook = timer;
  }

  #stopLooking(): void {
    this.#nextLook?.cancel();
    this.#nextLook = undefined;
  }

  async #claimAndRun(hold: Hold): Promise<T> {
    const { clock, limitClock, port } = this.#locker;
    const { name, period, job } = this.#call;
    this.#stopLooking();
    skipUnlessOpen(await this.#look());

    const { keepMs, until } = period.claimAt(limitClock.wall());
    const claim = this.#newRecord(writeRecord(this.#call, 'claim', until), Math.max(keepMs, 1));
    let kept: Enqueued | undefined;
    let keptAt: number;
    try {
      kept = await port.keep(claim);
      keptAt = clock.now();
      // Release 0.1.1 claims a period without the lock, and a store that has lost its data may have been given claims back.
      skipUnlessOpen(await this.#look(kept.token));
      // After a long pause of this process, an earlier claim of this period may have expired.
      if (limitClock.wall() >= period.lastBeginning) throw new LockTimeoutError(name, period.patienceMs, undefined);
      if (!hold.held) throw hold.signal.reason;
    } catch (error) {
      // The job has not run, so another caller may have this period.
      port.discard(claim);
      // Nothing waits for a discard, and a caller that is skipped may exit at once.
      if (kept && error instanceof Skip) await port.evict({ name, id: claim.id, token: kept.token });
      throw error;
    }

    this.#onOurs();
    const value = await job(hold);
    // The record must last as long as the claim, or the run would seem to have failed.
    const leftMs = Math.max(keepMs, kept.ttlMs) - (clock.now() - keptAt) * SLOWEST_CLOCK;
    await this.#recordDone(hold, until, Math.ceil(leftMs));
    return value;
  }

  /** It tries for as long as the hold lasts. If that is lost first, the run counts as failed, and its caller is told of the loss. */
  async #recordDone(hold: Hold, until: number, keepMs: number): Promise<void> {
    const { port } = this.#locker;
    // A job may have released its hold, which is no loss.
    for (let tries = 0; keepMs > 0 && (hold.held || (tries === 0 && !hold.signal.aborted)); tries++) {
      const done = this.#newRecord(writeRecord(this.#call, 'done', until), keepMs);
      try {
        await port.keep(done);
        return;
      } catch (error) {
        // The job is done, so its caller gets its value even from a store that refuses the record.
        if (!(error instanceof LockStoreError) || error.cause instanceof StoreRefusal) return;
      }
    }
  }

  #newRecord(value: string, keepMs: number): KeptTicket {
    return this.#locker.port.newKeptTicket('once', { name: this.#call.name, limit: NO_LIMIT, keepMs, value });
  }
}

/** Thrown to leave the lock, or the wait for it, without running the job. */
class Skip {
  constructor(readonly outcome: OnceOutcome) {}
}

function isOutcome(verdict: Verdict): verdict is OnceOutcome {
  return verdict !== 'open' && verdict !== 'unsure';
}

function skipUnlessOpen(verdict: Verdict): void {
  if (verdict !== 'open') throw new Skip(isOutcome(verdict) ? verdict : 'running');
}
