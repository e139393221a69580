import type { Session } from '../contract/driver.js';
import { StoreGrace } from '../contract/errors.js';
import { backoffMs } from '../util/backoff.js';
import { detached } from '../util/detached.js';
import { Link } from '../util/list.js';
import { events, publishSoon } from './events.js';
import type { LineMember, RequestLine } from './request-line.js';
import { Alarm } from './scheduler.js';
import type { StoreClient } from './store-client.js';

/** The moment at which one copy of a request was sent. */
export interface Sent {
  readonly at: number;
  readonly wall: number;
  readonly running: number;
  /** It rises with every copy that this locker sends, and so orders those of one instant. */
  readonly serial: number;
}

export const NEVER_SENT: Sent = { at: -Infinity, wall: -Infinity, running: -Infinity, serial: 0 };

/** What to ask of the store, and who to tell. No callback is called before the request has been returned to its maker. */
export interface Question<T> {
  /** The lock that it is about, if any. */
  readonly name: string | undefined;
  /** It may be called several times, so it must be safe to repeat. */
  send(session: Session): Promise<T>;
  /** Called for the answer to every copy, even one that comes after the request has ended. */
  onAnswer(answer: T, sent: Sent): void;
  /** The latest copy has failed or, if `error` is undefined, was put off or got no reply in time. Another follows unless this cancels. */
  onFailure(error: unknown): void;
}

type RequestState =
  | { readonly phase: 'in line' }
  | { readonly phase: 'in flight'; readonly sent: Sent }
  /** `grace` is set if the store has answered, and has only put it off. */
  | { readonly phase: 'backing off'; readonly alarm: Alarm; readonly grace: StoreGrace | undefined }
  | { readonly phase: 'ended' };

const FIRST_RETRY_MS = 20;

const IN_LINE: RequestState = { phase: 'in line' };
const ENDED: RequestState = { phase: 'ended' };

/** Core's one retry loop. It sends copies of a request until one is answered or the request is cancelled. */
export class StoreRequest<T = unknown> extends Link<LineMember> implements LineMember {
  readonly #store: StoreClient;
  readonly #question: Question<T>;
  /** The line that it is in or was sent from, and the one that its next copy will join. */
  #line: RequestLine;
  #nextLine: RequestLine;
  #state = IN_LINE;
  /** The running time at which it entered its state, and the silence that it had met before that. */
  #since = 0;
  #earlierSilenceMs = 0;
  #copies = 0;
  #lastFailure: unknown;
  #silenceAlarm: Alarm | undefined;

  constructor(store: StoreClient, line: RequestLine, question: Question<T>) {
    super();
    this.#store = store;
    this.#question = question;
    this.#line = line;
    this.#nextLine = line;
  }

  /** How many copies have been sent. */
  get copies(): number {
    return this.#copies;
  }

  get isInFlight(): boolean {
    return this.#state.phase === 'in flight';
  }

  get hasEnded(): boolean {
    return this.#state === ENDED;
  }

  /** How long the store has owed it an answer. */
  get silentMs(): number {
    return this.#state === ENDED ? 0 : this.#silenceAt(this.#store.time.now());
  }

  /** Set while it waits for the end of a grace. */
  get grace(): StoreGrace | undefined {
    return this.#state.phase === 'backing off' ? this.#state.grace : undefined;
  }

  get lastFailure(): unknown {
    return this.#lastFailure ?? (this.#state === IN_LINE ? this.#line.lastFailure : undefined);
  }

  start(): this {
    const { time } = this.#store;
    time.start();
    this.#since = time.now();
    this.#line.join(this);
    return this;
  }

