import { etcdDriver } from '@fairlock/etcd';
import { startEtcd, TcpProxy, until } from '@fairlock/testbed';
import { handOver, lockerOn, started } from '@fairlock/testbed/vitest';
import { afterAll, expect, test } from 'vitest';

const [one, another] = await Promise.all([startEtcd(), startEtcd()]);
afterAll(() => Promise.all([one.stop(), another.stop()]));

const on = (...hosts: string[]) => lockerOn(etcdDriver({ hosts }), { outageMs: 60_000 });
const addressOf = ({ port }: TcpProxy) => `127.0.0.1:${port}`;

test('hosts of different clusters, each of which would grant the lock, are refused', async () => {
  // Each locker picks its member at random.
  const lockers = Array.from({ length: 8 }, () => on(one.host, another.host));
  const outcomes = await Promise.all(lockers.map((locker) => locker.lock('job').tryAcquire().catch(String)));
  expect(outcomes).toEqual(lockers.map(() => expect.stringMatching(/LockStoreError.*not members of one cluster/)));
  await expect(lockers[0]!.ready()).rejects.toThrow(/not members of one cluster/);
});

test('several addresses of one cluster pass, even if one is down, and the check leaves no key', async () => {
  const [up, down] = await started(Promise.all([TcpProxy.start(one.port), TcpProxy.start(one.port)]));
  down.refuses = true;
  await handOver(on(one.host, addressOf(down)), on(one.host, addressOf(up), addressOf(down)));
  await until('the store is empty', async () => (await one.ctl('get', '--prefix', 'fairlock/')) === '');
});
