import type {
  Busy,
  Enqueued,
  Gone,
  Reassignment,
  Session,
  SessionOptions,
  Standing,
  TicketInfo,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '@fairlock/core';
import { LeaveJoiner } from '@fairlock/core';
import { mergeIntoCalls } from './calls.js';
import { channelOf, keysUnder, readList, readName, readStanding, readTickets } from './format.js';
import { Link } from './link.js';
import { Notices } from './notices.js';
import { encodeCaller, type Operation } from './requests.js';
import type { Endpoint } from './transport/connection.js';
import { Upkeep } from './upkeep.js';

/** The driver's options, once they have been checked. */
export interface Settings {
  readonly endpoint: Endpoint;
  readonly directEndpoint: Endpoint | undefined;
  readonly schema: string;
  readonly prefix: string;
  readonly takeoverMs: number | undefined;
}

/** The driver contract for one locker. Each request is one operation of `fairlock_call`. */
export class PostgresSession implements Session {
  readonly takeoverMs: number | undefined;
  readonly #settings: Settings;
  readonly #locker: SessionOptions;
  readonly #keyOf: (name: string) => string;
  readonly #link: Link;
  readonly #send: (operation: Operation) => Promise<unknown>;
  readonly #joiner: LeaveJoiner;
  readonly #upkeep: Upkeep;
  #notices: Notices | undefined;
  #caller: string;
  #incarnation: number | undefined;

  constructor(settings: Settings, locker: SessionOptions) {
    const { endpoint, schema, prefix, takeoverMs } = settings;
    this.takeoverMs = takeoverMs;
    this.#settings = settings;
    this.#locker = locker;
    this.#keyOf = keysUnder(prefix);
    this.#caller = encodeCaller(locker, takeoverMs);
    this.#link = new Link({
      endpoint,
      schema,
      leaseMs: locker.leaseMs,
      onBreak: () => this.#tellMissed(),
    });
    this.#send = mergeIntoCalls(this.#link, {
      leaseMs: locker.leaseMs,
      caller: () => this.#caller,
      onIncarnation: (incarnation) => this.#onIncarnation(incarnation),
    });
    // A call with an enqueue in it must wait for the disk, and one with only leaves need not.
    this.#joiner = new LeaveJoiner(locker.lockerId, 'after the leaves');
    this.#upkeep = new Upkeep(this.#send, schema);
  }

  async ready(): Promise<void> {
    const notices = this.#listen();
    await this.#send({ kind: 'inspect', key: this.#keyOf('') });
    await notices.started;
  }

  enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    const { name, id, keepMs } = request;
    const enqueue: Operation = { kind: 'enqueue', key: this.#keyOf(name), id, keepMs, request };
    const answer = this.#joiner.enqueue(name, () => this.#ask(enqueue));
    this.#upkeep.sweepIfDue();
    return answer as Promise<Enqueued | Busy>;
  }

  renew({ name, id, token }: TicketRef): Promise<Standing | Gone> {
    return this.#ask({ kind: 'renew', key: this.#keyOf(name), id, token }) as Promise<Standing | Gone>;
  }

  async leave({ name, id }: TicketKey): Promise<void> {
    const leave: Operation = { kind: 'leave', key: this.#keyOf(name), id };
    await this.#joiner.leave({ name, id }, () => this.#send(leave));
    this.#upkeep.noteLeave(leave, this.#notices?.spareConnection);
  }

  async evict({ name, id, token }: TicketRef): Promise<void> {
    await this.#send({ kind: 'evict', key: this.#keyOf(name), id, token });
  }

  async detach({ name, id, token }: TicketRef): Promise<void> {
    await this.#send({ kind: 'detach', key: this.#keyOf(name), id, token });
  }

  reassign({ name, id, token, newId, keepMs }: Reassignment): Promise<Standing | Gone> {
    const key = this.#keyOf(name);
    this.#joiner.flush(name);
    const answer = this.#ask({ kind: 'reassign', key, id, token, newId, keepMs });
    return answer as Promise<Standing | Gone>;
  }

  async inspect(name: string): Promise<TicketInfo[]> {
    return (await this.inspectInDetail(name)).map(({ expiresInMs, isConnected, ...ticket }) => ticket);
  }

  async inspectInDetail(name: string): Promise<TicketInfo[]> {
    this.#joiner.flush(name);
    return readTickets(await this.#send({ kind: 'inspect', key: this.#keyOf(name) }));
  }

  async names(): Promise<string[]> {
    return (readList(await this.#send({ kind: 'names', key: this.#keyOf('') })) as string[]).map(readName);
  }

  async close(): Promise<void> {
    this.#upkeep.close();
    this.#notices?.close();
    this.#link.close();
  }

  /** Sends an operation that is answered with a ticket's standing. */
  #ask(operation: Operation): Promise<Enqueued | Busy | Gone> {
    const notices = this.#listen();
    return this.#send(operation).then((answer) => {
      const standing = readStanding(answer, notices.askWithinMs);
      if (operation.request && standing.state === 'waiting') this.#joiner.noteEnqueued(operation.request, standing);
      return standing;
    });
  }

  /** A locker that only inspects needs no second connection, so that one opens with the first ticket. */
  #listen(): Notices {
    if (this.#notices) return this.#notices;
    const { endpoint, directEndpoint, schema } = this.#settings;
    const { lockerId, notify } = this.#locker;
    this.#notices = new Notices({
      link: this.#link,
      endpoint: directEndpoint ?? endpoint,
      isDirect: directEndpoint !== undefined,
      schema,
      channel: channelOf(lockerId),
      onMessage: (message) =>
        message.type === 'due' ? this.#upkeep.settleIn(this.#keyOf(message.name), message.inMs) : notify(message),
      onMissed: () => this.#onMissed(),
    });
    return this.#notices;
  }

  #onMissed(): void {
    const presence = this.#notices?.presence;
    this.#caller = encodeCaller(this.#locker, this.takeoverMs, presence);
    if (presence) this.#onIncarnation(presence.incarnation);
    this.#tellMissed();
  }

  #tellMissed(): void {
    // Behind a pooler no ticket is watched, so a broken connection cannot lead to an eviction.
    const isConnected = this.#notices?.presence !== undefined || this.#notices?.cannotListen;
    this.#locker.notify(this.takeoverMs === undefined ? { type: 'missed' } : { type: 'missed', isConnected });
  }

  #onIncarnation(incarnation: number): void {
    const previous = this.#incarnation;
    this.#incarnation = incarnation;
    if (previous === undefined || incarnation === previous) return;
    this.#upkeep.repeatLatestLeaves();
    this.#notices?.follow(incarnation);
  }
}
