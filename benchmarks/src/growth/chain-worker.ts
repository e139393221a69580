// One process of a chain of waits. Each of its callers holds one link, and waits for the next, which another process holds.
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@fairlock/core';
import { now, serve, takeJob } from '../shared/process.js';
import { driverOn } from '../shared/stores.js';
import type { ScaleJob } from './scale-works.js';

export interface ChainJob extends ScaleJob {
  links: number[];
}

export interface ChainRecord {
  stallMs: number;
  /** The most CPU time of any one stall. Other programs on the machine do not add to it. */
  stallCpuMs: number;
  failures: number;
}

const { store, site, links, quick } = takeJob<ChainJob>();
const locker = createLocker({ driver: await driverOn(store, site), warnAfterMs: false });
const lockOf = (link: number) => locker.lock(`${site.tag}-${link}`);
let goOn: () => void;
const allHold = new Promise<void>((resolve) => {
  goOn = resolve;
});
const record: ChainRecord = { stallMs: 0, stallCpuMs: 0, failures: 0 };

function takeLink(link: number, onHold: () => void): void {
  const waitForNext = async (): Promise<void> => {
    onHold();
    await allHold;
    await lockOf(link + 1).run(() => {});
  };
  lockOf(link)
    .run(waitForNext)
    .catch(() => record.failures++);
}

/** To be called once every process holds its links. */
async function wait(): Promise<ChainRecord> {
  goOn();
  // Making the calls is not measured. The search for deadlocks begins after a second.
  await sleep(900);
  for (const end = now() + (quick ? 1_000 : 6_000); now() < end; ) {
    const [began, cpuBefore] = [now(), process.cpuUsage()];
    await sleep(1);
    const { user, system } = process.cpuUsage(cpuBefore);
    record.stallMs = Math.max(record.stallMs, now() - began);
    record.stallCpuMs = Math.max(record.stallCpuMs, (user + system) / 1_000);
  }
  return record;
}

await Promise.all(links.map((link) => new Promise<void>((resolve) => takeLink(link, resolve))));
export type ChainMethods = { wait: typeof wait };
serve({ wait });
