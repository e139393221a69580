// The fixtures were written by the first release of each format. They are never made again, and every release opens them.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { etcdDriver } from '@fairlock/etcd';
import { postgresDriver } from '@fairlock/postgres';
import { redisDriver } from '@fairlock/redis';
import { sqliteDriver } from '@fairlock/sqlite';
import { startEtcd, startPostgres, startRedis } from '@fairlock/testbed';
import { lockerOn, queued, started, testFolder } from '@fairlock/testbed/vitest';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';

const fixture = (file: string) => new URL(`fixtures/${file}`, import.meta.url);
const entriesOf = (file: string) => Object.entries<any>(JSON.parse(readFileSync(fixture(file), 'utf8')));
const NAME = 'pay/{7} é';

async function redisWith(file: string) {
  const { url } = await started(startRedis());
  const client = new Redis(url);
  for (const [key, fields] of entriesOf(file)) {
    for (const [field, hex] of Object.entries<string>(fields)) await client.hset(key, field, Buffer.from(hex, 'hex'));
  }
  client.disconnect();
  return redisDriver({ url });
}

const STORES = {
  async sqlite() {
    const path = join(testFolder(), 'locks.db');
    copyFileSync(fixture('sqlite-1.db'), path);
    return sqliteDriver({ path });
  },
  redis: () => redisWith('redis-1.json'),
  async postgres() {
    const server = await started(startPostgres());
    await server.sql(readFileSync(fixture('postgres-1.sql'), 'utf8'));
    return postgresDriver({ url: server.url });
  },
  async etcd() {
    const server = await started(startEtcd());
    for (const [key, value] of entriesOf('etcd-1.json')) await server.ctl('put', key, value);
    return etcdDriver({ hosts: server.host });
  },
};

test.each(Object.entries(STORES))(
  'format 1 of %s opens whole, and its tickets exclude and keep their places',
  async (_, open) => {
    const locker = lockerOn(await open());
    expect(await locker.names()).toEqual(['leader', NAME, 'pool']);
    expect(await locker.election('leader').leader()).toMatchObject({ value: 'host a', label: 'old' });
    expect(await locker.semaphore('pool', 9, { weight: 2 }).tryAcquire()).toBeNull();
    expect(await locker.semaphore('pool', 9).tryAcquire()).not.toBeNull();
    const queue = await locker.inspect(NAME);
    expect(queue).toMatchObject([
      { state: 'held', label: 'old', callers: 1 },
      { state: 'waiting', label: 'old', callers: 3 },
    ]);
    const next = locker.lock(NAME).acquire();
    await queued(locker, NAME, 3);
    for (const { token } of queue) expect(await locker.forceRelease(NAME, { token })).toBe(true);
    expect((await next).token).toBeGreaterThan(queue[1]!.token + 2);
  },
);

test('a pass of format 1 is adopted, with the token of the hold that gave it', async () => {
  const { pass, token } = Object.fromEntries(entriesOf('pass-1.json'));
  const locker = lockerOn(await redisWith('pass-1.redis.json'));
  // The server has no ledger yet, so it begins with a grace, which `inspect` would show too.
  await locker.ready();
  expect(await locker.inspect(NAME)).toMatchObject([{ kind: 'transfer', state: 'held' }]);
  expect(await locker.adopt(pass)).toMatchObject({ name: NAME, token, held: true });
});
