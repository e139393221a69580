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
  #passedAt: number;
  #isPassRequested = false;
  #isPassOwed = false;
  readonly #paused = new WaiterQueue<Task, Task>();
  #atNextPass = new Set<Task>();
  #postponed: Task[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#passedAt = clock.now();
  }

  /** Whether the locker has run for too long, and must stop until `afterPass` calls it back. */
  owesPass(now: number): boolean {
    this.#isPassOwed ||= now - this.#passedAt >= LONGEST_RUN_MS;
    return this.#isPassOwed;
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

  #startRun(): void {
    this.#isPassOwed = false;
    this.#passedAt = this.#clock.now();
  }

  #requestPass(): void {
    if (this.#isPassRequested) return;
    this.#isPassRequested = true;
    detached(() => this.#clock.nextTurn(this.#onPass));
  }

  readonly #onPass = (): void => {
    this.#isPassRequested = false;
    this.#startRun();
    const tasks = this.#atNextPass;
    if (tasks.size > 0) this.#atNextPass = new Set();
    for (const task of tasks) task();
    // However long those took, the paused tasks get their time. Otherwise a flood of enqueues would keep every hold back.
    if (tasks.size > 0) this.#startRun();
    for (let resume = this.#paused.first; resume; resume = this.#paused.first) {
      if (this.owesPass(this.#clock.now())) {
        this.#requestPass();
        return;
      }
      this.#paused.remove(resume);
      resume();
    }
  };
}
