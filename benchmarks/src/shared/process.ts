import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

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

/** A child process that takes a job, and answers each message with one. */
export class Worker {
  readonly #process: ChildProcess;
  readonly #failed: Promise<never>;

  constructor(program: string, job: unknown, nodeFlags: string[] = []) {
    // node-redisson causes thousands of these warnings, which would bury the progress lines.
    const execArgv = [
      ...process.execArgv,
      ...nodeFlags,
      '--expose-gc',
      '--disable-warning=MaxListenersExceededWarning',
    ];
    const options = { serialization: 'advanced' as const, execArgv };
    this.#process = fork(new URL(`../${program}`, import.meta.url), [JSON.stringify(job)], options);
    this.#failed = once(this.#process, 'exit').then(([code, signal]) =>
      Promise.reject(new Error(`${program} exited: ${signal ?? code}`)),
    );
    this.#failed.catch(() => {});
  }

  async reply<T>(message?: object | string): Promise<T> {
    if (message) this.#process.send(message);
    return (await Promise.race([once(this.#process, 'message'), this.#failed]))[0];
  }

  /** Rejects if the first reply takes longer than `ms`. */
  replyWithin<T>(ms: number): Promise<T> {
    const late = sleep(ms, undefined, { ref: false }).then(() => Promise.reject(new Error(`No reply in ${ms} ms`)));
    return Promise.race([this.reply<T>(), late]);
  }

  async kill(): Promise<void> {
    this.#process.kill('SIGKILL');
    await this.#failed.catch(() => {});
  }
}

/** Sends an order to every worker of a group, and resolves to their replies. */
export type Tell = <T>(order: object) => Promise<T[]>;

/** Starts workers that each say when they are ready, and kills them once `use` has ended. */
export async function onWorkers<T>(
  program: string,
  job: unknown,
  count: number,
  use: (tell: Tell) => Promise<T>,
): Promise<T> {
  const workers = Array.from({ length: count }, () => new Worker(program, job));
  try {
    await Promise.all(workers.map((worker) => worker.reply()));
    return await use(<R>(order: object) => Promise.all(workers.map((worker) => worker.reply<R>(order))));
  } finally {
    await Promise.all(workers.map((worker) => worker.kill()));
  }
}

/** In the child. */
export function takeJob<T>(): T {
  process.on('disconnect', () => process.exit());
  return JSON.parse(process.argv[2] ?? '');
}
