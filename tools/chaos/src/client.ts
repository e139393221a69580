import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { guard, type TcpProxy } from '@fairlock/testbed';
import { type Ledger, now, type Span } from './history.js';
import { CAPACITY, type LockName, ROLES, type Role } from './locks.js';
import type { Route, StoreName } from './stores.js';

export interface Job extends Omit<Route, 'proxies'> {
  id: number;
  store: StoreName;
  locks: readonly LockName[];
  leaseMs: number;
  turnMs: number;
  takeoverMs: number | undefined;
  /** False takes away the grace and the short trust. */
  recovery: boolean;
  /** Few callers and slow holds, for faults that are mostly waiting. */
  isGentle: boolean;
}

/** A read of the resource, or a write. `heldAt` is the latest moment at which its holder saw that `held` was true. */
export interface Request {
  id: number;
  /** Its place in `ROLES`. */
  role: number;
  token: number;
  write: number | undefined;
  heldAt: number | undefined;
  isHeld: boolean;
}

export interface Reply {
  id: number;
  value: number;
  blockMs?: number | undefined;
  /** The hold is to go on until the order `letGo` names this reply. */
  isLong?: boolean;
}

export type Order = 'finish' | 'ask for the long lock' | { letGo: number } | Reply;

export function anyOf(clients: Client[]): Client {
  return clients[Math.floor(Math.random() * clients.length)] as Client;
}

/** A client process, as the resource and the faults see it. */
export class Client {
  readonly id: number;
  readonly takeoverMs: number | undefined;
  readonly proxies: TcpProxy[];
  /** Times that it exited when nobody had killed it. */
  crashes = 0;
  failedCalls = 0;
  /** Each makes the next hold of its lock a long one. `letGo` ends that, and resolves to whether it was still held. */
  readonly prolongers: Map<LockName, (letGo: () => Promise<boolean>) => void> = new Map();
  readonly #onWrite = new Map<string, (isHeld: boolean) => void>();
  readonly #job: Job;
  readonly #ledgers: Record<LockName, Ledger>;
  /** When each role last came to the end of a hold that was intact, with its write accepted. */
  readonly #servedAt = new Map<Role, number>();
  #process: ChildProcess;
  #onHadLongLock: (() => void) | undefined;
  #ambush: (() => number | undefined) | undefined;

  constructor(job: Job, proxies: TcpProxy[], ledgers: Record<LockName, Ledger>) {
    this.id = job.id;
    this.takeoverMs = job.takeoverMs;
    this.proxies = proxies;
    this.#job = job;
    this.#ledgers = ledgers;
    this.#process = this.#spawn();
  }

  /** Whether it has held each of these locks since then, in every role. */
  isServed(locks: readonly LockName[], since: number): boolean {
    return ROLES.every(
      (role) => role.callers === 0 || !locks.includes(role.lock) || (this.#servedAt.get(role) ?? 0) > since,
    );
  }

  signal(signal: NodeJS.Signals): void {
    this.#process.kill(signal);
  }

  /** Strikes between its next read and write under the plain lock. What `strike` returns blocks its event loop. */
  inNextHold(strike: () => number | undefined): Promise<void> {
    return new Promise((resolve) => {
      this.#ambush = () => {
        this.#ambush = undefined;
        resolve();
        return strike();
      };
    });
  }

  /** Resolves once it has had one whole hold of it. */
  askForLongLock(): Promise<void> {
    this.#process.send('ask for the long lock' satisfies Order, () => {});
    return new Promise((resolve) => {
      this.#onHadLongLock = resolve;
    });
  }

  restart(): void {
    this.signal('SIGKILL');
    this.#process = this.#spawn();
  }

  /** Resolves once each of its callers has held once more, and it has exited by itself. */
  async finish(): Promise<void> {
    this.#process.send('finish', () => {});
    await once(this.#process, 'exit');
  }

  #spawn(): ChildProcess {
    const child = fork(new URL('client-main.js', import.meta.url), [JSON.stringify(this.#job)], { execArgv: [] });
    const begun = new Map<string, Span>();
    guard(child);
    child.on('exit', (code) => code && this.crashes++);
    child.on('message', (request: Request | 'failed' | 'had the long lock') => {
      if (request === 'failed') this.failedCalls++;
      else if (request === 'had the long lock') this.#onHadLongLock?.();
      else child.send(this.#answer(request, begun), () => {});
    });
    return child;
  }

  /** `begun` has the holds of one process that have read and not yet written. A shared hold's write is only noted. */
  #answer({ id, role: index, token, write, heldAt, isHeld }: Request, begun: Map<string, Span>): Reply {
    const role = ROLES[index] as Role;
    const { lock, weight } = role;
    const { resource, spans } = this.#ledgers[lock];
    const isExclusive = weight === CAPACITY[lock];
    const key = `${index} ${token}`;
    if (write === undefined) {
      if (heldAt) {
        const span = { client: this.id, token, weight, from: heldAt, until: heldAt };
        spans.push(span);
        begun.set(key, span);
      }
      const value = isExclusive ? resource.read(token) : resource.value;
      const prolonger = isHeld ? this.prolongers.get(lock) : undefined;
      prolonger?.(() => {
        this.#process.send({ letGo: id } satisfies Order, () => {});
        return new Promise((resolve) => this.#onWrite.set(key, resolve));
      });
      const blockMs = lock === 'plain' && isHeld ? this.#ambush?.() : undefined;
      return { id, value, blockMs, isLong: prolonger !== undefined };
    }
    const span = begun.get(key);
    begun.delete(key);
    if (span && heldAt) span.until = heldAt;
    const isAccepted = !isExclusive || resource.write(token, write);
    this.#onWrite.get(key)?.(isHeld);
    this.#onWrite.delete(key);
    if (isAccepted && isHeld) this.#servedAt.set(role, now());
    return { id, value: write };
  }
}
