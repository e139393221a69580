import { NO_LIMIT, type TicketRef, type TicketRequest } from '../contract/driver.js';
import type { LockerCore } from '../locker/locker.js';
import type { StorePort } from '../locker/store-port.js';
import { Alarm } from '../runtime/scheduler.js';

/**
 * Text that a locker shows to the others, as the values of shared tickets on a reserved name. The tickets have ordinary
 * leases, so the text is written once, however long it stays, and goes when its locker dies.
 */
export class Posting {
  readonly #locker: LockerCore;
  readonly #store: StorePort;
  readonly #name: string;
  readonly #alarm = new Alarm(() => void this.#renew());
  #tickets: readonly TicketRef[] = [];

  constructor(locker: LockerCore, store: StorePort, name: string) {
    this.#locker = locker;
    this.#store = store;
    this.#name = name;
  }

  /** It turns false if the store is found to have lost the text. */
  get isUp(): boolean {
    return this.#tickets.length > 0;
  }

  /** Takes the old text down once the new one is up. Resolves to the largest token of its tickets. */
  async put(values: readonly string[]): Promise<number> {
    const requests = values.map((value): TicketRequest => {
      const id = this.#locker.store.newKeptTicketId('waits');
      return { name: this.#name, id, value, callers: 1, weight: 1, limit: NO_LIMIT, onlyIfAdmitted: false };
    });
    const enqueue = async (request: TicketRequest): Promise<TicketRef> => {
      const { token } = await this.#store.keep(request);
      return { name: request.name, id: request.id, token };
    };
    const tickets = await Promise.all(requests.map(enqueue)).catch((error: unknown) => {
      for (const request of requests) this.#store.discard(request);
      throw error;
    });
    this.takeDown();
    this.#tickets = tickets;
    this.#planRenewal();
    return Math.max(...tickets.map(({ token }) => token));
  }

  takeDown(): void {
    for (const ticket of this.#tickets) this.#store.discard(ticket);
    this.#tickets = [];
    this.#locker.scheduler.clear(this.#alarm);
  }

  async #renew(): Promise<void> {
    const tickets = this.#tickets;
    const answers = await Promise.allSettled(tickets.map((ticket) => this.#store.renew(ticket)));
    if (tickets !== this.#tickets) return;
    if (answers.every((answer) => answer.status === 'fulfilled' && answer.value.state !== 'gone')) this.#planRenewal();
    else this.takeDown();
  }

  #planRenewal(): void {
    const { clock, scheduler, settings } = this.#locker;
    scheduler.set(this.#alarm, clock.now() + settings.leaseMs / 3);
  }
}
