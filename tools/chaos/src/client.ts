import { once } from 'node:events';
import { guard, type TcpProxy } from '@fairlock/testbed';
import { Subprocess } from '@fairlock/testbed/subprocess';
import type { ClientMethods } from './client-main.js';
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
  /** The database that has the wallet, if `locks` includes it. */
  walletUrl: string | undefined;
  fencing: boolean;
  /** Few callers and slow holds, for faults that are mostly waiting. */
  isGentle: boolean;
}

/** A hold that reads or writes the resource. `heldAt` is the latest moment at which it saw that `held` was true. */
export interface Access {
  /** Its place in `ROLES`. */
  role: number;
  token: number;
  heldAt: number | undefined;
  isHeld: boolean;
}

interface Reading {
  value: number;
  blockMs: number | undefined;
  /** If it is given, the hold is to go on until `letGo` names it. */
  longHold: string | undefined;
}

/** What a client process may call. */
export interface ResourceMethods {
  read(access: Access): Reading;
  write(access: Access, value: number): void;
  countFailure(): void;
}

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
  #child: Subprocess<ClientMethods>;
  readonly #ambushes = new Map<LockName, () => number | undefined>();

  constructor(job: Job, proxies: TcpProxy[], ledgers: Record<LockName, Ledger>) {
    this.id = job.id;
    this.takeoverMs = job.takeoverMs;
    this.proxies = proxies;
    this.#job = job;
    this.#ledgers = ledgers;
    this.#child = this.#spawn();
  }

  /** Whether it has held each of these locks since then, in every role. */
  isServed(locks: readonly LockName[], since: number): boolean {
    return ROLES.every(
      (role) => role.callers === 0 || !locks.includes(role.lock) || (this.#servedAt.get(role) ?? 0) > since,
    );
  }

  signal(signal: NodeJS.Signals): void {
    this.#child.signal(signal);
  }

  /** Strikes between its next read and write under this lock. What `strike` returns blocks its event loop. */
  inNextHold(strike: () => number | undefined, lock: LockName = 'plain'): Promise<void> {
    return new Promise((resolve) => {
      this.#ambushes.set(lock, () => {
        this.#ambushes.delete(lock);
        resolve();
        return strike();
      });
    });
  }

  /** Resolves once it has had one whole hold of it. */
  askForLongLock(): Promise<void> {
    return this.#child.call.holdLongLock();
  }

  restart(): void {
    this.signal('SIGKILL');
    this.#child = this.#spawn();
  }

  /** Resolves once each of its callers has held once more, and it has exited by itself. */
  async finish(): Promise<void> {
    void this.#child.call.finish();
    await once(this.#child.process, 'exit');
  }

  #spawn(): Subprocess<ClientMethods> {
    // The holds of this process that have read and not yet written.
    const begun = new Map<string, Span>();
    const child = new Subprocess<ClientMethods>(new URL('client-main.js', import.meta.url), this.#job, {
      read: (access) => this.#read(access, begun),
      write: (access, value) => this.#write(access, value, begun),
      countFailure: () => void this.failedCalls++,
    } satisfies ResourceMethods);
    guard(child.process);
    void child.exited.then((code) => code && this.crashes++);
    return child;
  }

  #read({ role, token, heldAt, isHeld }: Access, begun: Map<string, Span>): Reading {
    const { lock, weight } = ROLES[role] as Role;
    const { resource, spans } = this.#ledgers[lock];
    const key = `${role} ${token}`;
    if (heldAt) {
      const span = { client: this.id, token, weight, from: heldAt, until: heldAt };
      spans.push(span);
      begun.set(key, span);
    }
    const value = weight === CAPACITY[lock] ? resource.read(token) : resource.value;
    const prolonger = isHeld ? this.prolongers.get(lock) : undefined;
    prolonger?.(() => {
      void this.#child.call.letGo(key);
      return new Promise((resolve) => this.#onWrite.set(key, resolve));
    });
    const blockMs = isHeld ? this.#ambushes.get(lock)?.() : undefined;
    return { value, blockMs, longHold: prolonger && key };
  }

  /** A shared hold's write is only noted. */
  #write({ role: index, token, heldAt, isHeld }: Access, value: number, begun: Map<string, Span>): void {
    const role = ROLES[index] as Role;
    const key = `${index} ${token}`;
    const span = begun.get(key);
    begun.delete(key);
    if (span && heldAt) span.until = heldAt;
    const isAccepted = role.weight < CAPACITY[role.lock] || this.#ledgers[role.lock].resource.write(token, value);
    this.#onWrite.get(key)?.(isHeld);
    this.#onWrite.delete(key);
    if (isAccepted && isHeld) this.#servedAt.set(role, now());
  }
}
