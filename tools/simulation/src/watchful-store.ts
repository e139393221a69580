// A model of a store that sees which lockers are connected, and that may forget, as Redis and PostgreSQL do. It follows the
// driver contract and the rules of the Redis script, as plainly as it can and with no regard for speed.
import type { Clock, Gone, Reclaim, Session, SessionOptions, Standing, TicketRequest } from '@fairlock/core';
import { Ledger, type Recovery } from './ledger.js';
import type { Core } from './world.js';

/** How long a waiter's locker may be without a connection. As on Redis, that is a sixth of `recoveryMs` if there is one. */
const ABSENCE_MS = 500;
/** So many that the clock has passed a ticket's last token before any message can arrive. */
const TOKENS_PER_MS = 1_000_000;

const GONE: Gone = { state: 'gone' };

type NewTicket = Omit<Reclaim, 'expiresAt'> & Pick<TicketRequest, 'keepMs'>;

const isReservation = ({ id }: { readonly id: string }): boolean => id.startsWith('owned-');

/** The locker that sends a request, and what the request says of its connection. */
export interface Sender extends SessionOptions {
  readonly takeoverMs: number | undefined;
  /** Whether the locker believed its connection to be up. An old release never says so. */
  readonly isListening: boolean;
  /** A connection delivers requests in order, so the store goes by what the latest one says. */
  readonly serial: number;
  /** The truth, as the store sees it. */
  isConnected(): boolean;
  onDropped(token: number, why: 'expiry' | 'takeover'): void;
}

export interface Row extends Omit<TicketRequest, 'onlyIfAdmitted'> {
  readonly token: number;
  readonly since: number;
  sender: Sender;
  expiresAt: number;
  isHeld: boolean;
  /** Its locker may have chained it, so it may hold already. */
  mayHold: boolean;
  absentSince: number | undefined;
}

/** How a server that can forget begins. */
export interface Start {
  readonly recovery: Recovery;
  /** What it has from a file or from its primary. */
  readonly rows: Row[];
  /** What a promotion adds to each grace of the whole server. */
  readonly extraMs: number;
}

export class WatchfulStore {
  readonly #core: Core;
  readonly #clock: Clock;
  readonly #start: Start | undefined;
  /** Each lock's holders come before its waiters. */
  #rows: Row[];
  /** The locks that it has from another server, and has yet to touch. */
  readonly #inherited: Set<string>;
  #ledger: Ledger | undefined;
  #lastToken = 0;
  #splitEndsAt = -Infinity;

  /** Without `start`, it never forgets. */
  constructor(core: Core, clock: Clock, start?: Start) {
    this.#core = core;
    this.#clock = clock;
    this.#start = start;
    this.#rows = start?.rows ?? [];
    this.#inherited = new Set(this.#rows.map(({ name }) => name));
  }

