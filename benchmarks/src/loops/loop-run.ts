import { type Contender, labelOf } from '../contenders/contenders.js';
import { analyse, type Figures } from '../shared/analysis.js';
import type { Plan } from '../shared/plan.js';
import { now, Worker } from '../shared/process.js';
import { type OpenSite, openSite } from '../shared/stores.js';
import type { Workload } from '../shared/workloads.js';
import type { LoopJob, LoopMethods } from './worker.js';

/** In later rounds the code is compiled already, and only the queue has to form again. */
const RESTART_SECONDS = 0.2;

/** One contender on one workload. It keeps its store and its processes between rounds, so it warms up only once. */
export class LoopRun {
  readonly title: string;
  readonly contender: Contender;
  readonly workload: Workload;
  /** To the store, where the workload puts it at a distance. */
  roundTripMs: number | undefined;
  readonly #plan: Plan;
  readonly #nodeFlags: string[];
  readonly #workers: Worker<LoopMethods>[] = [];
  #site: OpenSite | undefined;

  constructor(contender: Contender, workload: Workload, plan: Plan, nodeFlags: string[] = []) {
    this.title = `${workload.name}, ${labelOf(contender)}`;
    this.contender = contender;
    this.workload = workload;
    this.#plan = plan;
    this.#nodeFlags = nodeFlags;
  }

  async measure(): Promise<Figures> {
    const { warmUp, seconds, quick } = this.#plan;
    const { workload } = this;
    const warmUpSeconds = this.#site ? RESTART_SECONDS : (warmUp ?? (quick ? 0.2 : workload.warmUpSeconds));
    if (!this.#site) await this.#start();
    const from = now() + 1_000 * warmUpSeconds;
    const window = { from, until: from + 1_000 * (seconds ?? (quick ? 0.3 : workload.seconds)) };
    const histories = await Promise.all(this.#workers.map(({ call }) => call.play(window)));
    return analyse(histories, window, workload.permits ?? 1, workload.names !== 'shared');
  }

  /** Lets the callers that still wait be served, so that they take no CPU from the next contender. */
  async rest(): Promise<void> {
    await Promise.all(this.#workers.map(({ call }) => call.rest()));
  }

  async stop(): Promise<void> {
    await Promise.all(this.#workers.splice(0).map((worker) => worker.kill()));
    await this.#site?.stop();
    this.#site = undefined;
  }

  async #start(): Promise<void> {
    const { contender, workload } = this;
    this.#site = await openSite(contender.store, this.#plan, workload.isDistant);
    this.roundTripMs = this.#site.roundTripMs;
    const job: LoopJob = { contender: labelOf(contender), workload, site: this.#site.site };
    // On SQLite the first starts alone, since some peers cannot create their tables from several processes at once.
    for (const count of contender.store === 'sqlite' ? [1, workload.processes - 1] : [workload.processes]) {
      const group = Array.from(
        { length: count },
        () => new Worker<LoopMethods>('loops/worker.js', job, this.#nodeFlags),
      );
      this.#workers.push(...group);
      await Promise.all(group.map(({ call }) => call.ready()));
    }
  }
}
