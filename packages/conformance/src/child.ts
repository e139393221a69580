import { join } from 'node:path';
import type { Driver, Session, SessionOptions } from '@fairlock/core';
import type { ChildMethods } from './child-main.js';
import type { Method } from './faults.js';
import type { Form } from './forms.js';
import { Subprocess } from './subprocess.js';
import type { Remote } from './target.js';

export interface ChildOptions {
  remote: Remote | undefined;
  prefix: string;
  form: Form;
  leaseMs?: number;
  recheckMs?: number | false;
  turnMs?: number;
  onDeadlock?: 'warn' | 'reject';
  /** Added to its wall clock. */
  skewMs?: number;
}

/** How a child that has no `remote` reaches the driver in this process. */
export interface ParentMethods {
  open(options: Omit<SessionOptions, 'notify'>): void;
  session(method: Method, argument: unknown): unknown;
}

/** A locker in a process of its own, which can be killed or frozen. It has one hold at a time. */
export class Child extends Subprocess<ChildMethods> {
  #session: Session | undefined;
  #isRunning = true;

  constructor(options: ChildOptions, driver: Driver) {
    super(join(__dirname, 'child-main.js'), options, {
      open: (session) => {
        this.#session = driver.open({ ...session, notify: (notice) => void this.call.notify(notice) });
      },
      session: (method, argument) => this.#session?.[method]?.(argument as never),
    } satisfies ParentMethods);
  }

  /** Resolves when its locker has had an answer from the store, and this process has all that it said before. */
  async catchUp(): Promise<void> {
    if (this.#isRunning) await this.call.askStore();
  }

  freeze(): void {
    this.#isRunning = false;
    this.signal('SIGSTOP');
  }

  thaw(): void {
    this.#isRunning = true;
    this.signal('SIGCONT');
  }

  override async kill(): Promise<void> {
    this.#isRunning = false;
    await super.kill();
    await this.#session?.close();
    this.#session = undefined;
  }
}
