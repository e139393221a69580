import { writeSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { systemClock } from '../contract/clock.js';
import { DRIVER_CONTRACT, type Driver, type KeeperModule, type Session } from '../contract/driver.js';
import { quote } from '../contract/errors.js';
import type { KeptLocker } from '../runtime/keeper-thread.js';
import { lockerSettings } from '../runtime/settings.js';
import type { Slot, SlotRecord } from '../runtime/slot.js';
import { isKeptFor, StoreClient } from '../runtime/store-client.js';
import { TendedTicket } from './tended-ticket.js';

/** What the keeper does for one of the owner's tickets. */
type Duty = Pick<TendedTicket, 'generation' | 'tend' | 'stop'>;

/** The keeper's work for one locker, from a block of its event loop until that has run again for a while. */
export class Shift {
  readonly #locker: KeptLocker;
  readonly #store: StoreClient;
  readonly #tickets = new Map<Slot, Duty>();
  #mayWarn: boolean;

  /** `now` reads the owner's clock. */
  constructor(locker: KeptLocker, now: () => number, mayWarn: boolean) {
    const { lockerId, label, leaseMs, module, settings } = locker;
    const { openKeeper } = require(module) as KeeperModule;
    const session = openKeeper(deserialize(settings), { lockerId, label, leaseMs, notify: () => {} });
    const driver: Driver = { contract: DRIVER_CONTRACT, open: () => session as Session };
    this.#locker = locker;
    this.#mayWarn = mayWarn;
    this.#store = new StoreClient(
      driver,
      lockerSettings({ driver, leaseMs, clock: { ...systemClock, now } }),
      () => {},
    );
  }

  /** `tickets` are all that the locker has in shared memory. */
  tend(tickets: [Slot, SlotRecord][], blockedMs: number): void {
    const seen = new Map(tickets);
    for (const [slot, ticket] of this.#tickets) {
      const record = seen.get(slot) ?? slot.read();
      if (record === 'torn' || (record !== 'free' && record.generation === ticket.generation)) continue;
      ticket.stop();
      this.#tickets.delete(slot);
    }
    for (const [slot, record] of tickets) {
      const ticket = this.#tickets.get(slot) ?? this.#takeOver(slot, record);
      this.#tickets.set(slot, ticket);
      if (ticket.tend(record) && this.#mayWarn && blockedMs >= record.warnAfterMs) this.#warn(record, blockedMs);
    }
  }

  end(): void {
    for (const ticket of this.#tickets.values()) ticket.stop();
    this.#store.close().catch(() => {});
  }

  #takeOver(slot: Slot, record: SlotRecord): Duty {
    const { ticket, generation, endsAt } = record;
    const { expiresAt, isHeld } = ticket;
    if (expiresAt === undefined) return new TendedTicket(this.#store, slot, record, this.#locker.sharesLease);
    const { clock, recovery } = this.#store;
    // No notice tells this thread that a pass was adopted or a reservation released, so it asks often.
    const checkEveryMs = isKeptFor('once', ticket.id) ? Infinity : recovery.ms / 3;
    // The store has no such epoch, so the first beat has the ticket reclaimed.
    const standing = { state: isHeld ? 'held' : 'waiting', ttlMs: endsAt - clock.now(), epoch: '', expiresAt } as const;
    recovery.remember(ticket, standing, checkEveryMs);
    return { generation, tend: () => false, stop: () => recovery.forget(ticket.id) };
  }

  /** A worker's `process.stderr` goes through the thread that is blocked, so this writes to the descriptor. */
  #warn({ ticket }: SlotRecord, blockedMs: number): void {
    this.#mayWarn = false;
    const message =
      `Lock ${quote(ticket.name)}: ${quote(this.#locker.label)} holds it, and its event loop has been blocked for ` +
      `${Number((blockedMs / 1_000).toFixed(1))} s. Its code may be in an endless loop. Set maxHoldMs to limit the hold, or ` +
      'raise warnAfterMs if it is meant to last.';
    try {
      writeSync(2, `(node:${process.pid}) [FAIRLOCK_LONG_HOLD] Warning: ${message}\n`);
    } catch {
      // A pipe that is full or closed must not cost the holds.
    }
  }
}
