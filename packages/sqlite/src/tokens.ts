import type { Database, Statement } from 'better-sqlite3';
import { checkFormat } from './file.js';

/** How many tokens one wait for the disk pays for. */
const RESERVATION = 2 ** 20;

/**
 * The file's one token counter. Ordinary commits are not synced, so a power cut can undo them. Tokens still never
 * repeat, because none is above a ceiling that was synced first, and whoever opens the file starts from that ceiling.
 */
export class Tokens {
  readonly #db: Database;
  readonly #read: Statement<[], [format: number, last: number, ceiling: number]>;
  readonly #write: Statement<[number]>;
  #last = 0;
  #stored = 0;

  constructor(db: Database) {
    this.#db = db;
    this.#read = db.prepare<[], [number, number, number]>(
      'SELECT format, last_token, token_ceiling FROM fairlock_meta',
    );
    this.#read.raw();
    this.#write = db.prepare('UPDATE fairlock_meta SET last_token = ?');
  }

  /** Moves the counter to the ceiling, and the ceiling to at least `needed` above it. Not inside a transaction. */
  reserve(needed: number): void {
    this.#db.pragma('synchronous = FULL');
    try {
      this.#db
        .prepare('UPDATE fairlock_meta SET last_token = token_ceiling, token_ceiling = token_ceiling + ?')
        .run(needed + RESERVATION);
    } finally {
      this.#db.pragma('synchronous = NORMAL');
    }
  }

  /** At the start of a transaction. Returns whether `needed` tokens fit under the ceiling. */
  load(needed: number): boolean {
    const [format, last = 0, ceiling = 0] = this.#read.get() ?? [];
    checkFormat(format);
    this.#last = last;
    this.#stored = last;
    return last + needed <= ceiling;
  }

  /** Returns the first of `count` tokens. */
  take(count: number): number {
    this.#last += count;
    return this.#last - count + 1;
  }

  save(): void {
    if (this.#last !== this.#stored) this.#write.run(this.#last);
  }
}
