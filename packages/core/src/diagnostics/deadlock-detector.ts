import { type DeadlockStep, LockDeadlockError, LockError } from '../contract/errors.js';
import type { LockerCore } from '../locker/locker.js';
import type { StorePort } from '../locker/store-port.js';
import { Alarm } from '../runtime/scheduler.js';
import { backoffMs } from '../util/backoff.js';
import { WAITS_NAME } from '../util/lock-name.js';
import type { DeadlockOutcome } from './advice.js';
import { followWaits, inSlices } from './follow-waits.js';
import { Posting } from './posting.js';
import { identityOf, Sighting } from './sighting.js';
import { type Deadlock, findDeadlocks, provenPartOf, type Queues, stepsOf, victimOf, type Wait } from './wait-graph.js';
import type { HoldIdentity } from './wait-list.js';
import { BELL, type ListedWait, listNameOf, pagesOf, readBell, type WaitList } from './wait-list.js';
import type { WatchedCall } from './watched-call.js';

/** The pause between two rounds grows while nothing changes. Each wait that a round has looked at adds to it. */
const PAUSE_MS = { first: 200, longest: 600, perWait: 0.2 };
/** A locker in a known cycle searches again to see it end, less and less often. */
const LONGEST_SEARCH_PAUSE_MS = 5_000;
/** A first search passes only one locker that outranks its own. Each further try passes this many times more. */
const REACH = 8;
/**
 * The pause before such a try is a multiple of the time that the last one took, so that the higher lockers get ahead
 * under any load. While a bell is up, somebody has seen a cycle, and is given the longest pause in which to end it.
 */
const GIVE_WAY = { times: 8, leastMs: 400, longestMs: 10_000 };

/** Called once for each deadlock, with one of this locker's calls in it. */
export type DeadlockReporter = (watched: WatchedCall, cycle: DeadlockStep[], outcome: DeadlockOutcome) => void;

interface Suspect {
  readonly id: string;
  /** The deadlock that it is known to be in. */
  cycle: DeadlockStep[] | undefined;
  /** Whether that deadlock has a victim, and so will be over before anybody could inspect it. */
  isEnding?: boolean;
}

/** What the last search began with, and when it ended. Only a new wait or a new bell calls for another, unless it gave way. */
interface Search {
  readonly waits: ReadonlySet<string>;
  readonly heard: number;
  readonly endedAt: number;
  readonly tookMs: number;
}

/**
 * Works while some caller of this locker has waited a second under other holds. It posts those waits whenever they change.
 *
 * Every cycle is closed by some new wait. That wait's locker posts it first and searches afterwards, so it sees the cycle, and
 * rings a bell. The other lockers need only listen for that bell, and read no queue or list while nothing changes.
 * There is no leader: after the bell, every locker in a cycle finds it and confirms it by itself.
 *
 * If all the lockers of a long cycle went round it at once, the reads would grow with the square of its length. So a search
 * gives way to lockers of a higher rank, and tries again later. The highest, which is the likely victim, goes round first,
 * and has usually ended the cycle by then. Nobody relies on that, so a locker that is slow or dead hides no cycle.
 *
 * A call may only have been started under a hold, whose callback can end without it. A cycle through such a hold is reported,
 * but only one in which every hold is proven to await its call has a victim.
 */
export class DeadlockDetector {
  readonly #locker: LockerCore;
  readonly #store: StorePort;
  readonly #report: DeadlockReporter;
  /** Oldest first. */
  readonly #suspects = new Map<WatchedCall, Suspect>();
  readonly #alarm = new Alarm(() => void this.#round());
  readonly #list: Posting;
  /** It is up while our sighting is not settled. */
  readonly #bell: Posting;
  #isInRound = false;
  #version = 0;
  #posted: { readonly content: string; readonly heard: number } | undefined;
  #searched: Search | undefined;
  /** Set while a cycle with one of our waits is in view. We then answer each bell with a fresh list. */
  #sighting: Sighting | undefined;
  /** How many searches in a row have given way. We may be in a cycle then, so we answer each bell too. */
  #timesGivenWay = 0;
  /** How many rounds in a row have had no news. */
  #quietRounds = 0;

