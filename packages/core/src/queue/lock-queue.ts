// Who enters a lock, and when.
//
// The store keeps a first-in, first-out queue of tickets for each name. A locker cuts its own waiting callers into tickets, and
// when the store grants one, that ticket's callers enter in call order with no further request. A caller never joins a ticket
// that has been sent, so it cannot overtake a ticket that came after that one. That makes the lock fair.
//
// There cannot be two exclusive holders, because an outermost hold begins only in `#admit`, and only if all of this is true:
//
// 1. Its ticket is `held`. The store says so only of the ticket at the front. The one other way is `#chain`: our own ticket
//    directly ahead of it was at the front, and has finished.
// 2. Nobody else from this queue is inside.
// 3. `Ticket.allowsNewHold`: the store has confirmed the ticket since the last broken connection or failed request, and enough of
//    its lease is left. The lease is counted from when the request was sent, so it ends here before it does in the store.
//
// The store lets the next ticket in only when this one has left, expired or been evicted. It leaves after its last hold has
// ended. Before it expires, or a store that has forgotten it grants again, its holds count as lost by this process's own clock.
import { type Busy, MAX_CALLERS, type Standing, type TicketRef } from '../contract/driver.js';
import { type LockStoreError, refusedError, type StoreRefusal } from '../contract/errors.js';
import { LockHold } from '../hold/hold.js';
import type { LockerCore } from '../locker/locker.js';
import { type Claim, isExclusive, WRITE } from '../runtime/claim.js';
import { events, publishSoon } from '../runtime/events.js';
import type { LineMember } from '../runtime/request-line.js';
import type { KeptPurpose } from '../runtime/store-client.js';
import { Link, List } from '../util/list.js';
import { BatchPolicy } from './batch-policy.js';
import { StoreWatch } from './store-watch.js';
import { lossOf, Ticket } from './ticket.js';
import { type KeptRef, makeOffer } from './transfer.js';
import type { Call, Waiter, WaitingRoom } from './waiter.js';

/**
 * Every waiting ticket must be renewed, and on some stores makes each request slower. So a locker keeps only this many in
 * the store for one name, or as many as a semaphore has permits. Its other callers wait in the process, in order.
 */
const MOST_WAITING_TICKETS = 64;

/** With turns, the tokens that a ticket reserves for later callers when nothing is known of the demand. */
const FEWEST_SPARE_TOKENS = 16;

/**
 * Everything that one locker has on one name: its waiters, their tickets, and the holds that rest on those.
 *
 * An event that may let a caller in or a ticket out ends with `#advance`, which does whatever the new state allows. The
 * only code of the user's that an event runs is the abort listeners of lost holds, and it runs them last.
 */
export class LockQueue extends Link<LineMember> implements LineMember, WaitingRoom {
  readonly name: string;
  holder: string | undefined;
  readonly #locker: LockerCore;
  readonly #watch: StoreWatch;
  /** In call order. Those at the front are sealed into tickets, and the rest are unsent. */
  readonly #waiters = new List<Waiter>();
  #firstUnsent: Waiter | undefined;
  #unsent = 0;
  #unsentTries: Set<Waiter> | undefined;
  /** The tickets that are being enqueued, wait or hold, in the store's order. */
  readonly #active = new List<Ticket>();
  /** The tickets that are on their way out. */
  readonly #ending = new List<Ticket>();
  #ticketsWithWaiters = 0;
  /** The ticket that was sent last, in whatever state it is. */
  #newest: Ticket | undefined;
  /** The last exclusive ticket that held the lock and finished. */
  #lastFinished: Ticket | undefined;
  /** When the newest ticket was sent, if it is a try whose answer may still serve others. */
  #triedAt: number | undefined;
  /** How many callers are inside the lock, and whether the last that entered has it to itself. */
  #inside = 0;
  #isExclusive = false;
  #spareTokens = FEWEST_SPARE_TOKENS;
  // A name with one caller needs none of these.
  #batching: BatchPolicy | undefined;
  #advanceTask: (() => void) | undefined;
  #idleTurnTask: (() => void) | undefined;

