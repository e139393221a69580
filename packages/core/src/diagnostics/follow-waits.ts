// Reads from the store just the part of the wait graph that a locker's own waits lead to.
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
 */
export async function followWaits(
  locker: LockerCore,
  store: StorePort,
  own: WaitList,
  expected: string[],
): Promise<{ waits: Wait[]; queues: Queues }> {
  const queues = new Map<string, TicketInfo[]>();
  const lockers = new Set([locker.store.lockerId]);
  /** The waits on other lockers' lists, by the names that they keep. */
  const keeping = new Map<string, Wait[]>();
  const reached = new Set(waitsOn(own));
  const readHolders = async (name: string): Promise<void> => {
    const queue = await store.inspect(name);
    queues.set(name, queue);
    const unread = lockersOf(queue.filter(({ state }) => state === 'held')).filter((id) => !lockers.has(id));
    for (const id of unread) lockers.add(id);
    for (const list of await Promise.all(unread.map((id) => readWaitList(store, id)))) {
      for (const wait of list ? waitsOn(list) : []) for (const hold of wait.holds) append(keeping, hold.name, wait);
    }
  };
  await inSlices(locker, expected, readHolders);
  const followed = new Set<string>();
  for (let latest = [...reached]; latest.length > 0; ) {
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

function waitsOn({ waits, label, heard }: WaitList): Wait[] {
  return waits.map((wait) => ({ ...wait, label, heard }));
}
