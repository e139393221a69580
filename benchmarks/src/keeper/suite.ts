// What the thread that keeps holds through a blocked event loop costs a process.
import { mean } from 'simple-statistics';
import { type Plan, round, type Suite } from '../shared/plan.js';
import { type Calls, onWorkers } from '../shared/process.js';
import { type Cycle, playCycles, rateOf, ratioTo } from '../shared/slices.js';
import { onSite, type Store } from '../shared/stores.js';
import type { KeeperJob, KeeperMemory, KeeperMethods, KeeperSide } from './worker.js';

export interface KeeperRow {
  store: Store;
  /** How much the resident memory of the process grows when the thread starts. */
  megabytes: number;
  /** The same growth at the end of a block of the event loop, and a while after it. */
  megabytesInBlock: number;
  megabytesAfterBlock: number;
  /** Holds a second on the workload `fresh`. */
  rate: number;
  /** That rate over the one without a keeper, and two standard errors of the ratio. */
  ratio: number;
  margin: number;
}

const SIDES: readonly KeeperSide[] = ['default', 'no keeper'];

function playRound(job: KeeperJob, plan: Plan): Promise<{ bytes: KeeperMemory; cycles: Cycle<KeeperSide>[] }> {
  return onWorkers('keeper/worker.js', [job], async ({ measureMemory, repeat }: Calls<KeeperMethods>) => {
    const bytes = await measureMemory();
    await playCycles(SIDES, repeat, plan.warmUp ?? (plan.quick ? 0 : 1.5));
    return { bytes, cycles: await playCycles(SIDES, repeat, plan.seconds ?? (plan.quick ? 0 : 12)) };
  });
}

export async function* runKeeper(plan: Plan): Suite {
  for (const store of plan.store) {
    const rounds: Awaited<ReturnType<typeof playRound>>[] = [];
    for (let turn = 0; turn < plan.rounds; turn++) {
      rounds.push(await onSite(store, plan, (site) => playRound({ store, site, quick: plan.quick ?? false }, plan)));
    }
    const cycles = rounds.flatMap((each) => each.cycles);
    const { ratio, margin } = ratioTo(cycles, 'no keeper');
    const megabytes = (when: keyof KeeperMemory): number => round(mean(rounds.map(({ bytes }) => bytes[when])) / 1e6);
    const row: KeeperRow = {
      store,
      megabytes: megabytes('atFirst'),
      megabytesInBlock: megabytes('inBlock'),
      megabytesAfterBlock: megabytes('afterBlock'),
      rate: round(rateOf(cycles, 'default')),
      ratio: round(ratio),
      margin: round(margin),
    };
    yield { keeper: [row] };
  }
}
