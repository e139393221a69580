import { setImmediate as settled } from 'node:timers/promises';
import { type Hold, memoryDriver } from '@fairlock/core';
import { lockerOn } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test, vi } from 'vitest';

const BATCH_MS = 100;

/** Queues a stranger's ticket, a turn of three callers, another stranger's and one more of ours, and begins the turn. */
async function turnOfThree() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const clock = {
    now: () => Date.now(),
    wall: () => Date.now(),
    nextTurn: (callback: () => void) => queueMicrotask(callback),
    after(ms: number, callback: () => void) {
      const timer = setTimeout(callback, ms);
      return { cancel: () => clearTimeout(timer), keepAlive() {} };
    },
  };
  const driver = memoryDriver({ clock });
  const locker = lockerOn(driver, { clock, batchMs: BATCH_MS, label: 'us' });
  const stranger = lockerOn(driver, { clock, label: 'stranger' });
  onTestFinished(() => void vi.useRealTimers());
  const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms).then(() => settled());
  const call = (on = locker) => {
    const hold = on.lock('a').acquire({ within: null });
    hold.catch(() => {});
    return hold;
  };
  const first = await call(stranger);
  // The first goes at once, in a ticket of its own.
  const [lone, ...turn] = [call(), call(), call(), call()];
  await pass(BATCH_MS);
  void call(stranger);
  await settled();
  void call();
  await pass(BATCH_MS);
  await first.release();
  await (await lone!).release();
  const queue = async () => (await locker.inspect('a')).map(({ label, callers }) => `${label} ${callers}`);
  expect(await queue()).toEqual(['us 3', 'stranger 1', 'us 1']);
  const releaseAndCall = async (hold?: Promise<Hold>) => {
    await (await hold!).release();
    void call();
    await settled();
  };
  return { turn, pass, call, queue, releaseAndCall };
}

test('the last caller of a turn follows at once when the rest of the turn has been sent', async () => {
  const { turn, pass, call, queue, releaseAndCall } = await turnOfThree();
  await releaseAndCall(turn[0]);
  await releaseAndCall(turn[1]);
  await pass(BATCH_MS);
  await releaseAndCall(turn[2]);
  expect(await queue()).toEqual(['stranger 1', 'us 1', 'us 2', 'us 1']);
  void call();
  await settled();
  expect(await queue(), 'a later call waits for company again').toHaveLength(4);
});

test('a turn that is shorter than batchMs comes back in one ticket, and waits for company', async () => {
  const { turn, pass, call, queue, releaseAndCall } = await turnOfThree();
  for (const hold of turn) await releaseAndCall(hold);
  void call();
  await pass(BATCH_MS - 1);
  expect(await queue()).toEqual(['stranger 1', 'us 1']);
  await pass(1);
  expect(await queue()).toEqual(['stranger 1', 'us 1', 'us 4']);
});

test('a batch that has waited half of batchMs goes with a leave', async () => {
  const { turn, pass, queue, releaseAndCall } = await turnOfThree();
  await releaseAndCall(turn[0]);
  await releaseAndCall(turn[1]);
  await pass(BATCH_MS / 2);
  expect(await queue()).toHaveLength(3);
  await (await turn[2]!).release();
  expect(await queue()).toEqual(['stranger 1', 'us 1', 'us 2']);
});
