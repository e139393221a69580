// The program of a child process: one locker, worked by its parent.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { createLocker, DRIVER_CONTRACT, type Driver, type Hold, type Notice, type Session } from '@fairlock/core';
import type { ChildOptions, ParentMethods } from './child.js';
import type { Method } from './faults.js';
import { FORMS } from './forms.js';
import { gate } from './gate.js';
import { serve, takeJob } from './subprocess.js';

const { remote, prefix, form, skewMs = 0, ...options } = takeJob<ChildOptions>();

const parentId = process.ppid;
const trueNow = Date.now;
Date.now = () => trueNow() + skewMs;

let notify: (notice: Notice) => void;
let hold: Hold;
let goOn: () => Promise<string>;

const parentsDriver: Driver = {
  contract: DRIVER_CONTRACT,
  open: ({ notify: listener, ...session }) => {
    notify = listener;
    void parent.open(session);
    return new Proxy({} as Session, {
      get: (_, method: Method) => (argument: unknown) => parent.session(method, argument),
    });
  },
};

const started = (async () => {
  const module = remote && (await import(remote.module));
  const driver: Driver = remote ? module[remote.factory]({ ...remote.options, prefix }) : await parentsDriver;
  const locker = createLocker({ ...options, driver });
  await locker.ready();
  return locker;
})();

const lockOf = async (name: string) => FORMS[form](await started, name);

const methods = {
  notify: (notice: Notice): void => notify(notice),
  ready: (): Promise<void> => started.then(() => {}),
  askStore: async (): Promise<string[]> => (await started).names(),
  /** Resolves to the token. */
  async acquire(name: string): Promise<number> {
    hold = await (await lockOf(name)).acquire();
    return hold.token;
  },
  release: (): Promise<void> => hold.release(),
  state: (): { held: boolean; reason?: string } => ({ held: hold.held, reason: hold.signal.reason?.reason }),
  reenter: async (name: string): Promise<void> => (await lockOf(name)).run(() => {}, { within: hold }),
  /** Each caller twice appends its token to the JSON array in `file`, under the lock. */
  async count(name: string, file: string, callers: number): Promise<void> {
    const lock = await lockOf(name);
    const addOne = async ({ token }: Hold): Promise<void> => {
      const tokens: number[] = JSON.parse(await readFile(file, 'utf8'));
      await writeFile(file, JSON.stringify([...tokens, token]));
    };
    await Promise.all(Array.from({ length: callers }, () => lock.run(addOne).then(() => lock.run(addOne))));
  },
  /** Takes the lock over and over, with no pause, until a call fails. */
  async spin(name: string): Promise<never> {
    const lock = await lockOf(name);
    for (;;) await lock.run(() => {});
  },
  /** Resolves to whether it ran. */
  async oncePer(name: string, periodMs: number): Promise<boolean> {
    return (await (await started).oncePer(name, periodMs, () => {}, { aligned: false })).ran;
  },
  /** Resolves to the pass of its hold. */
  transfer: (ttlMs: number): Promise<string> => hold.transfer({ ttlMs }),
  /** Takes `outer`, and resolves once it has. Under it, it takes `inner` when `goOn` is called. */
  async nest(outer: string, inner: string): Promise<void> {
    const [locker, entered, told] = [await started, gate(), gate()];
    const nested = locker.lock(outer).run(async () => {
      entered.open();
      await told.opened;
      return locker.lock(inner).run(() => 'done');
    });
    goOn = () => {
      told.open();
      return nested.catch(({ code }) => code);
    };
    await entered.opened;
  },
  /** Resolves to 'done', or to the code of the error. */
  goOn: (): Promise<string> => goOn(),
  /** Misses the value, and resolves once it has begun a computation that never ends. */
  async computeForEver(name: string): Promise<void> {
    const [locker, begun] = [await started, gate()];
    void locker.singleFlight(name, { check: () => undefined, compute: () => new Promise(begun.open) });
    await begun.opened;
  },
  /**
   * Takes a hold for each name, with that `maxHoldMs` if it is not null. It then blocks its event loop until `file` exists, and
   * resolves to each hold's state before the loop has run again.
   */
  async block(limits: Record<string, number | null>, file: string): Promise<string[]> {
    const holds: Hold[] = [];
    for (const [name, ms] of Object.entries(limits)) {
      holds.push(await (await lockOf(name)).acquire({ maxHoldMs: ms ?? Infinity }));
    }
    while (!existsSync(file) && process.ppid === parentId)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    return holds.map(({ held, signal }) => (held ? 'held' : signal.reason.reason));
  },
  /** Closes the locker, and leaves the process to end by itself. */
  async close(): Promise<void> {
    await (await started).close();
    process.channel?.unref();
  },
};

export type ChildMethods = typeof methods;
const parent = serve<ParentMethods>(methods);
