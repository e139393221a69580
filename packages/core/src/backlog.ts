import type { Caller } from './caller.js';
import type { Timer } from './clock.js';
import { MAX_CALLERS } from './driver.js';
import type { Runtime } from './runtime.js';
import { WaiterQueue } from './waiter-queue.js';

/** A call within this long of the end of its locker's turn is taken for the caller whose release ended it. */
const RETURN_MS = 1;

/**
 * One locker's waiting callers for one name, in call order. Those at the front are sealed into tickets; the rest are
 * unsent, and this decides when they go and who goes together.
 */
export class Backlog {
  readonly #runtime: Runtime;
  readonly #onDue: () => void;
  readonly #callers = new WaiterQueue<Caller, Caller>();
  #firstUnsent: Caller | undefined;
  #unsent = 0;
  #unsentTries = 0;
  /** A turn is a run of this locker's holds. It is `split` once a batch has been sent during it. */
  #turn: 'none' | 'whole' | 'split' = 'none';
  #splitTurnEndedAt = -Infinity;
  /** The unsent callers are to wait for no more company. */
  #isDue = false;
  #keptBack: { readonly until: number; readonly timer: Timer } | undefined;

  constructor(runtime: Runtime, onDue: () => void) {
    this.#runtime = runtime;
    this.#onDue = onDue;
  }

  get first(): Caller | undefined {
    return this.#callers.first;
  }

  get firstUnsent(): Caller | undefined {
    return this.#firstUnsent;
  }

  get lastSealed(): Caller | undefined {
    return this.#firstUnsent ? this.#callers.ahead(this.#firstUnsent) : this.#callers.last;
  }

  add(caller: Caller): void {
    this.#callers.add(caller, caller);
    this.#markUnsent(caller);
    if (caller.calledAt - this.#splitTurnEndedAt >= RETURN_MS) return;
    this.#isDue = true;
    this.#splitTurnEndedAt = -Infinity;
  }

  /** Takes out a caller that is about to hold. */
  admit(caller: Caller): void {
    this.remove(caller);
    if (this.#turn === 'none') this.#turn = 'whole';
  }

  /**
   * The store has passed the lock to others. The last caller of the turn waited for that, so in a loop it calls again
   * later than the rest. If they have been sent, it follows at once: kept back, it would land behind other lockers'
   * calls, and cost a hand-over of its own in every later round. If they have not, all wait on for company.
   */
  endTurn(): void {
    if (this.#turn === 'split') this.#splitTurnEndedAt = this.#runtime.clock.now();
    this.#turn = 'none';
  }

  /** A leave is on its way to the store. A batch that has waited half its time shares that call, and saves its own. */
  rideAlong(): void {
    const { clock, settings } = this.#runtime;
    if (this.#keptBack && this.#keptBack.until - clock.now() <= settings.batchMs / 2) this.#isDue = true;
  }

  remove(caller: Caller): void {
    if (caller.ticket) caller.ticket.waiting--;
    else this.#markSent(caller);
    this.#callers.remove(caller);
  }

  /** Takes every caller out of its ticket, to be sent again in call order. Returns how many there are. */
  unseal(): number {
    this.#firstUnsent = undefined;
    this.#unsent = 0;
    this.#unsentTries = 0;
    for (const caller of this.#callers) {
      if (caller.ticket) caller.ticket.waiting--;
      caller.ticket = undefined;
      this.#markUnsent(caller);
    }
    return this.#unsent;
  }

  /** The callers of the next ticket, if it is time to send one. They count as sealed from here on. */
  takeBatch(): Caller[] | undefined {
    const first = this.#firstUnsent;
    if (!first || this.#keepsBack(first)) return undefined;
    if (this.#turn === 'whole') this.#turn = 'split';
    const batch: Caller[] = [];
    let next: Caller | undefined = first;
    do {
      batch.push(next);
      this.#markSent(next);
      next = this.#firstUnsent;
    } while (next && batch.length < MAX_CALLERS && sharesTicket(first, next));
    return batch;
  }

  /** Waiting for company costs a caller nothing in this locker while others of it are ahead, and saves store calls. */
  #keepsBack(first: Caller): boolean {
    const { clock, settings } = this.#runtime;
    const sealed = this.#callers.size - this.#unsent;
    if (sealed === 0 || settings.batchMs === 0 || this.#unsent >= MAX_CALLERS || this.#unsentTries > 0) return false;
    if (this.#isDue || !sharesTicket(first, first)) return false;
    this.#keptBack ??= { until: clock.now() + settings.batchMs, timer: clock.after(settings.batchMs, this.#onDue) };
    return clock.now() < this.#keptBack.until;
  }

  #markUnsent(caller: Caller): void {
    this.#firstUnsent ??= caller;
    this.#unsent++;
    if (caller.call.isTry) this.#unsentTries++;
  }

  #markSent(caller: Caller): void {
    if (caller === this.#firstUnsent) this.#firstUnsent = this.#callers.behind(caller);
    if (caller.call.isTry) this.#unsentTries--;
    if (--this.#unsent > 0) return;
    this.#isDue = false;
    this.#keptBack?.timer.cancel();
    this.#keptBack = undefined;
  }
}

function sharesTicket({ call: first }: Caller, { call: next }: Caller): boolean {
  return first.claim === next.claim && first.claim.kind !== 'permits' && !first.isTry && !next.isTry;
}
