import type { Busy, Standing, TicketNotice } from '../contract/driver.js';
import { type LockStoreError, refusedError, type StoreRefusal } from '../contract/errors.js';
import { isExclusive, type Offer } from '../runtime/claim.js';
import { events, publishSoon } from '../runtime/events.js';
import type { Grant } from '../runtime/grant.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Call, Waiter, WaitingRoom } from '../runtime/waiter.js';
import { Grants } from './grants.js';
import { Retirer } from './retirer.js';
import { Sender, type SenderOwner } from './sender.js';
import { StoreWatch, type WatchedQueue } from './store-watch.js';
import type { Ticket } from './ticket.js';
import { type GrantIssuer, TicketGrant } from './ticket-grant.js';
import { Tickets } from './tickets.js';
import { makeOffer } from './transfer.js';
import { TurnPolicy } from './turn-policy.js';
import { Waiters } from './waiters.js';

/** What a lock's queue needs of its locker. `H` is the type of a hold, of which the queue knows nothing. */
export interface QueueOwner<H> {
  /** Aborts when a closing locker waits for its holds no longer. */
  readonly drained: AbortSignal;
  openHold(name: string, grant: Grant, call: Call): H;
  /** Called when the queue has no waiters, holds or tickets left. It is never used again. */
  onIdle(name: string, queue: object): void;
}

/**
 * Everything that one locker has on one name: its waiters, their tickets, and the grants of those that hold.
 *
 * An event that may let a caller in or a ticket out ends with `advance`, which does whatever the new state allows. The
 * only code of the user's that an event runs is the abort listeners of lost holds, and it runs them last.
 */
export class LockQueue<H> implements WaitingRoom<H>, SenderOwner, WatchedQueue, GrantIssuer {
  readonly name: string;
  readonly #runtime: Runtime;
  readonly #owner: QueueOwner<H>;
  readonly #waiters = new Waiters<H>();
  readonly #grants = new Grants();
  readonly #tickets: Tickets;
  readonly #turns: TurnPolicy;
  readonly #sender: Sender<H>;
  readonly #retirer: Retirer<H>;
  readonly #watch: StoreWatch;
  #holder: string | undefined;

  constructor(runtime: Runtime, owner: QueueOwner<H>, name: string) {
    this.name = name;
    this.#runtime = runtime;
    this.#owner = owner;
    this.#tickets = new Tickets(runtime);
    this.#turns = new TurnPolicy(runtime.settings.turnMs);
    this.#sender = new Sender(runtime, this, this.#waiters, this.#tickets, this.#turns);
    this.#retirer = new Retirer(runtime, this.#sender, this.#waiters, this.#tickets, this.#turns);
    this.#watch = new StoreWatch(runtime, this);
  }

  get holder(): string | undefined {
    return this.#holder;
  }

  placeOf(waiter: Waiter<H>): number | undefined {
    const ticket = this.#waiters.ticketOf(waiter) ?? this.#tickets.newest;
    return ticket?.isQueued ? ticket.token : undefined;
  }

  // Events that come from callers.

  add(waiter: Waiter<H>): void {
    const { isTry, claim } = waiter.call;
    if (isTry && isExclusive(claim) && this.#waiters.size + this.#grants.size > 0) {
      waiter.turnAway();
      return;
    }
    this.#waiters.add(waiter);
    this.#sender.batchPolicy.onCall(waiter.calledAt);
    this.#watch.start(waiter.calledAt);
    this.advance();
  }

  withdraw(waiter: Waiter<H>): void {
    this.#remove(waiter);
    this.advance();
  }

