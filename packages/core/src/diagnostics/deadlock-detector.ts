import { type DeadlockStep, LockDeadlockError, LockError } from '../contract/errors.js';
import type { KeptTicket, StorePort } from '../locker/store-port.js';
import type { Runtime } from '../runtime/runtime.js';
import { Alarm } from '../runtime/scheduler.js';
import type { HoldIdentity } from '../runtime/waiter.js';
import type { DeadlockOutcome } from './advice.js';
import { Sighting } from './sighting.js';
import {
  type Deadlock,
  findDeadlocks,
  mayBeStuck,
  provenPartOf,
  type Queues,
  stepsOf,
  victimOf,
  type Wait,
} from './wait-graph.js';
import {
  LIST_KEEP_MS,
  type ListedWait,
  mostTellingFirst,
  readWaitLists,
  ticketFor,
  type WaitList,
  withinLimit,
} from './wait-list.js';
import type { WatchedCall } from './watched-call.js';

/** The pause between two rounds. A deadlock is confirmed about four rounds after its last wait has become suspect. */
const ROUND_MS = 200;
/** Every locker with a long wait reads every list, so the pause grows with what it has read, up to this. */
const LONGEST_ROUND_MS = 1_000;
const PAUSE_MS_PER = { list: 5, wait: 0.2 };
const MOST_CYCLE_BYTES = 50_000;

/** Called once for each deadlock, with one of this locker's calls in it. */
export type DeadlockReporter = (watched: WatchedCall, cycle: DeadlockStep[], outcome: DeadlockOutcome) => void;

interface Suspect {
  readonly id: string;
  /** The deadlock that it is known to be in. */
  cycle: DeadlockStep[] | undefined;
  /** Those of its holds that were sure to stay open, at the last look. */
  proven?: ReadonlySet<HoldIdentity>;
}

/**
 * Works while some caller of this locker has waited a second under other holds. In each round it publishes those waits, reads
 * what all lockers have published, and looks for cycles. There is no leader: every locker in a cycle finds it by itself.
 *
 * A call may only have been started under a hold, whose callback can end without it. A cycle through such a hold is reported,
 * but only one in which every hold is proven to await its call has a victim.
 */
export class DeadlockDetector {
  readonly #runtime: Runtime;
  readonly #store: StorePort;
  readonly #report: DeadlockReporter;
  /** Oldest first. */
  readonly #suspects = new Map<WatchedCall, Suspect>();
  readonly #alarm = new Alarm(() => void this.#round());
  #isWorking = false;
  #version = 0;
  #rounds = 0;
  /** The lists of all lockers, as they were last read. */
  #lists: readonly WaitList[] = [];
  #published: { readonly ticket: KeptTicket; readonly content: string; readonly at: number } | undefined;
  /** Set while a cycle with one of our waits is in view. The others in it then need fresh lists from us, to confirm it. */
  #sighting: Sighting | undefined;

  constructor(runtime: Runtime, store: StorePort, report: DeadlockReporter) {
    this.#runtime = runtime;
    this.#store = store;
    this.#report = report;
  }

