/**
 * The driver contract. A driver is a leased FIFO of tickets for each name, and nothing more: timeouts, retries,
 * renewal, loss, batching and reentrancy are core's.
 *
 * Any request may run twice or arrive late, even after its own `leave`. A rejection means that the outcome is unknown,
 * and core asks again, unless it is a `StoreRefusal`. A `StoreGrace` means that nothing was done, and that it must ask later.
 *
 * The optional members are abilities that a driver may lack. Code that wraps a session must pass them on.
 */
export const DRIVER_CONTRACT = 1;

/** The most callers, and so the most tokens, in one ticket. */
export const MAX_CALLERS = 1024;

/** The `limit` of a ticket that shares with any number of others. No weight or limit is larger. */
export const NO_LIMIT: number = 2_147_483_647;

/** The id of the entry by which `Session.inspectInDetail` shows a grace. */
export const GRACE_ID = 'grace';

/** A store for locks, as a function such as `redisDriver` returns it. Pass it to `createLocker`. */
export interface Driver {
  readonly contract: typeof DRIVER_CONTRACT;
  /** True for a store inside this process, on which a very short lease is no mistake. */
  readonly isInProcess?: boolean;
  /** Called once by each locker. Problems with the store surface from the session's calls, not from here. */
  open(options: SessionOptions): Session;
  /** Set if another thread can renew a session's tickets. Without it, an event loop that is blocked for a lease loses its holds. */
  readonly keeper?: KeeperPlan | undefined;
}

/**
 * How core's *keeper* reaches the store. That is a worker thread, which renews a locker's holds while its event loop is blocked.
 * Core calls both methods once for each locker, no later than its first hold. If one throws, the locker has no keeper, and the
 * error of a lost hold repeats the message.
 */
export interface KeeperPlan {
  /** The folder of the driver's `fairlock-keeper.js`, which is a CommonJS `KeeperModule`. */
  folder(): string;
  /** Plain data for `openKeeper`. It must lead to the very store and keys that `open` does. */
  settings(): unknown;
  /** True if renewing one of a locker's tickets keeps its others alive too. The keeper then removes those that should expire. */
  readonly sharesLease?: boolean;
}

/** What a driver's `fairlock-keeper.js` exports. It is loaded in the keeper's thread, once an event loop is blocked. */
export interface KeeperModule {
  /** `options` are those of the locker's own session, which is still open and must not be disturbed. */
  openKeeper(settings: unknown, options: SessionOptions): KeeperSession;
}

/** Renews the tickets of another session of the same locker. It needs `leave` only if the plan has `sharesLease`. */
export type KeeperSession = Pick<Session, 'renew' | 'close' | 'recoveryMs' | 'beat' | 'reclaim'> &
  Partial<Pick<Session, 'leave'>>;

/** What a locker tells its driver when it opens a session. */
export interface SessionOptions {
  /** Unique to the locker; letters and digits. */
  readonly lockerId: string;
  readonly label: string;
  readonly leaseMs: number;
  /** Notices may be lost, late or repeated, but never untrue. */
  readonly notify: (notice: Notice) => void;
}

/** One locker's connection to the store. The store keeps a queue of tickets for each lock name. */
export interface Session {
  /** Resolves if the store answers and is usable. */
  ready(): Promise<void>;
  /** Appends a ticket. While the store has one with this id, a repeat keeps its place and its token. */
  enqueue(request: TicketRequest): Promise<Enqueued | Busy>;
  /** Extends the ticket's lease and drops expired tickets that block it. Never revives. */
  renew(ticket: TicketRef): Promise<Standing | Gone>;
  /** Removes this session's ticket with that id, in any state, and notifies whoever is now admitted. Idempotent. */
  leave(ticket: TicketKey): Promise<void>;
  /** Like `leave`, for any locker's ticket if it has that token. Its locker is notified too. */
  evict(ticket: TicketRef): Promise<void>;
  /** The live tickets, front first. */
  inspect(name: string): Promise<TicketInfo[]>;
  /** The names that have a live ticket, in any order. */
  names(): Promise<string[]>;
  /** Frees connections and timers without waiting for a silent store. Tickets that remain are left to expire. */
  close(): Promise<void>;

  /** Like `inspect`, and with the details that the store knows of each ticket. It is for people, and may cost more. */
  inspectInDetail?(name: string): Promise<TicketInfo[]>;
  /**
   * Set if the store evicts this locker's holders once its connection has been gone for this long. The session must send
   * the notice `missed` when it sees that connection break. Core then gives up every hold that the store does not confirm
   * within most of this time.
   */
  readonly takeoverMs?: number | undefined;
  /**
   * For a session with `takeoverMs`. The locker is closing while work under this ticket still runs, so the end of its
   * connection is not a death. From now on, only the end of its lease may drop the ticket.
   */
  detach?(ticket: TicketRef): Promise<void>;
  /**
   * Makes any locker's ticket this session's, under a new id, in one step. It keeps its place and its tokens, and a late
   * request with the old id no longer finds it. If the new id is there already, this is a repeat, and changes nothing. That is also so
   * if the two ids are the same, which is how core asks for a kept ticket's `expiresAt`.
   *
   * A store that can forget puts off the reassignment of a kept ticket during a grace. When it takes one from another locker, it
   * tells that locker `gone`, so that the old id is not written back.
   */
  reassign?(request: Reassignment): Promise<Standing | Gone>;

