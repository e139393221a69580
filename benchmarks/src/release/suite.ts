// Today's rates over those of the latest release, so that a loss of speed is seen before it is released.
import { Installation, RELEASES } from '@fairlock/testbed';
import { CONTENDERS, type Contender, contenderOf, labelOf } from '../contenders/contenders.js';
import { LoopRun } from '../loops/loop-run.js';
import { type Plan, round, type Suite } from '../shared/plan.js';
import { type Cycle, playCycles, rateOf, ratioTo, type Slice, totalOf } from '../shared/slices.js';
import type { Store } from '../shared/stores.js';
import { WORKLOADS, type Workload } from '../shared/workloads.js';

export interface ReleaseRow {
  workload: string;
  store: Store | undefined;
  name: string;
  /** Of each side. */
  slices: number;
  rate: number;
  releasedRate: number;
  ratio: number;
  /** Two standard errors of the ratio. */
  margin: number;
}

type Side = 'default' | 'released';

const SLICE_SECONDS = 0.25;
/** Of one round, for both sides together, with the pauses between their slices. */
const SECONDS = 6;
/** Each side is idle while the other runs. V8 would then drop compiled code, which can slow a side by a third for seconds. */
const STEADY = ['--no-memory-reducer'];

async function playSlice(run: LoopRun): Promise<Slice> {
  const { rate } = await run.measure();
  await run.rest();
  return { holds: rate * SLICE_SECONDS, ms: 1_000 * SLICE_SECONDS };
}

/** Each round has fresh processes and stores, because one set of them can stay faster than the next for its whole life. */
async function playRound(
  today: Contender,
  released: Contender,
  workload: Workload,
  plan: Plan,
): Promise<Cycle<Side>[]> {
  const slicePlan = { ...plan, seconds: SLICE_SECONDS };
  const runs = {
    default: new LoopRun(today, workload, slicePlan, STEADY),
    released: new LoopRun(released, workload, slicePlan, STEADY),
  };
  try {
    // A run's first slice begins with its warm-up. Today's goes last, because a locker that sits idle saves up to record the
    // lines of a burst of calls, and these figures are of steady load.
    for (const run of [runs.released, runs.default]) await playSlice(run);
    const seconds = plan.seconds ?? (plan.quick ? 0 : SECONDS);
    return await playCycles(['default', 'released'], (side) => playSlice(runs[side]), seconds);
  } finally {
    await Promise.all(Object.values(runs).map((run) => run.stop()));
  }
}

function addUp(cycles: Cycle<Side>[]): Cycle<Side> {
  return { default: totalOf(cycles, 'default'), released: totalOf(cycles, 'released') };
}

async function measure(today: Contender, released: Contender, workload: Workload, plan: Plan): Promise<ReleaseRow> {
  const rounds: Cycle<Side>[][] = [];
  while (rounds.length < plan.rounds) rounds.push(await playRound(today, released, workload, plan));
  const cycles = rounds.flat();
  // The slices of a round share their processes, so they differ less than rounds do.
  const { ratio, margin } = ratioTo(rounds.length > 1 ? rounds.map(addUp) : cycles, 'released');
  return {
    workload: workload.name,
    store: today.store,
    name: today.name,
    slices: cycles.length,
    rate: round(rateOf(cycles, 'default')),
    releasedRate: round(rateOf(cycles, 'released')),
    ratio: round(ratio),
    margin: round(margin),
  };
}

export async function* runRelease(plan: Plan): Suite {
  // It is built here, so that the workers do not all build it at once.
  Installation.of(RELEASES[0]);
  // An open loop's rate is set by its arrivals.
  const workloads = WORKLOADS.filter(
    (each) => plan.workload.test(each.name) && !each.isDistant && !each.arrivalsPerSecond,
  );
  const contenders = CONTENDERS.filter(({ role, store }) => role === 'released' && store && plan.store.includes(store));
  for (const workload of workloads) {
    for (const released of contenders) {
      const today = contenderOf(labelOf({ name: 'fairlock', store: released.store }));
      const row = await measure(today, released, workload, plan);
      console.error(`${workload.name}, ${labelOf(today)}: ${row.ratio} ± ${row.margin} of the latest release`);
      yield { release: [row] };
    }
  }
}
