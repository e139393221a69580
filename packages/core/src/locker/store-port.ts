import {
  type Enqueued,
  type Gone,
  GRACE_ID,
  type Reclaim,
  type Session,
  type Standing,
  type TicketInfo,
  type TicketKey,
  type TicketRef,
  type TicketRequest,
} from '../contract/driver.js';
import { LockClosedError, StoreRefusal } from '../contract/errors.js';
import { Scope } from '../hold/context.js';
import type { KeptPurpose } from '../runtime/store-client.js';
import type { StoreRequest } from '../runtime/store-request.js';
import type { LockerCore } from './locker.js';

/** A ticket that nobody renews, and that the store keeps for `keepMs` whatever becomes of its locker. */
export type KeptTicket = TicketRequest & { readonly keepMs: number };

/** The few things that a locker and its primitives ask of the store, apart from taking locks. */
export class StorePort {
  readonly #locker: LockerCore;
  readonly #isForLocker: boolean;

  /** A port for the locker's own use stays open while holds finish during a `close`, as it does for code under those holds. */
  constructor(locker: LockerCore, user: 'callers' | 'locker') {
    this.#isForLocker = user === 'locker';
    this.#locker = locker;
  }

  ready(): Promise<void> {
    return this.#ask(undefined, (session) => session.ready());
  }

  names(): Promise<string[]> {
    return this.#ask(undefined, (session) => session.names());
  }

  inspect(name: string): Promise<TicketInfo[]> {
    this.#locker.loop.runPostponed();
    return this.#ask(name, (session) => session.inspect(name));
  }

  inspectInDetail(name: string): Promise<TicketInfo[]> {
    this.#locker.loop.runPostponed();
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
    this.#locker.notice({ type: 'gone', ...ticket });
  }

  newKeptTicket(purpose: KeptPurpose, fields: Pick<KeptTicket, 'name' | 'keepMs' | 'limit' | 'value'>): KeptTicket {
    const id = this.#locker.store.newKeptTicketId(purpose);
    return { ...fields, id, callers: 1, weight: 1, onlyIfAdmitted: false };
  }

  /** If this rejects, the ticket may be in the store all the same, and the caller must `discard` it. */
  async keep(ticket: TicketRequest): Promise<Enqueued> {
    const onLateAnswer = (): void => this.discard(ticket);
    const enqueue = (): Promise<Enqueued> =>
      this.#ask(ticket.name, (session) => session.enqueue(ticket) as Promise<Enqueued>, onLateAnswer);
    const { recovery } = this.#locker.store;
    if (ticket.keepMs === undefined) return enqueue();
    const onError = (error: unknown): never => {
      // By the time that the caller has this error, the `close` may have stopped waiting for leaves.
      if (error instanceof LockClosedError) this.discard(ticket);
      throw error;
    };
    const answer = await recovery.askUntilFresh(() => enqueue().catch(onError));
    recovery.remember({ ...ticket, token: answer.token }, answer);
    return answer;
  }

  /** Has the store keep a reservation for `keepMs` from now, under a new id. Resolves to false if it is gone. */
  async keepAgain(ticket: Omit<Reclaim, 'isHeld'>, keepMs: number): Promise<boolean> {
    const { store, settings } = this.#locker;
    const { recovery } = store;
    const { name, id, token } = ticket;
    const moveTo = async (newId: string): Promise<boolean> => {
      const answer = await recovery.askUntilFresh(() =>
        this.#ask(name, (session) => (session as Required<Session>).reassign({ name, id, token, keepMs, newId })),
      );
      recovery.forget(id);
      if (answer.state !== 'gone') recovery.remember({ ...ticket, id: newId }, answer, settings.leaseMs / 3);
      return answer.state !== 'gone';
    };
    // The move tells the locker that remembers the ticket to forget it, and the store may fail before we have the answer. So we
    // must remember the ticket first. A move to its own id changes nothing, and tells us what a write-back needs.
    if (recovery.wouldLose(id) && !(await moveTo(id))) return false;
    return moveTo(store.newKeptTicketId('owned'));
  }

  /** For a ticket that was given to `keep` without a `keepMs`. */
  renew(ticket: TicketRef): Promise<Standing | Gone> {
    return this.#ask(ticket.name, (session) => session.renew(ticket));
  }

  /** Removes such a ticket in the background, for as long as it could be there. A `close` waits for that. */
  discard(ticket: TicketKey & Pick<TicketRequest, 'keepMs'>): void {
    this.#locker.store.leave(ticket, undefined, ticket.keepMs);
  }

  /** Calls back when the store next answers or refuses. Asking does not keep the process alive. */
  whenBack(onBack: () => void): void {
    const request: StoreRequest = this.#locker.store.request('prompt', {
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
    const locker = this.#locker;
    if (this.#isForLocker) return locker.store.ask(send, { name, until: locker.drained, onLateAnswer });
    const under = Scope.current();
    if (!locker.accepts(under)) return Promise.reject(new LockClosedError(name));
    const until = under?.hasOpenHold(locker) ? locker.drained : locker.closing;
    return locker.store.ask(send, { name, until, onLateAnswer });
  }
}
