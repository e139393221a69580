/** Users' text as it appears in a message: quoted, with control characters escaped. */
export function quote(text: string): string {
  const escaped = (c: string): string => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, escaped);
}

function subject(lockName: string | undefined): string {
  return lockName === undefined ? '' : `Lock ${quote(lockName)}: `;
}

/** The base class of fairlock's errors. A bad argument gives a plain `TypeError` or `RangeError` instead. */
export abstract class LockError extends Error {
  /** Says which error this is, as in `LOCK_TIMEOUT`. */
  abstract readonly code: string;
  /** Undefined for a call that is about no one lock, such as `ready()`. */
  readonly lockName: string | undefined;

  constructor(lockName: string | undefined, message: string, options?: { cause?: unknown }) {
    super(subject(lockName) + message, options);
    this.lockName = lockName;
  }
}

/** The call did not get the lock within `timeoutMs`. If the store was not answering, `cause` is a `LockStoreError`. */
export class LockTimeoutError extends LockError {
  override readonly name = 'LockTimeoutError';
  readonly code = 'LOCK_TIMEOUT';
  readonly timeoutMs: number;
  /** The label of the locker that was last known to hold the lock. */
  readonly holder: string | undefined;

  /** `cause` is given if the store was not answering, so that the lock may not have been busy at all. */
  constructor(lockName: string, timeoutMs: number, holder: string | undefined, cause?: LockStoreError) {
    const heldBy = holder === undefined ? '' : `, held by ${quote(holder)}`;
    const why = cause ? `, because ${cause.message.slice(subject(cause.lockName).length)}` : heldBy;
    super(lockName, `not acquired within ${timeoutMs} ms${why}`, cause && { cause });
    this.timeoutMs = timeoutMs;
    this.holder = holder;
  }
}

/** Why a hold was lost. More reasons may come. */
export type LossReason = 'expired' | 'max-hold' | 'evicted' | 'closed' | 'disconnected' | 'pass-gone' | 'fenced';

const LOSSES: Record<LossReason, string> = {
  expired: 'its lease ran out before the store confirmed a renewal',
  'max-hold': 'it was held for longer than maxHoldMs',
  evicted: 'its ticket was removed from the store',
  closed: 'the locker was closed and graceMs ran out',
  disconnected: 'the store was out of reach for most of recoveryMs or takeoverMs',
  'pass-gone': 'its pass has been adopted already, or has expired',
  fenced: 'its token is too old for the fence in the database',
};

/** A hold was lost, so somebody else may have the lock now. `reason` says why. */
export class LockLostError extends LockError {
  override readonly name = 'LockLostError';
  readonly code = 'LOCK_LOST';
  readonly reason: LossReason;
  /** True if the callback of `run` returned all the same, so that its work may have been done. */
  readonly completed: boolean;
  /** What the callback returned, if it `completed`. */
  readonly result: unknown;

  /** `obstacle` is why no other thread could renew the lease while the event loop was blocked. */
  constructor(
    lockName: string,
    reason: LossReason,
    completion?: { result: unknown; cause: LockLostError },
    obstacle?: string,
  ) {
    const note =
      obstacle === undefined ? '' : `. It cannot be renewed while the event loop is blocked, because ${obstacle}`;
    const told = completion?.cause.message.slice(subject(completion.cause.lockName).length);
    super(
      lockName,
      told ?? `the hold was lost, because ${LOSSES[reason]}${note}`,
      completion && { cause: completion.cause },
    );
    this.reason = reason;
    this.completed = completion !== undefined;
    this.result = completion?.result;
  }
}

/** The store refused a request for good, or did not answer for `outageMs`. `cause` has the details. */
export class LockStoreError extends LockError {
  override readonly name = 'LockStoreError';
  readonly code = 'LOCK_STORE';

  constructor(lockName: string | undefined, message: string, cause: unknown) {
    super(lockName, message, { cause });
  }
}

/** The call was waiting when its locker was closed, or was made afterwards. */
export class LockClosedError extends LockError {
  override readonly name = 'LockClosedError';
  readonly code = 'LOCK_CLOSED';

  constructor(lockName: string | undefined) {
    super(lockName, 'the locker is closed');
  }
}

/** The call was refused, because `maxWaiters` callers are waiting in this locker already. */
export class LockQueueFullError extends LockError {
  override readonly name = 'LockQueueFullError';
  readonly code = 'LOCK_QUEUE_FULL';

  constructor(lockName: string, maxWaiters: number) {
    super(lockName, `${maxWaiters} callers (maxWaiters) are waiting in this locker already`);
  }
}

/** Code under a read lock asked for the write lock of the same name, for which it would wait for ever. */
export class LockUpgradeError extends LockError {
  override readonly name = 'LockUpgradeError';
  readonly code = 'LOCK_UPGRADE';

