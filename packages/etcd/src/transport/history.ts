import { StoreRefusal } from '@fairlock/core';
import type { ITxnRequest, ITxnResponse } from 'etcd3';
import { notUnderstood } from '../errors.js';
import { encodeMark } from '../format.js';
import type { Connection } from './connection.js';

/**
 * Sends a locker's transactions, and notices when etcd's revision has gone back, as it does in a restore from a snapshot.
 * Tokens are revisions, so they would then repeat. The locker writes a mark, and no ticket is put while the mark is there.
 *
 * Transactions are linearizable, so each answers with at least the revision that the locker had seen *when it sent it*.
 * Only that is compared. A reply that is overtaken by later ones passes, and a member that lags answers once it has caught up.
 */
export class History {
  readonly markKey: Buffer;
  readonly #connection: Connection;
  readonly #onRestore: () => void;
  #revision = 0;
  #marking: Promise<void> | undefined;

  constructor(connection: Connection, markKey: Buffer, onRestore: () => void) {
    this.markKey = markKey;
    this.#connection = connection;
    this.#onRestore = onRestore;
  }

  /** The highest revision that the locker has seen. */
  get revision(): number {
    return this.#revision;
  }

  saw(revision: number): void {
    if (revision > this.#revision) this.#revision = revision;
  }

  /** The transaction must read or write a key, since etcd lets a member that is cut off answer any other. */
  async transact(kind: 'read' | 'write', request: ITxnRequest): Promise<ITxnResponse> {
    const seen = this.#revision;
    const reply = await this.#send(kind, request);
    const revision = Number(reply.header.revision);
    if (revision >= seen) this.saw(revision);
    else {
      this.#onRestore();
      this.#marking ??= this.#mark(seen).finally(() => {
        this.#marking = undefined;
      });
      await this.#marking;
    }
    return reply;
  }

  /** Resolves to whether the mark was there. Like any transaction, this notices a restore. */
  async isMarked(): Promise<boolean> {
    const { responses } = await this.transact('read', { success: [{ request_range: { key: this.markKey } }] });
    return responses[0]?.response_range.kvs.length !== 0;
  }

  /** What a call gets when it finds the mark. */
  refusal(): StoreRefusal {
    return new StoreRefusal(
      "etcd's revision has gone back, as after a restore from a snapshot, so fencing tokens would repeat. Restore the " +
        'snapshot again with --bump-revision 1000000000 --mark-compacted. Or, if nothing checks tokens or you have reset ' +
        `every fence, delete the key ${JSON.stringify(this.markKey.toString())}`,
    );
  }

  /** Once the mark is stored, it speaks for this locker too, so deleting it needs no restart. */
  async #mark(seen: number): Promise<void> {
    const { header } = await this.#send('write', {
      success: [{ request_put: { key: this.markKey, value: encodeMark(seen) } }],
    });
    this.#revision = Number(header.revision);
  }

  async #send(kind: 'read' | 'write', request: ITxnRequest): Promise<ITxnResponse> {
    const reply = await this.#connection.call(kind, (etcd) => etcd.kv.txn(request));
    const asked = (reply.succeeded ? request.success : request.failure) ?? [];
    const isAnswered = asked.every((operation, index) => {
      const { response_range, response_txn, response_put } = reply.responses[index] ?? {};
      if (operation.request_range) return response_range && !response_range.more;
      return operation.request_txn ? response_txn : response_put;
    });
    const hasRevision = Number(reply.header?.revision) > 0;
    if (!isAnswered || !hasRevision || !(reply.succeeded || request.compare)) throw notUnderstood('a transaction');
    return reply;
  }
}
