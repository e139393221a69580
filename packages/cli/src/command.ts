import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import type { Hold } from '@fairlock/core';
import { EXIT, Failure } from './exit.js';

const IS_ON_TERMINAL = [0, 1, 2].some((descriptor) => isatty(descriptor));
/** With a process group of its own, signals reach its children too. But it would lose the terminal, if there is one. */
const HAS_OWN_GROUP = !IS_ON_TERMINAL && process.platform !== 'win32';

export function statusOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** The user's command, which must not outlive its hold. */
export class Command {
  readonly #process: ChildProcess;
  readonly #program: string;
  readonly #hold: Hold;

  constructor([program = '', ...args]: string[], hold: Hold) {
    const env = { ...process.env, FAIRLOCK_TOKEN: String(hold.token) };
    this.#process = spawn(program, args, { env, stdio: 'inherit', detached: HAS_OWN_GROUP });
    this.#program = program;
    this.#hold = hold;
  }

  /** Passes on a signal that we received. */
  relay(signal: NodeJS.Signals): void {
    // The terminal sent these to the command as well, and many programs take a second one as "quit at once".
    if (!IS_ON_TERMINAL || (signal !== 'SIGINT' && signal !== 'SIGQUIT')) this.#signal(signal);
  }

  /** Resolves to its exit status. On a loss it gets SIGTERM, and SIGKILL `killAfterMs` later. */
  async finished(killAfterMs: number): Promise<number> {
    const { signal: loss } = this.#hold;
    const guard = this.#guard();
    let timer: NodeJS.Timeout | undefined;
    loss.addEventListener('abort', () => {
      this.#signal('SIGTERM');
      timer = setTimeout(() => this.#signal('SIGKILL'), Math.min(killAfterMs, 2 ** 31 - 1));
    });
    try {
      const [code, signal] = await once(this.#process, 'exit');
      if (loss.aborted && HAS_OWN_GROUP) this.#signal('SIGKILL');
      return code ?? statusOfSignal(signal);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const [status, why] =
        code === 'ENOENT' ? [EXIT.notFound, 'not found'] : [EXIT.notExecutable, `cannot be run (${code})`];
      const advice = /\s/.test(this.#program) ? '; there is no shell, so for a command line use -- sh -c "..."' : '';
      throw new Failure(status, `${JSON.stringify(this.#program)}: ${why}${advice}`);
    } finally {
      clearTimeout(timer);
      guard?.kill('SIGKILL');
    }
  }

  get #target(): number | undefined {
    const { pid } = this.#process;
    return pid && (HAS_OWN_GROUP ? -pid : pid);
  }

  #signal(signal: NodeJS.Signals): void {
    try {
      if (this.#target) process.kill(this.#target, signal);
    } catch {
      // It has exited already.
    }
  }

  /** If we are killed outright the lock moves on. This process then sees its input end, and kills the command. */
  #guard(): ChildProcess | undefined {
    if (!this.#target || process.platform === 'win32') return undefined;
    const args = ['-c', 'read -r _; kill -9 "$0"', String(this.#target)];
    return spawn('/bin/sh', args, { stdio: ['pipe', 'ignore', 'ignore'], detached: true }).on('error', () => {});
  }
}
