// Who may re-enter, and what becomes of the others. test/reentry has the same rule with real libraries, on each version of Node.
import { AsyncResource } from 'node:async_hooks';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { type Hold, type Lock, type Locker, LockReentryError, memoryDriver } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gate, range, skippingClock } from './wrap.js';

const depthOf = ({ depth }: Hold) => depth;
const codeOf = (error: { code: string }) => error.code;
/** Waits for the call in a way that cannot be seen. */
const unseen = <T>(call: Promise<T>) =>
  new Promise<T>((resolve, reject) => void call.then((value) => resolve(value), reject));
/** This file and the number of the line after the caller's. */
const nextLine = () => `reentry.test.ts:${Number(/test\.ts:(\d+)/.exec(new Error().stack!.split('\n')[2]!)![1]) + 1}:`;

function watchWarnings() {
  const warnings: string[] = [];
  const spy = vi.spyOn(process, 'emitWarning').mockImplementation((message, options: any) => {
    warnings.push(`${options.code} ${message}`);
  });
  onTestFinished(() => spy.mockRestore());
  return warnings;
}

test('an unseen call warns after 1 s, fails after 10 s, names both lines and says what to pass', async () => {
  const [warnings, clock] = [watchWarnings(), skippingClock()];
  const locker = lockerOn(memoryDriver(), { clock });
  const lock = locker.lock('wallet');
  const callLine = nextLine();
  const inner = () => unseen(lock.run(depthOf));
  const holdLine = nextLine();
  const outcome = lock.run(() => Promise.allSettled([inner(), inner()]));
  await until('they wait', async () => (await locker.inspect('wallet')).length > 1);
  expect(warnings).toEqual([]);
  clock.skip(1_000);
  await until('it warns', () => warnings.length > 0);
  clock.skip(7_000);
  expect(await Promise.race([outcome, sleep(150, 'waiting')])).toBe('waiting');
  clock.skip(2_000);
  const [{ reason }] = (await outcome) as PromiseRejectedResult[] as [PromiseRejectedResult];
  const story = `${callLine}.*${holdLine}.*{ within: hold }.*{ within: null }`;
  expect(warnings).toEqual([expect.stringMatching(new RegExp(`^FAIRLOCK_REENTRY Lock "wallet": .*${story}`))]);
  expect(reason).toBeInstanceOf(LockReentryError);
  expect(reason).toMatchObject({ code: 'LOCK_REENTRY', message: expect.stringMatching(new RegExp(story)) });
  expect(await locker.names()).toEqual([]);
});

test('a locker that was too busy to record those lines has them in the next error', async () => {
  const [warnings, clock] = [watchWarnings(), skippingClock()];
  const locker = lockerOn(memoryDriver(), { clock });
  const lock = locker.lock('wallet');
  const messageAfterBurst = async () => {
    await Promise.all(range(3_000).map(() => lock.run(() => {})));
    const stuck = lock.run(() => unseen(lock.acquire())).catch((error) => error.message);
    await queued(locker, 'wallet', 2);
    clock.skip(10_000);
    return stuck;
  };
  expect(await messageAfterBurst()).toContain('not recorded');
  expect(await messageAfterBurst()).toMatch(/call at .*reentry\.test\.ts.*hold from .*reentry\.test\.ts/);
  expect(warnings).toHaveLength(2);
});

type Through = (locker: Locker, callback: () => Promise<void>) => Promise<unknown>;

test.each<[string, Through]>([
  ['another lock', (locker, callback) => locker.lock('b').run(callback)],
  ['a try', (locker, callback) => locker.lock('b').tryRun(callback)],
  ['a semaphore', (locker, callback) => locker.semaphore('b', 2).run(callback)],
  ['a multi-lock', (locker, callback) => locker.multiLock(['b', 'c']).run(callback)],
  ['a campaign', (locker, callback) => locker.election('b').campaign(callback)],
  ['a periodic job', (locker, callback) => locker.oncePer('b', 60_000, callback, { aligned: false })],
  ['an aligned job', (locker, callback) => locker.oncePer('b', 60_000, callback, { aligned: true })],
  ['a single flight', (locker, compute) => locker.singleFlight('b', { check: () => undefined, compute })],
])('a holder is seen to await a call through %s', async (what, through) => {
  const locker = lockerOn(memoryDriver());
  const results: unknown[] = [];
  await locker.lock('a').run(() =>
    through(locker, async () => {
      results.push(await locker.lock('a').tryRun(depthOf));
      if (what !== 'a semaphore') results.push(await locker.lock('b').tryRun(depthOf));
    }),
  );
  expect(results).toEqual(range(what === 'a semaphore' ? 1 : 2).map(() => ({ ran: true, value: 2 })));
});

