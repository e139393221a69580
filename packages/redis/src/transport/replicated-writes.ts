// WAIT counts the replicas that have the writes of its own connection, and it blocks that connection meanwhile. So a
// write and its WAIT go together on a connection that serves nothing else. A Cluster client cannot do this: it would
// redirect the write alone, and leave the WAIT to be answered by the node that no longer has the key.
import type { Pending } from '@fairlock/core';
import type { BorrowedCluster } from './client.js';
import type { Connection, Connections } from './connection.js';
import { followRedirects } from './redirects.js';
import type { Replication, ScriptWrite } from './transport.js';

/** On top of WAIT's own timeout, for a connection that has died silently. */
const SILENCE_MS = 2_000;

interface Request extends ScriptWrite {
  /** The key has moved to this node ahead of the rest of its slot. */
  readonly needsAsking: boolean;
}

/** Runs writes that replicas must confirm, on one connection for each primary. */
export class ReplicatedWrites {
  readonly #cluster: BorrowedCluster | undefined;
  readonly #connections: Connections;
  readonly #replication: Replication;
  /** By `host:port` on a Cluster. Any other client has one, under the empty string. */
  readonly #primaries = new Map<string, Primary>();

  constructor(cluster: BorrowedCluster | undefined, connections: Connections, replication: Replication) {
    this.#cluster = cluster;
    this.#connections = connections;
    this.#replication = replication;
  }

  /** On a Cluster, `home` is the primary that the client takes to have the key. */
  async run(write: ScriptWrite, home: string | undefined): Promise<unknown> {
    const cluster = this.#cluster;
    if (!cluster) return this.#primary('').run({ ...write, needsAsking: false });
    if (home === undefined) throw new Error("no node of the Cluster serves the lock's slot");
    return followRedirects(cluster, home, (address, needsAsking) =>
      this.#primary(address).run({ ...write, needsAsking }),
    );
  }

  /** The client has lost its server. Its address may lead to another now, and the writes must go there too. */
  onBreak(): void {
    this.#primaries.get('')?.disconnect();
  }

  #primary(address: string): Primary {
    let primary = this.#primaries.get(address);
    if (!primary) {
      const silenceMs = this.#replication.timeoutMs + SILENCE_MS;
      primary = new Primary(() => this.#connections.open({ address, usesKeys: true, silenceMs }), this.#replication);
      this.#primaries.set(address, primary);
    }
    return primary;
  }
}

/** Sends one server's writes in rounds, each with one WAIT behind it, so that a stalled replica piles up no WAITs. */
class Primary {
  readonly #connect: () => Connection;
  readonly #replication: Replication;
  #connection: Connection | undefined;
  #nextRound: Pending<Request, unknown>[] = [];
  #isSending = false;

  constructor(connect: () => Connection, replication: Replication) {
    this.#connect = connect;
    this.#replication = replication;
  }

  run(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#nextRound.push({ request, resolve, reject });
      if (!this.#isSending) void this.#sendRounds();
    });
  }

  disconnect(): void {
    this.#connection?.close();
  }

  async #sendRounds(): Promise<void> {
    this.#isSending = true;
    while (this.#nextRound.length > 0) {
      const round = this.#nextRound.splice(0);
      try {
        await this.#send(round);
      } catch (error) {
        for (const { reject } of round) reject(error);
      }
    }
    this.#isSending = false;
  }

  async #send(round: Pending<Request, unknown>[]): Promise<void> {
    if (!this.#connection?.isOpen) this.#connection = this.#connect();
    const connection = this.#connection;
    const writes = round.map(({ request }) => write(connection, request));
    const replicated = waitForReplicas(connection, this.#replication);
    // A write that failed is rejected at once, with its own error, so that a redirect does not wait for the WAIT.
    const outcomes = writes.map((written) => written.then((reply) => replicated.then(() => reply)));
    round.forEach(({ resolve, reject }, index) => void outcomes[index]?.then(resolve, reject));
    const results = await Promise.allSettled([replicated, ...outcomes]);
    // The server may have been demoted. A new connection finds the primary anew.
    if (results.some(({ status }) => status === 'rejected')) connection.close();
  }
}

async function write(connection: Connection, { lua, key, args, needsAsking }: Request): Promise<unknown> {
  const [, reply] = await connection.send((socket) =>
    Promise.all([needsAsking && socket.call('asking'), socket.evaluate(lua, [key], args.map(String))]),
  );
  return reply;
}

async function waitForReplicas(connection: Connection, { replicas, timeoutMs }: Replication): Promise<void> {
  const count = Number(await connection.send((socket) => socket.call('wait', String(replicas), String(timeoutMs))));
  if (count >= replicas) return;
  throw new Error(`only ${count} of ${replicas} replicas confirmed the grant within ${timeoutMs} ms`);
}
