import { setTimeout as sleep } from 'node:timers/promises';
import { type PostgresServer, startPostgres, until } from '@fairlock/testbed';
import { max, median, sum } from 'simple-statistics';
import { Client } from './client.js';
import { type Fault, faultsOf, KILLS } from './faults.js';
import { type Cut, checkHistory, type Findings, type Ledger, now, Resource, type Span } from './history.js';
import { CAPACITY, LOCKS, type LockName } from './locks.js';
import { type Outcome, suffer } from './losses.js';
import { type StoreName, startStore } from './stores.js';
import { CHECK_WALLET, CREATE_WALLET } from './wallet.js';

const CLIENTS = 4;
/** Where the store forgets, there is one for each Redis client library. */
const GENTLE_CLIENTS = 5;
/** Every second client takes turns of this length, and the others keep strict order. */
const TURN_MS = 5;
/** Where the store has the option, half of the clients have this, or a third of the lease if that is less. */
const TAKEOVER_MS = 500;
/** Whatever takes this much longer than two leases, which is the longest fault, counts as a hang. */
const PATIENCE_MS = 60_000;
const DEFAULT_LEASE_MS = 30_000;
const PLAIN = ['plain'] as const;

export interface Plan {
  holds: number;
  /** In all, or of each kind. */
  faults: number | { ofEachKind: number };
  /** Whether the resource checks tokens, and the wallet's holders call `fence`. */
  fencing: boolean;
  /** False leaves only the plain lock. */
  shared?: boolean;
  only?: readonly string[];
  /** In place of the short lease that suits the store. */
  leaseMs?: number;
  /** False gives the drivers `recoveryMs: false`. */
  recovery?: boolean;
}

export interface Report {
  holds: number;
  locks: Partial<Record<LockName, Findings & { holds: number; refusedWrites: number; lostUpdates: number }>>;
  /**
   * Both are of the plain lock, in whose holds the faults strike. `stallMs`: the longest time with no update at all.
   * `recoveryMs`: from the fault's end until every client has held.
   */
  faults: Record<
    string,
    Record<'leaseMs' | 'count' | 'medianStallMs' | 'worstStallMs' | 'medianRecoveryMs' | 'worstRecoveryMs', number>
  >;
  /** The faults in which the store forgets. The counts are totals. */
  losses: Record<string, Omit<Outcome, 'resumeMs'> & Record<'count' | 'medianResumeMs' | 'worstResumeMs', number>>;
  violations: { lostUpdates: number; overlaps: number; tokensOutOfOrder: number; hangs: number; crashes: number };
}

/**
 * Shows what a crash costs a user who has not set `leaseMs`. It has only the plain lock, because a process that is killed
 * while it waits for that one may be holding another.
 */
export function killsAtDefaultLease(ofEachKind: number): Plan {
  return { holds: 1, faults: { ofEachKind }, fencing: true, shared: false, only: KILLS, leaseMs: DEFAULT_LEASE_MS };
}

function longestGap(spans: Span[], from: number, until: number): number {
  const times = [from, ...spans.map((span) => span.from).sort((a, b) => a - b), until];
  return max(times.map((time, index) => time - (times[index - 1] ?? time)));
}

function summarize(outcomes: Outcome[]): Report['losses'][string] {
  const each = (key: keyof Outcome): number[] => outcomes.map((outcome) => outcome[key]);
  return {
    count: outcomes.length,
    medianResumeMs: median(each('resumeMs')),
    worstResumeMs: max(each('resumeMs')),
    longHolds: sum(each('longHolds')),
    longHoldsLost: sum(each('longHoldsLost')),
    failedCalls: sum(each('failedCalls')),
  };
}

