// Finds the deadlocks among a set of waits. It is pure: the detector gives it what the store has shown.
import { admits, combine, NO_SHARE } from '../contract/admission.js';
import type { TicketInfo } from '../contract/driver.js';
import type { DeadlockStep } from '../contract/errors.js';
import type { HoldIdentity } from '../runtime/waiter.js';
import { hasToken, type ListedWait } from './wait-list.js';

/** Trying out a victim costs as much as a search, so no more than this many are tried. */
const MOST_VICTIMS_TRIED = 16;

export interface Wait extends ListedWait {
  readonly label: string;
}

/** The queues of the names that are waited for. */
export type Queues = ReadonlyMap<string, readonly TicketInfo[]>;

/** Waits of which none can end before another of them does. */
export type Deadlock = readonly Wait[];

/** Drops the waits whose lock is not held by any of the other waiters. This needs no queues, and a mere chain leaves nothing. */
export function mayBeStuck(waits: readonly Wait[]): readonly Wait[] {
  return narrow(waits, (left) => {
    const held = tokensHeldBy(left);
    const isBehindBranch = behindBranchOf(left);
    return left.filter(({ name, reenters }) => (reenters ? isBehindBranch(reenters) : held.has(name)));
  });
}

/** The waits with only their proven holds. A deadlock among these is certain. */
export function provenPartOf(waits: readonly Wait[]): readonly Wait[] {
  return mayBeStuck(waits.map((wait) => ({ ...wait, holds: wait.holds.filter(({ isProven }) => isProven) })));
}

/** Each deadlock is listed in the order in which its waits lead to each other. A wait that is only behind one is left out. */
export function findDeadlocks(waits: readonly Wait[], queues: Queues): Deadlock[] {
  const stuck = stuckAmong(waits, queues);
  const leadsTo = new Map<string, Wait[]>();
  const leadsFrom = new Map<string, Wait[]>();
  for (const wait of stuck) {
    append(leadsFrom, wait.name, wait);
    for (const { name } of wait.holds) append(leadsTo, name, wait);
  }
  const deadlocks: Deadlock[] = [];
  const placed = new Set<Wait>();
  for (const wait of stuck) {
    if (placed.has(wait)) continue;
    const waitingForIt = walk(wait, ({ holds }) => holds.map(({ name }) => name), leadsFrom);
    const circle = [...walk(wait, ({ name }) => [name], leadsTo)].filter((each) => waitingForIt.has(each));
    for (const each of circle) placed.add(each);
    // A circle that only needs a permit from some other deadlock is not one itself.
    const deadlock = stuckAmong(circle, queues);
    if (deadlock.length > 0) deadlocks.push(deadlock);
  }
  return deadlocks;
}

/**
 * Every locker chooses the same wait, so exactly one is rejected. It prefers one without which the rest can go on. Where
 * many wait for one name, as readers behind a writer do, rejecting one of those would seldom help, so they are tried last.
 */
export function victimOf(deadlock: Deadlock): Wait | undefined {
  const byName = new Map<string, Wait[]>();
  for (const wait of deadlock) append(byName, wait.name, wait);
  const crowdOf = ({ name }: Wait): number => byName.get(name)?.length ?? 0;
  const rankOf = ({ label, id }: Wait): string => `${label} ${id}`;
  const willing = deadlock
    .filter(({ mayBeVictim }) => mayBeVictim)
    .sort((a, b) => crowdOf(a) - crowdOf(b) || (rankOf(a) < rankOf(b) ? -1 : 1));
  const freesTheRest = (victim: Wait): boolean => mayBeStuck(deadlock.filter((wait) => wait !== victim)).length === 0;
  return willing.slice(0, MOST_VICTIMS_TRIED).find(freesTheRest) ?? willing[0];
}

/** The deadlock as users see it, beginning with `first`. */
export function stepsOf(deadlock: Deadlock, first: Wait): DeadlockStep[] {
  const wanted = new Set(deadlock.map(({ name }) => name));
  const start = deadlock.indexOf(first);
  return [...deadlock.slice(start), ...deadlock.slice(0, start)].flatMap(
    ({ label, holds, name: waitsFor, reenters, line }) =>
      [...new Set(holds.map(({ name }) => name))]
        .filter((name) => wanted.has(name) && name !== reenters?.name)
        .map((name) => ({ label, holds: name, waitsFor, line })),
  );
}

/**
 * Takes it that every holder will finish unless one of these waits keeps it, and drops each wait that would then be admitted.
 * That frees its own holds, so it goes on until nothing changes. This is how a semaphore waits for any holder, and not for all.
 */
function stuckAmong(waits: readonly Wait[], queues: Queues): readonly Wait[] {
  return narrow(waits, (left) => {
    const blocks = new Map<string, (wait: Wait) => boolean>();
    for (const [name, tokens] of tokensHeldBy(left)) blocks.set(name, blockedBy(tokens, queues.get(name) ?? []));
    const isBehindBranch = behindBranchOf(left);
    return left.filter((wait) => (wait.reenters ? isBehindBranch(wait.reenters) : blocks.get(wait.name)?.(wait)));
  });
}

/** Says whether a call that would re-enter a hold is kept out by one of these waits, which has re-entered that hold already. */
function behindBranchOf(waits: readonly Wait[]): (outer: HoldIdentity) => boolean {
  const keyOf = ({ name, token }: HoldIdentity): string => `${token} ${name}`;
  const deepest = new Map<string, number>();
  for (const { holds } of waits) {
    for (const hold of holds) {
      if (hold.depth > 1) deepest.set(keyOf(hold), Math.max(hold.depth, deepest.get(keyOf(hold)) ?? 0));
    }
  }
  return (outer) => (deepest.get(keyOf(outer)) ?? 0) > outer.depth;
}

/** Says which waits the holds with these tokens keep out: those that do not fit, and those behind a ticket that does not. */
function blockedBy(tokens: number[], queue: readonly TicketInfo[]): (wait: Wait) => boolean {
  const kept = new Set(queue.filter((ticket) => tokens.some((token) => hasToken(ticket, token))));
  if (kept.size === 0) return () => false;
  const share = [...kept].reduce(combine, NO_SHARE);
  const firstBlocked = queue.find(
    (ticket) => ticket.state === 'waiting' && !kept.has(ticket) && !admits(share, ticket),
  );
  return (wait) => !admits(share, wait) || (firstBlocked !== undefined && firstBlocked.token <= wait.place);
}

function tokensHeldBy(waits: readonly Wait[]): Map<string, number[]> {
  const held = new Map<string, number[]>();
  for (const { holds } of waits) for (const { name, token } of holds) append(held, name, token);
  return held;
}

function narrow(waits: readonly Wait[], step: (left: readonly Wait[]) => readonly Wait[]): readonly Wait[] {
  for (let left = waits; ; ) {
    const next = step(left);
    if (next.length === left.length) return left;
    left = next;
  }
}

/** The waits that can be reached from `start`, nearest first. A step goes from a wait to its names, and on to their waits. */
function walk(start: Wait, namesOf: (wait: Wait) => string[], waitsOf: Map<string, Wait[]>): Set<Wait> {
  const reached = new Set([start]);
  const passed = new Set<string>();
  for (const wait of reached) {
    for (const name of namesOf(wait)) {
      if (!passed.has(name)) for (const next of waitsOf.get(name) ?? []) reached.add(next);
      passed.add(name);
    }
  }
  return reached;
}

function append<T>(lists: Map<string, T[]>, name: string, item: T): void {
  if (!lists.get(name)?.push(item)) lists.set(name, [item]);
}
