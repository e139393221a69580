import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, started } from '@fairlock/testbed/vitest';
import { createClient, createClientPool } from 'redis';
import { describe, expect, test } from 'vitest';
import { driverWithOnly, owned } from './clients.js';

describe('node-redis', () => {
  test('a client is refused until it is connected, and a pool always', async () => {
    const { url } = await started(startUsedRedis());
    const client = createClient({ url });
    const driver = redisDriver({ client });
    await expect(lockerOn(driver, { outageMs: Infinity }).ready()).rejects.toThrow(/connect\(\) has not been called/);
    await owned(client.connect());
    await handOver(lockerOn(driver), lockerOn(driver, PUSH_ONLY));
    expect(() => redisDriver({ client: createClientPool({ url }) as any })).toThrow(/cluster or sentinel from redis/);
  });

  test('a URL is refused if its query has an option that only ioredis reads', () => {
    expect(() => driverWithOnly('redis')({ url: 'redis://127.0.0.1:1?keyPrefix=app' })).toThrow(/may have only db/);
  });
});

test('a URL is refused with advice when no client is installed', () => {
  expect(() => driverWithOnly('none')({ url: 'redis://127.0.0.1:1' })).toThrow(/Install one: ioredis, iovalkey/);
});

describe('the least ACL, as the manual gives it', () => {
  const manual = readFileSync(new URL('../../../docs/redis.md', import.meta.url), 'utf8');
  const rules = /^ACL SETUSER locks on >PASSWORD (.+)$/m.exec(manual)![1]!.split(' ');

  async function userWith(granted: string[], options = {}) {
    const server = await started(startUsedRedis());
    await server.cli('acl', 'setuser', 'locks', 'on', '>secret', 'resetchannels', ...granted);
    return redisDriver({ url: `redis://locks:secret@127.0.0.1:${server.port}`, ...options });
  }

  test('is enough for everything', async () => {
    const driver = await userWith(rules);
    const [a, b] = [lockerOn(driver, PUSH_ONLY), lockerOn(driver, PUSH_ONLY)];
    await b.ready();
    await handOver(a, b, async () => expect(await a.names()).toEqual(['job']));
    await a.lock('job').acquire();
    expect(await b.forceRelease('job')).toBe(true);
  });

  test('lets the server tell who is connected', async () => {
    const locker = lockerOn(await userWith(rules));
    await locker.ready();
    expect(await locker.lock('job').run(() => locker.inspect('job'))).toMatchObject([{ isConnected: true }]);
  });

  test("without pubsub, which is the first release's ACL, locks work and takeoverMs is warned of", async () => {
    const driver = await userWith(
      rules.filter((rule) => !rule.startsWith('+pubsub')),
      { takeoverMs: 500 },
    );
    const [a, b] = [lockerOn(driver, PUSH_ONLY), lockerOn(driver, PUSH_ONLY)];
    const [[warning]] = await Promise.all([once(process, 'warning'), a.ready(), b.ready()]);
    expect(warning).toMatchObject({ code: 'FAIRLOCK_NO_TAKEOVER', message: expect.stringContaining('PUBSUB NUMSUB') });
    await handOver(a, b, async () => expect((await a.inspect('job'))[0]!.isConnected).toBeNull());
  });

  test('without its channels, ready() says so and locks pass by rechecks', async () => {
    const driver = await userWith(rules.filter((rule) => !rule.startsWith('&')));
    await expect(lockerOn(driver).ready()).rejects.toThrow(/ACL/);
    await handOver(lockerOn(driver), lockerOn(driver, { recheckMs: 100 }));
  });

  test('without its keys, calls are refused', async () => {
    const driver = await userWith(rules.filter((rule) => !rule.startsWith('~')));
    await expect(lockerOn(driver, { outageMs: Infinity }).lock('job').acquire()).rejects.toThrow(/ACL/);
  });
});
