// The checkers know nothing of core's insides: they see holds as callers do, and tickets as the store does.
import type { Hold } from '@fairlock/core';
import type { Reservation } from './network.js';
import type { Machine } from './world.js';

export type Checker =
  | 'exclusion'
  | 'permits'
  | 'order'
  | 'overtaking'
  | 'tokens'
  | 'loss'
  | 'reentrancy'
  | 'errors'
  | 'progress'
  | 'litter'
  | 'takeover'
  | 'transfer'
  | 'false deadlock'
  | 'missed deadlock'
  | 'victims'
  | 'period'
  | 'outcome'
  | 'flight';

export interface Violation {
  readonly checker: Checker;
  readonly message: string;
}

/** One name of an outermost hold. */
export interface Entry {
  readonly machine: Machine;
  readonly name: string;
  readonly token: number;
  readonly weight: number;
  readonly limit: number;
  /** The world's stamp at the call. */
  readonly calledAt: number;
  /** Its machine's clock when it began. */
  readonly beganAt: number;
  /** Its locker's `turnMs`, or 0 if this kind of hold has no turns. */
  readonly turnMs: number;
  /** A multi-lock asks for its later names after its call. */
  readonly isInCallOrder: boolean;
  /** It goes on from a transferred hold, with that hold's token and place. */
  readonly isAdopted: boolean;
  readonly ticket: Reservation | undefined;
  /** The hold, and the re-entries under it. Each keeps the lock. */
  readonly holds: Hold[];
}

/** Given an entry that begins, and the earlier ones on its name, returns what is wrong. */
type Check = (entry: Entry, earlier: Entry[]) => string | undefined;

const isCovered = (entry: Entry): boolean => !entry.ticket?.isVoid;
const conflict = (a: Entry, b: Entry): boolean => a.weight + b.weight > Math.min(a.limit, b.limit);
const show = ({ machine, name, token }: Entry): string => `${machine.name}'s hold of ${name} with token ${token}`;

function holders(entry: Entry, earlier: Entry[]): Entry[] {
  if (!isCovered(entry)) return [];
  return earlier.filter((other) => !other.machine.isCrashed && isCovered(other));
}

/** A hold's own `signal.aborted` would read the clock, and fire the signal if it is due. */
const hasFired = ({ signal }: Hold): boolean => Reflect.get(AbortSignal.prototype, 'aborted', signal);

/** Finds a hold whose signal fires only because `held` is read. It runs first, since the others read `held` too. */
const lossBeforeTakeover: Check = (entry, earlier) => {
  const untold = holders(entry, earlier).find(
    (other) =>
      conflict(entry, other) &&
      !other.machine.isLagging &&
      !other.machine.hasBeenSuspended &&
      other.holds.some((hold) => !hasFired(hold) && !hold.held && hasFired(hold)),
  );
  return untold && `${show(entry)} began before the signal of ${show(untold)} had fired`;
};

const stillHeld = (entry: Entry): boolean => entry.holds.some((hold) => hold.held);

const exclusion: Check = (entry, earlier) => {
  const other = holders(entry, earlier).find((each) => conflict(entry, each) && stillHeld(each));
  return other && `${show(entry)} began during ${show(other)}`;
};

const permits: Check = (entry, earlier) => {
  const inside = [entry, ...holders(entry, earlier).filter(stillHeld)];
  const taken = inside.reduce((sum, { weight }) => sum + weight, 0);
  return inside.some(({ limit }) => taken > limit) ? `${show(entry)} brings the permits in use to ${taken}` : undefined;
};

/** Tokens are reserved as tickets reach the store, so this is also the order between lockers. */
const tokens: Check = (entry, earlier) => {
  const other = earlier.find(
    (each) =>
      (each.token === entry.token && !entry.isAdopted) ||
      (each.token > entry.token && conflict(entry, each) && isCovered(entry)),
  );
  return other && `${show(entry)} came after ${show(other)}`;
};

const isFollower = ({ calledAt, ticket }: Entry): boolean => calledAt > (ticket?.sentAt ?? Infinity);

/**
 * A caller that follows on a ticket overtakes those behind it, and may do so only for `turnMs` after the grant. A ticket's
 * first hold cannot begin before its grant. A multi-lock is left out, because it begins only when it has its last name.
 */
const overtaking: Check = (entry, earlier) => {
  const first = earlier.find(({ ticket }) => ticket === entry.ticket);
  if (!first || !isFollower(entry) || !entry.isInCallOrder) return undefined;
  const afterMs = entry.beganAt - first.beganAt;
  return afterMs > entry.turnMs ? `${show(entry)} followed ${afterMs} ms into a turn of ${entry.turnMs} ms` : undefined;
};

const order: Check = (entry, earlier) => {
  if (entry.isAdopted) return undefined;
  if (entry.ticket?.name !== entry.name) return `${show(entry)} has no place of its own in any ticket`;
  if (isFollower(entry) && entry.turnMs === 0) return `${show(entry)} joined a ticket that was sent before its call`;
  if (!entry.isInCallOrder) return undefined;
  const other = earlier.find(
    (each) =>
      !each.isAdopted && each.machine === entry.machine && each.calledAt > entry.calledAt && conflict(entry, each),
  );
  return other && `${show(entry)} was overtaken by ${show(other)}`;
};

const CHECKS: [Checker, Check][] = [
  ['loss', lossBeforeTakeover],
  ['exclusion', exclusion],
  ['permits', permits],
  ['order', order],
  ['overtaking', overtaking],
  ['tokens', tokens],
];

export class Referee {
  violation: Violation | undefined;
  readonly entries: Entry[] = [];

  get hasFailed(): boolean {
    return this.violation !== undefined;
  }

  report(checker: Checker, message: string): void {
    this.violation ??= { checker, message };
  }

  begin(entry: Entry): void {
    const earlier = this.entries.filter(({ name }) => name === entry.name);
    for (const [checker, check] of CHECKS) {
      const message = check(entry, earlier);
      if (message) this.report(checker, message);
    }
    this.entries.push(entry);
  }
}
