// Reads from the store just the part of the wait graph that a locker's own waits lead to.
import { createHash } from 'node:crypto';
import type { TicketInfo } from '../contract/driver.js';
import type { LockerCore } from '../locker/locker.js';
import type { StorePort } from '../locker/store-port.js';
import { append, type Queues, type Wait } from './wait-graph.js';
import { type ListedWait, lockersOf, readWaitList, type WaitList } from './wait-list.js';

const SLICE = 64;
/** A search among so few lockers never gives way, so each locker of a short cycle reports it at once. */
const FEW_LOCKERS = 5;

/**
 * Goes from each wait to the queue of its name, from there to the lists of the lockers that hold that name, and on to those of
 * their waits that keep it. A holder that waits for nothing ends the path. No queue or list is read twice.
 * The path is likely to pass the names in `expected`, so those are read at once, and not one round trip after another.
 * It gives up, and resolves to `undefined`, once it has met more than `reach` lockers that outrank its own.
 */
export async function followWaits(
  locker: LockerCore,
  store: StorePort,
  own: WaitList,
  expected: string[],
  reach: number,
): Promise<{ waits: Wait[]; queues: Queues } | undefined> {
  const queues = new Map<string, TicketInfo[]>();
  const lockers = new Set([locker.store.lockerId]);
  /** The waits on other lockers' lists, by the names that they keep. */
  const keeping = new Map<string, Wait[]>();
  const reached = new Set(waitsOn(own));
  const [{ rank: ownRank }] = [...reached] as [Wait];
  let outranking = 0;
  const readHolders = async (name: string): Promise<void> => {
    const queue = await store.inspect(name);
    queues.set(name, queue);
    const unread = lockersOf(queue.filter(({ state }) => state === 'held')).filter((id) => !lockers.has(id));
    for (const id of unread) lockers.add(id);
    for (const list of await Promise.all(unread.map((id) => readWaitList(store, id)))) {
      const waits = list ? waitsOn(list) : [];
      if (waits[0] && waits[0].rank < ownRank) outranking++;
      for (const wait of waits) for (const hold of wait.holds) append(keeping, hold.name, wait);
    }
  };
  await inSlices(locker, expected, readHolders);
  const followed = new Set<string>();
  for (let latest = [...reached]; latest.length > 0; ) {
    if (outranking > reach && lockers.size > FEW_LOCKERS) return undefined;
    const names = [...new Set(latest.map(({ name }) => name))].filter((name) => !followed.has(name));
    for (const name of names) followed.add(name);
    await inSlices(
      locker,
      names.filter((name) => !queues.has(name)),
      readHolders,
    );
    latest = names.flatMap((name) => keeping.get(name) ?? []).filter((wait) => !reached.has(wait));
    for (const wait of latest) reached.add(wait);
  }
  return { waits: [...reached], queues };
}

/**
 * Works on a few items at a time, so that neither the event loop nor a leave waits behind thousands. If there are several
 * slices, the loop also makes a pass after the last, because the caller goes on to work on all the results at once.
 */
export async function inSlices<T, R>({ loop }: LockerCore, items: T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let start = 0; start < items.length; start += SLICE) {
    results.push(...(await Promise.all(items.slice(start, start + SLICE).map(work))));
    if (items.length > SLICE) await new Promise<void>((resolve) => loop.atNextPass(resolve));
  }
  return results;
}

/** The label is hashed because labels often rise along a ring, and most searches would then go far before they were outranked. */
function waitsOn({ waits, label, heard }: WaitList): Wait[] {
  const hash = createHash('sha256').update(label).digest('hex').slice(0, 8);
  const rankOf = ({ mayBeVictim, id }: ListedWait): string => `${mayBeVictim ? 0 : 1}${hash}${id}`;
  // A spread with further fields is several times slower, and so is every later use of the objects that it makes.
  return waits.map((wait) => Object.assign(wait, { label, heard, rank: rankOf(wait) }));
}
