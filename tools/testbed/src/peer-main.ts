// The program of a `Peer`. It uses only what the releases export too, since it runs on each of them.
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Hold, Lock, Locker, LockerOptions, QueueEntry } from '@fairlock/core';
import type { PeerSetup } from './peer.js';
import { serve, takeJob } from './subprocess.js';

const { folder, store, options } = takeJob<PeerSetup>();
const require = createRequire(join(folder, 'program.js'));
const { createLocker } = require('@fairlock/core') as typeof import('@fairlock/core');
const makeDriver = require(`@fairlock/${store}`)[`${store}Driver`];

/** Exclusive, as a reader, or as one of this many permits. */
export type Mode = 'exclusive' | 'read' | number;

function lockOf(locker: Locker, name: string, mode: Mode): Lock {
  if (mode === 'exclusive') return locker.lock(name);
  return mode === 'read' ? locker.readWriteLock(name).read : locker.semaphore(name, mode);
}

/** One locker, with one hold at a time. Its arguments and results travel as JSON. */
export class LocalActor {
  readonly #locker: Locker;
  #hold: Hold | null = null;

  constructor(settings: Partial<LockerOptions>) {
    this.#locker = createLocker({ ...settings, driver: makeDriver(options) });
  }

  ready(): Promise<void> {
    return this.#locker.ready();
  }

  /** The files of fairlock's packages that this process has loaded by name. */
  async entryFiles(): Promise<string[]> {
    return Object.keys(require.cache).filter((file) => /(@fairlock|packages)\/\w+\/dist\/index\.js$/.test(file));
  }

  /** Resolves to the token. */
  async acquire(name: string, mode: Mode = 'exclusive'): Promise<number> {
    this.#hold = await lockOf(this.#locker, name, mode).acquire();
    return this.#hold.token;
  }

  async tryAcquire(name: string, mode: Mode = 'exclusive'): Promise<boolean> {
    this.#hold = await lockOf(this.#locker, name, mode).tryAcquire();
    return this.#hold !== null;
  }

  async release(): Promise<void> {
    await this.#hold?.release();
  }

  /** Resolves to the pass. */
  async transfer(ttlMs: number): Promise<string> {
    return (this.#hold as Hold).transfer({ ttlMs });
  }

  /** Resolves to the token. */
  async adopt(pass: string): Promise<number> {
    this.#hold = await this.#locker.adopt(pass);
    return this.#hold.token;
  }

  /** `held`, or the reason why it is not. */
  async state(): Promise<string> {
    return this.#hold?.held ? 'held' : this.#hold?.signal.reason?.reason;
  }

  /** Each caller, `rounds` times, reads the JSON array in `file` and writes it back with its token, under the lock. */
  async append(name: string, file: string, callers: number, rounds: number): Promise<void> {
    const addToken = async ({ token }: Hold): Promise<void> => {
      await writeFile(file, JSON.stringify([...JSON.parse(await readFile(file, 'utf8')), token]));
    };
    const caller = async (): Promise<void> => {
      for (let round = 0; round < rounds; round++) await this.#locker.lock(name).run(addToken);
    };
    await Promise.all(Array.from({ length: callers }, caller));
  }

  /** Takes the lock over and over, with no pause, until a call fails. */
  async spin(name: string): Promise<never> {
    for (;;) await this.#locker.lock(name).run(() => {});
  }

  /** Resolves to whether it ran. */
  async oncePer(name: string, periodMs: number, aligned = false): Promise<boolean> {
    return (await this.#locker.oncePer(name, periodMs, () => {}, { aligned })).ran;
  }

  inspect(name: string): Promise<QueueEntry[]> {
    return this.#locker.inspect(name);
  }

  forceRelease(name: string): Promise<boolean> {
    return this.#locker.forceRelease(name);
  }

  close(): Promise<void> {
    return this.#locker.close({ graceMs: 0 });
  }
}

const actors: LocalActor[] = [];

const methods = {
  /** Returns its index. */
  addActor: (settings: Partial<LockerOptions>): number => actors.push(new LocalActor(settings)) - 1,
  act: (index: number, method: string, args: unknown[]): unknown =>
    Reflect.get(actors[index] as LocalActor, method).apply(actors[index], args),
};

export type PeerMethods = typeof methods;
serve(methods);
