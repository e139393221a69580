// What the warnings about stuck locks and the search for deadlocks cost a lock that is not stuck.
import { max, sum } from 'simple-statistics';
import { CONTENDERS, type Contender, labelOf } from '../contenders/contenders.js';
import { type Plan, round, type Suite } from '../shared/plan.js';
import { type Calls, now, onWorkers } from '../shared/process.js';
import { playCycles, rateOf, ratioTo, SIDES, type Side, type Slice } from '../shared/slices.js';
import { onSite, type Store } from '../shared/stores.js';
import { WORKLOADS, type Workload } from '../shared/workloads.js';
import type { DiagnosticsJob, DiagnosticsMethods } from './worker.js';

export interface DiagnosticsRow {
  workload: string;
  store: Store | undefined;
  name: string;
  /** Of each side. */
  slices: number;
  /** With the default options. */
  rate: number;
  /** That rate over the one with `warnAfterMs: false`. */
  ratio: number;
  /** Two standard errors of the ratio. */
  margin: number;
  /**
   * That rate over the one with no diagnostics at all. It overstates the cost of recording call sites by half, since a
   * whole second's allowance of them falls on two of the three sides.
   */
  ratioToNone: number;
  marginToNone: number;
}

const SLICE_MS = 100;
/** For all sides together. */
const SECONDS = 12;

async function playSlice(workers: Calls<DiagnosticsMethods>[], side: Side): Promise<Slice> {
  const from = now();
  const records = await Promise.all(workers.map((worker) => worker.play({ side, until: from + SLICE_MS })));
  return { holds: sum(records.map(({ holds }) => holds)), ms: max(records.map(({ endedAt }) => endedAt)) - from };
}

async function measure(contender: Contender, workload: Workload, plan: Plan): Promise<DiagnosticsRow> {
  const { name, store } = contender;
  const cycles = await onSite(store, plan, (site) => {
    const job: DiagnosticsJob = { contender: labelOf(contender), workload, site };
    return onWorkers(
      'diagnostics/worker.js',
      Array(workload.processes).fill(job),
      async (...workers: Calls<DiagnosticsMethods>[]) => {
        const play = (side: Side): Promise<Slice> => playSlice(workers, side);
        await playCycles(SIDES, play, plan.warmUp ?? (plan.quick ? 0 : workload.warmUpSeconds));
        return playCycles(SIDES, play, plan.seconds ?? (plan.quick ? 0 : SECONDS));
      },
    );
  });
  const [toNoWarnings, toNone] = [ratioTo(cycles, 'no warnings'), ratioTo(cycles, 'none')];
  return {
    workload: workload.name,
    store,
    name,
    slices: cycles.length,
    rate: round(rateOf(cycles, 'default')),
    ratio: round(toNoWarnings.ratio),
    margin: round(toNoWarnings.margin),
    ratioToNone: round(toNone.ratio),
    marginToNone: round(toNone.margin),
  };
}

export async function* runDiagnostics(plan: Plan): Suite {
  const workloads = WORKLOADS.filter(({ name }) => /^(solo|hot \w+)$/.test(name) && plan.workload.test(name));
  const contenders = CONTENDERS.filter(
    ({ name, store, role }) => role === 'ours' && plan.contender.test(name) && store && plan.store.includes(store),
  );
  for (const workload of workloads) {
    for (const contender of contenders) {
      const row = await measure(contender, workload, plan);
      console.error(`diagnostics on ${workload.name}, ${labelOf(contender)}: ratio ${row.ratio} ± ${row.margin}`);
      yield { diagnostics: [row] };
    }
  }
}
