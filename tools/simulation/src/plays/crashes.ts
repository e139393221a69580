import { Link } from '../network.js';
import { Process, processNames, type Stage, type Tally } from '../stage.js';

const TAKEOVER_MS = 500;
const LONGEST_STALL_MS = 1_500;
/** The longest that a message takes on a calm network. */
const IN_FLIGHT_MS = 3;

/**
 * With the default lease, up to ten waiters are killed, and in half of the seeds the holder too. The next live waiter must
 * enter within a second and a half of the holder's release or death, and not before.
 */
export async function playCrashes(stage: Stage): Promise<Tally> {
  const { world, referee } = stage;
  const { dice } = world;
  const takeoverMs = dice.pick([undefined, TAKEOVER_MS]);
  const newProcess = (name: string): Process => new Process(stage, name, { leaseMs: 30_000 }, new Link({ takeoverMs }));
  const [holder, survivor, ...doomed] = processNames(dice.integer(2, 12)).map(newProcess) as [
    Process,
    Process,
    ...Process[],
  ];
  const wait = (ms: number): Promise<void> => world.run(world.now + ms, () => false);
  const holding = holder.locker.lock('a').acquire();
  await wait(10);
  const hold = await holding;
  for (const process of [holder, ...doomed]) {
    // A holder's own next ticket may have been chained, so only takeover can drop it.
    for (let call = process === holder && !takeoverMs ? 0 : dice.integer(1, 3); call > 0; call--) {
      void process.locker.lock('a').acquire();
      await wait(dice.between(10, 30));
    }
  }
  let enteredAt: number | undefined;
  survivor.track(() =>
    survivor.locker.lock('a').run(() => {
      enteredAt = world.now;
    }),
  );
  await wait(dice.between(10, 3_000));
  for (const { machine } of doomed) machine.isCrashed = true;
  // A waiter whose last request arrives after the release is granted, and is then a dead holder, as the guarantees say.
  await wait(IN_FLIGHT_MS + dice.pick([0, dice.between(0, 2_000)]));
  if (enteredAt !== undefined) referee.report('exclusion', 'a waiter entered while the holder lived');
  if (takeoverMs) holder.machine.isCrashed = true;
  else void hold.release();
  await wait(LONGEST_STALL_MS);
  if (enteredAt === undefined)
    referee.report('takeover', `dead processes stalled the lock for over ${LONGEST_STALL_MS} ms`);
  return { holds: 2, faults: doomed.length + (takeoverMs ? 1 : 0) };
}