test('once the hold that it was started in has ended, a call waits as long as anybody', async () => {
  const [warnings, clock, driver] = [watchWarnings(), skippingClock(), memoryDriver()];
  const [locker, other] = [lockerOn(driver, { clock }), lockerOn(driver)];
  const { next, detached } = await locker.lock('a').run(async () => {
    const next = other.lock('a').acquire();
    await queued(other, 'a', 2);
    const detached = locker.lock('a').run(depthOf);
    await queued(other, 'a', 3);
    return { next, detached };
  });
  clock.skip(11_000);
  await sleep(150);
  await (await next).release();
  expect([await detached, warnings]).toEqual([1, []]);
});

test('a lost hold refuses the calls that it awaits, and no others', async () => {
  const locker = lockerOn(memoryDriver());
  const lock = locker.lock('a');
  const call = lock.run(async () => {
    await locker.forceRelease('a');
    return [
      await lock.run(depthOf).catch(codeOf),
      await unseen(lock.run(depthOf)),
      AsyncResource.bind(() => lock.run(depthOf)),
    ];
  });
  const [awaited, detached, later] = (await call.catch((error) => error)).result;
  expect([awaited, detached, await later()]).toEqual(['LOCK_LOST', 1, 1]);
});

test('a reader that awaits a write is refused, and a write that it merely started waits', async () => {
  const { read, write } = lockerOn(memoryDriver()).readWriteLock('a');
  const [awaited, detached] = await read.run(async () => {
    const detached = write.run(depthOf);
    return [await write.run(depthOf).catch(codeOf), detached];
  });
  expect([awaited, await detached]).toEqual(['LOCK_UPGRADE', 1]);
});

test('a call keeps its place ahead of a later one that was started in no hold', async () => {
  const lock = lockerOn(memoryDriver()).lock('a');
  const order: string[] = [];
  const fromOutside = AsyncResource.bind(() => lock.run(() => order.push('later')));
  await Promise.all(await lock.run(() => [lock.run(() => order.push('earlier')), fromOutside()]));
  expect(order).toEqual(['earlier', 'later']);
});

test.each([3, 40])('%i calls that are awaited later re-enter in the order in which they were made', async (count) => {
  const lock = lockerOn(memoryDriver()).lock('a');
  const order: number[] = [];
  await lock.run(async () => {
    const calls = [];
    for (const index of range(count)) {
      calls.push(lock.run(() => order.push(index)));
      await sleep(index % 3);
    }
    await Promise.all(count === 3 ? [...calls, lock.run(() => order.push(count))] : calls);
  });
  expect(order).toEqual(range(count === 3 ? 4 : count));
});

test('a try re-enters if it is awaited by the next pass of the event loop, and otherwise finds the lock busy', async () => {
  const lock = lockerOn(memoryDriver()).lock('a');
  await lock.run(async () => {
    const soon = lock.tryRun(depthOf);
    for (const _ of range(20)) await undefined;
    expect(await soon).toEqual({ ran: true, value: 2 });
    expect(await unseen(lock.tryRun(depthOf))).toEqual({ ran: false });
    expect(await unseen(lock.run(depthOf, { timeoutMs: 0 })).catch(codeOf)).toBe('LOCK_TIMEOUT');
  });
});

test('the time that a call has waited in the queue counts towards its timeout as a re-entry', async () => {
  const clock = skippingClock();
  const locker = lockerOn(memoryDriver(), { clock });
  const lock = locker.lock('a');
  watchWarnings();
  await lock.run(async (within) => {
    const sibling = await lock.acquire({ within });
    const call = lock.run(depthOf, { timeoutMs: 8_000 });
    await queued(locker, 'a', 2);
    clock.skip(7_990);
    expect(await call.catch((error) => error)).toMatchObject({ code: 'LOCK_TIMEOUT', timeoutMs: 8_000 });
    await sibling.release();
  });
}, 4_000);

test('a call re-enters the innermost hold that awaits it', async () => {
  const lock = lockerOn(memoryDriver()).lock('a');
  await lock.run(async () => {
    const { call } = await lock.run(() => ({ call: lock.run(depthOf) }));
    expect([await call, await lock.run(() => lock.run(depthOf))]).toEqual([2, 3]);
  });
});

test('re-entry works through 2,000 frames, 2,000 holds deep, and beside 10,000 calls that are kept out', async () => {
  const lock = lockerOn(memoryDriver()).lock('a');
  const through = async (frames: number): Promise<number> => await (frames ? through(frames - 1) : lock.run(depthOf));
  const nest = (): Promise<number> => lock.run(({ depth }) => (depth < 2_000 ? nest() : depth));
  watchWarnings();
  const detached = await lock.run(async () => {
    const calls = range(10_000).map(() => lock.run(depthOf));
    expect([await through(2_000), await nest()]).toEqual([2, 2_000]);
    return calls;
  });
  expect(new Set(await Promise.all(detached))).toEqual(new Set([1]));
});

