import type { Driver, Gone, Notice, Session, SessionOptions, Standing, TicketRef } from '@fairlock/core';
import type { Referee } from './checkers.js';
import type { Recovery } from './ledger.js';
import { TicketHistory } from './ticket-history.js';
import { type Row, type Sender, WatchfulStore } from './watchful-store.js';
import { type Core, Machine, type World } from './world.js';

export const LEASE_MS = 1_000;
export const LONGEST_DELAY_MS: number = 2.5 * LEASE_MS;
/** After a promotion, a locker's look-up may lead to the old primary for this long. The grace is longer by as much. */
const PROMOTION_MS = 400;
/** A locker counts on a lease for at least this long, however fast its clock is. */
const SURE_LEASE_MS = 0.8 * LEASE_MS;

/** More requests than these about one ticket can only come from a locker that asks again at every answer. */
const HOT_LOOP = { requests: 20, ms: 100 };

/** The chance of each fault, for each message. */
export interface Weather {
  drop: number;
  delay: number;
  duplicate: number;
  error: number;
}

export const CALM: Weather = { drop: 0, delay: 0, duplicate: 0, error: 0 };

type Server = { open(sender: Sender): Session };

/** The memory driver, a model that sees connections, or that model with a `recoveryMs`. Only the last one ever forgets. */
export type StoreKind = 'memory' | 'watchful' | { readonly recoveryMs: number; readonly isNew: boolean };

/** One locker's way to the store. */
export class Link {
  requestsCutUntil = 0;
  repliesCutUntil = 0;
  /** Messages from before a reconnect are lost. */
  generation = 0;
  options: SessionOptions | undefined;
  /** The store sees no connection from `downSince` until `downUntil`. */
  downSince: number = -Infinity;
  downUntil: number = -Infinity;
  /** Whether the locker believes that its connection is up. */
  isListening = true;
  isClosed = false;
  /** The latest time at which one of its messages was lost or late. */
  troubledUntil: number = -Infinity;
  /** Set while it is connected to a primary that has been replaced. Its look-up leads there too, until `movesAt`. */
  stale: { readonly server: Server; readonly movesAt: number } | undefined;

  /** A locker of an `old` release says nothing of its connection. */
  constructor(readonly kind: { readonly takeoverMs?: number | undefined; readonly isOld?: boolean } = {}) {}
}

/** A store, behind a network that delays, drops, duplicates and so reorders messages. */
export class Network {
  weather: Weather = CALM;
  readonly history: TicketHistory;
  /** Set if the store can forget. */
  readonly recovery: Recovery | undefined;
  /** Whether a restart has taken any time. */
  wasDown = false;
  /** Each time that it has forgotten anything, and whether it went on from a file or a replica. */
  readonly losses: { readonly at: number; readonly isFromCopy: boolean }[] = [];
  /** Called when the store evicts the holder of a locker that has closed. */
  onClosedTakenForDead: (() => void) | undefined;
  onBeat: ((link: Link) => void) | undefined;
  readonly #world: World;
  readonly #core: Core;
  readonly #referee: Referee;
  readonly #clock: Machine;
  readonly #links = new Map<Link, Machine>();
  /** The tickets that the primary has been told to evict since it last forgot. */
  readonly #evicted = new Set<string>();
  #primary: Server;
  #promotedAt = -Infinity;
  #downUntil = -Infinity;

  constructor(world: World, core: Core, referee: Referee, kind: StoreKind) {
    this.#world = world;
    this.#core = core;
    this.#referee = referee;
    const clock = new Machine(world, 'store', 1);
    this.#clock = clock;
    if (typeof kind === 'string') {
      this.#primary = kind === 'memory' ? core.memoryDriver({ clock }) : new WatchfulStore(core, clock);
    } else {
      this.recovery = { ms: kind.recoveryMs, follows: (rule) => rule !== core.storeLacks };
      this.#primary = new WatchfulStore(core, clock, { recovery: this.recovery, rows: [], extraMs: 0 });
      if (!kind.isNew) this.#model.skipFirstGrace();
    }
    this.history = new TicketHistory(world, this.recovery?.ms ?? 0);
  }

  /** When it last forgot anything. */
  get lostAt(): number {
    return this.losses.at(-1)?.at ?? -Infinity;
  }

  /** A session with no network in its way. */
  get operator(): Required<Session> {
    const options = { lockerId: 'operator', label: 'operator', leaseMs: LEASE_MS, notify: () => {} };
    return this.#primary.open(this.#senderOf(this.#clock, new Link(), options)) as Required<Session>;
  }

