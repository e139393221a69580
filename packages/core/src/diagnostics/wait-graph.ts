// Finds the deadlocks among a set of waits. It is pure: the detector gives it what the store has shown.
import { admits, combine, NO_SHARE } from '../contract/admission.js';
import type { TicketInfo } from '../contract/driver.js';
import type { DeadlockStep } from '../contract/errors.js';
import type { HoldIdentity, ListedHold, ListedWait, WaitList } from './wait-list.js';

/** Trying out a victim costs as much as a search, so no more than this many are tried. */
const MOST_VICTIMS_TRIED = 16;

/** Of two waits, the one whose `rank` sorts first outranks the other. */
export type Wait = ListedWait & Pick<WaitList, 'label' | 'heard'> & { readonly rank: string };

/** The queues of the names that are waited for. */
export type Queues = ReadonlyMap<string, readonly TicketInfo[]>;

/** Waits of which none can end before another of them does. */
export type Deadlock = readonly Wait[];

/** The waits with only their proven holds. A deadlock among these is certain. */
export function provenPartOf(waits: readonly Wait[]): readonly Wait[] {
  return waits.map((wait) => ({ ...wait, holds: wait.holds.filter(({ isProven }) => isProven) }));
}

/** Each deadlock is listed in the order in which its waits lead to each other. A wait that is only behind one is left out. */
export function findDeadlocks(waits: readonly Wait[], queues: Queues): Deadlock[] {
  // A circle that only needs a permit from some other deadlock is not one itself.
  return circlesOf(stuckAmong(withoutChains(waits), queues))
    .map((circle) => stuckAmong(circle, queues))
    .filter((deadlock) => deadlock.length > 0);
}

/**
 * Every locker chooses the same wait, so exactly one is rejected. It prefers one without which the rest can go on. Where
 * many wait for one name, as readers behind a writer do, rejecting one of those would seldom help, so they are tried last.
 */
