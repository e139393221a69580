import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_LIMIT } from '@fairlock/core';
import { ROOT, startRedis } from '@fairlock/testbed';
import { started } from '@fairlock/testbed/vitest';
import fc from 'fast-check';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { QUEUE_LUA } from '../src/script.generated.js';
import { owned } from './clients.js';

const RELEASED_LUA = readFileSync(join(ROOT, 'test/fixtures/redis-1.lua'), 'utf8');
const LEASES_MS = [10_000, 10_000, 25_000];

const OPERATION = fc.record({
  action: fc.constantFrom(
    'new',
    'new',
    'new',
    'new',
    'release',
    'release',
    'release',
    'again',
    'renew',
    'leave',
    'evict',
  ),
  which: fc.nat(),
  detail: fc.oneof(
    fc.constantFrom('1', '3', '1024'),
    fc
      .constantFrom(
        [2, 2, NO_LIMIT, false, false, ''],
        [1, 1, 2, false, false, ''],
        [1, 2, 2, false, false, ''],
        [1, 2, 3, false, false, ''],
        [1, 1, 1, true, false, ''],
        [1, 1, 1, false, 3_000, ''],
        [1, 1, 1, false, false, '"a value"'],
      )
      .map((request) => JSON.stringify(request)),
  ),
});

const CALL = fc.record({
  laterUs: fc.constantFrom(0, 40, 40, 40, 2_000, 2_000, 2_000, 4_000_000, 7_000_000),
  sender: fc.nat(LEASES_MS.length - 1),
  isUpgraded: fc.constantFrom(true, true, true, false),
  operations: fc.array(OPERATION, { minLength: 1, maxLength: 2 }),
});

test('in a rolling deploy, the two scripts together give the answers and grants of the released one alone', async () => {
  const { port } = await started(startRedis());
  const [client, listener] = [await owned(new Redis(port, '127.0.0.1')), await owned(new Redis(port, '127.0.0.1'))];
  for (const [name, lua] of Object.entries({ released: RELEASED_LUA, present: QUEUE_LUA })) {
    expect(lua.split("redis.call('TIME')")).toHaveLength(2);
    client.defineCommand(name, { numberOfKeys: 1, lua: lua.replace("redis.call('TIME')", '{ 0, ARGV[2] }') });
  }
  const grants = new Map<string, string[]>();
  listener.on('message', (channel: string, message: string) => {
    const [type, token, id, key = ''] = message.split(' ');
    if (type === 'granted') grants.get(key)?.push(`${channel} ${token} ${id}`);
  });
  await listener.subscribe(...LEASES_MS.map((_, sender) => `locker-${sender}`));
  const serverId = /run_id:(\w{12})/.exec(await client.info('server'))![1];
  let granted = 0;

  const property = fc.asyncProperty(fc.array(CALL, { maxLength: 50, size: 'max' }), async (calls) => {
    const [old, mixed] = [`old-${grants.size}`, `mixed-${grants.size}{job}`];
    grants.set(old, []).set(mixed, []);
    // An hour ahead, so that no key expires on the server's own clock.
    let nowUs = (Date.now() + 3_600_000) * 1_000;
    // This begins the ledger early enough for its grace to be over.
    await client.present(mixed, ['""', '""', '', 1, 0, 3_000, 1, '', 'beat', '', '', ''].join('\0'), nowUs - 4_000_000);
    let live: string[] = [];
    const sent: { id: string; detail: string; token?: string }[] = [];

    for (const { laterUs, sender, isUpgraded, operations } of calls) {
      nowUs += laterUs;
      const both = async (fields: string[]): Promise<string> => {
        const callWith = (...settings: unknown[]) =>
          [`"locker-${sender}"`, `"label ${sender}"`, ...settings, ...fields, ''].join('\0');
        const call = callWith(LEASES_MS[sender]);
        // Every locker is watched and alive, and one of them has a takeoverMs.
        const upgradedCall = callWith(serverId, LEASES_MS[sender], sender === 0 ? 500 : 0, 3_000, 1, '0');
        const [expected, answer] = await Promise.all([
          client.released(old, call, nowUs),
          isUpgraded ? client.present(mixed, upgradedCall, nowUs) : client.released(mixed, call, nowUs),
        ]);
        // The released script sends a lone token as an integer. Every release of the driver reads a reply as text.
        // Today's has a last line, about the ledger, and names a kept ticket's end. After an operation that no shortcut takes,
        // it spells out a free lock's answer.
        const lines = String(expected).split('\n');
        const asReleased = (line: string, at: number) =>
          line.startsWith(`held\t${lines[at]}\t${LEASES_MS[sender]}\t`) ? lines[at] : line.replace(/^until\t\d+\t/, '');
        if (isUpgraded) expect(answer.split('\n').slice(0, -1).map(asReleased)).toEqual(lines);
        else expect(answer).toBe(expected);
        return String(expected);
      };
      await both(
        operations.flatMap(({ action, which, detail }) => {
          const ticket = sent[which % sent.length];
          if (action === 'new' || !ticket) {
            const id = `t${sent.length}`;
            sent.push({ id, detail });
            return ['enqueue', id, detail];
          }
          if (action === 'again') return ['enqueue', ticket.id, ticket.detail];
          if (action === 'release') return ['leave', live[5] ?? 'none', ''];
          return [action, ticket.id, action === 'leave' ? '' : (ticket.token ?? '1')];
        }),
      );
      // Eight fields for each ticket: the first is its token, and the sixth its id.
      live = (await both(['inspect', '', ''])).split('\t');
      for (const ticket of sent) ticket.token = live[live.indexOf(ticket.id) - 5] ?? ticket.token;
      const [[, oldTtl], [, mixedTtl]] = await client.multi().pttl(old).pttl(mixed).exec();
      expect(Math.abs(oldTtl - mixedTtl)).toBeLessThan(1_000);
      await listener.ping();
      expect(grants.get(mixed)).toEqual(grants.get(old));
    }
    granted += grants.get(old)?.length ?? 0;
  });
  await fc.assert(property, { seed: 20_261_226, numRuns: 300 });
  expect(granted).toBeGreaterThan(500);
});

