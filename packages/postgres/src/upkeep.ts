import { performance } from 'node:perf_hooks';
import type { Answer } from './calls.js';
import type { Operation } from './requests.js';
import { quoteIdentifier } from './setup-sql.js';
import type { Connection } from './transport/connection.js';

const SWEEP_EVERY_MS = 60_000;
/** About 3 MB of dead rows, which take a few milliseconds to vacuum. */
const VACUUM_EVERY_LEAVES = 10_000;
/** The server writes a commit out within a fraction of a second, so only the latest leaves can be lost. */
const LEAVES_KEPT = 256;

/** The requests that a session makes by itself. Leases make up for any that fail, so none is repeated. */
export class Upkeep {
  readonly #send: (operation: Operation) => Promise<unknown>;
  readonly #table: string;
  readonly #latestLeaves: Operation[] = [];
  #leaves = 0;
  #sweepAt = 0;

  constructor(send: (operation: Operation) => Promise<Answer>, schema: string) {
    this.#table = `${quoteIdentifier(schema)}.fairlock_tickets`;
    this.#send = (operation) =>
      send(operation).then(
        ({ value }) => value,
        () => {},
      );
  }

  /** Now and then, has the server delete the expired tickets of names that nobody asks for any more. */
  sweepIfDue(): void {
    if (performance.now() < this.#sweepAt) return;
    this.#sweepAt = performance.now() + SWEEP_EVERY_MS;
    void this.#send({ kind: 'sweep' }).then((hasMore) => {
      if (hasMore) this.#sweepAt = 0;
    });
  }

  noteLeave(leave: Operation, spare: Connection | undefined): void {
    this.#latestLeaves[this.#leaves++ % LEAVES_KEPT] = leave;
    if (spare && this.#leaves % VACUUM_EVERY_LEAVES === 0) this.#vacuum(spare).catch(() => {});
  }

  /** A leave does not wait for the disk. If a crash undoes one, its ticket would block the lock for the rest of its lease. */
  repeatLatestLeaves(): void {
    for (const leave of this.#latestLeaves) void this.#send(leave);
  }

  /** Autovacuum comes once a minute, in which a busy locker leaves a million dead rows. Only the table's owner may help it. */
  async #vacuum(connection: Connection): Promise<void> {
    const ownership = "select pg_has_role(relowner, 'usage') from pg_class where oid = $1::regclass";
    const [isOwner] = await connection.query(ownership, [this.#table]);
    // Truncating the file would lock every locker out for a moment.
    if (isOwner === 't') await connection.query(`vacuum (skip_locked, truncate false) ${this.#table}`);
  }
}
