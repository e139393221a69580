import { type Driver, type Session, systemClock } from '@fairlock/core';

/** A driver whose sessions have some of their methods replaced. */
export function withSession(driver: Driver, change: (session: Session) => Partial<Session>): Driver {
  return {
    ...driver,
    open: (options) => {
      const session = driver.open(options);
      return { ...session, ...change(session) };
    },
  };
}

/** Blocks the event loop. */
export const stall = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

export const never = () => new Promise<never>(() => {});

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** Real time that a test can move ahead. No timer fires for that, as none does during a stall. */
export function skippingClock() {
  let skippedMs = 0;
  return {
    ...systemClock,
    now: () => systemClock.now() + skippedMs,
    wall: () => systemClock.wall() + skippedMs,
    skip: (ms: number) => {
      skippedMs += ms;
    },
  };
}
