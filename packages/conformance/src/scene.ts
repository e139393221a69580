import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Enqueued, Lock, Locker, LockerOptions, Notice, Session, TicketRef, TicketRequest } from '@fairlock/core';
import { createLocker } from '@fairlock/core';
import { Child, type ChildOptions } from './child.js';
import { Faults } from './faults.js';
import { FORMS, type Form } from './forms.js';
import type { Target } from './target.js';

export { gate } from './gate.js';

/** The name that most cases lock. Each case has a prefix of its own. */
export const NAME = 'job';

/** It outlasts every case, so a ticket that was wrongly left in the store cannot expire and let the case pass. */
const LONG_LEASE_MS = 600_000;

/** How late a store may be in dropping an expired ticket and telling the next waiter. etcd looks twice a second. */
const EXPIRY_MARGIN_MS = 1_500;

/** Nothing is renewed or rechecked before a case times out, so only a push can wake a waiter. */
export const PUSH_ONLY: { readonly leaseMs: number; readonly recheckMs: false } = {
  leaseMs: LONG_LEASE_MS,
  recheckMs: false,
};

export interface Party {
  readonly locker: Locker;
  readonly lock: Lock;
  readonly faults: Faults;
}

/** A session as core would use it, for cases about the driver contract. */
export interface Client {
  readonly session: Session;
  readonly lockerId: string;
  readonly notices: Notice[];
  request(fields?: Partial<TicketRequest>): TicketRequest;
  enqueue(fields?: Partial<TicketRequest>): Promise<Enqueued & TicketRef>;
}

export type Cases = Record<string, (scene: Scene) => Promise<void>>;

/** What one case works with. Everything that it makes is closed or killed afterwards. */
export class Scene {
  /** The short lease. Lockers have the long one unless a case passes this. */
  readonly leaseMs: number;
  /** Every locker of the case has this, unless the case gives its own. */
  readonly turnMs: number;
  readonly prefix: string = `t${randomBytes(6).toString('hex')}/`;
  readonly #target: Target;
  readonly #form: Form;
  readonly #endings: (() => Promise<unknown>)[] = [];
  readonly #links: Faults[] = [];
  readonly #children: Child[] = [];
  #observer: Locker | undefined;
  #markerSender: Promise<Client> | undefined;
  #awaited: string | undefined;
  #isOver = false;

  constructor(target: Target, form: Form, turnMs: number) {
    this.turnMs = turnMs;
    this.leaseMs = target.leaseMs ?? 1_000;
    this.#target = target;
    this.#form = form;
  }

  /** What the case is polling for, if anything. */
  get awaited(): string | undefined {
    return this.#awaited;
  }

  /** Looks on without taking part. */
  get observer(): Locker {
    this.#observer ??= this.party().locker;
    return this.#observer;
  }

