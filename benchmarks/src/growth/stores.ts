// How costs grow on a real store.
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker, type Driver, type Session, type TicketKey } from '@fairlock/core';
import { median } from 'simple-statistics';
import { now, Worker } from '../shared/process.js';
import type { Site } from '../shared/stores.js';
import { heapBytes, range } from './core.js';

/** The median time from a leave to the next locker's notice, while the queue is kept at about `tickets`. */
export async function handOverMs(driver: Driver, name: string, tickets: number): Promise<number> {
  const granted = new Map<string, () => void>();
  const sessions = range(2).map((index) =>
    driver.open({
      lockerId: `${name.replace(/\W/g, '')}x${index}`,
      label: 'benchmark',
      leaseMs: 120_000,
      notify: (notice) => notice.type === 'granted' && granted.get(notice.id)?.(),
    }),
  );
  await Promise.all(sessions.map((session) => session.ready()));
  const queue: [Session, TicketKey][] = [];
  const times: number[] = [];
  for (let count = 0; times.length < 300; ) {
    while (queue.length < tickets) {
      const [session, id] = [sessions[count % 2] as Session, `${name}-${count++}`];
      await session.enqueue({ name, id, callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false });
      queue.push([session, { name, id }]);
    }
    for (const _ of range(5)) {
      const [session, ticket] = queue.shift() as [Session, TicketKey];
      const began = now();
      const notified = new Promise<void>((resolve) => granted.set(queue[0]?.[1].id ?? '', resolve)).then(now);
      await session.leave(ticket);
      times.push((await notified) - began);
    }
  }
  await Promise.all(queue.reverse().map(([session, ticket]) => session.leave(ticket)));
  await Promise.all(sessions.map((session) => session.close()));
  return median(times);
}

/** The median time of a hold on a name that has had `tickets` tickets, over that on a name that has had few. */
export async function costOfHistory(driver: Driver, tag: string, tickets: number): Promise<number> {
  await using locker = createLocker({ driver });
  const holdMs = async (name: string): Promise<number> => {
    const began = now();
    await locker.lock(`${tag}-${name}`).run(() => {});
    return now() - began;
  };
  for (const _ of range(tickets)) await holdMs('used');
  const [used, fresh]: [number[], number[]] = [[], []];
  for (const _ of range(200)) {
    used.push(await holdMs('used'));
    fresh.push(await holdMs('fresh'));
  }
  return median(used) / median(fresh);
}

/** `calls` counts this process's calls to the store. The holder is in another. */
export async function idleCallsPerSecond(
  driver: Driver,
  holder: Worker,
  name: string,
  calls: () => number,
  seconds: number,
): Promise<number> {
  await holder.call.ready();
  await using locker = createLocker({ driver });
  for (const _ of range(1_000))
    locker
      .lock(name)
      .acquire()
      .catch(() => {});
  await sleep(500);
  const before = calls();
  await sleep(1_000 * seconds);
  return (calls() - before) / seconds;
}

/** The heap after all the holds, less the heap after a tenth of them. Names keep changing. */
export async function heapGrowthKb(driver: Driver, tag: string, holds: number): Promise<number> {
  await using locker = createLocker({ driver });
  let done = 0;
  const runUntil = async (count: number): Promise<number> => {
    const loop = async (): Promise<void> => {
      while (done < count) await locker.lock(`${tag}-heap-${done++ >> 7}`).run(({ signal }) => signal.aborted);
    };
    await Promise.all(range(2_000).map(loop));
    await sleep(100);
    return heapBytes();
  };
  const early = await runUntil(holds / 10);
  return ((await runUntil(holds)) - early) / 1_000;
}

/** The longest time from the SIGKILL of a holder to the next hold, at the default lease. */
export async function crashRecoveryMs(driver: Driver, site: Site, crashes: number): Promise<number> {
  await using locker = createLocker({ driver });
  const times = [];
  for (const _ of range(crashes)) {
    const holder = new Worker('growth/holder.js', { store: 'sqlite', site, name: site.tag });
    await holder.call.ready();
    const next = locker.lock(site.tag).run(now);
    await sleep(Math.random() * 200);
    const killedAt = now();
    await holder.kill();
    times.push((await next) - killedAt);
  }
  return Math.max(...times);
}
