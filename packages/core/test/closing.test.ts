import { setTimeout as sleep } from 'node:timers/promises';
import { memoryDriver } from '@fairlock/core';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { gate, never, withSession } from './wrap.js';

test.each<[string, (locker: any) => any]>([
  ['lock', (locker) => locker.lock('from')],
  ['semaphore', (locker) => locker.semaphore('from', 2)],
  ['multi-lock', (locker) => locker.multiLock(['from', 'ledger'])],
])('calls made under an open hold of a %s go on through the grace', async (_, outer) => {
  const locker = lockerOn(memoryDriver());
  const [debited, closing] = [gate(), gate()];
  const transfer = outer(locker).run(async () => {
    debited.open();
    await closing.opened;
    await expect(locker.lock('to').acquire({ within: null })).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
    expect(await locker.inspect('from')).toHaveLength(1);
    expect(await locker.oncePer('job', 1_000, () => 1, { aligned: false })).toEqual({ ran: true, value: 1 });
    return locker.multiLock(['to', 'audit']).run(() => 'credited');
  });
  await debited.opened;
  const closed = locker.close();
  await expect(locker.lock('to').acquire()).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
  closing.open();
  expect(await transfer).toBe('credited');
  await closed;
});

test('a call that was waiting under a hold goes on waiting, until the grace is over', async () => {
  const driver = memoryDriver();
  const [locker, other] = [lockerOn(driver), lockerOn(driver)];
  const [soon] = [await other.lock('soon').acquire(), await other.lock('never').acquire()];
  const [served, refused] = ['soon', 'never'].map((name) =>
    locker.lock(`outer ${name}`).run(() => locker.lock(name).run(() => 'served')),
  );
  await Promise.all([queued(other, 'soon', 2), queued(other, 'never', 2)]);
  const closed = locker.close({ graceMs: 500 });
  await soon!.release();
  expect(await served).toBe('served');
  await expect(refused).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
  await closed;
  expect(await other.inspect('never')).toHaveLength(1);
});

test('a task that outlives its hold is refused like any other', async () => {
  const locker = lockerOn(memoryDriver());
  const [kept, closing] = [await locker.lock('kept').acquire(), gate()];
  const [late] = await locker.lock('a').run(() => [closing.opened.then(() => locker.lock('b').acquire())]);
  const closed = locker.close();
  closing.open();
  await expect(late).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
  await Promise.all([kept.release(), closed]);
});

test.each([
  ['waits for the leave of a claim that it has cut short', () => sleep(50), []],
  ['does not wait long for a store that never answers that leave', never, ['period claim']],
])('close %s', async (_, delay, left) => {
  const [store, claimed] = [memoryDriver(), gate()];
  const slow = withSession(store, (session) => ({
    enqueue: (request) =>
      session
        .enqueue(request)
        .then((answer) => (request.keepMs ? Promise.resolve(claimed.open()).then(never) : answer)),
    leave: async (ticket) => {
      if (ticket.id.startsWith('once-')) await delay();
      return session.leave(ticket);
    },
  }));
  const locker = lockerOn(slow);
  const call = locker.oncePer('job', 86_400_000, () => {}, { aligned: true }).catch(({ code }) => code);
  await claimed.opened;
  await locker.close({ graceMs: 0 });
  expect(await call).toMatch(/^LOCK_/);
  const kinds = (await lockerOn(store).inspect('job')).map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === 'period claim')).toEqual(left);
});
