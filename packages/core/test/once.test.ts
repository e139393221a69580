import {
  type CronSchedule,
  type Driver,
  type Locker,
  LockStoreError,
  memoryDriver,
  NO_LIMIT,
  type OnceResult,
  systemClock,
  type TicketRequest,
} from '@fairlock/core';
import { until } from '@fairlock/testbed';
import { lockerOn } from '@fairlock/testbed/vitest';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gate, never, range, withSession } from './wrap.js';

const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000];
const DAILY = { cron: '@daily', timeZone: 'UTC' };
const nothing = () => {};
const fail = () => Promise.reject(new Error('the job failed'));
const outcomeOf = (result: OnceResult<unknown>) => (result.ran ? 'ran' : result.outcome);

/** A locker whose wall clock stands still at `clock.time`. */
function replica(driver: Driver, time: string = '2031-01-01T12:00Z', options = {}) {
  const clock = { ...systemClock, time: Date.parse(time), wall: () => clock.time };
  const locker = lockerOn(driver, { ...options, clock });
  const fire = async (job: () => unknown = nothing, retry = false, schedule: CronSchedule = DAILY) =>
    outcomeOf(await locker.oncePer('job', schedule, job, { retry }));
  return { locker, clock, fire };
}

/** Puts a claim in the store as another release would. */
async function storeClaim(driver: Driver, fields: Partial<TicketRequest>) {
  const session = driver.open({ lockerId: 'other', label: 'other', leaseMs: 30_000, notify: nothing });
  const ticket = { name: 'job', callers: 1, weight: 1, limit: NO_LIMIT, onlyIfAdmitted: false, keepMs: DAY_MS };
  await session.enqueue({ ...ticket, id: 'once-other-1', ...fields });
  await session.close();
}

const TODAY = `${Date.parse('2031-01-01')} ${Date.parse('2031-01-02')}`;

test.each<[string, unknown, object | undefined, RegExp]>([
  ['a period in words', '1h', {}, /\{ cron, timeZone \} or a number/],
  ['a bare number', HOUR_MS, undefined, /three things.*\{ cron, timeZone \}.*aligned: true.*aligned: false/],
  ['an aligned month', 28 * DAY_MS, { aligned: true }, /shorter than 28 days.*cron: '0 0 1 \* \*'/],
  ['slack as long as the period', 9, { aligned: true, slackMs: 9 }, /slackMs/],
  ['slack as long as the time between firings', DAILY, { slackMs: DAY_MS }, /slackMs/],
  ['a retry that is a count', DAILY, { retry: 3 }, /retry must be true or false/],
  ['an aligned schedule', DAILY, { aligned: true }, /aligned is only for/],
  ['a schedule with no zone', { cron: '@daily' }, {}, /timeZone, such as "UTC"/],
  ['a misspelt timeZone', { cron: '@daily', timezone: 'UTC' }, {}, /no option 'timezone'/],
  ['an unknown zone', { ...DAILY, timeZone: 'Mars/Base' }, {}, /"Mars\/Base" cannot be read/],
  ['four fields', { ...DAILY, cron: '* * * *' }, {}, /cannot be read/],
  ['the 30th of February', { ...DAILY, cron: '0 0 30 2 *' }, {}, /never fires/],
  ['one date', { ...DAILY, cron: '2099-01-01T00:00:00' }, {}, /fires only once/],
])('%s is refused', async (_, schedule, options, message) => {
  const locker: any = lockerOn(memoryDriver());
  await expect(locker.oncePer('job', schedule, nothing, options)).rejects.toThrow(message);
});

