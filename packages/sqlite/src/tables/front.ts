import type { Row } from '../format.js';

/** A holder and the ticket behind it: all that a hand-over needs. */
export const FRONT_ROWS = 2;

/**
 * A copy of the first rows of a queue, which one operation reads at once and then keeps in step with its writes.
 *
 * It is only there for speed. A query costs more than a row, and most operations ask about no other rows, so an
 * uncontended hold takes two queries instead of five. Where the copy has no answer, the caller asks the database.
 */
export class Front {
  #rows: Row[];
  #isWholeQueue: boolean;

  constructor(rows: Row[]) {
    this.#rows = rows;
    this.#isWholeQueue = rows.length < FRONT_ROWS;
  }

  /** If so, a row that is not in the copy does not exist. */
  get isWholeQueue(): boolean {
    return this.#isWholeQueue;
  }

  find(id: string): Row | undefined {
    return this.#rows.find((row) => row.id === id);
  }

  firstWaiting(): Row | undefined {
    return this.#rows.find((row) => !row.held);
  }

  /** Returns `undefined` if there may be more holders behind these rows. */
  allHolders(): Row[] | undefined {
    return this.#isWholeQueue || this.firstWaiting() ? this.#rows.filter((row) => row.held) : undefined;
  }

  appended(): void {
    this.#isWholeQueue = false;
  }

  changed(id: string, change: Partial<Row>): void {
    this.#rows = this.#rows.map((row) => (row.id === id ? { ...row, ...change } : row));
  }

  removed(id: string): void {
    this.#rows = this.#rows.filter((row) => row.id !== id);
  }
}
