// The faults after which a store may have forgotten its locks.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@fairlock/testbed';
import { anyOf, type Client } from './client.js';
import { now, type Span } from './history.js';
import type { LockName } from './locks.js';

/** The targets for the time until grants resume. A fault is watched for at least this long. */
export const AFTER_LOSS_MS = 4_000;
export const AFTER_PROMOTION_MS = 12_000;

/** A shorter time without a grant is no stall: a busy machine causes those too. */
const STALL_MS = 1_000;
/** Long holds go on for this long after grants have resumed, so that their waiters have time to get in wrongly. */
const EXPOSED_MS = 500;

/** One such fault, as its store carries it out. */
export interface Loss {
  /** Whatever is granted after this will be forgotten. */
  prepare?(): Promise<unknown>;
  /** Resolves at the moment when the server is back, or its replica has been promoted. */
  strike(): Promise<unknown>;
  /** Makes the store ready for the next fault. */
  mend?(): Promise<unknown>;
  readonly watchMs: number;
  /** The holder of the long lock hears nothing from just before the strike until the end. */
  readonly cutsHolderOff?: boolean;
  /** Afterwards one other client connects anew, while the rest keep their connections. */
  readonly hasNewcomer?: boolean;
}

export interface Outcome {
  /** From the end of the strike to the end of the plain lock's last stall, or 0 if it had none by then. */
  resumeMs: number;
  /** The holds that lasted through the whole fault, and those of them that were told of a loss. */
  longHolds: number;
  longHoldsLost: number;
  /** Calls of any length that rejected, with `LockLostError` or `LockStoreError`. */
  failedCalls: number;
}

/** Makes the next hold of this lock, whoever gets it, last until it is let go. */
function prolong(clients: Client[], lock: LockName): Promise<{ holder: Client; letGo(): Promise<boolean> }> {
  return new Promise((resolve) => {
    for (const holder of clients) {
      holder.prolongers.set(lock, (letGo) => {
        for (const client of clients) client.prolongers.delete(lock);
        resolve({ holder, letGo });
      });
    }
  });
}

function endOfLastStall(spans: Span[], from: number): number {
  const times = [from, ...spans.map((span) => span.from).filter((time) => time > from)].sort((a, b) => a - b);
  return times.filter((time, index) => time - (times[index - 1] ?? time) >= STALL_MS).at(-1) ?? from;
}

/** Strikes while long holds are at stake, and the plain lock, whose holds are `spans`, is changing hands. */
export async function suffer(loss: Loss, clients: Client[], spans: Span[]): Promise<Outcome> {
  const failedCalls = (): number => clients.reduce((sum, client) => sum + client.failedCalls, 0);
  const failedBefore = failedCalls();
  await loss.prepare?.();
  const longCalls = clients.map((client) => client.askForLongLock());
  const shared = (['read-write', 'semaphore'] as const).filter(() => Math.random() < 0.5);
  const longHolds = await Promise.all([prolong(clients, 'long'), ...shared.map((lock) => prolong(clients, lock))]);
  const [{ holder }] = longHolds;
  const silenced = loss.cutsHolderOff ? holder.proxies : [];
  for (const proxy of silenced) proxy.isSilent = true;

  const struckAt = now();
  await loss.strike();
  const backAt = now();
  if (loss.hasNewcomer) for (const proxy of anyOf(clients.filter((each) => each !== holder)).proxies) proxy.reset();
  await sleep(loss.watchMs);
  await until('grants have resumed', () => (spans.at(-1)?.from ?? 0) > backAt + loss.watchMs);
  const resumeMs = Math.round(Math.max(0, endOfLastStall(spans, struckAt) - backAt));
  await sleep(EXPOSED_MS);

  for (const proxy of silenced) proxy.isSilent = false;
  const wereKept = await Promise.all(longHolds.map(({ letGo }) => letGo()));
  await Promise.all(longCalls);
  const longHoldsLost = wereKept.filter((wasKept) => !wasKept).length;
  const outcome = { resumeMs, longHolds: longHolds.length, longHoldsLost, failedCalls: failedCalls() - failedBefore };
  await loss.mend?.();
  return outcome;
}
