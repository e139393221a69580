import pg from 'pg';

/** A pool whose transactions the server ends after `idleMs` without a statement, so that a paused holder blocks nobody for long. */
export function createPool(url: string, idleMs: number): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, idle_in_transaction_session_timeout: idleMs });
  // When the server ends a session, its next query fails. Without these listeners, the process would crash as well.
  const ignore = (): void => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}
