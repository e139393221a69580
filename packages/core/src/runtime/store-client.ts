import { randomBytes } from 'node:crypto';
import type { Clock } from '../contract/clock.js';
import type { Driver, Notice, Session, TicketKey } from '../contract/driver.js';
import { LockClosedError, outageError, refusedError, StoreRefusal } from '../contract/errors.js';
import { addAbortListener, removeAbortListener } from '../util/abort.js';
import { detached, soon } from '../util/detached.js';
import { EventLoop } from './event-loop.js';
import { Keeper } from './keeper.js';
import { Recovery } from './recovery.js';
import { RequestLine } from './request-line.js';
import { RunningTime } from './running-time.js';
import { Scheduler } from './scheduler.js';
import type { Settings } from './settings.js';
import { type Question, StoreRequest } from './store-request.js';

/**
 * Each kind of request has a line of its own, so that a flood of one kind never holds up a more urgent one.
 *
 * - `renewal`: a lease is due, and a hold may depend on it.
 * - `prompt`: a leave, which the next holder waits for, or a question such as `inspect`.
 * - `bulk`: an enqueue or a waiter's recheck, of which there can be any number.
 */
export type Urgency = 'renewal' | 'prompt' | 'bulk';

/**
 * Enough to keep a store busy, and few enough that it answers the last of them promptly. With more enqueues in flight, their
 * tickets outlive V8's young generation, and a flood takes twice the memory and time. Renewals have the most room, because a
 * distant store renews only that many holds in a round trip.
 */
const MOST_IN_FLIGHT: Record<Urgency, number> = { renewal: 2_048, prompt: 512, bulk: 128 };

/** What a kept ticket is for: a job's period, a transfer, a reservation, or a list of long waits. Its id begins with this. */
export type KeptPurpose = 'once' | 'pass' | 'owned' | 'waits';

export function isKeptFor(purpose: KeptPurpose, ticketId: string): boolean {
  return ticketId.startsWith(`${purpose}-`);
}

/** The locker whose callers have this ticket. A kept ticket has none. */
export function lockerIdOf(ticketId: string): string | undefined {
  return /^[0-9a-f]{20}(?=-)/.exec(ticketId)?.[0];
}

/** A release or a `close` waits this long for a silent store. A leave is still retried after that. */
export const LONGEST_SILENCE_MS = 1_000;

export interface AskOptions {
  readonly name: string | undefined;
  /** When it aborts, the question rejects with `LockClosedError`. */
  readonly until: AbortSignal;
  /** Called for an answer that comes after the question has been rejected. */
  readonly onLateAnswer?: () => void;
}

export interface LeaveListener {
  /** The leave has been answered or given up. */
  onLeft(): void;
  /** A copy of it has failed. */
  onLeaveFailed(): void;
}

/** The only caller of a driver. It retries requests, bounds those in flight, and tells an outage from a local stall. */
export class StoreClient {
  readonly lockerId: string = randomBytes(10).toString('hex');
  readonly settings: Settings;
  readonly clock: Clock;
  readonly time: RunningTime;
  readonly scheduler: Scheduler;
  readonly loop: EventLoop;
  readonly recovery: Recovery;
  readonly keeper: Keeper;
  /** `Infinity` unless the store evicts this locker's holders when its connection has been gone for this long. */
  readonly takeoverMs: number;
  /** How long the first copy of a request may go unanswered before the next is sent. */
  readonly patienceMs: number;
  readonly lines: Record<Urgency, RequestLine>;
  /** The leaves that nobody but `close` waits for, each with what to call when it ends. */
  readonly #looseLeaves = new Map<StoreRequest, (() => void) | undefined>();
  #session: Session | undefined;
  #lastTicket = 0;
  #lastSerial = 0;
  /** The running time of the store's latest answer, and the serial number of the copy that it answered. */
  #answeredAt = -Infinity;
  #answeredSerial = Infinity;

