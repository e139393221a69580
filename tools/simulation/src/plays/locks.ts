import { Client, type Company, LONGEST_PASS_MS, NAMES } from '../client.js';
import { checkForLitter, FAULTY_MS, playFaults } from '../faults.js';
import type { Link } from '../network.js';
import { processNames, type Stage, type Tally } from '../stage.js';

const BUSY = { mostCallers: 4, mostCalls: 7, gapsMs: [0, 5, 300], longWorkChance: 0.04 };
/** A loss of data is likely to meet a holder at work. */
const SLOW = { mostCallers: 2, mostCalls: 3, gapsMs: [0, 5, 300], longWorkChance: 0.4 };
/** The lock is often free, so that an old primary can still grant it. */
const SPARSE = { mostCallers: 1, mostCalls: 14, gapsMs: [50, 300], longWorkChance: 0 };

/** Callers use every kind of lock at random, under faults of every kind. */
export async function playLocks(stage: Stage): Promise<Tally> {
  const { world, network, referee, isCalm } = stage;
  const { dice } = world;
  const kinds = dice.pick([
    ['lock'],
    ['lock'],
    ['lock', 'read', 'read'],
    ['lock', 'read', 'semaphore', 'semaphore', 'multi'],
  ] as const);
  const clients: Client[] = [];
  const names = NAMES.slice(0, dice.pick([1, 1, 2, 3]));
  const { mostCallers, mostCalls, ...pace } = network.recovery ? dice.pick([BUSY, SLOW, SPARSE]) : BUSY;
  const company: Company = {
    ...stage,
    kinds,
    names,
    clients,
    calls: [],
    ...pace,
    transferChance: dice.pick([0, 0, 0.2]),
  };
  for (const name of processNames(dice.integer(2, 4))) clients.push(new Client(company, name));
  for (const client of clients) {
    for (let caller = dice.integer(1, mostCallers); caller > 0; caller--) client.start(dice.integer(2, mostCalls));
    if (!dice.chance(0.1)) continue;
    world.after(dice.between(0, FAULTY_MS / 2), () => client.machine.do(() => client.close(dice.pick([0, 50, 5_000]))));
  }
  if (isCalm) network.onClosedTakenForDead = () => referee.report('takeover', 'a close was taken for a death');
  if (isCalm) countBeats(stage);
  const faults = await playFaults(stage, clients, isCalm ? ['force-release in a grace'] : []);
  await checkForLitter(stage, clients, LONGEST_PASS_MS);
  return { holds: referee.entries.length, faults };
}

/** While the store keeps its epoch, a locker beats once in a sixth of `recoveryMs`, however many holds it has. */
function countBeats({ world, network, referee }: Stage): void {
  const recoveryMs = network.recovery?.ms ?? 0;
  const lastBeatAt = new Map<Link, number>();
  network.onBeat = (link) => {
    const sinceMs = world.now - (lastBeatAt.get(link) ?? -Infinity);
    lastBeatAt.set(link, world.now);
    if (network.lostAt === -Infinity && sinceMs < recoveryMs / 7) referee.report('beats', `two beats in ${sinceMs} ms`);
  };
}
