import type { Locker, LockerOptions } from '@fairlock/core';
import type { Referee } from './checkers.js';
import { LEASE_MS, Link, type Network } from './network.js';
import { type Core, Machine, type World } from './world.js';

/** What all the processes of one simulation share. */
export interface Stage {
  readonly world: World;
  readonly core: Core;
  readonly network: Network;
  readonly referee: Referee;
  /** Neither the network nor any process has a fault. */
  readonly isCalm: boolean;
}

export interface Tally {
  readonly holds: number;
  readonly faults: number;
}

/** A simulated process with one locker. */
export class Process {
  readonly machine: Machine;
  readonly link: Link;
  readonly locker: Locker;
  /** Tasks that have not settled. */
  pending = 0;
  readonly #referee: Referee;

  constructor(stage: Stage, name: string, options: Partial<LockerOptions>, link: Link = new Link()) {
    this.#referee = stage.referee;
    this.link = link;
    this.machine = new Machine(stage.world, name, stage.world.dice.between(0.92, 1.08));
    this.locker = stage.core.createLocker({
      driver: stage.network.driver(this.machine, link),
      clock: this.machine,
      label: name,
      leaseMs: LEASE_MS,
      warnAfterMs: false,
      ...options,
    });
  }

  /** Starts a task that must finish, and must not reject. */
  track(task: () => Promise<unknown>): void {
    this.pending++;
    task()
      .catch((error) => this.#referee.report('errors', String(error?.stack)))
      .finally(() => this.pending--);
  }
}

export function processNames(count: number): string[] {
  return [...'ABCDEFGHIJKL'.slice(0, count)];
}