  release(grant: TicketGrant): Promise<void> | undefined {
    if (!this.#grants.remove(grant)) return undefined;
    const { ticket } = grant;
    ticket.endHold();
    this.#retirer.retireUnlessNeeded(ticket);
    this.advance();
    if (ticket.isQueued || this.#turns.covers(ticket.claim) || this.#tickets.hasPassedOn(ticket)) return undefined;
    return this.#tickets.left();
  }

  async offer(grant: TicketGrant, ttlMs: number): Promise<Offer> {
    const { ticket } = grant;
    this.#grants.remove(grant);
    ticket.endHold();
    ticket.apply({ type: 'offered' });
    this.#retirer.followUp(ticket);
    if (this.#waiters.hasWaitersIn(ticket)) this.#requeue();
    this.advance();
    return { ...(await makeOffer(this.#runtime, ticket, ttlMs, this.#owner.drained)), holdToken: grant.token };
  }

  async proveSafe({ ticket }: TicketGrant): Promise<boolean> {
    const options = { name: this.name, until: this.#owner.drained };
    const asking = this.#runtime.store.ask((session) => ticket.sendRenewal(session), options);
    return asking.then((answer) => ticket.isProvenBy(answer)).catch(() => false);
  }

  // Events that come from the store.

  /** Returns false for a ticket that this queue does not know. */
  notice(notice: TicketNotice): boolean {
    const ticket = this.#tickets.find(notice.id);
    ticket?.apply(notice);
    if (ticket) this.onTicketEvent(ticket);
    return ticket !== undefined;
  }

  /** Notices may have been lost, and the store may have restarted. So every ticket asks how it stands. */
  onMissedNotices(isCutOff: boolean): void {
    for (const ticket of this.#tickets.all()) {
      ticket.interrupt();
      if (isCutOff) ticket.onCutOff();
      ticket.request?.retryNow();
      ticket.renew('bulk');
    }
  }

  onTicketEvent(ticket: Ticket): void {
    const { state } = ticket;
    const isLost = this.#retirer.followUp(ticket);
    const lost = isLost ? this.#grants.of(ticket) : [];
    for (const grant of lost) this.#grants.remove(grant);
    if (isLost) this.#requeue();
    const turnedAway = 'ending' in state && state.ending === 'busy' && this.#waiters.lastSealedIn(ticket);
    if (turnedAway) {
      this.#waiters.remove(turnedAway);
      turnedAway.turnAway();
    }
    if (state.phase === 'done' && ticket === this.#tickets.lastFinished && !this.#tickets.hasPassedOn(ticket)) {
      this.#sender.batchPolicy.onStreakEnd(this.#runtime.clock.now(), this.#waiters.size, this.#tickets.activeCount);
    }
    this.advance();
    for (const grant of lost) grant.onLost?.();
  }

  onStanding(standing: Standing | Busy, isTimely: boolean): void {
    if (standing.state !== 'held') this.#holder = standing.holder;
    this.#watch.noteAnswer(isTimely, standing.state === 'waiting' ? standing.opensInMs : undefined);
  }

  onSilence(ticket: Ticket): void {
    for (const grant of this.#grants.of(ticket)) grant.onLost?.();
  }

  onStoreFailure(refusal: StoreRefusal | undefined): void {
    for (const ticket of this.#waiters.allTickets()) ticket.interrupt();
    this.#tickets.newest?.interrupt();
    if (refusal) this.#failWaiters(() => refusedError(this.name, refusal));
  }

  // What the store watch asks for.

  get waitingSince(): number | undefined {
    return this.#waiters.first?.calledAt;
  }

  blockingTickets(): (Ticket | undefined)[] {
    const { front, newest, firstEnding } = this.#tickets;
    return [front, this.#waiters.firstTicket, newest, firstEnding];
  }

  recheck(): void {
    this.#tickets.front?.renew('bulk');
    this.#waiters.firstTicket?.renew('bulk');
  }

  failWaitersCalledBy(calledBy: number, error: LockStoreError): void {
    for (let waiter = this.#waiters.first; waiter && waiter.calledAt <= calledBy; waiter = this.#waiters.first) {
      this.#fail(waiter, error);
    }
    this.advance();
  }

  storeTrouble(waitedMs: number): LockStoreError | undefined {
    return this.#grants.isExclusive ? undefined : this.#watch.trouble(waitedMs);
  }

  // What the locker asks for.

  /** Rejects the waiters whose calls are not `spared`. */
  rejectWaiters(error: () => Error, spared?: (call: Call) => boolean): void {
    this.#failWaiters(error, spared);
    this.advance();
  }

  /** Gives up the holds without a word to the store, and returns their grants. The caller must tell those. */
  abandonHolds(): TicketGrant[] {
    const grants = this.#grants.takeAll();
    for (const grant of grants) {
      grant.ticket.apply({ type: 'abandoned' });
      this.#retirer.followUp(grant.ticket);
    }
    this.#retirer.endIdleTurn();
    return grants;
  }

  left(): Promise<void> | undefined {
    return this.#tickets.left();
  }

  // The steps that events share.

  readonly advance = (): void => {
    this.#admit();
    const { newest } = this.#tickets;
    const turn = newest && this.#turns.covers(newest.claim) ? newest : undefined;
    if (turn) this.#retirer.retireUnlessNeeded(turn);
    this.#sender.sendDue();
    // Only the newest ticket takes followers, so sending another ends its turn.
    if (turn && turn !== this.#tickets.newest) this.#retirer.retireUnlessNeeded(turn);
    if (this.#waiters.size > 0 || !this.#tickets.isEmpty) return;
    this.#watch.stop();
    this.#owner.onIdle(this.name, this);
  };

  /** The one place where an outermost hold begins. Only the first waiter can enter, which is what makes the lock fair. */
  #admit(): void {
    for (let waiter = this.#waiters.first; waiter; waiter = this.#waiters.first) {
      if (waiter.isAborted) {
        this.#fail(waiter, waiter.call.signal?.reason);
        continue;
      }
      const ticket = this.#waiters.firstTicket ?? this.#openTurnFor(waiter.call);
      if (ticket?.state.phase !== 'held' || !this.#grants.hasRoomFor(ticket)) return;
      const now = this.#runtime.clock.now();
      if (this.#runtime.loop.yieldIfDue(this.advance, now)) return;
      if (!ticket.allowsNewHold) {
        ticket.renew('renewal');
        return;
      }
      this.#waiters.remove(waiter);
      const grant = new TicketGrant(this, ticket);
      this.#grants.add(grant);
      this.#holder = this.#runtime.settings.label;
      this.#sender.batchPolicy.onHold();
      waiter.admit(this.#owner.openHold(this.name, grant, waiter.call), grant.token, now);
    }
  }

  /** The ticket on which a caller that has none may follow, if there is one. */
  #openTurnFor(call: Call): Ticket | undefined {
    const { newest } = this.#tickets;
    if (!newest || !this.#turns.mayFollow(call, newest) || !this.#grants.hasRoomFor(newest)) return undefined;
    return this.#turns.isOpen(newest, this.#runtime.clock.now()) ? newest : undefined;
  }

  /**
   * When a ticket is lost or transferred, this sends all our waiters to the back of the store's queue. Later tickets may
   * still have their places, but keeping them would let their callers overtake those of that ticket.
   */
  #requeue(): void {
    for (const emptied of this.#waiters.unseal()) this.#retirer.retireIfUnused(emptied);
    const callers = this.#waiters.size;
    if (callers > 0 && events.hasSubscribers) publishSoon({ type: 'requeued', name: this.name, callers });
  }

  #failWaiters(error: () => Error, spared?: (call: Call) => boolean): void {
    let shared: Error | undefined;
    for (const waiter of this.#waiters.all()) {
      if (spared?.(waiter.call)) continue;
      shared ??= error();
      this.#fail(waiter, shared);
    }
  }

  #fail(waiter: Waiter<H>, error: unknown): void {
    waiter.fail(error);
    this.#remove(waiter);
  }

  #remove(waiter: Waiter<H>): void {
    const ticket = this.#waiters.remove(waiter);
    if (ticket) this.#retirer.retireUnlessNeeded(ticket);
  }
}
