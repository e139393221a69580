// The words of the warnings about stuck locks: what is stuck, what is probably wrong, and what to do.
import { type DeadlockStep, describeCycle, quote } from '../contract/errors.js';
import type { WatchedCall } from './watched-call.js';

function placeOf({ call }: WatchedCall): string {
  return call.origin.site?.line ?? 'a line that was not recorded, because the locker was busy (later calls will be)';
}

function duration(ms: number): string {
  return ms < 1_000 ? `${Math.round(ms)} ms` : `${Number((ms / 1_000).toFixed(1))} s`;
}

/** `localHolder` is a call of the same locker that has held this lock for all of the wait, if there is one. */
export function longWaitAdvice(
  watched: WatchedCall,
  holder: string | undefined,
  localHolder: WatchedCall | undefined,
): string {
  const heldBy = holder === undefined ? '' : `, and the lock is held by ${quote(holder)}`;
  const fact = `Lock ${quote(watched.name)}: the call at ${placeOf(watched)} has waited for ${duration(watched.lastedMs)}${heldBy}.`;
  return `${fact} ${likelyCause(watched, localHolder)}`;
}

function likelyCause(watched: WatchedCall, localHolder: WatchedCall | undefined): string {
  if (watched.outerHolds.some(({ name }) => name === watched.name)) {
    return (
      'It was made under a hold of the same name. A semaphore is not reentrant, so the call is probably waiting for the very ' +
      'permit that its caller has. Take the permit once, in the outer code, or give the inner work another name.'
    );
  }
  if (localHolder?.call.origin.isManual) {
    return (
      `This process holds it itself, from acquire() at ${placeOf(localHolder)}. A second call does not re-enter a hold from ` +
      'acquire(), so it is probably waiting for itself: pass { within: hold }, or use run(). Otherwise a release() is missing.'
    );
  }
  if (localHolder)
    return `This process holds it itself, in the callback of the call at ${placeOf(localHolder)}, which has not ended.`;
  return (
    'The holder may be slow, may have forgotten to release, or may be waiting for a lock that this code took with acquire(). ' +
    'Look at the queue with locker.inspect() or `fairlock status`. Set timeoutMs to limit the wait, or raise warnAfterMs.'
  );
}

export function longHoldAdvice(watched: WatchedCall, label: string): string {
  const fact = `Lock ${quote(watched.name)}: ${quote(label)} has held it for ${duration(watched.lastedMs)}, from the call at ${placeOf(watched)}.`;
  const cause = watched.call.origin.isManual
    ? 'A release() is probably missing. Release in a finally block, or use run(), which releases for you.'
    : 'Its callback has not ended, and is probably awaiting something that does not come.';
  return `${fact} ${cause} Set maxHoldMs to limit the hold, or raise warnAfterMs if it is meant to last.`;
}

const OUTCOMES = {
  rejected: 'One of these calls is rejected, so that the others can go on.',
  unwilling: "With onDeadlock: 'reject', one of these calls would fail and the others would go on.",
  unproven: 'Not every holder can be seen to await its call, so this may yet end by itself, and no call is rejected.',
};

/** What becomes of a deadlock. */
export type DeadlockOutcome = 'rejected' | 'unwilling' | 'unproven';

export function deadlockAdvice(cycle: readonly DeadlockStep[], outcome: DeadlockOutcome): string {
  const cure = cycle.every(({ holds, waitsFor }) => holds === waitsFor)
    ? 'A semaphore is not reentrant: take the permit once, in the outer code, or give the inner work another name.'
    : 'Take these locks in the same order everywhere, or all at once with multiLock().';
  return `Deadlock: ${describeCycle(cycle)}. ${cure} ${OUTCOMES[outcome]}`;
}