  constructor(lockName: string) {
    super(lockName, 'a reader cannot ask to write, since it would wait for itself; take the write lock first');
  }
}

/** The places in the user's code that made a call, and that took the hold for which it waits, if they were recorded. */
interface UnprovenLines {
  readonly call: string | undefined;
  readonly hold: string | undefined;
}

export function describeUnproven(waitedMs: number, lines: UnprovenLines, advice: string): string {
  const [call, hold] = [lines.call, lines.hold].map((line) => line ?? 'a line that was not recorded');
  return (
    `the call at ${call} has waited ${waitedMs / 1_000} s for the hold from ${hold}. It was started inside that hold, ` +
    `but the hold's callback cannot be seen to await it. ${advice}`
  );
}

/**
 * The call was started inside a hold of the same lock, and has waited 10 s for it to end. The hold's callback may be awaiting
 * the call in a way that cannot be seen, and then neither would ever end. The option `within` says whether it is.
 */
export class LockReentryError extends LockError {
  override readonly name = 'LockReentryError';
  readonly code = 'LOCK_REENTRY';

  constructor(lockName: string, waitedMs: number, lines: UnprovenLines, advice: string) {
    super(lockName, describeUnproven(waitedMs, lines, advice));
  }
}

/** One caller of a deadlock. It keeps the lock `holds` while it waits for the lock `waitsFor`. */
export interface DeadlockStep {
  /** The label of its locker. */
  readonly label: string;
  readonly holds: string;
  readonly waitsFor: string;
  /** The place in the user's code that made the waiting call, if it was recorded. */
  readonly line: string | undefined;
}

const MOST_STEPS_IN_MESSAGE = 20;

export function describeCycle(cycle: readonly DeadlockStep[]): string {
  const steps = cycle.slice(0, MOST_STEPS_IN_MESSAGE).map(({ label, holds, waitsFor, line }) => {
    return `${quote(label)} holds ${quote(holds)} and waits for ${quote(waitsFor)}${line ? ` at ${quote(line)}` : ''}`;
  });
  if (cycle.length > steps.length) steps.push(`and ${cycle.length - steps.length} more`);
  return steps.join('; ');
}

/** One caller of a deadlock gets this, so that the others can go on. */
export class LockDeadlockError extends LockError {
  override readonly name = 'LockDeadlockError';
  readonly code = 'LOCK_DEADLOCK';
  /** Every caller of the deadlock, beginning with this one. */
  readonly cycle: readonly DeadlockStep[];

  constructor(lockName: string, cycle: readonly DeadlockStep[]) {
    super(lockName, `this call was chosen to end a deadlock: ${describeCycle(cycle)}`);
    this.cycle = cycle;
  }
}

/**
 * What a driver throws when asking again cannot help: a wrong password, an unknown format, a full disk.
 * Callers get it at once, as the cause of a `LockStoreError`. It must not contain a password.
 */
export class StoreRefusal extends Error {
  override readonly name = 'StoreRefusal';
}

/**
 * What a driver throws during a grace, for a request whose answer could be wrong until the holders have reclaimed their
 * tickets: `ready`, `inspect`, the enqueue of a try or of a kept ticket, and a `reassign` that finds no ticket.
 */
export class StoreGrace extends Error {
  override readonly name = 'StoreGrace';
  readonly opensInMs: number;

  constructor(opensInMs: number) {
    super(
      `the store is new or may have lost data, and grants nothing until earlier holders have had time to come back`,
    );
    this.opensInMs = opensInMs;
  }
}

// A bundler can put several copies of this module into one process, and a locker from one copy then throws at code that has
// imported another. So `instanceof` goes by a mark that all copies share. The keys below survive minifying, as names do not.
for (const [name, Class] of Object.entries({
  LockError,
  LockTimeoutError,
  LockLostError,
  LockStoreError,
  LockClosedError,
  LockQueueFullError,
  LockUpgradeError,
  LockReentryError,
  LockDeadlockError,
  StoreRefusal,
  StoreGrace,
})) {
  const mark = Symbol.for(`fairlock.${name}`);
  Object.defineProperty(Class.prototype, mark, { value: true });
  Object.defineProperty(Class, Symbol.hasInstance, {
    value(this: unknown, value: unknown): boolean {
      // An application's own subclass inherits this method, and gets the ordinary test.
      return this === Class ? mark in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
    },
  });
}

export function refusedError(lockName: string | undefined, refusal: StoreRefusal): LockStoreError {
  return new LockStoreError(lockName, refusal.message, refusal);
}

export function outageError(lockName: string | undefined, silentMs: number, lastFailure: unknown): LockStoreError {
  const cause = lastFailure ?? new Error('no reply');
  const detail = cause instanceof Error ? cause.message : String(cause);
  return new LockStoreError(lockName, `the store has not answered for ${Math.round(silentMs)} ms (${detail})`, cause);
}
