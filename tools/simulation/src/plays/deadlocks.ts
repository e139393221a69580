// Callers take locks inside other locks, in any order. The checks need no wait graph of their own. A caller that never
// finishes is in or behind a deadlock, and one that does finish by itself was not in any.
import type { DeadlockStep, Lock, LockEvent } from '@fairlock/core';
import { Process, processNames, type Stage, type Tally } from '../stage.js';

const LATEST_REPORT_MS = 3_000;
/** More than all the work of a seed takes, with its deadlocks resolved one after another. */
const PLAY_MS = 300_000;

interface Step {
  readonly name: string;
  readonly kind: 'lock' | 'read' | 'semaphore';
}

/** One call's wait, under the holds of the steps before it. */
interface Wait {
  readonly label: string;
  readonly holds: string[];
  readonly name: string;
  readonly from: number;
  to: number;
}

/**
 * `ring` is one cycle, `chain` takes its names in one order and so has none, and `random` may have any number. `open ring` only
 * looks like a cycle: one holder does not await the call that it starts, and ends by itself after the others have been reported.
 */
type Shape = 'ring' | 'open ring' | 'chain' | 'random';

export async function playDeadlocks(stage: Stage): Promise<Tally> {
  const { world, core, network, referee } = stage;
  const { dice } = world;
  const shape = dice.pick<Shape>(['ring', 'open ring', 'chain', 'random', 'random', 'random']);
  const onDeadlock = dice.pick(['warn', 'reject'] as const);
  const isRing = shape === 'ring' || shape === 'open ring';
  // With timeouts, waits come and go, and old lists can show a cycle that never was.
  const hasTimeouts = shape === 'random' && !stage.isCalm;
  if (hasTimeouts)
    network.weather = { drop: dice.pick([0, 0.05]), delay: dice.pick([0, 0.2]), duplicate: 0.05, error: 0 };
  const processes = processNames(dice.integer(1, 5)).map(
    (name) => new Process(stage, name, { onDeadlock, leaseMs: 30_000, turnMs: dice.pick([0, 5]), outageMs: PLAY_MS }),
  );
  const waits: Wait[] = [];
  const reports: { cycle: readonly DeadlockStep[]; at: number }[] = [];
  const changedAt = new Map<string, number>();
  let [holds, rejections] = [0, 0];

  const take = async (process: Process, [step, ...rest]: Step[], under: string[]): Promise<void> => {
    if (!step) return;
    const wait: Wait = { label: process.machine.name, holds: under, name: step.name, from: world.now, to: Infinity };
    const note = (): unknown => changedAt.set(step.name, world.now);
    waits.push(wait);
    note();
    const work = async (): Promise<void> => {
      wait.to = world.now;
      holds++;
      note();
      world.log(() => `${wait.label} enters ${step.kind} ${step.name} under [${under}]`);
      await process.machine.sleep(isRing ? 100 : dice.between(0, hasTimeouts ? 2_500 : dice.pick([50, 50, 2_500])));
      if (shape === 'open ring' && step.name === 'n0' && under.length === 0) {
        process.track(() => take(process, rest, [step.name]).catch(onError));
        return process.machine.sleep(1.5 * LATEST_REPORT_MS);
      }
      await take(process, rest, [...under, step.name]).catch(async (error) => {
        if (!hasTimeouts) throw error;
        onError(error);
        // It goes on holding its outer lock, and a pause keeps the wait that it has given up on its list.
        process.machine.pause(dice.pick([0, 2_500]));
        await process.machine.sleep(dice.between(0, 4_000));
      });
    };
    const timeoutMs = hasTimeouts ? dice.between(1_000, dice.pick([1_500, 6_000])) : undefined;
    world.log(() => `${wait.label} asks for ${step.kind} ${step.name} under [${under}]`);
    await lockFor(process, step)
      .run(work, { timeoutMs })
      .finally(() => {
        wait.to = Math.min(wait.to, world.now);
        note();
      });
  };
  const onError = (error: unknown): void => {
    if (error instanceof core.LockDeadlockError) rejections++;
    else if (!(hasTimeouts && error instanceof core.LockTimeoutError)) throw error;
  };
  for (const plan of plansFor(stage, hasTimeouts && dice.chance(0.5) ? 'ring' : shape)) {
    const process = dice.pick(processes);
    process.track(async () => {
      if (!isRing) await process.machine.sleep(dice.between(0, dice.pick([50, 2_000])));
      for (let round = hasTimeouts ? 3 : 1; round > 0; round--) await take(process, plan, []).catch(onError);
    });
  }
  for (const process of hasTimeouts ? processes : []) process.track(() => waitAside(process).catch(onError));
  const stopListening = core.onLockEvent((event: LockEvent) => {
    if (event.type !== 'deadlock') return;
    const { cycle } = event;
    world.log(() => `deadlock: ${cycle.map(({ label, holds, waitsFor }) => `${label} ${holds}>${waitsFor}`)}`);
    reports.push({ cycle, at: world.now });
    if (!didCoincide(cycle, waits))
      referee.report('false deadlock', 'the waits of a cycle were never all there at once');
    const formedAt = Math.max(...cycle.map(({ waitsFor }) => changedAt.get(waitsFor) ?? 0));
    if (!hasTimeouts && world.now - formedAt > LATEST_REPORT_MS)
      referee.report('missed deadlock', 'a report came late');
  });
  const isDone = (): boolean => processes.every(({ pending }) => pending === 0);
  // Once nothing has moved for longer than any work or report takes, nothing more will.
  const isStill = (): boolean => world.now > Math.max(2_000, ...changedAt.values()) + 2 * LATEST_REPORT_MS;
  await world.run(PLAY_MS, () => referee.hasFailed || isDone() || (!hasTimeouts && isStill()));
  stopListening();

  const isStuck = (step: DeadlockStep): boolean => waits.some((wait) => matches(wait, step) && wait.to === Infinity);
  if (!isDone() && (onDeadlock === 'reject' || reports.length === 0)) referee.report('missed deadlock', 'callers hang');
  if (shape === 'chain' && reports.length > 0) referee.report('false deadlock', 'a chain was reported');
  if (shape === 'open ring' && (!isDone() || reports.length === 0)) {
    referee.report('missed deadlock', 'an unproven cycle was not reported, or did not end');
  }
  if (
    onDeadlock === 'warn' &&
    !hasTimeouts &&
    shape !== 'open ring' &&
    !reports.every(({ cycle }) => cycle.every(isStuck))
  ) {
    referee.report('false deadlock', 'a caller of a reported cycle went on');
  }
  const expected = onDeadlock === 'warn' || shape === 'open ring' ? 0 : shape === 'ring' ? 1 : rejections;
  if (rejections !== expected) referee.report('victims', `${rejections} callers were rejected, and not ${expected}`);
  return { holds, faults: 0 };
}

