import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import type { Enqueued, Notice, TicketRequest } from '@fairlock/core';
import { sqliteDriver } from '@fairlock/sqlite';
import { until } from '@fairlock/testbed';
import { expect, onTestFinished, test } from 'vitest';
import { newPath, open } from './programs.js';

const TICKET = { name: 'job', callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };
let lockers = 0;

/** A session of the driver, with no core above it. */
function sessionOn(path: string, label: string) {
  const lockerId = `locker${++lockers}`;
  const notices: Notice[] = [];
  const notify = (notice: Notice) => notices.push(notice);
  const session = sqliteDriver({ path }).open({ lockerId, label, leaseMs: 600_000, notify });
  onTestFinished(() => session.close());
  const enqueue = async (id: string, fields: Partial<TicketRequest> = {}) => {
    const request = { ...TICKET, id, ...fields };
    return { ...request, ...((await session.enqueue(request)) as Enqueued) };
  };
  const isGranted = (id: string) => notices.some((notice) => notice.type === 'granted' && notice.id === id);
  return { session, enqueue, isGranted, notices, lockerId };
}

/** Runs `body` in a process that has a `session`. Resolves, when it has run, to the way to kill that process. */
async function processThat(path: string, body: string) {
  const program = `
    const driver = require('@fairlock/sqlite').sqliteDriver({ path: process.argv[1] });
    const session = driver.open({ lockerId: 'child' + process.pid, label: 'child', leaseMs: 600000, notify() {} });
    const TICKET = ${JSON.stringify(TICKET)};
    (async () => { ${body}; console.log('done') })();
    setTimeout(() => {}, 120000);`;
  const child = spawn(process.execPath, ['-e', program, path], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child.stdout, 'data');
  return async () => {
    child.kill('SIGKILL');
    await once(child, 'exit');
  };
}

test('an offer outlives its killed sender, and a killed adopter frees the lock without waiting for a lease', async () => {
  const path = newPath();
  const killSender = await processThat(
    path,
    `const { token } = await session.enqueue({ ...TICKET, id: 'first' });
     await session.reassign({ name: 'job', id: 'first', token, newId: 'offer', keepMs: 600000 })`,
  );
  const { session, enqueue, isGranted } = sessionOn(path, 'waiter');
  await enqueue('waiter');
  await killSender();
  await session.names();
  const [offer] = await session.inspect('job');
  expect(offer).toMatchObject({ id: 'offer', state: 'held' });
  const adoption = { name: 'job', id: 'offer', token: offer?.token, newId: 'adopted' };
  const killAdopter = await processThat(path, `await session.reassign(${JSON.stringify(adoption)})`);
  expect(await session.inspect('job')).toMatchObject([{ id: 'adopted', token: offer?.token }, { state: 'waiting' }]);
  await killAdopter();
  await until('the waiter is granted', () => isGranted('waiter'));
});

test('a ticket keeps its age and its value on both clocks, and only one adopter gets it', async () => {
  const path = newPath();
  const [a, b, c] = [sessionOn(path, 'a'), sessionOn(path, 'b'), sessionOn(path, 'c')];
  const ticket = await a.enqueue('first', { callers: 3, value: 'é' });
  open(path).exec('UPDATE fairlock_tickets SET enqueued_at = enqueued_at - 3600000');
  const same = { token: ticket.token, callers: 3, value: 'é', ageMs: expect.closeTo(3_600_000, -5) };
  expect(await a.session.reassign!({ ...ticket, newId: 'offer', keepMs: 90_000 })).toEqual({
    state: 'held',
    ttlMs: 90_000,
  });
  expect(await c.session.inspect('job')).toMatchObject([{ ...same, id: 'offer' }]);
  const adopt = ({ session }: typeof a, newId: string) => session.reassign!({ ...ticket, id: 'offer', newId });
  expect(await adopt(b, 'b-1')).toEqual({ state: 'held', ttlMs: 600_000 });
  expect([(await adopt(c, 'c-1')).state, (await adopt(b, 'b-1')).state]).toEqual(['gone', 'held']);
  for (const id of ['first', 'offer']) await a.session.leave({ name: 'job', id });
  expect(await c.session.inspect('job')).toMatchObject([{ ...same, id: 'b-1', label: 'b' }]);
});

test('the adopter of a waiting ticket is granted when the holder is killed', async () => {
  const path = newPath();
  const kill = await processThat(path, "await session.enqueue({ ...TICKET, id: 'holder' })");
  const [a, b] = [sessionOn(path, 'a'), sessionOn(path, 'b')];
  const ticket = await a.enqueue('first');
  expect(await b.session.reassign!({ ...ticket, newId: 'b-1' })).toMatchObject({ state: 'waiting', holder: 'child' });
  await a.session.close();
  await kill();
  await until('the adopter is granted', () => b.isGranted('b-1'));
});

test('a detailed inspect tells when each lease ends, and which lockers are alive', async () => {
  const path = newPath();
  const [a, closed] = [sessionOn(path, 'a'), sessionOn(path, 'closed')];
  await a.enqueue('holder');
  await closed.enqueue('kept', { keepMs: 90_000 });
  await closed.session.close();
  const kill = await processThat(path, "await session.enqueue({ ...TICKET, id: 'waiter' })");
  const within = (ms: number) => expect.toSatisfy((left) => left > ms - 60_000 && left <= ms);
  expect(await a.session.inspectInDetail!('job')).toMatchObject([
    { expiresInMs: within(600_000), isConnected: true },
    { expiresInMs: within(90_000), isConnected: undefined },
    { expiresInMs: within(600_000), isConnected: true },
  ]);
  await kill();
  expect((await a.session.inspectInDetail!('job'))[2]).toMatchObject({ id: 'waiter', isConnected: false });
});

test.each(['weight = 0', "weight = 'one'", 'weight_limit = 0', 'waiting = 2', "lease_ms = 'long'"])(
  "a holder's row with %s is refused as damaged, and lets nobody in",
  async (damage) => {
    const path = newPath();
    const { enqueue } = sessionOn(path, 'a');
    await enqueue('holder');
    open(path).exec(`UPDATE fairlock_tickets SET ${damage}`);
    await expect(enqueue('next')).rejects.toThrow(/damaged/);
  },
);

test('a token counter that is not a number is refused as damaged', async () => {
  const path = newPath();
  const { session, enqueue } = sessionOn(path, 'a');
  await session.ready();
  open(path).exec('UPDATE fairlock_meta SET last_token = 0.5');
  await expect(enqueue('first')).rejects.toThrow(/damaged/);
});

test('a line in the inbox that is no notice makes core ask the store', async () => {
  const path = newPath();
  const { session, notices, lockerId } = sessionOn(path, 'a');
  await session.ready();
  appendFileSync(`${path}-fairlock/${lockerId}.inbox`, '[{"type":"promoted","name":"job","id":"a","token":1}]\n');
  await until('the line is read', () => notices.length > 0);
  expect(notices).toEqual([{ type: 'missed' }]);
});
