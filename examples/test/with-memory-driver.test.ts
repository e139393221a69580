// A recipe: testing your own code with the memory driver. Lockers that share a driver stand for separate processes.
import { setImmediate } from 'node:timers/promises';
import { createLocker, type Locker, memoryDriver } from '@fairlock/core';
import { expect, test } from 'vitest';

/** The code under test. */
function sellTicket(locker: Locker, stock: { left: number }, pay: () => Promise<unknown>) {
  return locker.lock('stock').run(async ({ signal }) => {
    if (stock.left === 0) return false;
    await pay();
    signal.throwIfAborted();
    stock.left--;
    return true;
  });
}

test('two replicas do not both sell the last ticket', async () => {
  const driver = memoryDriver();
  await using a = createLocker({ driver });
  await using b = createLocker({ driver });
  const stock = { left: 1 };
  expect(await Promise.all([a, b].map((locker) => sellTicket(locker, stock, setImmediate)))).toEqual([true, false]);
});

test('nothing is sold when the lock is lost meanwhile', async () => {
  await using locker = createLocker({ driver: memoryDriver() });
  const stock = { left: 1 };
  await expect(sellTicket(locker, stock, () => locker.forceRelease('stock'))).rejects.toMatchObject({
    code: 'LOCK_LOST',
  });
  expect(stock.left).toBe(1);
});