  /**
   * Set if the store can forget tickets, as in a restart or a failover. When it finds that it may have, it begins a new
   * *epoch*, and grants nothing for a *grace* of at least this long. Core lets a holder go on for only 90% of this time
   * without an answer from its ticket's epoch. Such a session must have `beat` and `reclaim`.
   */
  readonly recoveryMs?: number | undefined;
  /** The epoch that a `Standing` for this name would have now. One beat vouches for all of the locker's holds in that epoch. */
  beat?(name: string): Promise<string | undefined>;
  /**
   * Core sends this in place of `renew` for a ticket with an open hold, and for a kept ticket after a new epoch has begun. Outside a
   * grace it is a renewal, except that it does not extend a kept ticket. During one, it writes the ticket back as it is
   * described, unless it has left, or been evicted or reassigned, in this grace. Of two holders that exclude each other, the
   * larger token wins. If their tokens are equal, a reservation wins, whose id begins with `owned-`, and of two reservations the
   * one that lasts longer. Otherwise the one that is not kept wins.
   *
   * A reservation that stays under another id answers for the one that is asked about, in a grace or not. It may be from an old
   * copy of the data, and then the locker that asks is the only one that can write it back after another loss.
   */
  reclaim?(request: Reclaim): Promise<Standing | Gone>;
}

/** Identifies a ticket, which is one place in a lock's queue. */
export interface TicketKey {
  readonly name: string;
  /** Unique across lockers; letters, digits and `-`. */
  readonly id: string;
}

/** A ticket is its id and its first token: a late copy of an enqueue can bring the id back with another token. */
export interface TicketRef extends TicketKey {
  readonly token: number;
}

/** A ticket is admitted when its weight and those of all tickets ahead add up to no more than their smallest limit. */
export interface Share {
  readonly weight: number;
  readonly limit: number;
}

/** A ticket that `Session.enqueue` is to append to its queue. */
export interface TicketRequest extends TicketKey, Share {
  /** How many tokens to reserve. All are larger than any reserved for this name before. */
  readonly callers: number;
  /** A try: append only if the ticket would be admitted at once. */
  readonly onlyIfAdmitted: boolean;
  /** Text for `inspect` to show. */
  readonly value?: string | undefined;
  /** The ticket is never renewed, and stays this long whatever becomes of its locker. */
  readonly keepMs?: number | undefined;
}

/** `id` and `token` are those of the ticket as it is now. If it has expired or has another token, the answer is `gone`. */
export interface Reassignment extends TicketRef {
  readonly newId: string;
  /** As in a `TicketRequest`. Without it, the ticket starts a lease of this session's. */
  readonly keepMs?: number | undefined;
}

/** All that the store needs to write back a ticket that it has forgotten. */
export interface Reclaim extends TicketRef, Share {
  readonly callers: number;
  readonly value?: string | undefined;
  /**
   * For a kept ticket: the `expiresAt` that the store gave it. It is a time and not a duration, because a request that comes late
   * must not bring back a ticket that has expired. Larger tokens may have held since.
   */
  readonly expiresAt?: number | undefined;
  /** False only for a kept ticket that waited. It goes back among the waiters, in the order of its token. */
  readonly isHeld: boolean;
}

/** The answer about a ticket that the store has: whether it holds, and for how long it will live. */
export interface Standing {
  readonly state: 'held' | 'waiting';
  /** How long the ticket is sure to live, counted from when the session's method was called. */
  readonly ttlMs: number;
  /** For a waiter: when a lease ahead of it runs out. A store that expires tickets and notifies by itself omits it. */
  readonly dueInMs?: number | undefined;
  /** For a waiter: the label of a holder. */
  readonly holder?: string | undefined;
  /** For a session with `recoveryMs`: the store's epoch. It is omitted while the store cannot forget the ticket. */
  readonly epoch?: string | undefined;
  /** With `epoch`, in answer to a request with a `keepMs`: when it ends, in milliseconds on the store's clock. */
  readonly expiresAt?: number | undefined;
  /** For a waiter during a grace: when that ends. Such an answer has no `ahead`, and its `dueInMs` is no later than this. */
  readonly opensInMs?: number | undefined;
}

/** The answer of `Session.enqueue` when the ticket is in the queue. */
export interface Enqueued extends Standing {
  /** The first of the reserved tokens. */
  readonly token: number;
  /** For a waiter: the ticket directly ahead. It lets core pass the lock between its own tickets without the store. */
  readonly ahead?: { readonly id: string; readonly token: number } | undefined;
}

/** The answer to a try that would have had to wait. No ticket was appended. */
export interface Busy {
  readonly state: 'busy';
  readonly holder?: string | undefined;
}

/** Definite: the store does not have this ticket. */
export interface Gone {
  readonly state: 'gone';
}

/** One live ticket, as `Session.inspect` lists it. */
export interface TicketInfo extends Share {
  readonly id: string;
  readonly token: number;
  readonly state: 'held' | 'waiting';
  readonly label: string;
  readonly callers: number;
  readonly ageMs: number | null;
  readonly value?: string | undefined;
  /** A detail: when its lease, or its `keepMs`, ends. */
  readonly expiresInMs?: number | undefined;
  /** A detail: whether its locker has a connection to the store. A driver that cannot tell omits it. */
  readonly isConnected?: boolean | undefined;
}

/** Tells a locker that one of its tickets has been granted, or has been removed. */
export type TicketNotice = TicketRef & { readonly type: 'granted' | 'gone' };

/** The link broke or came back, so notices may have been lost and the store may have restarted. */
export interface MissedNotice {
  readonly type: 'missed';
  /** For a session with `takeoverMs`: true if the connection by which the store knows that it lives is up now. */
  readonly isConnected?: boolean | undefined;
}

/** What a session tells its locker without being asked, through `SessionOptions.notify`. */
export type Notice = TicketNotice | MissedNotice;
