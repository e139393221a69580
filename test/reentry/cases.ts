// Who re-enters, with the libraries that people put around a lock. These cases need no test framework, so that the same ones
// can run on each version of Node, under Jest and in a bundle. FAIRLOCK_TEST_POSTGRES has the address of a database.
import assert from 'node:assert/strict';
import { AsyncResource } from 'node:async_hooks';
import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setImmediate as pass, setTimeout as sleep } from 'node:timers/promises';
import { createLocker, type Hold, type Lock, type Locker, memoryDriver } from '@fairlock/core';
import { context } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { BasicTracerProvider } from '@opentelemetry/sdk-trace-base';
import Bluebird from 'bluebird';
import { drizzle } from 'drizzle-orm/node-postgres';
import express from 'express';
import fastq from 'fastq';
import knex from 'knex';
import { Kysely, PostgresDialect } from 'kysely';
import pLimit from 'p-limit';
import pMap from 'p-map';
import PQueue from 'p-queue';
import pRetry from 'p-retry';
import pg from 'pg';
import { defer, firstValueFrom } from 'rxjs';

type Call = () => Promise<number>;
/** Makes the call in some way, and resolves to its result. */
type Way = (call: Call) => PromiseLike<unknown>;
type Case = (lock: Lock, locker: Locker) => Promise<void>;

/** An async function as TypeScript compiles it for a target below ES2017. The test's build makes it. */
declare const ES2016_FUNCTION: string;

const depthOf = ({ depth }: Hold): number => depth;
const url = process.env.FAIRLOCK_TEST_POSTGRES;

async function until(isSo: () => unknown): Promise<void> {
  while (!(await isSo())) await sleep(1);
}

/** Resolves when a call has either entered or joined the queue, and has been looked at a few times more. */
async function decided(locker: Locker, hasEntered: () => boolean): Promise<void> {
  await until(async () => hasEntered() || (await locker.inspect('wallet')).length > 1);
  await sleep(10);
}

async function withPool<T>(use: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  try {
    return await use(pool);
  } finally {
    await pool.end();
  }
}

const SEEN: Record<string, Way> = {
  await: async (call) => await call(),
  'await at any depth': async function down(call, left = 50): Promise<number> {
    return await (left > 0 ? down(call, left - 1) : call());
  },
  'return at any depth': async function down(call, left = 50): Promise<number> {
    return left > 0 ? down(call, left - 1) : call();
  },
  'Promise.all': async (call) => (await Promise.all([pass(), call()]))[1],
  'Promise.allSettled': async (call) => ((await Promise.allSettled([call()]))[0] as { value: number }).value,
  'Promise.any': (call) => Promise.any([Promise.reject(new Error('no')), call()]),
  'Promise.race': (call) => Promise.race([new Promise(() => {}), call()]),
  'then, catch and finally': (call) =>
    pass()
      .then(call)
      .then((depth) => depth)
      .catch((error) => error)
      .finally(() => {}),
  'an async generator': async (call) => {
    async function* depths(): AsyncGenerator<number> {
      yield await call();
    }
    for await (const depth of depths()) return depth;
  },
  'a promise that is awaited later': async (call) => {
    const promise = call();
    await sleep(20);
    return await promise;
  },
  'resolve(call()) from a timer': (call) => new Promise((resolve) => setTimeout(() => resolve(call()), 1)),
  'a Kysely transaction': (call) =>
    withPool((pool) => new Kysely({ dialect: new PostgresDialect({ pool }) }).transaction().execute(call)),
  'a Drizzle transaction': (call) => withPool((pool) => drizzle(pool).transaction(call)),
  'p-retry': (call) => pRetry(call, { retries: 0 }),
  'p-map': async (call) => (await pMap([1], call))[0],
  "OpenTelemetry's startActiveSpan": (call) => {
    context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
    const tracer = new BasicTracerProvider().getTracer('test');
    return tracer.startActiveSpan('span', (span) => call().finally(() => span.end())).finally(() => context.disable());
  },
};

