import { type FencedHold, fence } from '@fairlock/postgres';
import type { Pool, PoolClient } from 'pg';

/** Runs `work` in a fenced transaction. Pass its client on to nested functions, so that they need no transaction of their own. */
export async function inFencedTransaction<T>(
  pool: Pool,
  hold: FencedHold,
  work: (client: PoolClient) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query('begin');
    await fence(client, hold);
    const result = await work(client);
    await client.query('commit');
    return result;
  } catch (error) {
    await client.query('rollback').catch(() => {});
    throw error;
  } finally {
    client.release();
  }
}
