import type { Locker } from '@fairlock/core';
import type { Database } from 'better-sqlite3';

export const SCHEMA =
  'CREATE TABLE accounts (id INTEGER PRIMARY KEY, balance BIGINT NOT NULL, fence BIGINT NOT NULL DEFAULT 0)';

const READ = 'UPDATE accounts SET fence = :token WHERE id = :id AND fence <= :token RETURNING balance';
const WRITE = 'UPDATE accounts SET balance = :balance WHERE id = :id AND fence = :token';

/** However long `change` is paused, it cannot overwrite a later holder's work. */
export function updateBalance(
  locker: Locker,
  db: Database,
  id: number,
  change: (balance: number) => Promise<number>,
): Promise<number> {
  return locker.lock(`account:${id}`).run(async ({ token }) => {
    const row = db.prepare<object, { balance: number }>(READ).get({ id, token });
    if (!row) throw new Error(`Account ${id} is missing, or a later holder has it`);
    const balance = await change(row.balance);
    if (db.prepare(WRITE).run({ id, token, balance }).changes === 0)
      throw new Error(`A later holder has account ${id}`);
    return balance;
  });
}
