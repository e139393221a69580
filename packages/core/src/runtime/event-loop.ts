import type { Clock } from '../contract/clock.js';
import { detached, soon } from '../util/detached.js';
import { WaiterQueue } from '../util/waiter-queue.js';

/** How long a locker may keep the event loop from making a pass. */
const LONGEST_RUN_MS = 2;

type Task = () => void;

/**
 * A locker's dealings with the event loop. Handing a lock from caller to caller needs no I/O, so a long queue would run
 * as one unbroken chain of promises. Timers and replies would starve, and leases would be lost.
 */
export class EventLoop {
  readonly #clock: Clock;
  /** When the locker began to run, as far as it has looked, and in which pass. */
  #runningSince = -Infinity;
  #runningIn: number | undefined = Number.NaN;
  #isPassRequested = false;
  readonly #paused = new WaiterQueue<Task, Task>();
  #atNextPass = new Set<Task>();
  #postponed: Task[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Whether the locker has run for too long within one pass, and must stop until `afterPass` calls it back. */
  owesPass(now: number): boolean {
    if (now - this.#runningSince < LONGEST_RUN_MS) return false;
    if (this.#clock.passes?.() === this.#runningIn) return true;
    this.#beginRun(now);
    return false;
  }

  /** Calls `resume` once, when the event loop has made a pass and the tasks that were paused before it have had their time. */
  afterPass(resume: Task): void {
    this.#paused.add(resume, resume);
    this.#requestPass();
  }

  /** Calls `task` once, at the next pass. All such tasks run in one tick, so their requests can share a store call. */
  atNextPass(task: Task): void {
    this.#atNextPass.add(task);
    this.#requestPass();
  }

  /** Runs `task` when the running code has returned, or before the locker's next call if that comes first. */
  postpone(task: Task): void {
    if (this.#postponed.push(task) === 1) soon(() => this.runPostponed());
  }

  runPostponed(): void {
    if (this.#postponed.length === 0) return;
    const tasks = this.#postponed;
    this.#postponed = [];
    for (const task of tasks) task();
  }

  #beginRun(now: number): void {
    this.#runningSince = now;
    this.#runningIn = this.#clock.passes?.();
  }

  #requestPass(): void {
    if (this.#isPassRequested) return;
    this.#isPassRequested = true;
    detached(() => this.#clock.nextTurn(this.#onPass));
  }

  readonly #onPass = (): void => {
    this.#isPassRequested = false;
    this.#beginRun(this.#clock.now());
    const tasks = this.#atNextPass;
    if (tasks.size > 0) this.#atNextPass = new Set();
    for (const task of tasks) task();
    if (this.#paused.size === 0) return;
    // However long those took, the paused tasks get their time. Otherwise a flood of enqueues would keep every hold back.
    this.#beginRun(this.#clock.now());
    this.#requestPass();
    for (let resume = this.#paused.first; resume && !this.owesPass(this.#clock.now()); resume = this.#paused.first) {
      this.#paused.remove(resume);
      resume();
    }
  };
}
