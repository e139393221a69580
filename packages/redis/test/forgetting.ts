// A holder and a rival on every client, to take through one fault of the server together.
import type { Driver, Hold, Locker } from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { expect } from 'vitest';

export interface Pair {
  name: string;
  hold: Hold;
  rival: Locker;
  /** Whether the holder still had the lock when the rival entered. */
  entry: Promise<{ token: number; wasHeld: boolean }>;
  hasEntered: boolean;
}

/** Each driver gives a holder, and a rival that waits behind it. */
export function contend(drivers: Driver[], names = drivers.map((_, index) => `job ${index}`)): Promise<Pair[]> {
  return Promise.all(
    drivers.map(async (driver, index) => {
      const [name, rival] = [names[index]!, lockerOn(driver, { outageMs: 60_000 })];
      const hold = await lockerOn(driver).lock(name).acquire();
      const entry = rival.lock(name).run(({ token }) => {
        pair.hasEntered = true;
        return { token, wasHeld: hold.held };
      });
      entry.catch(() => {});
      const pair = { name, hold, rival, entry, hasEntered: false };
      await queued(rival, name, 2);
      return pair;
    }),
  );
}

/** After the grace, each holder still has its hold and its token, and its release lets the rival in. */
export async function expectHoldersToGoOn(pairs: Pair[], onlooker?: Locker): Promise<void> {
  const check = async (pair: Pair) => {
    const { name, hold, rival, entry } = pair;
    const queue = await until('the grace is over, and the rival is back in the queue', async () => {
      const entries = await (onlooker ?? rival).inspect(name);
      return (pair.hasEntered || (entries.length === 2 && entries[0]!.kind === 'lock')) && entries;
    });
    expect([name, pair.hasEntered, hold.held]).toEqual([name, false, true]);
    expect(queue).toMatchObject([{ state: 'held', token: hold.token }, { state: 'waiting' }]);
    await hold.release();
    expect((await entry).token).toBeGreaterThan(hold.token);
  };
  await Promise.all(pairs.map(check));
}

/** For a fault that lasts too long for the holders to go on untold. */
export async function expectOneHolder(pairs: Pair[], onlooker: Locker): Promise<void> {
  await onlooker.ready();
  for (const { hold, entry } of pairs) {
    await hold.release();
    const { token, wasHeld } = await entry;
    expect([wasHeld, token > hold.token]).toEqual([false, true]);
  }
}