export async function runChaos(name: StoreName, plan: Plan, progress: (line: string) => void): Promise<Report> {
  const store = await startStore(name);
  const leaseMs = plan.leaseMs ?? store.leaseMs ?? DEFAULT_LEASE_MS;
  const isGentle = store.losses !== undefined;
  const patienceMs = PATIENCE_MS + 2 * leaseMs;
  const locks: readonly LockName[] = isGentle
    ? LOCKS
    : plan.shared === false
      ? PLAIN
      : LOCKS.filter((lock) => lock !== 'long');
  const newLedger = (): Ledger => ({ resource: new Resource(plan.fencing), spans: [] });
  const ledgers = Object.fromEntries(LOCKS.map((lock) => [lock, newLedger()])) as Record<LockName, Ledger>;
  const holds = (): number => sum(locks.map((lock) => ledgers[lock].spans.length));
  const cuts: Cut[] = [];
  const outcomes = new Map<string, Outcome[]>();
  const clients: Client[] = [];
  const times = new Map<string, { stall: number; recovery: number }[]>();
  const inTime = (task: Promise<unknown>): Promise<boolean> =>
    Promise.race([task.then(() => true), sleep(patienceMs, false, { ref: false })]);
  const allServed = (since: number, on: readonly LockName[] = locks): Promise<boolean> =>
    until('every client holds', () => clients.every((client) => client.isServed(on, since)), patienceMs).catch(
      () => false,
    );
  let hangs = 0;
  let bank: PostgresServer | undefined;
  let walletCounts: object | undefined;
  try {
    if (locks.includes('wallet')) bank = await startPostgres(undefined, 'fsync = off');
    await bank?.sql(CREATE_WALLET);
    while (clients.length < (isGentle ? GENTLE_CLIENTS : CLIENTS)) {
      const { proxies, ...route } = await store.route();
      const id = clients.length;
      const turnMs = id % 2 === 0 ? 0 : TURN_MS;
      const takeoverMs =
        store.hasTakeover && id >= CLIENTS / 2 ? Math.min(TAKEOVER_MS, Math.floor(leaseMs / 3)) : undefined;
      const settings = { leaseMs, turnMs, takeoverMs, recovery: plan.recovery ?? true, isGentle };
      const wallet = { walletUrl: bank?.url, fencing: plan.fencing };
      clients.push(new Client({ id, store: name, ...route, locks, ...settings, ...wallet }, proxies, ledgers));
    }
    const losses = Object.entries(store.losses ?? {}).map(([kind, loss]): [string, Fault] => [
      kind,
      async () => outcomes.set(kind, [...(outcomes.get(kind) ?? []), await suffer(loss, clients, ledgers.plain.spans)]),
    ]);
    const faults = (isGentle ? losses : Object.entries(faultsOf(store, clients, locks, leaseMs, cuts))).filter(
      ([kind]) => plan.only?.includes(kind) ?? true,
    );
    if (faults.length === 0) throw new Error(`${name} has no fault called ${plan.only}`);
    const planned = typeof plan.faults === 'number' ? plan.faults : plan.faults.ofEachKind * faults.length;
    if (!(await allServed(0))) hangs++;
    for (let count = 0; count < planned && hangs === 0; count++) {
      const [kind, fault] = faults[count % faults.length] as [string, Fault];
      const { spans } = ledgers.plain;
      const [from, seen] = [now(), spans.length];
      if (!(await inTime(fault()))) hangs++;
      const end = now();
      if (!(await allServed(end, PLAIN))) hangs++;
      const time = { stall: longestGap(spans.slice(seen), from, now()), recovery: now() - end };
      if (!isGentle) times.set(kind, [...(times.get(kind) ?? []), time]);
      if (hangs === 0 && !(await allServed(end))) hangs++;
      const outcome = JSON.stringify(outcomes.get(kind)?.at(-1)) ?? '';
      progress(`${name} [${count + 1}/${planned}] at ${Math.round(from)}: ${kind}, ${holds()} holds ${outcome}`);
      const share = (plan.holds * (count + 1)) / planned;
      while (holds() < share && hangs === 0) if (!(await allServed(now()))) hangs++;
    }
    for (const isDone of await Promise.all(clients.map((client) => inTime(client.finish())))) if (!isDone) hangs++;
    walletCounts = (await bank?.sql(CHECK_WALLET))?.[0];
  } finally {
    for (const client of clients) client.signal('SIGKILL');
    await Promise.all([store.stop(), bank?.stop()]);
  }
  const rows = [...times].map(([kind, each]) => {
    const [stalls, recoveries] = [
      each.map(({ stall }) => Math.round(stall)),
      each.map(({ recovery }) => Math.round(recovery)),
    ];
    const row = { leaseMs, count: each.length, medianStallMs: median(stalls), worstStallMs: max(stalls) };
    return [kind, { ...row, medianRecoveryMs: median(recoveries), worstRecoveryMs: max(recoveries) }];
  });
  const checked = locks.map((lock) => {
    const { resource, spans } = ledgers[lock];
    const { acknowledged, value, refused } = resource;
    const findings = checkHistory(spans, CAPACITY[lock], cuts, (line) => progress(`${lock} lock, ${line}`));
    const counts = {
      refusedWrites: refused,
      lostUpdates: acknowledged - value,
      ...(lock === 'wallet' && walletCounts),
    };
    return { lock, holds: spans.length, ...counts, ...findings };
  });
  const total = (key: 'lostUpdates' | 'overlaps' | 'tokensOutOfOrder'): number => sum(checked.map((row) => row[key]));
  return {
    holds: holds(),
    locks: Object.fromEntries(checked.map(({ lock, ...row }) => [lock, row])),
    faults: Object.fromEntries(rows),
    losses: Object.fromEntries([...outcomes].map(([kind, each]) => [kind, summarize(each)])),
    violations: {
      lostUpdates: total('lostUpdates'),
      overlaps: total('overlaps'),
      tokensOutOfOrder: total('tokensOutOfOrder'),
      hangs,
      crashes: sum(clients.map(({ crashes }) => crashes)),
    },
  };
}
