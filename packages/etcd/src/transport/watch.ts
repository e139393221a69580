import type { IDuplexStream, IKeyValue, IWatchRequest, IWatchResponse } from 'etcd3';
import { type Connection, closeStream } from './connection.js';
import type { KeyRange } from './types.js';

/** One stream that watches the deletions in a range from now on. It is never resumed, only replaced. */
export class DeletionWatch {
  readonly started: Promise<void>;
  readonly #range: KeyRange;
  readonly #onDeleted: (kvs: IKeyValue[]) => void;
  readonly #onBreak: () => void;
  #stream: IDuplexStream<IWatchRequest, IWatchResponse> | undefined;
  #watchId: string | undefined;
  /** Waits for the reply to the latest request to create a watcher. */
  #creating: { resolve(revision: number): void; reject(error: Error): void } | undefined;
  #isClosed = false;

  constructor(connection: Connection, range: KeyRange, onDeleted: (kvs: IKeyValue[]) => void, onBreak: () => void) {
    this.#range = range;
    this.#onDeleted = onDeleted;
    this.#onBreak = onBreak;
    this.started = this.#start(connection);
  }

  /**
   * Resolves to the revision of the member that serves the stream, or to 0 if a proxy does not say. It asks by creating
   * a second watcher, which it then cancels. A progress request would do too, but it crashes etcd 3.4's gRPC proxy.
   */
  revision(): Promise<number> {
    return this.#create({ key: this.#range.key });
  }

  close(): void {
    this.#isClosed = true;
    // This is no failure of the member.
    this.#creating?.resolve(0);
    if (this.#stream) closeStream(this.#stream);
  }

  async #start(connection: Connection): Promise<void> {
    // A stream with a stale login is told only that permission is denied. A plain call finds out, and logs in again.
    await connection.call('read', (etcd) => etcd.kv.range({ key: this.#range.key, count_only: true }));
    await connection.call('watch', async (etcd) => {
      if (this.#stream) closeStream(this.#stream);
      const stream = await etcd.watchClient.watch();
      const end = (error: Error): void => {
        if (stream === this.#stream) this.#end(error);
      };
      stream.on('error', end).on('end', () => end(new Error('the watch has ended')));
      if (this.#isClosed) return closeStream(stream);
      this.#stream = stream.on('data', (response) => this.#onResponse(response));
      await this.#create(this.#range);
    });
    if (this.#isClosed) throw new Error('the watch was given up before it began');
  }

  #create(range: { key: Buffer }): Promise<number> {
    return new Promise((resolve, reject) => {
      this.#creating = { resolve, reject };
      this.#stream?.write({ create_request: { ...range, filters: ['Noput'] } });
    });
  }

  #onResponse({ header, watch_id, created, canceled, cancel_reason, events }: IWatchResponse): void {
    if (this.#isClosed) return;
    // A second watcher is refused when the login has expired. The stream is then replaced by one with a new login.
    if (canceled && (created || watch_id === this.#watchId)) {
      this.#end(new Error(`the watch was cancelled: ${cancel_reason}`));
    } else if (created) {
      if (this.#watchId === undefined) this.#watchId = watch_id;
      else this.#stream?.write({ cancel_request: { watch_id } });
      this.#creating?.resolve(Number(header?.revision ?? 0));
    } else if (watch_id === this.#watchId && events.length > 0) {
      // A server or a proxy that ignores the filter sends puts too.
      this.#onDeleted(events.filter(({ type }) => type === 'Delete').map(({ kv }) => kv));
    }
  }

  #end(error: Error): void {
    this.#creating?.reject(error);
    if (this.#watchId !== undefined) this.#onBreak();
  }
}
