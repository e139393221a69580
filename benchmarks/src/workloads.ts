import type { Contender } from './contenders.js';
import type { Store } from './stores.js';

export interface Workload {
  readonly name: string;
  readonly processes: number;
  /** In each process. */
  readonly callers: number;
  readonly section: 'empty' | 'get' | 'sleep';
  readonly seconds: number;
  /** Each caller has a name of its own. */
  readonly isSpread?: boolean;
  readonly permits?: number;
  /** An open loop: random arrivals at this rate over all processes, however many wait already. */
  readonly arrivalsPerSecond?: number;
  /** Our rate over the fastest peer's. */
  readonly targets?: Partial<Record<Store, number>>;
}

export const WORKLOADS: Workload[] = [
  {
    name: 'solo',
    processes: 1,
    callers: 1,
    section: 'empty',
    seconds: 1.5,
    targets: { redis: 0.8, etcd: 0.8, sqlite: 1.5 },
  },
  {
    name: 'spread',
    processes: 1,
    callers: 100,
    section: 'empty',
    seconds: 1.5,
    isSpread: true,
    targets: { redis: 2, etcd: 6, sqlite: 5 },
  },
  {
    name: 'hot 1x100',
    processes: 1,
    callers: 100,
    section: 'get',
    seconds: 5,
    targets: { redis: 4, etcd: 25, sqlite: 8 },
  },
  {
    name: 'hot 4x25',
    processes: 4,
    callers: 25,
    section: 'get',
    seconds: 5,
    targets: { redis: 3, etcd: 5, sqlite: 4 },
  },
  {
    name: 'hot 4x1',
    processes: 4,
    callers: 1,
    section: 'get',
    seconds: 1.5,
    targets: { redis: 0.6, etcd: 2, sqlite: 1.2 },
  },
  { name: 'open loop', processes: 4, callers: 25, section: 'get', seconds: 1.5, arrivalsPerSecond: 1_000 },
  { name: 'semaphore', processes: 4, callers: 25, section: 'sleep', seconds: 5, permits: 10, targets: { redis: 1 } },
];

export function takesPart(contender: Contender, workload: Workload): boolean {
  if (workload.permits) return contender.role === 'ours' || contender.name.startsWith('redis-semaphore');
  if (contender.role === 'limit') return workload.name === 'hot 1x100';
  if (contender.role === 'variant') return workload.name === 'hot 4x25';
  return !contender.isRetuned || !(workload.isSpread || workload.processes * workload.callers === 1);
}
