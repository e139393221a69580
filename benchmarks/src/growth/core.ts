// How core's costs grow, on the memory driver.
import { setImmediate } from 'node:timers/promises';
import { createLocker, memoryDriver, WaiterQueue } from '@fairlock/core';
import { median, shuffle } from 'simple-statistics';
import { now } from '../shared/process.js';

export function heapBytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

const nothing = (): void => {};

async function emptyQueueMs(waiters: number, how: 'drain' | 'cancel'): Promise<number> {
  await using locker = createLocker({ driver: memoryDriver() });
  const lock = locker.lock('job');
  const hold = await lock.acquire();
  const controllers = how === 'cancel' ? range(waiters).map(() => new AbortController()) : [];
  const calls = range(waiters).map((index) => lock.run(nothing, { signal: controllers[index]?.signal }).catch(nothing));
  const shuffled = shuffle(controllers);
  await setImmediate();
  heapBytes();
  const began = now();
  for (const controller of shuffled) controller.abort('cancelled');
  await hold.release();
  for (const call of calls) await call;
  return now() - began;
}

/** The time for `waiters` over the time for a tenth as many. */
export async function tenfoldCost(waiters: number, how: 'drain' | 'cancel'): Promise<number> {
  await emptyQueueMs(waiters / 2, how);
  const ratios = [];
  for (const _ of range(5)) ratios.push((await emptyQueueMs(waiters, how)) / (await emptyQueueMs(waiters / 10, how)));
  return median(ratios);
}

export async function bytesPerWaiter(waiters: number): Promise<number> {
  await using locker = createLocker({ driver: memoryDriver() });
  const hold = await locker.lock('job').acquire();
  const before = heapBytes();
  const calls = range(waiters).map(() => locker.lock('job').run(nothing));
  await setImmediate();
  const bytes = heapBytes() - before;
  await hold.release();
  await Promise.all(calls);
  return bytes / waiters;
}

export interface QueueRow {
  structure: string;
  size: number;
  addNs: number;
  lookUpNs: number;
  removeNs: number;
}

/** Fills a queue, and then looks up and removes up to 1,000 of its members in random order. */
export function queueCosts(size: number): QueueRow[] {
  const members = range(size).map((id) => ({ id }));
  type Member = (typeof members)[number];
  const chosen = shuffle(members).slice(0, 1_000);
  const [queue, array] = [new WaiterQueue<Member, Member>(), [] as Member[]];
  let found = 0;
  const time = (each: Member[], operation: (member: Member) => unknown): number => {
    const began = now();
    for (const member of each) if (operation(member)) found++;
    return Math.round(((now() - began) * 1e6) / each.length);
  };
  const rows = [
    {
      structure: 'waiter queue',
      size,
      addNs: time(members, (member) => queue.add(member, member)),
      lookUpNs: time(chosen, (member) => queue.get(member)),
      removeNs: time(chosen, (member) => queue.remove(member)),
    },
    {
      structure: 'array',
      size,
      addNs: time(members, (member) => void array.push(member)),
      lookUpNs: time(chosen, (member) => array.includes(member)),
      removeNs: time(chosen, (member) => array.splice(array.indexOf(member), 1)),
    },
  ];
  if (found !== 4 * chosen.length) throw new Error('A member went missing');
  return rows;
}
