import { alignedCases } from './cases/aligned.js';
import { contractCases } from './cases/contract.js';
import { electionCases, onceCases } from './cases/coordination.js';
import { deadlockCases, deadlockProcessCases } from './cases/deadlocks.js';
import { faultCases } from './cases/faults.js';
import { detailCases, kindCases } from './cases/inspect.js';
import { keeperCases } from './cases/keeper.js';
import { loadCases } from './cases/load.js';
import { lockerCases } from './cases/locker.js';
import { modelCases } from './cases/model.js';
import { multiLockCases } from './cases/multi-lock.js';
import { mutexCases, strictOrderCases } from './cases/mutex.js';
import { processCases } from './cases/processes.js';
import { reentrancyCases } from './cases/reentrancy.js';
import { reservationCases } from './cases/reservation.js';
import { readWriteCases, semaphoreCases } from './cases/shared.js';
import { singleFlightCases, singleFlightProcessCases } from './cases/single-flight.js';
import { reassignCases, transferCases, transferProcessCases } from './cases/transfer.js';
import { busyProcessCases, turnCases } from './cases/turns.js';
import { wantedCases } from './cases/wanted.js';
import type { Form } from './forms.js';
import { type Cases, Scene } from './scene.js';
import type { Ability, ConformanceCase, Target } from './target.js';

export type { Ability, ConformanceCase, Remote, Target } from './target.js';

/** A way to set up the lockers of a case. */
interface Variant {
  /** Shown in the case's name. */
  readonly label?: string;
  readonly form: Form;
  readonly turnMs: number;
}

const PLAIN: Variant = { form: 'lock', turnMs: 0 };
const PERMIT: Variant = { label: 'one permit', form: 'one permit', turnMs: 0 };
const MULTI: Variant = { label: 'one-name multi-lock', form: 'one-name multi-lock', turnMs: 0 };
const TURNS: Variant = { label: 'turns', form: 'lock', turnMs: 5 };

const GROUPS: { title: string; cases: Cases; variants: Variant[]; concurrent: boolean; needs?: Ability }[] = [
  { title: 'contract', cases: contractCases, variants: [PLAIN], concurrent: true },
  { title: 'locker', cases: lockerCases, variants: [PLAIN], concurrent: true },
  { title: 'mutex', cases: mutexCases, variants: [PLAIN, PERMIT, MULTI, TURNS], concurrent: true },
  { title: 'mutex', cases: strictOrderCases, variants: [PLAIN, PERMIT, MULTI], concurrent: true },
  { title: 'mutex', cases: turnCases, variants: [TURNS], concurrent: true },
  { title: 'faults', cases: faultCases, variants: [PLAIN, PERMIT, MULTI, TURNS], concurrent: true },
  { title: 'reentrancy', cases: reentrancyCases, variants: [PLAIN, MULTI, TURNS], concurrent: true },
  { title: 'read-write lock', cases: readWriteCases, variants: [PLAIN], concurrent: true },
  { title: 'semaphore', cases: semaphoreCases, variants: [PLAIN], concurrent: true },
  { title: 'multi-lock', cases: multiLockCases, variants: [PLAIN], concurrent: true },
  { title: 'election', cases: electionCases, variants: [PLAIN], concurrent: true },
  { title: 'once per period', cases: onceCases, variants: [PLAIN], concurrent: true },
  { title: 'once per aligned period', cases: alignedCases, variants: [PLAIN], concurrent: true },
  { title: 'single flight', cases: singleFlightCases, variants: [PLAIN], concurrent: true },
  { title: 'deadlock', cases: deadlockCases, variants: [PLAIN], concurrent: true },
  { title: 'inspect', cases: kindCases, variants: [PLAIN], concurrent: true },
  { title: 'inspect', cases: detailCases, variants: [PLAIN], concurrent: true, needs: 'inspectInDetail' },
  { title: 'contract', cases: reassignCases, variants: [PLAIN], concurrent: true, needs: 'reassign' },
  { title: 'transfer', cases: transferCases, variants: [PLAIN, TURNS], concurrent: true, needs: 'reassign' },
  { title: 'reservation', cases: reservationCases, variants: [PLAIN], concurrent: true, needs: 'reassign' },
  { title: 'wanted', cases: wantedCases, variants: [PLAIN], concurrent: true },
  // The cases that run alone also keep those on either side apart: starting processes takes CPU that short leases need.
  { title: 'model', cases: modelCases, variants: [PLAIN], concurrent: false },
  { title: 'processes', cases: processCases, variants: [PLAIN], concurrent: true },
  { title: 'processes', cases: busyProcessCases, variants: [TURNS], concurrent: false },
  { title: 'processes', cases: processCases, variants: [TURNS], concurrent: true },
  { title: 'processes', cases: deadlockProcessCases, variants: [PLAIN], concurrent: false },
  { title: 'processes', cases: singleFlightProcessCases, variants: [PLAIN], concurrent: true },
  { title: 'processes', cases: transferProcessCases, variants: [PLAIN], concurrent: true, needs: 'reassign' },
  { title: 'processes', cases: keeperCases, variants: [PLAIN], concurrent: false, needs: 'keeper' },
  { title: 'load', cases: loadCases, variants: [PLAIN], concurrent: false },
];

/**
 * The cases that a driver must pass, for any test runner. A case that has not finished after `patienceMs` fails.
 *
 *     for (const { name, timeoutMs, run } of conformanceCases(target)) test(name, { timeout: timeoutMs }, run);
 */
export function conformanceCases(
  target: Target,
  { patienceMs = 90_000 }: { patienceMs?: number } = {},
): ConformanceCase[] {
  if (typeof target?.driver !== 'function') throw new TypeError('target.driver must be a function of a prefix');
  const groups = GROUPS.filter(({ needs }) => !needs || target.abilities?.includes(needs));
  return groups.flatMap(({ title, cases, variants, concurrent }) =>
    variants.flatMap(({ label, form, turnMs }) =>
      Object.entries(cases).map(([name, play]) => ({
        name: `${title}${label ? ` (${label})` : ''}: ${name}`,
        timeoutMs: patienceMs + 10_000,
        concurrent,
        run: () => run(new Scene(target, form, turnMs), play, patienceMs),
      })),
    ),
  );
}

async function run(scene: Scene, play: Cases[string], patienceMs: number): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    const message = (): string =>
      `Still waiting after ${patienceMs} ms${scene.awaited ? ` until ${scene.awaited}` : ''}`;
    timer = setTimeout(() => reject(new Error(message())), patienceMs);
  });
  try {
    await Promise.race([scene.open().then(() => play(scene)), overdue]);
    scene.assertFaultsStruck();
  } finally {
    clearTimeout(timer);
    await scene.end();
  }
}
