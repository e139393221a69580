import type { TableRow } from '@fairlock/core';

/** A holder and the ticket behind it: all that a hand-over needs. */
export const FRONT_ROWS = 2;

/**
 * The first rows of a queue, read at once and then kept in step with one operation's writes. A query costs more than a
 * row, and most operations ask about no other rows. Each method runs its `query` if these rows cannot answer.
 */
export class Front<Row extends TableRow> {
  #rows: Row[];
  /** No row is behind them. */
  #isWhole: boolean;

  constructor(rows: Row[]) {
    this.#rows = rows;
    this.#isWhole = rows.length < FRONT_ROWS;
  }

  first(matches: (row: Row) => boolean, query: () => Row | undefined): Row | undefined {
    return this.#rows.find(matches) ?? (this.#isWhole ? undefined : query());
  }

  holders(query: () => Row[]): Row[] {
    const holders = this.#rows.filter((row) => row.held);
    return this.#isWhole || holders.length < this.#rows.length ? holders : query();
  }

  appended(): void {
    this.#isWhole = false;
  }

  changed(id: string, change: Partial<Row>): void {
    this.#rows = this.#rows.map((row) => (row.id === id ? { ...row, ...change } : row));
  }

  removed(id: string): void {
    this.#rows = this.#rows.filter((row) => row.id !== id);
  }
}
