import { createHash } from 'node:crypto';
import { StoreRefusal } from '@fairlock/core';
import type { Cluster, Redis, RedisOptions } from 'ioredis';
import { failure } from './failures.js';
import { QUEUE_LUA } from './script.generated.js';
import { type Batch, encodeCall, intoCalls, settleCall } from './script.js';

export type Client = Redis | Cluster;

type ScriptCommand = (...args: (string | number)[]) => Promise<unknown>;

/** Named after the script, so that two releases can borrow one client. */
const COMMAND = `fairlock${createHash('sha1').update(QUEUE_LUA).digest('hex').slice(0, 8)}`;

/** For a side connection that fails once and is replaced, so that nothing is ever resent or resubscribed unseen. */
export const ONE_SHOT: RedisOptions = {
  retryStrategy: () => null,
  maxRetriesPerRequest: 0,
  lazyConnect: false,
  enableOfflineQueue: true,
  enableAutoPipelining: false,
  autoResubscribe: false,
  disconnectTimeout: 0,
};

export function isCluster(client: Client): client is Cluster {
  return client.isCluster;
}

/** The connection that the script runs on, our own or borrowed. */
export class Link {
  readonly client: Client;
  readonly #isOwn: boolean;
  readonly #sender: string;
  readonly #onBreak: () => void;
  readonly #script: ScriptCommand;
  /** Why the last attempt to connect failed. A command's own error only says that it was given up. */
  #trouble: Error | undefined;

  constructor(client: Client, isOwn: boolean, sender: string, onBreak: () => void) {
    this.client = client;
    this.#isOwn = isOwn;
    this.#sender = sender;
    this.#onBreak = () => onBreak();
    // An auto-pipelining Cluster routes a command by its first argument, so there the key must come first.
    client.defineCommand(COMMAND, { lua: QUEUE_LUA, numberOfKeys: isCluster(client) ? 1 : undefined });
    this.#script = (Reflect.get(client, COMMAND) as ScriptCommand).bind(client);
    if (client.getMaxListeners() > 0) client.setMaxListeners(client.getMaxListeners() + 1);
    client.on('close', this.#onBreak);
    if (!isOwn) return;
    client.on('error', (error: unknown) => {
      this.#trouble = failure(error);
    });
    client.on('connect', () => {
      this.#trouble = undefined;
    });
  }

  get keyPrefix(): string {
    const { client } = this;
    return client.options.keyPrefix ?? (isCluster(client) ? client.options.redisOptions?.keyPrefix : '') ?? '';
  }

  /** The servers that hold keys. */
  async primaries(): Promise<Redis[]> {
    if (!isCluster(this.client)) return [this.client];
    await this.client.ping();
    return this.client.nodes('master');
  }

  send(batch: Batch): void {
    const { client } = this;
    for (const call of intoCalls(batch, isCluster(client))) {
      const keys = call.map(({ request }) => request.key);
      const fail = (error: unknown): void => {
        for (const pending of call) pending.reject(this.explain(error));
      };
      const reply = isCluster(client)
        ? this.#script(...keys.slice(0, 1), encodeCall(this.#sender, call))
        : this.#script(keys.length, ...keys, encodeCall(this.#sender, call));
      reply.then((answers) => {
        // ioredis carries on in database 0 when its SELECT is refused.
        if (this.#trouble instanceof StoreRefusal) fail(this.#trouble);
        else settleCall(call, answers);
      }, fail);
    }
  }

  explain(error: unknown): Error {
    if (!this.#isOwn && this.client.status === 'end') return new StoreRefusal('The borrowed Redis client is closed');
    return this.#trouble ?? failure(error);
  }

  close(): void {
    const { client } = this;
    client.off('close', this.#onBreak);
    if (client.getMaxListeners() > 1) client.setMaxListeners(client.getMaxListeners() - 1);
    if (this.#isOwn) client.disconnect();
  }
}
