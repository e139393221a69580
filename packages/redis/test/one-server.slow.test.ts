import { LockStoreError } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis, TcpProxy, until } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, queued, started } from '@fairlock/testbed/vitest';
import { describe, expect, test } from 'vitest';
import { isSubscriber, subscriberOf } from './subscriber.js';

const on = ({ port }: { port: number }, options = {}) =>
  lockerOn(redisDriver({ url: `redis://127.0.0.1:${port}` }), options);

describe('bad input', () => {
  test.each([
    'http://127.0.0.1:1',
    'redis://',
    'redis://:pa#ss@127.0.0.1:1',
    'redis://:50%@127.0.0.1:1',
    'redis://127.0.0.1:1/zero',
    '',
  ])('the URL %j is refused at once', (url) => {
    expect(() => redisDriver({ url })).toThrow(LockStoreError);
    expect(() => redisDriver({ url })).toThrow(/The Redis URL is wrong/);
  });

  test('it takes either a URL or a client', () => {
    expect(() => redisDriver({} as any)).toThrow(/exactly one of url and client/);
    expect(() => redisDriver({ client: {} as any })).toThrow(/from ioredis/);
    expect(() => redisDriver({ host: 'x' } as any)).toThrow(/no option 'host'/);
  });

  test.each([0, 99, Infinity, '500'])('takeoverMs %j is refused', (takeoverMs: any) => {
    expect(() => redisDriver({ url: 'redis://127.0.0.1:1', takeoverMs })).toThrow(/takeoverMs must be/);
  });

  test.each([0, 99, Infinity, true, '500'])('recoveryMs %j is refused', (recoveryMs: any) => {
    expect(() => redisDriver({ url: 'redis://127.0.0.1:1', recoveryMs })).toThrow(
      /recoveryMs \(unless false\) must be/,
    );
  });

  test('a URL may lack its scheme, or have a capital one', async () => {
    const { port } = await started(startUsedRedis());
    const [a, b] = [` 127.0.0.1:${port}\n`, `REDIS://127.0.0.1:${port}/0`].map((url) => lockerOn(redisDriver({ url })));
    await handOver(a!, b!);
  });

  test('an unknown format or a foreign key is refused and left alone, and other locks work', async () => {
    const server = await started(startUsedRedis());
    await server.cli('hset', 'fairlock:{new}', 'format', '2');
    await server.cli('set', 'fairlock:{foreign}', 'mine');
    const locker = on(server);
    const calls = ['new', 'foreign', 'fine'].map((name) =>
      locker
        .lock(name)
        .run(() => 'ran')
        .catch(String),
    );
    expect(await Promise.all(calls)).toEqual([
      expect.stringMatching(/has format 2/),
      expect.stringMatching(/holds something else/),
      'ran',
    ]);
    expect(await server.cli('hgetall', 'fairlock:{new}')).toBe('format\n2');
    expect(await server.cli('get', 'fairlock:{foreign}')).toBe('mine');
  });
});

describe('notices', () => {
  test('a release before the subscription has started is not missed', async () => {
    const server = await started(startUsedRedis());
    const proxy = await started(TcpProxy.start(server.port));
    proxy.onRequest = (pipe) => {
      if (isSubscriber(pipe)) pipe.delayMs = 500;
    };
    await handOver(on(server), on(proxy, PUSH_ONLY));
  });

  test('a release while the subscriber reconnects is not missed', async () => {
    const server = await started(startUsedRedis());
    const proxy = await started(TcpProxy.start(server.port));
    await handOver(on(server), on(proxy, PUSH_ONLY), async () => (await subscriberOf(proxy)).reset());
  });

  test('a subscriber that cannot reconnect costs a recheck', async () => {
    const server = await started(startUsedRedis());
    const proxy = await started(TcpProxy.start(server.port));
    await handOver(on(server), on(proxy, { ...PUSH_ONLY, recheckMs: 200 }), async () => {
      const pipe = await subscriberOf(proxy);
      proxy.refuses = true;
      pipe.reset();
    });
  });

  test('a locker has one subscription and two connections however many names it uses, and none once closed', async () => {
    const server = await started(startUsedRedis());
    const locker = on(server);
    await locker.ready();
    await Promise.all(Array.from({ length: 4_000 }, (_, n) => locker.lock(`${n % 2_000}`).run(() => {})));
    const others = async () => (await server.cli('client', 'list')).split('\n').length - 1;
    expect((await server.cli('pubsub', 'channels')).split('\n')).toHaveLength(1);
    expect(await others()).toBe(2);
    await locker.close();
    await until('the connections are closed', async () => (await others()) === 0);
  });
});

describe('stored data', () => {
  test('after a restart with no data, waiters queue again and tokens go on rising', async () => {
    const server = await started(startUsedRedis());
    const [a, b] = [on(server, PUSH_ONLY), on(server, PUSH_ONLY)];
    await handOver(a, b, async () => {
      await server.kill();
      await server.start();
    });
  });

  test('an enqueue that the client resends after a lost reply makes one ticket', async () => {
    const server = await started(startUsedRedis());
    const proxy = await started(TcpProxy.start(server.port));
    const locker = on(proxy);
    await locker.ready();
    proxy.delayMs = 200;
    const call = locker.lock('job').acquire();
    await queued(on(server), 'job', 1);
    proxy.delayMs = 0;
    proxy.reset();
    const hold = await call;
    expect(await locker.inspect('job')).toMatchObject([{ token: hold.token }]);
    await hold.release();
    expect(await locker.inspect('job')).toEqual([]);
  });
});

describe('the server', () => {
  test('a server that takes longer to answer than a silent connection is given can still be used', async () => {
    const server = await started(startUsedRedis());
    const proxy = await started(TcpProxy.start(server.port));
    proxy.delayMs = 600;
    const locker = on(proxy);
    expect(await locker.lock('job').run(() => 'ran')).toBe('ran');
    const pipes = [...proxy.pipes];
    await Promise.all(['a', 'b'].map((name) => locker.inspect(name)));
    expect(await locker.inspect('job')).toEqual([]);
    expect([...proxy.pipes]).toEqual(pipes);
  });

  test('a full server refuses new tickets, but renews, releases and passes the lock on', async () => {
    const server = await started(startUsedRedis());
    const [a, b] = [on(server, { leaseMs: 2_000 }), on(server, PUSH_ONLY)];
    await handOver(a, b, async () => {
      await server.cli('config', 'set', 'maxmemory', 1);
      await expect(a.lock('another').acquire()).rejects.toThrow(/out of memory/);
      await until('two leases have passed', async () => (await a.inspect('job'))[0]!.ageMs! > 4_000);
    });
    expect(await a.names()).toEqual([]);
  });
});
