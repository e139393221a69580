import { List } from '../util/list.js';
import type { EventLoop } from './event-loop.js';
import type { StoreRequest } from './store-request.js';

/**
 * Requests of one kind, of which only so many are in flight at once. The others wait here in order, where waiting costs
 * no memory in the store's client and uses up nobody's patience.
 */
export class RequestLine {
  /** The latest failure since a request was answered. */
  lastFailure: unknown;
  readonly #loop: EventLoop;
  readonly #mostInFlight: number;
  readonly #inFlight = new List<StoreRequest>();
  readonly #waiting = new List<StoreRequest>();
  /** Those that go before the ones in `#waiting`. */
  readonly #ahead = new List<StoreRequest>();

  constructor(loop: EventLoop, mostInFlight: number) {
    this.#mostInFlight = mostInFlight;
    this.#loop = loop;
  }

  get isEmpty(): boolean {
    return this.#inFlight.size === 0 && !this.#next;
  }

  /** Sends the request now if there is room, and otherwise when its turn comes. */
  join(request: StoreRequest, goesAhead: boolean): void {
    if (!this.#next && this.#inFlight.size < this.#mostInFlight) this.#send(request);
    else (goesAhead ? this.#ahead : this.#waiting).add(request);
  }

  /** Takes a request out of the line, whether it waits or is in flight. */
  remove(request: StoreRequest): void {
    if (!this.#inFlight.remove(request)) request.list?.remove(request);
    else if (this.#next) this.#loop.atNextPass(this.#refill);
  }

  checkPatience(): void {
    for (const request of [...this.#inFlight]) request.checkPatience();
  }

  get #next(): StoreRequest | undefined {
    return this.#ahead.first ?? this.#waiting.first;
  }

  /** It waits for a pass of the event loop, or a store that answers without I/O would starve the renewals. */
  readonly #refill = (): void => {
    for (let next = this.#next; next && this.#inFlight.size < this.#mostInFlight; next = this.#next) {
      this.remove(next);
      this.#send(next);
    }
  };

  #send(request: StoreRequest): void {
    this.#inFlight.add(request);
    request.send();
  }
}
