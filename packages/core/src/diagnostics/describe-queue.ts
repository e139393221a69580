import type { QueueEntry } from '../contract/api.js';
import { GRACE_ID, type TicketInfo } from '../contract/driver.js';
import type { DeadlockStep } from '../contract/errors.js';
import type { StorePort } from '../locker/store-port.js';
import { kindOfShare } from '../runtime/claim.js';
import { isKeptFor } from '../runtime/store-client.js';
import { hasToken, lockersOf, readWaitList, type WaitList } from './wait-list.js';
import { SUSPECT_WAIT_MS } from './watched-call.js';

/** What `inspect` shows of a lock. */
export async function describeQueue(store: StorePort, name: string): Promise<QueueEntry[]> {
  const tickets = await store.inspectInDetail(name);
  // During a grace the lists cannot be read, and nothing is stuck yet.
  const mayBeStuck =
    tickets[0]?.id !== GRACE_ID && tickets.some(({ ageMs }) => ageMs === null || ageMs >= SUSPECT_WAIT_MS);
  const lists = await Promise.all(lockersOf(mayBeStuck ? tickets : []).map((id) => readWaitList(store, id)));
  const deadlocked = deadlockedTokens(
    lists.filter((list) => list !== undefined),
    name,
  );
  return tickets.map((ticket) => {
    const { state, label, callers, token, ageMs, expiresInMs = null, isConnected = null } = ticket;
    const deadlock = deadlocked.find((each) => hasToken(ticket, each.token))?.cycle ?? null;
    return { state, kind: kindOf(ticket), label, callers, token, ageMs, expiresInMs, isConnected, deadlock };
  });
}

function kindOf(ticket: TicketInfo): QueueEntry['kind'] {
  if (ticket.id === GRACE_ID) return 'recovery';
  if (isKeptFor('once', ticket.id)) return 'period claim';
  if (isKeptFor('owned', ticket.id)) return 'reservation';
  return isKeptFor('pass', ticket.id) ? 'transfer' : kindOfShare(ticket);
}

/** The tokens of this name that hold or wait in a deadlock. */
function deadlockedTokens(lists: WaitList[], name: string): { token: number; cycle: readonly DeadlockStep[] }[] {
  return lists.flatMap(({ waits, cycles }) =>
    waits.flatMap((wait) => {
      const cycle = wait.cycle === undefined ? undefined : cycles[wait.cycle];
      if (!cycle?.some(({ waitsFor }) => waitsFor === name)) return [];
      const parts = [{ name: wait.name, token: wait.place }, ...wait.holds];
      return parts.filter((part) => part.name === name).map(({ token }) => ({ token, cycle }));
    }),
  );
}
