import { CONTENDERS, contenderOf } from '../contenders/contenders.js';
import type { Figures } from '../shared/analysis.js';
import { interleave, type Plan, round, type Suite } from '../shared/plan.js';
import type { Store } from '../shared/stores.js';
import { takesPart, WORKLOADS } from '../shared/workloads.js';
import { LoopRun } from './loop-run.js';

export interface LoopRow extends Figures {
  workload: string;
  store: Store | undefined;
  name: string;
  /** As measured, where the workload puts the store at a distance. */
  roundTripMs: number | undefined;
}

export interface Comparison {
  workload: string;
  store: Store;
  name: string;
  rate: number;
  overtakes: number;
  lateOvertakes: number;
  fastestPeer: string;
  peerRate: number;
  peerOvertakes: number;
  ratio: number;
  /** Our worst wait over the least of the polling peers' worst waits. */
  worstWaitRatio: number | undefined;
  ofAsyncMutex: number | undefined;
}

/** fairlock on node-redis, beside fairlock on ioredis. */
export interface ClientComparison {
  workload: string;
  nodeRedisRate: number;
  ioredisRate: number;
  ratio: number;
}

type Result = [LoopRun, Figures];

/** A peer under this share of the fastest peer's rate in the first round is not run again. */
const IN_REACH = 0.7;

/** Variants and peers that are out of reach decide no ratio. An open loop's rate is set by its arrivals. */
function decidesRatio(run: LoopRun, firstRound: Result[]): boolean {
  const { role } = run.contender;
  if (run.workload.arrivalsPerSecond || role === 'variant') return false;
  if (role !== 'peer') return true;
  const own = firstRound.find(([other]) => other === run)?.[1].rate ?? 0;
  return firstRound.every(([{ contender }, { rate }]) => contender.role !== 'peer' || own >= IN_REACH * rate);
}

/** A heat is the contenders on one workload and one store. Its rounds follow each other, before the next heat begins. */
async function runHeat(heat: LoopRun[], plan: Plan): Promise<Result[]> {
  try {
    return await interleave(heat, plan.rounds, (run) => run.measure(), {
      goesOn: decidesRatio,
      after: (run, playsAgain) => (playsAgain ? run.rest() : run.stop()),
    });
  } finally {
    await Promise.all(heat.map((run) => run.stop()));
  }
}

function compare([{ workload, contender }, ours]: Result, results: Result[]): Comparison[] {
  const { name, store, role } = contender;
  const beside = results.filter(([run]) => run.workload === workload);
  const peers = beside.filter(([run]) => run.contender.role === 'peer' && run.contender.store === store);
  const [fastest] = peers.sort((a, b) => b[1].rate - a[1].rate);
  if (role !== 'ours' || !store || !fastest) return [];
  const waits = peers.filter(([run]) => run.contender.polls).map(([, { worstMs }]) => worstMs);
  const limit = beside.find(([run]) => run.contender.role === 'limit')?.[1];
  return [
    {
      workload: workload.name,
      store,
      name,
      rate: ours.rate,
      overtakes: ours.overtakes,
      lateOvertakes: ours.lateOvertakes,
      fastestPeer: fastest[0].contender.name,
      peerRate: fastest[1].rate,
      peerOvertakes: fastest[1].overtakes,
      ratio: round(ours.rate / fastest[1].rate),
      worstWaitRatio: waits.length > 0 ? round(ours.worstMs / Math.min(...waits)) : undefined,
      ofAsyncMutex: limit && round(ours.rate / limit.rate),
    },
  ];
}

function compareClients([{ workload, contender }, { rate }]: Result, results: Result[]): ClientComparison[] {
  if (contender.role !== 'node-redis') return [];
  const onIoredis = contenderOf('fairlock (redis)');
  const ioredisRate = results.find(([run]) => run.workload === workload && run.contender === onIoredis)?.[1].rate;
  if (ioredisRate === undefined) return [];
  return [{ workload: workload.name, nodeRedisRate: rate, ioredisRate, ratio: round(rate / ioredisRate) }];
}

function rowOf([{ workload, contender, roundTripMs }, figures]: Result): LoopRow {
  const { store, name } = contender;
  return { workload: workload.name, store, name, ...figures, roundTripMs: roundTripMs && round(roundTripMs) };
}

export async function* runLoops(plan: Plan): Suite {
  const earlier: Result[] = [];
  for (const workload of WORKLOADS.filter(({ name }) => plan.workload.test(name))) {
    for (const store of plan.store) {
      // A user's own server is at a real distance already.
      if (workload.isDistant && store !== 'sqlite' && plan[store]) continue;
      // The in-process mutex has no store, and runs beside the first.
      const heat = CONTENDERS.filter((each) => (each.store ?? plan.store[0]) === store)
        .filter((contender) => plan.contender.test(contender.name) && takesPart(contender, workload))
        .map((contender) => new LoopRun(contender, workload, plan));
      const results = await runHeat(heat, plan);
      earlier.push(...results);
      yield {
        loops: results.map(rowOf),
        comparisons: results.flatMap((result) => compare(result, earlier)),
        clients: results.flatMap((result) => compareClients(result, results)),
      };
    }
  }
}
