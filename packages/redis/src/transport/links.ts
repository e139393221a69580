// The two kinds of link that the queue script can run on: a connection of our own, or the application's Cluster client.
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { failure } from '../errors.js';
import type { BorrowedCluster, Commands } from './client.js';
import { type Connection, type Connections, LONGEST_SILENCE_MS } from './connection.js';
import type { TransportOptions } from './transport.js';

/** The way by which a locker's requests reach Redis. */
export interface Link {
  /** Runs `command` on the connection that is current. */
  send<T>(command: (commands: Commands) => Promise<T>): Promise<T>;
  /** The server is not the primary any more, so later commands must look for that again. */
  leaveServer(cause: Error): void;
}

/** The least time between two attempts to connect. */
const REDIAL_MS = 50;

/** Connects when there is something to send. It never retries, since core does that and must hear of each failure. */
export class OwnLink implements Link {
  readonly #connect: () => Connection;
  #connection: Connection | undefined;
  #redialAt = 0;
  #pause: Promise<void> | undefined;

  constructor(connections: Connections, { leaseMs, recoveryMs = Infinity, onBreak }: TransportOptions) {
    // A connection that died silently is replaced while there is still time to renew, or to beat.
    const silenceMs = Math.min(Math.max(Math.min(leaseMs / 4, recoveryMs / 3), 1_000), LONGEST_SILENCE_MS);
    this.#connect = () => {
      // A failed attempt to connect is no news. Reporting each would make every ticket ask again throughout an outage.
      const connection: Connection = connections.open({
        usesKeys: true,
        silenceMs,
        patienceMs: this.#connection?.patienceMs,
        onClose: () => connection.hasAnswered && onBreak(),
      });
      return connection;
    };
  }

  send<T>(command: (commands: Commands) => Promise<T>): Promise<T> {
    if (this.#connection?.isOpen) return this.#connection.send(command);
    return this.#connectAndSend(command);
  }

  leaveServer(cause: Error): void {
    this.#connection?.close(cause);
  }

  async #connectAndSend<T>(command: (commands: Commands) => Promise<T>): Promise<T> {
    const waitMs = this.#redialAt - performance.now();
    if (this.#pause || waitMs > 0) {
      // Commands share one pause, so that they stay in order.
      this.#pause ??= sleep(waitMs);
      await this.#pause;
      this.#pause = undefined;
    }
    if (!this.#connection?.isOpen) {
      this.#redialAt = performance.now() + REDIAL_MS;
      this.#connection = this.#connect();
    }
    return this.#connection.send(command);
  }
}

/** Sends through the application's Cluster client, which follows redirects and reconnects by itself. */
export class ClusterLink implements Link {
  readonly #cluster: BorrowedCluster;

  constructor(cluster: BorrowedCluster) {
    this.#cluster = cluster;
  }

  send<T>(command: (commands: Commands) => Promise<T>): Promise<T> {
    return command(this.#cluster).catch((error: unknown) => Promise.reject(failure(error)));
  }

  leaveServer(): void {
    this.#cluster.refresh().catch(() => {});
  }
}
