import { performance } from 'node:perf_hooks';
import * as timers from 'node:timers';

/** All the time that core knows. A simulation passes its own to `createLocker` and `memoryDriver`. */
export interface Clock {
  /** Milliseconds on a clock that never steps. It may stop while the machine is suspended. */
  now(): number;
  /** Milliseconds on the wall clock, which runs through a suspend but may step. */
  wall(): number;
  /** Calls back once, never before `ms` have passed on `now()`. */
  after(ms: number, callback: () => void): Timer;
  /** Calls back once the event loop has made a pass. */
  nextTurn(callback: () => void): void;
  /** A number that changes with each pass of the event loop. Without it, a locker waits for a pass more often than it must. */
  passes?(): number | undefined;
}

/** A callback that `Clock.after` has scheduled. */
export interface Timer {
  cancel(): void;
  /** A new timer keeps the process alive. */
  keepAlive(keep: boolean): void;
}

/** The part of a clock that a deadline needs. */
export type DeadlineClock = Pick<Clock, 'now' | 'wall' | 'after'>;

type TimerFunctions = Pick<typeof globalThis, 'setTimeout' | 'clearTimeout'>;

/** If Jest or Vitest installed fake timers before this file was loaded, each fake still points to its original. */
function original<T extends object>(name: string, found: T): T {
  return (found as { clock?: Record<string, T> }).clock?.[`_${name}`] ?? found;
}

const real = {
  setTimeout: original('setTimeout', timers.setTimeout),
  clearTimeout: original('clearTimeout', timers.clearTimeout),
  setImmediate: original('setImmediate', timers.setImmediate),
  Date: original('Date', Date),
  hrtime: original('hrtime', process.hrtime),
};

/** Milliseconds on the monotonic clock that all threads share. Each thread's `performance.now()` may have its own zero. */
export function machineMs(): number {
  const [seconds, nanoseconds] = real.hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
}

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** Node's `setTimeout` fires at once for a delay past 2^31 ms, and now and then slightly early, so this one re-arms. */
class SystemTimer implements Timer {
  readonly #clearTimeout: TimerFunctions['clearTimeout'];
  #timeout: NodeJS.Timeout;

  constructor({ setTimeout, clearTimeout }: TimerFunctions, ms: number, callback: () => void) {
    const dueAt = performance.now() + ms;
    const arm = (leftMs: number): NodeJS.Timeout => {
      const delayMs = Math.max(1, Math.min(Math.ceil(leftMs), LONGEST_TIMEOUT_MS));
      // A fake timer is never early, and real time says nothing about it.
      return setTimeout(
        () => fire(setTimeout === real.setTimeout ? dueAt - performance.now() : leftMs - delayMs),
        delayMs,
      );
    };
    const fire = (leftMs: number): void => {
      if (leftMs <= 0) {
        callback();
        return;
      }
      const keep = this.#timeout.hasRef?.() ?? true;
      this.#timeout = arm(leftMs);
      this.keepAlive(keep);
    };
    this.#clearTimeout = clearTimeout;
    this.#timeout = arm(ms);
  }

  cancel(): void {
    this.#clearTimeout.call(globalThis, this.#timeout);
  }

  // In a test that imitates a browser, a timeout is a plain number.
  keepAlive(keep: boolean): void {
    if (keep) this.#timeout.ref?.();
    else this.#timeout.unref?.();
  }
}

/** Real time, even while a test has fake timers. Leases run on it, because the store's clock is not faked. */
export const systemClock: Clock = {
  now: () => performance.now(),
  wall: () => real.Date.now(),
  after: (ms, callback) => new SystemTimer(real, ms, callback),
  nextTurn: (callback) => void real.setImmediate(callback),
  // Node counts them since versions 20.18 and 22.8.
  passes: () => performance.nodeTiming.uvMetricsInfo?.loopCount,
};

/**
 * Time as the application sees it: real, unless a test has fake timers. The limits that a caller sets, such as
 * `timeoutMs` and `maxHoldMs`, run on it, so that a test can move them.
 */
export const applicationClock: DeadlineClock = {
  now: () => globalThis.performance.now(),
  wall: () => Date.now(),
  after: (ms, callback) => new SystemTimer(globalThis, ms, callback),
};
