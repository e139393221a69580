// A balance in a PostgreSQL of its own, which no fault strikes. Only `fence` protects it, whichever store has the locks.
import { type Hold, LockLostError } from '@fairlock/core';
import { fence } from '@fairlock/postgres';
import pg from 'pg';

export const CREATE_WALLET = 'create table wallet as select 0 as balance, 0 as writes, 0 as refusals';
export const CHECK_WALLET = 'select refusals as "refusedWrites", writes - balance as "lostUpdates" from wallet';

/** One client's way to the wallet. */
export class Wallet {
  readonly #pool: pg.Pool;
  readonly #isFenced: boolean;

  constructor(url: string, isFenced: boolean) {
    this.#pool = new pg.Pool({ connectionString: url, allowExitOnIdle: true });
    this.#isFenced = isFenced;
  }

  /**
   * Reads the balance, and returns the way to write it back with one more. Those are two transactions, so no row lock spans
   * them, and only the token can keep out a holder that was paused in between.
   */
  async beginDeposit(hold: Hold): Promise<() => Promise<unknown>> {
    const { balance } = (await this.#transact(hold, 'select balance from wallet')).rows[0];
    return () => this.#transact(hold, 'update wallet set balance = $1, writes = writes + 1', [balance + 1]);
  }

  async #transact(hold: Hold, statement: string, values?: unknown[]): Promise<pg.QueryResult> {
    const client = await this.#pool.connect();
    try {
      await client.query('begin');
      if (this.#isFenced) await fence(client, hold);
      const result = await client.query(statement, values);
      await client.query('commit');
      return result;
    } catch (error) {
      await client.query('rollback');
      if (error instanceof LockLostError) await client.query('update wallet set refusals = refusals + 1');
      throw error;
    } finally {
      client.release();
    }
  }
}