const UNSEEN: Record<string, Way> = {
  'a promise with two listeners': (call) => {
    const promise = call();
    promise.catch(() => {});
    return promise;
  },
  'await call(); resolve()': (call) =>
    new Promise((resolve, reject) => setImmediate(async () => resolve(await call().catch(reject)))),
  'a Knex transaction': async (call) => {
    const database = knex({ client: 'pg', connection: url as string });
    return await database.transaction(call).finally(() => database.destroy());
  },
  'p-limit': (call) => pLimit(1)(call),
  'p-queue': (call) => new PQueue().add(call),
  RxJS: (call) => firstValueFrom(defer(call)),
  Bluebird: (call) => Bluebird.resolve().then(call),
  'TypeScript below ES2017': new Function(`${ES2016_FUNCTION}; return way`)(),
};

/** Each starts the call inside the hold, and resolves without waiting for it. */
const DETACHED: Record<string, (call: Call) => unknown> = {
  'a timer': (call) => void setTimeout(call, 1),
  'a listener': (call) => new EventEmitter().on('paid', call).emit('paid'),
  'a call that nobody awaits': (call) => void call(),
  'a call that an awaited function starts and drops': async (call) => {
    await pass();
    void call();
    await pass();
  },
  'the loser of a race': (call) => Promise.race([sleep(5).then(call), pass()]),
  'the rest of a Promise.all that has failed': (call) =>
    Promise.all([sleep(5).then(call), Promise.reject(new Error('no'))]).catch(() => {}),
};

const seen =
  (way: Way): Case =>
  async (lock) => {
    assert.equal(await lock.run(() => way(() => lock.run(depthOf, { timeoutMs: 5_000 }))), 2);
  };

const unseen =
  (way: Way): Case =>
  async (lock) => {
    await lock.run(async (within) => {
      await assert.rejects(async () => way(() => lock.run(depthOf, { timeoutMs: 30 })), { code: 'LOCK_TIMEOUT' });
      assert.equal(await way(() => lock.run(depthOf, { within })), 2);
    });
  };

const keptOut =
  (start: (call: Call, lock: Lock, locker: Locker) => unknown): Case =>
  async (lock, locker) => {
    const log: string[] = [];
    await lock.run(async () => {
      await start(() => lock.run(({ depth }) => log.push(`the other enters at depth ${depth}`)), lock, locker);
      await decided(locker, () => log.length > 0);
      log.push('the holder ends');
    });
    await until(() => log.length === 2);
    assert.deepEqual(log, ['the holder ends', 'the other enters at depth 1']);
  };

/** Two requests each pay out a balance of 100. The first uses the shared queue while it holds, and the second waits in it. */
const sharedQueue =
  (makeQueue: () => (job: () => Promise<unknown>) => Promise<unknown>): Case =>
  async (lock, locker) => {
    const enqueue = makeQueue();
    let [balance, paid, entries] = [100, 0, 0];
    const payOut = (meanwhile: () => Promise<unknown>): Promise<void> =>
      lock.run(async () => {
        entries++;
        const amount = balance;
        await meanwhile();
        [balance, paid] = [0, paid + amount];
      });
    let second: Promise<unknown> | undefined;
    const secondRequest = AsyncResource.bind(() => {
      second = enqueue(() => payOut(pass));
    });
    await payOut(async () => {
      await enqueue(() => pass().then(secondRequest));
      await decided(locker, () => entries > 1);
    });
    await second;
    assert.deepEqual({ paid, entries }, { paid: 100, entries: 2 });
  };

/** An application whose middleware goes on from a pool's callback, which runs in the context that opened the connection. */
async function withApp(
  handler: () => Promise<unknown>,
  use: (request: () => Promise<unknown>, pool: pg.Pool) => Promise<void>,
): Promise<void> {
  await withPool(async (pool) => {
    const server = express()
      .use((_request, _response, next) => pool.query('select 1', (error) => next(error)))
      .get('/', async (_request, response) => response.json(await handler().catch((error) => error.code)))
      .listen(0, '127.0.0.1');
    await once(server, 'listening');
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    try {
      await use(async () => (await fetch(address)).json(), pool);
    } finally {
      server.close().closeAllConnections();
    }
  });
}

