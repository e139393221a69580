import { randomBytes } from 'node:crypto';
import type { Presence } from './format.js';
import type { Connection } from './transport/connection.js';

/** Shows the server that a locker is alive, by an advisory lock that lasts as long as one of its connections. */
export class PresenceLock {
  /** It is random, and leaves room to rise. */
  #key = randomBytes(8).readBigInt64BE() >> 1n;

  /**
   * Takes the lock on a new connection. It keeps its key if it can, so that its tickets count as connected again at once.
   * But the server may not have noticed yet that the last connection has ended, and that one then still has the key.
   * The next key is higher, which is how the server tells it from the old one.
   */
  async take(connection: Connection, incarnation: number): Promise<Presence> {
    while ((await connection.query('select pg_try_advisory_lock($1::bigint)', [String(this.#key)]))[0] === 'f') {
      this.#key++;
    }
    return { key: String(this.#key), incarnation };
  }
}
