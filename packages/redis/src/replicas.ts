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
import { StoreRefusal } from '@fairlock/core';
import { keyOf } from './format.js';
import { CONFIRM_LUA } from './script.generated.js';
import { type DriverSettings, RedisSession } from './session.js';
import type { Replication } from './transport/transport.js';

/**
 * Reports a ticket as held only once enough replicas have its grant.
 *
 * A grant is often written by another locker's release, and WAIT covers only the writes of its own connection. So each
 * granted ticket is written again, with a WAIT behind it. Renewals do not wait for replicas.
 */
export class ReplicatedSession implements Session {
  readonly takeoverMs: number | undefined;
  readonly recoveryMs: number | undefined;
  readonly #inner: RedisSession;
  readonly #prefix: string;
  readonly #replication: Replication;
  readonly #notify: (notice: Notice) => void;
  /** The tickets that core knows of, by id, and the token with which each was confirmed. */
  readonly #confirmed = new Map<string, number | undefined>();

  constructor(settings: DriverSettings, replication: Replication, options: SessionOptions) {
    this.#inner = new RedisSession(settings, { ...options, notify: (notice) => this.#onNotice(notice) });
    this.takeoverMs = settings.takeoverMs;
    this.recoveryMs = settings.recoveryMs;
    this.#prefix = settings.prefix;
    this.#replication = replication;
    this.#notify = options.notify;
  }

  async ready(): Promise<void> {
    await Promise.all([this.#inner.ready(), this.#refuseShardingProxy()]);
  }

  async enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    if (request.keepMs !== undefined) return this.#enqueueKept(request);
    if (!this.#confirmed.has(request.id)) this.#confirmed.set(request.id, undefined);
    const answer = await this.#inner.enqueue(request);
    if (answer.state === 'busy') {
      this.#confirmed.delete(request.id);
      return answer;
    }
    // Without `ahead`, core cannot begin a hold on a ticket whose grant the replicas have not seen.
    if (answer.state === 'waiting') return { ...answer, ahead: undefined };
    if (await this.#confirmGrant({ ...request, token: answer.token })) return answer;
    throw new Error('the ticket was gone before its grant was replicated');
  }

  async renew(ticket: TicketRef): Promise<Standing | Gone> {
    return this.#onceReplicated(ticket, await this.#inner.renew(ticket));
  }

  async reclaim(request: Reclaim): Promise<Standing | Gone> {
    const answer = await this.#inner.reclaim(request);
    return request.expiresAt === undefined ? this.#onceReplicated(request, answer) : answer;
  }

  beat(name: string): Promise<string | undefined> {
    return this.#inner.beat(name);
  }

  leave(ticket: TicketKey): Promise<void> {
    this.#confirmed.delete(ticket.id);
    return this.#inner.leave(ticket);
  }

  evict(ticket: TicketRef): Promise<void> {
    return this.#inner.evict(ticket);
  }

  detach(ticket: TicketRef): Promise<void> {
    return this.#inner.detach(ticket);
  }

  /** If a failover undid it, the ticket would have two owners. So it waits for the replicas whatever the ticket's state. */
  async reassign(request: Reassignment): Promise<Standing | Gone> {
    const { name, id, newId, token, keepMs } = request;
    const answer = await this.#inner.reassign(request);
    this.#confirmed.delete(id);
    if (answer.state === 'gone') return answer;
    const state = await this.#replicate({ name, id: newId, token });
    if (state === 'gone') return { state };
    if (keepMs === undefined) this.#confirmed.set(newId, state === 'held' ? token : undefined);
    return answer;
  }

  inspectInDetail(name: string): Promise<TicketInfo[]> {
    return this.#inner.inspectInDetail(name);
  }

  inspect(name: string): Promise<TicketInfo[]> {
    return this.#inner.inspect(name);
  }

  names(): Promise<string[]> {
    return this.#inner.names();
  }

  close(): Promise<void> {
    return this.#inner.close();
  }

  /** A kept ticket is the claim of `oncePer` on a period. If a failover lost it, the job would run twice. */
  async #enqueueKept(request: TicketRequest): Promise<Enqueued | Busy> {
    const answer = await this.#inner.enqueue(request);
    if (answer.state === 'busy') return answer;
    if ((await this.#replicate({ ...request, token: answer.token })) !== 'gone') return answer;
    throw new Error('the ticket was gone before it was replicated');
  }

  #onNotice(notice: Notice): void {
    if (notice.type !== 'granted') {
      this.#notify(notice);
      return;
    }
    this.#confirmGrant(notice).then(
      (isHeld) => isHeld && this.#notify(notice),
      // Core then asks for itself, and so learns of the shortfall.
      () => this.#notify(this.#inner.missedNotice()),
    );
  }

  async #onceReplicated(ticket: TicketRef, answer: Standing | Gone): Promise<Standing | Gone> {
    return answer.state !== 'held' || (await this.#confirmGrant(ticket)) ? answer : { state: 'gone' };
  }

  async #confirmGrant(ticket: TicketRef): Promise<boolean> {
    const { id, token } = ticket;
    if (this.#confirmed.get(id) === token) return true;
    const isHeld = (await this.#replicate(ticket)) === 'held';
    if (isHeld && this.#confirmed.has(id)) this.#confirmed.set(id, token);
    return isHeld;
  }

  /** Resolves with the state that the ticket has on enough replicas: `held`, `waiting` or `gone`. */
  async #replicate({ name, id, token }: TicketRef): Promise<unknown> {
    await this.#refuseShardingProxy();
    const write = { lua: CONFIRM_LUA, key: keyOf(this.#prefix, name), args: [id, token] };
    return this.#inner.transport.evaluateReplicated(write, this.#replication);
  }

  /** WAIT has no key, so such a proxy would let any shard answer it. */
  async #refuseShardingProxy(): Promise<void> {
    if ((await this.#inner.routing.find()) !== 'by-first-key') return;
    throw new StoreRefusal(
      "replicas cannot be used behind a proxy that shards keys: WAIT would not reach the lock's shard",
    );
  }
}
