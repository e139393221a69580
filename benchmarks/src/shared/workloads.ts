import type { Contender } from '../contenders/contenders.js';

export interface Workload {
  readonly name: string;
  readonly processes: number;
  /** In each process. */
  readonly callers: number;
  /** One name for everybody, one for each caller, or a new one for each hold. */
  readonly names: 'shared' | 'own' | 'fresh';
  readonly section: 'empty' | 'get' | 'sleep';
  /** Each process compiles its own hot code, and several that share a lock reach that point later. */
  readonly warmUpSeconds: number;
  readonly seconds: number;
  readonly permits?: number;
  /** An open loop: random arrivals at this rate over all processes, however many wait already. */
  readonly arrivalsPerSecond?: number;
  /** The lock reaches Redis or PostgreSQL through a proxy that makes a round trip take 1 ms. The work inside it does not. */
  readonly isDistant?: boolean;
}

const ALONE = { processes: 1, callers: 1, section: 'empty', warmUpSeconds: 1.5, seconds: 1 } as const;
const HOT = { processes: 4, callers: 25, names: 'shared', section: 'get', warmUpSeconds: 6, seconds: 2 } as const;

const ON_LOOPBACK: Workload[] = [
  { ...ALONE, name: 'solo', names: 'shared' },
  { ...ALONE, name: 'fresh', names: 'fresh' },
  { ...ALONE, name: 'spread', names: 'own', callers: 100 },
  { ...HOT, name: 'hot 1x100', processes: 1, callers: 100, warmUpSeconds: 1.5 },
  { ...HOT, name: 'hot 4x25' },
  { ...HOT, name: 'hot 4x1', callers: 1, seconds: 1 },
  { ...HOT, name: 'open loop', arrivalsPerSecond: 1_000, warmUpSeconds: 1.5, seconds: 1.5 },
  { ...HOT, name: 'semaphore', section: 'sleep', permits: 10 },
];

export const WORKLOADS: Workload[] = [
  ...ON_LOOPBACK,
  ...ON_LOOPBACK.filter(({ name }) => ['solo', 'fresh', 'hot 4x25'].includes(name)).map((workload) => {
    return { ...workload, name: `${workload.name}, 1 ms away`, isDistant: true };
  }),
];

export function takesPart(contender: Contender, workload: Workload): boolean {
  if (contender.role === 'released') return false;
  if (workload.isDistant && contender.store !== 'redis' && contender.store !== 'postgres') return false;
  if (workload.permits) return contender.role === 'ours' || contender.name.startsWith('redis-semaphore');
  if (contender.role === 'limit') return workload.name === 'hot 1x100';
  if (contender.role === 'variant') return workload.name === 'hot 4x25';
  if (contender.role === 'node-redis') return /^hot \w+$/.test(workload.name);
  const hasWaiting = workload.names === 'shared' && workload.processes * workload.callers > 1;
  return hasWaiting || !contender.isRetuned;
}
