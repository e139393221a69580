import { setTimeout as sleep } from 'node:timers/promises';
import type { Hold, Locker, OnceResult, QueueEntry } from '@fairlock/core';
import ms from 'ms';
import { EXIT, Failure } from './exit.js';

const POLL_MS = 250;
/** How late etcd may be in dropping a lease that has ended. */
const EXPIRY_MARGIN_MS = 1_500;

export interface ScheduleOptions {
  cron?: string;
  timeZone?: string;
  oncePer?: number;
  aligned?: boolean;
  retry?: boolean;
}

/** Calls `oncePer` as the options say. */
export type Schedule = (locker: Locker, name: string, job: (hold: Hold) => Promise<void>) => Promise<OnceResult<void>>;

function refuse(message: string): never {
  throw new Failure(EXIT.usage, message);
}

/** Undefined for a command that is not scheduled. Core refuses the same mistakes, but not in terms of flags. */
export function scheduleOf({ cron, timeZone, oncePer, aligned, retry }: ScheduleOptions): Schedule | undefined {
  if (aligned !== undefined && oncePer === undefined) refuse(`--${aligned ? '' : 'no-'}aligned needs --once-per`);
  if (cron !== undefined) {
    if (timeZone === undefined) {
      const local = Intl.DateTimeFormat().resolvedOptions().timeZone;
      refuse(`--cron needs --time-zone, the zone in which the scheduler fires. This machine's is ${local}.`);
    }
    return (locker, name, job) => locker.oncePer(name, { cron, timeZone }, job, { retry });
  }
  if (timeZone !== undefined) refuse('--time-zone needs --cron');
  if (oncePer === undefined) return retry ? refuse('--retry needs --cron or --once-per') : undefined;
  if (aligned === undefined) {
    refuse(
      '--once-per could mean three things. For once in each firing of a scheduler, write --cron PATTERN --time-zone ZONE in ' +
        'its place. For once in each period of the clock in UTC, add --aligned. For no sooner than this after the last run, ' +
        'add --no-aligned.',
    );
  }
  if (aligned && oncePer >= ms('28d')) {
    refuse(
      'An aligned period must be shorter than 28 days, because months and years differ in length. ' +
        "Write a schedule such as --cron '0 0 1 * *' --time-zone UTC instead.",
    );
  }
  return (locker, name, job) => locker.oncePer(name, oncePer, job, { aligned, retry });
}

/**
 * Where the store cannot tell who is connected, a run that was killed looks alive until its lease ends, and we must not exit
 * with 0 for it. So this watches the running job until its lease is renewed, and resolves to whether it ended first.
 */
export async function endsUnrenewed(locker: Locker, name: string, signal: AbortSignal): Promise<boolean> {
  const running = async (): Promise<QueueEntry | undefined> =>
    (await locker.inspect(name)).find(({ kind, state }) => kind === 'lock' && state === 'held');
  const first = await running();
  if (!first) return true;
  if (first.isConnected !== null || first.expiresInMs === null) return false;
  const renewedBy = performance.now() + first.expiresInMs + EXPIRY_MARGIN_MS;
  for (let leftMs = first.expiresInMs; performance.now() < renewedBy; ) {
    await sleep(POLL_MS, undefined, { signal });
    const entry = await running();
    if (entry?.token !== first.token) return true;
    if ((entry.expiresInMs ?? 0) > leftMs) break;
    leftMs = entry.expiresInMs ?? 0;
  }
  return false;
}
