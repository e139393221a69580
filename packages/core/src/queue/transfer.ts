// The store's side of a transfer. A ticket changes its id twice: to one that nobody owns, and then to its adopter's.
// Each step names the id before it, so a request that is repeated or comes late finds nothing to change.
import type { Busy, Enqueued, Gone, Reassignment, Session, Standing, TicketRef } from '../contract/driver.js';
import { LockLostError, StoreGrace } from '../contract/errors.js';
import type { LockerCore } from '../locker/locker.js';
import type { Offer } from '../runtime/claim.js';
import { BEAT } from '../runtime/epoch.js';
import type { KeptPurpose } from '../runtime/store-client.js';
import { Lease } from './lease.js';
import type { Ticket } from './ticket.js';

export interface KeptRef extends TicketRef {
  /** Whether the store has begun another epoch since it confirmed the hold. It may then still be in its grace. */
  readonly isInNewEpoch: boolean;
}

/** Has the store keep a ticket that we hold, under a new id. If this rejects, the ticket leaves under either id. */
export async function makeOffer(
  { clock, store, drained }: LockerCore,
  ticket: Ticket,
  purpose: KeptPurpose,
  keepMs: number,
): Promise<KeptRef> {
  const { name, token } = ticket.ref;
  const offered = { name, id: store.newKeptTicketId(purpose), token };
  const withdraw = (): void => void store.leave(offered, undefined, keepMs);
  let mayHaveBeenMade = false;
  let hasEnded = false;
  const kept = new Lease();
  kept.begin(clock, clock.now() + keepMs, keepMs);
  // The store has forgotten the ticket once more, so the next write-back must not wait for the end of the grace.
  const retrySoon = (error: unknown): never => {
    throw error instanceof StoreGrace ? new StoreGrace(Math.min(error.opensInMs, BEAT * store.recovery.ms)) : error;
  };
  const send = async (session: Session): Promise<Standing | Gone> => {
    const move = (): Promise<Standing | Gone> => reassign(session, { ...ticket.ref, newId: offered.id, keepMs });
    const answer = await move().catch(async (error: unknown) => {
      // Once the offer has ended or the lease has run out, somebody else may have held the lock.
      if (!(error instanceof StoreGrace) || hasEnded || ticket.lossReason() === 'expired') throw error;
      // That is also so once `keepMs` is over, because a copy whose answer was lost may have had the ticket kept.
      if (kept.lapse(clock)) {
        mayHaveBeenMade = true;
        throw error;
      }
      // The store has forgotten the ticket, and nothing else writes back one that is being offered.
      const reclaimed = await (session as Required<Session>).reclaim(ticket.asHolder);
      return reclaimed.state === 'gone' ? reclaimed : move().catch(retrySoon);
    });
    mayHaveBeenMade ||= answer.state !== 'gone';
    // A chained ticket holds before the store knows. An adopter could not know that, so we ask until the store does.
    if (answer.state === 'waiting') throw new Error('the ticket ahead has yet to leave');
    return answer;
  };
  let isInNewEpoch: boolean;
  try {
    const answer = await store.recovery.askUntilFresh(() =>
      store.ask(send, { name, until: drained, onLateAnswer: withdraw }),
    );
    if (answer.state === 'gone') throw new LockLostError(name, mayHaveBeenMade ? 'pass-gone' : 'evicted');
    isInNewEpoch = store.recovery.epoch(answer.epoch) !== ticket.epoch;
    // A pass that was written back after its adoption would block the lock, so its giver keeps asking.
    store.recovery.remember({ ...ticket.asHolder, id: offered.id }, answer, store.settings.leaseMs / 3);
  } catch (error) {
    ticket.takeBack(offered, keepMs);
    throw error;
  } finally {
    hasEnded = true;
  }
  ticket.onLeft();
  return { ...offered, isInNewEpoch };
}

/** Stands in for the enqueue of a ticket that adopts. If another has been first, it is turned away like a try. */
export async function adoptOffer(
  session: Session,
  { name, id, token }: Offer,
  newId: string,
): Promise<Enqueued | Busy> {
  const answer = await reassign(session, { name, id, token, newId });
  return answer.state === 'gone' ? { state: 'busy' } : { ...answer, token };
}

function reassign(session: Session, request: Reassignment): Promise<Standing | Gone> {
  return (session as Required<Session>).reassign(request);
}
