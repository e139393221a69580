import type { Caller } from './caller.js';
import type { Timer } from './clock.js';
import { MAX_CALLERS } from './driver.js';
import type { Runtime } from './runtime.js';
import { WaiterQueue } from './waiter-queue.js';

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
    if (!sharesTicket(first, first)) return false;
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
    this.#keptBack?.timer.cancel();
    this.#keptBack = undefined;
  }
}

function sharesTicket({ call: first }: Caller, { call: next }: Caller): boolean {
  return first.claim === next.claim && first.claim.kind !== 'permits' && !first.isTry && !next.isTry;
}
