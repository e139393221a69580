import type { SessionOptions } from '@fairlock/core';
import { machineMs } from '../clock.js';
import { IDLE_LOOK_MS } from '../files/new-folder.js';
import type { Recipient } from '../lockers/notices.js';
import { Store } from './store.js';

/** A look at the files costs a fifth of a hold, so a busy locker takes one this often, and not for each transaction. */
const BUSY_LOOK_MS = 1;

/** Opens a locker's store on first use, and again whenever its files have been deleted or replaced. */
export class CurrentStore {
  readonly #path: string;
  readonly #locker: SessionOptions;
  readonly #recipient: Recipient;
  #store: Store | undefined;
  #timer: NodeJS.Timeout | undefined;
  #lookedAt = -Infinity;
  #tokenFloor = 0;

  constructor(path: string, locker: SessionOptions, recipient: Recipient) {
    this.#path = path;
    this.#locker = locker;
    this.#recipient = recipient;
  }

  get isOpen(): boolean {
    return this.#store !== undefined;
  }

  forWriting(): Store {
    const now = machineMs();
    if (now - this.#lookedAt >= BUSY_LOOK_MS) {
      const store = this.ifOpen();
      store?.refuseIfShared();
      store?.limitLog();
      this.#lookedAt = now;
    }
    return this.#store ?? this.#open();
  }

  /** Looks at the files first, and closes a store whose files are no longer the ones at the path. */
  ifOpen(): Store | undefined {
    const store = this.#store;
    const state = store?.fileState();
    if (!store || state === 'in place') return store;
    this.#tokenFloor = store.tokens.ceiling;
    this.#store = undefined;
    clearInterval(this.#timer);
    try {
      // Before the close, which lets other lockers open the new file and hold there.
      if (state === 'replaced') for (const notice of store.tickets.allGone()) this.#recipient.notify(notice);
    } finally {
      store.close();
      // Core asks about all its tickets, which opens the store again.
      this.#recipient.notify({ type: 'missed' });
    }
    return undefined;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#store?.close();
    this.#store = undefined;
  }

  #open(): Store {
    const store = new Store(this.#path, this.#locker, this.#recipient, this.#tokenFloor);
    this.#store = store;
    this.#timer = setInterval(this.#lookWhileIdle, IDLE_LOOK_MS).unref();
    store.sweep.start();
    return store;
  }

  /** An idle locker looks too, since those that open a new file wait for it to close the old one. */
  readonly #lookWhileIdle = (): void => {
    try {
      this.ifOpen()?.forgetInboxes();
    } catch {
      // The locker's next request reports a lasting fault.
    }
  };
}
