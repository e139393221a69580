import autocannon from 'autocannon';
import { analyse, type History } from './analysis.js';
import { CONTENDERS, type Contender, labelOf } from './contenders.js';
import { interleave, type Plan } from './plan.js';
import { now, Worker } from './process.js';
import { onSite } from './stores.js';

export interface HttpRow {
  processes: number;
  connections: number;
  name: string;
  qps: number;
  /** Errors, timeouts and replies other than 2xx, in all rounds together. */
  failures: number;
}

const NAMES = ['fairlock', 'async-mutex', 'node-redisson', 'redis-semaphore'];

function measure(
  contender: Contender,
  processes: number,
  connections: number,
  plan: Plan,
): Promise<[qps: number, failures: number]> {
  return onSite(contender.store, plan, async (site) => {
    const job = { contender: labelOf(contender), site };
    const servers = Array.from({ length: processes }, () => new Worker('http-server.js', job));
    try {
      const ports = await Promise.all(servers.map((server) => server.reply<number>()));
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
      const histories = await Promise.all(servers.map((server) => server.reply<History>({})));
      // From the servers' records, so that opening the connections is not part of the rate.
      return [analyse(histories, { from, until: from + 1_000 * seconds }, 1, true).rate, errors + non2xx];
    } finally {
      await Promise.all(servers.map((server) => server.kill()));
    }
  });
}

export async function runHttp(plan: Plan): Promise<{ http: HttpRow[] }> {
  const contenders = CONTENDERS.filter(
    ({ name, store }) => NAMES.includes(name) && plan.contender.test(name) && (!store || plan.store.includes(store)),
  );
  const entries = [1, 2].flatMap((processes) =>
    (plan.quick ? [100] : [100, 1_000, 3_000, 5_000]).flatMap((connections) =>
      contenders
        .filter(({ store }) => store || processes === 1)
        .map((contender) => ({
          title: `http ${processes}x${connections}, ${labelOf(contender)}`,
          contender,
          processes,
          connections,
          failures: 0,
        }))
        .filter(({ title }) => plan.workload.test(title)),
    ),
  );
  const results = await interleave(entries, plan.rounds, async (entry) => {
    const [qps, failures] = await measure(entry.contender, entry.processes, entry.connections, plan);
    entry.failures += failures;
    return { qps };
  });
  const http = results.map(([{ processes, connections, contender, failures }, { qps }]) => {
    return { processes, connections, name: labelOf(contender), qps, failures };
  });
  return { http };
}
