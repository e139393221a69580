import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Calls, Subprocess } from '@fairlock/testbed/subprocess';

export { type Calls, serve, takeJob } from '@fairlock/testbed/subprocess';

/** The least of many readings, since a pause between the two clocks can only add to one. */
const ORIGIN = Math.min(
  ...Array.from({ length: 200 }, () => {
    const own = performance.now();
    return Number(process.hrtime.bigint()) / 1e6 - own;
  }),
);

/** Milliseconds on a clock that all processes share. */
export function now(): number {
  return ORIGIN + performance.now();
}

/** A process of a benchmark. `program` is a path in `dist`. */
export class Worker<T = object> extends Subprocess<T> {
  constructor(program: string, job: unknown, nodeFlags: string[] = []) {
    // node-redisson causes thousands of these warnings, which would bury the progress lines.
    const execArgv = [
      ...process.execArgv,
      ...nodeFlags,
      '--expose-gc',
      '--disable-warning=MaxListenersExceededWarning',
    ];
    super(new URL(`../${program}`, import.meta.url), job, {}, { serialization: 'advanced', execArgv });
  }
}

/** Starts a worker for each job, waits until they are ready, and kills them once `use` has ended. */
export async function onWorkers<T, R>(
  program: string,
  jobs: unknown[],
  use: (...workers: Calls<T>[]) => Promise<R>,
): Promise<R> {
  const workers = jobs.map((job) => new Worker<T>(program, job));
  try {
    await Promise.all(workers.map((worker) => worker.call.ready()));
    return await use(...workers.map((worker) => worker.call as Calls<T>));
  } finally {
    await Promise.all(workers.map((worker) => worker.kill()));
  }
}

/** Runs a program that does its job and then serves `result`. It rejects if that takes longer than `ms`. */
export function resultOf<R>(program: string, job: unknown, ms: number, nodeFlags?: string[]): Promise<R> {
  const worker = new Worker<{ result(): R }>(program, job, nodeFlags);
  const late = sleep(ms, undefined, { ref: false }).then(() => Promise.reject(new Error(`No result in ${ms} ms`)));
  return Promise.race([worker.call.result(), late]).finally(() => worker.kill());
}
