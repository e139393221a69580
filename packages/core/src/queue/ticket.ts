import type {
  Busy,
  Enqueued,
  Gone,
  Reclaim,
  Session,
  Standing,
  TicketKey,
  TicketNotice,
  TicketRef,
  TicketRequest,
} from '../contract/driver.js';
import { type LossReason, StoreRefusal } from '../contract/errors.js';
import type { LockHold } from '../hold/hold.js';
import type { LockerCore } from '../locker/locker.js';
import { type Claim, isExclusive } from '../runtime/claim.js';
import type { Epoch, EpochMember } from '../runtime/epoch.js';
import type { Deadline } from '../runtime/scheduler.js';
import type { Slot, Verdict } from '../runtime/slot.js';
import { type LeaveListener, LONGEST_SILENCE_MS, type Urgency } from '../runtime/store-client.js';
import type { Sent, StoreRequest } from '../runtime/store-request.js';
import { detached } from '../util/detached.js';
import { Link } from '../util/list.js';
import { type Lapse, Lease } from './lease.js';
import type { LockQueue } from './lock-queue.js';
import { adoptOffer } from './transfer.js';

/** A ticket is known by its id and its first token, because a late copy of an enqueue can bring the id back. */
interface TicketIdentity {
  readonly id: string;
  readonly token: number;
}

/** Why a ticket ended. Only one that is `finished` is sure to have been at the front, with its holds all over. */
type Ending = 'finished' | 'cancelled' | 'busy' | 'offered' | 'evicted' | 'closed' | Lapse;

/** What the store says of a ticket, in a notice or in answer to a renewal. */
type StoreWord = Pick<TicketNotice, 'type' | 'token'>;

/** A ticket usually goes from `enqueuing` through `waiting`, `held` and `leaving` to `done`. */
export type TicketState =
  /** Its enqueue has yet to be answered. `early` has the notices that overtook that answer. */
  | { readonly phase: 'enqueuing'; readonly early: readonly StoreWord[] }
  /** It lost its callers while a copy of its enqueue was in flight. A leave sent now could overtake that copy. */
  | { readonly phase: 'cancelling' }
  | { readonly phase: 'waiting'; readonly token: number; readonly ahead: TicketIdentity | undefined }
  | { readonly phase: 'held'; readonly token: number }
  | { readonly phase: 'leaving'; readonly ending: Ending }
  | { readonly phase: 'done'; readonly ending: Ending };

export type TicketEvent =
  | { readonly type: 'enqueued'; readonly answer: Enqueued }
  /** A try was refused. If it was sent more than once, another copy may have got in. */
  | { readonly type: 'busy'; readonly wasResent: boolean }
  /** The latest copy of its enqueue failed, or got no reply in time. */
  | { readonly type: 'enqueue failed' }
  | StoreWord
  /** An exclusive ticket of the same locker has held the lock and finished. */
  | { readonly type: 'other finished'; readonly other: TicketIdentity }
  | { readonly type: 'lapsed'; readonly lapse: Lapse }
  /** Its holder has given it up for somebody to adopt. It stays in the store, so it has not finished. */
  | { readonly type: 'offered' }
  /** It has no callers and no holds left. */
  | { readonly type: 'unused'; readonly enqueue: 'unsent' | 'in flight' | 'ended' }
  /** Its leave was answered, refused or given up. */
  | { readonly type: 'left' }
  /** The locker has closed on its holds. Their work may still be running, so the ticket must be left to expire. */
  | { readonly type: 'abandoned' };

const NEW_TICKET: TicketState = { phase: 'enqueuing', early: [] };

/**
 * One place in the store's queue. This class keeps the ticket's state, and makes the request that the state calls for:
 * the enqueue, the renewals or the leave. It has at most one request at a time.
 *
 * It tells its lock's queue what the store's answers and its own deadline bring. A call that the queue makes tells it nothing.
 */
export class Ticket extends Link<Ticket> implements Deadline, EpochMember, LeaveListener {
  at: number = Infinity;
  index = -1;
  readonly queue: LockQueue;
  readonly claim: Claim;
  readonly fields: TicketRequest;
  /** How many of the callers that were sealed into it still wait. The queue counts them. */
  waiters = 0;
  readonly #locker: LockerCore;
  readonly #lease = new Lease();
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
  #slot: Slot | undefined;
  readonly #holds: LockHold[] = [];
  #served = 0;
  /** Set while somebody waits for it to have left the store. */
  #left: Promise<void> | undefined;
  #resolveLeft: ((earlier: Promise<void> | undefined) => void) | undefined;

