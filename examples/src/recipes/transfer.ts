import { type Hold, type Locker, LockLostError } from '@fairlock/core';
import { type Processor, type Queue, UnrecoverableError } from 'bullmq';

export interface Shipment {
  orderId: string;
  pass: string;
}

/** The longest that a job may wait for a worker. If the job is lost, the order stays locked for this long. */
const PICK_UP_MS = 10 * 60_000;

/** The producer. Nobody else gets the order's lock between `prepare` here and `ship` in the worker. */
export async function submitOrder(
  locker: Locker,
  queue: Queue<Shipment>,
  orderId: string,
  prepare: (hold: Hold) => Promise<void>,
): Promise<void> {
  const pass = await locker.lock(`order:${orderId}`).run(async (hold) => {
    await prepare(hold);
    return hold.transfer({ ttlMs: PICK_UP_MS });
  });
  try {
    await queue.add('ship', { orderId, pass });
  } catch (error) {
    // Take the lock back and free it. That is safe even if the job was added after all, since a pass works only once.
    const hold = await locker.adopt(pass).catch(() => undefined);
    await hold?.release();
    throw error;
  }
}

/** Makes the processor for the BullMQ `Worker`, which may be in any process that uses the same store. */
export function shipOrders(locker: Locker, ship: (orderId: string, hold: Hold) => Promise<void>): Processor<Shipment> {
  return async ({ data: { orderId, pass } }) => {
    await using hold = await locker.adopt(pass).catch((error: unknown) => {
      // The pass is used or expired, so somebody else may have changed the order. Another attempt cannot help.
      throw error instanceof LockLostError ? new UnrecoverableError(error.message) : error;
    });
    // Under `run`, a call for this lock that `ship` awaits re-enters, and a loss of the lock fails the job.
    await locker.lock(hold.name).run((inner) => ship(orderId, inner), { within: hold });
  };
}
