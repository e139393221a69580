// Loaded by core's keeper, in its own thread, while the locker's event loop is blocked.
import {
  type Gone,
  type KeeperSession,
  mergeRequests,
  type SessionOptions,
  type Standing,
  type TicketKey,
  type TicketRef,
} from '@fairlock/core';
import { notWrittenAfter } from './conditions.js';
import { type Entry, Keys, revisionOf } from './format.js';
import { Connection } from './transport/connection.js';
import { keepLeaseAlive } from './transport/leases.js';
import { readKeys } from './transport/reads.js';
import type { IOptions } from './transport/types.js';

/** The driver's settings as plain data. */
export interface KeeperSettings {
  readonly prefix: string;
  readonly hosts: string[];
  readonly options: IOptions;
}

/** All of a locker's tickets are on one lease, which belongs to its own session. The keeper reads its id from their keys. */
export function openKeeper({ prefix, ...source }: KeeperSettings, { leaseMs }: SessionOptions): KeeperSession {
  const keys = new Keys(prefix);
  const connection = new Connection(source, leaseMs, () => {});
  let latestLease: string | undefined;

  const find = async ({ name, id }: TicketKey, createdAt?: number): Promise<Entry | undefined> =>
    keys.entries(await readKeys(connection, keys.queueOf(name), createdAt)).find((entry) => entry.id === id);

  const keepAlive = mergeRequests<string, number>((batch) => {
    const leases = new Set(batch.map(({ request }) => request));
    const replies = new Map(Array.from(leases, (lease) => [lease, keepLeaseAlive(connection, lease)]));
    for (const { request, resolve, reject } of batch) replies.get(request)?.then(resolve, reject);
  });

  async function renew(ticket: TicketRef, lease: string | undefined): Promise<Standing | Gone> {
    const ttlMs = lease === undefined ? 0 : await keepAlive(lease);
    // By its key, and after the keep-alive: some servers report success for a lease that they have revoked.
    const entry = await find(ticket, revisionOf(ticket.token));
    if (entry?.token !== ticket.token) return { state: 'gone' };
    latestLease = entry.version.lease;
    if (latestLease !== lease) return renew(ticket, latestLease);
    return ttlMs > 0 ? { state: 'held', ttlMs } : { state: 'gone' };
  }

  return {
    renew: (ticket) => renew(ticket, latestLease),
    async leave(ticket) {
      const entry = await find(ticket);
      if (!entry) return;
      // Another ticket may take the key meanwhile.
      const key = keys.of(ticket.name, entry.slot);
      const request = {
        compare: [notWrittenAfter(key, entry.version.revision)],
        success: [{ request_delete_range: { key } }],
      };
      await connection.call('write', (etcd) => etcd.kv.txn(request));
    },
    close: async () => connection.close(),
  };
}
