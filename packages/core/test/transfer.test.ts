// What `transfer` and `adopt` refuse. The conformance suite has what they do.
import { createHash } from 'node:crypto';
import { memoryDriver } from '@fairlock/core';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { gate, never, withSession } from './wrap.js';

const TTL = { ttlMs: 60_000 };

test('only the outermost hold of a plain lock is transferred, and a refusal leaves the hold as it was', async () => {
  const locker = lockerOn(memoryDriver());
  const lock = locker.lock('a');
  const refuses = async (hold: any, why: RegExp, options: unknown = TTL) => {
    await expect(hold.transfer(options)).rejects.toThrow(why);
    expect(hold.held).toBe(true);
  };
  await lock.run(async (outer) => {
    await lock.run((inner) => refuses(inner, /re-entry/));
    const done = gate();
    const branch = lock.run(() => done.opened, { within: outer });
    await refuses(outer, /have yet to end/);
    done.open();
    await branch;
    await refuses(outer, /ttlMs must be a number/, {});
    await refuses(outer, /no option 'ttl'/, { ttl: 5 });
    await refuses(outer, /must be an object/, 5);
  });
  await locker.readWriteLock('a').read.run((hold) => refuses(hold, /not of a plain lock/));
  await locker.semaphore('a', 1).run((hold) => refuses(hold, /not of a plain lock/));
  await locker.multiLock(['a', 'b']).run((hold) => refuses(hold, /multi-lock/));
  await locker.oncePer('job', 1_000, (hold) => refuses(hold, /not of a plain lock/), { aligned: false });
  const { transfer } = await lock.acquire();
  await transfer(TTL);
  await expect(transfer(TTL)).rejects.toThrow(/transferred already/);
});

test('a driver without the ability refuses both steps, and the hold stays', async () => {
  const store = memoryDriver();
  const locker = lockerOn(withSession(store, () => ({ reassign: undefined })));
  const refusal = { code: 'LOCK_STORE', message: expect.stringContaining('this driver cannot transfer') };
  const hold = await locker.lock('a').acquire();
  await expect(hold.transfer(TTL)).rejects.toMatchObject(refusal);
  expect(hold.held).toBe(true);
  const pass = await lockerOn(store)
    .lock('b')
    .run((each) => each.transfer(TTL));
  await expect(locker.adopt(pass)).rejects.toMatchObject(refusal);
});

test('a damaged pass is refused as such, and one with white space around it is not', async () => {
  const locker = lockerOn(memoryDriver());
  const pass = await locker.lock('é "a"\n').run((hold) => hold.transfer(TTL));
  const changed = Array.from(pass, (c, at) => pass.slice(0, at) + (c === 'x' ? 'y' : 'x') + pass.slice(at + 1));
  for (const damaged of ['', pass.slice(0, -1), pass + pass, `"${pass}"`, ...changed]) {
    await expect(locker.adopt(damaged)).rejects.toThrow(/This pass is damaged/);
  }
  await expect(locker.adopt(pass.replace('fairlock1', 'fairlock2'))).rejects.toThrow(/format fairlock2/);
  await expect(locker.adopt(undefined as any)).rejects.toThrow(/must be the string that transfer gave/);
  expect((await locker.adopt(` ${pass}\n`)).name).toBe('é "a"\n');
});

const ID = 'pass-0123456789abcdef0123-1k';
const withChecksum = (content: unknown) => {
  const body = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)).toString('base64url');
  return `fairlock1.${body}.${createHash('sha256').update(body).digest('base64url').slice(0, 8)}`;
};

test.each<[string, unknown]>([
  ['no JSON', 'not JSON'],
  ['no fields', null],
  ['too few fields', ['a', ID, 5]],
  ['too many fields', ['a', ID, 5, 5, 5]],
  ['a number for a name', [1, ID, 5, 5]],
  ['an empty name', ['', ID, 5, 5]],
  ['a long name', ['é'.repeat(513), ID, 5, 5]],
  ['a name that is not well formed', ['\ud800', ID, 5, 5]],
  ['the reserved name', ['fairlock-waits-6f1c0b9e4a7d42e38c55d0a1b7f39e24', ID, 5, 5]],
  ['an array for an id', ['a', [ID], 5, 5]],
  ["a holder's id", ['a', ID.replace('pass-', ''), 5, 5]],
  ["a period claim's id", ['a', ID.replace('pass', 'once'), 5, 5]],
  ['more after the id', ['a', `${ID}\n`, 5, 5]],
  ['text for a token', ['a', ID, '5', 5]],
  ['a negative token', ['a', ID, -5, -5]],
  ['a fraction for a token', ['a', ID, 5, 5.5]],
  ["a hold's token below its ticket's", ['a', ID, 5, 4]],
  ["a hold's token beyond its ticket's", ['a', ID, 5, 5 + 1_024]],
])('a pass with a right checksum and %s is refused as damaged', async (_, content) => {
  await expect(lockerOn(memoryDriver()).adopt(withChecksum(content))).rejects.toThrow(/This pass is damaged/);
});

