import { mergeRequests, type Pending, StoreRefusal } from '@fairlock/core';
import type { ICompare, IKeyValue, IPutRequest, IRequestOp } from 'etcd3';
import { createdAt } from '../conditions.js';
import type { History } from './history.js';
import type { KeyRange } from './types.js';

/** etcd allows 128 operations, and a nested transaction gets those that its parent leaves. It has up to three conditions. */
const MOST_OPERATIONS = 125;

/** etcd refuses a request of over 1.5 MiB by default, and long names and values could add up to that. */
const MOST_BYTES = 512 * 1_024;

/** A put or a deletion of one key. Keys are reused and requests may come late, so it always has a condition. */
export interface Write {
  readonly slot: string;
  readonly onlyIf: ICompare[];
  readonly operation: IRequestOp;
}

/** A write, a read of a lock's queue, or the one and then the other. */
export interface Step {
  readonly name: string;
  readonly write?: Write | undefined;
  /** Only the keys written at revision `from` or later; 0 for all. */
  readonly read?: { readonly range: KeyRange; readonly from: number };
}

export interface Snapshot {
  /** Steps that got the same number shared a transaction, and so their read. */
  readonly transaction: number;
  readonly revision: number;
  readonly isWritten: boolean;
  readonly from: number;
  readonly kvs: IKeyValue[];
}

/** An upper estimate: a step names its key, or an end of its lock's range, six times at most. */
function bytesOf({ write, read }: Step): number {
  const conditions = write?.onlyIf ?? [];
  const key = conditions[0]?.key ?? read?.range.key;
  const comparedBytes = conditions.reduce((sum, { value }) => sum + (value?.length ?? 0), 0);
  return 6 * (key?.length ?? 0) + (write?.operation.request_put?.value?.length ?? 0) + comparedBytes;
}

/** The steps that go in one transaction: all their writes, and then one read for each lock. */
class Transaction {
  readonly #steps: Pending<Step, Snapshot>[] = [];
  readonly #writes = new Map<string, Write>();
  readonly #reads = new Map<string, NonNullable<Step['read']>>();
  readonly #puts = new Map<string, IPutRequest>();
  #bytes = 0;

  /** etcd takes one write for each key. And two puts on one lock would share a revision, and so a place. */
  add(pending: Pending<Step, Snapshot>): boolean {
    const { name, write, read } = pending.request;
    const key = `${name}/${write?.slot}`;
    const put = write?.operation.request_put;
    const size = this.#writes.size + this.#reads.size + (write ? 1 : 0) + (read && !this.#reads.has(name) ? 1 : 0);
    if (size > MOST_OPERATIONS || (write && (this.#writes.has(key) || (put && this.#puts.has(name))))) {
      return false;
    }
    const bytes = this.#bytes + bytesOf(pending.request);
    if (bytes > MOST_BYTES && this.#steps.length > 0) return false;
    this.#bytes = bytes;
    this.#steps.push(pending);
    if (write) this.#writes.set(key, write);
    if (put) this.#puts.set(name, put);
    if (read && read.from < (this.#reads.get(name)?.from ?? Infinity)) this.#reads.set(name, read);
    return true;
  }

  async send(history: History, transaction: number): Promise<void> {
    const success: IRequestOp[] = [];
    const key = history.markKey;
    for (const { onlyIf, operation } of this.#writes.values()) {
      // A put that fails reads the mark, to tell whether that was the cause. So a healthy store reads nothing more.
      const unlessMarked = { compare: [...onlyIf, createdAt(key, 0)], failure: [{ request_range: { key } }] };
      success.push({
        request_txn: { compare: onlyIf, success: [operation], ...(operation.request_put && unlessMarked) },
      });
    }
    for (const { range, from } of this.#reads.values()) {
      success.push({ request_range: { key: range.key, range_end: range.range_end, min_mod_revision: from } });
    }
    const [put] = this.#puts.values();
    // This branch never runs. etcd's quota overlooks nested puts, and would let them fill the disk.
    const failure = put ? [{ request_put: { key: put.key } }] : [];
    try {
      const kind = this.#writes.size > 0 ? 'write' : 'read';
      const { header, responses } = await history.transact(kind, { success, failure });
      const revision = Number(header.revision);
      const kvsOf = new Map<string, IKeyValue[] | undefined>();
      for (const name of this.#reads.keys())
        kvsOf.set(name, responses[this.#writes.size + kvsOf.size]?.response_range.kvs);
      let writes = 0;
      for (const { request, resolve, reject } of this.#steps) {
        const { name, write } = request;
        const outcome = write && responses[writes++]?.response_txn;
        const isWritten = outcome?.succeeded === true;
        if (!isWritten && outcome?.responses[0]?.response_range.kvs.length) {
          reject(history.refusal());
          continue;
        }
        const from = this.#reads.get(name)?.from ?? Infinity;
        resolve({ transaction, revision, isWritten, from, kvs: kvsOf.get(name) ?? [] });
      }
    } catch (error) {
      // A full etcd refuses puts only, so the other steps must be tried again without them.
      const isPutsFault = error instanceof StoreRefusal && put !== undefined;
      for (const { request, reject } of this.#steps) {
        reject(isPutsFault && !request.write?.operation.request_put ? new Error(error.message) : error);
      }
    }
  }
}

/** Returns a function that performs a step, in one transaction with others of the same tick. */
export function transactions(history: History): (step: Step) => Promise<Snapshot> {
  let sent = 0;
  return mergeRequests<Step, Snapshot>((batch) => {
    let transaction = new Transaction();
    for (const pending of batch) {
      if (transaction.add(pending)) continue;
      void transaction.send(history, ++sent);
      transaction = new Transaction();
      transaction.add(pending);
    }
    void transaction.send(history, ++sent);
  });
}
