import { mergeRequests, type Pending } from '@fairlock/core';
import type { ICompare, IKeyValue } from 'etcd3';
import type { Connection } from './connection.js';
import type { History } from './history.js';
import type { KeyRange } from './types.js';

/** etcd's default limit for one transaction. */
const MOST_COMPARISONS = 128;

const KEYS_IN_PAGE = 2_000;

/** The keys in `range`, or only those of them that were created at revision `createdAt`. */
export async function readKeys(connection: Connection, range: KeyRange, createdAt = 0): Promise<IKeyValue[]> {
  const request = { ...range, min_create_revision: createdAt, max_create_revision: createdAt };
  return (await connection.call('read', (etcd) => etcd.kv.range(request))).kvs;
}

/** Every key in `range`, without its value, read a page at a time. */
export async function* listKeys(connection: Connection, range: KeyRange): AsyncGenerator<Buffer[]> {
  for (let key = range.key; ; ) {
    const page = { ...range, key, keys_only: true, limit: KEYS_IN_PAGE };
    const { kvs, more } = await connection.call('read', (etcd) => etcd.kv.range(page));
    yield kvs.map((kv) => kv.key);
    const last = kvs.at(-1);
    if (!more || !last) return;
    key = Buffer.concat([last.key, Buffer.of(0)]);
  }
}

/**
 * Returns a function that has etcd test some comparisons, in one transaction with others of the same tick. It resolves
 * to false if one of them, or one of another caller's, was false. The reply has no keys in it, which makes this far
 * cheaper than a read.
 */
export function comparisons(history: History, key: Buffer): (all: ICompare[]) => Promise<boolean> {
  // etcd lets a member that is cut off answer a transaction that has only comparisons. With a read in it, it does not.
  const success = [{ request_range: { key, count_only: true } }];
  const send = async (group: Pending<ICompare[], boolean>[]): Promise<void> => {
    const compare = group.flatMap(({ request }) => request);
    try {
      const { succeeded } = await history.transact('read', { compare, success });
      for (const { resolve } of group) resolve(succeeded);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  };
  return mergeRequests<ICompare[], boolean>((batch) => {
    let [start, size] = [0, 0];
    for (const [index, { request }] of batch.entries()) {
      if (size + request.length > MOST_COMPARISONS) {
        void send(batch.slice(start, index));
        [start, size] = [index, 0];
      }
      size += request.length;
    }
    void send(batch.slice(start));
  });
}
