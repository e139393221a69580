import type { Gone, Reclaim, Standing, TicketRef } from '../contract/driver.js';
import { Epoch, type EpochMember } from './epoch.js';
import { events, publishSoon } from './events.js';
import { Alarm } from './scheduler.js';
import type { Slot } from './slot.js';
import type { StoreClient } from './store-client.js';
import type { StoreRequest } from './store-request.js';

/** Each node of a Cluster has an epoch of its own. One that is dropped too early costs only a beat. */
const MOST_IDLE_EPOCHS = 64;

/** After a stall of this part of `recoveryMs`, the rest of a grace is still enough to write a ticket back. */
const LONGEST_STALL = 0.5;

/** A period claim, a pass or a reservation that this locker has left in the store. */
interface Remembered extends EpochMember {
  readonly ticket: Reclaim;
  readonly endsAt: number;
  readonly checkEveryMs: number;
  readonly alarm: Alarm;
  /** What the keeper sees of it. */
  readonly slot: Slot | undefined;
  epoch: Epoch | undefined;
  request: StoreRequest | undefined;
}

const placeOf = ({ name, token }: TicketRef): string => `${token} ${name}`;

/** What a locker keeps for a store that can forget: its epochs, and the kept tickets to write back. epoch.ts says why. */
export class Recovery {
  /** The session's `recoveryMs`, or `Infinity` if the store cannot forget. */
  readonly ms: number;
  readonly #store: StoreClient;
  readonly #epochs = new Map<string, Epoch>();
  readonly #remembered = new Map<string, Remembered>();
  /** A ticket keeps its place when it gets a new id, which this locker may not hear of. */
  readonly #idsByPlace = new Map<string, string[]>();
  #graceEndsAt = -Infinity;

  constructor(store: StoreClient, ms: number) {
    this.ms = ms;
    this.#store = store;
  }

  get isBeating(): boolean {
    return [...this.#epochs.values()].some(({ hasMembers }) => hasMembers);
  }

  /** The epoch that an answer has named, if any. */
  epoch(id: string | undefined): Epoch | undefined {
    if (id === undefined || this.ms === Infinity) return undefined;
    let epoch = this.#epochs.get(id);
    if (epoch) return epoch;
    if (this.#epochs.size >= MOST_IDLE_EPOCHS) {
      for (const [oldId, old] of this.#epochs) if (!old.hasMembers) this.#epochs.delete(oldId);
    }
    epoch = new Epoch(id, this.#store);
    this.#epochs.set(id, epoch);
    return epoch;
  }

  /** Publishes one event for each grace. */
  noteGrace(name: string | undefined, opensInMs: number): void {
    const { clock, patienceMs } = this.#store;
    const now = clock.now();
    if (now >= this.#graceEndsAt && events.hasSubscribers) publishSoon({ type: 'recovering', name, opensInMs });
    this.#graceEndsAt = Math.max(this.#graceEndsAt, now + opensInMs + patienceMs);
  }

  /**
   * For a request that leaves a kept ticket, and is safe to repeat. It is asked again if a stall of this process has delayed its
   * answer, because the store may have forgotten the ticket meanwhile, and nobody knew of it to write it back.
   */
  async askUntilFresh<T extends Standing | Gone>(ask: () => Promise<T>): Promise<T> {
    const { time } = this.#store;
    for (;;) {
      const before = time.stalledMs;
      const answer = await ask();
      if (answer.state === 'gone' || answer.epoch === undefined) return answer;
      if (time.stalledMs - before < LONGEST_STALL * this.ms) return answer;
    }
  }

  /**
   * Has a kept ticket written back whenever the store forgets it, until it leaves or its time is up. It also asks every
   * `checkEveryMs` whether the ticket is still there, in case the notice of its end was lost.
   */
  remember(kept: Omit<Reclaim, 'isHeld' | 'expiresAt'>, standing: Standing, checkEveryMs: number = Infinity): void {
    const { state, epoch, expiresAt } = standing;
    if (!this.epoch(epoch) || expiresAt === undefined) return;
    const reclaim = (): void => this.#reclaim(remembered);
    const ticket = { ...kept, expiresAt, isHeld: state === 'held' };
    const endsAt = this.#store.clock.now() + standing.ttlMs;
    const remembered: Remembered = {
      name: kept.name,
      ticket,
      endsAt,
      checkEveryMs,
      alarm: new Alarm(reclaim),
      slot: this.#store.keeper.show(ticket, endsAt, standing.ttlMs),
      epoch: undefined,
      request: undefined,
      reclaim,
    };
    this.forget(kept.id);
    this.#remembered.set(kept.id, remembered);
    this.#idsByPlace.set(placeOf(kept), [...this.#idsAt(kept), kept.id]);
    this.#onAnswer(remembered, standing);
  }

  /** Whether the store can forget this kept ticket, and this locker would not write it back. */
  wouldLose(ticketId: string): boolean {
    return this.ms < Infinity && !this.#remembered.has(ticketId);
  }

  /** Another locker may have ended a pass or a reservation. If this one did not ask, the next loss would bring it back. */
  onMissedNotices(): void {
    for (const remembered of this.#remembered.values()) if (remembered.checkEveryMs < Infinity) remembered.reclaim();
  }

  forget(ticketId: string): void {
    const remembered = this.#remembered.size > 0 && this.#remembered.get(ticketId);
    if (!remembered) return;
    this.#remembered.delete(ticketId);
    const otherIds = this.#idsAt(remembered.ticket).filter((id) => id !== ticketId);
    if (otherIds.length > 0) this.#idsByPlace.set(placeOf(remembered.ticket), otherIds);
    else this.#idsByPlace.delete(placeOf(remembered.ticket));
    this.#store.scheduler.clear(remembered.alarm);
    remembered.request?.cancel();
    remembered.epoch?.remove(remembered);
    if (remembered.slot) this.#store.keeper.hide(remembered.slot);
  }

  /** Forgets a ticket under every id that it has had. */
  forgetPlace(ticket: TicketRef): void {
    for (const id of this.#idsAt(ticket)) this.forget(id);
  }

  forgetAll(): void {
    for (const id of this.#remembered.keys()) this.forget(id);
  }

  #idsAt(ticket: TicketRef): string[] {
    return this.#idsByPlace.get(placeOf(ticket)) ?? [];
  }

  #reclaim(remembered: Remembered): void {
    const { name, ticket, endsAt, request } = remembered;
    if (this.#store.clock.now() >= endsAt) {
      this.forget(ticket.id);
      return;
    }
    this.#planCheck(remembered);
    request?.retryNow();
    if (request?.hasEnded === false) return;
    remembered.request = this.#store.request<Standing | Gone>('renewal', {
      name,
      send: (session) => (session as Required<typeof session>).reclaim(ticket),
      onAnswer: (answer) => this.#remembered.get(ticket.id) === remembered && this.#onAnswer(remembered, answer),
      onFailure: () => {},
    });
  }

  #onAnswer(remembered: Remembered, answer: Standing | Gone): void {
    remembered.epoch?.remove(remembered);
    remembered.epoch = answer.state === 'gone' ? undefined : this.epoch(answer.epoch);
    remembered.epoch?.add(remembered);
    if (remembered.epoch) this.#planCheck(remembered);
    else this.forget(remembered.ticket.id);
  }

  #planCheck({ alarm, endsAt, checkEveryMs }: Remembered): void {
    const { clock, scheduler } = this.#store;
    scheduler.set(alarm, Math.min(endsAt, clock.now() + checkEveryMs));
  }
}
