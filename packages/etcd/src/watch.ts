import type { IDuplexStream, IKeyValue, IWatchRequest, IWatchResponse } from 'etcd3';
import { type Connection, closeStream } from './connection.js';
import type { KeyRange } from './records.js';

const PING_MS = 5_000;
const FIRST_RETRY_MS = 25;
const LONGEST_RETRY_MS = 1_000;

export interface WatchListener {
  /** The revision of the latest answer to a call. */
  readonly revision: number;
  onDeleted(keys: IKeyValue[]): void;
  /** The watch has begun or ended, and deletions may have gone unseen. */
  onGap(): void;
}

/**
 * One long-lived watch on the deletions under a prefix. It never resumes from a revision: that would be served by the
 * server's slow catch-up loop, and fail after a compaction. Each new stream reports a gap instead.
 */
export class Watch {
  /** Settles with the attempt at hand. */
  created: Promise<void>;
  readonly #connection: Connection;
  readonly #range: KeyRange;
  readonly #listener: WatchListener;
  #stream: IDuplexStream<IWatchRequest, IWatchResponse> | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** Rises whenever a stream is given up, so that its late events are ignored. */
  #generation = 0;
  #isLive = false;
  /** Of the latest response since the last ping. */
  #revision = -1;
  #failures = 0;
  #isClosed = false;

  constructor(connection: Connection, range: KeyRange, listener: WatchListener) {
    this.#connection = connection;
    this.#range = range;
    this.#listener = listener;
    this.created = this.#start();
  }

  restart(): void {
    if (this.#isClosed) return;
    if (this.#isLive) this.#listener.onGap();
    this.#drop();
    const delayMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#timer = setTimeout(() => {
      this.created = this.#start();
    }, delayMs).unref();
  }

  close(): void {
    this.#isClosed = true;
    this.#drop();
  }

  #start(): Promise<void> {
    const generation = this.#generation;
    const created = this.#create(() => generation === this.#generation);
    created.catch(() => generation === this.#generation && this.restart());
    return created;
  }

  async #create(isCurrent: () => boolean): Promise<void> {
    // A unary call first, because only that renews an expired login for the stream that follows.
    await this.#connection.call('read', (client) => client.kv.range({ key: this.#range.key, count_only: true }));
    await this.#connection.call('watch', async (client) => {
      const stream = await client.watchClient.watch();
      return new Promise<void>((resolve, reject) => {
        const end = (error: Error): void => {
          reject(error);
          if (isCurrent() && this.#isLive) this.restart();
        };
        stream.on('error', end).on('end', () => end(new Error('the watch has ended')));
        if (!isCurrent()) return resolve(closeStream(stream));
        this.#stream = stream;
        stream.on('data', (response) => {
          if (!isCurrent()) return;
          if (response.canceled) return end(new Error(`the watch was cancelled: ${response.cancel_reason}`));
          this.#onResponse(response);
          resolve();
        });
        stream.write({ create_request: { ...this.#range, filters: ['Noput'] } });
      });
    });
  }

  #onResponse({ header, created, events }: IWatchResponse): void {
    this.#revision = Number(header.revision);
    if (events.length > 0) this.#listener.onDeleted(events.map(({ kv }) => kv));
    if (!created) return;
    this.#isLive = true;
    this.#failures = 0;
    this.#ping(this.#revision);
    this.#listener.onGap();
  }

  /** A dead link does not answer, and a member that is cut off from its quorum answers with an old revision. */
  #ping(createdAt: number): void {
    const expected = this.#listener.revision;
    this.#revision = -1;
    this.#stream?.write({ progress_request: {} });
    // Newer servers do not answer until something is written after the watch began.
    const isWell = (): boolean => this.#revision >= expected || expected <= createdAt;
    const check = (): void => (isWell() ? this.#ping(createdAt) : this.restart());
    this.#timer = setTimeout(check, PING_MS).unref();
  }

  #drop(): void {
    this.#generation++;
    this.#isLive = false;
    clearTimeout(this.#timer);
    if (this.#stream) closeStream(this.#stream);
    this.#stream = undefined;
  }
}
