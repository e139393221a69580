// Two owners take, extend and release one lock from any process, among holders that give it up when it is wanted.
import type { Hold, Reservation, Reserved } from '@fairlock/core';
import { checkForLitter, FAULTY_MS, LOSSES, playFaults } from '../faults.js';
import { LONGEST_DELAY_MS } from '../network.js';
import { type Call, checkCalls, type Kind } from '../reservation-checkers.js';
import { Process, processNames, type Stage, type Tally } from '../stage.js';

const NAME = 'a';
const LONGEST_TTL_MS = 4_000;

type Ask = (seat: Reservation, timeoutMs: number | undefined) => Promise<Reserved | boolean | null>;

const ASKS: Record<Exclude<Kind, 'run'>, Ask> = {
  acquire: (seat, timeoutMs) => seat.acquire({ timeoutMs }),
  tryAcquire: (seat) => seat.tryAcquire(),
  extend: (seat) => seat.extend(),
  release: (seat) => seat.release(),
};

export async function playReservations(stage: Stage): Promise<Tally> {
  const { world, core, network, referee, isCalm } = stage;
  const { dice } = world;
  const processes = processNames(dice.integer(2, 4)).map((name) => new Process(stage, name, {}));
  const owners = dice.pick([['ann'], ['ann', 'bob']]);
  const kinds = dice.pick<Kind[]>([
    ['acquire', 'tryAcquire', 'extend', 'release', 'run'],
    ['tryAcquire', 'extend', 'extend', 'extend', 'release'],
    ['acquire', 'extend', 'extend', 'run'],
    ['run', 'run', 'run', 'acquire'],
  ]);
  const calls: Call[] = [];
  const holds = new Map<Hold, Call>();

  const onAnswer = (call: Call, answer: Reserved | boolean | null): void => {
    const token = typeof answer === 'object' ? answer?.token : undefined;
    call.answer = { at: world.now, hasLock: Boolean(answer), token };
    world.log(() => `${call.process.machine.name} is answered ${JSON.stringify(answer)} to ${call.kind} ${call.owner}`);
    for (const [hold, run] of answer ? holds : []) {
      const { machine } = run.process;
      // A late answer may be about a reservation that had ended before the hold began.
      const isAfterHold = (token ?? 0) > hold.token || call.at > (run.answer?.at ?? Infinity);
      if (!isAfterHold || machine.isCrashed || !hold.held) continue;
      const excuse = network.history.excuseForHold(hold.token, machine);
      referee.judge('exclusion', {
        message: `a ${call.kind} had the lock during token ${hold.token}`,
        by: hold,
        excuse,
      });
    }
  };

  const work = async (call: Call, hold: Hold): Promise<void> => {
    onAnswer(call, { token: hold.token });
    holds.set(hold, call);
    const isWanted = new Promise<void>((resolve) => {
      if (hold.wanted.aborted) resolve();
      else hold.wanted.addEventListener('abort', () => resolve());
    }).then(() => {
      call.wantedAt = world.now;
    });
    await Promise.race([isWanted, call.process.machine.sleep(dice.between(0, dice.pick([20, 2_500])))]);
    holds.delete(hold);
  };

  const makeCall = async (process: Process): Promise<void> => {
    const [{ locker, machine }, kind] = [process, dice.pick(kinds)];
    const owner = kind === 'run' ? undefined : dice.pick(owners);
    const ttlMs = dice.between(1, dice.pick([500, LONGEST_TTL_MS, LONGEST_TTL_MS]));
    const timeoutMs = dice.pick([undefined, undefined, 0, dice.between(0, 1_500)]);
    const call: Call = {
      process,
      kind,
      owner,
      ttlMs,
      timeoutMs,
      at: world.now,
      endedAt: Infinity,
      actsUntil: Infinity,
    };
    calls.push(call);
    if (network.recovery && world.now < FAULTY_MS && dice.chance(0.03)) {
      // A copy from the middle of a call has a ticket that is just about to get another id.
      world.after(dice.between(0, 6), () => LOSSES[dice.pick(['restart from an old file', 'failover'])]?.(stage));
    }
    world.log(() => `${machine.name} calls ${kind} ${owner} for ${Math.round(ttlMs)} ms`);
    try {
      if (kind === 'run') await locker.lock(NAME).run((hold) => work(call, hold), { timeoutMs });
      else onAnswer(call, await ASKS[kind](locker.reservation(NAME, { owner: owner as string, ttlMs }), timeoutMs));
      call.actsUntil = world.now;
    } catch (error) {
      world.log(() => `${machine.name} gets ${error}`);
      const isTimeout = error instanceof core.LockTimeoutError && timeoutMs !== undefined;
      const isByFault = error instanceof core.LockLostError || error instanceof core.LockStoreError;
      if (!isTimeout && !(isByFault && (!isCalm || network.losses.length > 0))) throw error;
      call.actsUntil = world.now + (isTimeout ? 0 : LONGEST_DELAY_MS);
    } finally {
      call.endedAt = world.now;
    }
  };

  for (const process of processes) {
    for (let caller = dice.integer(1, 2); caller > 0; caller--) {
      const gapMs = dice.pick([300, 1_500, 3_000]);
      process.track(async () => {
        for (let count = 0; count < 12 && world.now < FAULTY_MS; count++) {
          // Calls that begin on the same tenth of a second meet each other's requests.
          const restMs = dice.between(0, gapMs);
          await process.machine.sleep(restMs + 100 - ((world.now + restMs) % 100) + dice.between(0, 5));
          await makeCall(process);
        }
      });
    }
  }
  const faults = await playFaults(stage, processes, [
    'eviction',
    'failover just after a flush',
    'force-release in a grace',
  ]);
  checkCalls(stage, calls);
  await checkForLitter(stage, processes, 2 * LONGEST_TTL_MS);
  return { holds: calls.filter(({ answer }) => answer?.token !== undefined).length, faults };
}
