import autocannon from 'autocannon';
import { CONTENDERS, type Contender, labelOf } from '../contenders/contenders.js';
import { analyse, type Figures } from '../shared/analysis.js';
import { interleave, type Plan, round, type Suite } from '../shared/plan.js';
import { type Calls, now, onWorkers } from '../shared/process.js';
import { onSite } from '../shared/stores.js';
import type { ServerMethods } from './server.js';

export interface HttpRow {
  processes: number;
  connections: number;
  name: string;
  qps: number;
  overtakes: number;
  lateOvertakes: number;
  /** Errors, timeouts and replies other than 2xx, in all rounds together. */
  failures: number;
}

export interface HttpComparison {
  processes: number;
  connections: number;
  name: string;
  /** Over the fastest peer on the same store. Only Redis has peers in this test. */
  ratio: number | undefined;
  ofAsyncMutex: number | undefined;
}

const OTHERS = ['async-mutex', 'node-redisson', 'redis-semaphore'];

function measure(
  contender: Contender,
  processes: number,
  connections: number,
  plan: Plan,
): Promise<[Figures, failures: number]> {
  return onSite(contender.store, plan, (site) => {
    const job = { contender: labelOf(contender), site };
    return onWorkers('http/server.js', Array(processes).fill(job), async (...servers: Calls<ServerMethods>[]) => {
      const ports = await Promise.all(servers.map((server) => server.port()));
      const [warmUp, seconds] = plan.quick ? [0.5, 0.5] : [3, plan.seconds ?? 3];
      const from = now() + 1_000 * warmUp;
      const url = ports.map((port) => `http://127.0.0.1:${port}`) as never;
      const { errors, non2xx } = await autocannon({
        url,
        connections,
        duration: warmUp + seconds,
        timeout: 5,
        sampleInt: 100,
      });
      const histories = await Promise.all(servers.map((server) => server.history()));
      // From the servers' records, so that opening the connections is not part of the rate.
      return [analyse(histories, { from, until: from + 1_000 * seconds }, 1, false), errors + non2xx];
    });
  });
}

/** A heat is the contenders under one load. Its rounds follow each other, before the next heat begins. */
async function runHeat(
  processes: number,
  connections: number,
  plan: Plan,
): Promise<{ http: HttpRow[]; comparisons: HttpComparison[] }> {
  const entries = CONTENDERS.filter(
    ({ name, role }) => (role === 'ours' || OTHERS.includes(name)) && plan.contender.test(name),
  )
    .filter(({ store }) => (store ? plan.store.includes(store) : processes === 1))
    .map((contender) => ({ title: `http ${processes}x${connections}, ${labelOf(contender)}`, contender, failures: 0 }))
    .filter(({ title }) => plan.workload.test(title));
  const results = await interleave(entries, plan.rounds, async (entry) => {
    const [{ rate, overtakes, lateOvertakes }, failures] = await measure(entry.contender, processes, connections, plan);
    entry.failures += failures;
    return { qps: rate, overtakes, lateOvertakes };
  });
  const http = results.map(([{ contender, failures }, figures]) => {
    return { processes, connections, name: labelOf(contender), ...figures, failures };
  });
  const ours = results.filter(([{ contender }]) => contender.role === 'ours');
  const comparisons = ours.map(([{ contender }, { qps }]) => {
    const overFastest = (isRival: (other: Contender) => boolean): number | undefined => {
      const rates = results.filter(([other]) => isRival(other.contender)).map(([, figures]) => figures.qps);
      return rates.length > 0 ? round(qps / Math.max(...rates)) : undefined;
    };
    const ratio = overFastest(({ role, store }) => role === 'peer' && store === contender.store);
    const ofAsyncMutex = overFastest(({ role }) => role === 'limit');
    return { processes, connections, name: labelOf(contender), ratio, ofAsyncMutex };
  });
  return { http, comparisons };
}

export async function* runHttp(plan: Plan): Suite {
  for (const processes of [1, 2]) {
    for (const connections of plan.quick ? [100] : [100, 1_000, 3_000, 5_000])
      yield runHeat(processes, connections, plan);
  }
}
