import type { Timer } from '../contract/clock.js';
import type { TicketRef } from '../contract/driver.js';
import { LockClosedError } from '../contract/errors.js';
import type { Surroundings } from '../runtime/waiter.js';
import { detached } from '../util/detached.js';
import { type LockerEvent, type LockerState, nextLockerState } from './locker-state.js';
import type { Registry } from './registry.js';

/** A closing locker waits this long for a silent store, as a release does. */
const LONGEST_SILENCE_MS = 1_000;

/** Closes a locker in stages, and says which calls it still accepts meanwhile. */
export class Shutdown {
  readonly #registry: Registry;
  readonly #closing = new AbortController();
  #state: LockerState = 'open';
  #closed: Promise<void> | undefined;

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  get isOpen(): boolean {
    return this.#state === 'open';
  }

  /** Aborts when `close` is called. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** Aborts when the holds are over or the grace is. */
  get drained(): AbortSignal {
    return this.#registry.drained;
  }

  /** Work under a hold may need more locks to finish, as a transfer does between its debit and its credit. */
  accepts(under: Surroundings | undefined): boolean {
    return (
      this.#state === 'open' || (this.#state === 'draining' && under?.hasOpenHold(this.#registry.runtime) === true)
    );
  }

  close(graceMs: number): Promise<void> {
    this.#closed ??= this.#close(graceMs);
    return this.#closed;
  }

  async #close(graceMs: number): Promise<void> {
    const registry = this.#registry;
    this.#apply('close called');
    // The signal's listeners are users' code, which may call `close` again. That call must find this one's promise.
    await undefined;
    detached(() => this.#closing.abort());
    this.#apply(await this.#drain(graceMs));
    const abandoned = registry.abandonHolds();
    await Promise.all([this.#detach(abandoned), ...registry.all().map((queue) => queue.left())]);
    await registry.runtime.store.looseLeavesOver(LONGEST_SILENCE_MS);
    this.#apply('tickets left');
    registry.clear();
    registry.runtime.scheduler.stop();
    registry.runtime.keeper.close();
    await registry.runtime.store.close();
  }

  /** Work under these tickets may still be running, so the store must not take the end of our connection for a death. */
  async #detach(tickets: TicketRef[]): Promise<void> {
    const { clock, store } = this.#registry.runtime;
    if (store.takeoverMs === Infinity) return;
    const patience = new AbortController();
    const timer = clock.after(LONGEST_SILENCE_MS, () => patience.abort());
    const detach = (ticket: TicketRef): Promise<void> =>
      store.ask(async (session) => session.detach?.(ticket), { name: ticket.name, until: patience.signal });
    await Promise.allSettled(tickets.map(detach));
    timer.cancel();
  }

  /** Moves to the next state, and rejects the waiters that it no longer accepts. */
  #apply(event: LockerEvent): void {
    this.#state = nextLockerState(this.#state, event);
    this.#registry.emptyOverflow();
    for (const queue of this.#registry.all()) {
      queue.rejectWaiters(
        () => new LockClosedError(queue.name),
        (call) => this.accepts(call.under),
      );
    }
  }

  async #drain(graceMs: number): Promise<LockerEvent> {
    const { clock, limitClock } = this.#registry.runtime;
    let timer: Timer | undefined;
    const graceOver = new Promise<LockerEvent>((resolve) => {
      // With no grace at all, a test with fake timers should not have to move them.
      timer = (graceMs === 0 ? clock : limitClock).after(graceMs, () => resolve('grace over'));
    });
    const event = await Promise.race([graceOver, this.#registry.holdsOver().then((): LockerEvent => 'holds over')]);
    timer?.cancel();
    return event;
  }
}
