// Leases in the file run on the machine's monotonic clock: all processes share it, and nobody can set it.
import { StoreRefusal } from '@fairlock/core';
import { readAboutSelf } from './files/system.js';

// Taken now, so that a test's fake timers cannot put their time into a file that real processes read.
const { hrtime, uptime } = process;

/** No machine starts Node sooner than this after its boot. */
const EARLIEST_START_MS = 10;

export function machineMs(): number {
  const [seconds, nanoseconds] = hrtime();
  return seconds * 1e3 + nanoseconds / 1e6;
}

/** Refuses a process that reads another clock than the rest. It would take their live tickets for expired, or they its. */
export function checkClock(): void {
  // This difference is what the clock read when the process started.
  if (machineMs() - uptime() * 1e3 < EARLIEST_START_MS) {
    throw new StoreRefusal(
      "process.hrtime() does not count from the machine's boot here, so other processes could not agree on leases; " +
        'run on Node.js, and load the driver before any fake timers',
    );
  }
  if (/^monotonic\s.*[1-9]/m.test(readAboutSelf('timens_offsets'))) {
    throw new StoreRefusal(
      'this process is in a time namespace that shifts the monotonic clock, so other processes could not agree on leases',
    );
  }
}