const PLAIN_OPERATION = fc.record({
  key: fc.constantFrom('p{job}', 'p{job}', 'p{other}'),
  action: fc.constantFrom('enqueue', 'enqueue', 'enqueue', 'leave', 'leave', 'leave', 'leave', 'again'),
});

const PLAIN_CALL = fc.record({
  laterUs: fc.constantFrom(1, 41, 41, 2_001, 2_001, 3_100_001, 3_100_001, 11_000_001),
  operations: fc.array(PLAIN_OPERATION, { minLength: 1, maxLength: 3 }),
  mishap: fc.oneof({ weight: 8, arbitrary: fc.constant('') }, fc.constantFrom('eviction', 'flush', 'old file')),
});

test('the shortcuts answer and store what the rules would, also after a loss', async () => {
  const client = await owned(new Redis((await started(startRedis())).port, '127.0.0.1'));
  const lua = QUEUE_LUA.replace("redis.call('TIME')", '{ 0, ARGV[2] }');
  // This leaves only the shortcut that does not read the ledger, which the test above covers.
  const [before, after, ...more] = lua.split('if isOrdinary and not isLastLeave and');
  expect([typeof after, more]).toEqual(['string', []]);
  client.defineCommand('whole', { lua });
  client.defineCommand('rules', { lua: `${before}if false and${after}` });

  let takenAtOnce = 0;
  // For a free lock, the shortcut answers with the token alone.
  const spelledOut = (reply: string) =>
    reply.replace(/^\d+$/gm, (token) => {
      takenAtOnce++;
      return `held\t${token}\t10000\t1`;
    });
  const play = async (script: string, calls, startUs: number) => {
    const [ledger, ids, seen] = ['p{0}:ledger', { 'p{job}': [], 'p{other}': [] }, [] as unknown[]];
    let [nowUs, count] = [startUs, 0];
    await client.flushall();
    for (const { laterUs, operations, mishap } of calls) {
      const keys = operations.map(({ key }) => key);
      nowUs += laterUs;
      if (mishap === 'eviction') await client.del(keys[0]);
      if (mishap === 'flush') await client.flushall();
      const state = mishap === 'old file' && (await client.hgetBuffer(ledger, 'state'));
      // The state begins with the ledger's id and the server's two, each of 12 characters and a NUL.
      if (state) await client.hset(ledger, 'state', state.fill('z', 13, 25).fill('z', 26, 38));
      const fields = operations.flatMap(({ key, action }) => {
        if (action === 'leave') return [action, ids[key].shift() ?? 'none', ''];
        if (action === 'enqueue' || ids[key].length === 0) ids[key].push(`t${count++}`);
        return ['enqueue', ids[key].at(-1), 2];
      });
      const call = ['"locker"', '"label"', '', 10_000, 0, 3_000, 1, '0', ...fields, ''].join('\0');
      seen.push(spelledOut(await client[script](keys.length, ...keys, call, nowUs)).split('\n', keys.length));
      for (const key of keys) seen.push((await client.pttl(key)) > 0, await client.hgetallBuffer(key));
      seen.push(await client.hgetallBuffer(ledger));
    }
    return seen;
  };
  const property = fc.asyncProperty(fc.array(PLAIN_CALL, { maxLength: 30, size: 'max' }), async (calls) => {
    // An hour ahead, so that no key expires on the server's own clock.
    const startUs = (Math.floor(Date.now() / 64) * 64 + 3_600_000) * 1_000;
    expect(await play('whole', calls, startUs)).toEqual(await play('rules', calls, startUs));
  });
  await fc.assert(property, { seed: 20_261_231, numRuns: 150 });
  expect(takenAtOnce).toBeGreaterThan(100);
});
