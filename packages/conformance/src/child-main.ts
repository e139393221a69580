// The program of a child process: one locker, worked by its parent.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { createLocker, DRIVER_CONTRACT, type Driver, type Hold, type Notice, type Session } from '@fairlock/core';
import type { ChildOptions } from './child.js';
import { FORMS } from './forms.js';
import { gate } from './gate.js';
import { connect } from './rpc.js';

const { remote, prefix, form, skewMs = 0, ...options } = JSON.parse(process.argv[2] ?? '') as ChildOptions;

const parentId = process.ppid;
const trueNow = Date.now;
Date.now = () => trueNow() + skewMs;
process.on('disconnect', () => process.exit());

let notify: (notice: Notice) => void;
let hold: Hold;
let goOn: () => Promise<unknown>;

const parentsDriver: Driver = {
  contract: DRIVER_CONTRACT,
  open: ({ notify: listener, ...session }) => {
    notify = listener;
    void call('open', session);
    const forward = (method: string) => (argument: unknown) => call('session', method, argument);
    return new Proxy({} as Session, { get: (_, method: string) => forward(method) });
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

const call = connect(process, {
  notify: (notice: Notice) => notify(notice),
  ready: () => started.then(() => {}),
  askStore: async () => (await started).names(),
  acquire: async (name: string) => {
    hold = await (await lockOf(name)).acquire();
    return hold.token;
  },
  release: () => hold.release(),
  state: () => ({ held: hold.held, reason: hold.signal.reason?.reason }),
  reenter: async (name: string) => (await lockOf(name)).run(() => {}, { within: hold }),
  count: async (name: string, file: string, callers: number) => {
    const lock = await lockOf(name);
    const addOne = async ({ token }: Hold): Promise<void> => {
      const tokens: number[] = JSON.parse(await readFile(file, 'utf8'));
      await writeFile(file, JSON.stringify([...tokens, token]));
    };
    await Promise.all(Array.from({ length: callers }, () => lock.run(addOne).then(() => lock.run(addOne))));
  },
  spin: async (name: string) => {
    const lock = await lockOf(name);
    for (;;) await lock.run(() => {});
  },
  oncePer: async (name: string, periodMs: number) =>
    (await (await started).oncePer(name, periodMs, () => {}, { aligned: false })).ran,
  transfer: (ttlMs: number) => hold.transfer({ ttlMs }),
  nest: async (outer: string, inner: string) => {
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
  goOn: () => goOn(),
  computeForEver: async (name: string) => {
    const [locker, begun] = [await started, gate()];
    void locker.singleFlight(name, { check: () => undefined, compute: () => new Promise(begun.open) });
    await begun.opened;
  },
  block: async (limits: Record<string, number | null>, file: string) => {
    const holds: Hold[] = [];
    for (const [name, ms] of Object.entries(limits)) {
      holds.push(await (await lockOf(name)).acquire({ maxHoldMs: ms ?? Infinity }));
    }
    while (!existsSync(file) && process.ppid === parentId)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    return holds.map(({ held, signal }) => (held ? 'held' : signal.reason.reason));
  },
  close: async () => {
    await (await started).close();
    process.channel?.unref();
  },
});
