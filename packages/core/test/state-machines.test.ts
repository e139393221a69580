import { describe, expect, test } from 'vitest';
import { nextTicketState } from '../src/queue/ticket.js';

/** Checks every pair of a state and an event. A pair that `changes` does not list must return the state itself. */
function testTable(next: any, states: object, events: object, changes: any, show: (state: any) => string) {
  for (const [from, state] of Object.entries(states)) {
    test(`from ${from}`, () => {
      const results = Object.entries(events).map(([name, event]) => [name, next(state, event)]);
      const changed = results.filter(([, result]) => result !== state).map(([name, result]) => [name, show(result)]);
      expect(Object.fromEntries(changed)).toEqual(changes[from] ?? {});
    });
  }
}

describe('a ticket', () => {
  const ahead = { id: 'x', token: 4 };
  const states = {
    enqueuing: { phase: 'enqueuing', early: [] },
    cancelling: { phase: 'cancelling' },
    waiting: { phase: 'waiting', token: 5, ahead },
    held: { phase: 'held', token: 5 },
    leaving: { phase: 'leaving', ending: 'finished' },
    done: { phase: 'done', ending: 'finished' },
  };
  const events = {
    'answered waiting': { type: 'enqueued', answer: { state: 'waiting', token: 5, ahead } },
    'answered held': { type: 'enqueued', answer: { state: 'held', token: 5 } },
    busy: { type: 'busy', wasResent: false },
    'busy when resent': { type: 'busy', wasResent: true },
    'enqueue failed': { type: 'enqueue failed' },
    granted: { type: 'granted', token: 5 },
    'another token granted': { type: 'granted', token: 9 },
    gone: { type: 'gone', token: 5 },
    'another token gone': { type: 'gone', token: 9 },
    'ahead finished': { type: 'other finished', other: ahead },
    'another id finished': { type: 'other finished', other: { id: 'y', token: 4 } },
    'another token finished': { type: 'other finished', other: { id: 'x', token: 3 } },
    'lease over': { type: 'lapsed', lapse: 'expired' },
    'cut off': { type: 'lapsed', lapse: 'disconnected' },
    offered: { type: 'offered' },
    'unused, unsent': { type: 'unused', enqueue: 'unsent' },
    'unused, in flight': { type: 'unused', enqueue: 'in flight' },
    'unused, ended': { type: 'unused', enqueue: 'ended' },
    left: { type: 'left' },
    abandoned: { type: 'abandoned' },
  };
  const each = (names: string[], result: string) => Object.fromEntries(names.map((name) => [name, result]));
  const unused = ['unused, unsent', 'unused, in flight', 'unused, ended'];
  const losses = {
    gone: 'leaving evicted',
    'lease over': 'leaving expired',
    'cut off': 'leaving disconnected',
    offered: 'leaving offered',
    abandoned: 'done closed',
  };
  const changes = {
    enqueuing: {
      'answered waiting': 'waiting',
      'answered held': 'held',
      busy: 'done busy',
      'busy when resent': 'leaving busy',
      ...each(['granted', 'another token granted', 'gone', 'another token gone'], 'enqueuing'),
      'unused, unsent': 'done cancelled',
      'unused, in flight': 'cancelling',
      'unused, ended': 'leaving cancelled',
    },
    cancelling: each(
      ['answered waiting', 'answered held', 'busy', 'busy when resent', 'enqueue failed'],
      'leaving cancelled',
    ),
    waiting: { granted: 'held', 'ahead finished': 'held', ...losses, ...each(unused, 'leaving cancelled') },
    held: { ...losses, ...each(unused, 'leaving finished') },
    leaving: { left: 'done finished' },
  };
  const show = ({ phase, ending = '' }: any) => `${phase} ${ending}`.trim();
  testTable(nextTicketState, states, events, changes, show);

  test.each([
    [['granted'], 'held'],
    [['another token granted'], 'waiting'],
    [['granted', 'gone'], 'leaving evicted'],
    [['gone', 'granted'], 'leaving evicted'],
  ])('replays the early notices %j', (early, expected) => {
    const steps = [...early, 'answered waiting'].map((name) => (events as any)[name]);
    expect(show(steps.reduce(nextTicketState, states.enqueuing))).toBe(expected);
  });
});
