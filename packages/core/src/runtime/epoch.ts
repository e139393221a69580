// Why a store that forgets does not give two holders.
//
// A store that has restarted, failed over or lost a key looks like one on which the lock is free. When it finds that it may
// have forgotten something, it begins a new epoch, and grants nothing for `recoveryMs`. A holder goes on for only 90% of that
// time without an answer from the epoch that confirmed its ticket, counted from when the request was sent. That request ran
// before the grace began. So before the grace ends, the holder has either written its ticket back, or been told.
import { WaiterQueue } from '../util/waiter-queue.js';
import { Alarm } from './scheduler.js';
import type { StoreClient } from './store-client.js';
import { NEVER_SENT, type Sent, type StoreRequest } from './store-request.js';

// These are parts of `recoveryMs`.
export const BEAT: number = 1 / 6;
/** A beat that has failed is sent again this soon, because a store that is back must be reached before the trust ends. */
const RETRY = 1 / 30;
/** A hold begins only on an answer that is younger than this, so that there is time for a beat. */
const FRESH = 0.7;
const TRUST = 0.9;
/** A process that was paused could not ask. So its trust lasts until it has also been running for this long. */
export const LEAST_RUNNING: number = TRUST / 2;

/** A ticket that must be written back if the store forgets it. */
export interface EpochMember {
  readonly name: string;
  /** The store is in another epoch now. */
  reclaim(): void;
  /** The trust has run out. */
  onSilence?(): void;
}

/** What one locker knows of one epoch of its store. It beats while it has members: once for them all, and not for each. */
export class Epoch {
  readonly #id: string;
  readonly #store: StoreClient;
  readonly #recoveryMs: number;
  readonly #members = new WaiterQueue<EpochMember, EpochMember>();
  readonly #alarm = new Alarm(() => this.#check());
  /** The latest request that was answered from this epoch. */
  #heard = NEVER_SENT;
  #beat: StoreRequest | undefined;
  #beatAt = -Infinity;
  #hasTold = false;

  constructor(id: string, store: StoreClient) {
    this.#id = id;
    this.#store = store;
    this.#recoveryMs = store.recovery.ms;
  }

  get hasMembers(): boolean {
    return this.#members.size > 0;
  }

  isFresh(now: number, wall: number): boolean {
    return this.#ageMs(now, wall) < FRESH * this.#recoveryMs;
  }

  /** Whether a whole grace may have passed since its last answer. */
  isOverdue(now: number, wall: number): boolean {
    return this.#ageMs(now, wall) >= TRUST * this.#recoveryMs;
  }

  isSilent(now: number, wall: number): boolean {
    if (!this.isOverdue(now, wall)) return false;
    return this.#store.time.now(now) - this.#heard.running >= LEAST_RUNNING * this.#recoveryMs;
  }

  hear(sent: Sent): void {
    if (sent.serial < this.#heard.serial) return;
    this.#heard = sent;
    this.#hasTold = false;
  }

  add(member: EpochMember): void {
    this.#members.add(member, member);
    this.#store.time.start();
    if (this.#alarm.at === Infinity) this.#store.scheduler.set(this.#alarm, this.#nextBeatAt);
  }

  /** The alarm is left to ring once more, so that a busy locker does not keep setting it. */
  remove(member: EpochMember): void {
    this.#members.remove(member);
  }

  #ageMs(now: number, wall: number): number {
    return Math.max(now - this.#heard.at, wall - this.#heard.wall);
  }

  get #nextBeatAt(): number {
    return Math.max(this.#heard.at, this.#beatAt) + BEAT * this.#recoveryMs;
  }

  #check(): void {
    if (!this.hasMembers) {
      this.#beat?.cancel();
      return;
    }
    const now = this.#store.clock.now();
    const isSilent = this.isSilent(now, this.#store.clock.wall());
    if (this.#beat?.hasEnded === false) {
      if (!isSilent) this.#beat.retryNow();
    } else if (now >= this.#nextBeatAt) {
      this.#sendBeat(now);
    }
    const isLate = now >= this.#heard.at + BEAT * this.#recoveryMs;
    const trustEndsAt = this.#heard.at + TRUST * this.#recoveryMs;
    const checkAt = isLate ? now + (isSilent ? BEAT : RETRY) * this.#recoveryMs : this.#nextBeatAt;
    this.#store.scheduler.set(this.#alarm, trustEndsAt > now ? Math.min(checkAt, trustEndsAt) : checkAt);
    if (!isSilent || this.#hasTold) return;
    this.#hasTold = true;
    for (const member of [...this.#members]) member.onSilence?.();
  }

  #sendBeat(now: number): void {
    const { name } = this.#members.first as EpochMember;
    this.#beatAt = now;
    this.#beat = this.#store.request<string | undefined>('renewal', {
      name: undefined,
      send: (session) => (session as Required<typeof session>).beat(name),
      onAnswer: (id, sent) => {
        if (id === this.#id) this.hear(sent);
        else for (const member of [...this.#members]) member.reclaim();
      },
      onFailure: () => {},
    });
  }
}
