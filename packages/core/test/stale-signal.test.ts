// Straight after a stall no timer has fired yet, so a signal must read the clock when it is asked.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Locker, memoryDriver } from '@fairlock/core';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { skippingClock, stall } from './wrap.js';

type Use = (hold: { signal: AbortSignal }) => unknown;

const HOLDS: Record<string, (locker: Locker, use: Use) => Promise<unknown>> = {
  'a lock': (locker, use) => locker.lock('a').run(use),
  'a re-entry': (locker, use) => locker.lock('a').run(() => locker.lock('a').run(use)),
  'a multi-lock': (locker, use) => locker.multiLock(['a', 'b']).run(use),
  "a leader's term": (locker, use) => {
    const election = locker.election('a');
    return election.campaign(async (term) => {
      use(term);
      await election.resign();
    });
  },
};

const READS: Record<string, (signal: AbortSignal) => unknown> = {
  aborted: (signal) => (signal.aborted ? signal.reason : undefined),
  reason: (signal) => signal.reason,
  throwIfAborted: (signal) => {
    try {
      return signal.throwIfAborted();
    } catch (error) {
      return error;
    }
  },
  'AbortSignal.any': (signal) => AbortSignal.any([signal]).reason,
};

describe.each(Object.entries(HOLDS))('the signal of %s', (_, under) => {
  test.each(Object.entries(READS))('shows a lapsed lease through %s, and tells its listeners once', async (_, read) => {
    const clock = skippingClock();
    const seen: unknown[] = [];
    await under(lockerOn(memoryDriver(), { clock }), ({ signal }) => {
      signal.addEventListener('abort', () => seen.push('told'));
      seen.push(read(signal));
      clock.skip(30_000);
      seen.push(read(signal));
    }).catch(() => {});
    expect(seen).toMatchObject([undefined, 'told', { code: 'LOCK_LOST', reason: 'expired' }]);
  });
});

test('fetch and timers take the signal, and start nothing on a stale one', async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const clock = skippingClock();
  const lock = lockerOn(memoryDriver(), { clock }).lock('a');
  const { signal } = await lock.acquire();
  expect(Object.getPrototypeOf(signal)).toBe(AbortSignal.prototype);
  expect(await (await fetch(url, { signal })).text()).toBe('1');
  const nap = sleep(60_000, undefined, { signal }).catch((error) => error);
  clock.skip(30_000);
  await expect(fetch(url, { signal })).rejects.toMatchObject({ reason: 'expired' });
  expect([await nap, requests]).toMatchObject([{ name: 'AbortError', cause: { reason: 'expired' } }, 1]);
});

test("a queue does not find the loss of a waiter's signal in the middle of a hand-over", async () => {
  const locker = lockerOn(memoryDriver(), { maxWaiters: 1 });
  const [b, outer] = [locker.lock('b'), await locker.lock('a').acquire({ maxHoldMs: 60_000 })];
  const ahead = await b.acquire();
  const call = b.run(() => {}, { signal: outer.signal }).catch(() => {});
  await queued(locker, 'b', 2);
  outer.extend(1);
  stall(2);
  await Promise.all([ahead.release(), call]);
  // A waiter that was settled twice would have left room for two.
  await b.acquire();
  b.acquire().catch(() => {});
  await expect(b.acquire({ timeoutMs: 100 })).rejects.toMatchObject({ code: 'LOCK_QUEUE_FULL' });
});