const OTHERS: Record<string, Case> = {
  // This is version 9. Version 10 gives each job its own caller's async context, which would prove nothing.
  "another request's job on a shared p-queue waits": sharedQueue(() => {
    const queue = new PQueue({ concurrency: 1 });
    return (job) => queue.add(job);
  }),
  "another request's job on a shared fastq waits": sharedQueue(() => {
    const queue = fastq.promise((job: () => Promise<unknown>) => job(), 1);
    return (job) => queue.push(job);
  }),
  "an Express request that goes on from a pg pool's callback waits": async (lock, locker) => {
    let hasEntered = false;
    const handler = (): Promise<number> =>
      lock.run(({ depth }) => {
        hasEntered = true;
        return depth;
      });
    await withApp(handler, async (request, pool) => {
      const { answer } = await lock.run(async () => {
        await pool.query('select 1');
        const answer = request();
        await decided(locker, () => hasEntered);
        return { answer };
      });
      assert.equal(await answer, 1);
    });
  },
  'requests on a connection that was opened under a lost hold run': (lock) =>
    withApp(
      () => lock.run(depthOf),
      async (request, pool) => {
        const twenty = (): Promise<unknown[]> => Promise.all(Array.from({ length: 20 }, request));
        const overrun = async ({ signal, extend }: Hold): Promise<unknown[]> => {
          await pool.query('select 1');
          extend(1);
          await until(() => signal.aborted);
          return twenty();
        };
        const meanwhile = await lock.run(overrun).catch((error) => error.result);
        assert.deepEqual([...meanwhile, ...(await twenty())], Array(40).fill(1));
      },
    ),
  "another request's job is kept out, though the holder's await leads through it": async (lock) => {
    let chain: Promise<unknown> = Promise.resolve();
    const otherRequest = AsyncResource.bind(() => {
      chain = chain.then(() => lock.tryRun(depthOf));
    });
    await lock.run(async () => {
      otherRequest();
      assert.deepEqual(await chain, { ran: false });
    });
  },
  'a call is kept out if another hold awaits it, of the same lock in another locker or of another lock': async (
    lock,
    locker,
  ) => {
    const elsewhere = createLocker({ driver: memoryDriver() });
    for (const other of [locker.lock('other'), elsewhere.lock('wallet')]) {
      await keptOut((call) => void other.run(call))(lock, locker);
    }
    await elsewhere.close();
  },
  'a call is kept out if an earlier hold of the same lock awaits it': async (lock, locker) => {
    const later = new EventEmitter();
    let isEarlierOver = false;
    const earlier = lock.run(async ({ release }) => {
      await release();
      isEarlierOver = true;
      const [call] = await once(later, 'call');
      await call();
    });
    await until(() => isEarlierOver);
    await keptOut((call) => later.emit('call', AsyncResource.bind(call)))(lock, locker);
    await earlier;
  },
  'a stack trace in the holder shows no trace of the look': async (lock) => {
    const before = [Error.prepareStackTrace, Error.stackTraceLimit];
    const stack = await lock.run(async () => {
      await lock.run(depthOf);
      return new Error().stack;
    });
    assert.doesNotMatch(String(stack), /looking/);
    assert.deepEqual([Error.prepareStackTrace, Error.stackTraceLimit], before);
  },
};

const named = <T>(prefix: string, ways: Record<string, T>, make: (way: T) => Case): [string, Case][] =>
  Object.entries(ways).map(([name, way]) => [`${prefix}: ${name}`, make(way)]);

export const cases: [string, () => Promise<void>][] = [
  ...named('re-enters', SEEN, seen),
  ...named('needs within', UNSEEN, unseen),
  ...named('waits', DETACHED, keptOut),
  ...Object.entries(OTHERS),
].map(([name, run]) => [
  name,
  async () => {
    const locker = createLocker({ driver: memoryDriver() });
    await run(locker.lock('wallet'), locker).finally(() => locker.close({ graceMs: 0 }));
  },
]);
