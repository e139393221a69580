import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import type { Driver, Notice, Session, SessionOptions } from '@fairlock/core';
import type { Method } from './faults.js';
import type { Form } from './forms.js';
import { connect } from './rpc.js';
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

/** A locker in a process of its own, which can be killed or frozen. It has one hold at a time. */
export class Child {
  readonly exited: Promise<number | null>;
  readonly #process: ChildProcess;
  readonly #call: ReturnType<typeof connect>;
  #session: Session | undefined;
  #isRunning = true;

  /** `driver` serves a child that has no `remote`. */
  constructor(options: ChildOptions, driver: Driver) {
    this.#process = fork(join(__dirname, 'child-main.js'), [JSON.stringify(options)], { execArgv: [] });
    this.exited = new Promise((resolve) => this.#process.once('exit', resolve));
    this.#call = connect(this.#process, {
      open: (session: SessionOptions) => {
        this.#session = driver.open({ ...session, notify: (notice: Notice) => void this.#call('notify', notice) });
      },
      session: (method: Method, argument: never) => this.#session?.[method]?.(argument),
    });
  }

  async ready(): Promise<this> {
    await Promise.race([this.#call('ready'), this.exited.then((code) => Promise.reject(new Error(`Exit ${code}`)))]);
    return this;
  }

  /** Resolves to the token. */
  acquire(name: string): Promise<number> {
    return this.#call('acquire', name) as Promise<number>;
  }

  release(): Promise<unknown> {
    return this.#call('release');
  }

  state(): Promise<{ held: boolean; reason?: string }> {
    return this.#call('state') as Promise<{ held: boolean; reason?: string }>;
  }

  reenter(name: string): Promise<unknown> {
    return this.#call('reenter', name);
  }

  /** Each caller twice appends its token to the JSON array in `file`, under the lock. */
  count(name: string, file: string, callers: number): Promise<unknown> {
    return this.#call('count', name, file, callers);
  }

  /** Takes the lock over and over, with no pause, until the process is killed. It settles only if a call fails. */
  spin(name: string): Promise<unknown> {
    return this.#call('spin', name);
  }

  /** Resolves to whether it ran. */
  oncePer(name: string, periodMs: number): Promise<unknown> {
    return this.#call('oncePer', name, periodMs);
  }

  /** Resolves to the pass of its hold. */
  transfer(ttlMs: number): Promise<string> {
    return this.#call('transfer', ttlMs) as Promise<string>;
  }

  /** Takes `outer`, and resolves once it has. Under it, it takes `inner` when `goOn` is called. */
  nest(outer: string, inner: string): Promise<unknown> {
    return this.#call('nest', outer, inner);
  }

  /** Resolves to 'done', or to the code of the error. */
  goOn(): Promise<unknown> {
    return this.#call('goOn');
  }

  /** Misses the value, and resolves once it has begun a computation that never ends. */
  computeForEver(name: string): Promise<unknown> {
    return this.#call('computeForEver', name);
  }

  /**
   * Takes a hold for each name, with that `maxHoldMs` if it is not null. It then blocks its event loop until `file` exists, and
   * resolves to each hold's state before the loop has run again.
   */
  block(limits: Record<string, number | null>, file: string): Promise<unknown> {
    return this.#call('block', limits, file);
  }

  /** Closes the locker, and leaves the process to end by itself. */
  close(): Promise<unknown> {
    return this.#call('close');
  }

  /** Resolves when its locker has had an answer from the store, and this process has all that it said before. */
  async catchUp(): Promise<void> {
    if (this.#isRunning) await this.#call('askStore');
  }

  freeze(): void {
    this.#isRunning = false;
    this.#process.kill('SIGSTOP');
  }

  thaw(): void {
    this.#isRunning = true;
    this.#process.kill('SIGCONT');
  }

  async kill(): Promise<void> {
    this.#isRunning = false;
    this.#process.kill('SIGKILL');
    await this.exited;
    await this.#session?.close();
    this.#session = undefined;
  }
}
