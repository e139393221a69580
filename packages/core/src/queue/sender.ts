import { MAX_CALLERS } from '../contract/driver.js';
import { type Claim, isExclusive } from '../runtime/claim.js';
import type { Runtime } from '../runtime/runtime.js';
import { Alarm } from '../runtime/scheduler.js';
import type { Call, Waiter } from '../runtime/waiter.js';
import { BatchPolicy } from './batch-policy.js';
import { Ticket, type TicketOwner } from './ticket.js';
import type { Tickets } from './tickets.js';
import type { TurnPolicy } from './turn-policy.js';
import { canShareTicket, type Waiters } from './waiters.js';

/**
 * Every waiting ticket must be renewed, and on some stores makes each request slower. So a locker keeps only this many in
 * the store for one name, or as many as a semaphore has permits. Its other callers wait in the process, in order.
 */
const MOST_WAITING_TICKETS = 64;

export interface SenderOwner extends TicketOwner {
  readonly name: string;
  /** Called when a ticket that was kept back may be due. */
  readonly advance: () => void;
}

/**
 * Decides when the next ticket of a name is sent. Only one enqueue is under way at a time, so this
 * locker's tickets reach the store in the order of their callers.
 */
export class Sender<H> {
  readonly batchPolicy: BatchPolicy;
  readonly #runtime: Runtime;
  readonly #owner: SenderOwner;
  readonly #waiters: Waiters<H>;
  readonly #tickets: Tickets;
  readonly #turns: TurnPolicy;
  #batchAlarm: Alarm | undefined;
  /** When the newest ticket was sent, if it is a try whose answer may still serve others. */
  #triedAt: number | undefined;

  constructor(runtime: Runtime, owner: SenderOwner, waiters: Waiters<H>, tickets: Tickets, turns: TurnPolicy) {
    this.batchPolicy = new BatchPolicy(runtime.settings.batchMs);
    this.#runtime = runtime;
    this.#owner = owner;
    this.#waiters = waiters;
    this.#tickets = tickets;
    this.#turns = turns;
  }

  /** Seals the next batch of callers into a ticket and sends it, if it is time to. */
  sendDue(): void {
    if (this.#triedAt !== undefined) this.#shareBusyAnswer(this.#triedAt);
    const call = this.#waiters.firstUnsent?.call;
    if (call && this.#isFull(call.claim)) this.#turnAwayTries();
    else if (call && !this.#mustWait(call) && !this.#keepsBack(call) && !this.#waitsForIdleTurns(call))
      this.#send(call);
    if (this.#waiters.unsent === 0) {
      this.batchPolicy.onNobodyUnsent();
      if (this.#batchAlarm) this.#runtime.scheduler.clear(this.#batchAlarm);
    }
  }

  /** Sends the ticket's leave, if it has just begun leaving. */
  leave(ticket: Ticket): void {
    if (ticket.sendLeave()) this.batchPolicy.onLeaveSent(this.#runtime.clock.now());
  }

  #isFull(claim: Claim): boolean {
    const permits = claim.kind === 'permits' ? Math.min(claim.limit, MAX_CALLERS) : 0;
    return this.#waiters.ticketCount >= Math.max(MOST_WAITING_TICKETS, permits);
  }

  /** A try never waits. If our newest ticket does, the lock is busy. If not, there will soon be room to send the try. */
  #turnAwayTries(): void {
    if (this.#tickets.newest?.state.phase !== 'waiting') return;
    for (const waiter of this.#waiters.unsentTries ?? []) this.#turnAway(waiter);
  }

  /**
   * If the store has found the lock busy for a try, that is also true for each try that had been made by then and asks for as
   * much or more. Sent one by one, tries that come faster than round trips would wait longer and longer.
   */
  #shareBusyAnswer(triedAt: number): void {
    const { newest } = this.#tickets;
    if (!newest || !('ending' in newest.state) || newest.state.ending !== 'busy') return;
    this.#triedAt = undefined;
    const { kind, weight, limit } = newest.claim;
    for (const waiter of this.#waiters.unsentTries ?? []) {
      const { claim } = waiter.call;
      const asksNoLess = claim.kind === kind && claim.weight >= weight && claim.limit <= limit;
      if (waiter.calledAt < triedAt && asksNoLess) this.#turnAway(waiter);
    }
  }

  #turnAway(waiter: Waiter<H>): void {
    this.#waiters.remove(waiter);
    waiter.turnAway();
  }

  #mustWait(call: Call): boolean {
    const { newest, firstEnding } = this.#tickets;
    if (newest?.state.phase === 'enqueuing' || newest?.state.phase === 'cancelling') return true;
    // A try must not fail on a ticket of ours that is on its way out.
    if (call.isTry) return firstEnding !== undefined && (isExclusive(call.claim) || isExclusive(firstEnding.claim));
    // With turns, callers wait for the ticket that we have, unless that would keep a try behind them waiting.
    return newest?.isQueued === true && this.#turns.mayFollow(call, newest) && !this.#waiters.unsentTries;
  }

  /** Callers wait for company only while others of this locker are ahead of them, because then it costs them nothing. */
  #keepsBack(call: Call): boolean {
    const { clock, scheduler } = this.#runtime;
    const { ticketCount, unsent, unsentTries } = this.#waiters;
    if (ticketCount === 0 || unsent >= MAX_CALLERS || unsentTries || !canShareTicket(call, call)) return false;
    const dueAt = this.batchPolicy.keepBack(clock.now());
    if (dueAt === undefined) return false;
    this.#batchAlarm ??= new Alarm(() => {
      this.batchPolicy.onAlarm();
      this.#owner.advance();
    });
    if (this.#batchAlarm.at !== dueAt) scheduler.set(this.#batchAlarm, dueAt);
    return true;
  }

  /**
   * With turns, the lock that a caller has just released is given back at the event loop's next pass. If that caller now
   * asks for another name, the enqueue waits for the same pass, so that it shares a store call with that leave.
   */
  #waitsForIdleTurns(call: Call): boolean {
    const { loop } = this.#runtime;
    if (!this.#turns.covers(call.claim) || !this.#tickets.isEmpty || !loop.hasNextPassTasks) return false;
    loop.atNextPass(this.#owner.advance);
    return true;
  }

  #send({ claim, isTry }: Call): void {
    this.batchPolicy.onBatchSent();
    this.#triedAt = isTry ? this.#runtime.clock.now() : undefined;
    this.#waiters.seal((callers) => {
      const ticket = new Ticket(this.#runtime, this.#owner, claim, {
        name: this.#owner.name,
        id: this.#runtime.store.newTicketId(),
        callers: this.#turns.tokensFor(claim, callers),
        // Readers enter together, so each must count against a semaphore of the same name.
        weight: claim.kind === 'read' ? callers : claim.weight,
        limit: claim.limit,
        onlyIfAdmitted: isTry,
        value: claim.value,
      });
      this.#tickets.add(ticket);
      return ticket;
    });
  }
}