/** A locker takes its list down with its last wait. This one keeps the list up, so that other waits stay on it after their end. */
async function waitAside({ locker, machine }: Process): Promise<void> {
  const busy = locker.lock(`${machine.name} busy`);
  const hold = await busy.acquire();
  await locker
    .lock(`${machine.name} aside`)
    .run(() => busy.run(() => {}, { timeoutMs: 15_000 }))
    .finally(() => hold.release());
}

function plansFor({ world: { dice } }: Stage, shape: Shape): Step[][] {
  const size = dice.integer(2, shape === 'random' ? 4 : dice.pick([2, 8]));
  const names = Array.from({ length: size }, (_, index) => `n${index}`);
  const lock = (index: number): Step => ({ name: `n${index % size}`, kind: 'lock' });
  if (shape === 'ring' || shape === 'open ring') return names.map((_, index) => [lock(index), lock(index + 1)]);
  const kinds = new Map(
    names.map((name) => [name, dice.pick([['lock'], ['lock', 'read', 'read'], ['semaphore']] as const)]),
  );
  return Array.from({ length: dice.integer(2, 8) }, () => {
    const picked = Array.from({ length: dice.integer(1, 3) }, () => dice.pick(names));
    // A semaphore may be nested in itself. Any other name would re-enter.
    const nested = picked.filter(
      (name, index) => picked.indexOf(name) === index || kinds.get(name)?.[0] === 'semaphore',
    );
    const ordered = shape === 'chain' ? [...new Set(nested)].sort() : nested;
    return ordered.map((name): Step => ({ name, kind: dice.pick(kinds.get(name) ?? []) }));
  });
}

function lockFor({ locker }: Process, { name, kind }: Step): Lock {
  if (kind === 'semaphore') return locker.semaphore(name, 2);
  return kind === 'read' ? locker.readWriteLock(name).read : locker.lock(name);
}

function matches(wait: Wait, { label, holds, waitsFor }: DeadlockStep): boolean {
  return wait.label === label && wait.name === waitsFor && wait.holds.includes(holds);
}

function didCoincide(cycle: readonly DeadlockStep[], waits: Wait[]): boolean {
  const isAt = (time: number): boolean =>
    cycle.every((step) => waits.some((wait) => matches(wait, step) && wait.from <= time && time < wait.to));
  return waits.some(({ from }) => isAt(from));
}
