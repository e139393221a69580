import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker, type DeadlockStep, type Locker, type QueueEntry } from '@fairlock/core';
import Table from 'cli-table3';
import ms from 'ms';
import { EXIT, Failure } from './exit.js';
import { openDriver, type StoreOptions } from './store.js';
import { printable } from './text.js';

const REFRESH_MS = 1_000;

interface LockStatus {
  name: string;
  queue: QueueEntry[];
}

/** Whether the name fits the pattern, in which each `*` stands for any text. */
function fits(name: string, pattern: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop() ?? '';
  let at = first.length;
  for (const part of middle) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.startsWith(first) && name.slice(at).endsWith(last);
}

async function look(locker: Locker, only = '*'): Promise<LockStatus[]> {
  const names = only.includes('*') ? (await locker.names()).filter((name) => fits(name, only)) : [only];
  const locks = await Promise.all(names.map(async (name) => ({ name, queue: await locker.inspect(name) })));
  return locks.filter(({ queue }) => queue.length > 0);
}

function asRow(name: string, entry: QueueEntry): (string | number)[] {
  const { state, kind, label, callers, token, ageMs, expiresInMs, isConnected, deadlock } = entry;
  return [
    printable(name),
    deadlock ? `${state}, deadlocked` : state,
    kind,
    printable(label),
    callers,
    token,
    ageMs === null ? '' : ms(Math.round(ageMs)),
    expiresInMs === null ? '' : `in ${ms(Math.round(expiresInMs))}`,
    isConnected === null ? '' : isConnected ? 'yes' : 'no',
  ];
}

/** Every entry of a deadlock has its whole cycle, which may begin at any step. Each cycle is described once. */
function describeDeadlocks(locks: LockStatus[]): string[] {
  const described = new Map<string, string>();
  for (const { deadlock } of locks.flatMap(({ queue }) => queue)) {
    if (!deadlock) continue;
    const steps = deadlock.map(describeStep);
    described.set([...steps].sort().join(), ['', 'Deadlock:', ...steps].join('\n'));
  }
  return [...described.values()];
}

function describeStep({ label, holds, waitsFor, line }: DeadlockStep): string {
  const [who, held, awaited] = [label, holds, waitsFor].map((text) => JSON.stringify(text));
  return printable(`  ${who} holds ${held} and waits for ${awaited}${line ? ` at ${line}` : ''}`);
}

function asTable(locks: LockStatus[], only: string | undefined): string {
  if (locks.length === 0 && only === undefined) return 'No lock is held.';
  if (locks.length === 0 && only)
    return only.includes('*') ? `No lock like ${printable(only)} is held.` : `${printable(only)} is free.`;
  const head = ['lock', 'state', 'kind', 'label', 'callers', 'token', 'age', 'lease ends', 'connected'];
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const { name, queue } of locks) for (const entry of queue) table.push(asRow(name, entry));
  return [table.toString(), ...describeDeadlocks(locks)].join('\n');
}

export async function status(
  name: string | undefined,
  options: StoreOptions & { json?: boolean; watch?: boolean },
): Promise<void> {
  await using locker = createLocker({ driver: await openDriver(options) });
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  // Its reader has gone, as `head` does.
  process.stdout.on('error', () => stop.abort());
  do {
    const locks = await look(locker, name);
    if (options.watch && !options.json) console.clear();
    process.stdout.write(`${options.json ? printable(JSON.stringify(locks)) : asTable(locks, name)}\n`);
  } while (options.watch && (await sleep(REFRESH_MS, true, { signal: stop.signal }).catch(() => false)));
}

export async function release(name: string, options: StoreOptions & { token?: number }): Promise<void> {
  await using locker = createLocker({ driver: await openDriver(options) });
  const { token } = options;
  if (!(await locker.forceRelease(name, token === undefined ? undefined : { token }))) {
    throw new Failure(EXIT.noHolder, `${name} has no holder${token === undefined ? '' : ` with token ${token}`}`);
  }
  console.log(`Evicted the holder of ${printable(name)}.`);
}