test('promises that await each other in a circle do not hang the look', async () => {
  const lock = lockerOn(memoryDriver()).lock('a');
  const entered = gate();
  await lock.run(async () => {
    const circle: Promise<unknown> = (async () => {
      await undefined;
      await Promise.all([lock.run(entered.open), circle]);
    })();
    await setImmediate();
  });
  await entered.opened;
  expect(await lock.run(depthOf)).toBe(1);
});

test('resign waits for the leader to end, unless the leader awaits it', async () => {
  const election = lockerOn(memoryDriver()).election('a');
  const log: string[] = [];
  let detached: Promise<unknown> | undefined;
  await election.campaign(async () => {
    detached = election.resign().then(() => log.push('the detached call returns'));
    await election.resign();
    await sleep(10);
    log.push('the leader ends');
  });
  await detached;
  expect(log).toEqual(['the leader ends', 'the detached call returns']);
});

test('a resign that the leader awaits unseen fails after 10 s', async () => {
  const [warnings, clock] = [watchWarnings(), skippingClock()];
  const election = lockerOn(memoryDriver(), { clock }).election('a');
  const campaign = election.campaign(() => {
    const resigning = unseen(election.resign());
    clock.skip(10_000);
    return resigning;
  });
  await expect(campaign).rejects.toMatchObject({ code: 'LOCK_REENTRY', message: expect.stringContaining('return') });
  expect(warnings).toHaveLength(1);
});

/** How a callback starts a call, and then waits for it. */
const AWAITED: Record<string, (call: () => Promise<unknown>) => Promise<unknown>> = {
  direct: (call) => call(),
  returned: async (call) => call(),
  all: (call) => Promise.all([call(), setImmediate()]),
  chained: (call) =>
    setImmediate()
      .then(call)
      .finally(() => {}),
  later: async (call) => {
    const promise = call();
    await setImmediate();
    await promise;
  },
  resolved: (call) => new Promise((resolve) => globalThis.setImmediate(() => resolve(call()))),
};

/** How a callback starts a call and goes on without it. */
const DETACHED: Record<string, (start: () => Promise<unknown>) => unknown> = {
  dropped: (start) => void start(),
  immediate: (start) => globalThis.setImmediate(start),
  tick: (start) => process.nextTick(start),
  microtask: (start) => queueMicrotask(start),
  'from an awaited function': async (start) => void (await Promise.resolve().then(() => void start())),
  'lost race': (start) => Promise.race([setImmediate().then(start), Promise.resolve()]),
};

interface Tree {
  readonly way: string;
  readonly passes: number;
  readonly isParallel: boolean;
  readonly children: Tree[];
}

const { tree } = fc.letrec<{ tree: Tree }>((tie) => ({
  tree: fc.record({
    way: fc.constantFrom(...Object.keys({ ...AWAITED, ...DETACHED })),
    passes: fc.nat(2),
    isParallel: fc.boolean(),
    children: fc.oneof({ maxDepth: 4 }, fc.constant([]), fc.array(tie('tree'), { minLength: 1, maxLength: 3 })),
  }),
}));

/** Plays the trees as so many requests, and returns what went wrong. */
async function play(lock: Lock, trees: Tree[]): Promise<string[]> {
  const [faults, inside]: [string[], Hold[]] = [[], []];
  let unfinished = 0;
  const call = (node: Tree, awaiter: Hold | undefined): (() => Promise<unknown>) => {
    unfinished++;
    const body = async (hold: Hold) => {
      if (inside.at(-1) !== awaiter) faults.push(`a ${node.way} call is inside beside another`);
      if (hold.depth !== (awaiter?.depth ?? 0) + 1) faults.push(`a ${node.way} call has depth ${hold.depth}`);
      inside.push(hold);
      const start = (child: Tree) =>
        AWAITED[child.way]?.(call(child, hold)) ?? DETACHED[child.way]!(call(child, undefined));
      if (node.isParallel) await Promise.all(node.children.map(start));
      else for (const child of node.children) await start(child);
      for (const _ of range(node.passes)) await setImmediate();
      inside.splice(inside.indexOf(hold), 1);
    };
    return () => lock.run(body).then(() => unfinished--);
  };
  await Promise.all(trees.map((root) => call(root, undefined)()));
  while (unfinished > 0) await setImmediate();
  return faults;
}

test('in random trees of calls, an awaited one enters, and a detached one is never inside beside the holder', async () => {
  const lock = lockerOn(memoryDriver(), { batchMs: 0 }).lock('a');
  const property = fc.asyncProperty(fc.array(tree, { minLength: 1, maxLength: 3 }), async (trees) => {
    expect(await play(lock, trees)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
