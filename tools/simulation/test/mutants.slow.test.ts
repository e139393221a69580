import { expect, test } from 'vitest';
import { loadMutant } from '../src/mutants.js';
import { playOf, simulate } from '../src/simulate.js';

test.each([
  ['lease-check', 'loss'],
  ['token-in-identity', 'exclusion'],
  ['lease-from-send', 'exclusion'],
  ['sealing', 'order'],
  ['wall-clock', 'exclusion'],
  ['loss-timer', 'loss'],
  ['sum-of-weights', 'permits'],
  ['branches-take-turns', 'reentrancy'],
  ['only-awaited-calls-reenter', 'reentrancy'],
  ['only-proven-cycles-end', 'victims', 'deadlocks'],
  ['turns-end', 'overtaking'],
  ['give-up-when-cut-off', 'exclusion'],
  ['close-is-not-death', 'takeover'],
  ['no-chaining-on-transfer', 'tokens'],
  ['cycle-seen-twice', 'false deadlock', 'deadlocks'],
  ['bell-wakes-the-others', 'missed deadlock', 'deadlocks'],
  ['any-permit-will-do', 'false deadlock', 'deadlocks'],
  ['waiters-ahead-block', 'missed deadlock', 'deadlocks'],
  ['first-claim-wins', 'period', 'jobs'],
  ['done-needs-a-record', 'outcome', 'jobs'],
  ['retry-only-what-failed', 'period', 'jobs'],
  ['short-trust', 'exclusion', 'losses'],
  ['beat', 'loss', 'losses'],
  ['one-beat-for-all', 'beats', 'losses'],
  ['reclaim', 'loss', 'losses'],
  ['only-holds-reclaim', 'tokens', 'losses'],
  ['fresh-answer', 'loss', 'losses'],
  ['ticket-outlasts-signal', 'alone', 'losses'],
  ['run-asks-the-store', 'alone', 'losses'],
  ['run-asks-after-a-pause', 'alone', 'losses'],
  ['grace-is-no-outage', 'errors', 'losses'],
  ['claims-written-back', 'period', 'jobs'],
  ['grace', 'exclusion', 'losses'],
  ['longer-grace-after-promotion', 'exclusion', 'losses'],
  ['list-of-locks', 'exclusion', 'losses'],
  ['larger-token-wins', 'loss', 'losses'],
  ['no-reclaim-after-force-release', 'revival', 'losses'],
  ['look-up', 'exclusion', 'losses'],
  ['tokens-from-end-of-grace', 'tokens', 'losses'],
  ['inherited-waiters-go', 'tokens', 'losses'],
  ['no-takeover-in-doubt', 'exclusion', 'losses'],
  // Few seeds have two faults so close together, so the search begins near one that does.
  ['longer-grace-in-doubt', 'alone', 'losses', 20_000],
])('the lack of the rule %s is caught by the %s checker', async (rule, checker, play = 'locks', from = 1) => {
  const mutant = loadMutant(rule);
  let isCaught = false;
  for (let seed = from; seed < from + 30_000 && !isCaught; seed++) {
    if (playOf(seed) === play) isCaught = (await simulate(mutant, seed)).violation?.checker === checker;
  }
  expect(isCaught).toBe(true);
});