describe('a cron schedule', () => {
  const every = (stepMs: number, count: number, first: string) =>
    range(count).map((index) => new Date(Date.parse(first) + index * stepMs).toISOString());

  test.each<[string, string, string[]]>([
    [
      '0 0 * * *',
      'Europe/London',
      ['2027-03-27T00:00Z', '2027-03-28T00:00Z', '2027-03-28T23:00Z', '2027-03-29T23:00Z'],
    ],
    ['@daily', 'Europe/London', ['2027-10-29T23:00Z', '2027-10-30T23:00Z', '2027-11-01T00:00Z']],
    // The hour of these firings is skipped, and so cron fires when the clocks have changed.
    ['30 1 * * *', 'Europe/London', ['2027-03-27T01:30Z', '2027-03-28T01:00Z', '2027-03-29T00:30Z']],
    ['30 1,13 * * *', 'Europe/London', ['2027-03-27T13:30Z', '2027-03-28T01:00Z', '2027-03-28T12:30Z']],
    ['0 0 * * *', 'America/Santiago', ['2027-09-04T04:00Z', '2027-09-05T04:00Z', '2027-09-06T03:00Z']],
    ['*/30 * * * *', 'Europe/London', every(30 * MINUTE_MS, 8, '2027-10-30T23:30Z')],
    ['0/15 * * * *', 'Australia/Lord_Howe', every(15 * MINUTE_MS, 10, '2027-04-03T14:00Z')],
    ['0 * * * *', 'America/New_York', every(HOUR_MS, 5, '2027-03-14T05:00Z')],
    ['0 0 1 * *', 'UTC', ['2027-01-01', '2027-02-01', '2027-03-01', '2027-04-01', '2027-05-01']],
    ['0 0 L * *', 'UTC', ['2028-01-31', '2028-02-29', '2028-03-31']],
    ['0 0 29 2 *', 'UTC', ['2028-02-29', '2032-02-29']],
    ['30 * * * * *', 'UTC', every(MINUTE_MS, 3, '2027-01-01T00:00:30Z')],
  ])('%s in %s runs once for each firing, with replicas early and late', async (cron, timeZone, firings) => {
    const driver = memoryDriver();
    for (const [index, firing] of firings.entries()) {
      const outcomes = [];
      for (const offsetMs of index % 2 ? [12_000, 0, -4_000] : [-4_000, 0, 12_000]) {
        const { fire, clock } = replica(driver, firing);
        clock.time += offsetMs;
        outcomes.push(await fire(nothing, false, { cron, timeZone }));
      }
      expect(outcomes, firing).toEqual(['ran', 'done', 'done']);
    }
  });

  test('runs once when its time of day comes twice', async () => {
    const driver = memoryDriver();
    const at = (time: string) =>
      replica(driver, time).fire(nothing, false, { cron: '30 1 * * *', timeZone: 'Europe/London' });
    expect([await at('2027-10-31T00:30Z'), await at('2027-10-31T01:30Z')]).toEqual(['ran', 'done']);
  });

  test('is not stopped by the claim of the longer schedule that it replaces', async () => {
    const { fire, clock } = replica(memoryDriver());
    expect([await fire(nothing, false, { ...DAILY, cron: '@monthly' }), await fire()]).toEqual(['ran', 'done']);
    clock.time += DAY_MS;
    expect(await fire()).toBe('ran');
  });
});

