import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Enqueued, Lock, Locker, LockerOptions, Notice, Session, TicketRef, TicketRequest } from '@fairlock/core';
import { createLocker } from '@fairlock/core';
import { Child, type ChildOptions } from './child.js';
import { Faults } from './faults.js';
import { FORMS, type Form } from './forms.js';
import type { Target } from './target.js';

/** The name that most cases lock. Each case has a prefix of its own. */
export const NAME = 'job';

/** Nothing is renewed or rechecked before a case times out, so only a push can wake a waiter. */
export const PUSH_ONLY = { leaseMs: 600_000, recheckMs: false } as const;

export interface Party {
  readonly locker: Locker;
  readonly lock: Lock;
  readonly faults: Faults;
}

/** A session as core would use it, for cases about the driver contract. */
export interface Client {
  readonly session: Session;
  readonly notices: Notice[];
  request(fields?: Partial<TicketRequest>): TicketRequest;
  enqueue(fields?: Partial<TicketRequest>): Promise<Enqueued & TicketRef>;
}

export type Cases = Record<string, (scene: Scene) => Promise<void>>;

/** What one case works with. Everything that it makes is closed or killed afterwards. */
export class Scene {
  /** The short lease. Lockers have core's default unless a case passes this. */
  readonly leaseMs: number;
  readonly prefix: string = `t${randomBytes(6).toString('hex')}/`;
  readonly #target: Target;
  readonly #form: Form;
  readonly #endings: (() => Promise<unknown>)[] = [];
  #observer: Locker | undefined;
  #awaited: string | undefined;
  #isOver = false;

  constructor(target: Target, form: Form) {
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

  party(options: Partial<LockerOptions> = {}, prefix: string = this.prefix): Party {
    const faults = new Faults();
    const locker = createLocker({ ...options, driver: faults.around(this.#target.driver(prefix)) });
    this.atEnd(() => {
      faults.isCut = false;
      return locker.close({ graceMs: 0 });
    });
    return { locker, lock: this.lockOf(locker, NAME), faults };
  }

  lockOf(locker: Locker, name: string): Lock {
    return FORMS[this.#form](locker, name);
  }

  async client(leaseMs: number = PUSH_ONLY.leaseMs, label = 'client'): Promise<Client> {
    const lockerId = randomBytes(10).toString('hex');
    const notices: Notice[] = [];
    const notify = (notice: Notice): void => void (notice.type === 'missed' || notices.push(notice));
    const session = this.#target.driver(this.prefix).open({ lockerId, label, leaseMs, notify });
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
    return { session, notices, request, enqueue };
  }

  child(options: Partial<ChildOptions> = {}): Promise<Child> {
    const { prefix } = this;
    const child = new Child(
      { ...options, remote: this.#target.remote, prefix, form: this.#form },
      this.#target.driver(prefix),
    );
    this.atEnd(() => child.kill());
    return child.ready();
  }

  async until(what: string, isSo: () => unknown): Promise<void> {
    this.#awaited = what;
    while (!(await isSo())) {
      assert.ok(!this.#isOver, what);
      await sleep(10);
    }
    this.#awaited = undefined;
  }

  /** Waits until the store has tickets for exactly this many callers. */
  queued(callers: number, name: string = NAME): Promise<void> {
    return this.until(`the queue has ${callers} callers`, async () => {
      return (await this.observer.inspect(name)).reduce((sum, entry) => sum + entry.callers, 0) === callers;
    });
  }

  /** Starts `call`, and waits until it has a new ticket in the store. */
  async join<T>(call: () => Promise<T>): Promise<Watched<T>> {
    const newest = async (): Promise<number> => (await this.observer.inspect(NAME)).at(-1)?.token ?? 0;
    const before = await newest();
    const watched = watch(call());
    await this.until('a new ticket is in the store', async () => (await newest()) > before);
    return watched;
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

/** Nothing signals that a call was wrongly left alone, so this gives it time to go wrong. */
export async function assertWaiting(...calls: Watched<unknown>[]): Promise<void> {
  await sleep(100);
  for (const call of calls) assert.equal(call.isSettled, false, 'the call is still waiting');
}

export function assertRising(tokens: number[]): void {
  tokens.forEach((token, index) => {
    assert.ok(Number.isSafeInteger(token), `token ${token} is a safe integer`);
    assert.ok(token > (tokens[index - 1] ?? -1), `token ${token} is larger than ${tokens[index - 1]}`);
  });
}

export function gate(): { readonly opened: Promise<void>; open(): void } {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
