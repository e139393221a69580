import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { INHERITED_STDIO } from './descriptors.js';
import { EXIT, Failure } from './exit.js';
import { guard } from './guard.js';
import type { Held } from './held.js';
import { Job } from './job.js';
import { CAN_LIST_PROCESSES, orphansIn, processInfo } from './processes.js';

export const IS_ON_TERMINAL: boolean = [0, 1, 2].some((descriptor) => isatty(descriptor));
/** In a session of its own, the command's children are easy to find. But it would lose the terminal, if there is one. */
const IS_DETACHED = !IS_ON_TERMINAL && process.platform !== 'win32';
const SELF = processInfo(process.pid);
const FROM_TERMINAL: readonly NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];
const POLL_MS = 50;
const EXPLAIN_AFTER_MS = 2_000;

export function statusOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

function failureToStart(program: string, { code }: NodeJS.ErrnoException): Failure {
  const [status, why] =
    code === 'ENOENT' ? [EXIT.notFound, 'not found'] : [EXIT.notExecutable, `cannot be run (${code})`];
  const advice = /\s/.test(program) ? '; there is no shell, so for a command line use -- sh -c "..."' : '';
  return new Failure(status, `${JSON.stringify(program)}: ${why}${advice}`);
}

/** The user's command. Neither it nor a child of it that was signalled may outlive the hold. */
export class Command {
  readonly #program: string;
  readonly #args: string[];
  readonly #hold: Held;
  readonly #variables: Record<string, string>;
  /** Set from the command's start until we are done with its processes. */
  #job: Job | undefined;
  /** The job was told to end, or the command died of a signal. Every process of the job is then waited for. */
  #isEnding = false;
  /** The identities of the processes that got SIGUSR1 or SIGUSR2. Those need not end a job, so only these are waited for. */
  readonly #signalled = new Set<string>();
  #wasSignalledByTerminal = false;

  constructor([program = '', ...args]: string[], hold: Held, variables: Record<string, string>) {
    this.#program = program;
    this.#args = args;
    this.#hold = hold;
    this.#variables = variables;
  }

  /** Passes on a signal that we received. */
  relay(signal: NodeJS.Signals): void {
    if (IS_ON_TERMINAL && FROM_TERMINAL.includes(signal)) {
      this.#wasSignalledByTerminal = true;
      // The terminal sent it to our whole process group, and many programs take a second one as "quit at once".
      if (SELF) this.#job?.signal(signal, SELF.group);
    } else {
      this.#job?.signal(signal);
    }
    if (CAN_LIST_PROCESSES && (signal === 'SIGUSR1' || signal === 'SIGUSR2')) {
      for (const { identity } of this.#job?.members() ?? []) this.#signalled.add(identity);
    } else {
      this.#isEnding = true;
    }
  }

  /** Resolves to its exit status. On a loss the job gets SIGTERM, and SIGKILL after the time that the loss leaves it. */
  async run(killAfterMs: (loss: unknown) => number): Promise<number> {
    const marker = `FAIRLOCK_JOB_${randomBytes(8).toString('hex')}`;
    const env = { ...process.env, ...this.#variables, FAIRLOCK_TOKEN: String(this.#hold.token), [marker]: '1' };
    let child: ChildProcess;
    try {
      child = spawn(this.#program, this.#args, { env, stdio: INHERITED_STDIO, detached: IS_DETACHED });
      if (child.pid === undefined) throw (await once(child, 'error'))[0];
    } catch (error) {
      throw failureToStart(this.#program, error as NodeJS.ErrnoException);
    }
    const { pid } = child;
    const { identity, startedAt = SELF?.startedAt ?? 0 } = processInfo(pid) ?? {};
    const traits = { pid, identity, marker, isDetached: IS_DETACHED, session: IS_DETACHED ? pid : SELF?.session };
    const job = new Job(traits, () => child.exitCode === null && child.signalCode === null);
    this.#job = job;
    const dismissGuard = guard(child, traits);
    let timer: NodeJS.Timeout | undefined;
    const onLoss = (): void => {
      this.relay('SIGTERM');
      timer = setTimeout(() => job.signal('SIGKILL'), Math.min(killAfterMs(this.#hold.signal.reason), 2 ** 31 - 1));
    };
    this.#hold.signal.addEventListener('abort', onLoss);
    if (this.#hold.signal.aborted) onLoss();
    try {
      const [code, signal] = await once(child, 'exit');
      const status: number = code ?? statusOfSignal(signal);
      // A Ctrl-C that ended the command may be reported to us after its exit, and on a busy machine well after.
      await setImmediate();
      if (IS_ON_TERMINAL && FROM_TERMINAL.map(statusOfSignal).includes(status)) this.#wasSignalledByTerminal = true;
      if (signal || this.#wasSignalledByTerminal) this.#isEnding = true;
      if (this.#isEnding || this.#signalled.size > 0) await this.#outwait(job, startedAt);
      return status;
    } finally {
      this.#job = undefined;
      this.#hold.signal.removeEventListener('abort', onLoss);
      clearTimeout(timer);
      dismissGuard();
    }
  }

  /** Keeps the hold while the processes that the command left behind finish. */
  async #outwait(job: Job, startedAt: number): Promise<void> {
    let explainAt = process.stderr.isTTY ? performance.now() + EXPLAIN_AFTER_MS : Number.POSITIVE_INFINITY;
    for (;;) {
      // After a loss the next holder may have started, so there is no time left to give them.
      if (this.#hold.signal.aborted) job.signal('SIGKILL');
      const pids = this.#awaited(job, startedAt);
      if (pids.length === 0) return;
      if (performance.now() > explainAt && !this.#hold.signal.aborted) {
        console.error(`fairlock: keeping the lock until these processes of the command exit: ${pids.join(' ')}`);
        explainAt = Number.POSITIVE_INFINITY;
      }
      await sleep(POLL_MS);
    }
  }

  #awaited(job: Job, startedAt: number): number[] {
    const pids = job.running(({ identity }) => this.#isEnding || this.#signalled.has(identity));
    if (pids.length > 0 || !this.#wasSignalledByTerminal || !SELF || this.#hold.signal.aborted) return pids;
    // Ctrl-C can end a parent before we have seen its child, which may have cleared its environment. Such an orphan
    // cannot be told from another program's, so it is waited for but never signalled.
    return orphansIn(SELF.group, startedAt).map(({ pid }) => pid);
  }
}
