// A reply that is misread as a grant gives two holders, so a session rejects whatever it does not understand.
import type { Enqueued } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis } from '@fairlock/testbed';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import type { RedisSession } from '../dist/session.js';

const server = await startUsedRedis();
afterAll(() => server.stop());

const TICKET = { name: 'job', id: 'a-1', callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false, token: 7 };
const CALLS = {
  enqueue: (session: RedisSession) => session.enqueue(TICKET),
  renew: (session: RedisSession) => session.renew(TICKET),
  reassign: (session: RedisSession) => session.reassign({ ...TICKET, newId: 'a-2' }),
  leave: (session: RedisSession) => session.leave(TICKET),
  inspect: (session: RedisSession) => session.inspect('job'),
};

async function sessionThatGets(reply: unknown): Promise<RedisSession> {
  const options = { lockerId: 'a', label: 'a', leaseMs: 60_000, notify() {} };
  const session = redisDriver({ url: server.url }).open(options) as RedisSession;
  onTestFinished(() => session.close());
  await session.ready();
  session.transport.runQueueScript = async () => (typeof reply === 'string' ? `${reply}\n` : reply);
  return session;
}

test.each<[keyof typeof CALLS, unknown]>([
  ['enqueue', ''],
  ['enqueue', null],
  ['enqueue', 'OK'],
  ['enqueue', 'gone'],
  ['enqueue', 'held\t7'],
  ['enqueue', 'held\tnan\t1000\t0'],
  ['enqueue', '7\n7'],
  ['renew', 'busy\t"b"'],
  ['renew', 'granted\t7\t1000\t0\t5\t6\tb-1\t"b"'],
  ['reassign', 'held\t7\t\t0'],
  ['leave', '7'],
  ['inspect', '7\t1\t\t1\t0\tb-1\t"b"\t'],
])('%s rejects the reply %j', async (call, reply) => {
  await expect(CALLS[call](await sessionThatGets(reply))).rejects.toThrow(/does not understand/);
});

test('if a reply lacks a line, none of its lines is believed', async () => {
  const session = await sessionThatGets('7');
  const outcomes = await Promise.allSettled([CALLS.enqueue(session), session.enqueue({ ...TICKET, id: 'a-2' })]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(((await CALLS.enqueue(session)) as Enqueued).token).toBe(7);
});
