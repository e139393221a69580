import { CALM, LEASE_MS, type Link, LONGEST_DELAY_MS, type Network } from './network.js';
import type { Stage } from './stage.js';
import type { Row } from './watchful-store.js';
import type { Machine } from './world.js';

export const FAULTY_MS: number = 6 * LEASE_MS;
const LONGEST_FAULT_MS = 2.5 * LEASE_MS;
/** Far more than all the work of a simulation takes, done in a row. */
const PATIENCE_MS = 200 * LEASE_MS;

/** A simulated process, as far as faults are concerned. */
export interface Victim {
  readonly machine: Machine;
  readonly link: Link;
  /** Calls that have not settled. */
  readonly pending: number;
  evictSomebody?(): void;
}

type Fault = (victim: Victim, network: Network, ms: number, now: number) => void;

const FAULTS: Record<string, Fault> = {
  pause: ({ machine }, _, ms) => machine.pause(ms),
  suspend: ({ machine }, _, ms) => machine.suspend(ms),
  crash: ({ machine }) => {
    machine.isCrashed = true;
  },
  partition: ({ link }, _, ms, now) => {
    link.requestsCutUntil = now + ms;
    link.repliesCutUntil = now + ms;
  },
  'lost replies': ({ link }, _, ms, now) => {
    link.repliesCutUntil = now + ms;
  },
  reconnect: ({ link }, network) => network.reconnect(link),
  'notices cut off': ({ link }, network, ms) => network.reconnect(link, ms),
  'all connections cut off': ({ link }, network, ms, now) => {
    link.requestsCutUntil = now + ms;
    network.reconnect(link, ms);
  },
  eviction: (victim) => victim.machine.do(() => victim.evictSomebody?.()),
};

/** The longest that a store can be down without a lease running out. */
const LONGEST_RESTART_MS = 0.3 * LEASE_MS;

type Loss = (stage: Stage) => void;

/** Runs `then` a little later, with a copy of the store as it is now. */
function withOldCopy({ world, network }: Stage, then: (rows: Row[]) => void): void {
  const rows = network.copy();
  world.after(world.dice.between(0, world.dice.pick([5, 50, 800])), () => then(rows));
}

const downMs = ({ world: { dice } }: Stage): number => dice.pick([0, dice.between(0, LONGEST_RESTART_MS)]);

/** The ways in which a store forgets. */
export const LOSSES: Record<string, Loss> = {
  flush: ({ network }) => network.flush(),
  'eviction of a key': ({ network, world }) => {
    const rows = network.copy();
    if (rows.length > 0) network.evictKey(world.dice.pick(rows).name);
  },
  'restart with no data': (stage) => stage.network.restart([], downMs(stage)),
  'restart from an old file': (stage) => withOldCopy(stage, (rows) => stage.network.restart(rows, downMs(stage))),
  failover: (stage) => withOldCopy(stage, (rows) => stage.network.failOver(rows)),
  'failover just after a flush': ({ network, world }) => {
    const rows = network.copy();
    network.flush();
    world.after(world.dice.between(0, 50), () => network.failOver(rows));
  },
  'force-release in a grace': ({ network }) => {
    const holder = network.copy().find(({ isHeld }) => isHeld);
    network.flush();
    if (holder) void network.evict(holder);
  },
};

/**
 * Plays a time of faults, and then calm until every live caller has finished. Returns how many faults met a pending call.
 * A store that can forget does so on a calm stage too, unless that is left out.
 */
export async function playFaults(stage: Stage, victims: readonly Victim[], without: string[] = []): Promise<number> {
  const { world, network, referee, isCalm } = stage;
  const { dice } = world;
  // Each seed has only some kinds of fault, so that the rarer orders of events are not drowned by the others.
  const rate = (): number => dice.pick([0, 0, 0.03, 0.2]);
  if (!isCalm) network.weather = { drop: rate(), delay: rate(), duplicate: rate(), error: rate() };
  let faults = 0;
  const someOf = <T>(kinds: Record<string, T>): [string, T][] =>
    Object.entries(kinds).filter(([kind]) => !without.includes(kind) && dice.chance(0.5));
  const [troubles, losses] = [someOf(isCalm ? {} : FAULTS), someOf(network.recovery ? LOSSES : {})];
  const count = (what: string): void => {
    world.log(() => `fault: ${what}`);
    if (victims.some(({ pending }) => pending > 0)) faults++;
  };
  const trouble = (kinds = troubles, among = victims): void => {
    const [[kind, fault], victim, ms] = [dice.pick(kinds), dice.pick(among), dice.between(0, LONGEST_FAULT_MS)];
    count(`${kind} of ${victim.machine.name}, ${Math.round(ms)} ms`);
    fault(victim, network, ms, world.now);
  };
  const lose = (): void => {
    const [kind, loss] = dice.pick(losses);
    const labels = network.copy().flatMap(({ isHeld, sender }) => (isHeld ? sender.label : []));
    const holders = victims.filter(({ machine }) => labels.includes(machine.name));
    count(kind);
    loss(stage);
    // A loss matters most to a holder that cannot get through.
    const kinds = dice.chance(0.5) ? troubles : Object.entries(FAULTS).filter(([each]) => each === 'partition');
    if (troubles.length > 0 && holders.length > 0 && dice.chance(0.7)) trouble(kinds, holders);
  };
  const plan = (play: () => void, times: number): void => {
    for (; times > 0; times--) world.after(dice.between(0, dice.pick([FAULTY_MS / 6, FAULTY_MS])), play);
  };
  if (troubles.length > 0) plan(trouble, dice.integer(1, losses.length > 0 ? 4 : 8));
  if (losses.length > 0) plan(lose, dice.integer(1, 6));
  await world.run(FAULTY_MS, () => referee.hasFailed);

  network.weather = CALM;
  const hanging = (): Victim | undefined => victims.find(({ machine, pending }) => !machine.isCrashed && pending > 0);
  await world.run(world.now + PATIENCE_MS, () => referee.hasFailed || !hanging());
  if (hanging()) referee.report('progress', `a caller of ${hanging()?.machine.name} never finished`);
  return faults;
}

/** Once all callers have finished, no ticket and no timer may be left. The store may keep a ticket for `keptMs`. */
export async function checkForLitter(
  { world, network, referee }: Stage,
  victims: readonly Victim[],
  keptMs: number,
): Promise<void> {
  // The last late message lands, and whatever it made has one lease to go. Then core has one more to stop retrying.
  await world.run(world.now + LONGEST_DELAY_MS + LEASE_MS, () => referee.hasFailed);
  const isLeased = async (name: string): Promise<boolean> =>
    (await network.operator.inspectInDetail(name)).some(({ id }) => !/^(once-|pass-|owned-|waits-|grace$)/.test(id));
  for (const name of await network.operator.names()) {
    if (await isLeased(name)) referee.report('litter', `${name} still has a ticket`);
  }
  await world.run(world.now + Math.max(2 * LEASE_MS, keptMs), () => referee.hasFailed);
  for (const name of await network.operator.names()) referee.report('litter', `${name} still has a kept ticket`);
  const busy = victims.find(({ machine }) => !machine.isCrashed && machine.timers > 0);
  if (busy) referee.report('litter', `${busy.machine.name} still has a timer`);
}
