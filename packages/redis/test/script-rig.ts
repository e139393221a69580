// Calls the queue script directly, on a server of its own and a clock that the test moves. Each locker is one letter.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, startRedis } from '@fairlock/testbed';
import { Redis } from 'ioredis';
import { afterAll, beforeEach, expect } from 'vitest';
import { QUEUE_LUA } from '../src/script.generated.js';

const RELEASED_LUA = readFileSync(join(ROOT, 'test/fixtures/redis-1.lua'), 'utf8');
const onTestClock = (lua: string) => lua.replace("redis.call('TIME')", '{ 0, ARGV[2] }');

const server = await startRedis();
export const [client, subscriber] = [new Redis(server.url), new Redis(server.url)];
const SERVER_ID = /run_id:(\w{12})/.exec(await client.info('server'))![1]!;
afterAll(async () => {
  for (const each of [client, subscriber]) each.disconnect();
  await server.stop();
});

export const clock = { nowMs: 0 };
let notices: string[] = [];
export const tokens = new Map<string, string>();
subscriber.on('message', (channel: string, message: string) => {
  const [type, number, id] = message.split(' ');
  notices.push(`${channel}: ${type} ${type === 'due' ? number : id}`);
});

export async function reset() {
  await Promise.all([client.flushall(), subscriber.subscribe('a', 'b', 'c', 'd', 'e')]);
  // An hour ahead, so that no key expires on the server's own clock.
  [clock.nowMs, notices] = [Date.now() + 3_600_000, []];
}

beforeEach(reset);

export const die = (...lockers: string[]) => subscriber.unsubscribe(...lockers);

export async function takeNotices() {
  await subscriber.ping();
  return notices.splice(0);
}

interface Sender {
  locker?: string;
  serverId?: string;
  takeoverMs?: number;
  isReleased?: boolean;
}

/** Unless `sender` names another, the call comes from the locker whose letter begins the ticket's id. */
export async function call(kind: string, id: string, detail: string, sender: Sender = {}) {
  const { locker = id[0], serverId = SERVER_ID, takeoverMs = 0, isReleased } = sender;
  const settings = isReleased ? [60_000] : [serverId, 60_000, takeoverMs, 0, 0, ''];
  const argument = [`"${locker}"`, '"label"', ...settings, kind, id, detail, ''].join('\0');
  const lua = onTestClock(isReleased ? RELEASED_LUA : QUEUE_LUA);
  const fields = String(await client.eval(lua, 1, 'lock', argument, clock.nowMs * 1_000))
    .split('\n')[0]!
    .split('\t');
  expect(fields[0]).not.toBe('error');
  return fields;
}

export async function enqueue(id: string, sender?: Sender, detail = '1') {
  const fields = await call('enqueue', id, detail, sender);
  tokens.set(id, fields[1] ?? fields[0]!);
  return fields.length === 1 ? 'held' : fields[0];
}

export async function renew(id: string, sender?: Sender) {
  const [state, , , , dueInMs] = await call('renew', id, tokens.get(id)!, sender);
  return state === 'waiting' && Number(dueInMs) < 10_000 ? `due in ${dueInMs}` : state;
}

export const leave = (id: string, sender?: Sender) => call('leave', id, '', sender);
export const evict = (id: string) => call('evict', id, tokens.get(id)!, { locker: 'e' });
export const queue = async () => (await call('inspect', 'x', '')).filter((_, index) => index % 8 === 5);