  constructor(locker: LockerCore, name: string) {
    super();
    this.name = name;
    this.#locker = locker;
    this.#watch = new StoreWatch(locker.store, this);
  }

  // The life of a call: it is added, sent in a ticket, admitted once that ticket holds, and released.

  add(waiter: Waiter): void {
    const { isTry, claim } = waiter.call;
    if (isTry && isExclusive(claim) && this.#waiters.size + this.#inside > 0) {
      waiter.turnAway();
      return;
    }
    this.#waiters.add(waiter);
    this.#markUnsent(waiter);
    this.#batching?.onCall(waiter.calledAt);
    this.#watch.start(waiter.calledAt, this.#active.size > 0);
    this.#advance();
  }

  #advance(): void {
    this.#admit();
    const turn = this.#newest && this.#hasTurns(this.#newest.claim) ? this.#newest : undefined;
    if (turn) this.#retireUnlessNeeded(turn);
    this.#sendDue();
    // Only the newest ticket takes followers, so sending another ends its turn.
    if (turn && turn !== this.#newest) this.#retireUnlessNeeded(turn);
    if (this.#waiters.size + this.#active.size + this.#ending.size > 0) return;
    this.#watch.stop();
    // V8 keeps whatever an old object refers to until its next full collection, even if that object is dead.
    this.#newest = this.#lastFinished = undefined;
    this.#locker.dropQueue(this);
  }

  #sendDue(): void {
    if (this.#triedAt !== undefined) this.#shareBusyAnswer(this.#triedAt);
    const first = this.#firstUnsent;
    if (first && this.#isFull(first.call.claim)) this.#turnAwayTries();
    else if (first && !this.#mustWait(first.call) && !this.#keepsBack(first.call) && !this.#waitsInLine())
      this.#send(first);
    if (this.#unsent > 0) return;
    this.#batching?.onNobodyUnsent();
    this.list?.remove(this);
  }

  /** Seals the first unsent waiter, and those behind it that can share its ticket, and sends that ticket. */
  #send(first: Waiter): void {
    const { clock, store, tickets } = this.#locker;
    const { claim, isTry } = first.call;
    const now = clock.now();
    let callers = 1;
    for (let { next } = first; next && callers < MAX_CALLERS && canShare(first.call, next.call); { next } = next)
      callers++;
    const ticket = new Ticket(this.#locker, this, claim, {
      name: this.name,
      id: store.newTicketId(),
      callers: this.#hasTurns(claim) ? Math.min(callers + this.#spareTokens, MAX_CALLERS) : callers,
      // Readers enter together, so each must count against a semaphore of the same name.
      weight: claim.kind === 'read' ? callers : claim.weight,
      limit: claim.limit,
      onlyIfAdmitted: isTry,
      value: claim.value,
    });
    while (ticket.waiters < callers) this.#seal(this.#firstUnsent as Waiter, ticket);
    this.#active.add(ticket);
    this.#newest = ticket;
    this.#triedAt = isTry ? now : undefined;
    this.#watch.start(now, true);
    this.#batching?.onBatchSent();
    tickets.add(ticket.id, ticket);
    ticket.enqueue();
  }

  /** The store has answered, a notice has come or a deadline has passed, so the ticket may have changed or may now allow a hold. */
  onTicketEvent(ticket: Ticket): void {
    const { state } = ticket;
    const isLost = this.#followUp(ticket);
    const lost = isLost ? this.#takeHolds(ticket) : undefined;
    if (isLost) this.#requeue();
    if ('ending' in state && state.ending === 'busy') {
      // A try has a ticket to itself, and none is sent until that one has been answered.
      const lastSealed = this.#firstUnsent ? this.#firstUnsent.previous : this.#waiters.last;
      if (lastSealed?.ticket === ticket) this.#turnAway(lastSealed);
    }
    if (state.phase === 'done' && ticket === this.#lastFinished && !this.#hasPassedOn(ticket)) {
      this.#batching?.onStreakEnd(this.#locker.clock.now(), this.#waiters.size, this.#active.size);
    }
    this.#advance();
    if (lost) for (const hold of lost) hold.onTicketLost();
  }

  /** The one place where an outermost hold begins. Only the first waiter can enter. */
  #admit(): void {
    const { clock, loop, settings } = this.#locker;
    for (let waiter = this.#waiters.first; waiter; waiter = this.#waiters.first) {
      if (waiter.isAborted) {
        this.#fail(waiter, waiter.call.signal?.reason);
        continue;
      }
      const ticket = waiter.ticket ?? this.#openTurnFor(waiter.call);
      if (ticket?.state.phase !== 'held' || !this.#hasRoomFor(ticket)) return;
      const now = clock.now();
      if (loop.owesPass(now)) {
        loop.afterPass(this.#advanceLater);
        return;
      }
      if (!ticket.allowsNewHold) {
        ticket.renew('renewal');
        return;
      }
      this.#takeOut(waiter);
      const hold = new LockHold(this.#locker, waiter, ticket.nextToken, ticket);
      ticket.beginHold(hold);
      this.#inside++;
      this.#isExclusive = isExclusive(ticket.claim);
      this.holder = settings.label;
      this.#batching?.onHold();
      // This resolves the call's promise with the hold, and so `run` goes on to its callback.
      waiter.admit(hold, now);
    }
  }

  /**
   * The callers of an exclusive ticket enter one at a time. This also covers two tickets of ours: the grant of the second
   * can overtake the notice that the first was evicted, and the hold on the first must be told before another begins.
   */
  #hasRoomFor(ticket: Ticket): boolean {
    return this.#inside === 0 || (!isExclusive(ticket.claim) && !this.#isExclusive);
  }

  /**
   * Ends a hold. If it was the ticket's last, the ticket retires, and `#followUp` sends its leave. Returns a promise if the lock has
   * yet to pass on through the store.
   */
  release(ticket: Ticket, hold: LockHold): Promise<void> | undefined {
    if (!ticket.endHold(hold)) return undefined;
    this.#inside--;
    this.#retireUnlessNeeded(ticket);
    this.#advance();
    return ticket.isQueued || this.#hasTurns(ticket.claim) || this.#hasPassedOn(ticket) ? undefined : this.left();
  }

  /** Resolves when the tickets that are on their way out now have left, or the store has been silent for a second. */
  left(): Promise<void> | undefined {
    return this.#ending.last?.left();
  }

  /** Retires a ticket that has no callers and no holds left, unless a later caller may still follow in its turn. */
  #retireUnlessNeeded(ticket: Ticket): void {
    if (!isUnused(ticket)) return;
    const next = this.#waiters.first?.call;
    if (ticket !== this.#newest || (next && !this.#mayFollow(next, ticket)) || !this.#isTurnOpen(ticket)) {
      this.#retireIfUnused(ticket);
    } else if (!next) {
      this.#idleTurnTask ??= () => this.#endIdleTurn();
      this.#locker.loop.atNextPass(this.#idleTurnTask);
    }
  }

  #retireIfUnused(ticket: Ticket): void {
    if (!isUnused(ticket)) return;
    // Spare tokens follow recent demand, because on Redis each one that is reserved holds the grant back by a microsecond.
    this.#spareTokens = Math.max(FEWEST_SPARE_TOKENS, 2 * ticket.served);
    ticket.retire();
    this.#followUp(ticket);
  }

  /** Does what a ticket's new state calls for: it may chain, change lists or send its leave. Returns whether it has just been lost. */
  #followUp(ticket: Ticket): boolean {
    if (ticket.isActive) {
      this.#chain(ticket);
      return false;
    }
    const { state } = ticket;
    const wasActive = this.#active.remove(ticket);
    if (state.phase === 'done') {
      this.#ending.remove(ticket);
      this.#locker.tickets.remove(ticket.id);
    } else if (wasActive) {
      this.#ending.add(ticket);
    }
    if (wasActive && state.phase === 'leaving' && state.ending === 'finished' && isExclusive(ticket.claim)) {
      this.#lastFinished = ticket;
      this.#chain(this.#active.first);
    }
    if (ticket.sendLeave()) this.#batching?.onLeaveSent(this.#locker.clock.now());
    return wasActive && lossOf(state) !== undefined;
  }

