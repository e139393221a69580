import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { conformanceCases, type Target } from '@fairlock/conformance';
import { createLocker, type Driver, type Locker, type LockerOptions, LockLostError } from '@fairlock/core';
import { describe, expect, onTestFinished, type TestOptions, test } from 'vitest';
import { temporaryFolder, until } from './server.js';

/** Only a push can wake a waiter before the test times out. */
export const PUSH_ONLY = { leaseMs: 600_000, recheckMs: false } as const;

/** The options of a slow test or group that `npm run test:full` leaves to `npm run test:matrix`. */
export const MATRIX: TestOptions = { tags: ['matrix'] };

/** What a row of a table passes to its test. */
type Cells<Row> = Row extends readonly unknown[] ? Row : [Row];
type Declare<Row> = (name: string, body: (...cells: Cells<Row>) => unknown) => void;

function splitting(declare: typeof test | typeof describe) {
  return <Row>(rows: readonly Row[], ...everyChange: unknown[]): Declare<Row> => {
    const firstCells: unknown[] = rows.map((row) => (Array.isArray(row) ? row[0] : row));
    const unknown = everyChange.filter((cell) => !firstCells.includes(cell));
    if (unknown.length > 0) throw new RangeError(`No row begins with ${unknown}`);
    return (name, body) => {
      for (const [index, row] of rows.entries()) {
        declare.each<unknown>([row])(name, everyChange.includes(firstCells[index]) ? {} : MATRIX, body as () => void);
      }
    };
  };
}

/** Like `test.each`, but a row is left to the matrix unless its first cell is one of `everyChange`. */
export const testEach: <Row>(rows: readonly Row[], ...everyChange: unknown[]) => Declare<Row> = splitting(test);
/** The same for `describe.each`. */
export const describeEach: typeof testEach = splitting(describe);

/** The conformance cases for `npm test`: those on the plain lock, without the groups that keep a machine busy. */
export const QUICK_CASES: RegExp = /^(?!processes|load)[^(:]+:/;
/** This one waits for half a minute, so one file runs it on all stores together. */
export const KEEPER_CASE: RegExp = /^processes: a holder whose event loop is blocked/;
/** All the others. */
export const SLOW_CASES: RegExp = new RegExp(`^(?!${QUICK_CASES.source}|${KEEPER_CASE.source})`);
/** The cases that send each kind of request and read each kind of answer, and so can tell one client or server from another. */
export const PROTOCOL_CASES: RegExp = /^(contract|inspect):|^locker: different names/;

/**
 * Declares the cases that match `only`, and leaves those that do not match `everyChange` to the matrix. Without that, it leaves
 * the cases that repeat one for the plain lock on another form of lock. A target is expected to have every optional ability,
 * unless it lists its own.
 */
export function testConformance(target: Target, only: RegExp = /./, everyChange?: RegExp): void {
  const abilities = target.abilities ?? ['reassign', 'inspectInDetail', ...(target.remote ? ['keeper' as const] : [])];
  const cases = conformanceCases({ ...target, abilities });
  const names = new Set(cases.map(({ name }) => name));
  for (const { name, concurrent, timeoutMs, run } of cases) {
    const plainName = name.replace(/^([^:]+) \([^:]+\):/, '$1:');
    const isForMatrix = everyChange ? !everyChange.test(name) : plainName !== name && names.has(plainName);
    if (only.test(name)) test(name, { concurrent, timeout: timeoutMs, ...(isForMatrix && MATRIX) }, run);
  }
}

/** A locker that is closed when the test ends. */
export function lockerOn(driver: Driver, options: Partial<LockerOptions> = {}): Locker {
  const locker = createLocker({ ...options, driver });
  onTestFinished(() => locker.close({ graceMs: 0 }));
  return locker;
}

/** A server or proxy that is stopped when the test ends. */
export async function started<T extends { stop(): Promise<void> } | { stop(): Promise<void> }[]>(
  starting: Promise<T>,
): Promise<T> {
  const result = await starting;
  for (const each of Array.isArray(result) ? result : [result]) onTestFinished(() => each.stop());
  return result;
}

export function testFolder(): string {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function queued(locker: Locker, name: string, tickets: number): Promise<void> {
  await until(`${name} has ${tickets} tickets`, async () => (await locker.inspect(name)).length === tickets);
}

/** `b` queues behind `a`, and gets the lock with a larger token when `a` releases after `meanwhile`. */
export async function handOver(a: Locker, b: Locker, meanwhile?: () => unknown, name = 'job'): Promise<void> {
  const hold = await a.lock(name).acquire();
  const next = b.lock(name).run(({ token }) => token);
  next.catch(() => {});
  await queued(a, name, 2);
  await meanwhile?.();
  await hold.release();
  expect(await next).toBeGreaterThan(hold.token);
}

/** Stored data, as `size` measures it, must not follow the names ever used. */
export async function churnNames(locker: Locker, size: () => number | Promise<number>): Promise<void> {
  const first = await locker.lock('0').run(({ token }) => token);
  let next = 0;
  const worker = async (): Promise<void> => {
    while (++next < 100_000) await locker.lock(String(next)).run(() => {});
  };
  await Promise.all(Array.from({ length: 500 }, worker));
  await until('the store is empty', async () => (await size()) === 0);
  expect(await locker.lock('0').run(({ token }) => token)).toBeGreaterThan(first);
}

/** Keeps the lockers contending for `job` through `fault`, and checks exclusion, tokens and that all of them go on. */
export async function underLoad(lockers: Locker[], fault: () => unknown): Promise<{ lost: number }> {
  const holds = lockers.map(() => 0);
  const problems: unknown[] = [];
  let [isRunning, lost, lastToken] = [true, 0, 0];
  let last: { held: boolean } | undefined;
  const loop = async (locker: Locker, index: number): Promise<void> => {
    while (isRunning) {
      const turn = locker.lock('job').run(async (hold) => {
        if (last?.held) problems.push('two holders');
        if (hold.token <= lastToken) problems.push(`token ${hold.token} after ${lastToken}`);
        [last, lastToken] = [hold, hold.token];
        await setImmediate();
        holds[index] = (holds[index] ?? 0) + 1;
      });
      await turn.catch((error: unknown) => {
        if (error instanceof LockLostError) lost++;
        else isRunning = !problems.push(error);
      });
    }
  };
  const allGoOn = async (): Promise<void> => {
    const before = [...holds];
    await until('every locker goes on', () => problems.length || holds.every((n, i) => n > (before[i] ?? 0) + 20));
  };
  const loops = lockers.flatMap((locker, index) => [loop(locker, index), loop(locker, index), loop(locker, index)]);
  try {
    await allGoOn();
    await fault();
    await allGoOn();
  } finally {
    isRunning = false;
  }
  await Promise.all(loops);
  expect(problems).toEqual([]);
  return { lost };
}
