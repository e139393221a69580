import { performance } from 'node:perf_hooks';
import type {
  Busy,
  Enqueued,
  Gone,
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
import { graceEntry, LeaveJoiner, Reminders, StoreGrace } from '@fairlock/core';
import { type Answer, mergeIntoCalls } from './calls.js';
import { channelOf, keysUnder, readList, readName, readStanding, readTickets, type ServerState } from './format.js';
import { Link } from './link.js';
import { LookUp } from './look-up.js';
import { Notices } from './notices.js';
import { encodeCaller, type Operation } from './requests.js';
import { RollCall } from './roll-call.js';
import type { Endpoint } from './transport/connection.js';
import { Upkeep } from './upkeep.js';

/** The driver's options, once they have been checked. */
export interface Settings {
  readonly endpoint: Endpoint;
  readonly directEndpoint: Endpoint | undefined;
  readonly schema: string;
  readonly prefix: string;
  readonly takeoverMs: number | undefined;
  readonly recoveryMs: number | undefined;
  /** The keeper's session does not listen, since its presence would outrank that of the locker's own, and end sooner. */
  readonly isKeeper?: boolean;
}

/** The driver contract for one locker. Each request is one operation of `fairlock_call`. */
export class PostgresSession implements Session {
  readonly takeoverMs: number | undefined;
  readonly recoveryMs: number | undefined;
  readonly #settings: Settings;
  readonly #locker: SessionOptions;
  readonly #keyOf: (name: string) => string;
  readonly #link: Link;
  readonly #lookUp: LookUp | undefined;
  readonly #channel: string;
  readonly #send: (operation: Operation) => Promise<Answer>;
  readonly #joiner: LeaveJoiner;
  readonly #upkeep: Upkeep;
  readonly #reminders = new Reminders((name) =>
    this.#send({ kind: 'settle', key: this.#keyOf(name) }).then(() => undefined),
  );
  #notices: Notices | undefined;
  #caller: string;
  #rollCall: RollCall | undefined;
  /** When the locker was last told that it is cut off. */
  #cutOffAt = -Infinity;
  /** As the latest answer described it. */
  #server: ServerState | undefined;

  constructor(settings: Settings, locker: SessionOptions) {
    const { endpoint, directEndpoint, schema, prefix, takeoverMs, recoveryMs } = settings;
    const { lockerId, leaseMs } = locker;
    this.takeoverMs = takeoverMs;
    this.recoveryMs = recoveryMs;
    this.#settings = settings;
    this.#locker = locker;
    this.#keyOf = keysUnder(prefix);
    this.#channel = channelOf(lockerId, recoveryMs);
    this.#caller = encodeCaller(this.#channel, locker, takeoverMs);
    const link = new Link({
      endpoint,
      schema,
      leaseMs,
      trustMs: () => (this.#server?.isAtRisk ? recoveryMs : undefined),
      bypass: () => this.#notices?.bypass,
      onBreak: () => this.#tellMissed(),
    });
    this.#link = link;
    this.#lookUp =
      recoveryMs === undefined ? undefined : new LookUp({ link, endpoint, directEndpoint, schema, leaseMs });
    this.#send = mergeIntoCalls(link, {
      leaseMs,
      caller: () => this.#caller,
      check: (server) => this.#lookUp?.check(server),
      onServer: (server) => this.#onServer(server),
    });
    // A call with an enqueue in it must wait for the disk, and one with only leaves need not.
    this.#joiner = new LeaveJoiner(locker.lockerId, 'after the leaves');
    this.#upkeep = new Upkeep(this.#send, schema);
  }

  async ready(): Promise<void> {
    const notices = this.#listen();
    const { server } = await this.#send({ kind: 'inspect', key: this.#keyOf('') });
    await notices.started;
    if (server.opensInMs > 0) throw new StoreGrace(server.opensInMs);
  }

  enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    const { name, id, keepMs } = request;
    const enqueue: Operation = { kind: 'enqueue', key: this.#keyOf(name), id, keepMs, request };
    const answer = this.#joiner.enqueue(name, () => this.#ask(enqueue, request));
    this.#upkeep.sweepIfDue();
    return answer as Promise<Enqueued | Busy>;
  }

  renew({ name, id, token }: TicketRef): Promise<Standing | Gone> {
    return this.#renew({ name, id, token }, { kind: 'renew', key: this.#keyOf(name), id, token });
  }

  reclaim(request: Reclaim): Promise<Standing | Gone> {
    const { name, id, token, expiresAt, isHeld } = request;
    const kind = isHeld ? 'reclaim' : 'reclaim_place';
    return this.#renew(request, { kind, key: this.#keyOf(name), id, token, keepMs: expiresAt, request });
  }

  async beat(): Promise<string | undefined> {
    return this.#epochOf((await this.#send({ kind: 'beat' })).server);
  }

  leave(ticket: TicketKey): Promise<void> {
    const leave: Operation = { kind: 'leave', key: this.#keyOf(ticket.name), id: ticket.id };
    return this.#joiner
      .leave(ticket, () => this.#send(leave))
      .then(() => this.#upkeep.noteLeave(leave, this.#notices?.spareConnection));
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
    const { value, server } = await this.#inspect(name);
    if (server.opensInMs > 0) throw new StoreGrace(server.opensInMs);
    return readTickets(value, false).map(({ expiresInMs, isConnected, ...ticket }) => ticket);
  }

  async inspectInDetail(name: string): Promise<TicketInfo[]> {
    const { value, server } = await this.#inspect(name);
    return server.opensInMs > 0
      ? [graceEntry(server.opensInMs), ...readTickets(value, true)]
      : readTickets(value, false);
  }

  async names(): Promise<string[]> {
    const { value } = await this.#send({ kind: 'names', key: this.#keyOf('') });
    return (readList(value) as string[]).map(readName);
  }

  async close(): Promise<void> {
    this.#reminders.close();
    this.#notices?.close();
    this.#lookUp?.close();
    this.#link.close();
  }

  #inspect(name: string): Promise<Answer> {
    this.#joiner.flush(name);
    return this.#send({ kind: 'inspect', key: this.#keyOf(name) });
  }

  #renew(ticket: TicketRef, operation: Operation): Promise<Standing | Gone> {
    const renew = (): Promise<Standing | Gone> => this.#ask(operation) as Promise<Standing | Gone>;
    return this.#rollCall && !this.#server?.isAtRisk ? this.#rollCall.answer(ticket, renew) : renew();
  }

  /** Sends an operation that is answered with a ticket's standing. */
  #ask(operation: Operation, enqueued?: TicketRequest): Promise<Enqueued | Busy | Gone> {
    const notices = this.#settings.isKeeper ? undefined : this.#listen();
    return this.#send(operation).then(({ value, server }) => {
      let standing = readStanding(value, notices?.askWithinMs ?? Infinity);
      if (server.opensInMs > 0) standing = standingInGrace(operation, standing, server.opensInMs);
      if (enqueued && standing.state === 'waiting') this.#joiner.noteEnqueued(enqueued, standing);
      const epoch = this.#epochOf(server);
      return epoch === undefined || standing.state === 'gone' || standing.state === 'busy'
        ? standing
        : { ...standing, epoch };
    });
  }

  /** A restart loses nothing, so only a server whose standby may lag can forget a ticket. */
  #epochOf({ isAtRisk, incarnation }: ServerState): string | undefined {
    return isAtRisk && this.recoveryMs !== undefined ? String(incarnation) : undefined;
  }

  /** A locker that only inspects needs no second connection, so that one opens with the first ticket. */
  #listen(): Notices {
    if (this.#notices) return this.#notices;
    const { endpoint, directEndpoint, schema } = this.#settings;
    const { notify } = this.#locker;
    this.#notices = new Notices({
      link: this.#link,
      endpoint: directEndpoint ?? endpoint,
      isDirect: directEndpoint !== undefined,
      schema,
      channel: this.#channel,
      askIncarnation: async () => (await this.#send({ kind: 'beat' })).server.incarnation,
      onMessage: (message) =>
        message.type === 'due' ? this.#reminders.set(message.name, message.inMs) : notify(message),
      onMissed: () => this.#onMissed(),
    });
    return this.#notices;
  }

  #onMissed(): void {
    const presence = this.#notices?.presence;
    this.#caller = encodeCaller(this.#channel, this.#locker, this.takeoverMs, presence);
    // An idle locker would not find out that it has leaves to repeat.
    if (presence && this.#server && presence.incarnation !== this.#server.incarnation) this.beat().catch(() => {});
    this.#tellMissed();
  }

  #tellMissed(): void {
    // Behind a pooler no ticket is watched, so a broken connection cannot lead to an eviction.
    const isConnected = this.#notices?.presence !== undefined || this.#notices?.cannotListen;
    if (this.takeoverMs !== undefined) {
      if (!isConnected) this.#cutOffAt = performance.now();
      this.#rollCall = new RollCall(this.#send, this.#cutOffAt + this.takeoverMs);
    }
    this.#locker.notify(this.takeoverMs === undefined ? { type: 'missed' } : { type: 'missed', isConnected });
  }

  #onServer(server: ServerState): void {
    const previous = this.#server;
    this.#server = server;
    if (previous && previous.incarnation !== server.incarnation) this.#upkeep.repeatLatestLeaves();
    this.#notices?.follow(server.incarnation);
  }
}

/** In a grace, the table may lack a holder, or show one that has been succeeded. Only a reclaim can tell who holds. */
function standingInGrace(
  { kind, keepMs, request }: Operation,
  standing: Enqueued | Busy | Gone,
  opensInMs: number,
): Enqueued | Busy | Gone {
  if (kind === 'enqueue' && (request?.onlyIfAdmitted || keepMs !== undefined)) throw new StoreGrace(opensInMs);
  if (kind === 'reassign' && standing.state === 'gone') throw new StoreGrace(opensInMs);
  if (standing.state === 'gone' || standing.state === 'busy') return standing;
  if (standing.state === 'held' && kind !== 'enqueue' && kind !== 'renew') return standing;
  return { ...standing, state: 'waiting', dueInMs: Math.min(standing.dueInMs ?? opensInMs, opensInMs), opensInMs };
}
