// What `oncePer` writes in the values of its tickets, and what a lock's queue therefore says about a period.
//
// A value is `start end format kind run until`. Release 0.1.1 reads only the first two, and skips its job for any kept ticket
// whose period overlaps its own. Its claims have only those two, or no value at all, like those of 0.1.0.
import type { OnceOutcome } from '../contract/api.js';
import type { TicketInfo } from '../contract/driver.js';
import { quote, refusedError, StoreRefusal } from '../contract/errors.js';
import { isJobRun, kindOfShare } from '../runtime/claim.js';
import { isKeptFor } from '../runtime/store-client.js';
import { warnOnce } from '../util/warn.js';
import type { Period } from './period.js';

const FORMAT = '1';

/** etcd rounds a lease up to whole seconds, grants none under two, and takes a moment to drop one that has ended. */
const ROUNDING_MS = 3_000;

/**
 * - `run` and `retry` are on the leased ticket of a call that holds the lock or waits for it. Only a `retry` takes a failed period.
 * - `claim` is on a kept ticket, and says that a run has had the period.
 * - `done` is on a kept ticket, and says that the job of that run returned.
 */
export type RecordKind = 'run' | 'retry' | 'claim' | 'done';

/** One call that may run the job. */
export interface Contender {
  readonly name: string;
  readonly period: Period;
  readonly retry: boolean;
  /** It is in all the records of this call. */
  readonly run: string;
}

interface PeriodRecord {
  readonly ticket: TicketInfo;
  readonly kind: RecordKind | 'old claim';
  readonly run: string | undefined;
}

/** With `open`, the caller may have the period. With `unsure`, its run has lost its connection, and may or may not be dead. */
export type Verdict = OnceOutcome | 'open' | 'unsure';

export function writeRecord({ period, run }: Contender, kind: RecordKind, until: number = Infinity): string {
  return [period.start, period.end, FORMAT, kind, run, until].join(' ');
}

/** What these tickets mean for a caller. If it has a ticket among them, the calls behind that one do not count. */
export function judge(tickets: readonly TicketInfo[], caller: Contender, now: number): Verdict {
  const records = tickets.flatMap((ticket) => readRecord(ticket, caller, now) ?? []);
  const claims = records.filter(({ kind }) => kind === 'claim' || kind === 'old claim');
  // An earlier release does not record how its run ended. Its callers that lose leave claims too, so only a first one counts.
  if (claims[0]?.kind === 'old claim') return tickets.some(mayBeOldRun) ? 'running' : 'done';
  const claimants = new Set(claims.map(({ run }) => run));
  if (records.some(({ kind, run }) => kind === 'done' && claimants.has(run))) return 'done';

  const calls = records.filter(({ kind }) => kind === 'run' || kind === 'retry');
  const own = calls.findIndex(({ run }) => run === caller.run);
  const runners = calls
    .slice(0, own < 0 ? undefined : own)
    .filter(({ kind, run }) => claims.length === 0 || kind === 'retry' || claimants.has(run));
  if (runners.some(({ ticket }) => ticket.isConnected !== false)) return 'running';
  if (runners.length > 0) return 'unsure';
  return claims.length === 0 || caller.retry ? 'open' : 'failed';
}

/** Whether the store has this caller's own ticket for the lock. */
export function isQueued(tickets: readonly TicketInfo[], caller: Contender, now: number): boolean {
  return tickets.some((ticket) => readRecord(ticket, caller, now)?.run === caller.run);
}

function mayBeOldRun(ticket: TicketInfo): boolean {
  return !isKeptFor('once', ticket.id) && !ticket.value && kindOfShare(ticket) === 'lock';
}

/** Undefined if the ticket has no bearing on the caller's period. */
function readRecord(ticket: TicketInfo, { name, period }: Contender, now: number): PeriodRecord | undefined {
  const isKept = isKeptFor('once', ticket.id);
  if (!ticket.value) return isKept ? { ticket, kind: 'old claim', run: undefined } : undefined;
  if (!isKept && !isJobRun(ticket)) return undefined;
  const [start, end, format, kind, run, until] = ticket.value.split(' ');
  if (format !== undefined && format !== FORMAT) {
    const reason = `its period is recorded in a format that only a later release of fairlock knows; this one reads format ${FORMAT}`;
    throw refusedError(name, new StoreRefusal(reason));
  }
  if (!(Number(start) < period.end && Number(end) > period.start)) return undefined;
  if (format === undefined) return { ticket, kind: 'old claim', run: undefined };
  // After a change from a monthly schedule to a daily one, this month's claim must not stop the days that follow it.
  if (Number(until) < period.start) return undefined;
  if (kind === 'claim' && Number(end) === Infinity && isKeptTooLong(name, ticket, now - Number(until)))
    return undefined;
  return { ticket, kind: kind as RecordKind, run };
}

/**
 * A period that counts from the last run is timed by the store. But a store without a clock times it only roughly, so there
 * the caller's clock decides within the claim's last seconds. A clock that is wrong can take no more than those off a period.
 */
function isKeptTooLong(name: string, { ageMs, expiresInMs }: TicketInfo, overdueMs: number): boolean {
  if (ageMs !== null || expiresInMs === undefined || overdueMs < 0) return false;
  if (expiresInMs <= ROUNDING_MS) return true;
  const message =
    `Lock ${quote(name)}: the job is skipped because the store still has the claim of its last run, though by this machine's clock ` +
    'that period is over. Either a clock is wrong, or the store has restarted or changed its leader, and is timing the claim anew.';
  warnOnce('FAIRLOCK_LATE_CLAIM', message, name);
  return false;
}
