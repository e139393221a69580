import { hostname } from 'node:os';
import { basename } from 'node:path';
import {
  createLocker,
  type Hold,
  type Locker,
  LockLostError,
  LockTimeoutError,
  type OnceResult,
  recoveryOption,
} from '@fairlock/core';
import { IS_ON_TERMINAL, statusOfSignal } from './command.js';
import { Execution } from './execution.js';
import { EXIT, Failure, statusOf } from './exit.js';
import { type Held, limitOf, lockOf, type Sharing } from './held.js';
import { outerHolds } from './nesting.js';
import { showPlace } from './place.js';
import { endsUnrenewed, type Schedule, type ScheduleOptions, scheduleOf } from './schedule.js';
import { openDriver, type StoreOptions } from './store.js';
import { complain } from './text.js';

export interface RunOptions extends StoreOptions, Sharing, ScheduleOptions {
  wait: boolean;
  timeout?: number;
  conflictExitCode?: number;
  lease?: number;
  maxHold?: number;
  killAfter?: number;
  label?: string;
}

type Execute = (held: Held) => Promise<number>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const;

const KILL_AFTER_MS = 2_000;

/**
 * A holder that is cut off learns of its loss a tenth of a lease before the lock moves on, or three tenths of the
 * takeover time, or a tenth of the recovery time. SIGKILL must come within that.
 */
function defaultKillAfterMs({ lease = Infinity, takeover = Infinity, recovery }: RunOptions, loss: unknown): number {
  const isSilent = loss instanceof LockLostError && loss.reason === 'disconnected';
  const recoveryMs = (isSilent && recoveryOption(recovery)) || Infinity;
  return Math.min(KILL_AFTER_MS, lease / 15, takeover / 5, recoveryMs / 15);
}

/** Resolves to our exit status. */
export async function run(name: string, argv: string[], options: RunOptions): Promise<number> {
  // Never the arguments, which may have a password in them.
  const label = options.label ?? `${hostname()}:${process.pid} ${/^\S{0,64}/u.exec(basename(argv[0] ?? ''))}`;
  const schedule = scheduleOf(options);
  // The command runs in a child, so this event loop is never blocked, and needs no thread to keep its hold.
  const driver = { ...(await openDriver(options)), keeper: undefined };
  // Commands wait and hold for hours, and their stderr is the user's.
  await using locker = createLocker({ driver, leaseMs: options.lease, label, warnAfterMs: false });
  const hidePlace = showPlace(locker, name, label);
  const interruption = new AbortController();
  let execution: Execution | undefined;
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      // Node undoes `nohup`'s ignoring of SIGHUP before we can look. But `nohup` also takes the terminal away.
      if (signal === 'SIGHUP' && !IS_ON_TERMINAL) return;
      if (execution) return execution.relay(signal);
      interruption.abort(statusOfSignal(signal));
      void locker.close();
    });
  }
  const execute: Execute = async (held) => {
    hidePlace();
    interruption.signal.throwIfAborted();
    const killAfterMs = (loss: unknown): number => options.killAfter ?? defaultKillAfterMs(options, loss);
    execution = new Execution(name, held, { limit: limitOf(options), maxHoldMs: options.maxHold, killAfterMs });
    return execution.run(argv);
  };
  const call = { locker, name, label, options, execute, signal: interruption.signal };
  try {
    return await (schedule ? runOncePer(call, schedule) : runInTurn(call));
  } catch (error) {
    if (interruption.signal.aborted) return interruption.signal.reason;
    const { conflictExitCode } = options;
    if (conflictExitCode === undefined || !(error instanceof LockTimeoutError) || statusOf(error) !== EXIT.busy)
      throw error;
    hidePlace();
    // With -E 0 a busy lock is no failure, and cron would mail whatever we print.
    if (conflictExitCode !== 0 || process.stderr.isTTY) complain(error.message);
    return conflictExitCode;
  } finally {
    hidePlace();
  }
}

interface Call {
  readonly locker: Locker;
  readonly name: string;
  readonly label: string;
  readonly options: RunOptions;
  readonly execute: Execute;
  /** Aborts if we are told to stop before the command has started. */
  readonly signal: AbortSignal;
}

function under({ execute, label }: Call): (hold: Hold) => Promise<number> {
  return ({ token, signal }) => execute({ token, label, signal });
}

async function runInTurn(call: Call): Promise<number> {
  const { locker, name, options, signal } = call;
  const lock = lockOf(locker, name, options);
  let timeoutMs = options.wait ? options.timeout : 0;
  const outer = outerHolds().filter((hold) => hold.name === name);
  if (outer.length > 0) {
    const began = performance.now();
    const { reenter } = await import('./reenter.js');
    const reentry = await reenter(locker, outer, { name, limit: limitOf(options), timeoutMs, signal });
    if (reentry) return call.execute(reentry).finally(reentry.leave);
    timeoutMs &&= Math.max(0, Math.round(timeoutMs - (performance.now() - began)));
  }
  return lock.run(under(call), { timeoutMs });
}

async function runOncePer(call: Call, oncePer: Schedule): Promise<number> {
  let status = 0;
  const failure = new Error('the command failed');
  const job = async (hold: Hold): Promise<void> => {
    status = await under(call)(hold);
    // A job that throws is what marks its period as failed.
    if (status !== 0) throw failure;
  };
  const attempt = (): Promise<OnceResult<void> | undefined> =>
    oncePer(call.locker, call.name, job).catch((error: unknown) =>
      error === failure ? undefined : Promise.reject(error),
    );
  let result = await attempt();
  if (
    result?.ran === false &&
    result.outcome === 'running' &&
    (await endsUnrenewed(call.locker, call.name, call.signal))
  ) {
    result = await attempt();
  }
  if (!result || result.ran) return status;
  if (result.outcome === 'failed') {
    const message = `Lock ${JSON.stringify(call.name)}: skipped, since this period's run failed. To run it again, add --retry.`;
    throw new Failure(EXIT.periodFailed, message);
  }
  if (process.stderr.isTTY) {
    complain(`skipped, since it ${result.outcome === 'done' ? 'has been run in this period' : 'is running'}`);
  }
  return call.options.conflictExitCode ?? 0;
}
