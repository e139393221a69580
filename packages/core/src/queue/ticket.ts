import type {
  Busy,
  Enqueued,
  Gone,
  Reclaim,
  Session,
  Standing,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '../contract/driver.js';
import { type LossReason, StoreRefusal } from '../contract/errors.js';
import { type Claim, isExclusive } from '../runtime/claim.js';
import type { Epoch, EpochMember } from '../runtime/epoch.js';
import type { ShownTicket } from '../runtime/keeper.js';
import type { Runtime } from '../runtime/runtime.js';
import { Alarm } from '../runtime/scheduler.js';
import type { Verdict } from '../runtime/slot.js';
import type { Urgency } from '../runtime/store-client.js';
import type { Sent, StoreRequest } from '../runtime/store-request.js';
import { Lease } from './lease.js';
import { type Lapse, lossOf, NEW_TICKET, nextTicketState, type TicketEvent, type TicketState } from './ticket-state.js';
import { adoptOffer } from './transfer.js';

/** What the store's answers and the ticket's alarm tell the lock's queue. Calls that the queue makes tell it nothing. */
export interface TicketOwner {
  /** The ticket may have changed its state, or may now allow a hold. */
  onTicketEvent(ticket: Ticket): void;
  /** The store has said that it waits, holds or is turned away. `isTimely` is false if too little lease was left by then. */
  onStanding(standing: Standing | Busy, isTimely: boolean): void;
  /** The ticket stays, but its holds can no longer count on it. */
  onSilence(ticket: Ticket): void;
  /** A request has failed. `refusal` is set if it was an enqueue or a renewal, and repeating it cannot help. */
  onStoreFailure(refusal: StoreRefusal | undefined): void;
}

/**
 * One place in the store's queue. This class keeps the ticket's state, and makes the request that the state calls for:
 * the enqueue, the renewals or the leave. It has at most one request at a time.
 */
export class Ticket implements EpochMember {
  readonly claim: Claim;
  readonly fields: TicketRequest;
  readonly #runtime: Runtime;
  readonly #owner: TicketOwner;
  readonly #lease = new Lease();
  readonly #alarm = new Alarm(() => this.#onAlarm());
  #state = NEW_TICKET;
  #request: StoreRequest | undefined;
  /** The silence that its earlier requests met, if they were cancelled unanswered. */
  #earlierSilenceMs = 0;
  #token = 0;
  #grantedAt = Infinity;
  /** The serial number of its last renewal that could not have written it back. */
  #plainRenewalSerial = 0;
  /** The serial number of the last request that was sent before it held. */
  #grantedSerial = 0;
  /** The epoch that beats for it. It has one only while it holds. */
  #beatingEpoch: Epoch | undefined;
  /** What the keeper sees of it. */
  #shown: ShownTicket | undefined;
  #holds = 0;
  #served = 0;

  /** Sends the enqueue. */
  constructor(runtime: Runtime, owner: TicketOwner, claim: Claim, fields: TicketRequest) {
    this.claim = claim;
    this.fields = fields;
    this.#runtime = runtime;
    this.#owner = owner;
    const request: StoreRequest = runtime.store.request<Enqueued | Busy>('bulk', {
      name: fields.name,
      send: (session) => (claim.adopts ? adoptOffer(session, claim.adopts, fields.id) : session.enqueue(fields)),
      onAnswer: (answer, sent) => this.#onEnqueued(answer, sent, request.copies > 1),
      onFailure: (error) => this.#onFailure(error, { type: 'enqueue failed' }),
    });
    this.#request = request;
    const { keeper, clock, settings } = runtime;
    if (keeper.sharesLease) this.#shown = keeper.show(this.asHolder, clock.now() + settings.leaseMs, settings.leaseMs);
  }

  get id(): string {
    return this.fields.id;
  }

  get name(): string {
    return this.fields.name;
  }

  /** The first of its tokens, once the store has told us. */
  get token(): number {
    return this.#token;
  }

  get ref(): TicketRef {
    return { name: this.fields.name, id: this.id, token: this.#token };
  }

  /** What the store needs to write it back as a holder. */
  get asHolder(): Reclaim {
    const { name, id, weight, limit, value } = this.fields;
    const { adopts } = this.claim;
    const callers = adopts ? adopts.holdToken - adopts.token + 1 : this.fields.callers;
    return { name, id, token: this.#token, callers, weight, limit, value, isHeld: true };
  }

  get state(): TicketState {
    return this.#state;
  }

  /** Whether it waits or holds in the store, as far as we know. */
  get isQueued(): boolean {
    return this.#state.phase === 'waiting' || this.#state.phase === 'held';
  }

  get grantedAt(): number {
    return this.#grantedAt;
  }

  /** How many holds are open on it, or were when it was lost, and how many have ever begun. */
  get holds(): number {
    return this.#holds;
  }

  get served(): number {
    return this.#served;
  }

  /** The request that the store has yet to answer, if any. */
  get request(): StoreRequest | undefined {
    return this.#request?.hasEnded ? undefined : this.#request;
  }

  /** How long the store has owed this ticket an answer. */
  get silentMs(): number {
    return this.request ? this.#earlierSilenceMs + this.request.silentMs : 0;
  }

  /** Whether a hold may begin: it is granted, confirmed since any interruption, and has enough of its lease left. */
  get allowsNewHold(): boolean {
    const lease = this.#lease;
    if (this.#state.phase !== 'held' || lease.isBeyondProof || lease.waitsInGrace) return false;
    if (this.#hearKeeper() === 'gone') return false;
    return lease.isConfirmed && lease.hasTimeForNewHold(this.#runtime.clock);
  }

  get isInDoubt(): boolean {
    return this.#lease.isInDoubt(this.#runtime.clock);
  }

  /** Why its holds are lost, if they are. Timers can be late, so this reads the clock. */
  lossReason(): LossReason | undefined {
    const reason = lossOf(this.#state) ?? this.#lapse();
    return reason ?? (this.#shown?.verdict === 'gone' ? 'evicted' : undefined);
  }

  /** Returns the new hold's token. */
  beginHold(): number {
    this.#holds++;
    this.#shown ??= this.#runtime.keeper.show(this.asHolder, this.#lease.endsAt, this.#lease.ttlMs);
    return this.claim.adopts?.holdToken ?? this.#token + this.#served++;
  }

  endHold(): void {
    this.#holds--;
  }

  /** One of its holds was to be kept through a blocked event loop until `from`, and now until `to`. */
  moveDeadline(from: number, to: number, warnAfterMs: number): void {
    if (this.isQueued) this.#shown?.moveDeadline(from, to, warnAfterMs);
  }

  /** Moves the state machine, and stops whatever the old state was doing. The queue then has the leave sent. */
  apply(event: TicketEvent): void {
    const { clock, scheduler, store } = this.#runtime;
    // A ticket that the store dropped after our own count had run out was not evicted.
    const lapse = event.type === 'gone' && event.token === this.#token && this.isQueued && this.#lapse();
    const state = nextTicketState(this.#state, lapse ? { type: 'lapsed', lapse } : event);
    if (state === this.#state) return;
    this.#state = state;
    if (state.phase === 'held') {
      this.#grantedAt = clock.now();
      this.#grantedSerial = store.lastSerial;
    }
    this.#followEpoch();
    if (state.phase !== 'leaving' && state.phase !== 'done') return;
    this.#stopShowing();
    scheduler.clear(this.#alarm);
    this.#earlierSilenceMs = this.silentMs;
    this.#request?.cancel();
    this.#request = undefined;
  }

  /** It has no callers and no holds left. */
  retire(): void {
    const request = this.#request;
    const enqueue = request?.isInFlight ? 'in flight' : request?.copies === 0 ? 'unsent' : 'ended';
    this.apply({ type: 'unused', enqueue });
  }

  /** Sends its leave, if it is leaving and has not done so yet. Returns whether it did. */
  sendLeave(): boolean {
    if (this.#state.phase !== 'leaving' || this.#state.ending === 'offered' || this.#request) return false;
    this.#leave(this.fields, () => this.onLeft());
    return true;
  }

  /**
   * Its offer has failed, but the store may have made it all the same, or may yet. So the ticket leaves under both ids. Its
   * own goes first, because after that no late copy of the offer can change the id.
   */
  takeBack(offered: TicketKey, keepMs: number): void {
    this.#leave(this.fields, () => this.#leave(offered, () => this.onLeft(), keepMs));
  }

  /** It is ours no longer: it has left the store, or has been offered. */
  onLeft(): void {
    this.apply({ type: 'left' });
    this.#owner.onTicketEvent(this);
  }

  /** Renews it, which also tells us whether it holds. If a renewal is under way already, that one will do. */
  renew(urgency: Urgency): void {
    if (!this.isQueued) return;
    const { store } = this.#runtime;
    if (this.request) {
      if (urgency === 'renewal') store.promote(this.request, urgency);
      return;
    }
    this.#request = store.request<Standing | Gone>(urgency, {
      name: this.name,
      send: (session) => this.sendRenewal(session),
      onAnswer: (answer, sent) => this.#onRenewed(answer, sent),
      onFailure: (error) => this.#onFailure(error),
    });
  }

  /**
   * A renewal under an open hold also writes the ticket back, if the store has forgotten it and is in its grace. Any other
   * ticket may have been dropped long ago, and would come back with a token below those that have held since.
   */
  sendRenewal(session: Session): Promise<Standing | Gone> {
    if (this.#mayReclaim) return (session as Required<Session>).reclaim(this.asHolder);
    this.#plainRenewalSerial = this.#runtime.store.lastSerial;
    return session.renew(this.ref);
  }

  /** Whether this answer to a renewal shows that its holds have been alone all along. */
  isProvenBy(answer: Standing | Gone): boolean {
    const { clock, store } = this.#runtime;
    return answer.state !== 'gone' && this.#lease.isProvenBy(store.recovery.epoch(answer.epoch), clock.now());
  }

  reclaim(): void {
    this.request?.retryNow();
    this.renew('renewal');
  }

  onSilence(): void {
    if (this.#holds > 0) this.#owner.onSilence(this);
  }

  /** The store may have changed unseen. No hold begins until a request that is sent after this has been answered. */
  interrupt(): void {
    this.#lease.interrupt(this.#runtime.store.lastSerial);
  }

  /** Our connection has broken on a store with takeover. A ticket with holds must be confirmed soon, or they are lost. */
  onCutOff(): void {
    if (this.#holds === 0 || !this.isQueued) return;
    const { clock, scheduler, store } = this.#runtime;
    this.#lease.cutOff(clock.now(), store.takeoverMs, store.lastSerial);
    scheduler.set(this.#alarm, Math.min(this.#alarm.at, this.#lease.lapsesAt(clock.now())));
    // A renewal that is under way was sent too early to count, and may never be answered.
    this.#request?.cancel();
    this.renew('renewal');
  }

  #leave(key: TicketKey, onEnd: () => void, giveUpMs?: number): void {
    const onError = (): void => this.#owner.onStoreFailure(undefined);
    this.#request = this.#runtime.store.leave(key, { onEnd, onError }, giveUpMs);
  }

  #onEnqueued(answer: Enqueued | Busy, sent: Sent, wasResent: boolean): void {
    const { phase } = this.#state;
    if (phase !== 'enqueuing' && phase !== 'cancelling') {
      if (answer.state !== 'busy') this.#removeOrphan(answer.token);
      return;
    }
    if (answer.state === 'busy') {
      this.apply({ type: 'busy', wasResent });
      this.#owner.onStanding(answer, true);
    } else {
      this.#token = answer.token;
      this.apply({ type: 'enqueued', answer });
      this.#onStanding(answer, sent);
    }
    this.#owner.onTicketEvent(this);
  }

  /**
   * A copy of the enqueue was answered late. If it ran after our leave, it has made a new ticket that nobody wants, which
   * would block the lock for a lease. If we have yet to leave, that leave goes by id and so removes it.
   */
  #removeOrphan(token: number): void {
    if (this.isQueued || token === this.#token || lossOf(this.#state) === 'closed') return;
    this.#runtime.store.leave(this.fields);
  }

  #onRenewed(answer: Standing | Gone, sent: Sent): void {
    // If the lease ran out before this answer came, the holds stay lost, whatever the store says.
    this.#giveUpIfExpired();
    const isInGrace = answer.state === 'waiting' && answer.opensInMs !== undefined;
    if ((answer.state === 'gone' || isInGrace) && this.#mayReclaim && sent.serial <= this.#plainRenewalSerial) {
      // Its hold has begun since it asked, so it may yet be written back.
      this.renew('renewal');
    } else {
      if (answer.state !== 'waiting')
        this.apply({ type: answer.state === 'held' ? 'granted' : 'gone', token: this.#token });
      if (answer.state !== 'gone') this.#onStanding(answer, sent);
    }
    // If no hold can begin on it any more, callers that wait for it must queue again.
    const isGrantStale =
      isInGrace && this.#state.phase === 'held' && this.#holds === 0 && sent.serial > this.#grantedSerial;
    const mayHaveWaiters = this.#holds === 0 || (!isExclusive(this.claim) && this.#served < this.fields.callers);
    if (isGrantStale || (this.#lease.isBeyondProof && mayHaveWaiters))
      this.apply({ type: 'lapsed', lapse: 'disconnected' });
    this.#owner.onTicketEvent(this);
  }

  get #mayReclaim(): boolean {
    return this.#state.phase === 'held' && this.#holds > 0 && this.#runtime.store.recovery.ms < Infinity;
  }

  #onStanding(standing: Standing, sent: Sent): void {
    if (!this.isQueued) return;
    const { clock, scheduler, store } = this.#runtime;
    const lease = this.#lease;
    const { dueInMs = Infinity, epoch } = standing;
    const now = clock.now();
    lease.confirm(sent, standing, store.recovery.epoch(epoch), now);
    this.#shown?.writeLease(this.#token, lease.endsAt, lease.ttlMs);
    // The keeper may be removing it, whatever this answer says.
    if (this.#hearKeeper() === 'gone') {
      this.apply({ type: 'gone', token: this.#token });
      return;
    }
    this.#followEpoch();
    // A waiter also asks when a lease ahead of it runs out, because a store may drop that ticket only when it is asked.
    const askAt = this.#state.phase === 'waiting' ? now + dueInMs + 1 : Infinity;
    scheduler.set(this.#alarm, Math.min(lease.renewAt, lease.lapsesAt(now), askAt));
    this.#owner.onStanding(standing, lease.hasTimeForNewHold(clock));
    // Its grant may have been among the notices that were lost while the request was in flight.
    if (!lease.isConfirmed) this.renew('bulk');
  }

  #onFailure(error: unknown, event?: TicketEvent): void {
    if (event) this.apply(event);
    if (error !== undefined) this.#owner.onStoreFailure(error instanceof StoreRefusal ? error : undefined);
    this.#owner.onTicketEvent(this);
  }

  /** Takes in what the keeper has heard from the store while the event loop was blocked. */
  #hearKeeper(): Verdict | undefined {
    const verdict = this.#shown?.verdict;
    if (verdict) this.#lease.extendTo((this.#shown as ShownTicket).keptUntil);
    return verdict;
  }

  #lapse(): Lapse | undefined {
    const { clock } = this.#runtime;
    const verdict = this.#hearKeeper();
    return this.#lease.lapse(clock) ?? (this.#lease.isSilentBy(verdict, clock) ? 'disconnected' : undefined);
  }

  /** On a shared lease, the keeper must know of a ticket until its leave is answered. */
  #stopShowing(): void {
    if (this.#state.phase === 'leaving' && this.#runtime.keeper.sharesLease) {
      this.#shown?.dropHolds();
      return;
    }
    this.#shown?.hide();
    this.#shown = undefined;
  }

  #followEpoch(): void {
    const epoch = this.#state.phase === 'held' ? this.#lease.epoch : undefined;
    if (epoch === this.#beatingEpoch) return;
    this.#beatingEpoch?.remove(this);
    this.#beatingEpoch = epoch;
    epoch?.add(this);
  }

  /** Rings when a renewal is due, and again when the lease lapses unless that renewal has been answered. */
  #onAlarm(): void {
    const { clock, scheduler } = this.#runtime;
    if (this.#giveUpIfExpired()) {
      this.#owner.onTicketEvent(this);
      return;
    }
    this.renew('renewal');
    const now = clock.now();
    const lapsesAt = this.#lease.lapsesAt(now);
    if (this.#holds > 0 || now < lapsesAt) scheduler.set(this.#alarm, lapsesAt);
    if (this.#lapse() === 'disconnected') this.onSilence();
  }

  /** Only a ticket with holds is given up by our own clock. Any other may as well ask whether it still has its place. */
  #giveUpIfExpired(): boolean {
    const hasExpired = this.#holds > 0 && this.#lapse() === 'expired';
    if (hasExpired) this.apply({ type: 'lapsed', lapse: 'expired' });
    return hasExpired;
  }
}
