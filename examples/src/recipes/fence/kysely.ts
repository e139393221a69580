import { type FencedHold, fence } from '@fairlock/postgres';
import { CompiledQuery, type Kysely, type Transaction } from 'kysely';

/** Runs `work` in a fenced transaction. Pass that on to nested functions, so that they need no transaction of their own. */
export function inFencedTransaction<DB, T>(
  db: Kysely<DB>,
  hold: FencedHold,
  work: (trx: Transaction<DB>) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (trx) => {
    await fence({ query: (text, values) => trx.executeQuery(CompiledQuery.raw(text, values)) }, hold);
    return work(trx);
  });
}
