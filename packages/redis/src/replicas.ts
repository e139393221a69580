import type {
  Busy,
  Enqueued,
  Gone,
  Notice,
  Session,
  Standing,
  TicketInfo,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '@fairlock/core';
import { failure } from './failures.js';
import { keyOf } from './keys.js';
import { type Client, isCluster, ONE_SHOT } from './link.js';
import { QUEUE_LUA } from './script.generated.js';
import { type Batch, encodeCall, readStanding, settleCall } from './script.js';
import type { RedisSession } from './session.js';

export interface Replication {
  readonly replicas: number;
  readonly timeoutMs: number;
}

/** On top of WAIT's own timeout, for a link that has died silently. */
const SILENCE_MS = 2_000;

/**
 * Reports a ticket as held only once enough replicas have its grant.
 *
 * WAIT covers only its own connection's writes and blocks that connection. So each grant is written again, as a
 * renewal, on a second connection with WAIT behind it, while ordinary renewals go on over the first.
 */
export class ReplicatedSession implements Session {
  readonly #inner: RedisSession;
  readonly #prefix: string;
  readonly #replication: Replication;
  readonly #notify: (notice: Notice) => void;
  /** The tickets that core knows of, by id, and the token with which each was confirmed. */
  readonly #confirmed = new Map<string, number | undefined>();
  #gathered: Batch = [];
  #isConfirming = false;
  #isClosed = false;
  #connection: Client | undefined;

  constructor(
    open: (notify: (notice: Notice) => void) => RedisSession,
    prefix: string,
    replication: Replication,
    notify: (notice: Notice) => void,
  ) {
    this.#inner = open((notice) => this.#onNotice(notice));
    this.#prefix = prefix;
    this.#replication = replication;
    this.#notify = notify;
  }

  ready(): Promise<void> {
    return this.#inner.ready();
  }

  async enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    // A kept ticket begins no hold, and must not be renewed.
    if (request.keepMs !== undefined) return this.#inner.enqueue(request);
    if (!this.#confirmed.has(request.id)) this.#confirmed.set(request.id, undefined);
    const answer = await this.#inner.enqueue(request);
    if (answer.state === 'busy') {
      this.#confirmed.delete(request.id);
      return answer;
    }
    // Without `ahead`, core cannot begin a hold on a ticket whose grant the replicas have not seen.
    if (answer.state === 'waiting') return { ...answer, ahead: undefined };
    if (await this.#confirm({ ...request, token: answer.token })) return answer;
    throw new Error('the ticket was gone before its grant was replicated');
  }

  async renew(ticket: TicketRef): Promise<Standing | Gone> {
    const answer = await this.#inner.renew(ticket);
    return answer.state !== 'held' || (await this.#confirm(ticket)) ? answer : { state: 'gone' };
  }

  leave(ticket: TicketKey): Promise<void> {
    this.#confirmed.delete(ticket.id);
    return this.#inner.leave(ticket);
  }

  evict(ticket: TicketRef): Promise<void> {
    return this.#inner.evict(ticket);
  }

  inspect(name: string): Promise<TicketInfo[]> {
    return this.#inner.inspect(name);
  }

  names(): Promise<string[]> {
    return this.#inner.names();
  }

  close(): Promise<void> {
    this.#isClosed = true;
    this.#disconnect();
    return this.#inner.close();
  }

  #onNotice(notice: Notice): void {
    if (notice.type !== 'granted') {
      this.#notify(notice);
      return;
    }
    // Confirming renews, which would cut a kept ticket short and prolong an orphan.
    if (!this.#confirmed.has(notice.id)) return;
    this.#confirm(notice).then(
      (isHeld) => isHeld && this.#notify(notice),
      // Core then asks for itself, and so learns of the shortfall.
      () => this.#notify({ type: 'missed' }),
    );
  }

  async #confirm({ name, id, token }: TicketRef): Promise<boolean> {
    if (this.#confirmed.get(id) === token) return true;
    const reply = await new Promise<string>((resolve, reject) => {
      const key = keyOf(this.#prefix, name);
      this.#gathered.push({ request: { key, kind: 'renew', id, detail: token }, resolve, reject });
      if (!this.#isConfirming) void this.#drain();
    });
    const isHeld = readStanding(reply).state === 'held';
    if (isHeld && this.#confirmed.has(id)) this.#confirmed.set(id, token);
    return isHeld;
  }

  /** One round at a time, so that a stalled replica does not pile up WAITs. */
  async #drain(): Promise<void> {
    this.#isConfirming = true;
    while (this.#gathered.length > 0) {
      const batch = this.#gathered;
      this.#gathered = [];
      const calls = isCluster(this.#inner.link.client) ? batch.map((pending) => [pending]) : [batch];
      await Promise.all(
        calls.map((call) =>
          this.#replicate(call).catch((error: unknown) => {
            for (const pending of call) pending.reject(failure(error));
          }),
        ),
      );
    }
    this.#isConfirming = false;
  }

  async #replicate(call: Batch): Promise<void> {
    const { replicas, timeoutMs } = this.#replication;
    const keys = call.map(({ request }) => request.key);
    // EVAL rather than EVALSHA, whose resend after NOSCRIPT would come behind the WAIT.
    const pipeline = this.#connect()
      .pipeline()
      .eval(QUEUE_LUA, keys.length, ...keys, encodeCall(this.#inner.sender, call))
      .wait(replicas, timeoutMs);
    let timer: NodeJS.Timeout | undefined;
    try {
      const silence = new Promise<never>((_, reject) => {
        timer = setTimeout(() => reject(new Error('no reply to WAIT')), timeoutMs + SILENCE_MS).unref();
      });
      const [answers, count] = ((await Promise.race([pipeline.exec(), silence])) ?? []).map(([error, reply]) => {
        if (error) throw error;
        return reply;
      });
      if (Number(count) >= replicas) settleCall(call, answers);
      else throw new Error(`only ${count} of ${replicas} replicas confirmed the grant within ${timeoutMs} ms`);
    } catch (error) {
      // A new connection finds the primary anew.
      this.#disconnect();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #connect(): Client {
    if (this.#isClosed) throw new Error('the session is closed');
    if (this.#connection && this.#connection.status !== 'end') return this.#connection;
    const { client } = this.#inner.link;
    // WAIT is silent while it waits, and has a timer of ours.
    const patient = { socketTimeout: undefined, commandTimeout: undefined };
    const eager = { lazyConnect: false, enableOfflineQueue: true, enableAutoPipelining: false };
    this.#connection = isCluster(client)
      ? client.duplicate([], { ...eager, redisOptions: { ...client.options.redisOptions, ...patient } })
      : client.duplicate({ ...ONE_SHOT, ...patient });
    this.#connection.on('error', () => {});
    return this.#connection;
  }

  #disconnect(): void {
    this.#connection?.disconnect();
    this.#connection = undefined;
  }
}
