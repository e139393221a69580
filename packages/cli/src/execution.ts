import { Command } from './command.js';
import { EXIT, Failure } from './exit.js';
import type { Held } from './held.js';
import { NestedRuns } from './nested-runs.js';

export interface ExecutionOptions {
  /** How many commands may hold the lock at once. */
  readonly limit: number;
  readonly maxHoldMs: number | undefined;
  readonly killAfterMs: (loss: unknown) => number;
}

/** All that happens under one hold: the command, and the nested runs that re-enter the hold. */
export class Execution {
  readonly #name: string;
  readonly #held: Held;
  readonly #options: ExecutionOptions;
  readonly #overdue = new AbortController();
  readonly #nested: NestedRuns;
  /** Who gets our signals. `run` sets it before the event loop can deliver any. */
  #recipient: Command | NestedRuns | undefined;

  constructor(name: string, held: Held, options: ExecutionOptions) {
    this.#name = name;
    this.#held = { ...held, signal: AbortSignal.any([held.signal, this.#overdue.signal]) };
    this.#options = options;
    this.#nested = new NestedRuns(name, this.#held, options.limit, options.killAfterMs);
  }

  /** Passes on a signal that we received. */
  relay(signal: NodeJS.Signals): void {
    this.#recipient?.relay(signal);
  }

  /** Resolves to the command's exit status once the lock is no longer needed. Rejects if the command had to be stopped. */
  async run(argv: string[]): Promise<number> {
    const timer = this.#limitHold();
    let status: number;
    try {
      const command = new Command(argv, this.#held, await this.#nested.listen());
      this.#recipient = command;
      status = await command.run(this.#options.killAfterMs);
    } finally {
      this.#recipient = this.#nested;
      await this.#nested.finish();
      clearTimeout(timer);
    }
    this.#held.signal.throwIfAborted();
    return status;
  }

  /** Core's `maxHoldMs` would pass the lock on at once. This stops the job first, so that it overlaps nobody. */
  #limitHold(): NodeJS.Timeout | undefined {
    const { maxHoldMs } = this.#options;
    if (maxHoldMs === undefined) return undefined;
    const message = `Lock ${JSON.stringify(this.#name)}: the command was stopped, because it ran for longer than --max-hold`;
    return setTimeout(() => this.#overdue.abort(new Failure(EXIT.lost, message)), maxHoldMs);
  }
}
