import { postgresDriver } from '@fairlock/postgres';
import { freePort, POSTGRES_VERSIONS, PostgresPair, type PostgresVersion, postgresUrl, until } from '@fairlock/testbed';
import { describeEach, lockerOn, PUSH_ONLY, queued, started, underLoad } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';

/** These failovers lose no commit, so all but one of the tests save the time of the grace. */
const NO_GRACE = { recoveryMs: false } as const;

async function startPair(version: PostgresVersion) {
  const pair = await started(PostgresPair.start(version));
  const { primary, standby, replication } = pair;
  const address = await pair.address();
  const newLocker = (settings = {}, options: object = NO_GRACE, port = address.port) =>
    lockerOn(postgresDriver({ url: postgresUrl(port), ...options }), { ...PUSH_ONLY, outageMs: 60_000, ...settings });
  return { primary, standby, address, replication, newLocker, failOver: () => pair.failOver() };
}

describeEach(POSTGRES_VERSIONS, 18)('PostgreSQL %i', (version) => {
  test('with a synchronous standby, a failover under load loses no hold and no token falls', async () => {
    const { primary, newLocker, failOver } = await startPair(version);
    await primary.requireStandby();
    const [holder, ...lockers] = Array.from({ length: 4 }, () => newLocker({}, version === 18 ? {} : NO_GRACE));
    const hold = await holder!.lock('long').acquire();
    expect(await underLoad(lockers, failOver)).toEqual({ lost: 0 });
    expect(await lockers[0]!.lock('long').tryAcquire()).toBeNull();
    expect(hold.held).toBe(true);
  });
});

test('no hold begins while the synchronous standby is stalled, even if the wait for it is cancelled', async () => {
  const { primary, replication, newLocker, failOver } = await startPair(18);
  await primary.requireStandby();
  const locker = newLocker();
  const before = await locker.lock('job').run(({ token }) => token);
  replication.isSilent = true;
  let isHeld = false;
  const hold = locker.lock('job').acquire();
  hold.then(() => (isHeld = true)).catch(() => {});
  // The first cancel commits the ticket on the primary alone. The later ones meet the repeated requests that find it there.
  const cancelled = new Set<unknown>();
  await until('three waits have been cancelled', async () => {
    const cancel =
      "select pid, pg_cancel_backend(pid) from pg_stat_activity where wait_event = 'SyncRep' and application_name = 'fairlock'";
    for (const { pid } of await primary.sql(cancel)) cancelled.add(pid);
    return isHeld || cancelled.size >= 3;
  });
  expect(isHeld).toBe(false);
  await failOver();
  expect((await hold).token).toBeGreaterThan(before);
});

test('a failover evicts nobody who reconnects, however late', async () => {
  const { primary, standby, address, newLocker, failOver } = await startPair(18);
  await primary.requireStandby();
  const session = postgresDriver({ url: postgresUrl(address.port), takeoverMs: 100, ...NO_GRACE }).open({
    ...{ lockerId: 'a', label: '', leaseMs: 600_000, notify: () => {} },
  });
  try {
    await session.ready();
    const ticket = { name: 'job', id: 'a-1', callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };
    const { token } = (await session.enqueue(ticket)) as { token: number };
    const waiter = newLocker();
    const next = waiter.lock('job').acquire();
    await queued(waiter, 'job', 2);
    const place = (await waiter.inspect('job'))[1]?.token;
    address.refuses = true;
    await failOver();
    const other = newLocker({}, { takeoverMs: 100, ...NO_GRACE }, standby.port);
    await expect(other.lock('job').acquire({ timeoutMs: 1_500 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
    address.refuses = false;
    await until('it has reconnected', async () => (await session.renew({ ...ticket, token })).state === 'held');
    await session.leave(ticket);
    expect((await next).token).toBe(place);
  } finally {
    await session.close();
  }
});

test('a locker leaves an old primary that has been made read-only', async () => {
  const pair = await started(PostgresPair.start(18));
  const old = pair.primary;
  const locker = lockerOn(postgresDriver({ url: postgresUrl((await pair.address()).port), ...NO_GRACE }));
  const hold = await locker.lock('job').acquire();
  await pair.lag();
  await pair.failOver('answers');
  await old.sql('alter system set default_transaction_read_only = on');
  await old.sql('select pg_reload_conf()');
  await until(
    'it has moved',
    async () => (await locker.lock('other').run(({ token }) => token)) > hold.token + 2 ** 31,
  );
  expect(hold.held).toBe(true);
});

test('a standby is named as the cause, and is used once it is promoted', async () => {
  const { standby, newLocker } = await startPair(18);
  await expect(newLocker({ outageMs: 2_000 }, {}, standby.port).ready()).rejects.toThrow(/is a standby/);
  const hold = newLocker({}, NO_GRACE, standby.port).lock('job').acquire();
  await standby.promote();
  expect((await hold).held).toBe(true);
});

test('a URL with several hosts finds the primary, and finds it again after a failover', async () => {
  const { primary, standby, failOver } = await startPair(18);
  await primary.requireStandby();
  const hosts = [await freePort(), standby.port, primary.port].map((port) => `127.0.0.1:${port}`);
  const url = `postgresql://postgres@${hosts.join()}/postgres?target_session_attrs=read-write`;
  const locker = lockerOn(postgresDriver({ url, ...NO_GRACE }), { outageMs: 60_000 });
  const hold = await locker.lock('job').acquire();
  await failOver();
  expect(await locker.inspect('job')).toMatchObject([{ token: hold.token }]);
});
