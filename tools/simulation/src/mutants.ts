import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { STORE_RULES } from './ledger.js';
import type { Core } from './world.js';

const require = createRequire(import.meta.url);

type Edit = [file: string, rule: string, replacement: string];

/** Safety rules, and the edits to core's compiled files that take each out. */
const MUTANTS: Record<string, Edit[]> = {
  'lease-check': [['queue/lease.js', 'return !this.#hasPassed(1 - RESERVE, now, wall)', 'return true']],
  'token-in-identity': [
    ['queue/ticket.js', 'if (event.token !== token)', 'if (false)'],
    ['queue/ticket.js', ' && one.token === other.token', ''],
  ],
  'lease-from-send': [
    ['queue/ticket.js', 'lease.confirm(sent,', 'lease.confirm({ ...sent, at: clock.now(), wall: clock.wall() },'],
  ],
  sealing: [
    [
      'queue/lock-queue.js',
      'this.#batching?.onCall(',
      `const last = waiter.previous;
       if (last?.ticket && canShare(last.call, waiter.call)) return this.#seal(waiter, last.ticket);
       this.#batching?.onCall(`,
    ],
  ],
  'wall-clock': [['queue/lease.js', 'wall - this.#from.wall', '0']],
  'loss-timer': [['queue/ticket.js', 'scheduler.set(this, lapsesAt);', ';']],
  'sum-of-weights': [['contract/admission.js', 'weight: a.weight + b.weight', 'weight: Math.max(a.weight, b.weight)']],
  'branches-take-turns': [['hold/reentry-queue.js', 'return !sibling ||', 'return true ||']],
  'only-awaited-calls-reenter': [['hold/context.js', 'found.has(scope.#frame)', 'true']],
  'only-proven-cycles-end': [['diagnostics/wait-graph.js', '({ isProven }) => isProven', '() => true']],
  'turns-end': [['queue/lock-queue.js', 'clock.now() - ticket.grantedAt < settings.turnMs && ', '']],
  'give-up-when-cut-off': [['queue/lease.js', 'TAKEOVER_PATIENCE = 0.7', 'TAKEOVER_PATIENCE = 70']],
  'close-is-not-death': [['locker/locker.js', 'tickets.map(detach)', '[]']],
  'no-chaining-on-transfer': [
    ['queue/lock-queue.js', "state.ending === 'finished'", "['finished', 'offered'].includes(state.ending)"],
  ],
  'cycle-seen-twice': [['diagnostics/sighting.js', 'heard >= this.#bell', 'true']],
  'bell-wakes-the-others': [['diagnostics/wait-list.js', 'value === exports.BELL', 'false']],
  'any-permit-will-do': [['diagnostics/wait-graph.js', 'return (wait) => !', 'return (wait) => true || !']],
  'waiters-ahead-block': [['diagnostics/wait-graph.js', 'firstBlocked.token <= wait.place', 'false']],
  'first-claim-wins': [['primitives/once.js', "if (verdict !== 'open')", 'if (false)']],
  'done-needs-a-record': [['primitives/period-records.js', "'open' : 'failed'", "'open' : 'done'"]],
  'retry-only-what-failed': [
    ['primitives/period-records.js', "kind === 'done' &&", "!caller.retry && kind === 'done' &&"],
  ],
  'short-trust': [['runtime/epoch.js', 'return this.#ageMs(now, wall) >= TRUST * this.#recoveryMs', 'return false']],
  beat: [['runtime/epoch.js', 'this.#sendBeat(now);', ';']],
  'one-beat-for-all': [['runtime/recovery.js', 'let epoch = this.#epochs.get(id);', 'let epoch;']],
  reclaim: [['queue/ticket.js', 'if (this.#mayReclaim)', 'if (false)']],
  'only-holds-reclaim': [['queue/ticket.js', "'held' && this.#holds.length > 0 &&", "'held' &&"]],
  'fresh-answer': [['queue/lease.js', ' && this.#epoch?.isFresh(now, wall) !== false', '']],
  'ticket-outlasts-signal': [['hold/hold.js', "hold.isOpen && loss.reason === 'disconnected'", 'false']],
  'run-asks-the-store': [['hold/hold.js', 'root.#ticket?.proveSafe()', 'Promise.resolve(true)']],
  'run-asks-after-a-pause': [['queue/lease.js', 'this.#epoch?.isOverdue(clock.now(), clock.wall())', 'false']],
  'grace-is-no-outage': [['runtime/store-request.js', 'if (this.grace)', 'if (false)']],
  'claims-written-back': [['locker/store-port.js', 'recovery.remember({ ...ticket, token', 'void ({ ...ticket, token']],
  'only-the-owner': [['primitives/reservation.js', 'return front?.value === this.#value &&', 'return front &&']],
  'owner-does-not-wait': [['primitives/reservation.js', 'waiting.abort(IS_OURS);', ';']],
  'release-looks-again': [
    ['primitives/reservation.js', 'token; ticket = await this.#find())', 'token; ticket = null)'],
  ],
  'extensions-written-back': [['locker/store-port.js', 'recovery.remember({ ...ticket, id', 'void ({ ...ticket, id']],
  'extender-remembers-first': [['locker/store-port.js', 'recovery.wouldLose(id)', 'false']],
  'wanted-by-other-lockers': [['hold/hold.js', 'tickets.some(isWaiter)', 'false']],
  'wanted-by-own-callers': [['hold/hold.js', 'this.#locker.queueOf(this.name)?.isWanted', 'false']],
  'wanted-only-by-waiters': [['hold/hold.js', "state === 'waiting' && !store.isOwnTicketId(id)", 'true']],
};

/** With these limits, a few callers are a flood: they meet full lines of requests and the cap on waiting tickets. */
const SMALL_LIMITS: Edit[] = [
  ['runtime/store-client.js', '{ renewal: 2_048, prompt: 512, bulk: 128 }', '{ renewal: 8, prompt: 4, bulk: 1 }'],
  ['queue/lock-queue.js', 'MOST_WAITING_TICKETS = 64', 'MOST_WAITING_TICKETS = 2'],
  ['diagnostics/follow-waits.js', 'SLICE = 64', 'SLICE = 2'],
  ['diagnostics/wait-list.js', 'PAGE_BYTES = 200_000', 'PAGE_BYTES = 200'],
];

export const RULES: string[] = [...Object.keys(MUTANTS), ...STORE_RULES];

/** Loads a copy of core without the rule, since the shipped code has no switch for it. A store's rule is left out of the model. */
export function loadMutant(name: string): Core {
  const storeLacks = STORE_RULES.find((rule) => rule === name);
  if (storeLacks) return { ...require('@fairlock/core'), storeLacks };
  return loadEdited(MUTANTS[name] ?? []);
}

export function loadWithSmallLimits(): Core {
  return loadEdited(SMALL_LIMITS);
}

function loadEdited(edits: Edit[]): Core {
  const folder = mkdtempSync(join(tmpdir(), 'fairlock-mutant-'));
  try {
    cpSync(dirname(require.resolve('@fairlock/core')), folder, { recursive: true });
    for (const [file, rule, replacement] of edits) {
      const parts = readFileSync(join(folder, file), 'utf8').split(rule);
      if (parts.length !== 2) throw new Error(`${file} must have ${JSON.stringify(rule)} exactly once`);
      writeFileSync(join(folder, file), parts.join(replacement));
    }
    return require(join(folder, 'index.js'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
