import { analyse, type Figures, type History } from './analysis.js';
import { CONTENDERS, type Contender, labelOf } from './contenders.js';
import type { LoopJob, Window } from './loop-worker.js';
import { interleave, type Plan, round } from './plan.js';
import { now, Worker } from './process.js';
import { onSite, type Store } from './stores.js';
import { takesPart, WORKLOADS, type Workload } from './workloads.js';

export interface LoopRow extends Figures {
  workload: string;
  store: Store | undefined;
  name: string;
}

export interface Comparison {
  workload: string;
  store: Store;
  rate: number;
  fastestPeer: string;
  peerRate: number;
  ratio: number;
  target: number | undefined;
  /** Our worst wait over the least of the polling peers' worst waits. */
  worstWaitRatio: number | undefined;
  ofAsyncMutex: number | undefined;
}

interface Entry {
  title: string;
  workload: Workload;
  contender: Contender;
}

/** A peer under this share of the fastest peer's rate in the first round is not run again. */
const IN_REACH = 0.7;

function decidesRatio({ workload, contender }: Entry, firstRound: [Entry, Figures][]): boolean {
  if (!workload.targets) return false;
  const peers = firstRound.filter(
    ([other]) =>
      other.workload === workload && other.contender.role === 'peer' && other.contender.store === contender.store,
  );
  const own = peers.find(([other]) => other.contender === contender)?.[1].rate ?? Infinity;
  return peers.every(([, { rate }]) => own >= IN_REACH * rate);
}

function measure({ contender, workload }: Entry, plan: Plan): Promise<Figures> {
  return onSite(contender.store, plan, async (site) => {
    const job: LoopJob = { contender: labelOf(contender), workload, site };
    const workers: Worker[] = [];
    try {
      // The first alone, since some peers cannot create their tables from several processes at once.
      for (const count of [1, workload.processes - 1]) {
        const group = Array.from({ length: count }, () => new Worker('loop-worker.js', job));
        workers.push(...group);
        await Promise.all(group.map((worker) => worker.reply()));
      }
      // Each process compiles its own hot code, and several that share a lock reach that point later.
      const warmUpMs = workload.processes > 1 && !workload.arrivalsPerSecond ? 6_000 : 1_500;
      const from = now() + (plan.warmUp ? 1_000 * plan.warmUp : plan.quick ? 200 : warmUpMs);
      const window: Window = { from, until: from + 1_000 * (plan.seconds ?? (plan.quick ? 0.3 : workload.seconds)) };
      const histories = await Promise.all(workers.map((worker) => worker.reply<History>(window)));
      return analyse(histories, window, workload.permits ?? 1, workload.isSpread ?? false);
    } finally {
      await Promise.all(workers.map((worker) => worker.kill()));
    }
  });
}

export async function runLoops(plan: Plan): Promise<{ loops: LoopRow[]; comparisons: Comparison[] }> {
  const contenders = CONTENDERS.filter(
    ({ name, store }) => plan.contender.test(name) && (!store || plan.store.includes(store)),
  );
  const entries = WORKLOADS.filter(({ name }) => plan.workload.test(name)).flatMap((workload) =>
    contenders
      .filter((contender) => takesPart(contender, workload))
      .sort((a, b) => (a.store ?? '').localeCompare(b.store ?? ''))
      .map((contender) => ({ title: `${workload.name}, ${labelOf(contender)}`, workload, contender })),
  );
  const results = await interleave(entries, plan.rounds, (entry) => measure(entry, plan), decidesRatio);
  const loops = results.map(([{ workload, contender }, figures]) => {
    return { workload: workload.name, store: contender.store, name: contender.name, ...figures };
  });
  const comparisons = results.flatMap(([{ workload, contender }, ours]): Comparison[] => {
    const { store, role } = contender;
    const beside = results.filter(([entry]) => entry.workload === workload);
    const peers = beside.filter(([entry]) => entry.contender.role === 'peer' && entry.contender.store === store);
    const [fastest] = peers.sort((a, b) => b[1].rate - a[1].rate);
    if (role !== 'ours' || !store || !fastest) return [];
    const waits = peers.filter(([entry]) => entry.contender.polls).map(([, { worstMs }]) => worstMs);
    const limit = beside.find(([entry]) => entry.contender.role === 'limit')?.[1];
    return [
      {
        workload: workload.name,
        store,
        rate: ours.rate,
        fastestPeer: fastest[0].contender.name,
        peerRate: fastest[1].rate,
        ratio: round(ours.rate / fastest[1].rate),
        target: workload.targets?.[store],
        worstWaitRatio: waits.length > 0 ? round(ours.worstMs / Math.min(...waits)) : undefined,
        ofAsyncMutex: limit && round(ours.rate / limit.rate),
      },
    ];
  });
  return { loops, comparisons };
}
