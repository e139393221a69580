// Works whose cost could easily grow faster than their size.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker, LockDeadlockError, type Locker, LockTimeoutError } from '@fairlock/core';
import { TcpProxy } from '@fairlock/testbed';
import { max, sum } from 'simple-statistics';
import { round } from '../shared/plan.js';
import { type Calls, now, onWorkers } from '../shared/process.js';
import { driverOn, type Site, STORES, type Store } from '../shared/stores.js';
import type { ChainJob, ChainMethods, ChainRecord } from './chain-worker.js';
import { range } from './core.js';

export interface ScaleJob {
  work: string;
  store: Store;
  site: Site;
  size: number;
  quick: boolean;
}

export type Figures = Record<string, number>;

interface ScaleWork {
  /** What `--workload` matches. */
  readonly name: string;
  readonly size: number;
  readonly stores: readonly Store[];
  /** `locker` has the unrelated hold. The process is killed afterwards, so a work need not close anything. */
  run(job: ScaleJob, locker: Locker): Promise<Figures>;
}

const nothing = (): void => {};

/** A stock PostgreSQL has too few connections for a hundred lockers. */
export const SCALE_WORKS: ScaleWork[] = [
  { name: 'chain of waits', size: 400, stores: STORES, run: chain },
  { name: 'lockers that wait', size: 10, stores: ['redis', 'etcd'], run: idleWaits },
  { name: 'ring of lockers', size: 10, stores: ['redis', 'etcd', 'sqlite'], run: ring },
  { name: 'calls of oncePer', size: 300, stores: STORES, run: oncePer },
  { name: 'calls of singleFlight', size: 300, stores: STORES, run: singleFlight },
  { name: 'distant holds', size: 1_000, stores: ['redis', 'postgres', 'etcd'], run: distantHolds },
];

async function chain(job: ScaleJob, locker: Locker): Promise<Figures> {
  await locker.lock(`${job.site.tag}-${job.size}`).acquire();
  const jobs = range(4).map(
    (index): ChainJob => ({ ...job, links: range(job.size).filter((link) => link % 4 === index) }),
  );
  const records = await onWorkers('growth/chain-worker.js', jobs, (...workers: Calls<ChainMethods>[]) =>
    Promise.all(workers.map((worker) => worker.wait())),
  );
  const all = (key: keyof ChainRecord): number[] => records.map((record) => record[key]);
  return {
    stallMs: round(max(all('stallMs'))),
    stallCpuMs: round(max(all('stallCpuMs'))),
    failures: sum(all('failures')),
  };
}

async function lockersOf({ store, site, size }: ScaleJob): Promise<Locker[]> {
  const driver = await driverOn(store, site);
  const lockers = range(size).map((index) => createLocker({ driver, label: `locker ${index}`, warnAfterMs: false }));
  await Promise.all(lockers.map((locker) => locker.ready()));
  return lockers;
}

/** Twenty callers of each locker wait under holds. The traffic is counted over a third of a lease, so it has one renewal of each. */
async function idleWaits(job: ScaleJob, holder: Locker): Promise<Figures> {
  const { site, size, quick } = job;
  await holder.lock(site.tag).acquire();
  const sockets: Socket[] = [];
  subscribe('net.client.socket', (message) => sockets.push((message as { socket: Socket }).socket));
  for (const [index, locker] of (await lockersOf(job)).entries()) {
    for (const caller of range(20)) {
      void locker.lock(`${site.tag}-${index}-${caller}`).run(() => locker.lock(site.tag).run(nothing));
    }
  }
  const bytes = (): number => sum(sockets.map((socket) => socket.bytesRead + socket.bytesWritten));
  await sleep(quick ? 2_000 : 5_000);
  const [began, before] = [now(), bytes()];
  await sleep(quick ? 1_000 : 10_000);
  return { bytesPerLockerSecond: round((1_000 * (bytes() - before)) / (now() - began) / size) };
}

async function ring(job: ScaleJob): Promise<Figures> {
  const { site, size } = job;
  let [holding, closedAt, victims, victimMs, close] = [0, 0, 0, 0, nothing];
  const closed = new Promise<void>((resolve) => {
    close = resolve;
  });
  const cross = (locker: Locker, index: number): Promise<void> =>
    locker.lock(`${site.tag}-${index}`).run(async () => {
      closedAt = now();
      if (++holding === size) close();
      await closed;
      await locker.lock(`${site.tag}-${(index + 1) % size}`).run(nothing);
    });
  const onError = (error: unknown): void => {
    if (!(error instanceof LockDeadlockError)) throw error;
    victims++;
    victimMs = round(now() - closedAt);
  };
  await Promise.all((await lockersOf(job)).map((locker, index) => cross(locker, index).catch(onError)));
  return { victims, victimMs };
}

/** This process's CPU time for each call. A first batch of the same size, on another name, warms the code up. */
async function cpuOfCalls(size: number, call: (name: string, index: number) => Promise<boolean>) {
  const batch = (name: string): Promise<boolean[]> => Promise.all(range(size).map((index) => call(name, index)));
  await batch('warm-up');
  const before = process.cpuUsage();
  const count = (await batch('measured')).filter(Boolean).length;
  const { user, system } = process.cpuUsage(before);
  return { count, cpuUsPerCall: round((user + system) / size) };
}

async function oncePer({ site, size }: ScaleJob, locker: Locker): Promise<Figures> {
  const { count, cpuUsPerCall } = await cpuOfCalls(size, async (name) => {
    return (await locker.oncePer(`${site.tag}-${name}`, 86_400_000, nothing, { aligned: true })).ran;
  });
  return { cpuUsPerCall, runs: count };
}

/** Each caller has a hold of its own, and times out while somebody else has the value's lock. */
async function singleFlight({ site, size }: ScaleJob, locker: Locker): Promise<Figures> {
  await locker.lock(site.tag).acquire();
  const miss = () =>
    locker.singleFlight(site.tag, { check: () => undefined, compute: () => false }, { timeoutMs: 1_000 });
  const { count, cpuUsPerCall } = await cpuOfCalls(size, (name, index) =>
    locker
      .lock(`${site.tag}-${name}-${index}`)
      .run(miss)
      .catch((error) => error instanceof LockTimeoutError),
  );
  return { cpuUsPerCall, timeouts: count };
}

/** The store is 100 ms away, and every connection is reset once. The holds are counted a lease later. */
async function distantHolds({ store, site, size, quick }: ScaleJob): Promise<Figures> {
  const address = site[store as Exclude<Store, 'sqlite'>];
  const [, port] = /127\.0\.0\.1:(\d+)/.exec(address) ?? [];
  if (!port) throw new Error('The work "distant holds" needs a store on 127.0.0.1');
  const proxy = await TcpProxy.start(Number(port));
  proxy.delayMs = 50;
  const driver = await driverOn(store, { ...site, [store]: address.replace(`.1:${port}`, `.1:${proxy.port}`) });
  const leaseMs = 6_000;
  const locker = createLocker({ driver, leaseMs, warnAfterMs: false });
  const holds = await Promise.all(range(size).map((index) => locker.lock(`${site.tag}-${index}`).acquire()));
  proxy.reset();
  await sleep(quick ? 1_000 : leaseMs);
  return { lost: holds.filter(({ held }) => !held).length };
}
