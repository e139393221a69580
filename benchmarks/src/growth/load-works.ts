import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Lock, Locker } from '@fairlock/core';
import { range } from './core.js';

export interface Load {
  readonly locker: Locker;
  /** A lock's name, or the start of each name. */
  readonly name: string;
  /** The number of calls. */
  readonly size: number;
  /** How long `held names` keeps its holds. */
  readonly holdMs: number;
  /** Counts the call as a success or a failure, and never rejects. */
  count(call: Promise<unknown>): Promise<void>;
}

async function onDistinctNames({ locker, name, size, count }: Load, atOnce: number): Promise<void> {
  let next = 0;
  const caller = async (): Promise<void> => {
    while (next < size) await count(locker.lock(`${name}-${next++}`).run(() => {}));
  };
  await Promise.all(range(atOnce).map(caller));
}

/** Every caller waits before the first is served, since `blocker` takes the whole lock until then. */
async function inOneQueue({ size, count }: Load, blocker: Lock, lockOf: (index: number) => Lock): Promise<void> {
  const hold = await blocker.acquire();
  const calls = [];
  for (const index of range(size)) {
    calls.push(count(lockOf(index).run(() => setImmediate())));
    // Without a pause, this loop would itself be the longest stall.
    if (index % 100 === 99) await setImmediate();
  }
  await hold.release();
  await Promise.all(calls);
}

async function holdNames({ locker, name, size, holdMs, count }: Load): Promise<void> {
  const asked = range(size).map((index) => locker.lock(`${name}-${index}`).acquire());
  await Promise.allSettled(asked);
  await sleep(holdMs);
  const stored = new Set(await locker.names());
  const checks = asked.map(async (acquired) => {
    const hold = await acquired;
    const isKept = hold.held && stored.has(hold.name);
    await hold.release();
    if (!isKept) throw hold.signal.reason ?? new Error('The store has lost a ticket whose hold goes on');
  });
  await Promise.all(checks.map(count));
}

export type Work = 'flood' | 'flood, 100 at a time' | 'semaphore' | 'readers and writers' | 'held names';

export const WORKS: Record<Work, (load: Load) => Promise<void>> = {
  flood: (load) => onDistinctNames(load, load.size),
  'flood, 100 at a time': (load) => onDistinctNames(load, 100),
  semaphore: (load) => {
    const { locker, name } = load;
    return inOneQueue(load, locker.semaphore(name, 10, { weight: 10 }), () => locker.semaphore(name, 10));
  },
  'readers and writers': (load) => {
    const { read, write } = load.locker.readWriteLock(load.name);
    return inOneQueue(load, write, (index) => (index % 2 === 0 ? read : write));
  },
  'held names': holdNames,
};
