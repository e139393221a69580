import type { Enqueued, Notice } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import { skipFirstGrace, startUsedRedis, until } from '@fairlock/testbed';
import { lockerOn, PUSH_ONLY, queued } from '@fairlock/testbed/vitest';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';

const server = await startUsedRedis();
const driver = redisDriver({ url: server.url, takeoverMs: 500 });
const name = 'job';
afterAll(() => server.stop());
beforeEach(() => server.cli('flushall').then(() => skipFirstGrace({ url: server.url })));

async function open(lockerId: string) {
  const notices: Notice[] = [];
  const session = driver.open({ lockerId, label: lockerId, leaseMs: 60_000, notify: (notice) => notices.push(notice) });
  onTestFinished(() => session.close());
  await session.ready();
  const enqueue = async (id: string) => {
    const { token } = (await session.enqueue({
      name,
      id,
      callers: 1,
      weight: 1,
      limit: 1,
      onlyIfAdmitted: false,
    })) as Enqueued;
    return { name, id, token };
  };
  return { session, notices, enqueue };
}

test('a holder keeps its place and token, and requests with its old id no longer find it', async () => {
  const [a, b, c] = [await open('a'), await open('b'), await open('c')];
  const [ticket, behind] = [await a.enqueue('a-1'), await c.enqueue('c-1')];
  expect(await b.session.reassign!({ ...ticket, newId: 'b-1' })).toMatchObject({ state: 'held', ttlMs: 60_000 });
  await a.session.leave(ticket);
  expect(await a.session.renew(ticket)).toEqual({ state: 'gone' });
  expect(await a.session.inspectInDetail!(name)).toMatchObject([
    { id: 'b-1', token: ticket.token, label: 'b', state: 'held', isConnected: true },
    { id: 'c-1', state: 'waiting' },
  ]);
  await b.session.leave({ name, id: 'b-1' });
  expect(await c.session.renew(behind)).toMatchObject({ state: 'held' });
});

test.each([1, 2, 3])('waiter %i of three keeps its place, and its new locker hears of its grant', async (place) => {
  const [a, b] = [await open('a'), await open('b')];
  const tickets = await Promise.all(['a-0', 'a-1', 'a-2', 'a-3'].map(a.enqueue));
  expect(await b.session.reassign!({ ...tickets[place]!, newId: 'b-1' })).toMatchObject({
    state: 'waiting',
    holder: 'a',
  });
  await a.enqueue('a-4');
  expect((await a.session.inspect(name)).map(({ id }) => id)).toEqual(
    ['a-0', 'a-1', 'a-2', 'a-3', 'a-4'].with(place, 'b-1'),
  );
  for (const ticket of tickets.slice(0, place)) await a.session.leave(ticket);
  const grant = await until('it is granted', () => b.notices.find(({ type }) => type === 'granted'));
  expect(grant).toMatchObject({ id: 'b-1', token: tickets[place]!.token });
});

test('of two takers one wins, its repeat changes nothing, and a wrong token finds nothing', async () => {
  const [a, b, c] = [await open('a'), await open('b'), await open('c')];
  const ticket = await a.enqueue('a-1');
  expect(await c.session.reassign!({ ...ticket, token: ticket.token + 1, newId: 'c-1' })).toEqual({ state: 'gone' });
  await b.session.reassign!({ ...ticket, newId: 'b-1', keepMs: 30_000 });
  expect(await c.session.reassign!({ ...ticket, newId: 'c-1' })).toEqual({ state: 'gone' });
  const repeat: any = await b.session.reassign!({ ...ticket, newId: 'b-1' });
  expect([repeat.state, repeat.ttlMs <= 30_000]).toEqual(['held', true]);
});

test('a kept ticket is not watched, and a waiter with no rechecks is woken when it ends', async () => {
  const [a, waiter] = [await open('a'), lockerOn(redisDriver({ url: server.url }), PUSH_ONLY)];
  await waiter.ready();
  const ticket = await a.enqueue('a-1');
  const call = waiter.lock(name).run(({ token }) => token);
  await queued(waiter, name, 2);
  const [answer, [kept]] = await Promise.all([
    a.session.reassign!({ ...ticket, newId: 'pass', keepMs: 300 }),
    a.session.inspectInDetail!(name),
  ]);
  expect([answer, kept]).toMatchObject([{ state: 'held' }, { id: 'pass', expiresInMs: 300, isConnected: undefined }]);
  expect(await call).toBeGreaterThan(ticket.token);
  expect(await a.session.reassign!({ ...ticket, id: 'pass', newId: 'a-2' })).toEqual({ state: 'gone' });
});