  add(watched: WatchedCall): void {
    const { clock, scheduler, store } = this.#runtime;
    if (watched.outerHolds.length === 0) return;
    this.#suspects.set(watched, { id: store.newTicketId(), cycle: undefined });
    if (!this.#isWorking) scheduler.set(this.#alarm, clock.now());
    this.#isWorking = true;
  }

  remove(watched: WatchedCall): void {
    this.#suspects.delete(watched);
  }

  async #round(): Promise<void> {
    const { clock, scheduler } = this.#runtime;
    const wanted = new Set(this.#lists.flatMap(({ waits }) => waits.map(({ name }) => name)));
    const listed = (): ListedWait[] => withinLimit(mostTellingFirst([...this.#ownWaits()], wanted));
    await this.#prove(listed());
    const waits = listed();
    if (waits.length === 0) {
      this.#rest();
      return;
    }
    try {
      await this.#publish(waits);
      await this.#search();
    } catch (error) {
      // The waiters learn of an outage or a close by themselves, and the next round tries again.
      if (!(error instanceof LockError)) throw error;
    }
    scheduler.set(this.#alarm, clock.now() + this.#pauseMs);
  }

  /** Only the waits that fit on the list are looked at, so a round's looks are bounded. */
  async #prove(waits: readonly ListedWait[]): Promise<void> {
    const ids = new Set(waits.map(({ id }) => id));
    const prove = async ([watched, suspect]: [WatchedCall, Suspect]): Promise<void> => {
      suspect.proven = ids.has(suspect.id) ? await watched.provenHolds() : undefined;
    };
    await Promise.all(Array.from(this.#suspects, prove));
  }

  get #pauseMs(): number {
    if (this.#sighting) return ROUND_MS;
    const extraMs = this.#lists.reduce((ms, { waits }) => ms + PAUSE_MS_PER.list + waits.length * PAUSE_MS_PER.wait, 0);
    return Math.min(ROUND_MS + extraMs, LONGEST_ROUND_MS);
  }

  #rest(): void {
    if (this.#published) this.#store.discard(this.#published.ticket);
    this.#published = undefined;
    this.#sighting = undefined;
    this.#lists = [];
    this.#isWorking = false;
  }

  *#ownWaits(): Iterable<ListedWait> {
    const mayBeVictim = this.#runtime.settings.onDeadlock === 'reject';
    for (const [watched, { id, proven }] of this.#suspects) {
      const { name, call, waiter } = watched;
      const holds = watched.outerHolds.map((hold) => ({ ...identityOf(hold), isProven: proven?.has(hold) === true }));
      const reenters = call.reenters && identityOf(call.reenters);
      const { weight, limit } = call.claim;
      if (holds.length === 0) this.#suspects.delete(watched);
      else
        yield {
          id,
          name,
          place: waiter?.place ?? 0,
          weight,
          limit,
          holds,
          reenters,
          mayBeVictim,
          line: call.origin.site?.line,
        };
    }
  }

  async #publish(ownWaits: ListedWait[]): Promise<void> {
    const { clock, settings, store } = this.#runtime;
    const cycleOf = new Map(Array.from(this.#suspects.values(), ({ id, cycle }) => [id, cycle]));
    const cycles = withinLimit(new Set([...cycleOf.values()].filter((cycle) => cycle !== undefined)), MOST_CYCLE_BYTES);
    const indexOf = new Map<unknown, number>(cycles.map((cycle, index) => [cycle, index]));
    const waits = ownWaits.map((wait) => ({ ...wait, cycle: indexOf.get(cycleOf.get(wait.id)) }));
    const [content, at, before] = [JSON.stringify(waits), clock.now(), this.#published];
    if (!this.#sighting && content === before?.content && at - before.at < LIST_KEEP_MS / 3) return;
    const ticket = ticketFor(this.#store, {
      lockerId: store.lockerId,
      label: settings.label,
      version: this.#version + 1,
      waits,
      cycles,
    });
    try {
      await this.#store.keep(ticket);
    } catch (error) {
      this.#store.discard(ticket);
      throw error;
    }
    this.#version++;
    this.#published = { ticket, content, at };
    if (before) this.#store.discard(before.ticket);
  }

  async #search(): Promise<void> {
    const lists = await readWaitLists(this.#store);
    this.#lists = lists;
    const waits = mayBeStuck(lists.flatMap(({ waits, label }) => waits.map((wait) => ({ ...wait, label }))));
    const isOurs = ({ id }: Wait): boolean => this.#runtime.store.isOwnTicketId(id);
    const names = waits.some(isOurs) ? [...new Set(waits.map(({ name }) => name))] : [];
    const queues = new Map(
      await Promise.all(names.map(async (name) => [name, await this.#store.inspect(name)] as const)),
    );
    const seen = findDeadlocks(waits, queues).filter((deadlock) => deadlock.some(isOurs));
    const now = { at: this.#runtime.clock.now(), round: ++this.#rounds };
    const sighting = this.#sighting;
    const confirmed = sighting?.confirmed(waits, lists) ?? [];
    if (seen.length === 0) this.#sighting = undefined;
    else if (!sighting || sighting.isSettledBy(lists, now)) this.#sighting = new Sighting(seen, lists, now);
    this.#act(confirmed, waits, seen, queues);
  }

  /** `confirmed` are those of the `waits` that are known to have been there all at once. */
  #act(confirmed: readonly Wait[], waits: readonly Wait[], seen: Deadlock[], queues: Queues): void {
    const own = new Map(Array.from(this.#suspects, ([watched, suspect]) => [suspect.id, { watched, suspect }]));
    const stillSeen = new Set(seen.flat().map(({ id }) => id));
    for (const { suspect } of own.values()) if (!stillSeen.has(suspect.id)) suspect.cycle = undefined;
    if (confirmed.length === 0) return;
    const ownIn = (deadlock: Deadlock) =>
      deadlock.filter(({ id }) => this.#runtime.store.isOwnTicketId(id)).map(({ id }) => own.get(id));
    // One of our own waits may have ended while the store was answering.
    const stillStands = (deadlock: Deadlock): boolean => ownIn(deadlock).every((member) => member?.watched.waiter);
    const certain = findDeadlocks(provenPartOf(confirmed), queues).filter(stillStands);
    const outcomes = new Map<string, DeadlockOutcome>();
    for (const deadlock of certain) {
      const outcome = deadlock.some(({ mayBeVictim }) => mayBeVictim) ? 'rejected' : 'unwilling';
      for (const { id } of deadlock) outcomes.set(id, outcome);
    }
    for (const deadlock of findDeadlocks(confirmed, queues).filter(stillStands)) {
      const members = ownIn(deadlock);
      if (!members[0]) continue;
      const { watched, suspect } = members[0];
      const cycle = stepsOf(deadlock, deadlock.find(({ id }) => id === suspect.id) as Wait);
      const outcome = deadlock.map(({ id }) => outcomes.get(id)).find(Boolean) ?? 'unproven';
      if (!members.some((member) => member?.suspect.cycle)) this.#report(watched, cycle, outcome);
      for (const member of members) if (member) member.suspect.cycle = cycle;
    }
    // If a cycle has grown since the sighting, another locker may have seen it so, and chosen another victim.
    const victims = new Set(findDeadlocks(provenPartOf(waits), queues).map((deadlock) => victimOf(deadlock)?.id));
    for (const deadlock of certain) {
      const victim = victimOf(deadlock);
      if (!victim || !victims.has(victim.id)) continue;
      own.get(victim.id)?.watched.waiter?.giveUp(new LockDeadlockError(victim.name, stepsOf(deadlock, victim)));
    }
  }
}

function identityOf({ name, token, depth }: HoldIdentity): HoldIdentity {
  return { name, token, depth };
}