describe('a period whose job did not finish', () => {
  test('is given back when its claim was stored but never confirmed, and is failed until then', async () => {
    const store = memoryDriver();
    let isDown = false;
    const unreliable = withSession(store, (session) => ({
      enqueue: async (request) => {
        const answer = await session.enqueue(request);
        isDown ||= request.keepMs !== undefined;
        return isDown ? Promise.reject(new Error('down')) : answer;
      },
      leave: (ticket) => (isDown && ticket.id.startsWith('once-') ? never() : session.leave(ticket)),
    }));
    const job = vi.fn();
    await expect(replica(unreliable, undefined, { outageMs: 100, leaseMs: 1_000 }).fire(job)).rejects.toThrow(
      LockStoreError,
    );
    const other = replica(store);
    expect(await other.fire(job)).toBe('failed');
    isDown = false;
    await until('another runs the job', async () => (await other.fire(job)) === 'ran');
    expect(job).toHaveBeenCalledOnce();
  });

  test('stays open when its caller gives up waiting for the last run, and that caller is told', async () => {
    vi.useFakeTimers({ now: Date.parse('2031-01-01') });
    onTestFinished(() => void vi.useRealTimers());
    const locker = lockerOn(memoryDriver(), { warnAfterMs: false });
    const fire = async (job: () => unknown) => outcomeOf(await locker.oncePer('job', 1_000, job, { aligned: true }));
    const [begun, done] = [gate(), gate()];
    const slow = fire(() => Promise.all([begun.open(), done.opened]));
    await begun.opened;
    await vi.advanceTimersByTimeAsync(1_000);
    const waiting = fire(nothing).catch(({ code }) => code);
    expect(await fire(nothing)).toBe('running');
    await vi.advanceTimersByTimeAsync(5_000);
    expect(await waiting).toBe('LOCK_TIMEOUT');
    done.open();
    expect(await slow).toBe('ran');
    vi.setSystemTime(Date.parse('2031-01-01T00:00:01Z'));
    expect(await fire(nothing)).toBe('ran');
  });

  test('is failed when the job is forced out, and open when its claim is too', async () => {
    const { locker, fire } = replica(memoryDriver());
    await expect(fire(() => locker.forceRelease('job'))).rejects.toMatchObject({ code: 'LOCK_LOST' });
    expect(await fire()).toBe('failed');
    expect(await locker.forceRelease('job')).toBe(true);
    expect(await fire()).toBe('ran');
  });

  test('goes to a retry that is made while an older look is on its way', async () => {
    const store = memoryDriver();
    const [begun, failing, looked, answer] = [gate(), gate(), gate(), gate()];
    const slow = withSession(store, (session) => ({
      inspectInDetail: async (name) => {
        const tickets = await session.inspect(name);
        looked.open();
        return answer.opened.then(() => tickets);
      },
    }));
    const first = replica(store).fire(() => Promise.all([begun.open(), failing.opened]).then(fail));
    await begun.opened;
    const { fire } = replica(slow);
    const early = fire(nothing, true);
    await looked.opened;
    failing.open();
    await expect(first).rejects.toThrow('the job failed');
    const late = fire(nothing, true);
    answer.open();
    expect([await early, await late]).toEqual(['running', 'ran']);
  });
});

test('a job is recorded as done after an outage that its hold survives', async () => {
  const store = memoryDriver();
  const ids = new Set<string>();
  const unreliable = withSession(store, (session) => ({
    enqueue: (request) =>
      request.value?.includes(' done ') && ids.add(request.id).size < 3 ? never() : session.enqueue(request),
  }));
  expect(await replica(unreliable, undefined, { outageMs: 50 }).fire()).toBe('ran');
  expect(await replica(store).fire(nothing, true)).toBe('done');
});

test('a job that releases its hold is done when it returns', async () => {
  const { locker, fire } = replica(memoryDriver());
  await locker.oncePer('job', DAILY, (hold) => hold.release());
  expect(await fire()).toBe('done');
});

test('a job re-enters its own name and a hold around its call, and a nested call of it is skipped', async () => {
  const { locker, fire } = replica(memoryDriver());
  const depthOf = (name: string) => locker.lock(name).run(({ depth }) => depth, { timeoutMs: 5_000 });
  const job = async () => [await depthOf('job'), await depthOf('outer'), await fire()];
  const result = await locker.lock('outer').run(() => locker.oncePer('job', DAILY, job));
  expect(result).toEqual({ ran: true, value: [2, 2, 'running'] });
});

test('a job that is running when its locker closes is recorded as done', async () => {
  const driver = memoryDriver();
  const { locker, fire } = replica(driver);
  const [begun, done] = [gate(), gate()];
  const running = fire(() => Promise.all([begun.open(), done.opened]));
  await begun.opened;
  const closed = locker.close();
  await expect(fire()).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
  done.open();
  await closed;
  expect([await running, await replica(driver).fire()]).toEqual(['ran', 'done']);
});

