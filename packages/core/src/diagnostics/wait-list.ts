// How lockers tell each other of their long waits. Each keeps one shared ticket on a reserved name, and the ticket's value
// is its list. That needs nothing of a driver, and docs/architecture.md gives the format.
import { NO_LIMIT, type Share, type TicketInfo } from '../contract/driver.js';
import type { DeadlockStep } from '../contract/errors.js';
import type { KeptTicket, StorePort } from '../locker/store-port.js';
import type { HoldIdentity } from '../runtime/waiter.js';
import { WAITS_NAME } from '../util/lock-name.js';

const FORMAT = 1;
/** The list of a locker that has died goes after this long. */
export const LIST_KEEP_MS = 3_000;
/** The waits on one list take no more than this many bytes, which is about a thousand waits. The rest are left off. */
const MOST_LIST_BYTES = 200_000;

export interface ListedHold extends HoldIdentity {
  /** Whether it is sure to stay open for as long as the wait lasts. Lists of 0.1.1 do not say. */
  readonly isProven?: boolean;
}

/** A caller that waits for the lock `name`, while it keeps `holds`. */
export interface ListedWait extends Share {
  /** Unique across lockers. */
  readonly id: string;
  readonly name: string;
  /** It is behind every ticket whose token is not larger than this. */
  readonly place: number;
  readonly holds: readonly ListedHold[];
  /** Set if it waits to re-enter this hold. It then waits for the deeper holds with that token, and not in the store. */
  readonly reenters?: HoldIdentity | undefined;
  /**
   * Whether its locker has `onDeadlock: 'reject'`. Lockers of 0.1.1 say that in `mayReject`, and end unproven cycles too. We
   * leave that field out, so that they never count on one of our calls to be the victim.
   */
  readonly mayBeVictim?: boolean;
  readonly line?: string | undefined;
  /** If it is known to be in a deadlock, that deadlock's place in the list's `cycles`. */
  readonly cycle?: number | undefined;
}

export interface WaitList {
  readonly lockerId: string;
  readonly label: string;
  /** It rises by one each time that the locker has published its list. */
  readonly version: number;
  readonly waits: readonly ListedWait[];
  readonly cycles: readonly (readonly DeadlockStep[])[];
}

/**
 * Orders waits for a list that may not have room for them all. Those whose holds somebody waits for come first, since only
 * they can be in a cycle. Then comes one wait for each name, so that other lockers learn which of their holds are wanted.
 */
export function mostTellingFirst(waits: readonly ListedWait[], wantedByOthers: ReadonlySet<string>): ListedWait[] {
  const firstFor = new Map([...waits].reverse().map((wait) => [wait.name, wait]));
  const isWanted = ({ name }: HoldIdentity): boolean => wantedByOthers.has(name) || firstFor.has(name);
  const rankOf = (wait: ListedWait): number =>
    (wait.holds.some(isWanted) ? 0 : 2) + (firstFor.get(wait.name) === wait ? 0 : 1);
  return [0, 1, 2, 3].flatMap((rank) => waits.filter((wait) => rankOf(wait) === rank));
}

/** The first items that fit on a list. */
export function withinLimit<T>(items: Iterable<T>, mostBytes: number = MOST_LIST_BYTES): T[] {
  const fitting: T[] = [];
  let bytes = 0;
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item));
    if (size > mostBytes) continue;
    bytes += size;
    if (bytes > mostBytes) break;
    fitting.push(item);
  }
  return fitting;
}

export function ticketFor(store: StorePort, list: WaitList): KeptTicket {
  const value = JSON.stringify({ format: FORMAT, ...list });
  return store.newKeptTicket('waits', { name: WAITS_NAME, limit: NO_LIMIT, keepMs: LIST_KEEP_MS, value });
}

/** The latest list of each locker. One in a later release's format is passed over. */
export async function readWaitLists(store: StorePort): Promise<WaitList[]> {
  const latest = new Map<string, WaitList>();
  for (const list of (await store.inspect(WAITS_NAME)).flatMap(parse)) {
    if (list.version > (latest.get(list.lockerId)?.version ?? 0)) latest.set(list.lockerId, list);
  }
  return [...latest.values()];
}

function parse({ value }: TicketInfo): WaitList[] {
  try {
    const list = JSON.parse(value ?? '');
    return list.format === FORMAT ? [list] : [];
  } catch {
    // A driver may have cut a long value short.
    return [];
  }
}

export function hasToken({ token, callers }: Pick<TicketInfo, 'token' | 'callers'>, wanted: number): boolean {
  return wanted >= token && wanted < token + callers;
}