  /** Sends no more copies. Those that are on their way may still reach the store. */
  cancel(): void {
    this.#exitState();
    this.#state = ENDED;
    if (this.#silenceAlarm) this.#store.scheduler.clear(this.#silenceAlarm);
  }

  /** Calls back once the store has owed it an answer for `ms`, unless it ends before that. A request has one such alarm. */
  afterSilence(ms: number, onSilence: () => void): void {
    const { clock, scheduler } = this.#store;
    const alarm = new Alarm(() => (this.silentMs < ms ? plan() : onSilence()));
    const plan = (): void => scheduler.set(alarm, clock.now() + Math.max(ms - this.silentMs, 1));
    this.#silenceAlarm = alarm;
    plan();
  }

  /** If it is waiting to be sent again, it waits no longer. */
  retryNow(): void {
    if (this.#state.phase === 'backing off') this.#rejoin();
  }

  /** Every copy that has yet to be sent goes through `line` instead. */
  moveTo(line: RequestLine): void {
    this.#nextLine = line;
    if (this.#state === IN_LINE && line !== this.#line) this.#rejoin();
  }

  /** Sends a copy. */
  onTurn(): void {
    const { clock, time, session } = this.#store;
    if (!session) return;
    const at = clock.now();
    const sent: Sent = { at, wall: clock.wall(), running: time.now(at), serial: this.#store.nextSerial() };
    this.#enter({ phase: 'in flight', sent }, sent.running);
    this.#copies++;
    detached(() => {
      attempt(this.#question, session).then(
        (answer) => this.#onAnswer(answer, sent),
        (error: unknown) => (error instanceof StoreGrace ? this.#onGrace(error, sent) : this.#onFailure(error, sent)),
      );
    });
  }

  checkPatience(): void {
    const { time, patienceMs } = this.#store;
    if (!this.isInFlight || this.#silenceInState(time.now()) < patienceMs * Math.min(this.#copies, 3)) return;
    this.#backOff(0);
    this.#question.onFailure(undefined);
  }

  #onAnswer(answer: T, sent: Sent): void {
    if (!this.#store.session) return;
    this.#store.noteAnswer(sent.serial);
    this.#line.lastFailure = undefined;
    this.cancel();
    this.#question.onAnswer(answer, sent);
  }

  /** A store that says when to come back is not out of reach, so the silence so far is forgotten. */
  #onGrace(grace: StoreGrace, sent: Sent): void {
    if (this.#state === ENDED || !this.#store.session) return;
    this.#store.noteAnswer(sent.serial);
    this.#store.recovery.noteGrace(this.#question.name, grace.opensInMs);
    this.#line.lastFailure = undefined;
    this.#backOff(grace.opensInMs + 1, grace);
    this.#earlierSilenceMs = 0;
    this.#lastFailure = undefined;
    this.#question.onFailure(undefined);
  }

  #onFailure(error: unknown, sent: Sent): void {
    const { clock, patienceMs } = this.#store;
    if (this.#state === ENDED || !this.#store.session) return;
    this.#lastFailure = error ?? new Error('the driver gave no reason');
    this.#line.lastFailure = this.#lastFailure;
    if (events.hasSubscribers) publishSoon({ type: 'store-error', name: this.#question.name, error });
    if (this.#state.phase !== 'in flight' || this.#state.sent !== sent) return;
    // The fraction of a millisecond is as good as a random number, and a simulation can replay it.
    this.#backOff(backoffMs(this.#copies, FIRST_RETRY_MS, patienceMs / 2, Math.abs(clock.now() % 1)));
    this.#question.onFailure(this.#lastFailure);
  }

  #backOff(ms: number, grace?: StoreGrace): void {
    const { clock, scheduler, time } = this.#store;
    const alarm = new Alarm(() => this.#rejoin());
    this.#exitState();
    this.#enter({ phase: 'backing off', alarm, grace }, time.now());
    scheduler.set(alarm, clock.now() + ms);
  }

  #rejoin(): void {
    const { time } = this.#store;
    const previous = this.#state;
    this.#enter(IN_LINE, time.now());
    this.#exitState(previous);
    this.#line = this.#nextLine;
    time.start();
    // A broken connection must not send the oldest renewals to the back. Nor may requests that always fail block the front.
    this.#line.join(this, this.#copies === 1 && this.#lastFailure !== undefined);
  }

  #enter(state: RequestState, now: number): void {
    this.#earlierSilenceMs = this.#silenceAt(now);
    this.#since = now;
    this.#state = state;
  }

  #exitState(state: RequestState = this.#state): void {
    if (state.phase === 'backing off') this.#store.scheduler.clear(state.alarm);
    else if (state !== ENDED) this.#line.remove(this);
  }

  #silenceAt(now: number): number {
    return this.#earlierSilenceMs + this.#silenceInState(now);
  }

  /** The store is not silent while it answers requests that are ahead of this one, as all are while this one is in line. */
  #silenceInState(now: number): number {
    const state = this.#state;
    if (this.grace) return 0;
    if (state.phase === 'backing off') return now - this.#since;
    const serial = state.phase === 'in flight' ? state.sent.serial : Infinity;
    return now - Math.max(this.#since, this.#store.answeredAheadOf(serial));
  }
}

/** A driver's call as a promise, even if it throws at once. */
function attempt<T>(question: Question<T>, session: Session): Promise<T> {
  try {
    return question.send(session);
  } catch (error) {
    return Promise.reject(error);
  }
}
