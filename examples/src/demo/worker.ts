// One process of the demo: its callers each add to the balance in a shared file.
import { readFile, rename, writeFile } from 'node:fs/promises';
import { createLocker } from '@fairlock/core';
import { driverFor } from './store.js';

export interface Job {
  store: string;
  file: string;
  process: number;
  callers: number;
  rounds: number;
  isLocked: boolean;
}

/** Times are milliseconds on a clock that all processes share. */
export interface Turn {
  process: number;
  caller: number;
  askedAt: number;
  servedAt: number;
  token: number;
  depth: number;
}

const job: Job = JSON.parse(process.argv[2] ?? '');
const locker = createLocker({ driver: driverFor(job.store) });
const lock = locker.lock('demo:balance');
const now = (): number => Number(process.hrtime.bigint()) / 1e6;
const turns: Turn[] = [];

async function addOne(caller: number): Promise<void> {
  const balance = Number(await readFile(job.file, 'utf8'));
  const draft = `${job.file}.${job.process}.${caller}`;
  await writeFile(draft, String(balance + 1));
  await rename(draft, job.file);
}

/** Takes the lock for itself, so it is safe to call alone. Under `serve` it re-enters. */
function deposit(caller: number): Promise<number> {
  return lock.run(async ({ depth }) => {
    await addOne(caller);
    return depth;
  });
}

function serve(caller: number): Promise<void> {
  const askedAt = now();
  return lock.run(async ({ token }) => {
    const servedAt = now();
    turns.push({ process: job.process, caller, askedAt, servedAt, token, depth: await deposit(caller) });
  });
}

async function work(caller: number): Promise<void> {
  for (let round = 0; round < job.rounds; round++) await (job.isLocked ? serve(caller) : addOne(caller));
}

process.on('disconnect', () => process.exit());
process.once('message', async () => {
  await Promise.all(Array.from({ length: job.callers }, (_, index) => work(index + 1)));
  process.send?.(turns);
  await locker.close();
  process.channel?.unref();
});
await locker.ready();
process.send?.('ready');
