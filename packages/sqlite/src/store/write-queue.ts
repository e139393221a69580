import { mergeRequests, type Pending } from '@fairlock/core';
import { machineMs } from '../clock.js';
import { FolderTooNew, failure, isBusy } from '../errors.js';
import { openInTurn } from './opening-line.js';

// Taken now, so that a test's fake timers cannot stop the wait for a new file.
const { setTimeout } = globalThis;

/** Others' transactions last microseconds, so a busy file is tried again on every turn of the event loop at first. */
const EAGER_MS = 2;
/** Then it is tried on a timer, and after this long core hears of it. */
const BUSY_MS = 500;
/** A timer that outlasts the locker's close keeps the process alive, so none is longer than this. */
const LONGEST_PAUSE_MS = 50;
/** Keeps a transaction to a few milliseconds. */
const MOST_IN_TRANSACTION = 256;

export interface Writer<Request> {
  /** If not, the next commit has to open the file first. */
  isOpen(): boolean;
  /** Commits the first of `requests`, one at least, in one transaction, and returns their answers. */
  commit(requests: Request[]): unknown[];
}

/** Puts a locker's requests into transactions, in order, and waits for a busy file without blocking the event loop. */
export class WriteQueue<Request> {
  readonly submit: (request: Request) => Promise<unknown> = mergeRequests((batch) => this.#accept(batch));
  readonly #path: string;
  readonly #writer: Writer<Request>;
  /** Each batch fits in one transaction. */
  readonly #batches: Pending<Request, unknown>[][] = [];
  #busySince: number | undefined;

  constructor(path: string, writer: Writer<Request>) {
    this.#path = path;
    this.#writer = writer;
  }

  #accept(requests: Pending<Request, unknown>[]): void {
    const isIdle = this.#batches.length === 0;
    for (const pending of requests) {
      const last = this.#batches.at(-1);
      if (last && last.length < MOST_IN_TRANSACTION) last.push(pending);
      else this.#batches.push([pending]);
    }
    if (isIdle) this.#flush();
  }

  readonly #flush = (): void => {
    if (this.#writer.isOpen()) this.#commitFirstBatch();
    else openInTurn(this.#commitFirstBatch);
  };

  readonly #commitFirstBatch = (): void => {
    const batch = this.#batches[0] ?? [];
    try {
      const answers = this.#writer.commit(batch.map(({ request }) => request));
      batch.splice(0, answers.length).forEach((pending, index) => void pending.resolve(answers[index]));
      if (batch.length === 0) this.#batches.shift();
    } catch (error) {
      if (error instanceof FolderTooNew) {
        this.#busySince = undefined;
        setTimeout(this.#flush, Math.min(error.waitMs, LONGEST_PAUSE_MS));
        return;
      }
      if (isBusy(error) && this.#planRetry()) return;
      const reason = failure(this.#path, error);
      for (const pending of this.#batches.splice(0).flat()) pending.reject(reason);
    }
    this.#busySince = undefined;
    if (this.#batches.length > 0) setImmediate(this.#flush);
  };

  /** Returns false if the file has been busy for too long. */
  #planRetry(): boolean {
    const now = machineMs();
    this.#busySince ??= now;
    const busyMs = now - this.#busySince;
    if (busyMs < EAGER_MS) setImmediate(this.#flush);
    else if (busyMs < BUSY_MS) setTimeout(this.#flush, 1 + busyMs / 20);
    return busyMs < BUSY_MS;
  }
}
