import { etcdDriver } from '@fairlock/etcd';
import { startEtcd, TcpProxy, until } from '@fairlock/testbed';
import { started } from '@fairlock/testbed/vitest';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { clientOf, sessionOn } from './sessions.js';

const server = await startEtcd();
afterAll(() => server.stop());

/** A session on a prefix of its own, and a count of its transactions and of the keys in their replies. */
async function counted(prefix: string) {
  const client = clientOf({ hosts: server.host });
  const send = client.kv.txn.bind(client.kv);
  const counts = { transactions: 0, keys: 0 };
  client.kv.txn = async (request) => {
    const reply = await send(request);
    counts.transactions++;
    for (const { response_range } of reply.responses) counts.keys += response_range?.kvs.length ?? 0;
    return reply;
  };
  const reset = () => Object.assign(counts, { transactions: 0, keys: 0 });
  return { ...(await sessionOn({ client, prefix })), counts, reset };
}

test('renewals of many held names share transactions, and read no keys', async () => {
  const { session, enqueue, counts, reset } = await counted('held/');
  const tickets = await Promise.all(Array.from({ length: 1_280 }, (_, n) => enqueue({ name: `${n}` })));
  reset();
  const answers = await Promise.all(tickets.map((ticket) => session.renew(ticket)));
  expect(answers.filter(({ state }) => state !== 'held')).toEqual([]);
  expect(counts).toEqual({ transactions: 10, keys: 0 });
});

test('renewals, evictions and repeated leaves do not read a long queue', async () => {
  const other = await sessionOn({ hosts: server.host, prefix: 'long/' });
  const ahead = await Promise.all(Array.from({ length: 100 }, () => other.enqueue()));
  const { session, enqueue, counts, reset } = await counted('long/');
  const [waiter, leaver] = [await enqueue(), await enqueue()];
  await session.leave(leaver);
  reset();
  expect((await session.renew(waiter)).state).toBe('waiting');
  await session.evict(ahead[50]!);
  await session.leave(leaver);
  expect(counts.keys).toBe(0);
  expect(await session.inspect('job')).toHaveLength(100);
});

test('a ticket is decoded once, however many calls read its queue', async () => {
  const { session, enqueue } = await sessionOn({ hosts: server.host, prefix: 'decoded/' });
  const parse = vi.spyOn(JSON, 'parse');
  onTestFinished(() => parse.mockRestore());
  const tickets = [];
  for (let n = 0; n < 60; n++) tickets.push(await enqueue({ limit: 30 }));
  await Promise.all(tickets.map((ticket) => session.renew(ticket)));
  expect(parse.mock.calls.filter(([text]) => `${text}`.startsWith('{"fairlock":'))).toHaveLength(60);
});

test("the longest names, labels and values do not make a transaction pass etcd's size limit", async () => {
  const text = '\u0001'.repeat(1_000);
  const { enqueue } = await sessionOn({ hosts: server.host, prefix: `${'p'.repeat(1_000)}/` }, 600_000, text);
  const tries = Array.from({ length: 63 }, (_, n) => enqueue({ name: text + n, value: text, onlyIfAdmitted: true }));
  expect(new Set((await Promise.all(tries)).map(({ state }) => state))).toEqual(new Set(['held']));
});

test('a stall of the event loop is not blamed on the member', async () => {
  const { session, notices } = await sessionOn({ hosts: server.host, prefix: 'stall/' }, 2_000);
  notices.length = 0;
  const names = session.names();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_300);
  expect(await names).toEqual([]);
  expect(notices).toEqual([]);
});

test('on a slow link, a renewal is still promised three quarters of the lease', async () => {
  const proxy = await started(TcpProxy.start(server.port));
  const { session, enqueue } = await sessionOn({ hosts: `127.0.0.1:${proxy.port}`, prefix: 'slow/' }, 2_000);
  const ticket = await enqueue();
  proxy.delayMs = 260;
  for (const _ of [1, 2]) {
    const answer = await session.renew(ticket);
    expect(answer.state === 'held' && answer.ttlMs).toBeGreaterThan(1_500);
  }
});

test('a borrowed client whose login the driver could not renew is refused at once', () => {
  const client = clientOf({ hosts: server.host });
  Reflect.deleteProperty(Reflect.get(client, 'pool'), 'authenticator');
  expect(() => etcdDriver({ client })).toThrow(/cannot renew the login of this client/);
});