  constructor(locker: LockerCore, store: StorePort, report: DeadlockReporter) {
    this.#locker = locker;
    this.#store = store;
    this.#report = report;
    this.#list = new Posting(locker, store, listNameOf(locker.store.lockerId));
    this.#bell = new Posting(locker, store, WAITS_NAME);
  }

  add(watched: WatchedCall): void {
    const { clock, scheduler, store } = this.#locker;
    if (watched.outerHolds.length === 0) return;
    this.#suspects.set(watched, { id: store.newTicketId(), cycle: undefined });
    if (this.#isInRound) return;
    // A new wait is news, so it need not sit out a long pause.
    const pauseMs = this.#alarm.at === Infinity ? 0 : PAUSE_MS.first + PAUSE_MS.perWait * this.#suspects.size;
    scheduler.set(this.#alarm, Math.min(this.#alarm.at, clock.now() + pauseMs));
  }

  remove(watched: WatchedCall): void {
    if (this.#suspects.delete(watched) && this.#suspects.size === 0) this.#rest();
  }

  async #round(): Promise<void> {
    const { clock, scheduler } = this.#locker;
    let waitsRead = 0;
    this.#isInRound = true;
    this.#quietRounds++;
    try {
      // The bell is read before the waits are looked at. `Sighting` says why.
      const list = await this.#listWaits(await readBell(this.#store));
      if (list.waits.length > 0) {
        await this.#post(list);
        if (this.#isSearchDue(list)) waitsRead = await this.#search(list);
      }
    } catch (error) {
      // The waiters learn of an outage or a close by themselves, and the next round tries again.
      if (!(error instanceof LockError)) throw error;
      this.#searched = undefined;
    }
    this.#isInRound = false;
    const pauseMs = backoffMs(Math.max(this.#quietRounds, 1), PAUSE_MS.first, PAUSE_MS.longest);
    const extraMs = PAUSE_MS.perWait * Math.max(waitsRead, this.#suspects.size);
    if (this.#suspects.size === 0) this.#rest();
    else scheduler.set(this.#alarm, clock.now() + pauseMs + extraMs);
  }

  #rest(): void {
    this.#locker.scheduler.clear(this.#alarm);
    this.#list.takeDown();
    this.#bell.takeDown();
    this.#posted = undefined;
    this.#searched = undefined;
    this.#sighting = undefined;
    this.#timesGivenWay = 0;
  }

  async #listWaits(heard: number): Promise<WaitList> {
    const { label, onDeadlock } = this.#locker.settings;
    const cycles = new Map<DeadlockStep[], number>();
    const waits = await inSlices(this.#locker, [...this.#suspects], async ([watched, { id, cycle, isEnding }]) => {
      const proven = await watched.provenHolds();
      const { name, call, waiter, outerHolds } = watched;
      if (outerHolds.length === 0) this.#suspects.delete(watched);
      if (!this.#suspects.has(watched)) return [];
      if (cycle && !isEnding && !cycles.has(cycle)) cycles.set(cycle, cycles.size);
      return {
        id,
        name,
        place: waiter?.place ?? 0,
        weight: call.claim.weight,
        limit: call.claim.limit,
        holds: outerHolds.map((hold) => Object.assign(holdOf(hold), { isProven: proven.has(hold) })),
        reenters: call.reenters && holdOf(call.reenters),
        mayBeVictim: onDeadlock === 'reject',
        line: call.origin.site?.line,
        cycle: cycle && cycles.get(cycle),
      };
    });
    return { label, heard, waits: waits.flat(), cycles: [...cycles.keys()] };
  }

  async #post(list: WaitList): Promise<void> {
    const { waits, heard } = list;
    const [content, before] = [JSON.stringify(waits), this.#posted];
    const mayBeInCycle = this.#sighting !== undefined || this.#timesGivenWay > 0;
    // Whoever searched while the store had lost our list has missed its waits.
    if (!this.#list.isUp) this.#searched = undefined;
    else if (content === before?.content && !(mayBeInCycle && heard > before.heard)) return;
    this.#quietRounds = 0;
    this.#posted = undefined;
    await this.#list.put(pagesOf(list, ++this.#version));
    this.#posted = { content, heard };
  }

  #isSearchDue({ waits, heard }: WaitList): boolean {
    const last = this.#searched;
    if (!last) return true;
    const pausedMs = this.#locker.clock.now() - last.endedAt;
    if (this.#timesGivenWay > 0) {
      const { times, leastMs, longestMs } = GIVE_WAY;
      return pausedMs >= longestMs || (heard === 0 && pausedMs >= Math.max(times * last.tookMs, leastMs));
    }
    if (heard > last.heard || waits.some((wait) => !last.waits.has(placeOf(wait)))) return true;
    const sighting = this.#sighting;
    if (!sighting) return false;
    const pauseAfter = (attempts: number): number => backoffMs(attempts, PAUSE_MS.first, LONGEST_SEARCH_PAUSE_MS);
    if (sighting.isSettled) return pausedMs >= pauseAfter(this.#quietRounds);
    // The other lockers' answers to the bell are on their way. Their own bells call for many searches in a short time, so the
    // number of searches alone could make the pause longer than all the wait so far.
    return pausedMs >= Math.min(pauseAfter(sighting.searches), (last.endedAt - sighting.at) / 2);
  }

  /** Resolves to the number of waits that it has read. */
  async #search(own: WaitList): Promise<number> {
    const { clock, store } = this.#locker;
    const beganAt = clock.now();
    const reach = this.#sighting ? Infinity : REACH ** this.#timesGivenWay;
    const graph = await followWaits(this.#locker, this.#store, own, this.#sighting?.names ?? [], reach);
    const endedAt = clock.now();
    this.#searched = { waits: new Set(own.waits.map(placeOf)), heard: own.heard, endedAt, tookMs: endedAt - beganAt };
    this.#timesGivenWay = graph ? 0 : this.#timesGivenWay + 1;
    if (!graph) return 0;
    const { waits, queues } = graph;
    const seen = findDeadlocks(waits, queues).filter((deadlock) => deadlock.some(({ id }) => store.isOwnTicketId(id)));
    const confirmed = this.#sighting?.confirm(waits) ?? [];
    this.#act(confirmed, waits, seen, queues);
    if (seen.length === 0) this.#sighting = undefined;
    else if (this.#needsSighting(seen.flat())) {
      this.#quietRounds = 0;
      this.#sighting = new Sighting(seen.flat(), await this.#bell.put([BELL]), clock.now());
    }
    if (!this.#sighting || this.#sighting.isSettled) this.#bell.takeDown();
    return waits.length;
  }

  #needsSighting(seen: readonly Wait[]): boolean {
    const sighting = this.#sighting;
    if (!sighting || (!sighting.isSettled && !this.#bell.isUp)) return true;
    return sighting.isOutdatedBy(seen, this.#locker.clock.now());
  }

  /** `confirmed` are those of the `waits` that are known to have been there all at once. */
  #act(confirmed: readonly Wait[], waits: readonly Wait[], seen: Deadlock[], queues: Queues): void {
    const own = new Map(Array.from(this.#suspects, ([watched, suspect]) => [suspect.id, { watched, suspect }]));
    const stillSeen = new Set(seen.flat().map(({ id }) => id));
    for (const { suspect } of own.values()) if (!stillSeen.has(suspect.id)) suspect.cycle = undefined;
    if (confirmed.length === 0) return;
    const ownIn = (deadlock: Deadlock) =>
      deadlock.filter(({ id }) => this.#locker.store.isOwnTicketId(id)).map(({ id }) => own.get(id));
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
      for (const member of members)
        if (member) Object.assign(member.suspect, { cycle, isEnding: outcome === 'rejected' });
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

/** It changes whenever the wait could have closed a cycle. */
function placeOf(wait: ListedWait): string {
  return `${identityOf(wait)} ${wait.place}`;
}

function holdOf({ name, token, depth }: HoldIdentity): HoldIdentity {
  return { name, token, depth };
}
