import { createLocker, type Driver } from '@fairlock/core';
import type { Site } from '../shared/stores.js';
import { range } from './core.js';

/** The largest size that the tickets' table reaches, with its indexes. Every hold has a ticket and a name of its own. */
export async function largestTableKb(driver: Driver, site: Site, holds: number): Promise<number> {
  const client = new (await import('pg')).default.Client(site.postgres);
  await client.connect();
  await using locker = createLocker({ driver });
  let [done, largestBytes] = [0, 0];
  for (const step of range(50)) {
    const loop = async (): Promise<void> => {
      while (done < (holds * (step + 1)) / 50) await locker.lock(`${site.tag}-${done++}`).run(() => {});
    };
    await Promise.all(range(100).map(loop));
    const { rows } = await client.query("select pg_total_relation_size('fairlock.fairlock_tickets') as bytes");
    largestBytes = Math.max(largestBytes, Number(rows[0].bytes));
  }
  await client.end();
  return largestBytes / 1_000;
}