  /** As if it had been in use for some time. */
  skipFirstGrace(): void {
    if (this.#start) this.#ledger = new Ledger(this.#clock, this.#start.recovery, 0);
  }

  /** What a file or a replica has. No other server can tell whether these lockers are connected. */
  copy(): Row[] {
    return this.#rows.map((row) => ({ ...row, sender: { ...row.sender, isListening: false }, absentSince: undefined }));
  }

  flush(): void {
    this.#rows = [];
    this.#ledger = undefined;
  }

  evictKey(name: string): void {
    const deadlines = this.#rows.filter((row) => row.name === name).map(({ expiresAt }) => expiresAt);
    this.#ledger?.onKeyEvicted(name, deadlines);
    this.#rows = this.#rows.filter((row) => row.name !== name);
  }

  /** Its replica has gone, so for this long a holder that seems dead may only have moved there. */
  doubt(ms: number): void {
    this.#splitEndsAt = this.#clock.now() + ms;
    this.#ledger?.doubt(this.#splitEndsAt);
  }

  isOpen(name: string): boolean {
    return this.#ledger?.isOpen(name) === true;
  }

  open(sender: Sender): Session {
    const inspect = (name: string): ReturnType<Core['withStates']> =>
      this.#core.withStates(
        this.#live(name).map((row) => ({ ...row, label: row.sender.label, ageMs: this.#clock.now() - row.since })),
      );
    return {
      ready: async () => this.#putOff(this.#touch('')),
      beat: async (name) => {
        this.#touch(name);
        return this.#ledger?.epoch;
      },
      enqueue: async (request) => this.#enqueue(request, sender),
      renew: async ({ name, id, token }) => {
        const opensAt = this.#touch(name);
        const row = this.#find(name, id, token);
        // In a grace, a ticket that seems to hold may be stale, and only its reclaim shows that it is not.
        if (row?.isHeld) this.#putOff(opensAt);
        if (row) row.expiresAt = this.#clock.now() + sender.leaseMs;
        return this.#answer(row, sender);
      },
      reclaim: async ({ expiresAt, ...ticket }) => {
        const { name, id, token, isHeld } = ticket;
        const opensAt = this.#touch(name, id);
        let keepMs = expiresAt === undefined ? undefined : expiresAt - this.#clock.now();
        if (keepMs !== undefined && !this.#follows('kept-ticket-keeps-its-end')) keepMs = sender.leaseMs;
        if (keepMs !== undefined && keepMs <= 0) return GONE;
        const request = { ...ticket, keepMs };
        let row = this.#find(name, id, token);
        const twin = !row && isReservation(request) && this.#twinOf(request, opensAt !== undefined);
        if (twin) return { state: 'held', ttlMs: twin.expiresAt - this.#clock.now(), epoch: this.#ledger?.epoch };
        if (opensAt && (!row || (isHeld && !row.isHeld))) row = this.#writeBack(request, sender);
        if (row && keepMs === undefined) row.expiresAt = this.#clock.now() + sender.leaseMs;
        return this.#answer(row, sender);
      },
      detach: async ({ name, id, token }) => {
        this.#touch(name);
        this.#answer(this.#find(name, id, token), { ...sender, isListening: false });
      },
      reassign: async ({ name, id, token, newId, keepMs }) => {
        const opensAt = this.#touch(name);
        const row = this.#find(name, id, token);
        if (this.#find(name, newId)) return this.#answer(this.#find(name, newId, token), sender);
        // In a grace, a pass or a reservation may be a stale one whose successor has yet to reclaim.
        if (keepMs === undefined || !row?.isHeld || isReservation(row)) this.#putOff(opensAt);
        if (!row) return GONE;
        const isFromAnother = row.sender.lockerId !== sender.lockerId && this.#follows('earlier-locker-is-told');
        if (this.#ledger && (keepMs === undefined || isFromAnother))
          row.sender.notify({ type: 'gone', name, id, token });
        this.#bar(name, id);
        Object.assign(row, { id: newId, keepMs, sender, expiresAt: this.#clock.now() + (keepMs ?? sender.leaseMs) });
        return this.#answer(row, sender);
      },
      leave: async ({ name, id }) => {
        this.#touch(name);
        this.#bar(name, id);
        this.#remove(this.#find(name, id));
        this.#settle(name);
      },
      evict: async ({ name, id, token }) => {
        const opensAt = this.#touch(name);
        // In a grace, it may be back under the other id of a transfer.
        const byId = this.#find(name, id);
        if (!opensAt && (byId?.token ?? token) !== token) return;
        const row =
          byId?.token === token
            ? byId
            : this.#live(name).find((each, at) => opensAt && at === 0 && each.token === token);
        if (this.#follows('no-reclaim-after-force-release')) this.#bar(name, String(token));
        this.#remove(row, 'tell');
        this.#settle(name);
      },
      inspect: async (name) => {
        this.#putOff(this.#touch(name));
        return inspect(name);
      },
      inspectInDetail: async (name) => {
        const opensAt = this.#touch(name);
        return opensAt ? [this.#core.graceEntry(opensAt - this.#clock.now()), ...inspect(name)] : inspect(name);
      },
      names: async () => {
        const names = [...new Set(this.#rows.map(({ name }) => name))];
        for (const name of names) this.#touch(name);
        return names.filter((name) => this.#live(name).length > 0);
      },
      close: async () => {},
    };
  }

  #enqueue(request: TicketRequest, sender: Sender): Awaited<ReturnType<Session['enqueue']>> {
    const { name, id, onlyIfAdmitted, keepMs } = request;
    const opensAt = this.#touch(name);
    this.#settle(name);
    const queue = this.#live(name);
    let row = this.#find(name, id);
    if (onlyIfAdmitted || keepMs !== undefined || row?.isHeld) this.#putOff(opensAt);
    if (!row) {
      const isHeld = !opensAt && queue.every((each) => each.isHeld) && this.#admits(queue, request);
      if (!isHeld && onlyIfAdmitted) return { state: 'busy', holder: queue[0]?.sender.label };
      // An old primary may give out tokens for as long as the grace lasts.
      const from = opensAt && this.#follows('tokens-from-end-of-grace') ? opensAt : this.#clock.now();
      const token = Math.max(this.#lastToken + 1, Math.floor(from * TOKENS_PER_MS));
      row = this.#insert({ ...request, token, isHeld }, sender, undefined);
    }
    const standing = this.#answer(row, sender) as Standing;
    const ahead = opensAt ? undefined : this.#ahead(row).at(-1);
    return { ...standing, token: row.token, ahead: ahead && { id: ahead.id, token: ahead.token } };
  }

  /** Finds out whether the lock may have been forgotten, and returns the end of its grace if it is in one. */
  #touch(name: string, reclaimedId?: string): number | undefined {
    if (!this.#start) return undefined;
    const { recovery, extraMs } = this.#start;
    if (!this.#ledger) {
      this.#ledger = new Ledger(this.#clock, recovery, recovery.ms + extraMs);
      this.#ledger.doubt(this.#splitEndsAt);
    }
    // An inherited ticket may have left or been dropped since. A holder has until the end of the grace to reclaim.
    for (const row of this.#inherited.delete(name) ? this.#live(name) : []) {
      if (row.keepMs !== undefined) continue;
      if (!row.isHeld && this.#follows('inherited-waiters-go')) this.#remove(row);
      else if (row.id !== reclaimedId) row.expiresAt = Math.min(row.expiresAt, this.#ledger.opensAt);
    }
    return this.#ledger.touch(name)?.until;
  }

  #putOff(opensAt: number | undefined): void {
    if (opensAt) throw new this.#core.StoreGrace(opensAt - this.#clock.now());
  }

  #bar(name: string, id: string): void {
    this.#ledger?.graceOf(name)?.barred.add(id);
  }

  #follows(rule: Parameters<Recovery['follows']>[0]): boolean {
    return this.#start?.recovery.follows(rule) !== false;
  }

  /** A holder goes behind the other holders, and a waiter among the waiters by its token. */
  #writeBack(ticket: NewTicket, sender: Sender): Row | undefined {
    const { name, id, token, isHeld, keepMs } = ticket;
    const barred = this.#ledger?.graceOf(name)?.barred;
    if (barred?.has(id) || barred?.has(String(token))) return undefined;
    this.#remove(this.#find(name, id));
    const isRival = (other: Row): boolean =>
      isHeld &&
      (other.isHeld || other.token <= token) &&
      !this.#core.admits(other, ticket) &&
      // Of a giver and its adopter, one is a ghost and will expire, but the store cannot tell which.
      (other.token !== token || (other.keepMs ?? keepMs) !== undefined);
    const rivals = this.#live(name).filter(isRival);
    const isLater = (other: Row): boolean =>
      other.token > token || (other.token === token && this.#winsTie(other, ticket));
    if (rivals.some((other) => isLater(other) || !this.#follows('larger-token-wins'))) return undefined;
    for (const rival of rivals) {
      this.#bar(name, rival.id);
      this.#remove(rival, 'tell');
    }
    const behind = this.#live(name).find((other) => !other.isHeld && (isHeld || other.token >= token));
    return this.#insert(ticket, sender, behind);
  }

  /** The same reservation under another id, unless this one can be written back and lasts longer. */
  #twinOf({ name, token, keepMs = 0 }: NewTicket, isInGrace: boolean): Row | undefined {
    const twin = this.#live(name).find((row) => row.token === token && isReservation(row));
    const isShorter = twin && twin.expiresAt < this.#clock.now() + keepMs;
    return isInGrace && isShorter && this.#follows('longer-reservation-wins') ? undefined : twin;
  }

  /** Whether a row wins against a ticket with its own token that is being written back. */
  #winsTie(row: Row, ticket: NewTicket): boolean {
    if (isReservation(row) && isReservation(ticket)) return false;
    const hasReservation = isReservation(row) || isReservation(ticket);
    return hasReservation && this.#follows('reservation-wins-its-token')
      ? isReservation(row)
      : ticket.keepMs !== undefined;
  }

  #insert(ticket: NewTicket, sender: Sender, behind: Row | undefined): Row {
    const since = this.#clock.now();
    const expiresAt = since + (ticket.keepMs ?? sender.leaseMs);
    const row = { ...ticket, since, sender, expiresAt, mayHold: false, absentSince: undefined };
    this.#rows.splice(behind ? this.#rows.indexOf(behind) : this.#rows.length, 0, row);
    this.#lastToken = Math.max(this.#lastToken, row.token + row.callers - 1);
    return row;
  }

  /** A request about a ticket shows that its locker lives. */
  #answer(row: Row | undefined, sender: Sender): Standing | Gone {
    if (!row) return GONE;
    if (sender.lockerId === row.sender.lockerId && sender.serial >= row.sender.serial) row.sender = sender;
    row.absentSince = undefined;
    this.#settle(row.name, row);
    const now = this.#clock.now();
    const [ttlMs, epoch, grace] = [row.expiresAt - now, this.#ledger?.epoch, this.#ledger?.graceOf(row.name)];
    const lease = { ttlMs, epoch, expiresAt: row.keepMs === undefined ? undefined : row.expiresAt };
    if (row.isHeld) return { state: 'held', ...lease };
    if (grace) return { state: 'waiting', ...lease, dueInMs: grace.until - now, opensInMs: grace.until - now };
    const ahead = this.#ahead(row);
    const due = ahead.flatMap((each) => [each.expiresAt, this.#dropAt(each)]);
    const dueInMs = Math.min(...due.filter((at) => at > now)) - now;
    return { state: 'waiting', ...lease, dueInMs, holder: ahead[0]?.sender.label };
  }

  #settle(name: string, asker?: Row): void {
    if (this.#ledger?.graceOf(name)) return;
    for (const row of this.#live(name)) {
      if (!row.isHeld && !this.#admits(this.#ahead(row), row)) return;
      if (!row.isHeld && (row.mayHold || row === asker || !this.#isAbsent(row))) {
        row.isHeld = true;
        row.sender.notify({ type: 'granted', name, id: row.id, token: row.token });
      }
      if (row === asker || (row.isHeld && row.sender.takeoverMs === undefined)) continue;
      this.#markAbsent(name, asker);
      if (this.#clock.now() < this.#dropAt(row)) {
        if (row.isHeld) continue;
        return;
      }
      if (row.isHeld) row.sender.onDropped(row.token, 'takeover');
      this.#remove(row, 'tell');
    }
  }

  /** All absent tickets are marked at once, so that their times run together. */
  #markAbsent(name: string, asker: Row | undefined): void {
    for (const row of this.#live(name)) {
      row.absentSince = row !== asker && this.#isAbsent(row) ? (row.absentSince ?? this.#clock.now()) : undefined;
    }
  }

  #isAbsent({ sender, keepMs }: Row): boolean {
    return keepMs === undefined && sender.isListening && !sender.isConnected();
  }

  #dropAt({ absentSince = Infinity, isHeld, sender }: Row): number {
    if (!isHeld) return absentSince + (this.#start ? this.#start.recovery.ms / 6 : ABSENCE_MS);
    const from = this.#follows('no-takeover-in-doubt') ? this.#splitEndsAt : -Infinity;
    return Math.max(absentSince + (sender.takeoverMs ?? Infinity), from);
  }

  #admits(ahead: Row[], request: Row | TicketRequest): boolean {
    return this.#core.admits(ahead.reduce(this.#core.combine, this.#core.NO_SHARE), request);
  }

  #find(name: string, id: string, token?: number): Row | undefined {
    return this.#live(name).find((row) => row.id === id && (token ?? row.token) === row.token);
  }

  #ahead(row: Row): Row[] {
    const queue = this.#live(row.name);
    return queue.slice(0, queue.indexOf(row));
  }

  /** Drops the tickets of this name that have expired, and returns the others. */
  #live(name: string): Row[] {
    const now = this.#clock.now();
    for (const row of this.#rows) {
      if (row.name !== name || row.expiresAt > now) continue;
      row.sender.onDropped(row.token, 'expiry');
      this.#remove(row);
    }
    return this.#rows.filter((row) => row.name === name);
  }

  #remove(row: Row | undefined, tell?: 'tell'): void {
    if (!row) return;
    const { name, id, token } = row;
    const next = this.#rows.slice(this.#rows.indexOf(row) + 1).find((each) => each.name === name);
    if (next?.sender.lockerId === row.sender.lockerId && (row.isHeld || row.mayHold)) next.mayHold = true;
    this.#rows = this.#rows.filter((each) => each !== row);
    if (tell) row.sender.notify({ type: 'gone', name, id, token });
  }
}
