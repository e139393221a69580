import { randomBytes } from 'node:crypto';
import type { Driver, Notice, Session, TicketKey } from '../contract/driver.js';
import { LockClosedError, type LockStoreError, outageError, refusedError, StoreRefusal } from '../contract/errors.js';
import { addAbortListener, removeAbortListener } from '../util/abort.js';
import { detached, soon } from '../util/detached.js';
import type { EventLoop } from './event-loop.js';
import { LastAnswer } from './last-answer.js';
import { Recovery } from './recovery.js';
import { RequestLine } from './request-line.js';
import { RunningTime } from './running-time.js';
import { Alarm, type Scheduler } from './scheduler.js';
import type { Settings } from './settings.js';
import { type Question, type RequestContext, StoreRequest } from './store-request.js';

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
 * tickets outlive V8's young generation, and a flood takes twice the memory and time.
 */
const MOST_IN_FLIGHT: Record<Urgency, number> = { renewal: 512, prompt: 512, bulk: 128 };

/** What a kept ticket is for: a job's period, a transfer, or a list of long waits. Its id begins with this. */
export type KeptPurpose = 'once' | 'pass' | 'waits';

export function isKeptFor(purpose: KeptPurpose, ticketId: string): boolean {
  return ticketId.startsWith(`${purpose}-`);
}

/** The locker whose callers have this ticket. A kept ticket has none. */
export function lockerIdOf(ticketId: string): string | undefined {
  return /^[0-9a-f]{20}(?=-)/.exec(ticketId)?.[0];
}

/** A caller that times out blames the store if it was silent for half of the wait, but for no less and no more than this. */
const SUSPECT_SILENCE_MS = { least: 50, most: 250 };

/** The cause to give a caller that has timed out after `waitedMs`, if there is one. */
export function troubleOf(
  name: string,
  waitedMs: number,
  silentMs: number,
  failure: unknown,
): LockStoreError | undefined {
  const suspectMs = Math.min(Math.max(waitedMs / 2, SUSPECT_SILENCE_MS.least), SUSPECT_SILENCE_MS.most);
  return failure !== undefined || silentMs >= suspectMs ? outageError(name, silentMs, failure) : undefined;
}

export interface AskOptions<T> {
  readonly name: string | undefined;
  /** When it aborts, the question rejects with `LockClosedError`. */
  readonly until: AbortSignal;
  /** Called for an answer that comes after the question has been rejected. */
  readonly onLateAnswer?: (answer: T) => void;
}

export interface LeaveListener {
  /** The leave has been answered or given up. */
  onEnd(): void;
  /** A copy of it has failed. */
  onError?(): void;
}

/** The only caller of a driver. It retries requests, bounds those in flight, and tells an outage from a local stall. */
export class StoreClient {
  readonly lockerId: string = randomBytes(10).toString('hex');
  readonly time: RunningTime;
  /** `Infinity` unless the store evicts this locker's holders when its connection has been gone for this long. */
  readonly takeoverMs: number;
  readonly recovery: Recovery;
  readonly #settings: Settings;
  readonly #scheduler: Scheduler;
  readonly #context: RequestContext;
  readonly #lines: Record<Urgency, RequestLine>;
  /** The leaves that nobody but `close` waits for. */
  readonly #looseLeaves = new Set<StoreRequest>();
  #onLooseLeavesOver: (() => void) | undefined;
  #session: Session | undefined;
  #lastTicket = 0;
  #lastSerial = 0;