  /** Breaks the connection by which notices come. The locker sees that within 20 ms, and connects again after `downMs`. */
  reconnect(link: Link, downMs = 0): void {
    const world = this.#world;
    const seenInMs = world.dice.between(0, 20);
    link.generation++;
    if (world.now >= link.downUntil) link.downSince = world.now;
    link.downUntil = Math.max(link.downUntil, world.now + seenInMs + downMs);
    const tell = (): void => {
      link.isListening = world.now >= link.downUntil;
      link.options?.notify({ type: 'missed', isConnected: link.isListening });
    };
    for (const ms of [seenInMs, seenInMs + downMs + 0.001]) world.after(ms, () => this.#links.get(link)?.do(tell));
  }

  /** Whether a restart has kept the store from answering at some time in the last `ms`. */
  wasDownWithin(ms: number): boolean {
    return this.wasDown && this.#world.now - ms <= this.#downUntil;
  }

  /** What a file or a replica would have if it were written now. */
  copy(): Row[] {
    return this.#model.copy();
  }

  /** No connection breaks, so only the store's answers show it. */
  flush(): void {
    this.#noteLoss();
    this.#model.flush();
  }

  evictKey(name: string): void {
    this.#noteLoss(name);
    this.#model.evictKey(name);
  }

  restart(rows: Row[], downMs: number): void {
    if (!this.#replacePrimary(rows, 0)) return;
    this.#downUntil = this.#world.now + downMs;
    this.wasDown ||= downMs > 0;
    for (const link of this.#links.keys()) {
      link.stale = undefined;
      this.reconnect(link, downMs);
    }
  }

  /** The old primary goes on answering. Some lockers have their connections to it closed, and the others must find out. */
  failOver(rows: Row[]): void {
    const [world, server] = [this.#world, this.#model];
    if (!this.#replacePrimary(rows, this.recovery?.follows('longer-grace-after-promotion') ? PROMOTION_MS : 0)) return;
    this.#promotedAt = world.now;
    server.doubt(this.splitMs);
    for (const link of this.#links.keys()) {
      if (link.stale) continue;
      const afterMs = world.dice.pick([0, world.dice.between(0, PROMOTION_MS), PROMOTION_MS]);
      link.stale = { server, movesAt: world.now + afterMs };
      const { stale } = link;
      world.after(world.dice.pick([afterMs, 3 * LEASE_MS]), () => link.stale === stale && this.#move(link));
    }
  }

  /** Evicts a ticket as an operator does who has looked at the queue a moment ago. */
  evict(ticket: TicketRef): Promise<void> {
    return this.#evict(this.operator, ticket, true);
  }

  driver(machine: Machine, link: Link): Driver {
    this.#links.set(link, machine);
    return { contract: 1, open: (options) => this.#open(machine, link, options) };
  }

  /** For this long after a promotion, a hold may begin on the old primary's word. */
  get splitMs(): number {
    return PROMOTION_MS + (this.recovery?.ms ?? 0);
  }

  get #model(): WatchfulStore {
    return this.#primary as WatchfulStore;
  }

  /** It does nothing, and returns false, while the last restart or failover is still under way. */
  #replacePrimary(rows: Row[], extraMs: number): boolean {
    if (this.#world.now < Math.max(this.#promotedAt + PROMOTION_MS, this.#downUntil + LEASE_MS / 2)) return false;
    this.#noteLoss(undefined, rows.length > 0 || extraMs > 0);
    this.#primary = new WatchfulStore(this.#core, this.#clock, { recovery: this.recovery as Recovery, rows, extraMs });
    return true;
  }

  #noteLoss(name?: string, isFromCopy = false): void {
    this.#world.log(() => `the store forgets ${name ?? 'every lock'}`);
    this.losses.push({ at: this.#world.now, isFromCopy });
    this.#evicted.clear();
    this.history.onLoss(name, (each) => this.#model.isOpen(each));
  }

  #move(link: Link): void {
    this.#world.log(() => `${this.#links.get(link)?.name} moves to the new primary`);
    link.stale = undefined;
    this.reconnect(link);
  }

  #evict(session: Session, ticket: TicketRef, isOnPrimary: boolean): Promise<void> {
    this.history.excuse(ticket.token, 'force-released');
    if (isOnPrimary) this.#evicted.add(`${ticket.id} ${ticket.token}`);
    return session.evict(ticket);
  }

  #senderOf(machine: Machine, link: Link, { lockerId, label, leaseMs, notify }: SessionOptions): Sender {
    const world = this.#world;
    const server = link.stale?.server ?? this.#primary;
    const isHere = (): boolean => server === (link.stale?.server ?? this.#primary);
    return {
      lockerId,
      label,
      leaseMs,
      notify: (notice) => isHere() && notify(notice),
      takeoverMs: link.kind.takeoverMs,
      isListening: link.isListening && !link.kind.isOld,
      serial: world.stamp(),
      isConnected: () => !machine.isCrashed && !link.isClosed && world.now >= link.downUntil && isHere(),
      onDropped: (token, why) => {
        const isSplit = world.now < this.#promotedAt + this.splitMs && server !== this.#primary && !isHere();
        if (isSplit && why === 'expiry') this.history.excuse(token, 'expired on the old primary');
        if (why === 'expiry') return;
        world.log(() => `the store takes ${machine.name} for dead`);
        // A locker that has moved to a new primary ended its connection to this one by moving, and not by closing.
        if (link.isClosed && !machine.isCrashed && isHere()) this.onClosedTakenForDead?.();
        // This is the promise that takeover gives up. A holder that was running must have given up its hold by now.
        if (machine.wasPausedSince(link.downSince)) this.history.excuse(token, 'paused during a takeover');
      },
    };
  }

  #open(machine: Machine, link: Link, options: SessionOptions): Session {
    const [world, history] = [this.#world, this.history];
    link.options = options;
    /** By id: the tickets that this locker has been sure of all along, and when it sent the latest request that confirmed each. */
    const known = new Map<string, { readonly token: number; readonly at: number }>();
    const toLocker = (what: string, message: unknown, deliver: () => void): void => {
      const { generation } = link;
      this.#transmit(link, link.repliesCutUntil, () =>
        machine.do(() => {
          if (generation !== link.generation) return;
          world.log(() => `${machine.name} gets ${what} ${show(message)}`);
          deliver();
        }),
      );
    };
    const notify = (notice: Notice): void => {
      if (world.now < link.downUntil) return;
      toLocker('notice', notice, () => {
        if (notice.type === 'gone') known.delete(notice.id);
        options.notify(notice);
      });
    };
    const throughNetwork = { ...options, notify };
    const call = <T>(what: string, message: unknown, perform: Operation<T>): Promise<T> =>
      new Promise((resolve, reject) => {
        if (world.dice.chance(this.weather.error)) {
          link.troubledUntil = Math.max(link.troubledUntil, world.now);
          machine.sleep(world.dice.between(0, 9)).then(() => reject(new Error('reset')));
        }
        if (machine.isCrashed || world.now < this.#downUntil) return;
        const sender = this.#senderOf(machine, link, throughNetwork);
        const server = link.stale?.server ?? this.#primary;
        this.#transmit(link, link.requestsCutUntil, () => {
          // A request that was sent to one server never reaches another.
          if (server !== (link.stale?.server ?? this.#primary)) return;
          const { stale } = link;
          world.log(() => `the ${stale ? 'old primary' : 'store'} runs ${machine.name}'s ${what} ${show(message)}`);
          const isLookedUp = stale && world.now >= stale.movesAt && this.recovery?.follows('look-up');
          const moveOn = (): void => {
            if (link.stale === stale) this.#move(link);
            reject(new Error('another server has become the primary'));
          };
          const reply = (answer: unknown, deliver: () => void): void =>
            toLocker(`the answer to ${what}`, answer, isLookedUp ? moveOn : deliver);
          perform(server.open(sender) as Required<Session>, stale && this.#promotedAt).then(
            (answer) => reply(answer, () => resolve(answer)),
            (error) =>
              error instanceof this.#core.StoreGrace ? reply(error, () => reject(error)) : Promise.reject(error),
          );
        });
      });
    const askedAt = new Map<string, number[]>();
    const confirm = (what: string, ticket: TicketRef, perform: Operation<Standing | Gone>, id = ticket.id) => {
      const at = world.now;
      const recent = [...(askedAt.get(id) ?? []), at].filter((each) => each > at - HOT_LOOP.ms);
      askedAt.set(id, recent);
      if (recent.length > HOT_LOOP.requests) this.#referee.report('hot loop', `${machine.name} keeps sending ${what}`);
      return call(what, ticket, async (session, replacedAt) => {
        const answer = await perform(session, replacedAt);
        history.onAnswer(ticket.token, answer, replacedAt);
        // A reservation is answered for under any of its ids.
        const isBack = answer.state !== 'gone' && !replacedAt && !id.startsWith('owned-');
        if (isBack && this.#evicted.has(`${id} ${ticket.token}`) && what === 'reclaim')
          this.#referee.report('revival', `the force-released ticket with token ${ticket.token} came back`);
        return answer;
      }).then((answer) => {
        const isSure = what === 'reassign' || world.now < (known.get(id)?.at ?? -Infinity) + SURE_LEASE_MS;
        if (answer.state !== 'gone' && isSure) known.set(id, { token: ticket.token, at });
        else known.delete(id);
        return answer;
      });
    };
    const firstSentAt = new Map<string, number>();
    return {
      ready: () => call('ready', undefined, (session) => session.ready()),
      enqueue: (request) => {
        const sentAt = firstSentAt.get(request.id) ?? world.stamp();
        const at = firstSentAt.has(request.id) ? -Infinity : world.now;
        firstSentAt.set(request.id, sentAt);
        return call('enqueue', request, async (session, replacedAt) => {
          const answer = await session.enqueue(request);
          if (answer.state === 'busy') return answer;
          history.add({ ...request, token: answer.token, sentAt, link });
          history.onAnswer(answer.token, answer, replacedAt);
          if (!known.has(request.id)) known.set(request.id, { token: answer.token, at });
          return answer;
        });
      },
      renew: (ticket) => confirm('renew', ticket, (session) => session.renew(ticket)),
      reclaim: (ticket) => confirm('reclaim', ticket, (session) => session.reclaim(ticket)),
      beat: (name) => {
        this.onBeat?.(link);
        return call('beat', name, (session) => session.beat(name));
      },
      leave: (key) => {
        const { token = 0, at = -Infinity } = known.get(key.id) ?? {};
        const ticket = history.get(token);
        if (ticket && world.now < at + SURE_LEASE_MS) ticket.wasLeftFreely = true;
        known.delete(key.id);
        return call('leave', key, (session) => session.leave(key));
      },
      evict: (ticket) => call('evict', ticket, (session, replacedAt) => this.#evict(session, ticket, !replacedAt)),
      inspect: (name) => call('inspect', name, (session) => session.inspect(name)),
      inspectInDetail: (name) => call('inspect', name, (session) => session.inspectInDetail(name)),
      names: () => call('names', undefined, (session) => session.names()),
      reassign: (request) => {
        const { id, token, newId, keepMs } = request;
        const reassign: Operation<Standing | Gone> = async (session) => {
          const answer = await session.reassign(request);
          if (answer.state === 'gone') return answer;
          if (keepMs !== undefined) history.onKept(newId, answer);
          else if (!history.onAdoption(token, id, newId, answer))
            this.#referee.report('revival', `the pass with token ${token} was adopted after it had expired`);
          return answer;
        };
        known.delete(id);
        return confirm('reassign', request, reassign, newId);
      },
      takeoverMs: this.#primary instanceof WatchfulStore ? link.kind.takeoverMs : undefined,
      recoveryMs: this.recovery?.ms,
      detach: (ticket) => call('detach', ticket, async (session) => session.detach?.(ticket)),
      close: async () => {
        link.isClosed = true;
      },
    };
  }

  #transmit(link: Link, cutUntil: number, arrive: () => void): void {
    const { dice, now } = this.#world;
    const late = (): number => dice.between(0, dice.pick([30, 300, LONGEST_DELAY_MS]));
    if (now >= cutUntil && dice.chance(this.weather.duplicate)) this.#world.after(late(), arrive);
    const isLost = now < cutUntil || dice.chance(this.weather.drop);
    const isLate = !isLost && dice.chance(this.weather.delay);
    const ms = isLost ? 0 : isLate ? late() : dice.between(0.1, 3);
    if (isLost || isLate) link.troubledUntil = Math.max(link.troubledUntil, now + ms);
    if (!isLost) this.#world.after(ms, arrive);
  }
}

/** What a server does for one request. `replacedAt` is set if it is the primary no longer. */
type Operation<T> = (session: Required<Session>, replacedAt: number | undefined) => Promise<T>;

/** Without the lockers' random ids, which the packed text of a list of waits has too, so that a replay gives the same lines. */
function show(message: unknown): string {
  return JSON.stringify(message)?.replace(/[0-9a-f]{20,}-?|(?<=\\"text\\":\\")[^\\]+/g, '#') ?? '';
}
