import type { Gone, Standing } from '../contract/driver.js';
import { Lease } from '../queue/lease.js';
import { type Epoch, type EpochMember, LEAST_RUNNING } from '../runtime/epoch.js';
import type { Slot, SlotRecord, Verdict } from '../runtime/slot.js';
import type { StoreClient } from '../runtime/store-client.js';
import type { Sent, StoreRequest } from '../runtime/store-request.js';

/** One of the owner's tickets, in the keeper's thread. It renews the ticket, and writes what it learns to the ticket's slot. */
export class TendedTicket implements EpochMember {
  readonly name: string;
  readonly generation: number;
  readonly #store: StoreClient;
  readonly #slot: Slot;
  readonly #sharesLease: boolean;
  readonly #lease = new Lease();
  #record: SlotRecord;
  /** The end of the latest lease that the store has confirmed to this thread, in this shift or an earlier one. */
  #keptUntil: number;
  /** The running time at which it first asked, until it has had an answer. */
  #firstAskedAt: number | undefined;
  #hasAnswer = false;
  #isGone = false;
  #request: StoreRequest | undefined;
  #epoch: Epoch | undefined;

  constructor(store: StoreClient, slot: Slot, record: SlotRecord, sharesLease: boolean) {
    const { clock } = store;
    const earlier = slot.answerTo(record.generation);
    this.name = record.ticket.name;
    this.generation = record.generation;
    this.#store = store;
    this.#slot = slot;
    this.#sharesLease = sharesLease;
    this.#record = record;
    this.#keptUntil = earlier?.keptUntil ?? 0;
    this.#isGone = earlier?.verdict === 'gone';
    this.#lease.begin(clock, Math.max(record.endsAt, this.#keptUntil), record.ttlMs);
  }

  /** Does what is due. Returns whether the ticket is being kept. */
  tend(record: SlotRecord): boolean {
    const { clock, recovery } = this.#store;
    if (this.#isGone) return false;
    this.#record = record;
    this.#lease.extendTo(record.endsAt);
    if (!this.#mayRenew) {
      this.stop();
      if (this.#sharesLease && clock.now() >= this.#lease.endsAt) this.#expire();
      return false;
    }
    // On a store that can forget, it asks at once, because only an answer tells it which epoch to beat for.
    const needsEpoch = !this.#hasAnswer && recovery.ms < Infinity;
    if (needsEpoch || clock.now() >= this.#lease.renewAt) this.reclaim();
    this.#report();
    return true;
  }

  reclaim(): void {
    this.#request?.retryNow();
    if (this.#request?.hasEnded === false) return;
    this.#firstAskedAt ??= this.#store.time.now();
    this.#request = this.#store.request<Standing | Gone>('renewal', {
      name: this.name,
      send: async (session) => {
        // The request may have waited in line, or through a stop of the process.
        const record = this.#slot.read();
        const isOurs = typeof record === 'object' && record.generation === this.generation;
        if (isOurs) this.#record = record;
        if (!isOurs || !this.#mayRenew) throw new Error('the ticket is not to be renewed now');
        return session.reclaim && session.recoveryMs ? session.reclaim(record.ticket) : session.renew(record.ticket);
      },
      onAnswer: (answer, sent) => this.#onAnswer(answer, sent),
      onFailure: () => {},
    });
  }

  onSilence(): void {
    this.#report();
  }

  /** Leaves the ticket to its owner, who judges the store's silence from here on. */
  stop(): void {
    this.#request?.cancel();
    this.#follow(undefined);
    this.#firstAskedAt = undefined;
    this.#hasAnswer = false;
    this.#report();
  }

  get #mayRenew(): boolean {
    const { clock } = this.#store;
    return !this.#isGone && clock.now() < this.#record.wantedUntil && this.#lease.lapse(clock) !== 'expired';
  }

  #onAnswer(answer: Standing | Gone, sent: Sent): void {
    const { clock, recovery } = this.#store;
    // If the lease ran out before this answer came, the holds stay lost, whatever the store says.
    if (!this.#mayRenew) return;
    if (answer.state === 'gone') {
      this.#isGone = true;
      this.stop();
      return;
    }
    this.#lease.confirm(sent, answer, recovery.epoch(answer.epoch), clock.now());
    this.#keptUntil = Math.max(this.#keptUntil, sent.at + answer.ttlMs);
    this.#hasAnswer = true;
    this.#follow(this.#lease.epoch);
    this.#report();
  }

  /**
   * Renewing the others keeps this ticket alive too, so it is removed when it would have expired. The owner writes a new lease
   * and then reads the verdict, and this does the opposite. So if the owner has just renewed it, one of the two sees that.
   */
  #expire(): void {
    this.#isGone = true;
    this.#report();
    const record = this.#slot.read();
    if (typeof record !== 'object' || record.generation !== this.generation) return;
    if (record.endsAt === this.#record.endsAt) this.#store.leave(record.ticket);
  }

  #follow(epoch: Epoch | undefined): void {
    if (epoch === this.#epoch) return;
    this.#epoch?.remove(this);
    this.#epoch = epoch;
    epoch?.add(this);
  }

  #report(): void {
    this.#slot.answer(this.generation, this.#verdict(), this.#keptUntil);
  }

  #verdict(): Verdict {
    const { clock, recovery, time } = this.#store;
    if (this.#isGone) return 'gone';
    if (this.#hasAnswer) return this.#epoch?.isSilent(clock.now(), clock.wall()) ? 'silent' : 'none';
    const askedMs = time.now() - (this.#firstAskedAt ?? Infinity);
    return askedMs >= LEAST_RUNNING * recovery.ms ? 'unanswered' : 'none';
  }
}