test('only a detailed inspect asks when leases end, and only of those at the front', async () => {
  const client = clientOf({ hosts: server.host });
  const { session, enqueue } = await sessionOn({ client, prefix: 'details/' });
  await enqueue();
  await enqueue();
  for (let n = 0; n < 40; n++) await enqueue({ keepMs: 90_000 });
  const asked = vi.spyOn(client.leaseClient, 'leaseTimeToLive');
  expect((await session.inspect('job'))[0]).not.toHaveProperty('expiresInMs');
  expect(asked).toHaveBeenCalledTimes(0);
  const queue = await session.inspectInDetail!('job');
  expect(asked).toHaveBeenCalledTimes(32);
  const within = (ms: number) => expect.toSatisfy((left) => left > ms - 60_000 && left <= ms);
  const expected = [...Array(2).fill(within(600_000)), ...Array(31).fill(within(90_000)), ...Array(9).fill(undefined)];
  expect(queue.map(({ expiresInMs }) => expiresInMs)).toEqual(expected);
  expect(queue.filter(({ isConnected }) => isConnected !== undefined)).toEqual([]);
});

test('kept tickets with the largest values can be enqueued together', async () => {
  const { session, enqueue } = await sessionOn({ hosts: server.host, prefix: 'values/' });
  const fields = { name: 'n'.repeat(1_025), value: '"'.repeat(256 * 1_024), keepMs: 60_000, limit: 100 };
  const tickets = await Promise.all(Array.from({ length: 9 }, () => enqueue(fields)));
  expect((await session.enqueue(tickets[0]!)).state).toBe('held');
  expect(await session.inspect(fields.name)).toHaveLength(9);
});

test('a hold is two transactions, and neither reads anything but its queue', async () => {
  const { session, enqueue, counts, reset } = await counted('trips/');
  reset();
  await session.leave(await enqueue());
  expect(counts).toEqual({ transactions: 2, keys: 1 });
});

test.each([
  '"weight":0,"limit":1,"callers":1',
  '"limit":1,"callers":1',
  '"weight":1,"limit":"2","callers":1',
  '"weight":',
])('a ticket with %s is refused as damaged, and lets nobody in', async (fields) => {
  const prefix = `damaged-${Buffer.from(fields).toString('hex')}/`;
  const { enqueue } = await sessionOn({ hosts: server.host, prefix });
  await server.ctl('put', `${prefix}job/slot`, `{"fairlock":1,"id":"a-1","label":"a",${fields}}`);
  await expect(enqueue()).rejects.toThrow(/is damaged/);
});

test.each<[string, (reply: any) => unknown]>([
  ['lacks a response', (reply) => reply.responses.pop()],
  ['has a read that was cut short', (reply) => Object.assign(reply.responses[0].response_range, { more: true })],
  ['has no revision', (reply) => Object.assign(reply.header, { revision: '0' })],
])('a reply that %s is an error, and not an empty queue', async (what, spoil) => {
  const client = clientOf({ hosts: server.host });
  const { session } = await sessionOn({ client, prefix: `${what}/` });
  const send = client.kv.txn.bind(client.kv);
  client.kv.txn = async (request) => {
    const reply = await send(request);
    spoil(reply);
    return reply;
  };
  await expect(session.inspect('job')).rejects.toThrow(/does not understand/);
});

test('a put that the watch should have left out is not taken for a deletion', async () => {
  const client = clientOf({ hosts: server.host });
  const types: string[] = [];
  const watch = client.watchClient.watch.bind(client.watchClient);
  client.watchClient.watch = async () => {
    const stream = await watch();
    stream.on('data', ({ events }) => types.push(...events.map(({ type }) => type)));
    const write = stream.write.bind(stream);
    stream.write = (request) =>
      write(request.create_request ? { create_request: { ...request.create_request, filters: [] } } : request);
    return stream;
  };
  const other = await sessionOn({ hosts: server.host, prefix: 'puts/' });
  const { enqueue, notices } = await sessionOn({ client, prefix: 'puts/' });
  const holders = [await other.enqueue(), await other.enqueue({ name: 'later' })];
  await enqueue();
  const later = await enqueue({ name: 'later' });
  await until('the watch has shown the four puts', () => types.length === 4);
  await other.session.enqueue(holders[0]!);
  await other.session.leave(holders[1]!);
  const grants = () => notices.filter(({ type }) => type === 'granted');
  await until('the later event has come', () => grants().length > 0);
  expect(grants()).toMatchObject([{ id: later.id }]);
});
