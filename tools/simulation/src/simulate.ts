import { Referee, type Violation } from './checkers.js';
import { Network, type StoreKind } from './network.js';
import { playCrashes } from './plays/crashes.js';
import { playDeadlocks } from './plays/deadlocks.js';
import { playJobs } from './plays/jobs.js';
import { playLocks } from './plays/locks.js';
import { playReservations } from './plays/reservations.js';
import type { Stage, Tally } from './stage.js';
import type { Excuse } from './ticket-history.js';
import { type Core, type Dice, World } from './world.js';

export interface Outcome extends Tally {
  readonly violation: Violation | undefined;
  /** One for each hold or run that broke a rule, in a case that the guarantees leave out. */
  readonly excuses: Excuse[];
}

export type Play = 'locks' | 'losses' | 'deadlocks' | 'jobs' | 'crashes' | 'reservations';

const PLAYS: Record<Play, (stage: Stage) => Promise<Tally>> = {
  locks: playLocks,
  losses: playLocks,
  deadlocks: playDeadlocks,
  jobs: playJobs,
  crashes: playCrashes,
  reservations: playReservations,
};

/** A seed's last digit says what it plays. Six in ten use the locks at random, and three of those on a store that forgets. */
export function playOf(seed: number): Play {
  return (
    (['deadlocks', 'jobs', 'crashes', 'losses', 'losses', 'losses', 'reservations'] as const)[seed % 10] ?? 'locks'
  );
}

function storeFor(play: Play, dice: Dice): StoreKind {
  if (play === 'crashes') return 'watchful';
  const forgets = play === 'losses' || ((play === 'jobs' || play === 'reservations') && dice.chance(0.6));
  if (forgets) return { recoveryMs: dice.pick([200, 800]), isNew: play === 'losses' && dice.chance(0.1) };
  return dice.chance(0.4) ? 'watchful' : 'memory';
}

/** The seed picks everything. `trace` is given a line for each event. */
export async function simulate(core: Core, seed: number, trace?: string[]): Promise<Outcome> {
  const [world, referee, play] = [new World(seed, trace), new Referee(), playOf(seed)];
  const network = new Network(world, core, referee, storeFor(play, world.dice));
  const stage: Stage = {
    world,
    core,
    network,
    referee,
    isCalm: world.dice.chance({ locks: 0.1, losses: 0.25 }[play as string] ?? 0.5),
  };
  const onRejection = (error: unknown): void => referee.report('litter', `an unhandled rejection: ${error}`);
  process.on('unhandledRejection', onRejection);
  try {
    return { ...(await PLAYS[play](stage)), violation: referee.violation, excuses: [...referee.excused.values()] };
  } finally {
    process.off('unhandledRejection', onRejection);
  }
}