  constructor(
    driver: Driver,
    settings: Settings,
    scheduler: Scheduler,
    loop: EventLoop,
    onNotice: (notice: Notice) => void,
  ) {
    const { clock, label, leaseMs, outageMs } = settings;
    // A driver may notify from inside one of our own calls, so a notice waits until that call has returned.
    const notify = (notice: Notice): void => soon(() => this.#session && onNotice(notice));
    const session = detached(() => driver.open({ lockerId: this.lockerId, label, leaseMs, notify }));
    this.#session = session;
    this.takeoverMs = typeof session.takeoverMs === 'number' ? session.takeoverMs : Infinity;
    const recoveryMs = typeof session.recoveryMs === 'number' ? session.recoveryMs : Infinity;
    const patienceMs = Math.min(1_000, leaseMs / 6, recoveryMs / 6);
    const time = new RunningTime(clock, scheduler, Math.max(1, Math.min(patienceMs, outageMs) / 4), () => this.#tick());
    const newLine = (urgency: Urgency): RequestLine => new RequestLine(loop, MOST_IN_FLIGHT[urgency]);
    this.time = time;
    this.#settings = settings;
    this.#scheduler = scheduler;
    this.#lines = { renewal: newLine('renewal'), prompt: newLine('prompt'), bulk: newLine('bulk') };
    this.#context = {
      clock,
      time,
      scheduler,
      patienceMs,
      lastAnswer: new LastAnswer(time),
      session: () => this.#session,
      nextSerial: () => ++this.#lastSerial,
      onGrace: (name, opensInMs) => this.recovery.noteGrace(name, opensInMs),
    };
    this.recovery = new Recovery(this.#context, this.#lines.renewal, recoveryMs);
  }

  /** The serial number of the last request that was sent. */
  get lastSerial(): number {
    return this.#lastSerial;
  }

  /** How many more enqueues would be sent at once. */
  get roomForEnqueues(): number {
    return this.#lines.bulk.room;
  }

  /** Calls `listener` once, when there is room again. */
  onRoomForEnqueues(listener: () => void): void {
    this.#lines.bulk.onRoom(listener);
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

  checkCanTransfer(name: string): void {
    if (this.#session && !this.#session.reassign) {
      throw refusedError(name, new StoreRefusal('this driver cannot transfer a hold, because it has no `reassign`'));
    }
  }

  /** Sends a request again and again, until it is answered or cancelled. */
  request<T>(urgency: Urgency, question: Question<T>): StoreRequest<T> {
    return new StoreRequest(this.#context, this.#lines[urgency], question);
  }

  /** For a request that may still be waiting in a less urgent line. */
  promote(request: StoreRequest, urgency: Urgency): void {
    request.moveTo(this.#lines[urgency]);
  }

  /**
   * Takes a ticket out of the store, and then tells `listener`. It gives up on a refusal, or after `giveUpMs`, by which time
   * the store has dropped the ticket unasked.
   */
  leave(ticket: TicketKey, listener?: LeaveListener, giveUpMs: number = 2 * this.#settings.leaseMs): StoreRequest {
    const { name, id } = ticket;
    this.recovery.forget(id);
    const end = (): void => {
      if (listener) listener.onEnd();
      else if (this.#looseLeaves.delete(request) && this.#looseLeaves.size === 0) this.#onLooseLeavesOver?.();
    };
    const request: StoreRequest = this.request('prompt', {
      name,
      send: (session) => session.leave({ name, id }),
      onAnswer: end,
      onFailure: (error) => {
        if (error !== undefined) listener?.onError?.();
        if (!(error instanceof StoreRefusal) && request.silentMs < giveUpMs) return;
        request.cancel();
        end();
      },
    });
    if (!listener) this.#looseLeaves.add(request);
    return request;
  }

  /** Resolves when every leave that has no listener has ended, or has met `silenceMs` of silence. */
  async looseLeavesOver(silenceMs: number): Promise<void> {
    const { clock } = this.#settings;
    for (;;) {
      const leftMs = [...this.#looseLeaves].reduce((most, { silentMs }) => Math.max(most, silenceMs - silentMs), 0);
      if (leftMs === 0) return;
      await new Promise<void>((resolve) => {
        const timer = clock.after(Math.max(leftMs, 1), resolve);
        this.#onLooseLeavesOver = () => {
          timer.cancel();
          resolve();
        };
      });
    }
  }

  /** The error of a call that has waited this long for room in the line of enqueues, if the store is to blame. */
  floodTrouble(name: string, waitedMs: number): LockStoreError | undefined {
    const { room, lastFailure } = this.#lines.bulk;
    const silentMs = Math.min(waitedMs, this.time.now() - this.#context.lastAnswer.at);
    return room > 0 ? undefined : troubleOf(name, waitedMs, silentMs, lastFailure);
  }

  /** Makes a call that is safe to repeat. It rejects if the store refuses it, or is silent for `outageMs`. */
  ask<T>(send: (session: Session) => Promise<T>, { name, until, onLateAnswer }: AskOptions<T>): Promise<T> {
    if (until.aborted) return Promise.reject(new LockClosedError(name));
    const { clock, outageMs } = this.#settings;
    const scheduler = this.#scheduler;
    return new Promise<T>((resolve, reject) => {
      let outcome: 'pending' | 'answered' | 'failed' = 'pending';
      const end = (how: typeof outcome): void => {
        outcome = how;
        request.cancel();
        scheduler.clear(outage);
        scheduler.keepAlive(-1);
        removeAbortListener(until, closing);
      };
      const fail = (error: Error): void => {
        end('failed');
        reject(error);
      };
      const closing = { onAbort: () => fail(new LockClosedError(name)) };
      const outage: Alarm = new Alarm(() => {
        const leftMs = outageMs - request.silentMs;
        if (leftMs > 0) scheduler.set(outage, clock.now() + Math.max(leftMs, 1));
        else fail(outageError(name, outageMs, request.lastFailure));
      });
      const request = this.request('prompt', {
        name,
        send,
        onAnswer: (answer) => {
          if (outcome === 'failed') onLateAnswer?.(answer);
          if (outcome === 'pending') end('answered');
          resolve(answer);
        },
        onFailure: (error) => error instanceof StoreRefusal && fail(refusedError(name, error)),
      });
      scheduler.set(outage, clock.now() + outageMs);
      scheduler.keepAlive(1);
      addAbortListener(until, closing);
    });
  }

  /** From here on nothing is sent, and no answer or notice is passed on. */
  async close(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await detached(() => session?.close());
  }

  #tick(): boolean {
    const lines = Object.values(this.#lines);
    for (const line of lines) line.checkPatience();
    return lines.some((line) => !line.isEmpty) || this.recovery.isBeating;
  }
}
