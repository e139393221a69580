import { backoffMs } from '../util/backoff.js';
import { stallProofTimeout } from './timeout.js';

/** One attempt to listen for notices: a connection or a stream that is never repaired, only replaced. */
export interface Listener {
  /** Resolves once the store is sure to send every later notice. Rejects if the attempt fails. */
  readonly started: Promise<unknown>;
  /** Resolves if the link still works. A ping that rejects, or is not answered by the next one, replaces the listener. */
  ping(): Promise<unknown>;
  /** Called once, and possibly before `started` has settled. */
  close(): void;
}

/** Tells a `Subscription` how to listen to the store, and whom to tell when notices may have been lost. */
export interface SubscriptionOptions {
  /** Begins an attempt. The listener calls `onBreak` when it finds that its link has ended. */
  listen(onBreak: () => void): Listener;
  /** Called whenever a listener starts or stops working. Send core the notice `missed` from here. */
  onMissed(): void;
  /** The time between pings, which is also how long a ping may take. Default 5,000. */
  pingMs?: number;
  /** How long a start may take. Default `pingMs`. */
  startMs?: number;
}

const FIRST_RETRY_MS = 25;
const LONGEST_RETRY_MS = 1_000;

/**
 * Keeps one listener alive for a session. Clients seldom say when they have restored a subscription, or notice a link
 * that died silently. So this pings the listener, and replaces it, with a growing delay, whenever it fails.
 * Its timers do not keep the process alive.
 */
export class Subscription {
  readonly #options: SubscriptionOptions;
  #current: { readonly listener: Listener; isStarted: boolean } | undefined;
  #started: Promise<void>;
  #cancelTimer: (() => void) | undefined;
  #failures = 0;

  constructor(options: SubscriptionOptions) {
    this.#options = options;
    this.#started = this.#start();
  }

  /** Settles as the latest attempt does. A session's `ready` awaits it. */
  get started(): Promise<void> {
    return this.#started;
  }

  /** Whether a listener has started, and has not been found broken since. It is up to date when `onMissed` is called. */
  get isListening(): boolean {
    return this.#current?.isStarted === true;
  }

  /** Gives up the listener and starts another, as a driver must when it moves to another server. */
  restart(): void {
    if (!this.#current) return;
    const { isStarted } = this.#current;
    this.close();
    const delayMs = backoffMs(++this.#failures, FIRST_RETRY_MS, LONGEST_RETRY_MS);
    const timer = setTimeout(() => {
      this.#started = this.#start();
    }, delayMs).unref();
    this.#cancelTimer = () => clearTimeout(timer);
    if (isStarted) this.#options.onMissed();
  }

  close(): void {
    const listener = this.#current?.listener;
    this.#current = undefined;
    this.#cancelTimer?.();
    listener?.close();
  }

  #start(): Promise<void> {
    const onBreak = (): void => {
      if (this.#current === attempt) this.restart();
    };
    // Deferred, so that a listener may report a break before `listen` has returned.
    const attempt = { listener: this.#listen(() => queueMicrotask(onBreak)), isStarted: false };
    this.#current = attempt;
    const started = attempt.listener.started.then(() => {
      if (this.#current !== attempt) return;
      attempt.isStarted = true;
      this.#failures = 0;
      this.#options.onMissed();
    });
    this.#expect(started, attempt.listener, onBreak, (this.#options.startMs ?? 0) - this.#pingMs);
    return started;
  }

  #listen(onBreak: () => void): Listener {
    try {
      return this.#options.listen(onBreak);
    } catch (error) {
      return { started: Promise.reject(error), ping: async () => {}, close: () => {} };
    }
  }

  get #pingMs(): number {
    return this.#options.pingMs ?? 5_000;
  }

  /** Calls `onBreak` unless `reply` comes within `pingMs` and `extraMs`, and otherwise goes on with the next ping. */
  #expect(reply: Promise<unknown>, listener: Listener, onBreak: () => void, extraMs = 0): void {
    let isAnswered = false;
    reply.then(() => {
      isAnswered = true;
    }, onBreak);
    const check = (): void => {
      if (this.#current?.listener !== listener) return;
      if (isAnswered) this.#expect((async () => listener.ping())(), listener, onBreak);
      else if (extraMs > 0) this.#expect(reply, listener, onBreak, extraMs - this.#pingMs);
      else onBreak();
    };
    this.#cancelTimer = stallProofTimeout(this.#pingMs, check);
  }
}
