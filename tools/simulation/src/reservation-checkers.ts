// The checkers of reservations and of `wanted`. They see only when each call was made, and what it was answered.
import type { Process, Stage } from './stage.js';
import type { Excuse } from './ticket-history.js';

/** `run` takes the plain lock, and the others are the methods of a reservation. */
export type Kind = 'acquire' | 'tryAcquire' | 'extend' | 'release' | 'run';

export interface Call {
  readonly process: Process;
  readonly kind: Kind;
  readonly owner: string | undefined;
  readonly ttlMs: number;
  readonly timeoutMs: number | undefined;
  readonly at: number;
  /** For a `run`, this is the start of its hold. */
  answer?: { readonly at: number; readonly hasLock: boolean; readonly token: number | undefined };
  wantedAt?: number;
  endedAt: number;
  /** Until when one of its requests may change the reservation. That is after its end if it failed. */
  actsUntil: number;
}

type Answered = Call & Required<Pick<Call, 'answer'>>;

/** The time within which a holder hears that the lock is wanted, and a waiting owner that it has the lock. */
const PROMPT_MS = 1_000;
/** On a calm network, a leave or a notice has arrived after this long. */
const SETTLE_MS = 20;

const show = ({ process, kind, owner, at }: Call): string =>
  `${process.machine.name}'s ${kind}${owner ? ` for ${owner}` : ''} at ${at.toFixed(2)}`;
const takes = ({ kind }: Call): boolean => kind === 'acquire' || kind === 'tryAcquire';

export function checkCalls(stage: Stage, calls: Call[]): void {
  const answered = calls.filter((call): call is Answered => call.answer !== undefined);
  for (const call of answered) {
    checkToken(stage, call, answered);
    if (call.kind === 'run') {
      checkWanted(stage, call, calls);
    } else if (call.answer.hasLock) {
      if (!takes(call)) checkWasTaken(stage, call, calls);
      if (call.kind !== 'release') checkLasts(stage, call, calls, answered);
    }
  }
}

/** The losses that can have undone something between these times. An old primary answers for a while after its loss. */
function lossesIn({ network }: Stage, from: number, until: number): Stage['network']['losses'] {
  return network.losses.filter(({ at, isFromCopy }) => at <= until && at + (isFromCopy ? network.splitMs : 0) >= from);
}

/** A token belongs to one owner, and a call gets none below one that was given before it was made. */
function checkToken(stage: Stage, call: Answered, answered: Answered[]): void {
  const { token, at } = call.answer;
  if (token === undefined) return;
  for (const other of answered) {
    const message = `${show(call)} got token ${token}, and ${show(other)} got ${other.answer.token}`;
    if (other.answer.token === token && other !== call && (other.owner !== call.owner || !call.owner)) {
      stage.referee.report('tokens', message);
    } else if ((other.answer.token ?? 0) > token && other.answer.at < call.at) {
      const isRevived = call.owner && lossesIn(stage, other.at, at).length > 0;
      const excuse = isRevived
        ? 'revived reservation'
        : stage.network.history.excuseForHold(token, call.process.machine);
      stage.referee.judge('tokens', { message, by: call, excuse });
    }
  }
}

/** An owner has the lock for `ttlMs` from its call, unless another of its own calls releases it or sets a shorter time. */
function checkLasts(stage: Stage, call: Answered, calls: Call[], answered: Answered[]): void {
  const { owner, answer } = call;
  const changes = calls.filter((each) => each.owner === owner && each.actsUntil >= call.at);
  const until = Math.min(...changes.map(({ kind, at, ttlMs }) => at + (kind === 'release' ? 0 : ttlMs)));
  const isBreach = (other: Answered): boolean => {
    const { hasLock, token = 0 } = other.answer;
    if (token > (answer.token ?? Infinity)) return other.answer.at > call.at;
    if (other.kind === 'run') return other.answer.at > answer.at;
    return other.at > answer.at && hasLock === (other.owner !== owner);
  };
  for (const other of answered) {
    if (other.answer.at >= until || !isBreach(other)) continue;
    const message = `${show(call)} should last until ${until.toFixed(2)}, and the answer to ${show(other)} shows otherwise`;
    stage.referee.judge('reservation', { message, by: call, excuse: excuseForEnd(stage, call, other, changes) });
  }
  const isSlow = ({ at, endedAt }: Call): boolean => at > answer.at && Math.min(endedAt, until) > at + PROMPT_MS;
  const slow = stage.isCalm && stage.network.losses.length === 0 && changes.find(isSlow);
  if (slow) stage.referee.report('progress', `${show(slow)} waited for a lock that its owner had`);
}

