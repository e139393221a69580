// Elections, periodic jobs and single flights, under faults. A force-release would void their promises.
import type { Hold, OnceResult } from '@fairlock/core';
import type { Checker } from '../checkers.js';
import { FAULTY_MS, LOSSES, playFaults } from '../faults.js';
import { Process, processNames, type Stage, type Tally } from '../stage.js';

const PERIOD_MS = 1_000;
const SLACK_MS = 100;

/** Something that only one process may be doing at a time. */
interface Run {
  readonly process: Process;
  readonly token: number;
  isOn(): boolean;
}

type Job = (stage: Stage, processes: Process[], begin: (run: Run) => void) => (() => void) | undefined;

const runOf = (process: Process, hold: Hold): Run => ({ process, token: hold.token, isOn: () => hold.held });

function judgeRerun({ network, referee }: Stage, earlier: Run): void {
  const excuse = network.history.excuseForPeriod(earlier.token, earlier.process.machine);
  referee.judge('period', { message: `the period of token ${earlier.token} ran twice`, by: earlier, excuse });
}

const election: Job = ({ world }, processes, begin) => {
  for (const process of processes) {
    const { machine, locker } = process;
    const candidate = locker.election('leader');
    const lead = async ({ token, signal }: { token: number; signal: AbortSignal }): Promise<void> => {
      let isLeading = true;
      begin({ process, token, isOn: () => isLeading && candidate.isLeader && !signal.aborted });
      await machine.sleep(world.dice.between(0, 1_500));
      isLeading = false;
    };
    process.track(async () => {
      while (world.now < FAULTY_MS) await candidate.campaign(lead);
    });
  }
  return undefined;
};

/** With `aligned: false`, two claims are a period less the slack apart. A claim is made between its call and its run. */
const oncePer: Job = (stage, processes, begin) => {
  const { world, network } = stage;
  let last: { readonly run: Run; readonly calledAt: number } | undefined;
  for (const process of processes) {
    process.track(async () => {
      while (world.now < FAULTY_MS) {
        await process.machine.sleep(world.dice.between(0, PERIOD_MS));
        const calledAt = world.now;
        const job = (hold: Hold): Promise<void> => {
          // A claim that was written back has been timed in part by its maker's clock, which may be fast.
          const rate = last && network.lostAt > last.calledAt ? Math.max(1, last.run.process.machine.rate) : 1;
          if (last && (world.now - last.calledAt) * rate < PERIOD_MS - SLACK_MS) judgeRerun(stage, last.run);
          last = { run: runOf(process, hold), calledAt };
          begin(last.run);
          return process.machine.sleep(world.dice.between(0, world.dice.pick([20, 1_500])));
        };
        await excuseFaults(stage, process.locker.oncePer('job', PERIOD_MS, job, { slackMs: SLACK_MS, aligned: false }));
      }
    });
  }
  return undefined;
};

/** One run of a period's job. It is `done` once its caller has been told that it ran. */
interface PeriodRun {
  run?: Run;
  state: 'running' | 'threw' | 'returned' | 'done';
}

