import type { LockerOptions } from '@fairlock/core';
import type { LocalActor, PeerMethods } from './peer-main.js';
import { type Calls, callsThrough, Subprocess } from './subprocess.js';

export interface PeerSetup {
  /** The process loads fairlock as a program in this folder would. */
  folder: string;
  store: 'redis' | 'postgres' | 'etcd' | 'sqlite';
  /** The driver's options. */
  options: object;
}

export type Actor = Calls<LocalActor>;

/** A process of its own that runs lockers on request. */
export class Peer extends Subprocess<PeerMethods> {
  constructor(setup: PeerSetup) {
    super(new URL('peer-main.js', import.meta.url), setup);
  }

  /** A new locker in that process, connected to its store. */
  async actor(settings: Partial<LockerOptions>): Promise<Actor> {
    const index = await this.call.addActor(settings);
    const actor = callsThrough<LocalActor>((method, args) => this.call.act(index, method, args));
    await actor.ready();
    return actor;
  }
}
