import { once } from 'node:events';
import { etcdDriver } from '@fairlock/etcd';
import { EtcdCluster } from '@fairlock/testbed';
import { lockerOn, queued, started, underLoad } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';

const on = (hosts: string | string[], options = {}) =>
  lockerOn(etcdDriver({ hosts }), { outageMs: 60_000, ...options });

test('exclusion and rising tokens hold when the leader is killed under load', async () => {
  const cluster = await started(EtcdCluster.start());
  const lockers = [1, 2, 3, 4].map(() => on(cluster.hosts));
  expect(await underLoad(lockers, async () => (await cluster.leader()).kill())).toEqual({ lost: 0 });
});

test('lockers move on from a member that is cut off from the quorum under load', async () => {
  const cluster = await started(EtcdCluster.start());
  // Enough of them that some begin on the leader.
  const lockers = Array.from({ length: 9 }, () => on(cluster.hosts));
  expect(await underLoad(lockers, async () => cluster.isolate(await cluster.leader()))).toEqual({ lost: 0 });
});

test('a holder whose only member is cut off learns of its loss before the next one holds', async () => {
  const cluster = await started(EtcdCluster.start());
  const leader = await cluster.leader();
  const a = on(leader.host, { leaseMs: 3_000 });
  const b = on(cluster.hosts.filter((host) => host !== leader.host));
  const hold = await a.lock('job').acquire();
  const { signal } = hold;
  const next = b.lock('job').run(({ token }) => ({ token, wasTold: signal.aborted }));
  await queued(b, 'job', 2);
  const heal = cluster.isolate(leader);
  await once(signal, 'abort');
  const { token, wasTold } = await next;
  expect(wasTold).toBe(true);
  expect(token).toBeGreaterThan(hold.token);
  heal();
  expect((await a.lock('job').acquire()).token).toBeGreaterThan(token);
});
