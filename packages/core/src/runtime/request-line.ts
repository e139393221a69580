import { type Link, List } from '../util/list.js';
import type { EventLoop } from './event-loop.js';
import { StoreRequest } from './store-request.js';

/** What waits in a line: a request, or a lock's queue that makes its request only when its turn has come. */
export interface LineMember extends Link<LineMember> {
  onTurn(): void;
}

/**
 * Requests of one kind, of which only so many are in flight at once. The others wait here in order, where waiting costs
 * no memory in the store's client and uses up nobody's patience.
 */
export class RequestLine {
  /** The latest failure since a request was answered. */
  lastFailure: unknown;
  readonly #loop: EventLoop;
  readonly #mostInFlight: number;
  readonly #inFlight = new List<LineMember>();
  readonly #waiting = new List<LineMember>();
  /** Those that go before the ones in `#waiting`. */
  readonly #ahead = new List<LineMember>();
  /** Set while the member at the front has its turn. */
  #isInTurn = false;

  constructor(loop: EventLoop, mostInFlight: number) {
    this.#mostInFlight = mostInFlight;
    this.#loop = loop;
  }

  get isEmpty(): boolean {
    return this.#inFlight.size === 0 && !this.#next;
  }

  /** Whether a request would be sent at once. */
  get hasRoom(): boolean {
    return this.#inFlight.size < this.#mostInFlight && (this.#isInTurn || !this.#next);
  }

  /** Gives a member its turn now if there is room, and otherwise when those before it have had theirs. */
  join(member: LineMember, goesAhead = false): void {
    if (!this.hasRoom) {
      (goesAhead ? this.#ahead : this.#waiting).add(member);
      return;
    }
    if (member instanceof StoreRequest) this.#inFlight.add(member);
    member.onTurn();
  }

  /** Takes a member out of the line, whether it waits or is in flight. */
  remove(member: LineMember): void {
    if (!this.#inFlight.remove(member)) member.list?.remove(member);
    else if (this.#next) this.#loop.atNextPass(this.#refill);
  }

  checkPatience(): void {
    for (const request of [...this.#inFlight] as StoreRequest[]) request.checkPatience();
  }

  get #next(): LineMember | undefined {
    return this.#ahead.first ?? this.#waiting.first;
  }

  /** It waits for a pass of the event loop, or a store that answers without I/O would starve the renewals. */
  readonly #refill = (): void => {
    this.#isInTurn = true;
    for (let next = this.#next; next && this.hasRoom; next = this.#next) {
      this.remove(next);
      this.join(next);
    }
    this.#isInTurn = false;
  };
}
