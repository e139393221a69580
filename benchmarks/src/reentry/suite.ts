// What it costs to prove that a holder awaits a call, and that calls which need no proof do not pay for it.
import { Installation, RELEASES } from '@fairlock/testbed';
import { type Plan, round, type Suite } from '../shared/plan.js';
import { type Calls, onWorkers } from '../shared/process.js';
import { type Cycle, playCycles, rateOf, ratioTo, type Slice } from '../shared/slices.js';
import type { CallKind, ReentryJob } from './worker.js';

export interface ReentryRow {
  call: CallKind;
  microseconds: number;
  releasedMicroseconds: number;
  /** Today's rate over the latest release's. */
  ratio: number;
  /** Two standard errors of the ratio. */
  margin: number;
}

const KINDS: CallKind[] = ['a re-entry', 'a re-entry with within', 'a call under no hold', 'a call under another lock'];
const SIDES = ['default', 'released'] as const;
type Side = (typeof SIDES)[number];

/** Each round has fresh processes, because one can stay faster than the next for its whole life. */
function playRound(kind: CallKind, plan: Plan): Promise<Cycle<Side>[]> {
  const jobs = [false, true].map((isReleased): ReentryJob => ({ kind, isReleased }));
  return onWorkers('reentry/worker.js', jobs, async (today: Calls<{ play(): Slice }>, released) => {
    const play = (side: Side): Promise<Slice> => (side === 'default' ? today : released).play();
    await playCycles(SIDES, play, plan.warmUp ?? (plan.quick ? 0 : 1.5));
    return playCycles(SIDES, play, plan.seconds ?? (plan.quick ? 0 : 3));
  });
}

export async function* runReentry(plan: Plan): Suite {
  // It is built here, once, and not by the workers.
  Installation.of(RELEASES[0]);
  for (const call of KINDS.filter((kind) => plan.workload.test(kind))) {
    const cycles: Cycle<Side>[] = [];
    for (let turn = 0; turn < plan.rounds; turn++) cycles.push(...(await playRound(call, plan)));
    const { ratio, margin } = ratioTo(cycles, 'released');
    const row: ReentryRow = {
      call,
      microseconds: round(1e6 / rateOf(cycles, 'default')),
      releasedMicroseconds: round(1e6 / rateOf(cycles, 'released')),
      ratio: round(ratio),
      margin: round(margin),
    };
    yield { reentry: [row] };
  }
}