  /**
   * Chaining. An exclusive ticket that held was alone at the front, and nobody can get between it and the ticket directly
   * behind. So once it has finished, that ticket is at the front, and need not wait for the store to say so.
   */
  #chain(ticket: Ticket | undefined): void {
    if (ticket && this.#lastFinished) ticket.apply({ type: 'other finished', other: this.#lastFinished });
  }

  /** Whether this ticket has finished, and the lock has gone straight on to the next of ours. */
  #hasPassedOn(ticket: Ticket): boolean {
    return ticket === this.#lastFinished && this.#active.first?.state.phase === 'held';
  }

  // When the unsent callers are not sent yet, or not at all.

  #isFull(claim: Claim): boolean {
    const permits = claim.kind === 'permits' ? Math.min(claim.limit, MAX_CALLERS) : 0;
    return this.#ticketsWithWaiters >= Math.max(MOST_WAITING_TICKETS, permits);
  }

  #mustWait(call: Call): boolean {
    const newest = this.#newest;
    const firstEnding = this.#ending.first;
    // Only one enqueue is under way at a time, so this locker's tickets reach the store in the order of their callers.
    if (newest?.state.phase === 'enqueuing' || newest?.state.phase === 'cancelling') return true;
    // A try must not fail on a ticket of ours that is on its way out.
    if (call.isTry) return firstEnding !== undefined && (isExclusive(call.claim) || isExclusive(firstEnding.claim));
    // With turns, callers wait for the ticket that we have, unless that would keep a try behind them waiting.
    return newest?.isQueued === true && this.#mayFollow(call, newest) && !this.#unsentTries?.size;
  }

  /** Callers wait for company only while others of this locker are ahead of them, because then it costs them nothing. */
  #keepsBack(call: Call): boolean {
    const { clock, scheduler, settings } = this.#locker;
    if (this.#ticketsWithWaiters === 0 || this.#unsent >= MAX_CALLERS) return false;
    if (this.#unsentTries?.size || !canShare(call, call)) return false;
    this.#batching ??= new BatchPolicy(settings.batchMs, scheduler, this.#advanceLater);
    return this.#batching.keepBack(clock.now());
  }

  /** In a flood on many names, the queue waits for room among the enqueues itself, because a ticket would double its memory. */
  #waitsInLine(): boolean {
    const line = this.#locker.store.lines.bulk;
    if (!this.list && !line.hasRoom) {
      line.join(this);
      this.#watch.noteJoinedLine();
    }
    return this.list !== undefined;
  }

  onTurn(): void {
    this.#advance();
  }

  /** A try never waits. If our newest ticket does, the lock is busy. If not, there will soon be room to send the try. */
  #turnAwayTries(): void {
    if (this.#newest?.state.phase === 'waiting') for (const waiter of this.#unsentTries ?? []) this.#turnAway(waiter);
  }

  /**
   * If the store has found the lock busy for a try, that is also true for each try that had been made by then and asks for as
   * much or more. Sent one by one, tries that come faster than round trips would wait longer and longer.
   */
  #shareBusyAnswer(triedAt: number): void {
    const newest = this.#newest;
    if (!newest || !('ending' in newest.state) || newest.state.ending !== 'busy') return;
    this.#triedAt = undefined;
    const { kind, weight, limit } = newest.claim;
    for (const waiter of this.#unsentTries ?? []) {
      const { claim } = waiter.call;
      const asksNoLess = claim.kind === kind && claim.weight >= weight && claim.limit <= limit;
      if (waiter.calledAt < triedAt && asksNoLess) this.#turnAway(waiter);
    }
  }

  // Turns. With `turnMs`, later callers may follow on a ticket that holds, which saves the store calls of a hand-over. They
  // overtake the tickets behind, but only for `turnMs` after the grant. Each has a token from those that the ticket reserved.

  #hasTurns(claim: Claim): boolean {
    return this.#locker.settings.turnMs > 0 && claim === WRITE;
  }

  /** A try cannot follow, because it must fail if anybody else is waiting. */
  #mayFollow(call: Call, ticket: Ticket): boolean {
    return this.#hasTurns(ticket.claim) && call.claim === ticket.claim && !call.isTry;
  }

  /** Whether the ticket's turn has begun, and has time and tokens left. */
  #isTurnOpen(ticket: Ticket): boolean {
    const { clock, settings } = this.#locker;
    if (!this.#hasTurns(ticket.claim) || ticket.served >= ticket.fields.callers) return false;
    return clock.now() - ticket.grantedAt < settings.turnMs && ticket.allowsNewHold;
  }

  /** The ticket on which a caller that has none may follow, if there is one. */
  #openTurnFor(call: Call): Ticket | undefined {
    const newest = this.#newest;
    const isOpen = newest && this.#mayFollow(call, newest) && this.#hasRoomFor(newest) && this.#isTurnOpen(newest);
    return isOpen ? newest : undefined;
  }

  /** A turn is kept for a caller that asks again at once, but an idle lock is not kept. */
  #endIdleTurn(): void {
    if (this.#newest && this.#waiters.size === 0) this.#retireIfUnused(this.#newest);
  }

  // The other ways in which a wait or a hold ends.

  withdraw(waiter: Waiter): void {
    this.#remove(waiter);
    this.#advance();
  }

  /** Rejects the waiters whose calls are not `spared`. */
  rejectWaiters(error: () => Error, spared?: (call: Call) => boolean): void {
    this.#failWaiters(error, spared);
    this.#advance();
  }

  failWaitersCalledBy(calledBy: number, error: LockStoreError): void {
    for (let waiter = this.#waiters.first; waiter && waiter.calledAt <= calledBy; waiter = this.#waiters.first) {
      this.#fail(waiter, error);
    }
    this.#advance();
  }

  /** Ends the ticket's one hold, and has the store keep the ticket for `ttlMs`, for somebody to adopt or as a reservation. */
  offer(ticket: Ticket, purpose: KeptPurpose, ttlMs: number): Promise<KeptRef> {
    this.#takeHolds(ticket);
    ticket.apply({ type: 'offered' });
    this.#followUp(ticket);
    if (ticket.waiters > 0) this.#requeue();
    this.#advance();
    return makeOffer(this.#locker, ticket, purpose, ttlMs);
  }

  /** Gives up the tickets that have holds, without a word to the store, and returns them. The caller must tell the holds. */
  abandonHolds(): { ticket: TicketRef; holds: readonly LockHold[] }[] {
    const abandoned = [...this.#active]
      .filter(({ holds }) => holds.length > 0)
      .map((ticket) => {
        ticket.apply({ type: 'abandoned' });
        this.#followUp(ticket);
        return { ticket: ticket.ref, holds: this.#takeHolds(ticket) };
      });
    this.#endIdleTurn();
    return abandoned;
  }

  /**
   * When a ticket is lost or transferred, this sends all our waiters to the back of the store's queue. Later tickets may
   * still have their places, but keeping them would let their callers overtake those of that ticket.
   */
  #requeue(): void {
    const emptied = new Set<Ticket>();
    for (let waiter = this.#waiters.first; waiter?.ticket; waiter = waiter.next) {
      emptied.add(this.#unseal(waiter) as Ticket);
      this.#markUnsent(waiter);
    }
    this.#firstUnsent = this.#waiters.first;
    for (const ticket of emptied) this.#retireIfUnused(ticket);
    const callers = this.#waiters.size;
    if (callers > 0 && events.hasSubscribers) publishSoon({ type: 'requeued', name: this.name, callers });
  }

  // The health of the store.

  /** The store has said that a ticket waits, holds or is turned away. `isTimely` is false if too little lease was left by then. */
  onStanding(standing: Standing | Busy, isTimely: boolean): void {
    if (standing.state !== 'held') this.holder = standing.holder;
    this.#watch.noteAnswer(isTimely, standing.state === 'waiting' ? standing.opensInMs : undefined);
  }

  /** A request has failed. `refusal` is set if it was an enqueue or a renewal, and repeating it cannot help. */
  onStoreFailure(refusal: StoreRefusal | undefined): void {
    // Tickets are served in order, so those on which a hold can still begin are the last ones.
    const first = this.#waiters.first?.ticket;
    for (let ticket = first?.isActive ? first : this.#active.last; ticket; ticket = ticket.next) ticket.interrupt();
    if (refusal) this.#failWaiters(() => refusedError(this.name, refusal));
  }

  storeTrouble(waitedMs: number): LockStoreError | undefined {
    return this.#inside > 0 && this.#isExclusive ? undefined : this.#watch.trouble(waitedMs);
  }

  placeOf(waiter: Waiter): number | undefined {
    const ticket = waiter.ticket ?? this.#newest;
    return ticket?.isQueued ? ticket.token : undefined;
  }

  get waiterCount(): number {
    return this.#waiters.size;
  }

  /** Whether a caller of this locker waits for those inside. A reader or a permit may only be waiting for the store's answer. */
  get isWanted(): boolean {
    const first = this.#waiters.first;
    if (!first || first.call.isTry) return false;
    return (
      (this.#inside > 0 && this.#isExclusive) ||
      isExclusive(first.call.claim) ||
      first.ticket?.state.phase === 'waiting'
    );
  }

  /** When the first waiter called, if there is one. */
  get waitingSince(): number | undefined {
    return this.#waiters.first?.calledAt;
  }

  /** The few tickets on which the first waiter's progress depends. */
  blockingTickets(): (Ticket | undefined)[] {
    return [this.#active.first, this.#waiters.first?.ticket, this.#newest, this.#ending.first];
  }

  /** Asks the store whether a notice has been lost. */
  recheck(): void {
    this.#active.first?.renew('bulk');
    this.#waiters.first?.ticket?.renew('bulk');
  }

  // Keeping the lists and their counts.

  get #advanceLater(): () => void {
    this.#advanceTask ??= () => this.#advance();
    return this.#advanceTask;
  }

  #takeHolds(ticket: Ticket): readonly LockHold[] {
    this.#inside -= ticket.holds.length;
    return ticket.takeHolds();
  }

  #failWaiters(error: () => Error, spared?: (call: Call) => boolean): void {
    let shared: Error | undefined;
    for (const waiter of this.#waiters) {
      if (spared?.(waiter.call)) continue;
      shared ??= error();
      this.#fail(waiter, shared);
    }
  }

  #fail(waiter: Waiter, error: unknown): void {
    waiter.fail(error);
    this.#remove(waiter);
  }

  #turnAway(waiter: Waiter): void {
    this.#takeOut(waiter);
    waiter.turnAway();
  }

  #remove(waiter: Waiter): void {
    const ticket = this.#takeOut(waiter);
    if (ticket) this.#retireUnlessNeeded(ticket);
  }

  /** Returns the waiter's ticket, if it had one. */
  #takeOut(waiter: Waiter): Ticket | undefined {
    if (waiter.list && !waiter.ticket) this.#markSent(waiter);
    this.#waiters.remove(waiter);
    return this.#unseal(waiter);
  }

  #seal(waiter: Waiter, ticket: Ticket): void {
    this.#markSent(waiter);
    waiter.ticket = ticket;
    if (ticket.waiters++ === 0) this.#ticketsWithWaiters++;
  }

  #unseal(waiter: Waiter): Ticket | undefined {
    const { ticket } = waiter;
    waiter.ticket = undefined;
    if (ticket && --ticket.waiters === 0) this.#ticketsWithWaiters--;
    return ticket;
  }

  #markUnsent(waiter: Waiter): void {
    this.#firstUnsent ??= waiter;
    this.#unsent++;
    if (waiter.call.isTry) this.#unsentTries = (this.#unsentTries ?? new Set<Waiter>()).add(waiter);
  }

  #markSent(waiter: Waiter): void {
    if (waiter === this.#firstUnsent) this.#firstUnsent = waiter.next;
    this.#unsent--;
    this.#unsentTries?.delete(waiter);
  }
}

/** Whether two consecutive callers can have one ticket. */
function canShare(first: Call, next: Call): boolean {
  return first.claim === next.claim && first.claim.kind !== 'permits' && !first.isTry && !next.isTry;
}

function isUnused(ticket: Ticket): boolean {
  return ticket.isActive && ticket.holds.length === 0 && ticket.waiters === 0;
}
