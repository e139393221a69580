import { hostname } from 'node:os';
import type { AcquireOptions, LockDefaults, LockerOptions } from '../contract/api.js';
import { type Clock, systemClock } from '../contract/clock.js';
import { DRIVER_CONTRACT } from '../contract/driver.js';
import { checkFunction, checkInteger, checkMs, checkOptions, checkSignal, checkText, show } from '../util/validate.js';
import { warnOnce } from '../util/warn.js';

const LONGEST_LEASE_MS = 2 ** 31 - 1;
const LONGEST_TTL_MS = 366 * 86_400_000;
/** A shorter lease is probably a number of seconds. */
const SHORTEST_LIKELY_LEASE_MS = 500;

/** The defaults for a lock's calls, all filled in. `Infinity` is no limit. */
export type Limits = Readonly<Record<keyof LockDefaults, number>>;

/** A locker's options, checked and filled in. */
export interface Settings extends Limits {
  readonly leaseMs: number;
  readonly batchMs: number;
  readonly turnMs: number;
  /** `Infinity` for push alone. */
  readonly recheckMs: number;
  readonly outageMs: number;
  readonly onDeadlock: 'warn' | 'reject';
  readonly label: string;
  readonly clock: Clock;
}

export function lockerSettings(options: LockerOptions): Settings {
  checkOptions('createLocker', options);
  const {
    driver,
    leaseMs = 30_000,
    batchMs = 5,
    turnMs = 0,
    recheckMs = 1_000,
    outageMs = 10_000,
    onDeadlock = 'reject',
    label = `${hostname()}:${process.pid}`,
    clock = systemClock,
  } = options;
  if (typeof driver?.open !== 'function') {
    throw new TypeError(`driver must be the result of a call such as redisDriver({ url }), not ${show(driver)}`);
  }
  if (driver.contract !== DRIVER_CONTRACT) {
    throw new TypeError(`driver has contract ${show(driver.contract)}, but this core speaks ${DRIVER_CONTRACT}`);
  }
  for (const method of ['now', 'wall', 'after', 'nextTurn'] as const) checkFunction(`clock.${method}`, clock?.[method]);
  if (onDeadlock !== 'warn' && onDeadlock !== 'reject') {
    throw new TypeError(`onDeadlock must be 'warn' or 'reject', not ${show(onDeadlock)}`);
  }
  const settings: Settings = {
    leaseMs: Math.ceil(checkMs('leaseMs', leaseMs, 10, LONGEST_LEASE_MS)),
    batchMs: checkMs('batchMs', batchMs, 0, 60_000),
    turnMs: checkMs('turnMs', turnMs, 0, 60_000),
    recheckMs: recheckMs === false ? Infinity : checkMs('recheckMs (unless false)', recheckMs, 1),
    outageMs: checkMs('outageMs', outageMs, 1),
    ...withLimits(DEFAULT_LIMITS, options),
    onDeadlock,
    label: checkText('label', label, 0),
    clock,
  };
  checkOptions('createLocker', options, ['driver', ...Object.keys(settings)]);
  if (settings.leaseMs < SHORTEST_LIKELY_LEASE_MS && !driver.isInProcess && clock === systemClock) {
    warnOnce(
      'FAIRLOCK_SHORT_LEASE',
      `leaseMs is ${leaseMs}, and it is counted in milliseconds. A short pause of this process or the store will lose its ` +
        `locks. If you meant ${leaseMs} seconds, give ${leaseMs * 1_000}.`,
    );
  }
  return settings;
}

export const NO_LIMITS: Limits = {
  timeoutMs: Infinity,
  maxHoldMs: Infinity,
  warnAfterMs: Infinity,
  maxWaiters: Infinity,
};

const DEFAULT_LIMITS: Limits = { ...NO_LIMITS, warnAfterMs: 60_000, maxWaiters: 1_000_000 };

export const LIMIT_NAMES: readonly string[] = Object.keys(NO_LIMITS);

/** Checks the limits in `given`, and takes the rest from `defaults`. */
export function withLimits(defaults: Limits, given: LockDefaults): Limits {
  const { timeoutMs = defaults.timeoutMs, maxHoldMs = defaults.maxHoldMs, warnAfterMs = defaults.warnAfterMs } = given;
  const { maxWaiters = defaults.maxWaiters } = given;
  return {
    timeoutMs: checkMs('timeoutMs', timeoutMs, 0),
    maxHoldMs: checkMs('maxHoldMs', maxHoldMs, 1),
    warnAfterMs: warnAfterMs === false ? Infinity : checkMs('warnAfterMs (unless false)', warnAfterMs, 1),
    maxWaiters: maxWaiters === Infinity ? maxWaiters : checkInteger('maxWaiters', maxWaiters, 1),
  };
}

/** The time for which a transfer or a reservation has the store keep a lock. */
export function checkTtl(ttlMs: unknown): number {
  return Math.ceil(checkMs('ttlMs', ttlMs, 1, LONGEST_TTL_MS));
}

const ACQUIRE_OPTIONS = ['timeoutMs', 'maxHoldMs', 'signal', 'within'];

export function checkAcquireOptions(options: AcquireOptions): void {
  if (options instanceof AbortSignal) throw new TypeError('A signal is passed as an option: { signal }');
  checkOptions('a lock call', options, ACQUIRE_OPTIONS);
  withLimits(NO_LIMITS, options);
  checkSignal(options.signal);
}
