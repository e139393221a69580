import { closeSync, type FSWatcher, ftruncateSync, openSync, readSync, watch } from 'node:fs';
import type { Notice, TicketNotice } from '@fairlock/core';

/** The file is emptied when it has grown to this. */
const MOST_BYTES = 256 * 1024;
const NEWLINE = 10;

// Reads are synchronous, so all inboxes can share it.
const buffer = Buffer.allocUnsafe(MOST_BYTES);

/** A file that other lockers append notices to after their commits, a line of JSON at a time. */
export class Inbox {
  readonly #file: number;
  readonly #watcher: FSWatcher | undefined;
  readonly #notify: (notice: Notice) => void;
  #offset = 0;

  constructor(path: string, notify: (notice: Notice) => void) {
    this.#notify = notify;
    this.#file = openSync(path, 'w+');
    const warn = (error: unknown): void =>
      process.emitWarning(`Waiters are not woken by push: ${(error as Error).message}`, { code: 'FAIRLOCK_NO_PUSH' });
    try {
      this.#watcher = watch(path, { persistent: false }, () => this.read()).on('error', warn);
    } catch (error) {
      warn(error);
    }
  }

  read(): void {
    try {
      const size = readSync(this.#file, buffer, 0, MOST_BYTES - this.#offset, this.#offset);
      if (this.#offset + size === MOST_BYTES) {
        ftruncateSync(this.#file);
        this.#offset = 0;
        this.#notify({ type: 'missed' });
        return;
      }
      const end = size === 0 ? -1 : buffer.lastIndexOf(NEWLINE, size - 1);
      if (end < 0) return;
      this.#offset += end + 1;
      for (const line of buffer.toString('utf8', 0, end).split('\n')) {
        for (const notice of JSON.parse(line) as TicketNotice[]) this.#notify(notice);
      }
    } catch {
      // A line that a full disk cut short.
      this.#notify({ type: 'missed' });
    }
  }

  close(): void {
    this.#watcher?.close();
    closeSync(this.#file);
  }
}