  /** Waits out the grace of a store on which the prefix is new. */
  async open(prefix: string = this.prefix): Promise<void> {
    await this.#target.beforeCase?.(prefix);
    const locker = createLocker({ driver: this.#target.driver(prefix) });
    await locker.ready().finally(() => locker.close());
  }

  party(options: Partial<LockerOptions> = {}, prefix: string = this.prefix): Party {
    const faults = new Faults();
    const driver = faults.around(this.#target.driver(prefix));
    const locker = createLocker({ leaseMs: LONG_LEASE_MS, turnMs: this.turnMs, ...options, driver });
    if (prefix === this.prefix) this.#links.push(faults);
    this.atEnd(() => {
      faults.isCut = false;
      return locker.close({ graceMs: 0 });
    });
    return { locker, lock: this.lockOf(locker, NAME), faults };
  }

  lockOf(locker: Locker, name: string): Lock {
    return FORMS[this.#form](locker, name);
  }

  async client(leaseMs: number = LONG_LEASE_MS, label = 'client'): Promise<Client> {
    const lockerId = randomBytes(10).toString('hex');
    const notices: Notice[] = [];
    const notify = (notice: Notice): void => void (notice.type === 'missed' || notices.push(notice));
    const link = new Faults();
    const session = link.around(this.#target.driver(this.prefix)).open({ lockerId, label, leaseMs, notify });
    this.#links.push(link);
    this.atEnd(() => session.close());
    await session.ready();
    let count = 0;
    const request: Client['request'] = (fields) => {
      return {
        name: NAME,
        id: `${lockerId}-${++count}`,
        callers: 1,
        weight: 1,
        limit: 1,
        onlyIfAdmitted: false,
        ...fields,
      };
    };
    const enqueue: Client['enqueue'] = async (fields) => {
      const { name, id, ...rest } = request(fields);
      const answer = await session.enqueue({ name, id, ...rest });
      assert.ok(answer.state !== 'busy', 'the ticket is enqueued');
      return { ...answer, name, id };
    };
    return { session, lockerId, notices, request, enqueue };
  }

  async child(options: Partial<ChildOptions> = {}): Promise<Child> {
    const { prefix } = this;
    const child = new Child(
      {
        leaseMs: LONG_LEASE_MS,
        turnMs: this.turnMs,
        ...options,
        remote: this.#target.remote,
        prefix,
        form: this.#form,
      },
      this.#target.driver(prefix),
    );
    this.#children.push(child);
    this.atEnd(() => child.kill());
    await child.call.ready();
    return child;
  }

  async until(what: string, isSo: () => unknown): Promise<void> {
    this.#awaited = what;
    while (!(await isSo())) {
      assert.ok(!this.#isOver, what);
      await sleep(10);
    }
    this.#awaited = undefined;
  }

  /**
   * Waits until the store has tickets for exactly this many callers. A ticket with turns reserves tokens for callers to
   * come, so there it counts as one.
   */
  queued(callers: number, name: string = NAME): Promise<void> {
    return this.until(`the queue has ${callers} callers`, async () => {
      return this.#callersIn(await this.observer.inspect(name)) === callers;
    });
  }

  /** The first token of each ticket for `NAME`, front first. */
  async tokens(): Promise<number[]> {
    return (await this.observer.inspect(NAME)).map(({ token }) => token);
  }

  /** For the moment after the last release has resolved. With turns, that is before its leave reaches the store. */
  async assertFree(): Promise<void> {
    if (this.turnMs > 0) await this.queued(0);
    assert.deepEqual(await this.tokens(), [], 'the lock is free');
  }

  /** Starts `call`, and waits until it has a new ticket in the store. */
  async join<T>(call: () => Promise<T>): Promise<Watched<T>> {
    const newest = async (): Promise<number> => (await this.tokens()).at(-1) ?? -1;
    const before = await newest();
    const watched = watch(call());
    await this.until('a new ticket is in the store', async () => (await newest()) > before);
    return watched;
  }

  /** Waits until every locker has received, and acted on, what the store has sent it so far. */
  async catchUp(): Promise<void> {
    this.#markerSender ??= this.client();
    const sender = await this.#markerSender;
    this.#awaited = 'a notice has reached each locker';
    await Promise.all([...this.#links, ...this.#children].map((each) => each.catchUp(sender)));
    this.#awaited = undefined;
    await setImmediate();
  }

  /** For calls that wait for something in their own process, and so have no ticket to look for. */
  async assertPending(...calls: Watched<unknown>[]): Promise<void> {
    await this.catchUp();
    for (const call of calls) assert.equal(call.isSettled, false, 'the call is still waiting');
  }

  /** The store has these calls waiting for `NAME`, and nothing that it has sent lets one of them in. */
  async assertWaiting(...calls: Watched<unknown>[]): Promise<void> {
    await this.until(`the store has ${calls.length} waiting callers`, async () => {
      const waiting = (await this.observer.inspect(NAME)).filter(({ state }) => state === 'waiting');
      return this.#callersIn(waiting) >= calls.length || calls.some(({ isSettled }) => isSettled);
    });
    await this.assertPending(...calls);
  }

  /** Waits for something that an expiry brings about, and fails if that takes much longer than `leaseMs` from now. */
  async withinLease<T>(outcome: Promise<T>, leaseMs: number = this.leaseMs): Promise<T> {
    const began = performance.now();
    const result = await outcome;
    const tookMs = Math.round(performance.now() - began);
    assert.ok(tookMs < leaseMs + EXPIRY_MARGIN_MS, `${tookMs} ms is about one lease of ${leaseMs} ms at most`);
    return result;
  }

  assertFaultsStruck(): void {
    const unused = this.#links.flatMap((link) => link.unusedInterceptors);
    assert.deepEqual(unused, [], 'every fault of the case met a call');
  }

  leases(count: number): Promise<void> {
    return sleep(count * this.leaseMs);
  }

  atEnd(ending: () => Promise<unknown>): void {
    if (this.#isOver) void ending();
    else this.#endings.push(ending);
  }

  async end(): Promise<void> {
    this.#isOver = true;
    await Promise.all(this.#endings.map((ending) => ending()));
  }

  #callersIn(tickets: { callers: number }[]): number {
    return this.turnMs > 0 ? tickets.length : tickets.reduce((sum, { callers }) => sum + callers, 0);
  }
}

export interface Watched<T> {
  readonly result: Promise<T>;
  isSettled: boolean;
}

/** Lets a case look at a call that it does not await yet, or ever. */
export function watch<T>(result: Promise<T>): Watched<T> {
  const watched = { result, isSettled: false };
  const settle = (): void => {
    watched.isSettled = true;
  };
  result.then(settle, settle);
  return watched;
}

export function assertRising(tokens: number[]): void {
  tokens.forEach((token, index) => {
    assert.ok(Number.isSafeInteger(token), `token ${token} is a safe integer`);
    assert.ok(token > (tokens[index - 1] ?? -1), `token ${token} is larger than ${tokens[index - 1]}`);
  });
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
