// Loaded by core's keeper, in its own thread, while the locker's event loop is blocked.
//
// It leaves the locker's life file and inbox alone, and has the database open only for the length of a transaction. It uses the
// same copy of SQLite as the locker's own thread, so the two know of each other's file locks.
import {
  type Gone,
  type KeeperSession,
  mergeRequests,
  type SessionOptions,
  type Standing,
  type TicketRef,
} from '@fairlock/core';
import { machineMs } from './clock.js';
import { locate } from './files/location.js';
import { idOf, statOf } from './files/system.js';
import { sideFileOf } from './format.js';
import { readHeader } from './lockers/notices.js';
import { ownClient } from './transport/client.js';

/** This thread may sleep while another process writes, but it has other lockers to serve. */
const BUSY_MS = 50;

const EXTEND = `UPDATE fairlock_tickets SET renewed_at = :now, lease_ms = :leaseMs
  WHERE id = :id AND token = :token AND NOT kept AND renewed_at + lease_ms > :now`;

export function openKeeper(givenPath: string, { lockerId, leaseMs }: SessionOptions): KeeperSession {
  const renewAll = (tickets: TicketRef[]): (Standing | Gone)[] => {
    const path = locate(givenPath);
    refuseOtherFiles(path, lockerId);
    const db = new ownClient.Database(path, { fileMustExist: true, timeout: BUSY_MS });
    try {
      db.pragma('synchronous = NORMAL');
      const extend = db.prepare(EXTEND);
      const renew = ({ id, token }: TicketRef): Standing | Gone =>
        extend.run({ id, token, leaseMs, now: machineMs() }).changes > 0
          ? { state: 'held', ttlMs: leaseMs }
          : { state: 'gone' };
      return db.transaction(() => tickets.map(renew)).immediate();
    } finally {
      db.close();
    }
  };
  return {
    renew: mergeRequests<TicketRef, Standing | Gone>((batch) => {
      for (const [index, answer] of renewAll(batch.map(({ request }) => request)).entries())
        batch[index]?.resolve(answer);
    }),
    close: async () => {},
  };
}

/** The header of the locker's inbox says which files it has open. If they have been replaced, only its own thread can follow. */
function refuseOtherFiles(path: string, lockerId: string): void {
  const files = readHeader(sideFileOf(path, lockerId, 'inbox'))?.files;
  const [database, wal, shm] = ['', '-wal', '-shm'].map((suffix) => idOf(statOf(path + suffix)));
  if (!files || files.database !== database || files.wal !== wal || files.shm !== shm) {
    throw new Error('the files at the path are not the ones that the locker has open');
  }
}