  constructor(locker: LockerCore, queue: LockQueue, claim: Claim, fields: TicketRequest) {
    super();
    this.queue = queue;
    this.claim = claim;
    this.fields = fields;
    this.#locker = locker;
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

  /** Whether it is in the store's queue or on its way there, and not on its way out. */
  get isActive(): boolean {
    return this.isQueued || this.#state.phase === 'enqueuing';
  }

  /** The epoch that last confirmed it, if the store can forget it. */
  get epoch(): Epoch | undefined {
    return this.#lease.epoch;
  }

  get grantedAt(): number {
    return this.#grantedAt;
  }

  /** The outermost holds that rest on it. They have no standing of their own, so one change of the ticket reaches them all. */
  get holds(): readonly LockHold[] {
    return this.#holds;
  }

  /** How many holds have ever begun on it. */
  get served(): number {
    return this.#served;
  }

  /** The token of the next hold. */
  get nextToken(): number {
    return this.claim.adopts?.holdToken ?? this.#token + this.#served;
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
    return lease.isConfirmed && lease.hasTimeForNewHold(this.#locker.clock);
  }

  /** True if the store has not been heard for as long as its grace lasts, even if only because this process was paused. */
  get isInDoubt(): boolean {
    return this.#lease.isInDoubt(this.#locker.clock);
  }

  /** Why its holds are lost, if they are. Timers can be late, so this reads the clock. */
  lossReason(): LossReason | undefined {
    const reason = lossOf(this.#state) ?? this.#lapse();
    return reason ?? (this.#slot?.verdict === 'gone' ? 'evicted' : undefined);
  }

  enqueue(): void {
    const { store, keeper, clock, settings } = this.#locker;
    const { claim, fields } = this;
    const request: StoreRequest = store.request<Enqueued | Busy>('bulk', {
      name: fields.name,
      send: (session) => (claim.adopts ? adoptOffer(session, claim.adopts, fields.id) : session.enqueue(fields)),
      onAnswer: (answer, sent) => this.#onEnqueued(answer, sent, request.copies > 1),
      onFailure: (error) => this.#onFailure(error, { type: 'enqueue failed' }),
    });
    this.#request = request;
    if (keeper.sharesLease) this.#slot = keeper.show(this.asHolder, clock.now() + settings.leaseMs, settings.leaseMs);
  }

  beginHold(hold: LockHold): void {
    this.#holds.push(hold);
    this.#served++;
    this.#slot ??= this.#locker.keeper.show(this.asHolder, this.#lease.endsAt, this.#lease.ttlMs);
    this.showHolds();
  }

  /** Returns false if the hold was taken off it already. */
  endHold(hold: LockHold): boolean {
    const index = this.#holds.indexOf(hold);
    if (index < 0) return false;
    this.#holds.splice(index, 1);
    this.showHolds();
    return true;
  }

  /** Takes all its holds off it, and returns them. */
  takeHolds(): readonly LockHold[] {
    return this.#holds.splice(0);
  }

  /** Tells the keeper until when it may renew this ticket while the event loop is blocked. */
  showHolds(): void {
    let until = -Infinity;
    for (const { keptUntil } of this.#holds) {
      until = Math.max(until, keptUntil);
      if (until === Infinity) break;
    }
    this.#slot?.writeHolds(this.isQueued ? until : -Infinity, this.#holds[0]?.warnAfterMs ?? Infinity);
  }

  /** Moves the state machine, and stops whatever the old state was doing. The queue then has the leave sent. */
  apply(event: TicketEvent): void {
    const { clock, scheduler, store, keeper } = this.#locker;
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
    if (state.phase === 'leaving' && keeper.sharesLease) {
      // On a shared lease, the keeper must know of a ticket until its leave is answered.
      this.showHolds();
    } else if (this.#slot) {
      keeper.hide(this.#slot);
      this.#slot = undefined;
    }
    if (state.phase === 'done') this.#stopBeingAwaited();
    if (!this.#left) scheduler.clear(this);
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
    this.#request = this.#locker.store.leave(this.fields, this);
    return true;
  }

  /**
   * Its offer has failed, but the store may have made it all the same, or may yet. So the ticket leaves under both ids. Its
   * own goes first, because after that no late copy of the offer can change the id.
   */
  takeBack(offered: TicketKey, keepMs: number): void {
    const { store } = this.#locker;
    const onLeft = (): void => {
      this.#request = store.leave(offered, this, keepMs);
    };
    this.#request = store.leave(this.fields, { onLeft, onLeaveFailed: () => this.onLeaveFailed() });
  }

  /** It is ours no longer: it has left the store, or has been offered. */
  onLeft(): void {
    this.apply({ type: 'left' });
    this.queue.onTicketEvent(this);
  }

  onLeaveFailed(): void {
    this.queue.onStoreFailure(undefined);
  }

  /**
   * For a ticket on its way out. Resolves when it has left, and so have those of its name that set out before it. Nobody waits
   * for one that the store has left unanswered for too long.
   */
  left(): Promise<void> | undefined {
    for (let ticket: Ticket | undefined = this; ticket; ticket = ticket.previous) {
      if (ticket.#left || ticket.#planSilenceCheck()) return ticket.#left ?? ticket.#beAwaited();
    }
    return undefined;
  }

  /** Renews it, which also tells us whether it holds. If a renewal is under way already, that one will do. */
  renew(urgency: Urgency): void {
    if (!this.isQueued) return;
    const { store } = this.#locker;
    if (this.request) {
      if (urgency === 'renewal') store.promote(this.request, urgency);
      return;
    }
    this.#request = store.request<Standing | Gone>(urgency, {
      name: this.name,
      send: (session) => this.#sendRenewal(session),
      onAnswer: (answer, sent) => this.#onRenewed(answer, sent),
      onFailure: (error) => this.#onFailure(error),
    });
  }

  /**
   * A renewal under an open hold also writes the ticket back, if the store has forgotten it and is in its grace. Any other
   * ticket may have been dropped long ago, and would come back with a token below those that have held since.
   */
  #sendRenewal(session: Session): Promise<Standing | Gone> {
    if (this.#mayReclaim) return (session as Required<Session>).reclaim(this.asHolder);
    this.#plainRenewalSerial = this.#locker.store.lastSerial;
    return session.renew(this.ref);
  }

  /** For holds that are `disconnected` or in doubt: asks the store whether they have been alone all along. It never rejects. */
  proveSafe(): Promise<boolean> {
    const { clock, store, drained } = this.#locker;
    return store
      .ask((session) => this.#sendRenewal(session), { name: this.name, until: drained })
      .then(
        (answer) => answer.state !== 'gone' && this.#lease.isProvenBy(store.recovery.epoch(answer.epoch), clock.now()),
      )
      .catch(() => false);
  }

  reclaim(): void {
    this.request?.retryNow();
    this.renew('renewal');
  }

  /** The ticket stays, but its holds can no longer count on it. */
  onSilence(): void {
    for (const hold of [...this.#holds]) hold.onTicketLost();
  }

  /** The store may have changed unseen. No hold begins until a request that is sent after this has been answered. */
  interrupt(): void {
    this.#lease.interrupt(this.#locker.store.lastSerial);
  }

  /** Notices may have been lost, and the store may have restarted, so it asks how it stands. */
  onMissedNotices(isCutOff: boolean): void {
    const { clock, scheduler, store } = this.#locker;
    this.interrupt();
    if (isCutOff && this.#holds.length > 0 && this.isQueued) {
      // Our connection has broken on a store with takeover. The ticket must be confirmed soon, or its holds are lost.
      this.#lease.cutOff(clock.now(), store.takeoverMs, store.lastSerial);
      scheduler.set(this, Math.min(this.at, this.#lease.lapsesAt(clock.now())));
      // A renewal that is under way was sent too early to count, and may never be answered.
      this.#request?.cancel();
      this.renew('renewal');
    }
    this.request?.retryNow();
    this.renew('bulk');
  }

  /** Its deadline comes when a renewal is due, and again when the lease lapses unless that renewal has been answered. */
  ring(): void {
    const { clock, scheduler } = this.#locker;
    if (this.#left) {
      if (!this.#planSilenceCheck()) this.#stopBeingAwaited();
    } else if (this.#giveUpIfExpired()) {
      this.queue.onTicketEvent(this);
    } else {
      this.renew('renewal');
      const now = clock.now();
      const lapsesAt = this.#lease.lapsesAt(now);
      if (this.#holds.length > 0 || now < lapsesAt) scheduler.set(this, lapsesAt);
      if (this.#lapse() === 'disconnected') this.onSilence();
    }
  }

  #onEnqueued(answer: Enqueued | Busy, sent: Sent, wasResent: boolean): void {
    const { phase } = this.#state;
    if (phase !== 'enqueuing' && phase !== 'cancelling') {
      if (answer.state !== 'busy') this.#removeOrphan(answer.token);
      return;
    }
    if (answer.state === 'busy') {
      this.apply({ type: 'busy', wasResent });
      this.queue.onStanding(answer, true);
    } else {
      this.#token = answer.token;
      this.apply({ type: 'enqueued', answer });
      this.#onStanding(answer, sent);
    }
    this.queue.onTicketEvent(this);
  }

  /**
   * A copy of the enqueue was answered late. If it ran after our leave, it has made a new ticket that nobody wants, which
   * would block the lock for a lease. If we have yet to leave, that leave goes by id and so removes it.
   */
  #removeOrphan(token: number): void {
    if (this.isQueued || token === this.#token || lossOf(this.#state) === 'closed') return;
    this.#locker.store.leave(this.fields);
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
      isInGrace && this.#state.phase === 'held' && this.#holds.length === 0 && sent.serial > this.#grantedSerial;
    const mayHaveWaiters = this.#holds.length === 0 || (!isExclusive(this.claim) && this.#served < this.fields.callers);
    if (isGrantStale || (this.#lease.isBeyondProof && mayHaveWaiters))
      this.apply({ type: 'lapsed', lapse: 'disconnected' });
    this.queue.onTicketEvent(this);
  }

  get #mayReclaim(): boolean {
    return this.#state.phase === 'held' && this.#holds.length > 0 && this.#locker.store.recovery.ms < Infinity;
  }

  #onStanding(standing: Standing, sent: Sent): void {
    if (!this.isQueued) return;
    const { clock, scheduler, store } = this.#locker;
    const lease = this.#lease;
    const { dueInMs = Infinity, epoch } = standing;
    const now = clock.now();
    lease.confirm(sent, standing, store.recovery.epoch(epoch), now);
    this.#slot?.writeLease(this.#token, lease.endsAt, lease.ttlMs);
    // The keeper may be removing it, whatever this answer says.
    if (this.#hearKeeper() === 'gone') {
      this.apply({ type: 'gone', token: this.#token });
      return;
    }
    this.#followEpoch();
    // A waiter also asks when a lease ahead of it runs out, because a store may drop that ticket only when it is asked.
    const askAt = this.#state.phase === 'waiting' ? now + dueInMs + 1 : Infinity;
    scheduler.set(this, Math.min(lease.renewAt, lease.lapsesAt(now), askAt));
    this.queue.onStanding(standing, lease.hasTimeForNewHold(clock));
    // Its grant may have been among the notices that were lost while the request was in flight.
    if (!lease.isConfirmed) this.renew('bulk');
  }

  #onFailure(error: unknown, event?: TicketEvent): void {
    if (event) this.apply(event);
    if (error !== undefined) this.queue.onStoreFailure(error instanceof StoreRefusal ? error : undefined);
    this.queue.onTicketEvent(this);
  }

  /** Takes in what the keeper has heard from the store while the event loop was blocked. */
  #hearKeeper(): Verdict | undefined {
    const verdict = this.#slot?.verdict;
    if (verdict) this.#lease.extendTo((this.#slot as Slot).keptUntil);
    return verdict;
  }

  #lapse(): Lapse | undefined {
    const { clock } = this.#locker;
    const verdict = this.#hearKeeper();
    return this.#lease.lapse(clock) ?? (this.#lease.isSilentBy(verdict, clock) ? 'disconnected' : undefined);
  }

  #followEpoch(): void {
    const epoch = this.#state.phase === 'held' ? this.#lease.epoch : undefined;
    if (epoch === this.#beatingEpoch) return;
    this.#beatingEpoch?.remove(this);
    this.#beatingEpoch = epoch;
    epoch?.add(this);
  }

  /** Returns false if the store has been silent for too long already. */
  #planSilenceCheck(): boolean {
    const { clock, scheduler } = this.#locker;
    const leftMs = LONGEST_SILENCE_MS - (this.request?.silentMs ?? 0);
    if (leftMs > 0) scheduler.set(this, clock.now() + Math.max(leftMs, 1));
    return leftMs > 0;
  }

  #beAwaited(): Promise<void> {
    this.#locker.scheduler.keepAlive(1);
    // The hold keeps this promise, and a promise keeps its async context, which may have the hold before that one.
    this.#left = detached(
      () =>
        new Promise<void>((resolve) => {
          this.#resolveLeft = resolve;
        }),
    );
    return this.#left;
  }

  #stopBeingAwaited(): void {
    if (!this.#left) return;
    this.#locker.scheduler.keepAlive(-1);
    this.#resolveLeft?.(this.previous?.left());
    this.#left = this.#resolveLeft = undefined;
  }

  /** Only a ticket with holds is given up by our own clock. Any other may as well ask whether it still has its place. */
  #giveUpIfExpired(): boolean {
    const hasExpired = this.#holds.length > 0 && this.#lapse() === 'expired';
    if (hasExpired) this.apply({ type: 'lapsed', lapse: 'expired' });
    return hasExpired;
  }
}

/** The ticket's state machine. It returns `state` itself if the event changes nothing. */
export function nextTicketState(state: TicketState, event: TicketEvent): TicketState {
  switch (state.phase) {
    case 'enqueuing':
      return whileEnqueuing(state, event);
    case 'cancelling': {
      const hasEnqueueEnded = event.type === 'enqueued' || event.type === 'busy' || event.type === 'enqueue failed';
      return hasEnqueueEnded ? leaving('cancelled') : state;
    }
    case 'waiting':
    case 'held':
      return whileQueued(state, event);
    case 'leaving':
      return event.type === 'left' ? { phase: 'done', ending: state.ending } : state;
    case 'done':
      return state;
  }
}

function whileEnqueuing(state: TicketState & { phase: 'enqueuing' }, event: TicketEvent): TicketState {
  switch (event.type) {
    case 'enqueued': {
      const { state: phase, token, ahead } = event.answer;
      const queued: TicketState = phase === 'held' ? { phase, token } : { phase, token, ahead };
      return state.early.reduce(nextTicketState, queued);
    }
    case 'busy':
      return { phase: event.wasResent ? 'leaving' : 'done', ending: 'busy' };
    case 'granted':
    case 'gone':
      return { phase: 'enqueuing', early: [...state.early, event] };
    case 'unused':
      if (event.enqueue === 'unsent') return { phase: 'done', ending: 'cancelled' };
      return event.enqueue === 'in flight' ? { phase: 'cancelling' } : leaving('cancelled');
    default:
      return state;
  }
}

/** There are exactly two ways from `waiting` to `held`: the store's word, and the end of our own ticket directly ahead. */
function whileQueued(state: TicketState & { phase: 'waiting' | 'held' }, event: TicketEvent): TicketState {
  const { token } = state;
  switch (event.type) {
    case 'granted':
    case 'gone':
      if (event.token !== token) return state;
      if (event.type === 'gone') return leaving('evicted');
      return state.phase === 'held' ? state : { phase: 'held', token };
    case 'other finished':
      return state.phase === 'waiting' && isSame(state.ahead, event.other) ? { phase: 'held', token } : state;
    case 'lapsed':
      return leaving(event.lapse);
    case 'offered':
      return leaving('offered');
    case 'unused':
      return leaving(state.phase === 'held' ? 'finished' : 'cancelled');
    case 'abandoned':
      return { phase: 'done', ending: 'closed' };
    default:
      return state;
  }
}

function isSame(one: TicketIdentity | undefined, other: TicketIdentity): boolean {
  return one?.id === other.id && one.token === other.token;
}

function leaving(ending: Ending): TicketState {
  return { phase: 'leaving', ending };
}

/** Why the holds of a ticket in this state are lost, if they are. */
export function lossOf(state: TicketState): LossReason | undefined {
  if (state.phase !== 'leaving' && state.phase !== 'done') return undefined;
  const { ending } = state;
  return ending === 'finished' || ending === 'cancelled' || ending === 'busy' || ending === 'offered'
    ? undefined
    : ending;
}
