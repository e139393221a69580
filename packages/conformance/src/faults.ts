import type { Driver, Notice, Session } from '@fairlock/core';

export type Method = Exclude<keyof Session, 'close'>;

/** Stands between one call and the driver. It may call `send` late, twice or never. */
export type Interceptor = <T>(send: () => Promise<T>) => Promise<T>;

/** The link between one locker and its driver, for a case to watch and to break. */
export class Faults {
  readonly calls: Method[] = [];
  readonly notices: Notice[] = [];
  /** No call gets through and no notice arrives. */
  isCut = false;
  dropsNotices = false;
  readonly #next = new Map<Method, Interceptor>();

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
        const notify = (notice: Notice): void => {
          if (this.isCut || this.dropsNotices) return;
          this.notices.push(notice);
          options.notify(notice);
        };
        const session = driver.open({ ...options, notify });
        return {
          ready: () => this.#pass('ready', () => session.ready()),
          enqueue: (request) => this.#pass('enqueue', () => session.enqueue(request)),
          renew: (ticket) => this.#pass('renew', () => session.renew(ticket)),
          leave: (ticket) => this.#pass('leave', () => session.leave(ticket)),
          evict: (ticket) => this.#pass('evict', () => session.evict(ticket)),
          inspect: (name) => this.#pass('inspect', () => session.inspect(name)),
          names: () => this.#pass('names', () => session.names()),
          close: () => session.close(),
        };
      },
    };
  }

  #pass<T>(method: Method, send: () => Promise<T>): Promise<T> {
    this.calls.push(method);
    if (this.isCut) return new Promise(() => {});
    const interceptor = this.#next.get(method);
    this.#next.delete(method);
    return interceptor ? interceptor(send) : send();
  }
}
