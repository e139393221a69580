import fs from 'node:fs';
import type { Store } from './stores.js';

/**
 * Counts this process's calls to a store, in its client, so that every contender is counted alike: Redis commands, SQL
 * queries, gRPC calls, SQLite transactions, and the file operations of a lock file. Calls of `except` are the work's own.
 */
export async function countCalls(
  store: Store | undefined,
  except?: object,
  isOnNodeRedis = false,
): Promise<() => number> {
  let count = 0;
  const tally = (owner: object, method: string, counts: (self: never) => boolean = () => true): void => {
    const original = Reflect.get(owner, method);
    Reflect.set(owner, method, function (this: never, ...args: unknown[]) {
      if (counts(this)) count++;
      return original.apply(this, args);
    });
  };
  if (store === 'redis') tally((await import('ioredis')).Redis.prototype, 'sendCommand', (client) => client !== except);
  if (store === 'redis' && isOnNodeRedis) tally((await import('redis')).RedisClient.prototype, 'sendCommand');
  if (store === 'postgres') tally((await import('pg')).default.Client.prototype, 'query');
  if (store === 'etcd') tally((await import('@grpc/grpc-js')).Channel.prototype, 'createCall');
  if (store === 'sqlite') {
    const { default: Database } = await import('better-sqlite3');
    const statements = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'));
    // In a transaction, only its BEGIN is outside it. A look at a life file is a test of a file lock, and reads no data.
    const isOutermost = ({ database }: { database: { inTransaction: boolean; name: string } }): boolean =>
      !database.inTransaction && !database.name.endsWith('.life');
    for (const method of ['run', 'get', 'all']) tally(statements, method, isOutermost);
    for (const method of ['mkdir', 'rmdir', 'stat', 'utimes']) tally(fs, method);
  }
  return () => count;
}