/** A store that forgets a reservation gets it back only from the locker that changed it last. */
function excuseForEnd(stage: Stage, call: Answered, breach: Answered, changes: Call[]): Excuse | undefined {
  const isOldToken = (breach.answer.token ?? 0) > (call.answer.token ?? Infinity) && breach.answer.at < call.answer.at;
  if (isOldToken && lossesIn(stage, breach.answer.at, call.answer.at).length > 0) return 'revived reservation';
  const losses = lossesIn(stage, call.at, breach.answer.at);
  const couldNotWriteBack = ({ process: { machine, link }, at }: Call): boolean =>
    losses.some(
      (loss) =>
        at <= loss.at + stage.network.splitMs &&
        (machine.isCrashed ||
          machine.wasPausedSince(Math.min(loss.at, call.at)) ||
          link.troubledUntil >= Math.min(loss.at, call.at)),
    );
  return changes.some(couldNotWriteBack) ? 'forgotten reservation' : undefined;
}

/** An owner that is found to have the lock has taken it, and has not released it since. */
function checkWasTaken(stage: Stage, call: Answered, calls: Call[]): void {
  const own = calls.filter(({ owner }) => owner === call.owner);
  const releases = own.filter(({ kind, answer }) => kind === 'release' && answer && answer.at < call.at);
  const release = releases.at(-1);
  const since = release?.at ?? -Infinity;
  if (own.some((each) => takes(each) && each.at <= call.answer.at && each.actsUntil + SETTLE_MS >= since)) return;
  // An old copy may have it, or a locker that has missed a notice, which a fault or an earlier loss can cause.
  const losses = stage.network.losses.filter(({ at }) => at <= call.answer.at);
  const isRevived =
    losses.some(({ at }) => at >= since - stage.network.splitMs) &&
    losses.some(({ at, isFromCopy }) => isFromCopy || !stage.isCalm || at <= (release?.endedAt ?? 0) + SETTLE_MS);
  const message = `${show(call)} found a reservation that was ${release ? `ended by ${show(release)}` : 'never taken'}`;
  stage.referee.judge('release', {
    message,
    by: call,
    excuse: release && isRevived ? 'revived reservation' : undefined,
  });
}

/** With no fault, `wanted` aborts within a second once somebody waits, and never for nobody. */
function checkWanted({ isCalm, network, referee }: Stage, run: Answered, calls: Call[]): void {
  if (!isCalm || network.lostAt > -Infinity) return;
  const { answer, wantedAt, endedAt } = run;
  const waiters = calls.filter((each) => each !== run && (each.kind === 'run' || each.kind === 'acquire'));
  const waitEnd = (call: Call): number => call.answer?.at ?? call.endedAt;
  const unheard = waiters.find(
    (each) => Math.min(waitEnd(each), wantedAt ?? endedAt) > Math.max(each.at, answer.at) + PROMPT_MS,
  );
  if (unheard) referee.report('wanted', `${show(run)} did not hear in time of ${show(unheard)}`);
  if (
    wantedAt !== undefined &&
    !waiters.some((each) => each.at <= wantedAt && waitEnd(each) + SETTLE_MS >= answer.at)
  ) {
    referee.report('wanted', `${show(run)} heard that it was wanted, though nobody waited`);
  }
}
