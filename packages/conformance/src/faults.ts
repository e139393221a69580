import type { Driver, Notice, Session } from '@fairlock/core';

export type Method = 'ready' | 'enqueue' | 'renew' | 'leave' | 'evict' | 'inspect' | 'names' | 'reassign' | 'beat';

/** Stands between one call and the driver. It may call `send` late, twice or never. */
export type Interceptor = <T>(send: () => Promise<T>) => Promise<T>;

const MARKER = 'marker-';
/** Far above the number of any ticket that a locker makes in a case, so that ids stay unique. */
let lastMarker = 1_000_000_000;

/** The link between one locker and its driver, for a case to watch and to break. */
export class Faults {
  readonly calls: Method[] = [];
  readonly notices: Notice[] = [];
  /** No call gets through and no notice arrives. */
  isCut = false;
  dropsNotices = false;
  readonly #next = new Map<Method, Interceptor>();
  readonly #unanswered = new Set<Promise<unknown>>();
  readonly #markers = new Map<string, () => void>();
  #opened: { session: Session; lockerId: string } | undefined;

  /** The methods whose interceptor has met no call. A case that ends with one has not tested its fault. */
  get unusedInterceptors(): Method[] {
    return [...this.#next.keys()];
  }

  interceptNext(method: Method, interceptor: Interceptor): void {
    this.#next.set(method, interceptor);
  }

  count(method: Method): number {
    return this.calls.filter((call) => call === method).length;
  }

  around(driver: Driver): Driver {
    return {
      contract: driver.contract,
      open: (options) => {
        const session = driver.open({ ...options, notify: (notice) => this.#deliver(notice, options.notify) });
        this.#opened = { session, lockerId: options.lockerId };
        const inspectInDetail = session.inspectInDetail?.bind(session);
        const reassign = session.reassign?.bind(session);
        const beat = session.beat?.bind(session);
        const reclaim = session.reclaim?.bind(session);
        return {
          recoveryMs: session.recoveryMs,
          beat: beat && ((name) => this.#pass('beat', () => beat(name))),
          reclaim: reclaim && ((request) => this.#pass('renew', () => reclaim(request))),
          takeoverMs: session.takeoverMs,
          detach: session.detach?.bind(session),
          inspectInDetail: inspectInDetail && ((name) => this.#pass('inspect', () => inspectInDetail(name))),
          reassign: reassign && ((request) => this.#pass('reassign', () => reassign(request))),
          ready: () => this.#pass('ready', () => session.ready()),
          enqueue: (request) => this.#pass('enqueue', () => session.enqueue(request)),
          renew: (ticket) => this.#pass('renew', () => session.renew(ticket)),
          leave: (ticket) => this.#pass('leave', () => session.leave(ticket)),
          evict: (ticket) => this.#pass('evict', () => session.evict(ticket)),
          inspect: (name) => this.#pass('inspect', () => session.inspect(name)),
          names: () => this.#pass('names', () => session.names()),
          close: () => {
            this.#opened = undefined;
            return session.close();
          },
        };
      },
    };
  }

  /**
   * Resolves when the answers and notices that are on their way to the locker have arrived. For the notices, it has the
   * store send one more down the same path: `other` passes a spare lock to this session, and the locker is not told.
   */
  async catchUp(other: { session: Session; lockerId: string }): Promise<void> {
    if (!this.#opened || this.isCut || this.count('enqueue') === 0) return;
    const { session, lockerId } = this.#opened;
    if (lockerId === other.lockerId) return;
    await Promise.allSettled(this.#unanswered);
    await session.ready();
    const number = ++lastMarker;
    const request = { name: `${MARKER}${number}`, callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };
    const { name } = request;
    const [first, second] = [`${other.lockerId}-${number}`, `${lockerId}-${number}`];
    await other.session.enqueue({ ...request, id: first });
    await session.enqueue({ ...request, id: second });
    const arrived = new Promise<void>((resolve) => this.#markers.set(name, resolve));
    await other.session.leave({ name, id: first });
    await arrived;
    this.#markers.delete(name);
    await session.leave({ name, id: second });
  }

  #deliver(notice: Notice, notify: (notice: Notice) => void): void {
    if (notice.type === 'missed') {
      // A marker's notice may be among those that were lost.
      for (const arrive of this.#markers.values()) arrive();
    } else if (notice.name.startsWith(MARKER)) {
      this.#markers.get(notice.name)?.();
      return;
    }
    if (this.isCut || this.dropsNotices) return;
    this.notices.push(notice);
    notify(notice);
  }

  #pass<T>(method: Method, call: () => Promise<T>): Promise<T> {
    this.calls.push(method);
    if (this.isCut) return new Promise(() => {});
    const send = (): Promise<T> => {
      const answer = Promise.resolve(call());
      this.#unanswered.add(answer);
      return answer.finally(() => this.#unanswered.delete(answer));
    };
    const interceptor = this.#next.get(method);
    this.#next.delete(method);
    return interceptor ? interceptor(send) : send();
  }
}
