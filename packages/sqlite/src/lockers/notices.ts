// Lockers wake each other through files: each has an inbox, to which others append a line of JSON after their commits.
import { closeSync, constants, type FSWatcher, ftruncateSync, openSync, readSync, watch, writeSync } from 'node:fs';
import type { Notice, TicketNotice } from '@fairlock/core';
import { ifVisible } from '../files/system.js';
import {
  decodeHeader,
  decodeNotices,
  encodeHeaderLine,
  type FileIds,
  HEADER_BYTES,
  HEADER_LINE_BYTES,
  type Header,
  isLockerId,
  sideFileOf,
} from '../format.js';

/** An inbox is emptied when it has grown to this. */
const MOST_BYTES = 256 * 1024;
/**
 * A notice can be lost while the inbox is emptied, so core must then ask about every ticket. With this much room for
 * each waiting ticket, that costs no more than the notices did.
 */
const BYTES_FOR_EACH_WAITER = 256;
/** Opening an inbox takes longer than writing to it, and the next holder waits for both. */
const MOST_OPEN_INBOXES = 16;
const NOTICES_IN_LINE = 16;
const NEWLINE = 10;

// Reads are synchronous, so all inboxes can share it. Its size bounds the work of one turn of the event loop.
const buffer = Buffer.allocUnsafe(MOST_BYTES);

export interface Recipient {
  notify(notice: Notice): void;
  waitingTickets(): number;
}

/** A locker's own inbox. Its header tells other lockers who has it, and which files that locker has open. */
export class Inbox {
  readonly #file: number;
  readonly #recipient: Recipient;
  #watcher: FSWatcher | undefined;
  #nextRead: NodeJS.Immediate | undefined;
  #offset = HEADER_BYTES;

  constructor(path: string, client: string, recipient: Recipient) {
    this.#recipient = recipient;
    this.#file = openSync(path, 'w+');
    try {
      const owner = { pid: process.pid, descriptor: this.#file, client };
      writeSync(this.#file, encodeHeaderLine(owner) + encodeHeaderLine(null), 0);
    } catch (error) {
      closeSync(this.#file);
      throw error;
    }
  }

  /** Once the database is open: completes the header, and starts to watch for notices. */
  listen(path: string, files: FileIds): void {
    writeSync(this.#file, encodeHeaderLine(files), HEADER_LINE_BYTES);
    const warn = (error: unknown): void =>
      process.emitWarning(`Waiters are not woken by push: ${(error as Error).message}`, { code: 'FAIRLOCK_NO_PUSH' });
    try {
      this.#watcher ??= watch(path, { persistent: false }, this.read).on('error', warn);
    } catch (error) {
      warn(error);
    }
  }

  readonly read = (): void => {
    try {
      const size = readSync(this.#file, buffer, 0, buffer.length, this.#offset);
      const end = size === 0 ? 0 : buffer.lastIndexOf(NEWLINE, size - 1) + 1;
      // A line that fills the whole buffer is skipped, and reported below as one that cannot be parsed.
      const length = end === 0 && size === buffer.length ? size : end;
      this.#offset += length;
      if (size === buffer.length) {
        clearImmediate(this.#nextRead);
        this.#nextRead = setImmediate(this.read);
      }
      for (const line of buffer.toString('utf8', 0, length).split('\n')) {
        if (line) for (const notice of decodeNotices(line)) this.#recipient.notify(notice);
      }
      if (size < buffer.length) this.#emptyIfLarge();
    } catch {
      // A line that is not understood, such as one that a full disk cut short.
      this.#recipient.notify({ type: 'missed' });
    }
  };

  close(): void {
    clearImmediate(this.#nextRead);
    this.#watcher?.close();
    closeSync(this.#file);
  }

  #emptyIfLarge(): void {
    if (this.#offset < Math.max(MOST_BYTES, BYTES_FOR_EACH_WAITER * this.#recipient.waitingTickets())) return;
    ftruncateSync(this.#file, HEADER_BYTES);
    this.#offset = HEADER_BYTES;
    this.#recipient.notify({ type: 'missed' });
  }
}

export function readHeader(inboxPath: string): Header | undefined {
  const file = ifVisible(() => openSync(inboxPath, 'r'));
  if (file === undefined) return undefined;
  try {
    const header = Buffer.alloc(HEADER_BYTES);
    return decodeHeader(header.toString('utf8', 0, readSync(file, header, 0, HEADER_BYTES, 0)));
  } finally {
    closeSync(file);
  }
}

/** Appends notices to the inboxes of other lockers. */
export class Outbox {
  readonly #databasePath: string;
  readonly #inboxes = new Map<string, number>();

  constructor(databasePath: string) {
    this.#databasePath = databasePath;
  }

  send(locker: string, notices: TicketNotice[]): void {
    if (!isLockerId(locker)) return;
    let lines = '';
    for (let from = 0; from < notices.length; from += NOTICES_IN_LINE) {
      lines += `${JSON.stringify(notices.slice(from, from + NOTICES_IN_LINE))}\n`;
    }
    try {
      writeSync(this.#inboxes.get(locker) ?? this.#open(locker), lines);
    } catch {
      // The locker has gone, or the disk is full. A notice may be lost: its waiter asks for itself.
    }
  }

  /** The next notice opens its inbox again. */
  closeInboxes(): void {
    for (const inbox of this.#inboxes.values()) closeSync(inbox);
    this.#inboxes.clear();
  }

  #open(locker: string): number {
    if (this.#inboxes.size === MOST_OPEN_INBOXES) this.closeInboxes();
    const inbox = openSync(sideFileOf(this.#databasePath, locker, 'inbox'), constants.O_WRONLY | constants.O_APPEND);
    this.#inboxes.set(locker, inbox);
    return inbox;
  }
}
