import { mergeRequests, type Pending, StoreRefusal } from '@fairlock/core';
import type { IKeyValue, IRequestOp } from 'etcd3';
import type { Connection } from './connection.js';
import type { KeyRange } from './records.js';

/** etcd allows 128 operations, and a nested transaction gets those that its parent leaves. */
const MOST_OPERATIONS = 126;

/** A write, a read of a lock's queue, or the one and then the other. */
export interface Step {
  readonly name: string;
  readonly write?: { readonly id: string; readonly isPut: boolean; readonly operation: IRequestOp };
  /** Only the keys created at revision `from` or later; 0 for all. */
  readonly read?: { readonly range: KeyRange; readonly from: number };
}

export interface Snapshot {
  readonly revision: number;
  readonly from: number;
  readonly kvs: IKeyValue[];
}

/** The steps that go in one transaction: all their writes, and then one read for each lock. */
class Transaction {
  readonly #steps: Pending<Step, Snapshot>[] = [];
  readonly #writes = new Map<string, IRequestOp>();
  readonly #reads = new Map<string, NonNullable<Step['read']>>();
  readonly #putNames = new Set<string>();

  /** etcd takes one write for each key. And two puts on one lock would share a revision, and so a place. */
  add(pending: Pending<Step, Snapshot>): boolean {
    const { name, write, read } = pending.request;
    const key = `${name}/${write?.id}`;
    const size = this.#writes.size + this.#reads.size + (write ? 1 : 0) + (read && !this.#reads.has(name) ? 1 : 0);
    if (size > MOST_OPERATIONS || (write && (this.#writes.has(key) || (write.isPut && this.#putNames.has(name))))) {
      return false;
    }
    this.#steps.push(pending);
    if (write) this.#writes.set(key, write.operation);
    if (write?.isPut) this.#putNames.add(name);
    if (read && read.from < (this.#reads.get(name)?.from ?? Infinity)) this.#reads.set(name, read);
    return true;
  }

  async send(connection: Connection): Promise<void> {
    const success = [...this.#writes.values()];
    for (const { range, from } of this.#reads.values()) {
      success.push({ request_range: { key: range.key, range_end: range.range_end, min_create_revision: from } });
    }
    try {
      const { header, responses } = await connection.call((client) => client.kv.txn({ success }));
      const nothing = { revision: Number(header.revision), from: Infinity, kvs: [] };
      const snapshots = new Map<string, Snapshot>();
      for (const [name, { from }] of this.#reads) {
        const kvs = responses[this.#writes.size + snapshots.size]?.response_range.kvs ?? [];
        snapshots.set(name, { revision: nothing.revision, from, kvs });
      }
      for (const { request, resolve } of this.#steps) resolve(snapshots.get(request.name) ?? nothing);
    } catch (error) {
      // A full etcd refuses puts only, so the other steps must be tried again without them.
      const isPutsFault = error instanceof StoreRefusal && this.#putNames.size > 0;
      for (const { request, reject } of this.#steps) {
        reject(isPutsFault && !request.write?.isPut ? new Error(error.message) : error);
      }
    }
  }
}

/** Returns a function that performs a step, in one transaction with others of the same tick. */
export function transactions(connection: Connection): (step: Step) => Promise<Snapshot> {
  return mergeRequests<Step, Snapshot>((batch) => {
    let transaction = new Transaction();
    for (const pending of batch) {
      if (transaction.add(pending)) continue;
      void transaction.send(connection);
      transaction = new Transaction();
      transaction.add(pending);
    }
    void transaction.send(connection);
  });
}
