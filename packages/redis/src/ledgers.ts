// This locker's side of lua/ledger.lua: where each server's ledger is, and whether that server is still the primary.
import { encodeOperation, type LedgerNote, notUnderstood, readLedgerNote } from './format.js';
import type { Transport } from './transport/transport.js';

/** Each node of a Cluster has a ledger. Forgetting a look-up costs only another. */
const MOST_LOOK_UPS = 256;

export class Ledgers {
  readonly #transport: Transport;
  readonly #senderFor: (key: string) => string;
  /** By a primary's address on a Cluster. Elsewhere there is one, which has no address. */
  readonly #numbers = new Map<string | undefined, string>();
  /** The latest look-up, by the ledger's id. `done` is dropped once it has succeeded. */
  readonly #lookUps = new Map<string, { readonly doubt: string; done?: Promise<void> | undefined }>();
  /** Nearly every reply ends with the same line as the one before. */
  #latest: { readonly line: string; readonly note: LedgerNote | undefined } | undefined;

  constructor(transport: Transport, senderFor: (key: string) => string) {
    this.#transport = transport;
    this.#senderFor = senderFor;
  }

  /** The number of the ledger that lists this key, or the empty string to have the script search for it. */
  numberFor(key: string): string {
    return this.#numbers.get(this.#transport.primaryOf(key)) ?? '';
  }

  /** Reads the last line of a reply. */
  read(line: string): LedgerNote | undefined {
    if (line !== this.#latest?.line) this.#latest = { line, note: readLedgerNote(line) };
    return this.#latest.note;
  }

  /**
   * Takes in what a reply says of its ledger. Returns a promise if the reply must not count before that has resolved.
   *
   * A primary goes on answering after its replica has been promoted. So while a replica is missing or lags, an answer
   * counts only if a new connection leads to the same server. That is checked once a second, and once after the doubt ends.
   */
  accept(key: string, { id, doubt, number }: LedgerNote): Promise<void> | undefined {
    this.#numbers.set(this.#transport.primaryOf(key), number);
    if (doubt === '0') return undefined;
    const latest = this.#lookUps.get(id);
    if (latest?.doubt === doubt) return latest.done;
    if (this.#lookUps.size >= MOST_LOOK_UPS) this.#lookUps.clear();
    const lookUp = { doubt, done: this.#lookUp(key, id) as Promise<void> | undefined };
    this.#lookUps.set(id, lookUp);
    lookUp.done?.then(
      () => {
        lookUp.done = undefined;
      },
      () => this.#lookUps.get(id) === lookUp && this.#lookUps.delete(id),
    );
    return lookUp.done;
  }

  async #lookUp(key: string, id: string): Promise<void> {
    const beat = this.#senderFor(key) + encodeOperation({ key, kind: 'beat', id: '', detail: '' });
    const reply = await this.#transport.runQueueScriptAnew(key, beat);
    const found = readLedgerNote(String(reply).split('\n')[1] ?? '');
    if (!found) throw notUnderstood(reply);
    if (found.id === id) return;
    const moved = new Error('another server has become the primary');
    this.#transport.leaveServer(moved);
    throw moved;
  }
}
