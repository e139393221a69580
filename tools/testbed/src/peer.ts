import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { LockerOptions } from '@fairlock/core';
import type { Actor, Request } from './peer-main.js';

export interface PeerSetup {
  /** The process loads fairlock as a program in this folder would. */
  folder: string;
  store: 'redis' | 'postgres' | 'etcd' | 'sqlite';
  /** The driver's options. */
  options: object;
}

/** A process of its own that runs lockers on request. */
export class Peer {
  readonly #process: ChildProcess;
  readonly #pending = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  #lastId = 0;

  constructor(setup: PeerSetup) {
    this.#process = fork(new URL('peer-main.js', import.meta.url), [JSON.stringify(setup)], { execArgv: [] });
    this.#process.on('message', ({ id, value, error }: { id: number; value?: unknown; error?: string }) => {
      if (error === undefined) this.#pending.get(id)?.resolve(value);
      else this.#pending.get(id)?.reject(new Error(error));
      this.#pending.delete(id);
    });
    this.#process.on('exit', (code, signal) => {
      for (const { reject } of this.#pending.values()) reject(new Error(`The peer ended with ${code ?? signal}`));
    });
  }

  /** A new locker in that process, connected to its store. */
  async actor(settings: Partial<LockerOptions>): Promise<Actor> {
    const key = ++this.#lastId;
    const actor = new Proxy({} as Actor, {
      // With a `then`, it would be taken for a promise.
      get: (_, method: keyof Actor | 'then') =>
        method === 'then' ? undefined : (...args: unknown[]) => this.#call({ actor: key, settings, method, args }),
    });
    await actor.ready();
    return actor;
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal);
  }

  async kill(): Promise<void> {
    if (this.#process.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  #call(request: Omit<Request, 'id'>): Promise<unknown> {
    const id = ++this.#lastId;
    const answer = new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      this.#process.send({ ...request, id }, (error) => error && reject(error));
    });
    // A test that has failed leaves calls behind, whose rejections would only bury its own error.
    answer.catch(() => {});
    return answer;
  }
}
