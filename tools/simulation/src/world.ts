import type * as FairlockCore from '@fairlock/core';
import type { Clock, Timer } from '@fairlock/core';
import seedrandom from 'seedrandom';
import TinyQueue from 'tinyqueue';
import type { StoreRule } from './ledger.js';

/** The package under test: the real one, or one with a rule taken out of it or out of its store. */
export type Core = typeof FairlockCore & { readonly storeLacks?: StoreRule };

/** Every choice in a simulation. */
export class Dice {
  readonly #next: () => number;

  constructor(seed: number) {
    this.#next = seedrandom.alea(String(seed));
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.#next();
  }

  integer(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  chance(probability: number): boolean {
    return this.#next() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.integer(0, choices.length - 1)] as T;
  }
}

interface Event {
  readonly at: number;
  readonly order: number;
  readonly action: () => void;
}

/** True time, and what is due in it. */
export class World {
  now = 0;
  readonly dice: Dice;
  readonly #events = new TinyQueue<Event>([], (a, b) => a.at - b.at || a.order - b.order);
  readonly #trace: string[] | undefined;
  #order = 0;

  constructor(seed: number, trace: string[] | undefined) {
    this.dice = new Dice(seed);
    this.#trace = trace;
  }

  /** A number that is larger each time, to order what happens at one instant. */
  stamp(): number {
    return ++this.#order;
  }

  log(line: () => string): void {
    this.#trace?.push(`${this.now.toFixed(2).padStart(9)} ${line()}`);
  }

  after(ms: number, action: () => void): void {
    this.#events.push({ at: this.now + Math.max(0, ms), order: this.stamp(), action });
  }

  /** Runs events, and all the promise callbacks of each, until `isDone` or the time `limit`. */
  async run(limit: number, isDone: () => boolean): Promise<void> {
    for (;;) {
      await new Promise((resolve) => process.nextTick(resolve));
      if (isDone()) return;
      const event = (this.#events.peek()?.at ?? Infinity) <= limit ? this.#events.pop() : undefined;
      this.now = event?.at ?? limit;
      if (!event) return;
      event.action();
    }
  }
}

const EPOCH = 1_700_000_000_000;

/** One simulated process, with clocks that drift. */
export class Machine implements Clock {
  readonly name: string;
  /** How fast its clocks run. */
  readonly rate: number;
  isCrashed = false;
  /** Timers that are set. */
  timers = 0;
  readonly #world: World;
  #pausedUntil = -Infinity;
  readonly #pauses: { from: number; until: number }[] = [];
  #suspension = { from: 0, until: 0 };
  #suspendedMs = 0;

  constructor(world: World, name: string, rate: number) {
    this.name = name;
    this.#world = world;
    this.rate = rate;
  }

  /** Whether it has been paused at any time since `at`. */
  wasPausedSince(at: number): boolean {
    return this.#pausedUntil + 1 >= at;
  }

  pausedMsSince(at: number): number {
    const { now } = this.#world;
    return this.#pauses.reduce(
      (sum, { from, until }) => sum + Math.max(0, Math.min(until, now) - Math.max(from, at)),
      0,
    );
  }

  /** It is paused, or has yet to catch up with what fell due meanwhile. */
  get isLagging(): boolean {
    return this.#world.now <= this.#pausedUntil + 1;
  }

  now(): number {
    const { now } = this.#world;
    const { from, until } = this.#suspension;
    return (now - this.#suspendedMs - (Math.min(now, until) - from)) * this.rate;
  }

  wall(): number {
    return EPOCH + this.#world.now * this.rate;
  }

  after(ms: number, callback: () => void): Timer {
    const dueAt = this.now() + ms;
    let isSet = true;
    const cancel = (): void => {
      if (isSet) this.timers--;
      isSet = false;
    };
    // As with real timers, a little late, which also keeps rounding from making one early.
    const arm = (): void => this.#world.after((dueAt - this.now()) / this.rate + 0.01, () => isSet && this.do(fire));
    const fire = (): void => {
      if (!isSet) return;
      if (this.now() < dueAt) {
        arm();
        return;
      }
      cancel();
      callback();
    };
    this.timers++;
    if (ms < Infinity) arm();
    return { cancel, keepAlive: () => {} };
  }

  nextTurn(callback: () => void): void {
    this.#world.after(0.01, () => this.do(callback));
  }

  /** Code takes no time here, so each instant is a pass of its own. */
  passes(): number {
    return this.#world.now;
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.#world.after(ms, () => this.do(resolve)));
  }

  /** Runs `action` when the process runs. What fell due in a pause comes in any order. */
  do(action: () => void): void {
    const { now, dice } = this.#world;
    if (this.isCrashed) return;
    if (now >= this.#pausedUntil) action();
    else this.#world.after(this.#pausedUntil - now + dice.between(0, 0.5), () => this.do(action));
  }

  pause(ms: number): void {
    const { now } = this.#world;
    this.#pauses.push({ from: Math.max(now, this.#pausedUntil), until: now + ms });
    this.#pausedUntil = Math.max(this.#pausedUntil, now + ms);
  }

  /** A pause in which the monotonic clock stops too. */
  suspend(ms: number): void {
    const { now } = this.#world;
    if (this.isLagging) return;
    this.#suspendedMs += this.#suspension.until - this.#suspension.from;
    this.#suspension = { from: now, until: now + ms };
    this.pause(ms);
  }

  /** Its timers run late by what it slept through, so only `held` is sure to be right. */
  get hasBeenSuspended(): boolean {
    return this.#suspension.until > 0;
  }
}
