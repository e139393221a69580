import { performance } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type {
  Busy,
  Enqueued,
  Gone,
  Session,
  SessionOptions,
  Standing,
  TicketInfo,
  TicketKey,
  TicketRef,
  TicketRequest,
} from '@fairlock/core';
import { mergeRequests } from '@fairlock/core';
import { keyOf, nameOf, patternOf } from './keys.js';
import { type Client, Link } from './link.js';
import {
  encodeSender,
  enqueueDetail,
  type Operation,
  type Placed,
  readEnqueued,
  readStanding,
  readTickets,
} from './script.js';
import { Subscriber } from './subscriber.js';

/** A lead beyond this means that the server's clock was set back, and waiting for it would stop the lock. */
const LONGEST_LEAD_MS = 1_000;

export class RedisSession implements Session {
  readonly link: Link;
  readonly sender: string;
  readonly #leaseMs: number;
  readonly #prefix: string;
  readonly #subscribe: () => Subscriber;
  readonly #send: (operation: Operation) => Promise<string>;
  #subscriber: Subscriber | undefined;

  constructor(client: Client, isOwn: boolean, prefix: string, { lockerId, label, leaseMs, notify }: SessionOptions) {
    // Pub/sub ignores the database and `keyPrefix`. A locker's id is unique anyway, and the prefix is for ACLs.
    const channel = `${prefix}${lockerId}`;
    this.#prefix = prefix;
    this.sender = encodeSender(channel, label, leaseMs);
    this.#leaseMs = leaseMs;
    this.link = new Link(client, isOwn, this.sender, () => notify({ type: 'missed' }));
    this.#send = mergeRequests((batch) => this.link.send(batch));
    this.#subscribe = () => new Subscriber(this.link, channel, notify);
  }

  async ready(): Promise<void> {
    this.#start();
    await this.#run('', 'live');
    await this.#subscriber?.subscribed;
  }

  enqueue(request: TicketRequest): Promise<Enqueued | Busy> {
    this.#start();
    return this.#run(request.name, 'enqueue', request.id, enqueueDetail(request)).then((reply) => {
      const answer = readEnqueued(reply, request.callers, this.#leaseMs);
      return answer.state === 'busy' || answer.leadMs <= 0 ? answer : afterLead(answer);
    });
  }

  renew({ name, id, token }: TicketRef): Promise<Standing | Gone> {
    return this.#run(name, 'renew', id, token).then(readStanding) as Promise<Standing | Gone>;
  }

  async leave({ name, id }: TicketKey): Promise<void> {
    await this.#run(name, 'leave', id);
  }

  async evict({ name, id, token }: TicketRef): Promise<void> {
    await this.#run(name, 'evict', id, token);
  }

  async inspect(name: string): Promise<TicketInfo[]> {
    return readTickets(await this.#run(name, 'inspect'));
  }

  async names(): Promise<string[]> {
    const prefix = this.link.keyPrefix + this.#prefix;
    const names = new Set<string>();
    try {
      for (const server of await this.link.primaries()) {
        for await (const keys of server.scanStream({ match: patternOf(prefix), count: 1_000, type: 'hash' })) {
          for (const key of keys as string[]) if (keyOf(prefix, nameOf(key)) === key) names.add(nameOf(key));
        }
      }
    } catch (error) {
      throw this.link.explain(error);
    }
    const live = await Promise.all([...names].map((name) => this.#run(name, 'live')));
    return [...names].filter((_, index) => live[index] !== '');
  }

  async close(): Promise<void> {
    this.#subscriber?.close();
    this.link.close();
  }

  #run(name: string, kind: Operation['kind'], id = '', detail: Operation['detail'] = ''): Promise<string> {
    return this.#send({ key: keyOf(this.#prefix, name), kind, id, detail });
  }

  #start(): void {
    if (this.#subscriber) return;
    this.#subscriber = this.#subscribe();
    // It is only advice, and an ACL may deny INFO.
    this.#warnOfEviction().catch(() => {});
  }

  async #warnOfEviction(): Promise<void> {
    const reports = await Promise.all((await this.link.primaries()).map((server) => server.info('memory')));
    const policy = /^maxmemory_policy:(?!noeviction)(\S+)/m.exec(reports.join('\n'))?.[1];
    if (!policy) return;
    process.emitWarning(`With maxmemory-policy ${policy}, a full Redis can drop a held lock. Set it to noeviction.`, {
      code: 'FAIRLOCK_EVICTION_POLICY',
    });
  }
}

/** If Redis loses its data, tokens start again from its clock. So none may be used before the clock has passed it. */
async function afterLead(answer: Placed): Promise<Placed> {
  if (answer.leadMs > LONGEST_LEAD_MS) return answer;
  const until = performance.now() + answer.leadMs;
  if (answer.leadMs > 2) await setTimeout(answer.leadMs);
  while (performance.now() < until) await setImmediate();
  return answer;
}
