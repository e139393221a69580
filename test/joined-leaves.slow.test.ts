// The drivers that use `LeaveJoiner` delay a finished ticket's leave. Their own locker must not take that ticket for the holder.
import { etcdDriver } from '@fairlock/etcd';
import { postgresDriver } from '@fairlock/postgres';
import { startEtcd, startPostgres } from '@fairlock/testbed';
import { lockerOn, queued, started } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';

test.each([
  ['etcd', async () => etcdDriver({ hosts: (await started(startEtcd())).host })],
  ['PostgreSQL', async () => postgresDriver({ url: (await started(startPostgres(18))).url })],
])('on %s, a locker that has just passed a lock to itself sees the new holder, and can evict it', async (_, open) => {
  const locker = lockerOn(await open());
  const passOn = async (name: string) => {
    const first = await locker.lock(name).acquire();
    const next = locker.lock(name).acquire();
    await queued(locker, name, 2);
    await first.release();
    return next;
  };
  const seen = await passOn('seen');
  expect(await locker.inspect('seen')).toMatchObject([{ token: seen.token, state: 'held' }]);
  const evicted = await passOn('evicted');
  expect(await locker.forceRelease('evicted')).toBe(true);
  expect(evicted.held).toBe(false);
});
