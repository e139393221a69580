import { LockLostError, LockStoreError, LockTimeoutError } from '@fairlock/core';

/** From sysexits.h, and for the last two as in a shell. */
export const EXIT = {
  noHolder: 1,
  usage: 64,
  storeDown: 69,
  periodFailed: 70,
  busy: 75,
  lost: 76,
  noDriver: 78,
  notExecutable: 126,
  notFound: 127,
} as const;

export class Failure extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Undefined for an error that is a bug of ours. */
export function statusOf(error: unknown): number | undefined {
  if (error instanceof Failure) return error.status;
  if (error instanceof LockTimeoutError) return error.cause instanceof LockStoreError ? EXIT.storeDown : EXIT.busy;
  if (error instanceof LockLostError) return EXIT.lost;
  if (error instanceof LockStoreError) return EXIT.storeDown;
  return error instanceof TypeError || error instanceof RangeError ? EXIT.usage : undefined;
}
