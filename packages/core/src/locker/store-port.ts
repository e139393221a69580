import {
  type Enqueued,
  type Gone,
  GRACE_ID,
  type Session,
  type Standing,
  type TicketInfo,
  type TicketKey,
  type TicketRef,
  type TicketRequest,
} from '../contract/driver.js';
import { LockClosedError, LockTimeoutError, StoreRefusal } from '../contract/errors.js';
import { Scope } from '../hold/context.js';
import type { KeptPurpose } from '../runtime/store-client.js';
import type { StoreRequest } from '../runtime/store-request.js';
import type { Registry } from './registry.js';
import type { Shutdown } from './shutdown.js';

/** A ticket that nobody renews, and that the store keeps for `keepMs` whatever becomes of its locker. */
export type KeptTicket = TicketRequest & { readonly keepMs: number };

/** The few things that a locker and its primitives ask of the store, apart from taking locks. */
export class StorePort {
  readonly #registry: Registry;
  readonly #shutdown: Shutdown;
  readonly #isForLocker: boolean;

  /** A port for the locker's own use stays open while holds finish during a `close`, as it does for code under those holds. */
  constructor(registry: Registry, shutdown: Shutdown, user: 'callers' | 'locker') {
    this.#isForLocker = user === 'locker';
    this.#registry = registry;
    this.#shutdown = shutdown;
  }

  ready(): Promise<void> {
    return this.#ask(undefined, (session) => session.ready());
  }

  names(): Promise<string[]> {
    return this.#ask(undefined, (session) => session.names());
  }

  inspect(name: string): Promise<TicketInfo[]> {
    this.#registry.runtime.loop.runPostponed();
    return this.#ask(name, (session) => session.inspect(name));
  }

  inspectInDetail(name: string): Promise<TicketInfo[]> {
    this.#registry.runtime.loop.runPostponed();
    return this.#ask(name, (session) => session.inspectInDetail?.(name) ?? session.inspect(name));
  }

  /** Like `inspectInDetail`, but it waits for the end of a grace, in which only some of the tickets may be back. */
  async inspectAfterGrace(name: string): Promise<TicketInfo[]> {
    for (;;) {
      const tickets = await this.inspectInDetail(name);
      if (tickets[0]?.id !== GRACE_ID) return tickets;
      await this.inspect(name);
    }
  }

  /** It goes by id and token, so that a request that runs twice cannot hit the next holder. */
  async evict(ticket: TicketRef): Promise<void> {
    await this.#ask(ticket.name, (session) => session.evict(ticket));
    this.#registry.notice({ type: 'gone', ...ticket });
  }

  newKeptTicket(purpose: KeptPurpose, fields: Pick<KeptTicket, 'name' | 'keepMs' | 'limit' | 'value'>): KeptTicket {
    const id = this.#registry.runtime.store.newKeptTicketId(purpose);
    return { ...fields, id, callers: 1, weight: 1, onlyIfAdmitted: false };
  }

  /** If this rejects, the ticket may be in the store all the same, and the caller must `discard` it. */
  async keep(ticket: TicketRequest): Promise<Enqueued> {
    const onLateAnswer = (): void => this.discard(ticket);
    const answer = await this.#ask(
      ticket.name,
      (session) => session.enqueue(ticket) as Promise<Enqueued>,
      onLateAnswer,
    );
    const { recovery } = this.#registry.runtime.store;
    const { keepMs } = ticket;
    if (keepMs !== undefined) recovery.remember({ ...ticket, keepMs, token: answer.token }, answer);
    return answer;
  }

  /** For a ticket that was given to `keep` without a `keepMs`. */
  renew(ticket: TicketRef): Promise<Standing | Gone> {
    return this.#ask(ticket.name, (session) => session.renew(ticket));
  }

  /** Removes such a ticket in the background, for as long as it could be there. A `close` waits for that. */
  discard(ticket: TicketKey & Pick<TicketRequest, 'keepMs'>): void {
    this.#registry.runtime.store.leave(ticket, undefined, ticket.keepMs);
  }

  /** The error of a caller that has waited in vain for another call of this locker to get the lock. */
  timeoutError(name: string, timeoutMs: number): LockTimeoutError {
    const queue = this.#registry.queueOf(name);
    const cause = queue?.storeTrouble?.(timeoutMs) ?? this.#registry.runtime.store.floodTrouble(name, timeoutMs);
    return new LockTimeoutError(name, timeoutMs, queue?.holder, cause);
  }

  /** Calls back when the store next answers or refuses. Asking does not keep the process alive. */
  whenBack(onBack: () => void): void {
    const request: StoreRequest = this.#registry.runtime.store.request('prompt', {
      name: undefined,
      send: (session) => session.ready(),
      onAnswer: onBack,
      onFailure: (error) => {
        if (!(error instanceof StoreRefusal)) return;
        request.cancel();
        onBack();
      },
    });
  }

  #ask<T>(name: string | undefined, send: (session: Session) => Promise<T>, onLateAnswer?: () => void): Promise<T> {
    const { runtime } = this.#registry;
    if (this.#isForLocker) return runtime.store.ask(send, { name, until: this.#shutdown.drained, onLateAnswer });
    const under = Scope.current();
    if (!this.#shutdown.accepts(under)) return Promise.reject(new LockClosedError(name));
    const until = under?.hasOpenHold(runtime) ? this.#shutdown.drained : this.#shutdown.closing;
    return runtime.store.ask(send, { name, until, onLateAnswer });
  }
}
