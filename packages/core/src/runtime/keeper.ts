import { serialize } from 'node:v8';
import { systemClock } from '../contract/clock.js';
import type { Driver, KeeperPlan, Reclaim } from '../contract/driver.js';
import { KeeperThread, keeperModuleIn } from './keeper-thread.js';
import type { Slot } from './slot.js';
import type { StoreClient } from './store-client.js';

/** The event loop shows that it runs this many times in a lease, or in `recoveryMs` if that is shorter. */
const TICKS = 12;
const SHORTEST_TICK_MS = 10;

/** One locker's use of the keeper, which is the thread that renews its holds while its event loop is blocked. */
export class Keeper {
  /** Whether the keeper must know of every ticket, and not only of those with holds. */
  readonly sharesLease: boolean;
  readonly #store: StoreClient;
  /** Set until the first ticket is shown. */
  #plan: KeeperPlan | undefined;
  #thread: KeeperThread | undefined;
  /** What the thread calls this locker. */
  #number = 0;
  #obstacle: string | undefined;

  constructor({ keeper }: Driver, store: StoreClient) {
    this.sharesLease = keeper?.sharesLease === true;
    this.#store = store;
    if (store.clock !== systemClock) return;
    this.#plan = keeper;
    if (!keeper) this.#obstacle = 'this driver cannot be used from another thread';
  }

  /** Why it cannot keep this locker's holds, if it cannot. */
  get obstacle(): string | undefined {
    return this.#thread?.problemOf(this.#number) ?? this.#obstacle;
  }

  /** Shows a ticket to the keeper. The first one starts the thread, because a thread that is blocked could not. */
  show(ticket: Reclaim, endsAt: number, ttlMs: number): Slot | undefined {
    if (this.#plan) this.#start(this.#plan);
    const slot = this.#thread?.takeSlot(ticket);
    slot?.open(this.#number, ticket, endsAt, ttlMs);
    return slot;
  }

  hide(slot: Slot): void {
    this.#thread?.freeSlot(slot);
  }

  close(): void {
    this.#thread?.remove(this.#number);
    this.#thread = this.#plan = undefined;
  }

  #start(plan: KeeperPlan): void {
    const { lockerId, recovery, settings: own } = this.#store;
    const { label, leaseMs } = own;
    const tickMs = Math.max(Math.min(leaseMs, recovery.ms) / TICKS, SHORTEST_TICK_MS);
    this.#plan = undefined;
    try {
      const module = keeperModuleIn(() => plan.folder());
      const settings = copyOf(plan.settings());
      const thread = KeeperThread.get();
      this.#number = thread.add({ lockerId, label, leaseMs, tickMs, module, settings, sharesLease: this.sharesLease });
      this.#thread = thread;
    } catch (error) {
      this.#obstacle = (error as Error).message;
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
