import { serialize } from 'node:v8';
import { systemClock } from '../contract/clock.js';
import type { Driver, KeeperPlan, Reclaim } from '../contract/driver.js';
import { KeeperThread, keeperModuleIn } from './keeper-thread.js';
import type { Settings } from './settings.js';
import type { Slot, Verdict } from './slot.js';
import type { StoreClient } from './store-client.js';

/** The event loop shows that it runs this many times in a lease, or in `recoveryMs` if that is shorter. */
const TICKS = 12;
const SHORTEST_TICK_MS = 10;

type State =
  | { readonly phase: 'unused' }
  | { readonly phase: 'serving'; readonly thread: KeeperThread; readonly number: number }
  | { readonly phase: 'off'; readonly reason: string | undefined };

/** One locker's use of the keeper, which is the thread that renews its holds while its event loop is blocked. */
export class Keeper {
  /** Whether the keeper must know of every ticket, and not only of those with holds. */
  readonly sharesLease: boolean;
  readonly #plan: KeeperPlan | undefined;
  readonly #settings: Settings;
  readonly #store: StoreClient;
  #state: State = { phase: 'unused' };

  constructor({ keeper }: Driver, settings: Settings, store: StoreClient) {
    this.sharesLease = keeper?.sharesLease === true;
    this.#plan = keeper;
    this.#settings = settings;
    this.#store = store;
    if (settings.clock !== systemClock) this.#state = { phase: 'off', reason: undefined };
    else if (!keeper) this.#state = { phase: 'off', reason: 'this driver cannot be used from another thread' };
  }

  /** Why it cannot keep this locker's holds, if it cannot. */
  get obstacle(): string | undefined {
    const state = this.#state;
    if (state.phase === 'serving') return state.thread.problemOf(state.number);
    return state.phase === 'off' ? state.reason : undefined;
  }

  /** Shows a ticket to the keeper. The first one starts the thread, because a thread that is blocked could not. */
  show(ticket: Reclaim, endsAt: number, ttlMs: number): ShownTicket | undefined {
    if (this.#state.phase === 'unused') this.#state = this.#start(this.#plan as KeeperPlan);
    if (this.#state.phase !== 'serving') return undefined;
    const { thread, number } = this.#state;
    const slot = thread.takeSlot(ticket);
    slot.open(number, ticket, endsAt, ttlMs);
    return new ShownTicket(thread, slot);
  }

  close(): void {
    if (this.#state.phase === 'serving') this.#state.thread.remove(this.#state.number);
    this.#state = { phase: 'off', reason: undefined };
  }

  #start(plan: KeeperPlan): State {
    const { label, leaseMs } = this.#settings;
    const { lockerId, recovery } = this.#store;
    const tickMs = Math.max(Math.min(leaseMs, recovery.ms) / TICKS, SHORTEST_TICK_MS);
    try {
      const module = keeperModuleIn(() => plan.folder());
      const settings = copyOf(plan.settings());
      const thread = KeeperThread.get();
      const number = thread.add({ lockerId, label, leaseMs, tickMs, module, settings, sharesLease: this.sharesLease });
      return { phase: 'serving', thread, number };
    } catch (error) {
      return { phase: 'off', reason: (error as Error).message };
    }
  }
}

/** Unlike a message's own copy, this keeps buffers as buffers. Its error would quote a function, which may have a password. */
function copyOf(settings: unknown): Uint8Array {
  try {
    return serialize(settings);
  } catch {
    throw new Error(
      "the client's settings have a function or an object that cannot be copied, such as a password function",
    );
  }
}

/** A ticket that the keeper can see. */
export class ShownTicket {
  readonly #thread: KeeperThread;
  readonly #slot: Slot;
  /** How many of its holds have no `maxHoldMs`, and the deadlines of the others. */
  #unlimited = 0;
  #deadlines: number[] | undefined;
  #warnAfterMs = Infinity;

  constructor(thread: KeeperThread, slot: Slot) {
    this.#thread = thread;
    this.#slot = slot;
  }

  get verdict(): Verdict | undefined {
    return this.#slot.verdict;
  }

  get keptUntil(): number {
    return this.#slot.keptUntil;
  }

  writeLease(token: number, endsAt: number, ttlMs: number): void {
    this.#slot.writeLease(token, endsAt, ttlMs);
  }

  /** One of its holds wanted it until `from`, and now wants it until `to`. `-Infinity` is for a hold that is not open. */
  moveDeadline(from: number, to: number, warnAfterMs: number): void {
    if (from === Infinity) this.#unlimited--;
    else if (from > -Infinity) this.#deadlines?.splice(this.#deadlines.indexOf(from), 1);
    if (to === Infinity) this.#unlimited++;
    else if (to > -Infinity) this.#deadlines = [...(this.#deadlines ?? []), to];
    const until = this.#unlimited > 0 ? Infinity : this.#deadlines ? Math.max(...this.#deadlines) : -Infinity;
    this.#warnAfterMs = until === -Infinity ? Infinity : Math.min(this.#warnAfterMs, warnAfterMs);
    this.#slot.writeHolds(until, this.#warnAfterMs);
  }

  /** Its holds are over, whatever they say. */
  dropHolds(): void {
    this.#slot.writeHolds(-Infinity, Infinity);
  }

  /** It must not be used after this. */
  hide(): void {
    this.#thread.freeSlot(this.#slot);
  }
}
