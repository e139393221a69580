// A reservation is a lock that belongs to an owner id, and not to a process.
//
// Its caller waits for the lock with an ordinary ticket, which goes if the process dies. That ticket's value names the owner. Once
// it holds, the store is told to keep it for `ttlMs`, as it does for a transfer. From then on, any process finds it at the front
// of the queue by its value. Each change gives the ticket a new id and names the one before, so a request that is repeated or
// comes late finds nothing to change, and of two changes at once, one looks again.
import { createHash } from 'node:crypto';
import type { Reservation, ReservationOptions, Reserved, ReserveOptions } from '../contract/api.js';
import type { TicketInfo } from '../contract/driver.js';
import { LockLostError, LockQueueFullError, LockTimeoutError, refusedError, StoreRefusal } from '../contract/errors.js';
import type { LockHold } from '../hold/hold.js';
import type { LockerCore } from '../locker/locker.js';
import type { CallSite } from '../runtime/call-site.js';
import { ownTicketClaim } from '../runtime/claim.js';
import { checkTtl, withLimits } from '../runtime/settings.js';
import { isKeptFor } from '../runtime/store-client.js';
import { addAbortListener, removeAbortListener } from '../util/abort.js';
import { backoffMs } from '../util/backoff.js';
import { checkOptions, checkSignal, checkText } from '../util/validate.js';

/** A ticket's value is this, and then a hash of the owner id, which others are thus not shown. */
const FORMAT = 'reservation 1 ';

/** A lock that is free has been granted by then, so only a call that has to wait pays for a look. */
const FIRST_LOOK_MS = 10;

/** A try goes on for about a second while another call of its owner may be just about to have the lock kept. */
const MOST_TRIES = 8;

/** Ends a wait when the owner turns out to have the lock already. */
const IS_OURS = Symbol('the owner has the lock');

/** By locker, the last change of each owner's ticket that is under way. Made at once, all but one would have to look again. */
const lastChanges = new WeakMap<LockerCore, Map<string, Promise<unknown>>>();

export class LockReservation implements Reservation {
  readonly #locker: LockerCore;
  readonly #name: string;
  readonly #value: string;
  readonly #ttlMs: number;

  constructor(locker: LockerCore, name: string, options: ReservationOptions) {
    checkOptions('reservation', options, ['owner', 'ttlMs']);
    this.#locker = locker;
    this.#name = name;
    this.#value = FORMAT + createHash('sha256').update(checkText('owner', options.owner)).digest('base64url');
    this.#ttlMs = checkTtl(options.ttlMs);
  }

