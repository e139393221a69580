// The checkers know nothing of core's insides: they see holds as callers do, and tickets as the store does.
import type { Hold } from '@fairlock/core';
import type { Excuse, TicketRecord } from './ticket-history.js';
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
  | 'reservation'
  | 'release'
  | 'wanted'
  | 'false deadlock'
  | 'missed deadlock'
  | 'victims'
  | 'period'
  | 'outcome'
  | 'flight'
  | 'alone'
  | 'revival'
  | 'beats'
  | 'tries'
  | 'hot loop';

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
  readonly ticket: TicketRecord | undefined;
  /** The hold, and the re-entries under it. Each keeps the lock. */
  readonly holds: Hold[];
  /** Those that the holder has taken. */
  readonly signals: AbortSignal[];
  /** Its callback never looks at `signal` or `held`, and so no checker may: a look can end a hold. */
  readonly isDeaf: boolean;
  /** How many of its holds' callbacks are running. */
  working: number;
  /** It has a `maxHoldMs` or comes from `acquire`, so its ticket may leave before its work ends. */
  isLimited: boolean;
  /** Whether its locker could have kept its ticket in the store until now. */
  couldKeepTicket(): boolean;
  /** The first hold that began beside its work, though the two exclude each other. */
  intruder?: Entry;
  /** Why the guarantees do not cover it now, if they do not. */
  excuse(): Excuse | undefined;
}

/** A broken rule, and the hold that may have an excuse for it. */
interface Finding {
  readonly message: string;
  readonly by?: object;
  readonly excuse?: Excuse | undefined;
}

/** Given an entry that begins, and the earlier ones on its name, returns what is wrong. */
type Check = (entry: Entry, earlier: Entry[]) => Finding[] | string | undefined;

const conflict = (a: Entry, b: Entry): boolean => a.weight + b.weight > Math.min(a.limit, b.limit);
const show = ({ machine, name, token }: Entry): string => `${machine.name}'s hold of ${name} with token ${token}`;
const isAlive = ({ machine }: Entry): boolean => !machine.isCrashed;
const isInside = (entry: Entry): boolean => isAlive(entry) && entry.working > 0;
const stillHeld = (entry: Entry): boolean => entry.holds.some((hold) => hold.held);

function finding(message: string, entries: Entry[]): Finding {
  const by = entries.find((entry) => entry.excuse());
  return by ? { message, by, excuse: by.excuse() } : { message };
}

const rivals = (entry: Entry, earlier: Entry[]): Entry[] =>
  earlier.filter((other) => isAlive(other) && conflict(entry, other));

/** A hold's own `signal.aborted` would read the clock, and fire the signal if it is due. */
const hasFired = (signal: AbortSignal): boolean => Reflect.get(AbortSignal.prototype, 'aborted', signal);

/** Finds a hold whose signal fires only because it is read. It runs first, since the others read `held`. */
const lossBeforeTakeover: Check = (entry, earlier) =>
  rivals(entry, earlier)
    .filter(({ machine, working }) => working > 0 && !machine.isLagging && !machine.hasBeenSuspended)
    .filter(({ signals }) => signals.some((signal) => !hasFired(signal) && signal.aborted))
    .map((other) => finding(`${show(entry)} began before the signal of ${show(other)} had fired`, [other, entry]));

/** A deaf hold is judged only when its `run` resolves. */
const exclusion: Check = (entry, earlier) =>
  rivals(entry, earlier).flatMap((other) => {
    if (other.working > 0) other.intruder ??= entry;
    return !other.isDeaf && stillHeld(other)
      ? finding(`${show(entry)} began during ${show(other)}`, [other, entry])
      : [];
  });

/** Work that has been told `disconnected` may go on, so its locker must keep the ticket for as long as it can. */
const alone: Check = (entry, earlier) =>
  rivals(entry, earlier)
    .filter((other) => isInside(other) && other.couldKeepTicket() && !other.isLimited)
    .filter(({ holds }) => holds[0]?.signal.reason?.reason === 'disconnected')
    .map((other) => finding(`${show(entry)} began beside the work of ${show(other)}`, [other]));

const permits: Check = (entry, earlier) => {
  const isOver = (entries: Entry[]): boolean => {
    const taken = entries.reduce((sum, { weight }) => sum + weight, 0);
    return entries.some(({ limit }) => taken > limit);
  };
  const others = earlier.filter((other) => isInside(other) && !other.isDeaf);
  if (!isOver([entry, ...others])) return undefined;
  const inside = [entry, ...others.filter(stillHeld)];
  if (!isOver(inside)) return undefined;
  const message = `${show(entry)} takes more permits than there are`;
  const isCoveredOver = !entry.excuse() && isOver(inside.filter((each) => !each.excuse()));
  return isCoveredOver ? message : [finding(message, inside)];
};

/** Tokens are reserved as tickets reach the store, so this is also the order between lockers. */
const tokens: Check = (entry, earlier) => {
  const twin = !entry.isAdopted && earlier.find(({ token }) => token === entry.token);
  if (twin) return `${show(entry)} came after ${show(twin)}`;
  const other = earlier.find((each) => each.token > entry.token && conflict(entry, each));
  if (!other) return undefined;
  const message = `${show(entry)} came after ${show(other)}`;
  return [entry.ticket?.isRevivedPass ? { message, by: entry, excuse: 'revived pass' } : finding(message, [entry])];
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
  ['alone', alone],
  ['permits', permits],
  ['order', order],
  ['overtaking', overtaking],
  ['tokens', tokens],
];

export class Referee {
  violation: Violation | undefined;
  readonly entries: Entry[] = [];
  /** The holds and runs that have needed an excuse. */
  readonly excused: Map<object, Excuse> = new Map();

  get hasFailed(): boolean {
    return this.violation !== undefined;
  }

  report(checker: Checker, message: string): void {
    this.violation ??= { checker, message };
  }

  /** Reports a finding, unless it has an excuse. */
  judge(checker: Checker, { message, by, excuse }: Finding): void {
    if (by && excuse) this.excused.set(by, excuse);
    else this.report(checker, message);
  }

  /** The `run` of this hold has resolved, which promises that it was alone. A pause is no excuse, since `run` can ask. */
  onResolved(entry: Entry): void {
    const { intruder } = entry;
    if (!intruder) return;
    const by = entry.ticket?.excuse ? entry : intruder;
    const message = `${show(intruder)} began during ${show(entry)}, whose run resolved`;
    this.judge('alone', { message, by, excuse: by.ticket?.excuse });
  }

  begin(entry: Entry): void {
    const earlier = this.entries.filter(({ name }) => name === entry.name);
    for (const [checker, check] of CHECKS) {
      const found = check(entry, earlier) ?? [];
      for (const each of typeof found === 'string' ? [{ message: found }] : found) this.judge(checker, each);
    }
    this.entries.push(entry);
  }
}