test('a call waits for a plain lock of the same name, and is not skipped', async () => {
  const locker = lockerOn(memoryDriver());
  const hold = await locker.lock('job').acquire();
  const call = locker.oncePer('job', HOUR_MS, nothing, { aligned: false });
  await until('it waits', async () => (await locker.inspect('job')).length === 2);
  await hold.release();
  expect((await call).ran).toBe(true);
});

test('a store that times a claim anew does not skip the job in silence', async () => {
  const clockless = withSession(memoryDriver(), (session) => ({
    inspectInDetail: async (name) => (await session.inspectInDetail!(name)).map((each) => ({ ...each, ageMs: null })),
  }));
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(nothing);
  onTestFinished(() => warn.mockRestore());
  const { locker, clock } = replica(clockless);
  const ran = async () => (await locker.oncePer('job', HOUR_MS, nothing, { aligned: false })).ran;
  expect([await ran(), await ran(), warn.mock.calls]).toEqual([true, false, []]);
  clock.time += HOUR_MS;
  expect([await ran(), warn.mock.calls]).toEqual([false, [[expect.any(String), { code: 'FAIRLOCK_LATE_CLAIM' }]]]);
});

describe('the claims of other releases', () => {
  test.each([
    ['since the last run', { limit: 1 }],
    ['that is aligned', { value: TODAY }],
  ])('an earlier one, of a period %s, counts as done even for a retry', async (_, fields) => {
    const driver = memoryDriver();
    await storeClaim(driver, fields);
    expect(await replica(driver).fire(nothing, true)).toBe('done');
  });

  test('an earlier one wins if it is made just before ours, and ours is gone when close has returned', async () => {
    const store = memoryDriver();
    const racing = withSession(store, (session) => ({
      enqueue: async (request) => {
        if (request.keepMs) await storeClaim(store, { value: TODAY });
        return session.enqueue(request);
      },
      leave: async (ticket) => {
        if (ticket.id.startsWith('once-')) await new Promise((resolve) => setTimeout(resolve, 50));
        return session.leave(ticket);
      },
    }));
    const { locker, fire } = replica(racing);
    expect(await fire()).toBe('done');
    await locker.close();
    expect(await lockerOn(store).inspect('job')).toMatchObject([{ label: 'other' }]);
  });

  test('one that an earlier release left behind ours does not hide a failure', async () => {
    const driver = memoryDriver();
    const { fire } = replica(driver);
    await expect(fire(fail)).rejects.toThrow('the job failed');
    await storeClaim(driver, { value: TODAY });
    expect([await fire(), await fire(nothing, true), await fire()]).toEqual(['failed', 'ran', 'done']);
  });

  test('one in a later format is refused', async () => {
    const driver = memoryDriver();
    await storeClaim(driver, { value: `${TODAY} 2 claim` });
    await expect(replica(driver).fire()).rejects.toThrow(/a later release/);
  });
});

test.each([1_000, 3_000])('%i calls at once cost the store a few requests for each locker', async (calls) => {
  const store = memoryDriver();
  let requests = 0;
  const count =
    <A, R>(request: (argument: A) => R) =>
    (argument: A) => {
      requests++;
      return request(argument);
    };
  const counting = withSession(store, (session) => ({
    enqueue: count(session.enqueue),
    inspect: count(session.inspect),
    inspectInDetail: count(session.inspectInDetail!),
  }));
  const lockers: Locker[] = range(6).map(() => replica(counting).locker);
  const job = vi.fn();
  for (const _ of ['while it runs', 'when it is done']) {
    await Promise.all(range(calls).map((index) => lockers[index % 6]!.oncePer('job', DAY_MS, job, { aligned: true })));
  }
  await Promise.all(lockers.map((locker) => locker.close()));
  expect(job).toHaveBeenCalledOnce();
  expect(requests).toBeLessThan(50);
  expect(await lockerOn(store).inspect('job')).toHaveLength(2);
});