  async acquire(options: ReserveOptions = {}): Promise<Reserved> {
    const { settings, diagnostics, limitClock, store } = this.#locker;
    checkOptions('acquire', options, ['timeoutMs', 'signal']);
    checkSignal(options.signal);
    store.checkCanReassign(this.#name);
    const { timeoutMs } = withLimits(settings, options);
    const site = diagnostics.siteOf(LockReservation.prototype.acquire, timeoutMs < Infinity);
    if (options.signal?.aborted) throw options.signal.reason;
    if (timeoutMs === 0) {
      const reserved = await this.#try(site);
      if (reserved) return reserved;
    }
    const deadline = limitClock.now() + timeoutMs;
    for (let leftMs = timeoutMs; ; leftMs = Math.max(deadline - limitClock.now(), 0)) {
      let reserved: Reserved | null;
      try {
        reserved = await this.#keep(await this.#wait(leftMs, options.signal, site));
      } catch (error) {
        // A call that could not wait for a look may still be its owner's.
        const isBusy = error instanceof LockQueueFullError || (error instanceof LockTimeoutError && !error.cause);
        if (error !== IS_OURS && !isBusy) throw error;
        reserved = await this.#restart(this.#ttlMs);
        if (!reserved && isBusy) throw error;
      }
      if (reserved) return reserved;
    }
  }

  async tryAcquire(): Promise<Reserved | null> {
    const { diagnostics, store } = this.#locker;
    store.checkCanReassign(this.#name);
    return this.#try(diagnostics.siteOf(LockReservation.prototype.tryAcquire, false));
  }

  async extend(ttlMs: number = this.#ttlMs): Promise<boolean> {
    return (await this.#restart(checkTtl(ttlMs))) !== null;
  }

  release(): Promise<boolean> {
    const [{ port, store }, name] = [this.#locker, this.#name];
    return this.#inTurn(async () => {
      let ticket = await this.#find();
      const token = ticket?.token;
      // If it was extended meanwhile, it has another id.
      for (; ticket && ticket.token === token; ticket = await this.#find()) {
        await port.evict({ name, id: ticket.id, token });
        store.recovery.forgetPlace({ name, id: ticket.id, token });
      }
      return token !== undefined;
    });
  }

  #take(options: ReserveOptions, isTry: boolean, site: CallSite | undefined): Promise<LockHold | null> {
    const limits = { ...this.#locker.settings, maxHoldMs: Infinity };
    const target = { name: this.#name, claim: ownTicketClaim(this.#value), limits };
    return this.#locker.take(target, options, isTry, { site, isManual: false });
  }

  async #try(site: CallSite | undefined): Promise<Reserved | null> {
    const { clock, port } = this.#locker;
    for (let tries = 1; ; tries++) {
      const hold = await this.#take({}, true, site);
      const kept = hold && (await this.#keep(hold));
      if (kept) return kept;
      const [front] = await port.inspect(this.#name);
      if (front && front.value !== this.#value) return this.#checkFormat(front);
      const again = front && isKeptFor('owned', front.id) ? await this.#restart(this.#ttlMs) : null;
      if (again || tries === MOST_TRIES) return again;
      await new Promise<void>((resolve) => clock.after(backoffMs(tries, FIRST_LOOK_MS, 500), resolve));
    }
  }

  /** Waits in the lock's queue. It rejects with `IS_OURS` if this owner has the lock, or comes to have it through another call. */
  async #wait(timeoutMs: number, signal: AbortSignal | undefined, site: CallSite | undefined): Promise<LockHold> {
    if (signal?.aborted) throw signal.reason;
    const waiting = new AbortController();
    const cancel = { onAbort: (reason: unknown) => waiting.abort(reason) };
    const stopLooking = this.#locker.lookouts.listen(this.#name, FIRST_LOOK_MS, ([front]) => {
      if (front?.value === this.#value && isKeptFor('owned', front.id)) waiting.abort(IS_OURS);
    });
    if (signal) addAbortListener(signal, cancel);
    try {
      return (await this.#take({ timeoutMs, signal: waiting.signal }, false, site)) as LockHold;
    } finally {
      stopLooking();
      if (signal) removeAbortListener(signal, cancel);
    }
  }

  /** Resolves to null if the ticket is gone, which it also is if another call of this owner has changed it already. */
  async #keep(hold: LockHold): Promise<Reserved | null> {
    try {
      const { token, isInNewEpoch } = await hold.keep('owned', this.#ttlMs);
      // Until the grace ends, an old primary may tell this owner that it has no reservation. A restart waits for that end.
      return isInNewEpoch ? this.#restart(this.#ttlMs) : { token };
    } catch (error) {
      void hold.release();
      if (error instanceof LockLostError) return null;
      throw error;
    }
  }

  /** Starts the reservation's time again. Resolves to null if this owner does not have it. */
  #restart(keepMs: number): Promise<Reserved | null> {
    return this.#inTurn(async () => {
      for (let ticket = await this.#find(); ticket; ticket = await this.#find()) {
        const { id, token, callers, weight, limit, value } = ticket;
        const kept = { name: this.#name, id, token, callers, weight, limit, value };
        if (await this.#locker.port.keepAgain(kept, keepMs)) return { token };
      }
      return null;
    });
  }

  async #find(): Promise<TicketInfo | null> {
    const [front] = await this.#locker.port.inspect(this.#name);
    return front?.value === this.#value && isKeptFor('owned', front.id) ? front : this.#checkFormat(front);
  }

  /** A reservation of a format that we do not know might be this owner's, so we cannot say that it is not. */
  #checkFormat(front: TicketInfo | undefined): null {
    if (!front || !isKeptFor('owned', front.id) || front.value?.startsWith(FORMAT)) return null;
    throw refusedError(this.#name, new StoreRefusal('its reservation has a format that this release cannot read'));
  }

  async #inTurn<T>(change: () => Promise<T>): Promise<T> {
    const changes = lastChanges.get(this.#locker) ?? new Map<string, Promise<unknown>>();
    const key = this.#value + this.#name;
    // If one fails, so do those behind it, which would otherwise sit out an outage one after another.
    const result = (changes.get(key) ?? Promise.resolve()).then(change);
    lastChanges.set(this.#locker, changes.set(key, result));
    try {
      return await result;
    } finally {
      if (changes.get(key) === result) changes.delete(key);
    }
  }
}
