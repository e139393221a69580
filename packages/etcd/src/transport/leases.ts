import type { IRequestStream } from 'etcd3';
import { isLeaseMissing, notUnderstood } from '../errors.js';
import { type Connection, closeStream } from './connection.js';

/** etcd counts in whole seconds, and raises a lease that is below its minimum. With no `id`, it picks one. */
export async function grantLease(connection: Connection, ms: number, id = '0'): Promise<{ id: string; ttlMs: number }> {
  const request = { ID: id, TTL: Math.ceil(ms / 1_000) };
  const { ID, TTL } = await connection.call('lease', (etcd) => etcd.leaseClient.leaseGrant(request));
  // A key on lease 0 never expires.
  if (!Number(ID) || !(Number(TTL) > 0)) throw notUnderstood('a request for a lease');
  return { id: ID, ttlMs: Number(TTL) * 1_000 };
}

/** Returns the lease's new length in milliseconds, which is not above 0 if the lease is over. */
export async function keepLeaseAlive(connection: Connection, ID: string): Promise<number> {
  // A stream keeps the login that it was opened with, so each keep-alive has a new one.
  const streams: Promise<IRequestStream<never>>[] = [];
  try {
    return await connection.call('lease', async (etcd) => {
      const opening = etcd.leaseClient.leaseKeepAlive();
      streams.push(opening);
      const stream = await opening;
      return new Promise<number>((resolve, reject) => {
        stream.on('data', ({ TTL }) => resolve(Number(TTL) * 1_000)).on('error', reject);
        stream.write({ ID });
      });
    });
  } finally {
    for (const opening of streams) opening.then(closeStream, () => {});
  }
}

/** The keys that are on the lease, and a revision that the store had reached when it answered. */
export async function keysOnLease(connection: Connection, ID: string): Promise<{ keys: Buffer[]; revision: number }> {
  const request = { ID, keys: true };
  const { keys, header } = await connection.call('lease', (etcd) => etcd.leaseClient.leaseTimeToLive(request));
  return { keys, revision: Number(header.revision) };
}

/** What is left of a lease, which etcd tells only in whole seconds. Returns nothing if the lease is over. */
export async function timeLeft(
  connection: Connection,
  ID: string,
): Promise<{ leastMs: number; mostMs: number } | undefined> {
  const { TTL, grantedTTL } = await connection.call('lease', (etcd) => etcd.leaseClient.leaseTimeToLive({ ID }));
  const [seconds, granted] = [Number(TTL), Number(grantedTTL)];
  if (seconds < 0) return undefined;
  // A member that has just become the leader can report more than was granted.
  return { leastMs: Math.min(seconds, granted) * 1_000, mostMs: Math.min(seconds + 1, granted) * 1_000 };
}

/** Ends the lease, if there is one, and deletes its keys. */
export async function revokeLease(connection: Connection, ID: string): Promise<void> {
  try {
    await connection.call('lease', (etcd) => etcd.leaseClient.leaseRevoke({ ID }));
  } catch (error) {
    if (!isLeaseMissing(error)) throw error;
  }
}
