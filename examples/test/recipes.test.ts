import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis, until } from '@fairlock/testbed';
import { lockerOn, started } from '@fairlock/testbed/vitest';
import Database from 'better-sqlite3';
import { Redis } from 'ioredis';
import { Mutex } from 'redis-semaphore';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withBothLocks } from '../src/recipes/both-locks.js';
import { cached } from '../src/recipes/cache-fill.js';
import { scheduleInvoices } from '../src/recipes/cron.js';
import { migrate } from '../src/recipes/migration.js';

async function replicas() {
  const { url } = await started(startUsedRedis());
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  return { redis, lockers: [1, 2, 3].map(() => lockerOn(redisDriver({ url }))) };
}

test('ninety callers that miss the cache compute the value once', async () => {
  const { redis, lockers } = await replicas();
  const compute = vi.fn(() => sleep(20, 'value'));
  const calls = lockers.flatMap((locker) => Array.from({ length: 30 }, () => cached(locker, redis, 'key', compute)));
  expect(new Set(await Promise.all(calls))).toEqual(new Set(['value']));
  expect(compute).toHaveBeenCalledOnce();
});

test('a failing origin is asked once by each process, and not once by each caller', async () => {
  const { redis, lockers } = await replicas();
  const load = vi.fn(() => Promise.reject(new Error('The origin is down')));
  const calls = lockers.flatMap((locker) => Array.from({ length: 30 }, () => cached(locker, redis, 'key', load)));
  const messages = await Promise.all(calls.map((call) => call.catch((error) => error.message)));
  expect(new Set(messages)).toEqual(new Set(['The origin is down']));
  expect(load).toHaveBeenCalledTimes(3);
});

test('a cache hit does not wait for the lock', { timeout: 20_000 }, async () => {
  const { redis, lockers } = await replicas();
  await cached(lockers[0]!, redis, 'key', async () => '');
  await lockers[0]!.lock('fill:key').acquire();
  expect(await cached(lockers[1]!, redis, 'key', async () => 'computed again')).toBe('');
});

test('replicas that start together apply each migration once', async () => {
  const applied: string[] = [];
  const schema = {
    version: async () => applied.length,
    apply: async (version: number, sql: string) => void applied.push(await sleep(5, `${version} ${sql}`)),
  };
  await Promise.all((await replicas()).lockers.map((locker) => migrate(locker, schema, ['create', 'alter'])));
  expect(applied).toEqual(['1 create', '2 alter']);
});

test('one of three replicas sends the invoices each hour, even after a late run or a failed one', async () => {
  const { lockers } = await replicas();
  await Promise.all(lockers.map((locker) => locker.ready()));
  vi.useFakeTimers({ now: new Date('2031-01-01T09:59Z'), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const sentAt: string[] = [];
  const send = async () => {
    if (sentAt.push(new Date().toISOString().slice(11, 16)) === 2) throw new Error('The mail server is down');
  };
  const report = vi.fn();
  const schedules = lockers.map((locker) => {
    vi.advanceTimersByTime(100);
    return scheduleInvoices(locker, send, report);
  });
  // Each replica is done before the next one fires, so a plain try would let all three send.
  const fireAll = async (time: string) => {
    vi.setSystemTime(new Date(`2031-01-01T${time}Z`));
    for (const schedule of schedules) {
      vi.advanceTimersToNextTimer();
      expect(schedules.filter((each) => each.isBusy())).toEqual([schedule]);
      await until('the replica is done', () => !schedule.isBusy());
    }
  };
  for (const time of ['10:20', '11:00', '12:00']) await fireAll(time);
  expect(sentAt).toEqual(['10:20', '11:00', '12:00']);
  expect(report.mock.calls.map(([error]) => error.message)).toEqual(['The mail server is down']);
});

test("the fence column of the manual refuses a paused holder, even between its successor's read and write", () => {
  const page = readFileSync(new URL('../../docs/fencing.md', import.meta.url), 'utf8');
  const [create, read, write] = page.match(/^(CREATE TABLE|UPDATE) accounts.*(?=;)/gm)!;
  const db = new Database(':memory:').exec(`${create}; INSERT INTO accounts VALUES (1, 100, 0)`);
  const readAs = (token: number) => db.prepare(read!).get({ id: 1, token });
  const writeAs = (token: number, balance: number) => db.prepare(write!).run({ id: 1, token, balance }).changes;
  expect([readAs(1), readAs(2)]).toEqual([{ balance: 100 }, { balance: 100 }]);
  expect([writeAs(1, 0), writeAs(2, 105)]).toEqual([0, 1]);
  expect([readAs(1), readAs(2)]).toEqual([undefined, { balance: 105 }]);
});

test.each(['old', 'new'])('processes that hold both locks exclude those that take only the %s one', async (other) => {
  const { redis, lockers } = await replicas();
  let counter = 0;
  const addOne = async () => {
    counter = await sleep(2, counter + 1);
  };
  const onlyOld = async () => {
    const mutex = new Mutex(redis, 'job');
    await mutex.acquire();
    await addOne().finally(() => mutex.release());
  };
  const both = (work = addOne): Promise<void> => withBothLocks(lockers[0]!, redis, 'job', work);
  const single = other === 'old' ? onlyOld : () => lockers[1]!.lock('job').run(addOne);
  await Promise.all(Array.from({ length: 10 }, () => [both(), both(both), single()]).flat());
  expect(counter).toBe(30);
});
