import { etcdDriver } from '@fairlock/etcd';
import { startEtcd, until } from '@fairlock/testbed';
import { lockerOn, PUSH_ONLY, queued, started } from '@fairlock/testbed/vitest';
import { Etcd3, type ITxnRequest } from 'etcd3';
import { expect, onTestFinished, test } from 'vitest';

/** A locker whose writes are recorded, so that a test can deliver them again as a network or a proxy might. */
async function recorded() {
  const server = await started(startEtcd());
  const client = new Etcd3({ hosts: server.host });
  onTestFinished(() => client.close());
  const send = client.kv.txn.bind(client.kv);
  const writes: ITxnRequest[] = [];
  client.kv.txn = (request) => {
    if (request.success?.some((operation) => !operation.request_range)) writes.push(request);
    return send(request);
  };
  const locker = lockerOn(etcdDriver({ client }), PUSH_ONLY);
  const stranger = lockerOn(etcdDriver({ hosts: server.host }), PUSH_ONLY);
  return { client, send, writes, locker, stranger };
}

test('a lock that is used again and again leaves etcd few keys to walk over', async () => {
  const { client, locker } = await recorded();
  const watcher = await client.watch().prefix('fairlock/').create();
  onTestFinished(() => watcher.cancel());
  const keys: string[] = [];
  watcher.on('put', ({ key }) => keys.push(`${key}`));
  const semaphore = locker.semaphore('job', 1);
  for (let turn = 0; turn < 50; turn++) await Promise.all([1, 2, 3].map(() => semaphore.run(() => {})));
  await until('every put is seen', () => keys.length >= 150);
  expect(new Set(keys).size).toBeLessThanOrEqual(3);
});

test("late copies of a ticket's requests leave the next ticket on its key as it is", async () => {
  const { client, send, writes, locker, stranger } = await recorded();
  const { read, write } = locker.readWriteLock('job');
  const keys = () => client.getAll().prefix('fairlock/').keys();
  const readersKeys = await read.run(keys);
  const late = writes.splice(0);
  expect(late).toHaveLength(2);
  const hold = await write.acquire();
  expect(await keys()).toEqual(readersKeys);
  for (const request of late) {
    await send(request);
    expect(await stranger.readWriteLock('job').read.tryAcquire()).toBeNull();
  }
  expect(await stranger.inspect('job')).toMatchObject([{ state: 'held', token: hold.token }]);
  expect(hold.held).toBe(true);
});

test.each(['acquire', 'tryAcquire'] as const)('%s clears a late copy of an enqueue off its key', async (method) => {
  const { send, writes, locker, stranger } = await recorded();
  await locker.lock('job').run(() => {});
  await send(writes[0]!);
  const [orphan] = await stranger.inspect('job');
  const hold = await locker.lock('job')[method]();
  expect(hold!.token).toBeGreaterThan(orphan!.token);
  expect(await stranger.inspect('job')).toMatchObject([{ state: 'held', token: hold!.token }]);
});

test('a ticket that takes over a key goes to the back of the queue', async () => {
  const { send, writes, locker, stranger } = await recorded();
  await locker.lock('job').run(() => {});
  await send(writes[0]!);
  const earlier = stranger.lock('job').run(({ token }) => token);
  await queued(stranger, 'job', 2);
  expect(await locker.lock('job').run(({ token }) => token)).toBeGreaterThan(await earlier);
});

/** A session whose next transaction reaches etcd only when the test says so. */
async function delayed() {
  const { client, send, stranger } = await recorded();
  const session = etcdDriver({ client }).open({ lockerId: 'a1', label: 'a', leaseMs: 600_000, notify() {} });
  onTestFinished(() => session.close());
  await session.ready();
  const delayNext = () =>
    new Promise<() => void>((resolve) => {
      client.kv.txn = (request) => {
        client.kv.txn = send;
        return new Promise<void>((deliver) => resolve(deliver)).then(() => send(request));
      };
    });
  return { session, delayNext, stranger };
}

const TICKET = { name: 'job', id: 'a1-1', callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };

test('an enqueue that its own leave overtook takes its key out again', async () => {
  const { session, delayNext, stranger } = await delayed();
  const [held, enqueued] = [delayNext(), session.enqueue(TICKET)];
  const deliver = await held;
  await session.leave(TICKET);
  deliver();
  await expect(enqueued).rejects.toThrow(/has left/);
  expect(await stranger.inspect('job')).toEqual([]);
});

test('a kept ticket is withdrawn in one request, which a close does not cut short', async () => {
  const { session, delayNext, stranger } = await delayed();
  await session.enqueue({ ...TICKET, keepMs: 600_000 });
  const [held, left] = [delayNext(), session.leave(TICKET)];
  const deliver = await held;
  await session.close();
  deliver();
  await left;
  expect(await stranger.inspect('job')).toEqual([]);
});

test('a full etcd refuses new calls', async () => {
  const { client, locker } = await recorded();
  await locker.lock('job').run(() => {});
  await client.maintenance.alarm({ action: 'Activate', alarm: 'Nospace', memberID: '1' });
  await expect(locker.lock('job').acquire()).rejects.toThrow(/etcd is full/);
});
