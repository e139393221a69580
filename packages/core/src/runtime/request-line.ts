import { WaiterQueue } from '../util/waiter-queue.js';
import type { EventLoop } from './event-loop.js';

/** A request, as its line sees it. */
export interface LineMember {
  /** Its place among the requests in flight, or -1. Only the line writes it. */
  slot: number;
  /** Called when it has been given a place in flight. */
  send(): void;
  /** Called at every tick of the running time while it is in flight. */
  checkPatience(): void;
}

/**
 * Requests of one kind, of which only so many are in flight at once. The others wait here in order, where waiting costs
 * no memory in the store's client and uses up nobody's patience.
 */
export class RequestLine {
  readonly #loop: EventLoop;
  readonly #mostInFlight: number;
  readonly #waiting = new WaiterQueue<LineMember, LineMember>();
  /** Those that go before the ones in `#waiting`. */
  readonly #ahead = new WaiterQueue<LineMember, LineMember>();
  /** Not a Set, because V8 keeps a busy Set's old tables, and all that was in them, until its next full collection. */
  readonly #inFlight: LineMember[] = [];
  #lastFailure: unknown;
  #onRoom: (() => void) | undefined;

  constructor(loop: EventLoop, mostInFlight: number) {
    this.#mostInFlight = mostInFlight;
    this.#loop = loop;
  }

  get isEmpty(): boolean {
    return this.#inFlight.length === 0 && !this.#next;
  }

  /** How many more requests would be sent at once. */
  get room(): number {
    return this.#next ? 0 : this.#mostInFlight - this.#inFlight.length;
  }

  /** The latest failure since a request was answered. */
  get lastFailure(): unknown {
    return this.#lastFailure;
  }

  /** Sends the request now if there is room, and otherwise when its turn comes. */
  join(request: LineMember, goesAhead = false): void {
    if (this.room > 0) this.#send(request);
    else (goesAhead ? this.#ahead : this.#waiting).add(request, request);
  }

  /** Calls `listener` once, when a request has ended and left room. It replaces any earlier listener. */
  onRoom(listener: () => void): void {
    this.#onRoom = listener;
  }

  /** Takes a request out of the line, whether it waits or is in flight. */
  remove(request: LineMember): void {
    if (request.slot < 0) {
      if (!this.#ahead.remove(request)) this.#waiting.remove(request);
      return;
    }
    const last = this.#inFlight.pop() as LineMember;
    if (last !== request) this.#inFlight[request.slot] = last;
    last.slot = request.slot;
    request.slot = -1;
    if (this.#next || this.#onRoom) this.#loop.atNextPass(this.#refill);
  }

  noteAnswer(): void {
    this.#lastFailure = undefined;
  }

  noteFailure(error: unknown): void {
    this.#lastFailure = error;
  }

  checkPatience(): void {
    for (const request of [...this.#inFlight]) request.checkPatience();
  }

  get #next(): LineMember | undefined {
    return this.#ahead.first ?? this.#waiting.first;
  }

  /** It waits for a pass of the event loop, or a store that answers without I/O would starve the renewals. */
  readonly #refill = (): void => {
    for (let next = this.#next; next && this.#inFlight.length < this.#mostInFlight; next = this.#next) {
      this.remove(next);
      this.#send(next);
    }
    if (this.room === 0) return;
    const listener = this.#onRoom;
    this.#onRoom = undefined;
    listener?.();
  };

  #send(request: LineMember): void {
    request.slot = this.#inFlight.push(request) - 1;
    request.send();
  }
}
