import type { CronSchedule } from '../contract/api.js';
import { quote } from '../contract/errors.js';
import { checkOptions, checkText } from '../util/validate.js';

/** Two firings of a schedule that follow each other, in milliseconds since the Unix epoch. */
export interface Firings {
  readonly start: number;
  readonly end: number;
}

/** The last answer, since finding one takes about a millisecond, and thousands of calls may come at once. */
let last: (CronSchedule & Firings) | undefined;

/** The latest firing at or before `time`, and the one after it. */
export function firingsAround(schedule: CronSchedule, time: number): Firings {
  checkOptions('a cron schedule', schedule, ['cron', 'timeZone']);
  const cron = checkText('cron', schedule.cron);
  const timeZone = checkText('timeZone, such as "UTC" or "Europe/London",', schedule.timeZone);
  if (last?.cron !== cron || last.timeZone !== timeZone || time < last.start || time >= last.end) {
    last = { cron, timeZone, ...search(cron, timeZone, time) };
  }
  return last;
}

function search(cron: string, timeZone: string, time: number): Firings {
  // It is loaded here, so that a program without a cron schedule starts sooner.
  const { Cron } = require('croner') as typeof import('croner');
  const what = `The cron pattern ${quote(cron)} in the time zone ${quote(timeZone)}`;
  let start: Date | undefined;
  let end: Date | null;
  try {
    // As in Unix cron, a pattern that names its times of day fires once in a day on which the clocks change.
    const firings = new Cron(cron, {
      timezone: timeZone,
      mode: '5-or-6-parts',
      sloppyRanges: true,
      fixedTimeRule: 'no-wildcard',
    });
    end = firings.nextRun(new Date(time));
    start = end ? firings.previousRuns(1, end)[0] : undefined;
  } catch (cause) {
    throw new RangeError(`${what} cannot be read: ${quote((cause as Error).message)}`, { cause });
  }
  if (!start || !end) throw new RangeError(`${what} never fires, or fires only once`);
  return { start: start.getTime(), end: end.getTime() };
}
