import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { loadMutant, RULES } from '../src/mutants.js';
import { playOf, simulate } from '../src/simulate.js';
import { core } from './seeds.js';

/**
 * The seed that last caught each mutant, where its search begins. A change to core can make a seed play out differently, which
 * only makes the search longer. With FAIRLOCK_UPDATE_SEEDS=1, this test writes down the seeds that it finds.
 */
const SEEDS_FILE = new URL('catching-seeds.json', import.meta.url);
const seeds: Record<string, number> = JSON.parse(readFileSync(SEEDS_FILE, 'utf8'));
const MOST_SEEDS = 200_000;

afterAll(() => {
  if (process.env.FAIRLOCK_UPDATE_SEEDS) writeFileSync(SEEDS_FILE, `${JSON.stringify(seeds, null, 2)}\n`);
});

const CATCHES: [rule: string, checker: string, play?: string][] = [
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
  ['kept-ticket-keeps-its-end', 'revival', 'losses'],
  ['look-up', 'exclusion', 'losses'],
  ['tokens-from-end-of-grace', 'tokens', 'losses'],
  ['inherited-waiters-go', 'tokens', 'losses'],
  ['no-takeover-in-doubt', 'exclusion', 'losses'],
  ['longer-grace-in-doubt', 'exclusion', 'losses'],
  ['only-the-owner', 'release', 'reservations'],
  ['owner-does-not-wait', 'progress', 'reservations'],
  ['release-looks-again', 'release', 'reservations'],
  ['extensions-written-back', 'reservation', 'reservations'],
  ['extender-remembers-first', 'reservation', 'reservations'],
  ['longer-reservation-wins', 'reservation', 'reservations'],
  ['reservation-wins-its-token', 'reservation', 'reservations'],
  ['earlier-locker-is-told', 'release', 'reservations'],
  ['wanted-by-other-lockers', 'wanted', 'reservations'],
  ['wanted-by-own-callers', 'wanted', 'reservations'],
  ['wanted-only-by-waiters', 'wanted', 'reservations'],
];

test('every rule has a checker that must catch its lack', () => {
  expect(CATCHES.map(([rule]) => rule).sort()).toEqual([...RULES].sort());
});

test.for(CATCHES)(
  'the lack of the rule %s is caught by the %s checker',
  { timeout: 600_000 },
  async ([rule, checker, play = 'locks']) => {
    const [mutant, from] = [loadMutant(rule), seeds[rule] ?? 1];
    for (let seed = from; seed < from + MOST_SEEDS; seed++) {
      if (playOf(seed) !== play || (await simulate(mutant, seed)).violation?.checker !== checker) continue;
      expect((await simulate(core, seed)).violation, `seed ${seed} with the rule in place`).toBeUndefined();
      seeds[rule] = seed;
      return;
    }
    expect.fail(`none of ${MOST_SEEDS} seeds from ${from} catches it`);
  },
);