export function victimOf(deadlock: Deadlock): Wait | undefined {
  const byName = new Map<string, Wait[]>();
  for (const wait of deadlock) append(byName, wait.name, wait);
  const crowdOf = ({ name }: Wait): number => byName.get(name)?.length ?? 0;
  const willing = deadlock
    .filter(({ mayBeVictim }) => mayBeVictim)
    .sort((a, b) => crowdOf(a) - crowdOf(b) || (a.rank < b.rank ? -1 : 1));
  const freesTheRest = (victim: Wait): boolean => {
    const rest = deadlock.filter((wait) => wait !== victim);
    return narrow(rest, (_, holds) => () => holds.length > 0).length === 0;
  };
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

/** Drops the waits whose lock no remaining wait keeps. `stuckAmong` would too, but takes several times as long over a mere chain. */
function withoutChains(waits: readonly Wait[]): readonly Wait[] {
  const waiting = new Map<string, Wait[]>();
  const keepers = new Map<string, number>();
  for (const wait of waits) {
    append(waiting, wait.name, wait);
    for (const { name } of wait.holds) keepers.set(name, (keepers.get(name) ?? 0) + 1);
  }
  const free = waits.filter(({ name }) => !keepers.has(name));
  for (const { holds } of free) {
    for (const { name } of holds) {
      const left = (keepers.get(name) as number) - 1;
      keepers.set(name, left);
      if (left === 0) for (const wait of waiting.get(name) ?? []) free.push(wait);
    }
  }
  return waits.filter(({ name }) => keepers.get(name));
}

/**
 * Takes it that every holder will finish unless one of these waits keeps it, and drops each wait that would then be admitted.
 * That frees its own holds, so it goes on until nothing changes. This is how a semaphore waits for any holder, and not for all.
 */
function stuckAmong(waits: readonly Wait[], queues: Queues): readonly Wait[] {
  return narrow(waits, (name, holds) => blockedBy(new Set(holds.map(({ token }) => token)), queues.get(name) ?? []));
}

/** Says which waits the holds with these tokens keep out: those that do not fit, and those behind a ticket that does not. */
function blockedBy(tokens: ReadonlySet<number>, queue: readonly TicketInfo[]): (wait: Wait) => boolean {
  const isKept = ({ token, callers }: TicketInfo): boolean => {
    for (let each = token; each < token + callers; each++) if (tokens.has(each)) return true;
    return false;
  };
  const kept = new Set(tokens.size > 0 ? queue.filter(isKept) : []);
  if (kept.size === 0) return () => false;
  const share = [...kept].reduce(combine, NO_SHARE);
  const firstBlocked = queue.find(
    (ticket) => ticket.state === 'waiting' && !kept.has(ticket) && !admits(share, ticket),
  );
  return (wait) => !admits(share, wait) || (firstBlocked !== undefined && firstBlocked.token <= wait.place);
}

/**
 * Drops each wait that the holds of the remaining waits do not keep out. `keptOutBy` judges the waits for one name, and is asked
 * again only when that name has lost a hold. A name with several holds costs more to judge, so it waits until no other is due.
 */
function narrow(
  waits: readonly Wait[],
  keptOutBy: (name: string, holds: ListedHold[]) => (wait: Wait) => boolean,
): readonly Wait[] {
  const left = new Set(waits);
  const waiting = new Map<string, Wait[]>();
  const holding = new Map<string, { wait: Wait; hold: ListedHold }[]>();
  for (const wait of waits) {
    append(waiting, wait.name, wait);
    for (const hold of wait.holds) append(holding, hold.name, { wait, hold });
  }
  const [due, dueLater] = [new Set(waiting.keys()), new Set<string>()];
  const judge = (name: string): void => {
    const holds = (holding.get(name) ?? []).filter(({ wait }) => left.has(wait)).map(({ hold }) => hold);
    const [isKeptOut, isBehindBranch] = [keptOutBy(name, holds), behindBranchOf(holds)];
    for (const wait of waiting.get(name) ?? []) {
      if ((wait.reenters ? isBehindBranch(wait.reenters) : isKeptOut(wait)) || !left.delete(wait)) continue;
      for (const freed of wait.holds) {
        if (waiting.has(freed.name)) (holding.get(freed.name)?.length === 1 ? due : dueLater).add(freed.name);
      }
    }
  };
  while (due.size > 0) {
    for (const name of due) if (due.delete(name)) judge(name);
    for (const name of dueLater) due.add(name);
    dueLater.clear();
  }
  return [...left];
}

/** Says whether a call that would re-enter a hold is kept out by one of these holds, which has re-entered it already. */
function behindBranchOf(holds: readonly ListedHold[]): (outer: HoldIdentity) => boolean {
  const deepest = new Map<number, number>();
  for (const { token, depth } of holds) deepest.set(token, Math.max(depth, deepest.get(token) ?? 0));
  return (outer) => (deepest.get(outer.token) ?? 0) > outer.depth;
}

/** A wait leads to its name, and a name to the waits that keep it. */
type Node = Wait | string;

/** The groups of waits that all lead to each other. This is Kosaraju's algorithm: one walk backwards, and one forwards. */
function circlesOf(waits: readonly Wait[]): Wait[][] {
  const [forwards, backwards] = [new Map<Node, Node[]>(), new Map<Node, Node[]>()];
  const link = (from: Node, to: Node): void => {
    append(forwards, from, to);
    append(backwards, to, from);
  };
  for (const wait of waits) {
    link(wait, wait.name);
    for (const { name } of wait.holds) link(name, wait);
  }
  const [seenBackwards, seenForwards] = [new Set<Node>(), new Set<Node>()];
  return waits
    .flatMap((wait) => walk(wait, backwards, seenBackwards))
    .reverse()
    .map((node) => walk(node, forwards, seenForwards).reverse())
    .filter((circle) => circle.length > 1)
    .map((circle) => circle.filter((node) => typeof node !== 'string'));
}

/** Goes depth first, and returns the nodes that were not yet `seen`, each after those that it led to. It uses up the edges. */
function walk(start: Node, edges: Map<Node, Node[]>, seen: Set<Node>): Node[] {
  const finished: Node[] = [];
  const path = seen.has(start) ? [] : [start];
  for (let node = path.at(-1); node !== undefined; node = path.at(-1)) {
    seen.add(node);
    const next = edges.get(node)?.pop();
    if (next === undefined) finished.push(path.pop() as Node);
    else if (!seen.has(next)) path.push(next);
  }
  return finished;
}

export function append<K, T>(lists: Map<K, T[]>, key: K, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
