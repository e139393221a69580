import type { FencedHold } from '@fairlock/postgres';
import { sql } from 'drizzle-orm';
import type { NodePgDatabase } from 'drizzle-orm/node-postgres';

type Transaction = Parameters<Parameters<NodePgDatabase['transaction']>[0]>[0];

/**
 * Runs `work` in a fenced transaction. Pass that on to nested functions, so that they need no transaction of their own.
 * A migration must have run `postgresSetupSql()`. A refusal is an error whose `cause.code` is `FL002`.
 */
export function inFencedTransaction<T>(
  db: NodePgDatabase,
  hold: FencedHold,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  const tokens = hold.tokens ?? new Map([[hold.name, hold.token]]);
  return db.transaction(async (tx) => {
    for (const name of [...tokens.keys()].sort()) {
      await tx.execute(sql`select fairlock.fairlock_fence(${name}, ${tokens.get(name)})`);
    }
    return work(tx);
  });
}
