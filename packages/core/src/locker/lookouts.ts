import type { TicketInfo } from '../contract/driver.js';
import { Alarm, roundDown } from '../runtime/scheduler.js';
import type { StoreClient } from '../runtime/store-client.js';
import type { Question, StoreRequest } from '../runtime/store-request.js';

const LOOK_EVERY_MS = 500;

/** It gets the store's tickets, front first. While the store owes an answer, it gets none. */
export type QueueListener = (tickets: readonly TicketInfo[]) => void;

interface Lookout {
  readonly listeners: Set<QueueListener>;
  readonly alarm: Alarm;
  request: StoreRequest | undefined;
}

/**
 * Reads the queue of a lock twice a second, for as long as anybody listens. A store tells a locker only of its own tickets, so
 * this is how it learns of others'. All the listeners of one name share the looks, which do not keep the process alive.
 */
export class Lookouts {
  readonly #store: StoreClient;
  readonly #byName = new Map<string, Lookout>();

  constructor(store: StoreClient) {
    this.#store = store;
  }

  /** The next look comes within `firstMs`, unless one is under way. Returns the way to stop listening. */
  listen(name: string, firstMs: number, listener: QueueListener): () => void {
    const { clock, scheduler } = this.#store;
    const lookout: Lookout = this.#byName.get(name) ?? {
      listeners: new Set(),
      alarm: new Alarm(() => this.#look(name, lookout)),
      request: undefined,
    };
    this.#byName.set(name, lookout);
    lookout.listeners.add(listener);
    scheduler.set(lookout.alarm, Math.min(lookout.alarm.at, clock.now() + firstMs));
    return () => {
      if (!lookout.listeners.delete(listener) || lookout.listeners.size > 0) return;
      this.#byName.delete(name);
      scheduler.clear(lookout.alarm);
      lookout.request?.cancel();
    };
  }

  #look(name: string, lookout: Lookout): void {
    const { clock, scheduler } = this.#store;
    const tell: QueueListener = (tickets) => {
      for (const listener of lookout.listeners) listener(tickets);
    };
    scheduler.set(lookout.alarm, roundDown(clock.now() + LOOK_EVERY_MS, LOOK_EVERY_MS / 4));
    if (lookout.request?.hasEnded === false) {
      tell([]);
      return;
    }
    const send: Question<TicketInfo[]>['send'] = (session) => session.inspect(name);
    lookout.request = this.#store.request('bulk', { name, send, onAnswer: tell, onFailure: () => {} });
  }
}
