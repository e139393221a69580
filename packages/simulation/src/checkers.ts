// The checkers know nothing of core's insides: they see holds as callers do, and tickets as the store does.
import type { Hold } from '@fairlock/core';
import type { Reservation } from './network.js';
import type { Machine } from './world.js';

export type Checker =
  'exclusion' | 'permits' | 'order' | 'tokens' | 'loss' | 'reentrancy' | 'errors' | 'progress' | 'litter';

export interface Violation {
  readonly checker: Checker;
  readonly message: string;
}

/** One name of an outermost hold. */
export interface Turn {
  readonly machine: Machine;
  readonly name: string;
  readonly token: number;
  readonly weight: number;
  readonly limit: number;
  /** The world's stamp at the call. */
  readonly calledAt: number;
  /** A multi-lock asks for its later names after its call. */
  readonly isInCallOrder: boolean;
  readonly ticket: Reservation | undefined;
  /** The hold, and the re-entries under it. Each keeps the lock. */
  readonly holds: Hold[];
}

/** Given a turn that begins, and the earlier ones on its name, returns what is wrong. */
type Check = (turn: Turn, earlier: Turn[]) => string | undefined;

const isCovered = (turn: Turn): boolean => !turn.ticket?.isVoid;
const conflict = (a: Turn, b: Turn): boolean => a.weight + b.weight > Math.min(a.limit, b.limit);
const show = ({ machine, name, token }: Turn): string => `${machine.name}'s hold of ${name} with token ${token}`;

function holders(turn: Turn, earlier: Turn[]): Turn[] {
  if (!isCovered(turn)) return [];
  return earlier.filter((other) => !other.machine.isCrashed && isCovered(other));
}

/** Finds a hold whose signal fires only because `held` is read. It runs first, since the others read `held` too. */
const lossBeforeTakeover: Check = (turn, earlier) => {
  const untold = holders(turn, earlier).find(
    (other) =>
      conflict(turn, other) &&
      !other.machine.isLagging &&
      !other.machine.hasBeenSuspended &&
      other.holds.some((hold) => !hold.signal.aborted && !hold.held && hold.signal.aborted),
  );
  return untold && `${show(turn)} began before the signal of ${show(untold)} had fired`;
};

const stillHeld = (turn: Turn): boolean => turn.holds.some((hold) => hold.held);

const exclusion: Check = (turn, earlier) => {
  const other = holders(turn, earlier).find((each) => conflict(turn, each) && stillHeld(each));
  return other && `${show(turn)} began during ${show(other)}`;
};

const permits: Check = (turn, earlier) => {
  const inside = [turn, ...holders(turn, earlier).filter(stillHeld)];
  const taken = inside.reduce((sum, { weight }) => sum + weight, 0);
  return inside.some(({ limit }) => taken > limit) ? `${show(turn)} brings the permits in use to ${taken}` : undefined;
};

/** Tokens are reserved as tickets reach the store, so this is also the order between lockers. */
const tokens: Check = (turn, earlier) => {
  const other = earlier.find(
    (each) => each.token === turn.token || (each.token > turn.token && conflict(turn, each) && isCovered(turn)),
  );
  return other && `${show(turn)} came after ${show(other)}`;
};

const order: Check = (turn, earlier) => {
  if (turn.ticket?.name !== turn.name) return `${show(turn)} has no place of its own in any ticket`;
  if (turn.calledAt > turn.ticket.sentAt) return `${show(turn)} joined a ticket that was sent before its call`;
  if (!turn.isInCallOrder) return undefined;
  const other = earlier.find(
    (each) => each.machine === turn.machine && each.calledAt > turn.calledAt && conflict(turn, each),
  );
  return other && `${show(turn)} was overtaken by ${show(other)}`;
};

const CHECKS: [Checker, Check][] = [
  ['loss', lossBeforeTakeover],
  ['exclusion', exclusion],
  ['permits', permits],
  ['order', order],
  ['tokens', tokens],
];

export class Referee {
  violation: Violation | undefined;
  readonly turns: Turn[] = [];

  report(checker: Checker, message: string): void {
    this.violation ??= { checker, message };
  }

  begin(turn: Turn): void {
    const earlier = this.turns.filter(({ name }) => name === turn.name);
    for (const [checker, check] of CHECKS) {
      const message = check(turn, earlier);
      if (message) this.report(checker, message);
    }
    this.turns.push(turn);
  }
}
