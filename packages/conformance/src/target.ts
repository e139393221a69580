import type { Driver } from '@fairlock/core';

/** The driver under test. */
export interface Target {
  /** Drivers made with the same prefix must share their locks, and those with different prefixes must not. */
  driver(prefix: string): Driver;
  /**
   * How another process makes the same driver: `(await import(module))[factory]({ ...options, prefix })`.
   * Without it, the suite's child processes reach the driver in this process over IPC.
   */
  remote?: Remote;
  /** Runs before each case. The case then waits until a locker on its prefix is `ready`, so this can shorten a first grace. */
  beforeCase?(prefix: string): Promise<void>;
  /** The lease for cases that wait for one to run out. Default 1,000. */
  leaseMs?: number;
  /** The optional members that it and its sessions have. Each adds its cases to the suite. Default none. */
  abilities?: readonly Ability[];
}

/** An optional member of a session or a driver, for which the suite has cases. Those of `keeper` need a `remote`. */
export type Ability = 'reassign' | 'inspectInDetail' | 'keeper';

/** Tells the suite's child processes how to make the driver under test. */
export interface Remote {
  /** A `file:` URL. */
  module: string;
  /** The name of the module's export that makes the driver. */
  factory: string;
  /** Sent as JSON. */
  options: object;
}

/** One test. Give its `name` and `run` to your test runner. */
export interface ConformanceCase {
  readonly name: string;
  /** `run` gives up and rejects by itself before this. */
  readonly timeoutMs: number;
  /** It mostly waits, and may run beside other cases. */
  readonly concurrent: boolean;
  /** Rejects if the driver fails the case. */
  run(): Promise<void>;
}
