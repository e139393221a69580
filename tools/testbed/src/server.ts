import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort, { portNumbers } from 'get-port';
import { environment } from './binaries.js';

export const HOST = '127.0.0.1';

/**
 * Below the ports that the kernel hands to clients, so that none can take a server's while it restarts. So is the port
 * 10,000 higher, which a Redis Cluster node also takes, and which this never returns. Test files that run side by side each
 * have a share of the range, for the same reason.
 */
export function freePort(): Promise<number> {
  const { FAIRLOCK_TEST_WORKERS: workers = 1, VITEST_POOL_ID: worker = 0 } = process.env;
  const share = Math.floor(9_000 / Number(workers));
  const from = 12_000 + (Number(worker) % Number(workers)) * share + Math.floor(Math.random() * (share - 1_001));
  return getPort({ host: HOST, port: portNumbers(from, from + 1_000) });
}

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), 'fairlock-'));
}

/** Polls until `isSo` returns something truthy without throwing. */
export async function until<T>(what: string, isSo: () => T | Promise<T>, patienceMs = 60_000): Promise<NonNullable<T>> {
  const deadline = performance.now() + patienceMs;
  let cause: unknown;
  while (performance.now() < deadline) {
    try {
      const value = await isSo();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(20);
  }
  throw new Error(`Gave up waiting until ${what}`, { cause });
}

/**
 * Kills `child`, and removes its `folder`, if this process ends first, however it ends: the guard's input then ends. A test file
 * in which a filter leaves no test ends like that, since its `afterAll` is not called.
 */
export function guard(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL', folder = ''): void {
  const script = 'read -r _; kill -s "$1" "$0"; test -z "$2" || { sleep 1; rm -rf -- "$2"; }';
  const shell = spawn('sh', ['-c', script, String(child.pid), signal.replace('SIG', ''), folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.once('exit', () => shell.kill('SIGKILL'));
}

export interface ServerOptions {
  /** The user to run it as. */
  readonly user?: { uid: number; gid: number } | undefined;
  /** The signal that ends it at once. Default SIGKILL. */
  readonly killSignal?: NodeJS.Signals;
  readonly env?: NodeJS.ProcessEnv;
}

/** A throwaway server on loopback, with a folder of its own. */
export class Server {
  readonly port: number;
  readonly folder: string;
  readonly #command: string[];
  readonly #readyLine: RegExp;
  readonly #options: ServerOptions;
  #process: ChildProcess | undefined;

  constructor(port: number, folder: string, command: string[], readyLine: RegExp, options: ServerOptions = {}) {
    this.port = port;
    this.folder = folder;
    this.#command = command;
    this.#readyLine = readyLine;
    this.#options = options;
  }

  async start(): Promise<this> {
    const [program = '', ...args] = this.#command;
    const { user, env = environment() } = this.#options;
    const child = spawn(program, args, { ...user, cwd: this.folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#process = child;
    guard(child, this.#options.killSignal, this.folder);
    await new Promise<void>((resolve, reject) => {
      let log = '';
      const read = (chunk: Buffer): void => {
        log = log.slice(-4_000) + chunk;
        if (this.#readyLine.test(log)) resolve();
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.once('error', reject).once('exit', () => reject(new Error(`${program} did not start:\n${log}`)));
    });
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.#process?.kill(signal);
  }

  /** Keeps the folder, so that `start` can follow. */
  async kill(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill(this.#options.killSignal ?? 'SIGKILL')) await once(child, 'exit');
  }

  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
