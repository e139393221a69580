import type { AcquireOptions, Hold, Lock, MultiHold } from '@fairlock/core';
import type { Entry } from './checkers.js';
import { LEASE_MS, Link } from './network.js';
import { Process, type Stage } from './stage.js';

export const NAMES: string[] = ['a', 'b', 'c'];

export const LONGEST_PASS_MS: number = 3 * LEASE_MS;

/** The clients of one simulation, and what they may ask for. */
export interface Company extends Stage {
  readonly clients: readonly Client[];
  readonly kinds: readonly Kind[];
  readonly names: readonly string[];
  /** The chance that a plain lock's hold is transferred at its end. */
  readonly transferChance: number;
  /** Before each call, a caller rests for up to one of these times. */
  readonly gapsMs: readonly number[];
  /** The chance that a hold's work may outlast a lease. */
  readonly longWorkChance: number;
  /** Every call so far, and the time until which it may have had a ticket. */
  readonly calls: { readonly names: string[]; until: number }[];
}

export type Kind = 'lock' | 'read' | 'semaphore' | 'multi';

interface Wish {
  readonly kind: Kind;
  readonly lock: Lock;
  readonly names: string[];
  readonly weight: number;
  readonly limit: number;
}

/** A hold that calls are made under. */
interface Outer {
  readonly wish: Wish;
  readonly hold: Hold;
  /** The re-entries directly under it. */
  readonly inner: { wish: Wish; hold: Hold }[];
  /** The referee's entries for its names. */
  readonly entries: Entry[];
}

/** How a nested call stands to its hold: the callback awaits it, it is given `within`, or it was merely started there. */
type Bond = 'awaited' | 'given' | 'detached';

/** A detached call fails when it has waited this long for the hold that it was started in, by its own machine's clock. */
const LONGEST_DETACHED_WAIT_MS = 10_000;

/** A ticket has left the store this long after its call has ended, if the network is calm. */
const LEAVE_MS = 20;

const SHORT_OUTAGE_MS = 700;

const OWN_ERROR = new Error("the callback's own");
const ABORTED = new Error('aborted');

/** A process with one locker, whose callers use the whole API at random. */
export class Client extends Process {
  readonly #stage: Company;
  readonly #turnMs: number;
  #isClosed = false;

  constructor(stage: Company, name: string) {
    const { dice } = stage.world;
    const options = {
      batchMs: dice.pick([0, 5, 40]),
      turnMs: dice.pick([0, 0, 0, 5, 40]),
      recheckMs: dice.pick([false, 100, 1_000] as const),
      outageMs: dice.pick([SHORT_OUTAGE_MS, 20_000]),
    };
    super(stage, name, options, new Link(dice.pick([{}, { takeoverMs: 300 }, { takeoverMs: 300 }, { isOld: true }])));
    this.#stage = stage;
    this.#turnMs = options.turnMs;
  }

