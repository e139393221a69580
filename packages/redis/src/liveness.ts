// This locker's side of the rules in lua/liveness.lua: it keeps a subscription by which the server sees that the locker
// lives, and says in each request on which server that is.
import { backoffMs, type Listener, type Notice, Subscription, warnOnce } from '@fairlock/core';
import { PRESENCE_LUA } from './script.generated.js';
import type { Transport } from './transport/transport.js';

/** A connection has 10 s to open, and then 5 s to answer. */
const START_MS = 15_000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 10_000;

interface PresenceOptions {
  listen(onBreak: () => void): Listener;
  /** Runs lua/presence.lua. */
  ask(): Promise<unknown>;
  /** The subscription has started or broken, or `serverId` has changed. */
  onChange(): void;
  /** The server cannot tell whether this locker lives. */
  onBlind(answer: 'unseen' | 'denied'): void;
}

/** A subscription, and the id of the server that sees it. */
class Presence {
  readonly subscription: Subscription;
  readonly #options: PresenceOptions;
  #serverId = '';
  /** Counts the checks and the breaks, so that an answer from before the latest is ignored. */
  #round = 0;
  #checked: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(options: PresenceOptions) {
    this.#options = options;
    const onMissed = (): void => {
      this.#forget();
      if (this.subscription.isListening) this.#check(false);
      options.onChange();
    };
    this.subscription = new Subscription({ listen: options.listen, onMissed, startMs: START_MS });
  }

  /** Empty unless the subscription is up and a server has seen it. */
  get serverId(): string {
    return this.#serverId;
  }

  async ready(): Promise<void> {
    await this.subscription.started;
    await this.#checked;
  }

  /** Requests may go to another server now, while the subscription has stayed behind on the old one. */
  checkAgain(): void {
    if (this.subscription.isListening) this.#check(true);
  }

  close(): void {
    this.#forget();
    this.subscription.close();
  }

  #forget(): void {
    this.#serverId = '';
    this.#round++;
    clearTimeout(this.#retry);
  }

  #check(mayHaveMoved: boolean, attempt = 1): void {
    const round = ++this.#round;
    clearTimeout(this.#retry);
    const onAnswer = (answer: string): void => {
      if (round !== this.#round) return;
      if (answer === 'unseen' && mayHaveMoved) this.subscription.restart();
      else if (answer === 'unseen' || answer === 'denied') this.#options.onBlind(answer);
      else if (answer !== this.#serverId) {
        this.#serverId = answer;
        this.#options.onChange();
      }
    };
    const onFailure = (): void => {
      if (round !== this.#round) return;
      const again = (): void => this.#check(mayHaveMoved, attempt + 1);
      this.#retry = setTimeout(again, backoffMs(attempt, FIRST_RETRY_MS, LONGEST_RETRY_MS)).unref();
    };
    this.#checked = this.#options.ask().then(String).then(onAnswer, onFailure);
  }
}

/** What `Liveness` needs from its session. */
export interface LivenessOptions {
  readonly transport: Transport;
  readonly channel: string;
  /** A key under the locker's prefix, for a proxy to route by. */
  readonly anyKey: string;
  readonly takeoverMs: number | undefined;
  readonly listenForNotices: (onBreak: () => void) => Listener;
  readonly notify: (notice: Notice) => void;
}

/**
 * Keeps a locker's subscriptions. On one server, the one for notices also shows that the locker lives. A node of a
 * Cluster sees only its own subscribers, so there the locker has one more on each primary that it has used.
 */
export class Liveness {
  readonly #options: LivenessOptions;
  /** By a primary's address on a Cluster. Elsewhere there is one, which has no address. */
  readonly #presences = new Map<string | undefined, Presence>();
  #clusterNotices: Subscription | undefined;
  #phase: 'new' | 'started' | 'closed' = 'new';

  constructor(options: LivenessOptions) {
    this.#options = options;
  }

  start(): void {
    if (this.#phase !== 'new') return;
    this.#phase = 'started';
    const { transport, channel, listenForNotices: listen } = this.#options;
    if (transport.isCluster)
      this.#clusterNotices = new Subscription({ listen, onMissed: this.#sendMissed, startMs: START_MS });
    else this.#add(undefined, channel, listen);
  }

  async ready(): Promise<void> {
    await (this.#clusterNotices?.started ?? this.#presences.get(undefined)?.ready());
  }

  /** What a request for this key says: the id of the server that sees this locker, or nothing. */
  serverIdFor(key: string): string {
    return this.#presences.get(this.#options.transport.primaryOf(key))?.serverId ?? '';
  }

  /** For a request that makes or keeps a ticket. On a Cluster, it makes the locker present on the key's primary. */
  follow<T>(key: string, reply: Promise<T>): Promise<T> {
    const { transport } = this.#options;
    if (!transport.isCluster) return reply;
    const expected = transport.primaryOf(key);
    return reply.then((answer) => {
      const address = transport.primaryOf(key);
      if (address === undefined || this.#phase === 'closed') return answer;
      if (!this.#presences.has(address)) this.#addPrimary(address);
      // The request was redirected, so it has named the wrong server. Core's renewal names the right one.
      else if (address !== expected) this.#sendMissed();
      return answer;
    });
  }

  /** The connection for requests has broken. */
  onBreak(): void {
    this.#presences.get(undefined)?.checkAgain();
    this.#sendMissed();
  }

  missedNotice(): Notice {
    if (this.#options.takeoverMs === undefined) return { type: 'missed' };
    const isConnected = [...this.#presences.values()].every(({ subscription }) => subscription.isListening);
    return { type: 'missed', isConnected };
  }

  close(): void {
    this.#phase = 'closed';
    this.#clusterNotices?.close();
    for (const presence of this.#presences.values()) presence.close();
  }

  #addPrimary(address: string): void {
    const { transport } = this.#options;
    const channel = `${this.#options.channel}:here`;
    const leaveIfGone = async (): Promise<void> => {
      if ((await transport.primaries()).includes(address)) return;
      this.#presences.get(address)?.close();
      this.#presences.delete(address);
    };
    this.#add(address, channel, (onBreak) => {
      const listener = transport.listen({ channel, address, onMessage: () => {}, onBreak });
      listener.started.catch(leaveIfGone).catch(() => {});
      return listener;
    });
  }

  #add(address: string | undefined, channel: string, listen: PresenceOptions['listen']): void {
    const { transport, anyKey, takeoverMs } = this.#options;
    const ask = (): Promise<unknown> =>
      address === undefined
        ? transport.evaluate(PRESENCE_LUA, [anyKey], channel)
        : transport.evaluateOnNode(address, PRESENCE_LUA, channel);
    const onBlind = takeoverMs === undefined ? () => {} : warnOfNoTakeover;
    this.#presences.set(address, new Presence({ listen, ask, onChange: this.#sendMissed, onBlind }));
  }

  readonly #sendMissed = (): void => this.#options.notify(this.missedNotice());
}

function warnOfNoTakeover(answer: 'unseen' | 'denied'): void {
  const cause =
    answer === 'denied'
      ? 'the Redis user may not run PUBSUB NUMSUB and INFO'
      : "the Redis server cannot see this locker's subscription, as happens behind a proxy";
  const message = `takeoverMs has no effect, because ${cause}. A dead holder is replaced when its lease ends.`;
  warnOnce('FAIRLOCK_NO_TAKEOVER', message);
}
