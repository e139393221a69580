import { checkFormat, damaged } from '../format.js';
import type { Connection, Statement } from '../transport/client.js';

/** How many tokens one wait for the disk pays for. */
const RESERVATION = 2 ** 20;

/**
 * The file's one token counter. Ordinary commits are not synced, so a power cut can undo them. Tokens still never
 * repeat, because none is above a ceiling that was synced first, and whoever opens the file starts from that ceiling.
 */
export class Tokens {
  readonly #db: Connection;
  readonly #read: Statement<[format: number, last: number, ceiling: number]>;
  readonly #write: Statement;
  #last = 0;
  #stored = 0;
  #ceiling = 0;

  constructor(db: Connection) {
    this.#db = db;
    this.#read = db.prepare<unknown[], [number, number, number]>(
      'SELECT format, last_token, token_ceiling FROM fairlock_meta',
    );
    this.#read.raw();
    this.#write = db.prepare('UPDATE fairlock_meta SET last_token = ?');
  }

  /** The ceiling as this locker last saw it. */
  get ceiling(): number {
    return this.#ceiling;
  }

  /**
   * Moves the counter to the ceiling, or to `floor` if that is higher, and the ceiling to at least `needed` above it.
   * Call it outside a transaction.
   */
  reserve(needed: number, floor = 0): void {
    this.#db.pragma('synchronous = FULL');
    try {
      this.#db
        .prepare(
          'UPDATE fairlock_meta SET last_token = max(token_ceiling, ?), token_ceiling = max(token_ceiling, ?) + ?',
        )
        .run(floor, floor, needed + RESERVATION);
    } finally {
      this.#db.pragma('synchronous = NORMAL');
    }
  }

  /** At the start of a transaction. Returns whether `needed` tokens fit under the ceiling. */
  load(needed: number): boolean {
    const [format, last = 0, ceiling = 0] = this.#read.get() ?? [];
    checkFormat(format);
    if (!Number.isSafeInteger(last) || !Number.isSafeInteger(ceiling)) throw damaged('the token counter');
    this.#last = last;
    this.#stored = last;
    this.#ceiling = ceiling;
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
