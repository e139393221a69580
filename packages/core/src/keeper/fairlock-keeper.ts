// The program of the keeper: the worker thread that renews holds while the event loop of their own thread is blocked.
//
// The owner writes each ticket to shared memory before a hold's code runs, and a tick whenever its event loop runs. The keeper
// does nothing, and loads no driver, until that tick is stale.
//
// Why it is safe: the keeper only sends the requests that the owner would have sent, by the owner's rules. It never renews a
// ticket whose lease has run out by its own count, since a process that is stopped stops both threads. And the owner counts
// on nothing but the store's confirmations, from when they were asked for. So a keeper that is slow or dead only loses holds.
import { parentPort, workerData } from 'node:worker_threads';
import { machineMs } from '../contract/clock.js';
import {
  type KeeperData,
  type KeeperMessage,
  type KeptLocker,
  NO_TICK,
  type Problem,
} from '../runtime/keeper-thread.js';
import { Slot, type SlotRecord } from '../runtime/slot.js';
import type { Shift } from './shift.js';

/** The event loop counts as blocked when it has missed this many ticks. */
const STALE_TICKS = 2;
/** A shift lasts until the owner has had this many ticks in which to hear from the store itself. */
const HANDOVER_TICKS = 12;
/** After this long without a shift, a thread that has loaded a driver asks to be replaced. */
const REST_MS = 5_000;

interface Served {
  readonly locker: KeptLocker;
  shift?: Shift | undefined;
  lastBlockedAt: number;
}

const { tick, originMs, mayWarn, problems } = workerData as KeeperData;
const now = (): number => machineMs() - originMs;

const lockers = new Map<number, Served>();
const slots: Slot[] = [];
let timer: NodeJS.Timeout | undefined;
let restTimer: NodeJS.Timeout | undefined;

parentPort?.on('message', (message: KeeperMessage) => {
  if (message.type === 'locker') lockers.set(message.locker.number, { locker: message.locker, lastBlockedAt: 0 });
  else if (message.type === 'page') slots.push(...Slot.allOf(message.page));
  else if (message.type === 'locker closed') drop(message.number);
  // A hold's messages come together, so the look waits for the rest of them.
  else lookAfter(0, false);
});

function drop(number: number): void {
  lockers.get(number)?.shift?.end();
  lockers.delete(number);
}

/** If the timer is late, the whole process may have been stopped. The owner then gets one tick in which to show that it runs. */
function lookAfter(ms: number, mayPutOff: boolean): void {
  const dueAt = now() + ms;
  clearTimeout(timer);
  timer = setTimeout(() => (mayPutOff && now() - dueAt > STALE_TICKS * ms ? lookAfter(ms, false) : look()), ms);
}

function look(): void {
  const tickAt = Atomics.load(tick, 0);
  const blockedMs = tickAt === NO_TICK ? 0 : now() - Number(tickAt);
  const busy = new Map<number, [Slot, SlotRecord][]>();
  let tickMs = Infinity;
  for (const served of lockers.values()) {
    const { locker, shift, lastBlockedAt } = served;
    tickMs = Math.min(tickMs, locker.tickMs);
    if (blockedMs > STALE_TICKS * locker.tickMs) served.lastBlockedAt = now();
    else if (!shift) continue;
    else if (now() - lastBlockedAt > HANDOVER_TICKS * locker.tickMs) {
      shift.end();
      served.shift = undefined;
      continue;
    }
    busy.set(locker.number, []);
  }
  for (const slot of busy.size > 0 ? slots : []) {
    const record = slot.read();
    if (typeof record === 'object') busy.get(record.locker)?.push([slot, record]);
  }
  for (const [number, tickets] of busy) serve(lockers.get(number) as Served, tickets, blockedMs);
  if (tickMs < Infinity && (tickAt !== NO_TICK || busy.size > 0)) lookAfter(tickMs / 2, true);
}

function askToBeReplaced(): void {
  if (![...lockers.values()].some(({ shift }) => shift)) parentPort?.postMessage(now());
}

function serve(served: Served, tickets: [Slot, SlotRecord][], blockedMs: number): void {
  const { locker } = served;
  if (!served.shift && !tickets.some(([, { wantedUntil }]) => wantedUntil > now())) return;
  restTimer = restTimer?.refresh() ?? setInterval(askToBeReplaced, REST_MS);
  try {
    // Most processes never block, and so never pay for the memory of this code and of the driver's.
    served.shift ??= new (require('./shift.js') as typeof import('./shift.js')).Shift(locker, now, mayWarn);
  } catch (error) {
    const reason = `its thread could not open the driver (${(error as Error).message.split('\n')[0]})`;
    problems.postMessage([locker.number, reason] satisfies Problem);
    drop(locker.number);
    return;
  }
  served.shift.tend(tickets, blockedMs);
}
