import { admits, combine, NO_SHARE, type Share, WaiterQueue } from '@fairlock/core';
import { type Entry, revisionOf } from './records.js';

/**
 * A local copy of one lock's queue, kept while the locker has a ticket in it. Reads add to its back and the watch
 * takes from it, so a hand-over needs no read. Keys only ever join behind ours, so a copy that is out of date can
 * delay a grant but never cause one.
 */
export class Mirror {
  /** Every key that was created up to this revision is here, or is deleted. */
  revision = 0;
  readonly #holding = new WaiterQueue<string, Entry>();
  readonly #waiting = new WaiterQueue<string, Entry>();
  /** Deletions that overtook the read that will bring their keys. */
  readonly #deletedAt = new Map<string, number>();
  readonly #onChange: (type: 'granted' | 'gone', entry: Entry) => void;

  constructor(onChange: (type: 'granted' | 'gone', entry: Entry) => void) {
    this.#onChange = onChange;
  }

  get holder(): string | undefined {
    return this.#holding.first?.label;
  }

  find(slot: string): Entry | undefined {
    return this.#holding.get(slot) ?? this.#waiting.get(slot);
  }

  holds(slot: string): boolean {
    return this.#holding.get(slot) !== undefined;
  }

  ahead(slot: string): Entry | undefined {
    return this.#waiting.ahead(slot) ?? this.#holding.last;
  }

  admitsNewcomer(share: Share): boolean {
    return this.#waiting.size === 0 && admits(this.#heldShare(), share);
  }

  /** Takes in a read at `revision`, of the whole queue or of its new keys only. Reads may come in any order. */
  merge(entries: Entry[], revision: number, isWhole: boolean): void {
    if (isWhole) {
      const tokens = new Set(entries.map(({ token }) => token));
      for (const entry of [...this.#holding, ...this.#waiting]) {
        if (!tokens.has(entry.token) && revisionOf(entry.token) <= revision) this.#remove(entry);
      }
    }
    for (const entry of entries) {
      const created = revisionOf(entry.token);
      if (created <= this.revision || created < (this.#deletedAt.get(entry.slot) ?? 0)) continue;
      const earlier = this.find(entry.slot);
      if (earlier) this.#remove(earlier);
      this.#waiting.add(entry.slot, entry);
    }
    const known = this.revision;
    this.revision = Math.max(known, revision);
    for (const [slot, deletedAt] of this.#deletedAt) if (deletedAt <= this.revision) this.#deletedAt.delete(slot);
    this.#settle(known);
  }

  /** The key did not exist at `revision`. */
  deleted(slot: string, revision: number): void {
    const entry = this.find(slot);
    if (entry && revisionOf(entry.token) <= revision) this.#remove(entry);
    if (revision > this.revision) this.#deletedAt.set(slot, Math.max(revision, this.#deletedAt.get(slot) ?? 0));
  }

  /** Grants those that are admitted now. Keys newer than `known` get no notice, since their enqueues say so. */
  #settle(known: number): void {
    if (this.#waiting.size === 0) return;
    let share = this.#heldShare();
    for (let entry = this.#waiting.first; entry && admits(share, entry); entry = this.#waiting.first) {
      share = combine(share, entry);
      this.#waiting.remove(entry.slot);
      this.#holding.add(entry.slot, entry);
      if (revisionOf(entry.token) <= known) this.#onChange('granted', entry);
    }
  }

  /** After a run of deletions, so that a ticket that went with its lease is not granted on the way. */
  settle(): void {
    this.#settle(this.revision);
  }

  #heldShare(): Share {
    return [...this.#holding].reduce(combine, NO_SHARE);
  }

  #remove(entry: Entry): void {
    this.#holding.remove(entry.slot);
    this.#waiting.remove(entry.slot);
    this.#onChange('gone', entry);
  }
}