  /** Starts a caller that takes locks one after another. */
  start(calls: number): void {
    const { dice } = this.#stage.world;
    this.track(async () => {
      for (let call = 0; call < calls; call++) {
        if (dice.chance(0.85)) await this.machine.sleep(dice.between(0, dice.pick(this.#stage.gapsMs)));
        await this.#call(this.#wish(dice.pick(this.#stage.kinds), this.#stage.names));
      }
    });
  }

  close(graceMs: number): void {
    this.#isClosed = true;
    this.#stage.calls.push({ names: NAMES, until: Infinity });
    this.track(() => this.locker.close({ graceMs }));
  }

  evictSomebody(): void {
    const name = this.#stage.world.dice.pick(this.#stage.names);
    this.track(() => this.locker.forceRelease(name).catch((error) => this.#judge(error, {}, true)));
  }

  /** Gives the hold to one or two clients, which may be this one, and may come too late. */
  async #transfer({ wish, hold }: Outer): Promise<void> {
    const { world, clients, referee, network, calls } = this.#stage;
    const { dice } = world;
    calls.push({ names: wish.names, until: Infinity });
    const pass = await hold.transfer({ ttlMs: dice.between(1, LONGEST_PASS_MS) });
    let adoptions = 0;
    for (const client of Array.from({ length: dice.integer(0, 2) }, () => dice.pick(clients))) {
      const adopt = async (): Promise<void> => {
        const adopted = await client.locker.adopt(pass);
        const excuse = network.history.get(hold.token)?.isRevivedPass ? 'revived pass' : undefined;
        const message = `the pass of token ${hold.token} was adopted twice`;
        if (adopted.token !== hold.token) referee.report('transfer', `token ${hold.token} became ${adopted.token}`);
        const entries = client.#enter(wish, adopted, undefined, undefined, false);
        if (++adoptions > 1) referee.judge('transfer', { message, by: entries[0] ?? adopted, excuse });
        await client.#work({ wish, hold: adopted, inner: [], entries }, false).finally(() => adopted.release());
      };
      const start = (): void => client.track(() => adopt().catch((error) => client.#judge(error, {}, true)));
      this.track(() => this.machine.sleep(dice.between(0, dice.pick([5, 500]))).then(() => client.machine.do(start)));
    }
  }

  #wish(kind: Kind, among: readonly string[]): Wish {
    const { dice } = this.#stage.world;
    const name = dice.pick(among);
    const exclusive = { kind, names: [name], weight: 1, limit: 1 };
    if (kind === 'lock') return { ...exclusive, lock: this.locker.lock(name) };
    if (kind === 'read') return { ...exclusive, limit: Infinity, lock: this.locker.readWriteLock(name).read };
    if (kind === 'multi') {
      const names = [...new Set([name, dice.pick(among), dice.pick(among)])];
      return { ...exclusive, names, lock: this.locker.multiLock(names) };
    }
    const [limit, weight] = [dice.pick([2, 3, 3, 3]), dice.pick([1, 1, 2])];
    return { ...exclusive, weight, limit, lock: this.locker.semaphore(name, limit, { weight }) };
  }

  async #call(wish: Wish, outer?: Outer, bond?: Bond): Promise<void> {
    const { world, core, referee, calls } = this.#stage;
    const { dice } = world;
    const options: AcquireOptions = { within: bond === 'given' ? outer?.hold : undefined };
    const someMs = (): number => dice.between(1, dice.pick([10, 100, 2 * LEASE_MS]));
    if (dice.chance(0.15)) options.timeoutMs = dice.chance(0.2) ? 0 : someMs();
    if (dice.chance(0.08)) options.maxHoldMs = someMs();
    if (dice.chance(0.12)) {
      const controller = new AbortController();
      options.signal = controller.signal;
      this.machine.sleep(someMs()).then(() => controller.abort(ABORTED));
    }
    const [isTry, calledAt, since] = [dice.chance(0.12), world.stamp(), this.machine.now()];
    const [call, startedAt] = [{ names: wish.names, until: Infinity }, world.now];
    calls.push(call);
    let depth = 0;
    let entries: Entry[] = [];
    const body = (hold: Hold, isImplicit: boolean): Promise<void> => {
      depth = hold.depth;
      if (bond === 'detached' && hold.depth > 1) referee.report('reentrancy', 'a call that nobody awaits re-entered');
      if (bond === 'awaited' && hold.depth === 1 && outer?.hold.held) {
        referee.report('reentrancy', 'a call that its holder awaits did not re-enter');
      }
      entries = this.#enter(wish, hold, calledAt, outer, isImplicit && dice.chance(0.4));
      for (const entry of entries) entry.isLimited ||= options.maxHoldMs !== undefined;
      return this.#work({ wish, hold, inner: [], entries }, isImplicit);
    };
    world.log(() => `${this.machine.name} asks for ${wish.kind} ${wish.names}`);
    try {
      // Under `acquire` the async context still names an outer hold, so only `run` is nested implicitly.
      if (dice.chance(0.7)) {
        await wish.lock[isTry ? 'tryRun' : 'run']((hold) => body(hold, true), options);
        for (const entry of depth === 1 ? entries : []) referee.onResolved(entry);
      } else {
        const hold = await wish.lock[isTry ? 'tryAcquire' : 'acquire'](options);
        if (hold) await body(hold, false).finally(() => hold.release());
      }
      if (depth === 0) this.#checkTurnedAway(call, startedAt);
    } catch (error) {
      const hasWaitedLong = this.machine.now() - since >= LONGEST_DETACHED_WAIT_MS;
      if (error instanceof core.LockReentryError && bond === 'detached' && hasWaitedLong) return;
      this.#judge(error, options, depth > 0 || (outer !== undefined && bond !== 'detached'));
    } finally {
      call.until = world.now + LEAVE_MS;
    }
  }

  /** On a calm network a try fails only because of another call, and never because the store is in a grace. */
  #checkTurnedAway(own: Company['calls'][number], since: number): void {
    const { calls, isCalm, network, referee } = this.#stage;
    // A ticket whose answer or leave was lost with a connection stays for a lease.
    const from = network.lostAt > -Infinity ? since - LEASE_MS : since;
    const hasRival = calls.some(
      (call) => call !== own && call.until >= from && call.names.some((name) => own.names.includes(name)),
    );
    if (isCalm && !hasRival) referee.report('tries', `a try found ${own.names} busy, though nobody else wanted it`);
  }

  /** `calledAt` is undefined for an adopted hold. */
  #enter(wish: Wish, hold: Hold, calledAt: number | undefined, outer: Outer | undefined, isDeaf: boolean): Entry[] {
    const { world, referee, network, isCalm } = this.#stage;
    const { machine } = this;
    world.log(() => `${machine.name} enters ${wish.kind} ${wish.names} at depth ${hold.depth}, token ${hold.token}`);
    const entries: Entry[] = [];
    if (machine.isCrashed) return entries;
    for (const name of wish.names) {
      const token = (hold as MultiHold).tokens?.get(name) ?? hold.token;
      if (hold.depth === 1) {
        const ticket = network.history.get(token);
        const { weight, limit } = wish;
        const isAdopted = calledAt === undefined;
        const isInCallOrder = wish.names.length === 1 && !isAdopted;
        const [beganAt, turnMs] = [machine.now(), limit === 1 ? this.#turnMs : 0];
        const entry: Entry = {
          machine,
          name,
          token,
          weight,
          limit,
          calledAt: calledAt ?? 0,
          isAdopted,
          beganAt,
          turnMs,
          isInCallOrder,
          ticket,
          holds: [hold],
          signals: isDeaf ? [] : [hold.signal],
          isDeaf,
          working: 0,
          isLimited: false,
          couldKeepTicket: () => !this.#isClosed && (isCalm || ticket?.wasLeftFreely === true),
          excuse: () => network.history.excuseForHold(token, machine),
        };
        referee.begin(entry);
        entries.push(entry);
        continue;
      }
      const entry = referee.entries.filter((each: Entry) => each.machine === machine && each.token === token).at(-1);
      entry?.holds.push(hold);
      if (entry) entries.push(entry);
      else referee.report('reentrancy', `${machine.name} re-entered ${name} with a token that it never held`);
    }
    if (!outer || hold.depth !== outer.hold.depth + 1) return entries;
    const isRival = (other: Wish): boolean =>
      other.names[0] === wish.names[0] && (other.kind !== 'read' || wish.kind !== 'read');
    if (
      outer.inner.some((sibling) => isRival(sibling.wish) && sibling.hold.token === hold.token && sibling.hold.held)
    ) {
      referee.report('reentrancy', `two branches under ${machine.name}'s hold of ${wish.names} are inside at once`);
    }
    outer.inner.push({ wish, hold });
    return entries;
  }

  async #work(outer: Outer, isImplicit: boolean): Promise<void> {
    const { world, transferChance } = this.#stage;
    const { wish, hold, entries } = outer;
    for (const entry of entries) {
      entry.working++;
      entry.isLimited ||= !isImplicit;
    }
    const hasNested = await this.#useLock(outer, isImplicit).finally(() => {
      for (const entry of entries) entry.working--;
    });
    if (!hasNested && wish.kind === 'lock' && hold.depth === 1 && world.dice.chance(transferChance)) {
      await this.#transfer(outer);
    }
    if (world.dice.chance(0.05)) throw OWN_ERROR;
  }

