// Which period a call of `oncePer` is for.
import type { CronSchedule, OnceOptions } from '../contract/api.js';
import { checkMs, show } from '../util/validate.js';
import { firingsAround } from './cron.js';

const DAY_MS = 86_400_000;
const LONGEST_PERIOD_MS = 366 * DAY_MS;
const SHORTEST_MONTH_MS = 28 * DAY_MS;
const MOST_DEFAULT_SLACK_MS = 5_000;

/** A run may begin after its period by another period, and by no less than this. */
const LEAST_MARGIN_MS = 5_000;
/** Its claim lasts this much longer still, for the sake of callers whose clocks are behind. */
const MOST_SKEW_MS = 5_000;

/** Times are on the caller's wall clock. */
export interface Period {
  /** A period that counts from the last run has no fixed ends. These are then infinite, so that it overlaps every other. */
  readonly start: number;
  readonly end: number;
  /** How long its run may wait for the lock. */
  readonly patienceMs: number;
  /** No run of it begins after this. */
  readonly lastBeginning: number;
  /** For a claim that is made at `now`: how long the store must keep it, and the last moment at which a period that it counts for may begin. */
  claimAt(now: number): { keepMs: number; until: number };
}

export function periodOf(
  schedule: number | CronSchedule,
  { aligned, slackMs }: OnceOptions & { aligned?: boolean },
  now: number,
): Period {
  const slackFor = (lengthMs: number): number =>
    slackMs === undefined
      ? Math.min(lengthMs / 10, MOST_DEFAULT_SLACK_MS)
      : checkMs('slackMs', slackMs, 0, lengthMs - 1);

  if (typeof schedule === 'object' && schedule !== null) {
    if (aligned !== undefined)
      throw new TypeError('aligned is only for a period in milliseconds, and not for { cron }');
    const { start, end } = firingsAround(schedule, now);
    const time = now + slackFor(end - start);
    return fixedPeriod(firingsAround(schedule, time), time);
  }

  if (typeof schedule !== 'number') {
    throw new TypeError(`oncePer takes { cron, timeZone } or a number of milliseconds, not ${show(schedule)}`);
  }
  const periodMs = checkMs('periodMs', schedule, 1, LONGEST_PERIOD_MS);
  const slack = slackFor(periodMs);
  if (aligned === undefined) throw ambiguous(periodMs);
  if (typeof aligned !== 'boolean') throw new TypeError(`aligned must be true or false, not ${show(aligned)}`);
  if (!aligned) return periodSinceLastRun(periodMs, slack);
  if (periodMs >= SHORTEST_MONTH_MS) {
    throw new RangeError(
      'An aligned period must be shorter than 28 days, because months and years differ in length, and two firings could fall ' +
        "into one period. Write a schedule such as { cron: '0 0 1 * *', timeZone: 'UTC' } instead.",
    );
  }
  const index = Math.floor((now + slack) / periodMs);
  return fixedPeriod({ start: index * periodMs, end: (index + 1) * periodMs }, now + slack);
}

/** `time` is that of the call, with the slack added. */
function fixedPeriod({ start, end }: Pick<Period, 'start' | 'end'>, time: number): Period {
  const marginMs = Math.max(end - start, LEAST_MARGIN_MS);
  const lastBeginning = end + marginMs;
  const claimAt = (now: number) => ({ keepMs: Math.ceil(lastBeginning + MOST_SKEW_MS - now), until: time });
  return { start, end, patienceMs: marginMs, lastBeginning, claimAt };
}

function periodSinceLastRun(periodMs: number, slackMs: number): Period {
  const keepMs = Math.ceil(periodMs - slackMs);
  const claimAt = (now: number) => ({ keepMs, until: now + keepMs });
  return {
    start: -Infinity,
    end: Infinity,
    patienceMs: Math.max(periodMs, LEAST_MARGIN_MS),
    lastBeginning: Infinity,
    claimAt,
  };
}

function ambiguous(periodMs: number): TypeError {
  return new TypeError(
    `A period of ${periodMs} ms could mean three things. For once in each firing of a scheduler, give { cron, timeZone } in ` +
      'place of the number. For once in each period of the clock in UTC, add the option { aligned: true }. For no sooner ' +
      'than this after the last run, add { aligned: false }.',
  );
}
