// Keeps a holder that has lost its lock from committing. The rule itself is in sql/fence.sql.
import { checkInteger, checkOptions, checkText, LockLostError, LockStoreError } from '@fairlock/core';
import { refusalWithSql } from './set-up.js';
import { checkIdentifier, DEFAULT_SCHEMA, fillIn, quoteIdentifier } from './setup-sql.js';
import { FENCE_SETUP_SQL } from './sql.generated.js';

/** A connection that is inside a transaction: a client of the package `pg`, or anything else with its `query`. */
export interface PostgresTransaction {
  query(text: string, values: unknown[]): Promise<{ readonly rows: readonly unknown[] }>;
}

/** What `fence` reads of a hold. A multi-lock's hold has `tokens`. */
export interface FencedHold {
  readonly name: string;
  readonly token: number;
  readonly tokens?: ReadonlyMap<string, number> | undefined;
}

/** The options of `fence`. */
export interface FenceOptions {
  /** Where its table and functions are. Default `fairlock`. */
  schema?: string | undefined;
}

const NEEDS_TRANSACTION = 'fence protects only a transaction: give it the client on which you have sent "begin"';

/**
 * Call this first in a transaction, under an exclusive hold from any store. If a later holder has committed a fenced
 * transaction, it rejects with `LockLostError`, and this one cannot commit. Otherwise the fenced transactions of later holders
 * wait until this one has ended. It creates its table on first use.
 */
export async function fence(
  transaction: PostgresTransaction,
  hold: FencedHold,
  options: FenceOptions = {},
): Promise<void> {
  checkOptions('fence', options, ['schema']);
  const schema = checkIdentifier('schema', options.schema ?? DEFAULT_SCHEMA);
  // The server finds every other call outside a transaction. A pool could by chance pick a connection that is inside one.
  if (typeof transaction?.query !== 'function' || 'totalCount' in transaction) throw new TypeError(NEEDS_TRANSACTION);
  const { name, token, tokens = new Map([[name, token]]) } = hold;
  // Every transaction locks the rows in this order, so no two wait for each other.
  const names = [...tokens.keys()].sort();
  const values = [
    names.map((each) => Buffer.from(checkText("The hold's name", each)).toString('hex')),
    names.map((each) => checkInteger("The hold's token", tokens.get(each), 0)),
  ];
  const quoted = quoteIdentifier(schema);
  try {
    // A call of a missing function would end the transaction. The answer is not remembered, since a rollback can change it.
    const missing = await transaction.query('select 1 where to_regclass($1) is null', [`${quoted}.fairlock_fences`]);
    if (missing.rows.length > 0) await transaction.query(fillIn(FENCE_SETUP_SQL, schema), []);
    await transaction.query(
      `select ${quoted}.fairlock_fence(decode(name, 'hex'), token) from unnest($1::text[], $2::bigint[]) as held (name, token)`,
      values,
    );
  } catch (error) {
    throw explain(error, name, schema);
  }
}

/** Any other error stays as it is, so that the application's code for retrying a transaction knows it. */
function explain(error: unknown, name: string, schema: string): unknown {
  const { code, message, detail } = Object(error) as { code?: string; message?: string; detail?: string };
  if (code === 'FL002') return new LockLostError(detail ? Buffer.from(detail, 'hex').toString() : name, 'fenced');
  if (code === 'FL003') return new TypeError(NEEDS_TRANSACTION);
  if (code !== 'FL004' && code !== '42501') return error;
  const refusal = refusalWithSql(
    schema,
    `fence cannot create or use its table (${message}). Have an administrator run the SQL of postgresSetupSql, with the ` +
      `option role set to the application's role.`,
  );
  return new LockStoreError(name, refusal.message, refusal);
}
