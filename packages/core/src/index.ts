// For those who write drivers.
export { admits, combine, NO_SHARE, withStates } from './contract/admission.js';
export type {
  AcquireOptions,
  CronSchedule,
  Election,
  FlightOptions,
  FlightSteps,
  Hold,
  Leader,
  Lock,
  LockDefaults,
  Locker,
  LockerOptions,
  MultiHold,
  OnceOptions,
  OnceOutcome,
  OnceResult,
  QueueEntry,
  ReadWriteLock,
  Reservation,
  ReservationOptions,
  Reserved,
  ReserveOptions,
  Term,
  TryResult,
} from './contract/api.js';
export { type Clock, systemClock, type Timer } from './contract/clock.js';
export {
  type Busy,
  DRIVER_CONTRACT,
  type Driver,
  type Enqueued,
  type Gone,
  type KeeperModule,
  type KeeperPlan,
  type KeeperSession,
  MAX_CALLERS,
  type MissedNotice,
  NO_LIMIT,
  type Notice,
  type Reassignment,
  type Reclaim,
  type Session,
  type SessionOptions,
  type Share,
  type Standing,
  type TicketInfo,
  type TicketKey,
  type TicketNotice,
  type TicketRef,
  type TicketRequest,
} from './contract/driver.js';
export {
  type DeadlockStep,
  LockClosedError,
  LockDeadlockError,
  LockError,
  LockLostError,
  LockQueueFullError,
  LockReentryError,
  LockStoreError,
  LockTimeoutError,
  LockUpgradeError,
  type LossReason,
  StoreGrace,
  StoreRefusal,
} from './contract/errors.js';
export { LOCK_CHANNEL, type LockEvent, onLockEvent } from './contract/events.js';
export { createLocker } from './create-locker.js';
export { LeaveJoiner } from './driver-kit/leave-joiner.js';
export { mergeRequests, type Pending } from './driver-kit/merge.js';
export { graceEntry, PROMOTION_MS, recoveryOption } from './driver-kit/recovery.js';
export { classifyFailure, type Refusals } from './driver-kit/refusals.js';
export { type DueNotice, Reminders } from './driver-kit/reminders.js';
export { type Listener, Subscription, type SubscriptionOptions } from './driver-kit/subscription.js';
export {
  enqueueInTable,
  evictFromTable,
  type Holders,
  reassignInTable,
  removeFromTable,
  renewInTable,
  settleTable,
  type TableRow,
  type TicketTable,
} from './driver-kit/table.js';
export { stallProofTimeout } from './driver-kit/timeout.js';
export { type MemoryDriverOptions, memoryDriver } from './memory/memory-driver.js';
export { backoffMs } from './util/backoff.js';
export { checkInteger, checkMs, checkOptions, checkText } from './util/validate.js';
export { WaiterQueue } from './util/waiter-queue.js';
export { warnOnce } from './util/warn.js';