/** Each process fires in each period of its own clock: a little early, on time or very late, and at times more than once. */
const aligned: Job = (stage, processes, begin) => {
  const { world, referee, isCalm } = stage;
  const { dice } = world;
  const failure = new Error('the job failed');
  const periods = new Map<number, PeriodRun[]>();
  for (const process of processes) {
    const { machine, locker } = process;
    const fire = async (): Promise<void> => {
      const period = Math.floor((machine.wall() + SLACK_MS) / PERIOD_MS);
      const runs = periods.get(period) ?? [];
      periods.set(period, runs);
      const retry = dice.chance(0.4);
      const own: PeriodRun = { state: 'running' };
      const has = (...states: PeriodRun['state'][]): boolean => runs.some(({ state }) => states.includes(state));
      const job = async (hold: Hold): Promise<void> => {
        // After a fault, a run that returned may have failed to say so.
        for (const { run, state } of runs) {
          if (!retry || state === 'done' || (isCalm && state !== 'threw')) judgeRerun(stage, run as Run);
        }
        runs.push(own);
        own.run = runOf(process, hold);
        begin(own.run);
        await machine.sleep(dice.between(0, dice.pick([20, 1_200])));
        own.state = dice.chance(0.3) ? 'threw' : 'returned';
        if (own.state === 'threw') throw failure;
      };
      const check = (result: OnceResult<void>): void => {
        if (result.ran) own.state = 'done';
        else if (result.outcome === 'done' && !has('returned', 'done')) referee.report('outcome', 'done, with no run');
        else if (result.outcome === 'failed' && (retry || (isCalm && !has('threw')))) {
          referee.report('outcome', `period ${period} was skipped as failed`);
        } else if (isCalm && wasDone && result.outcome !== 'done')
          referee.report('outcome', 'a run that is done is not');
      };
      const wasDone = has('done');
      const call = locker.oncePer('job', PERIOD_MS, job, { slackMs: SLACK_MS, aligned: true, retry });
      // After a fault, a call may give up its wait for the lock.
      const excuse = (error: { code?: string }): unknown =>
        error === failure || (!isCalm && error.code === 'LOCK_TIMEOUT') || Promise.reject(error);
      await excuseFaults(stage, call.then(check, excuse));
    };
    for (let at = PERIOD_MS; at < FAULTY_MS; at += PERIOD_MS) {
      for (let calls = dice.pick([1, 1, 3]); calls > 0; calls--) {
        const offsetMs = dice.pick([-SLACK_MS / 2, 0, dice.between(0, PERIOD_MS - 2 * SLACK_MS)]);
        machine.after(at + offsetMs, () => process.track(fire));
      }
    }
  }
  return () => {
    if (isCalm && [...periods.values()].some((runs) => runs.length === 0)) {
      referee.report('period', 'a period was skipped with no fault at all');
    }
  };
};

const singleFlight: Job = (stage, processes, begin) => {
  const { world, referee, isCalm } = stage;
  const { dice } = world;
  const failure = new Error('the origin failed');
  let cached: number | undefined;
  for (const process of processes) {
    const { machine, locker } = process;
    const check = (): Promise<number | undefined> => machine.sleep(dice.between(0, 5)).then(() => cached);
    const compute = async (hold: Hold): Promise<number> => {
      if (isCalm && cached !== undefined) referee.report('flight', 'a value was computed twice');
      begin(runOf(process, hold));
      await machine.sleep(dice.between(0, 1_500));
      if (dice.chance(0.4)) throw failure;
      cached ??= hold.token;
      return cached;
    };
    for (let caller = dice.integer(1, 5); caller > 0; caller--) {
      process.track(async () => {
        await machine.sleep(dice.between(0, dice.pick([5, 3_000])));
        const timeoutMs = dice.chance(0.2) ? dice.between(0, 500) : undefined;
        const flight = locker.singleFlight('value', { check, compute }, { timeoutMs }).then(
          (value) => value === cached || referee.report('flight', `a caller got ${value}`),
          (error) =>
            error === failure || (timeoutMs !== undefined && error.code === 'LOCK_TIMEOUT') || Promise.reject(error),
        );
        await excuseFaults(stage, flight);
      });
    }
  }
  return undefined;
};

export async function playJobs(stage: Stage): Promise<Tally> {
  const { world, network, referee, isCalm } = stage;
  const processes = processNames(world.dice.integer(2, 4)).map((name) => new Process(stage, name, {}));
  const runs: Run[] = [];
  const begin = (run: Run): void => {
    world.log(() => `${run.process.machine.name} begins with token ${run.token}`);
    const judge = (checker: Checker, message: string, by: Run): void =>
      referee.judge(checker, { message, by, excuse: network.history.excuseForHold(by.token, by.process.machine) });
    for (const other of runs)
      if (!other.process.machine.isCrashed && other.isOn()) judge('exclusion', 'two runs overlap', other);
    if (runs.some(({ token }) => token >= run.token)) judge('tokens', `token ${run.token} does not rise`, run);
    runs.push(run);
  };
  const checkAtEnd = world.dice.pick([election, oncePer, aligned, singleFlight])(stage, processes, begin);
  const faults = await playFaults(
    stage,
    processes,
    isCalm ? Object.keys(LOSSES) : ['eviction', 'failover just after a flush', 'force-release in a grace'],
  );
  checkAtEnd?.();
  return { holds: runs.length, faults };
}

async function excuseFaults({ core, isCalm }: Stage, call: Promise<unknown>): Promise<void> {
  await call.catch((error: unknown) => {
    if (isCalm || !(error instanceof core.LockLostError || error instanceof core.LockStoreError)) throw error;
  });
}
