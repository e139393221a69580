import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { machineMs, systemClock, type Timer } from '../contract/clock.js';
import type { Reclaim } from '../contract/driver.js';
import { detached } from '../util/detached.js';
import { type Page, Slot } from './slot.js';

/** The thread outlives its last locker by this long, so that a program that makes one locker after another keeps it. */
const IDLE_MS = 5_000;

/** The tick while no slot is in use. */
export const NO_TICK: bigint = -1n;

/** What the keeper is started with. */
export interface KeeperData {
  /** When this thread's event loop was last seen to run. */
  readonly tick: BigInt64Array;
  /** What `machineMs` read when this thread's clock read zero. It errs on the late side. */
  readonly originMs: number;
  readonly mayWarn: boolean;
  /** Takes a `Problem`. It is read without the event loop. */
  readonly problems: MessagePort;
}

/** A locker, as the keeper knows it. */
export interface KeptLocker {
  readonly number: number;
  readonly lockerId: string;
  readonly label: string;
  readonly leaseMs: number;
  readonly tickMs: number;
  readonly module: string;
  readonly settings: Uint8Array;
  readonly sharesLease: boolean;
}

/** Why the keeper cannot serve a locker. */
export type Problem = readonly [locker: number, reason: string];

export type KeeperMessage =
  | { readonly type: 'locker'; readonly locker: KeptLocker }
  | { readonly type: 'locker closed'; readonly number: number }
  | { readonly type: 'page'; readonly page: Page }
  | { readonly type: 'ticking' };

/** The path of a keeper's module in a package's folder. A bundle has none, and its own file must never be run in its place. */
export function keeperModuleIn(folder: () => string): string {
  const path = typeof __dirname === 'string' && join(folder(), 'fairlock-keeper.js');
  if (path && existsSync(path)) return path;
  throw new Error('fairlock is bundled; make its packages external, so that they are loaded from node_modules');
}

let current: KeeperThread | undefined;

/** The worker thread that serves all of this thread's lockers, as this thread sees it. It never keeps the process alive. */
export class KeeperThread {
  #worker: Worker;
  readonly #tick = new BigInt64Array(new SharedArrayBuffer(8)).fill(NO_TICK);
  #problemPort: MessagePort;
  readonly #problems = new Map<number, string>();
  /** By number. */
  readonly #lockers = new Map<number, KeptLocker>();
  readonly #pages: Page[] = [];
  /** By size. */
  readonly #freeSlots = new Map<number, Slot[]>();
  #failure: string | undefined;
  #lastNumber = 0;
  #slotsInUse = 0;
  #wasUsed = false;
  #ticker: Timer | undefined;
  #idleTimer: Timer | undefined;

  /** Starts it, unless it is running. Throws if no thread can be started. */
  static get(): KeeperThread {
    current ??= detached(() => new KeeperThread());
    return current;
  }

  private constructor() {
    [this.#worker, this.#problemPort] = this.#startWorker();
  }

  /** Returns the locker's number. */
  add(fields: Omit<KeptLocker, 'number'>): number {
    const number = ++this.#lastNumber;
    const locker = { ...fields, number };
    this.#idleTimer?.cancel();
    this.#lockers.set(number, locker);
    this.#post({ type: 'locker', locker });
    // It may need a faster tick.
    this.#startTicking();
    return number;
  }

  remove(number: number): void {
    this.#lockers.delete(number);
    this.#problems.delete(number);
    this.#post({ type: 'locker closed', number });
    if (this.#lockers.size > 0) return;
    this.#idleTimer = inBackground(IDLE_MS, () => {
      current = undefined;
      this.#problemPort.close();
      void this.#worker.terminate();
    });
  }

  problemOf(number: number): string | undefined {
    this.#readProblems();
    return this.#failure ?? this.#problems.get(number);
  }

  takeSlot(ticket: Reclaim): Slot {
    const bytes = Slot.bytesFor(ticket);
    this.#slotsInUse++;
    this.#wasUsed = true;
    if (!this.#ticker) this.#startTicking();
    return this.#freeSlots.get(bytes)?.pop() ?? this.#addPage(bytes);
  }

  freeSlot(slot: Slot): void {
    slot.close();
    this.#slotsInUse--;
    this.#freeSlots.get(slot.bytes)?.push(slot);
  }

  #startWorker(): [Worker, problems: MessagePort] {
    const module = keeperModuleIn(() => join(__dirname, '..', 'keeper'));
    const { NODE_OPTIONS = '', ...env } = process.env;
    const { port1, port2 } = new MessageChannel();
    const workerData: KeeperData = {
      tick: this.#tick,
      originMs: -systemClock.now() + machineMs(),
      mayWarn: env.NODE_NO_WARNINGS !== '1' && !`${process.execArgv} ${NODE_OPTIONS}`.includes('--no-warnings'),
      problems: port2,
    };
    // The application's preloads must not run again. But under Node's permission model, its flags are the thread's limits too.
    const flags = 'permission' in process ? {} : { env, execArgv: ['--no-warnings'] };
    const worker = new Worker(module, { ...flags, name: 'fairlock keeper', workerData, transferList: [port2] });
    worker.on('error', (error) => {
      this.#failure = `its thread failed (${error.message})`;
    });
    worker.on('message', (restedAt: number) => {
      // If the message has been held up, the thread may be at work again.
      if (worker === this.#worker && this.#lockers.size > 0 && systemClock.now() - restedAt < this.#tickMs)
        this.#replaceWorker();
    });
    worker.unref();
    return [worker, port1];
  }

  /** A thread cannot unload a driver, so one that has served through a block gives way to a new one. */
  #replaceWorker(): void {
    const [worker, problemPort] = [this.#worker, this.#problemPort];
    this.#readProblems();
    try {
      [this.#worker, this.#problemPort] = this.#startWorker();
    } catch {
      // The old one can go on.
      return;
    }
    problemPort.close();
    void worker.terminate();
    for (const page of this.#pages) this.#post({ type: 'page', page });
    for (const locker of this.#lockers.values()) this.#post({ type: 'locker', locker });
    this.#startTicking();
  }

  #readProblems(): void {
    for (let got = receiveMessageOnPort(this.#problemPort); got; got = receiveMessageOnPort(this.#problemPort)) {
      this.#problems.set(...(got.message as Problem));
    }
  }

  get #tickMs(): number {
    return Math.min(...new Set(Array.from(this.#lockers.values(), ({ tickMs }) => tickMs)));
  }

  #addPage(slotBytes: number): Slot {
    const page = Slot.newPage(slotBytes);
    const slots = Slot.allOf(page);
    this.#pages.push(page);
    this.#post({ type: 'page', page });
    this.#freeSlots.set(slotBytes, slots);
    return slots.pop() as Slot;
  }

  #startTicking(): void {
    this.#ticker?.cancel();
    this.#wasUsed = true;
    this.#onTick();
    this.#post({ type: 'ticking' });
  }

  readonly #onTick = (): void => {
    const isNeeded = this.#lockers.size > 0 && (this.#wasUsed || this.#slotsInUse > 0);
    this.#wasUsed = false;
    Atomics.store(this.#tick, 0, isNeeded ? BigInt(Math.floor(systemClock.now())) : NO_TICK);
    this.#ticker = isNeeded ? inBackground(this.#tickMs, this.#onTick) : undefined;
  };

  #post(message: KeeperMessage): void {
    this.#worker.postMessage(message);
  }
}

function inBackground(ms: number, callback: () => void): Timer {
  const timer = detached(() => systemClock.after(ms, callback));
  timer.keepAlive(false);
  return timer;
}