  constructor(driver: Driver, settings: Settings, onNotice: (notice: Notice) => void) {
    const { clock, label, leaseMs, outageMs } = settings;
    // A driver may notify from inside one of our own calls, so a notice waits until that call has returned.
    const notify = (notice: Notice): void => soon(() => this.#session && onNotice(notice));
    const session = detached(() => driver.open({ lockerId: this.lockerId, label, leaseMs, notify }));
    const newLine = (urgency: Urgency): RequestLine => new RequestLine(this.loop, MOST_IN_FLIGHT[urgency]);
    this.#session = session;
    this.settings = settings;
    this.clock = clock;
    this.scheduler = new Scheduler(clock);
    this.loop = new EventLoop(clock);
    this.recovery = new Recovery(this, typeof session.recoveryMs === 'number' ? session.recoveryMs : Infinity);
    this.keeper = new Keeper(driver, this);
    this.takeoverMs = typeof session.takeoverMs === 'number' ? session.takeoverMs : Infinity;
    this.patienceMs = Math.min(1_000, leaseMs / 6, this.recovery.ms / 6);
    const tickMs = Math.max(1, Math.min(this.patienceMs, outageMs) / 4);
    this.time = new RunningTime(clock, this.scheduler, tickMs, () => this.#tick());
    this.lines = { renewal: newLine('renewal'), prompt: newLine('prompt'), bulk: newLine('bulk') };
  }

  /** Undefined once the locker has closed. */
  get session(): Session | undefined {
    return this.#session;
  }

  /** The serial number of the last request that was sent. */
  get lastSerial(): number {
    return this.#lastSerial;
  }

  nextSerial(): number {
    return ++this.#lastSerial;
  }

  noteAnswer(serial: number): void {
    this.#answeredAt = this.time.now();
    this.#answeredSerial = serial;
  }

  /**
   * When the latest answer came, if it was for a request that was sent before this one. That tells a store which is working
   * off a backlog from one that is silent, or has passed this request over.
   */
  answeredAheadOf(serial: number): number {
    return this.#answeredSerial < serial ? this.#answeredAt : -Infinity;
  }

  newTicketId(): string {
    return `${this.lockerId}-${(++this.#lastTicket).toString(36)}`;
  }

  /** The id of a ticket that no lock's queue knows. It does not begin with the locker's, so it is never taken for an orphan. */
  newKeptTicketId(purpose: KeptPurpose): string {
    return `${purpose}-${this.newTicketId()}`;
  }

  isOwnTicketId(id: string): boolean {
    return id.startsWith(this.lockerId);
  }

  checkCanReassign(name: string): void {
    if (this.#session && !this.#session.reassign) {
      throw refusedError(
        name,
        new StoreRefusal('this driver cannot transfer or reserve a lock, because it has no `reassign`'),
      );
    }
  }

  /** Sends a request again and again, until it is answered or cancelled. */
  request<T>(urgency: Urgency, question: Question<T>): StoreRequest<T> {
    return new StoreRequest(this, this.lines[urgency], question).start();
  }

  /** For a request that may still be waiting in a less urgent line. */
  promote(request: StoreRequest, urgency: Urgency): void {
    request.moveTo(this.lines[urgency]);
  }

  /**
   * Takes a ticket out of the store, and then tells `listener`. It gives up on a refusal, or after `giveUpMs`, by which time
   * the store has dropped the ticket unasked.
   */
  leave({ name, id }: TicketKey, listener?: LeaveListener, giveUpMs: number = 2 * this.settings.leaseMs): StoreRequest {
    this.recovery.forget(id);
    const end = (): void => {
      listener?.onLeft();
      this.#looseLeaves.get(request)?.();
      this.#looseLeaves.delete(request);
    };
    const request: StoreRequest = this.request('prompt', {
      name,
      send: (session) => session.leave({ name, id }),
      onAnswer: end,
      onFailure: (error) => {
        if (error !== undefined) listener?.onLeaveFailed();
        if (!(error instanceof StoreRefusal) && request.silentMs < giveUpMs) return;
        request.cancel();
        end();
      },
    });
    if (!listener) this.#looseLeaves.set(request, undefined);
    return request;
  }

  /** Resolves when every leave that has no listener has ended, or has met the longest silence. */
  async looseLeavesOver(): Promise<void> {
    for (const request of this.#looseLeaves.keys()) {
      if (request.silentMs >= LONGEST_SILENCE_MS) continue;
      await new Promise<void>((resolve) => {
        this.#looseLeaves.set(request, resolve);
        request.afterSilence(LONGEST_SILENCE_MS, resolve);
      });
    }
  }

  /** Makes a call that is safe to repeat. It rejects if the store refuses it, or is silent for `outageMs`. */
  ask<T>(send: (session: Session) => Promise<T>, options: AskOptions): Promise<T> {
    const { name, until, onLateAnswer } = options;
    const { outageMs } = this.settings;
    if (until.aborted) return Promise.reject(new LockClosedError(name));
    return new Promise<T>((resolve, reject) => {
      let outcome: 'pending' | 'answered' | 'failed' = 'pending';
      const end = (how: typeof outcome): void => {
        outcome = how;
        request.cancel();
        this.scheduler.keepAlive(-1);
        removeAbortListener(until, closing);
      };
      const fail = (error: Error): void => {
        end('failed');
        reject(error);
      };
      const closing = { onAbort: () => fail(new LockClosedError(name)) };
      const request = this.request('prompt', {
        name,
        send,
        onAnswer: (answer) => {
          if (outcome === 'failed') onLateAnswer?.();
          if (outcome === 'pending') end('answered');
          resolve(answer);
        },
        onFailure: (error) => error instanceof StoreRefusal && fail(refusedError(name, error)),
      });
      request.afterSilence(outageMs, () => fail(outageError(name, outageMs, request.lastFailure)));
      this.scheduler.keepAlive(1);
      addAbortListener(until, closing);
    });
  }

  /** From here on nothing is sent, and no answer or notice is passed on. */
  async close(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    this.recovery.forgetAll();
    this.keeper.close();
    this.scheduler.stop();
    await detached(() => session?.close());
  }

  #tick(): boolean {
    const lines = Object.values(this.lines);
    for (const line of lines) line.checkPatience();
    return lines.some((line) => !line.isEmpty) || this.recovery.isBeating;
  }
}
