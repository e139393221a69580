import { redisDriver } from '@fairlock/redis';
import { startRedis, startUsedRedis, TcpProxy, until } from '@fairlock/testbed';
import { churnNames, handOver, lockerOn, PUSH_ONLY, started, testEach } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { DRIVERS, MAIN_CLIENTS } from './clients.js';
import { subscriberOf } from './subscriber.js';

const on = ({ port }: { port: number }, options = {}) =>
  lockerOn(redisDriver({ url: `redis://127.0.0.1:${port}` }), options);

test('a subscriber that dies silently is replaced', async () => {
  const server = await started(startUsedRedis());
  const proxy = await started(TcpProxy.start(server.port));
  const b = on(proxy, PUSH_ONLY);
  await b.ready();
  await handOver(on(server), b, async () => {
    const subscriber = await subscriberOf(proxy);
    subscriber.isSilent = true;
  });
});

test('100,000 names leave nothing behind', async () => {
  const server = await started(startUsedRedis());
  // Only the ledger stays, with its format and its state.
  const size = async () =>
    Number(await server.cli('dbsize')) + Number(await server.cli('hlen', 'fairlock:{0}:ledger')) - 3;
  await churnNames(on(server), size);
});

test('a subscriber that may not ping keeps its connection, on every client', async () => {
  const server = await started(startRedis('user default on nopass ~* &* +@all -ping'));
  for (const [, driver] of DRIVERS) await lockerOn(driver({ url: server.url })).ready();
  const stats = () => server.cli('info', 'commandstats');
  const denied = async () => Number(/cmdstat_ping:.*rejected_calls=(\d+)/.exec(await stats())?.[1]);
  await until('two pings of each have been denied', async () => (await denied()) >= 2 * DRIVERS.length);
  expect(await stats()).toContain(`cmdstat_subscribe:calls=${DRIVERS.length},`);
});

testEach(DRIVERS, ...MAIN_CLIENTS)(
  'a connection of %s that dies silently is replaced in time to keep a hold',
  async (_, driver) => {
    const server = await started(startUsedRedis());
    const proxy = await started(TcpProxy.start(server.port));
    const locker = lockerOn(driver({ url: `redis://127.0.0.1:${proxy.port}` }), { leaseMs: 4_000 });
    const hold = await locker.lock('job').acquire();
    for (const pipe of proxy.pipes) pipe.isSilent = true;
    const onlooker = on(server);
    await until(
      'more than a lease has passed',
      async () => !hold.held || (await onlooker.inspect('job'))[0]!.ageMs! > 4_500,
    );
    expect(hold.held).toBe(true);
  },
);
