// Reads from the store just the part of the wait graph that a locker's own waits lead to.
import { createHash } from 'node:crypto';
import type { TicketInfo } from '../contract/driver.js';
import type { LockerCore } from '../locker/locker.js';
import type { StorePort } from '../locker/store-port.js';
import { append, type Queues, type Wait } from './wait-graph.js';
import { lockersOf, readWaitList, type WaitList } from './wait-list.js';

const SLICE = 128;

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
    if (outranking > reach) return undefined;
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

/** Works on a few items at a time, so that neither the event loop nor a leave waits behind thousands. */
export async function inSlices<T>({ loop }: LockerCore, items: T[], work: (item: T) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += SLICE) {
    if (start > 0) await new Promise<void>((resolve) => loop.atNextPass(resolve));
    await Promise.all(items.slice(start, start + SLICE).map(work));
  }
}

/** The label is hashed because labels often rise along a ring, and most searches would then go far before they were outranked. */
function waitsOn({ waits, label, heard }: WaitList): Wait[] {
  const hash = createHash('sha256').update(label).digest('hex').slice(0, 8);
  return waits.map((wait) => ({ ...wait, label, heard, rank: `${wait.mayBeVictim ? 0 : 1}${hash}${wait.id}` }));
}
