import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { performance } from 'node:perf_hooks';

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

  constructor(program: string, job: unknown) {
    // node-redisson causes thousands of these warnings, which would bury the progress lines.
    const execArgv = [...process.execArgv, '--expose-gc', '--disable-warning=MaxListenersExceededWarning'];
    const options = { serialization: 'advanced' as const, execArgv };
    this.#process = fork(new URL(program, import.meta.url), [JSON.stringify(job)], options);
    this.#failed = once(this.#process, 'exit').then(([code]) =>
      Promise.reject(new Error(`${program} exited: ${code}`)),
    );
    this.#failed.catch(() => {});
  }

  async reply<T>(message?: object): Promise<T> {
    if (message) this.#process.send(message);
    return (await Promise.race([once(this.#process, 'message'), this.#failed]))[0];
  }

  async kill(): Promise<void> {
    this.#process.kill('SIGKILL');
    await this.#failed.catch(() => {});
  }
}

/** In the child. */
export function takeJob<T>(): T {
  process.on('disconnect', () => process.exit());
  return JSON.parse(process.argv[2] ?? '');
}
