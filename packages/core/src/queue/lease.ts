import type { Clock } from '../contract/clock.js';
import type { Standing } from '../contract/driver.js';
import type { Epoch } from '../runtime/epoch.js';
import { roundDown } from '../runtime/scheduler.js';
import type { Verdict } from '../runtime/slot.js';
import { NEVER_SENT, type Sent } from '../runtime/store-request.js';

/** The ways in which a locker stops counting on a ticket by its own clock. */
export type Lapse = 'expired' | 'disconnected';

/** The part of a lease that core never counts on. It is room for clocks that drift and timers that fire late. */
const MARGIN = 0.1;
/** A hold begins only if this part of the lease is left, so that there is time to renew it. */
const RESERVE = 0.3;

/** The part of `takeoverMs` for which a holder that is cut off goes on. The rest is its time to stop. */
const TAKEOVER_PATIENCE = 0.7;

/**
 * How long a ticket is sure to live. It is counted from when the confirmed request was sent, because the store's count
 * cannot have begun earlier. It is counted on both clocks, because the monotonic one stops during a suspend.
 *
 * The store may let another in before then, if it has taken our locker for dead or has forgotten the ticket. While either may
 * have happened, the lease counts as `disconnected`. Unlike its expiry, that ends if the store confirms the ticket again.
 */
export class Lease {
  #from: Pick<Sent, 'at' | 'wall'> = NEVER_SENT;
  #ttlMs = 0;
  #epoch: Epoch | undefined;
  #confirmedSerial = 0;
  #interruptedSerial = 0;
  /** Set while the store may take our locker for dead. A request that was sent after `serial` shows it that we live. */
  #cutOff: { readonly giveUpAt: number; readonly serial: number } | undefined;
  #isBeyondProof = false;
  #waitsInGrace = false;

  /** Answers may come in any order, and the one that promises the most counts. */
  confirm(sent: Sent, { ttlMs, opensInMs }: Standing, epoch: Epoch | undefined, now: number): void {
    epoch?.hear(sent);
    if (sent.serial > this.#confirmedSerial) {
      this.#isBeyondProof = !this.isProvenBy(epoch, now);
      this.#waitsInGrace = opensInMs !== undefined;
      this.#confirmedSerial = sent.serial;
      this.#epoch = epoch;
    }
    if (this.#cutOff && sent.serial > this.#cutOff.serial) this.#cutOff = undefined;
    if (sent.at + ttlMs < this.#from.at + this.#ttlMs) return;
    this.#from = sent;
    this.#ttlMs = ttlMs;
  }

  /** For a lease whose end is known already, as it is to the keeper when it takes a ticket over. */
  begin(clock: Clock, endsAt: number, ttlMs: number): void {
    const at = endsAt - ttlMs;
    this.#from = { at, wall: clock.wall() - (clock.now() - at) };
    this.#ttlMs = ttlMs;
  }

  /** The store has confirmed the ticket to another thread. A suspend since our own last confirmation still counts against it. */
  extendTo(endsAt: number): void {
    const ms = endsAt - this.endsAt;
    if (ms > 0) this.#from = { at: this.#from.at + ms, wall: this.#from.wall + ms };
  }

  /** Whether the keeper's verdict ends the short trust. It does not if this thread has heard from the store itself. */
  isSilentBy(verdict: Verdict | undefined, clock: Clock): boolean {
    if (verdict !== 'silent' && verdict !== 'unanswered') return false;
    return this.#epoch ? this.isInDoubt(clock) : verdict === 'silent';
  }

  get endsAt(): number {
    return this.#from.at + this.#ttlMs;
  }

  get ttlMs(): number {
    return this.#ttlMs;
  }

  /**
   * Whether an answer from this epoch shows that the ticket has been valid all along. It does not if the store may have taken
   * our locker for dead, and has forgotten since: it would then take back a ticket that it had evicted.
   */
  isProvenBy(epoch: Epoch | undefined, now: number): boolean {
    return !this.#isBeyondProof && (epoch === this.#epoch || !this.#isCutOff(now));
  }

  /** Whether the latest answer was to a waiter in a grace. A grant that follows it may be an old primary's. */
  get waitsInGrace(): boolean {
    return this.#waitsInGrace;
  }

  /** If set, it stays `disconnected` whatever the store says. */
  get isBeyondProof(): boolean {
    return this.#isBeyondProof;
  }

  /** The store may have restarted, or a notice may have been lost. Only a request sent after `lastSerial` can tell. */
  interrupt(lastSerial: number): void {
    this.#interruptedSerial = lastSerial;
  }

  /** Our connection has broken, and the store evicts a holder `takeoverMs` after it sees that. So we give up before then. */
  cutOff(now: number, takeoverMs: number, lastSerial: number): void {
    this.#cutOff = { giveUpAt: this.#cutOff?.giveUpAt ?? now + takeoverMs * TAKEOVER_PATIENCE, serial: lastSerial };
  }

  /** The epoch that last confirmed the ticket, if the store can forget it. */
  get epoch(): Epoch | undefined {
    return this.#epoch;
  }

  /** Whether the store has confirmed the ticket since the last interruption. */
  get isConfirmed(): boolean {
    return this.#confirmedSerial > this.#interruptedSerial;
  }

  /** Between a quarter and a third of the way through. */
  get renewAt(): number {
    return roundDown(this.#from.at + this.#ttlMs / 3, 2 ** Math.floor(Math.log2(this.#ttlMs / 12)));
  }

  /** When it next lapses, unless it is confirmed. The epoch has an alarm of its own. */
  lapsesAt(now: number): number {
    const giveUpAt = this.#cutOff?.giveUpAt ?? Infinity;
    return Math.min(this.#from.at + this.#ttlMs * (1 - MARGIN), giveUpAt > now ? giveUpAt : Infinity);
  }

  /** Why the ticket can no longer be counted on, if it cannot. */
  lapse(clock: Clock): Lapse | undefined {
    const now = clock.now();
    const wall = clock.wall();
    if (this.#hasPassed(1 - MARGIN, now, wall)) return 'expired';
    return this.#isBeyondProof || this.#isCutOff(now) || this.#epoch?.isSilent(now, wall) ? 'disconnected' : undefined;
  }

  /** Whether the store may have forgotten the ticket and let another in. After a pause, that is so before the lease lapses. */
  isInDoubt(clock: Clock): boolean {
    return this.#epoch?.isOverdue(clock.now(), clock.wall()) === true;
  }

  hasTimeForNewHold(clock: Clock): boolean {
    const now = clock.now();
    const wall = clock.wall();
    return !this.#hasPassed(1 - RESERVE, now, wall) && this.#epoch?.isFresh(now, wall) !== false;
  }

  #isCutOff(now: number): boolean {
    return this.#cutOff !== undefined && now >= this.#cutOff.giveUpAt;
  }

  #hasPassed(fraction: number, now: number, wall: number): boolean {
    return now >= this.#from.at + this.#ttlMs * fraction || wall - this.#from.wall >= this.#ttlMs * fraction;
  }
}
