// Takes fairlock, redlock and redis-semaphore through the same faults at the same time, each with its default options.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import { HOST } from '@fairlock/testbed';
import { Redis } from 'ioredis';
import { Mutex } from 'redis-semaphore';
import { now } from './history.js';
import type { Loss } from './losses.js';
import { type Store, startStore } from './stores.js';

const FAULTS = [
  ['redis-alone', 'empty restart'],
  ['redis-sentinel', 'planned failover'],
  ['redis-sentinel', 'lag, primary killed'],
] as const;

/** The first holder works for this long after the fault, which is longer than any grace or any peer's lease. */
const WORK_MS = 20_000;
/** One rival waits from the start, and another connects this long after the fault. */
const NEWCOMER_MS = 2_000;
/** Redlock has no default for this. It is the one in its README. */
const REDLOCK_LEASE_MS = 5_000;

/** Runs `work` under the lock, with the signal by which the library tells of a loss. */
type RunLocked = (client: Redis, work: (lost: AbortSignal) => Promise<void>) => Promise<unknown>;

const CONTENDERS: Record<string, RunLocked> = {
  fairlock: async (client, work) => {
    await using locker = createLocker({ driver: redisDriver({ client }) });
    await locker.lock('job').run(({ signal }) => work(signal));
  },
  redlock: (client, work) => {
    // Its types are not reachable through its exports.
    const { default: Redlock } = createRequire(import.meta.url)('redlock');
    return new Redlock([client]).using(['job'], REDLOCK_LEASE_MS, work);
  },
  'redis-semaphore': async (client, work) => {
    const lost = new AbortController();
    const mutex = new Mutex(client, 'job', { onLockLost: () => lost.abort() });
    await mutex.acquire();
    await work(lost.signal).finally(() => mutex.release());
  },
};

async function connect(store: Store): Promise<Redis> {
  const { address } = await store.route();
  const { port, name } = address as { port: number; name: string };
  const client =
    typeof address === 'string' ? new Redis(address) : new Redis({ sentinels: [{ host: HOST, port }], name });
  return client.on('error', () => {});
}

/** One library's holder and its rivals. Once inside, each of them stays until `end`. */
class Contest {
  readonly #store: Store;
  readonly #runLocked: RunLocked;
  readonly #over = new AbortController();
  readonly #callers: Promise<void>[] = [];
  #toldAt: number | undefined;
  #rivalEnteredAt: number | undefined;

  constructor(store: Store, runLocked: RunLocked) {
    this.#store = store;
    this.#runLocked = runLocked;
  }

  hold(): Promise<void> {
    return new Promise((resolve) => {
      this.#call((lost) => {
        lost.addEventListener('abort', () => {
          this.#toldAt ??= now();
        });
        resolve();
      });
    });
  }

  addRival(): void {
    this.#call(() => {
      this.#rivalEnteredAt ??= now();
    });
  }

  async end(faultAt: number): Promise<object> {
    const [endAt, toldAt, enteredAt] = [now(), this.#toldAt, this.#rivalEnteredAt];
    this.#over.abort();
    await Promise.all(this.#callers);
    const since = (time: number | undefined): number | string => (time ? Math.round(time - faultAt) : 'never');
    return {
      rivalEnteredMs: since(enteredAt),
      holderToldMs: since(toldAt),
      twoHoldersMs: Math.round(Math.max(0, (toldAt ?? endAt) - (enteredAt ?? endAt))),
    };
  }

  /** A caller whose library gives up waiting asks again. */
  #call(onEnter: (lost: AbortSignal) => void): void {
    const { signal } = this.#over;
    const work = async (lost: AbortSignal): Promise<void> => {
      onEnter(lost);
      if (!signal.aborted) await once(signal, 'abort');
    };
    const call = async (client: Redis): Promise<void> => {
      while (!signal.aborted) await this.#runLocked(client, work).catch(() => sleep(10));
      client.disconnect();
    };
    this.#callers.push(connect(this.#store).then(call));
  }
}

async function compare(store: Store, loss: Loss): Promise<object> {
  const contests = Object.entries(CONTENDERS).map(([name, run]) => ({ name, contest: new Contest(store, run) }));
  // A new Redis keeps fairlock waiting, and the others' leases would run meanwhile.
  const client = await connect(store);
  await CONTENDERS.fairlock?.(client, async () => {}).finally(() => client.disconnect());
  await loss.prepare?.();
  await Promise.all(contests.map(({ contest }) => contest.hold()));
  for (const { contest } of contests) contest.addRival();
  await loss.strike();
  const faultAt = now();
  await sleep(NEWCOMER_MS);
  for (const { contest } of contests) contest.addRival();
  await sleep(WORK_MS - NEWCOMER_MS);
  return Object.fromEntries(
    await Promise.all(contests.map(async ({ name, contest }) => [name, await contest.end(faultAt)])),
  );
}

for (const [name, kind] of FAULTS) {
  const store = await startStore(name);
  try {
    console.log(`\n${name}: ${kind}. Times count from when the server is back, or its replica has been promoted.`);
    console.table(await compare(store, store.losses?.[kind] as Loss));
  } finally {
    await store.stop();
  }
}