test('a pass whose fields are all in range is taken to the store', async () => {
  const pass = withChecksum(['a', ID, 5, 5 + 1_023]);
  await expect(lockerOn(memoryDriver()).adopt(pass)).rejects.toMatchObject({ reason: 'pass-gone' });
});

test('a transfer that gets no answer rejects, and frees the lock even if the store had done it', async () => {
  const driver = withSession(memoryDriver(), (session) => ({
    reassign: (request) => session.reassign!(request).then(never),
  }));
  const locker = lockerOn(driver, { outageMs: 50 });
  await expect(locker.lock('a').run((hold) => hold.transfer(TTL))).rejects.toMatchObject({ code: 'LOCK_STORE' });
  await queued(locker, 'a', 0);
});

test('a pass that expires before the store has confirmed it is not called an eviction', async () => {
  // This is what a store answers for a chained ticket, while the leave of the one ahead is on its way.
  const answers = [{ state: 'waiting', ttlMs: 1 }, { state: 'gone' }] as const;
  let copies = 0;
  const locker = lockerOn(withSession(memoryDriver(), () => ({ reassign: async () => answers[copies++]! })));
  const hold = await locker.lock('a').acquire();
  await expect(hold.transfer({ ttlMs: 1 })).rejects.toMatchObject({ code: 'LOCK_LOST', reason: 'pass-gone' });
  await queued(locker, 'a', 0);
});

test('close waits for a transfer that is under way', async () => {
  const [store, answer] = [memoryDriver(), gate()];
  const slow = withSession(store, (session) => ({
    reassign: (request) => answer.opened.then(() => session.reassign!(request)),
  }));
  const locker = lockerOn(slow);
  const pass = (await locker.lock('a').acquire()).transfer(TTL);
  const closing = locker.close();
  setImmediate(answer.open);
  await closing;
  expect((await lockerOn(store).adopt(await pass)).held).toBe(true);
});

test('a failed transfer frees the lock even if the store does it between the two requests that take it back', async () => {
  const store = memoryDriver();
  let late: (() => Promise<unknown>) | undefined;
  const driver = withSession(store, (session) => ({
    reassign: (request) => {
      late = () => session.reassign!(request);
      return never();
    },
    leave: async (ticket) => {
      if (!ticket.id.startsWith('pass-')) await new Promise(setImmediate).then(late);
      return session.leave(ticket);
    },
  }));
  const locker = lockerOn(driver);
  const transfer = (await locker.lock('a').acquire()).transfer(TTL).catch((error) => error.code);
  await locker.close({ graceMs: 0 });
  expect(await transfer).toBe('LOCK_CLOSED');
  await new Promise(setImmediate);
  expect(await lockerOn(store).inspect('a')).toEqual([]);
});

test('a transfer takes its entry along, so the callers that shared it go to the back, in their order', async () => {
  const driver = memoryDriver();
  const [a, b, blocker] = [lockerOn(driver), lockerOn(driver), await lockerOn(driver).lock('job').acquire()];
  const order: string[] = [];
  const join = (locker: typeof a, label: string) => locker.lock('job').run(() => order.push(label));
  const calls = [join(a, 'a0'), a.lock('job').run((hold) => hold.transfer({ ttlMs: 50 })), join(a, 'a2')];
  await queued(b, 'job', 3);
  calls.push(join(a, 'a3'));
  await queued(b, 'job', 4);
  calls.push(join(b, 'b'));
  await queued(b, 'job', 5);
  await blocker.release();
  await Promise.all(calls);
  expect(order).toEqual(['a0', 'b', 'a2', 'a3']);
});
