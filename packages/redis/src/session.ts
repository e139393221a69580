import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type {
  Busy,
  Enqueued,
  Gone,
  Notice,
  Reassignment,
  Reclaim,
  Session,
  SessionOptions,
  Standing,
  TicketInfo,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '@fairlock/core';
import { Reminders } from '@fairlock/core';
import {
  type Answer,
  enqueueDetail,
  keyOf,
  nameOf,
  type Operation,
  type Placed,
  patternOf,
  readEnqueued,
  readStanding,
  readTickets,
  reassignDetail,
  reclaimDetail,
  type ScriptSettings,
  senderEncoder,
} from './format.js';
import { Ledgers } from './ledgers.js';
import { Liveness } from './liveness.js';
import { noticeListener } from './notices.js';
import { RoutingProbe } from './routing.js';
import { mergeIntoScriptCalls, type ScriptRequest } from './script-calls.js';
import type { OpenTransport, Transport } from './transport/transport.js';

/** A lead beyond this means that the server's clock was set back, and waiting for it would stop the lock. */
const LONGEST_LEAD_MS = 1_000;

/** So many names are tried to find one on each primary of a Cluster. */
const NAMES_TRIED = 1_024;

/** What all of a driver's sessions share. */
export interface DriverSettings extends ScriptSettings {
  readonly openTransport: OpenTransport;
  readonly prefix: string;
}

/** The driver contract for one locker. Each request is one operation of the queue script. */
export class RedisSession implements Session {
  readonly transport: Transport;
  readonly routing: RoutingProbe;
  readonly takeoverMs: number | undefined;
  readonly recoveryMs: number | undefined;
  readonly #leaseMs: number;
  readonly #prefix: string;
  readonly #liveness: Liveness;
  readonly #reminders = new Reminders((name) =>
    this.#run(name, 'settle').then(({ line }) => (line ? Number(line) : undefined)),
  );
  readonly #send: <T>(request: ScriptRequest<T>) => Promise<T>;

  constructor(settings: DriverSettings, locker: SessionOptions) {
    const { openTransport, prefix, takeoverMs, recoveryMs } = settings;
    const { lockerId, leaseMs, notify } = locker;
    // Pub/sub ignores the database and `keyPrefix`. A locker's id is unique anyway, and the prefix is for ACLs.
    const channel = `${prefix}${lockerId}`;
    const onBreak = (): void => {
      this.routing.forget();
      this.#liveness.onBreak();
    };
    this.takeoverMs = takeoverMs;
    this.recoveryMs = recoveryMs;
    this.#prefix = prefix;
    this.#leaseMs = leaseMs;
    this.transport = openTransport({ leaseMs, recoveryMs, onBreak });
    this.routing = new RoutingProbe(this.transport, prefix);
    this.#liveness = new Liveness({
      transport: this.transport,
      channel,
      anyKey: keyOf(prefix, ''),
      takeoverMs,
      listenForNotices: noticeListener(this.transport, channel, (notice) =>
        notice.type === 'due' ? this.#reminders.set(notice.name, notice.inMs) : notify(notice),
      ),
      notify,
    });
    const encodeSender = senderEncoder(channel, locker, settings);
    const senderFor = (key: string): string => encodeSender(this.#liveness.serverIdFor(key), ledgers.numberFor(key));
    const ledgers: Ledgers = new Ledgers(this.transport, senderFor);
    this.#send = mergeIntoScriptCalls(this.transport, this.routing, ledgers, senderFor);
  }

  async ready(): Promise<void> {
    this.#liveness.start();
    await this.#run('', 'beat');
    await this.#liveness.ready();
    // Each primary of a Cluster has a grace of its own.
    const names = Array.from({ length: this.transport.isCluster ? NAMES_TRIED : 1 }, (_, index) => String(index));
    const byPrimary = new Map(names.map((name) => [this.transport.primaryOf(keyOf(this.#prefix, name)), name]));
    if (this.recoveryMs) await Promise.all([...byPrimary.values()].map((name) => this.#run(name, 'beat', '', 'open')));
  }

  enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    this.#liveness.start();
    return this.#runWatched(request.name, 'enqueue', request.id, enqueueDetail(request), (reply) => {
      const answer = readEnqueued(reply, request.callers, this.#leaseMs);
      return answer.state === 'busy' || answer.leadMs <= 0 ? answer : afterLead(answer);
    });
  }

  renew({ name, id, token }: TicketRef): Promise<Standing | Gone> {
    return this.#runWatched(name, 'renew', id, token, readOwnStanding);
  }

  reclaim(request: Reclaim): Promise<Standing | Gone> {
    return this.#runWatched(request.name, 'reclaim', request.id, reclaimDetail(request), readOwnStanding);
  }

  async beat(name: string): Promise<string | undefined> {
    return (await this.#run(name, 'beat')).epoch;
  }

  leave({ name, id }: TicketKey): Promise<void> {
    return this.#send({ key: keyOf(this.#prefix, name), kind: 'leave', id, detail: '', read: ignore });
  }

  async evict({ name, id, token }: TicketRef): Promise<void> {
    await this.#run(name, 'evict', id, token);
  }

  async detach({ name, id, token }: TicketRef): Promise<void> {
    await this.#run(name, 'detach', id, token);
  }

  reassign(request: Reassignment): Promise<Standing | Gone> {
    this.#liveness.start();
    return this.#runWatched(request.name, 'reassign', request.id, reassignDetail(request), readOwnStanding);
  }

  async inspect(name: string): Promise<TicketInfo[]> {
    return readTickets((await this.#run(name, 'inspect')).line, false);
  }

  async inspectInDetail(name: string): Promise<TicketInfo[]> {
    return readTickets((await this.#run(name, 'inspect', '', 'details')).line, true);
  }

  async names(): Promise<string[]> {
    const prefix = this.transport.keyPrefix + this.#prefix;
    const keys = new Set(await this.transport.scanHashes(patternOf(prefix)));
    const names = [...keys].filter((key) => keyOf(prefix, nameOf(key)) === key).map(nameOf);
    const live = await Promise.all(names.map((name) => this.#run(name, 'live')));
    return names.filter((_, index) => live[index]?.line !== '');
  }

  /** The notice that makes core ask about every ticket. */
  missedNotice(): Notice {
    return this.#liveness.missedNotice();
  }

  async close(): Promise<void> {
    this.#reminders.close();
    this.#liveness.close();
    this.transport.close();
  }

  #run(name: string, kind: Operation['kind'], id = '', detail: Operation['detail'] = ''): Promise<Answer> {
    return this.#send({ key: keyOf(this.#prefix, name), kind, id, detail, read: (answer) => answer });
  }

  /** Runs an operation that tells the server whether it may watch the ticket. */
  #runWatched<T>(
    name: string,
    kind: Operation['kind'],
    id: string,
    detail: Operation['detail'],
    read: ScriptRequest<T>['read'],
  ): Promise<T> {
    const key = keyOf(this.#prefix, name);
    return this.#liveness.follow(key, this.#send({ key, kind, id, detail, read }));
  }
}

const ignore = (): void => {};

/** Only an enqueue can be answered `busy`. */
const readOwnStanding = readStanding as (answer: Answer) => Standing | Gone;

/** If Redis loses its data, tokens start again from its clock. So none may be used before the clock has passed it. */
async function afterLead(answer: Placed): Promise<Placed> {
  if (answer.leadMs > LONGEST_LEAD_MS) return answer;
  const until = performance.now() + answer.leadMs;
  if (answer.leadMs > 2) await setTimeout(answer.leadMs);
  while (performance.now() < until) await setImmediate();
  return answer;
}