  /** Returns whether it has made calls that re-enter the hold. */
  async #useLock(outer: Outer, isImplicit: boolean): Promise<boolean> {
    const { dice } = this.#stage.world;
    const { wish, hold, entries } = outer;
    const nested = (bond: Bond): Promise<void> => {
      const kind = (wish.kind === 'read' && bond !== 'detached') || dice.chance(0.3) ? 'read' : 'lock';
      return this.#call(this.#wish(kind, wish.names), outer, bond);
    };
    // A call that is left running may ask after the release. The holder works on meanwhile.
    if (wish.kind !== 'semaphore' && isImplicit && dice.chance(0.08)) {
      const detached = (): Promise<void> => nested('detached');
      this.track(dice.chance(0.5) ? detached : () => this.machine.sleep(dice.between(0, 20)).then(detached));
    }
    if (dice.chance(0.8))
      await this.machine.sleep(dice.between(0, dice.chance(this.#stage.longWorkChance) ? 2.5 * LEASE_MS : 20));
    if (dice.chance(0.05) && hold.held) {
      for (const entry of entries) entry.isLimited = true;
      hold.extend(dice.between(1, LEASE_MS));
    }
    if (wish.kind === 'semaphore' || hold.depth >= 3 || !dice.chance(0.2)) return false;
    // Branches that are awaited, or one that is given the hold and left running.
    const branch = (): Promise<void> => nested(isImplicit ? 'awaited' : 'given');
    if (dice.chance(0.7)) await Promise.all(Array.from({ length: dice.integer(1, 3) }, branch));
    else if (hold.held) this.track(() => nested('given'));
    return true;
  }

  #judge(error: unknown, options: AcquireOptions, hasHeld: boolean): void {
    const { core, isCalm, network, referee, world } = this.#stage;
    world.log(() => `${this.machine.name} gets ${error}`);
    if (error instanceof core.LockLostError) {
      const isByFault = ['expired', 'evicted', 'disconnected'].includes(error.reason);
      // A holder that gets through in time keeps its hold, whatever the store has forgotten.
      const wasDown = error.reason === 'disconnected' && network.wasDown;
      if (isByFault && isCalm && !wasDown) {
        const by = network.history.withExcuse(error.lockName, 'expired on the old primary');
        referee.judge('loss', { message: `on a calm network: ${error}`, by: by ?? error, excuse: by?.excuse });
      }
      if (error.reason === 'expired' && !hasHeld) referee.report('loss', `a caller was handed a lapsed hold: ${error}`);
      return;
    }
    const isExpected =
      error === OWN_ERROR ||
      (error === ABORTED && options.signal) ||
      (error instanceof core.LockTimeoutError && options.timeoutMs !== undefined) ||
      (error instanceof core.LockClosedError && this.#isClosed) ||
      (error instanceof core.LockStoreError && (!isCalm || network.wasDownWithin(SHORT_OUTAGE_MS)));
    if (!isExpected) referee.report('errors', String((error as Error).stack));
  }
}
