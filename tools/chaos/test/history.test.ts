import { describe, expect, test } from 'vitest';
import { type Cut, checkHistory, type Span } from '../dist/history.js';
import { CAPACITY, type LockName } from '../dist/locks.js';

const WRITER = CAPACITY['read-write'];
const READER = 1;

/** Each token has a client of its own, with the same number. */
function hold(token: number, weight: number, from: number, until: number): Span {
  return { client: token, token, weight, from, until };
}

/** The findings that are not zero. */
function check(lock: LockName, spans: Span[], cuts: Cut[] = []): object {
  const { mostInside: _, ...findings } = checkHistory(spans, CAPACITY[lock], cuts);
  return Object.fromEntries(Object.entries(findings).filter(([, count]) => count > 0));
}

const [OVERLAP, DISORDER, EXCUSED] = [{ overlaps: 1 }, { tokensOutOfOrder: 1 }, { excusedByTakeover: 1 }];

test('the checker finds overlaps and falling tokens', () => {
  const spans = [hold(1, 1, 0, 10), hold(3, 1, 9, 12), hold(2, 1, 20, 30), hold(4, 1, 25, 26)];
  expect(check('plain', spans)).toEqual({ overlaps: 2, ...DISORDER });
});

test.each([
  ['readers together, in any order', [hold(2, READER, 0, 9), hold(1, READER, 1, 5), hold(3, WRITER, 9, 10)], {}],
  ['a writer that joins a reader', [hold(1, READER, 0, 9), hold(2, READER, 1, 2), hold(3, WRITER, 5, 6)], OVERLAP],
  ['a reader that joins a writer', [hold(1, WRITER, 0, 9), hold(2, READER, 5, 5)], OVERLAP],
  ['two writers', [hold(1, WRITER, 0, 9), hold(2, WRITER, 5, 12)], OVERLAP],
  ['a reader after a later writer', [hold(2, WRITER, 0, 1), hold(1, READER, 2, 3)], DISORDER],
  ['a writer after a later reader', [hold(3, READER, 0, 1), hold(1, READER, 2, 3), hold(2, WRITER, 4, 5)], DISORDER],
  ['two readers with one token', [hold(1, READER, 0, 1), hold(1, READER, 2, 3)], DISORDER],
])('the read-write lock: %s', (_, spans, findings) => {
  expect(check('read-write', spans)).toEqual(findings);
});

test.each([
  ['all five permits in use', [hold(2, 3, 0, 9), hold(1, 2, 1, 5), hold(3, 2, 5, 9)], {}],
  ['two holds that weigh six', [hold(1, 3, 0, 9), hold(2, 3, 5, 6)], OVERLAP],
  ['three holds, of which any two would fit', [hold(1, 3, 0, 9), hold(2, 2, 1, 9), hold(3, 1, 5, 6)], OVERLAP],
  ['six holds of one permit', [1, 2, 3, 4, 5, 6].map((token) => hold(token, 1, token, 9)), OVERLAP],
])('the semaphore: %s', (_, spans, findings) => {
  expect(check('semaphore', spans)).toEqual(findings);
});

describe.each([
  ['plain', 1, 1],
  ['read-write', READER, WRITER],
  ['read-write', WRITER, READER],
  ['semaphore', 3, 3],
] as const)('takeover on the %s lock, with weights %i and %i', (lock, first, second) => {
  test.each([
    ['excuses a holder that was cut off for takeoverMs', { client: 1, from: 5, until: 30 }, EXCUSED],
    ['not if its successor began too early', { client: 1, from: 11, until: 30 }, OVERLAP],
    ['not if it went on past its lease', { client: 1, from: 5, until: 15 }, OVERLAP],
    ['not if the one that was cut off is the successor', { client: 2, from: 5, until: 30 }, OVERLAP],
  ])('%s', (_, cut, findings) => {
    expect(check(lock, [hold(1, first, 0, 20), hold(2, second, 10, 12)], [cut])).toEqual(findings);
  });
});

describe('a client that was cut off', () => {
  const cuts: Cut[] = [{ client: 1, from: 5, until: 30 }];

  test('may begin a hold after its successor, but only within its lease', () => {
    expect(check('plain', [hold(2, 1, 10, 12), hold(1, 1, 20, 21)], cuts)).toEqual(EXCUSED);
    expect(check('plain', [hold(2, 1, 10, 12), hold(1, 1, 31, 32)], cuts)).toEqual(DISORDER);
  });

  test('may not be its own successor', () => {
    expect(check('plain', [hold(1, 1, 0, 20), { ...hold(2, 1, 10, 12), client: 1 }], cuts)).toEqual(OVERLAP);
  });

  test('excuses no more than its own weight', () => {
    expect(check('semaphore', [hold(1, 1, 0, 20), hold(2, 3, 1, 20), hold(3, 3, 10, 12)], cuts)).toEqual(OVERLAP);
  });

  test('does not excuse a writer beside another reader', () => {
    const spans = [hold(1, READER, 0, 20), hold(2, READER, 1, 20), hold(3, WRITER, 10, 12)];
    expect(check('read-write', spans, cuts)).toEqual(OVERLAP);
  });

  test('is not excused by a later hold that had no part in the overlap', () => {
    const spans = [hold(0, 3, 0, 10), hold(1, 3, 8, 20), hold(2, 1, 15, 16)];
    expect(check('semaphore', spans, cuts)).toEqual(OVERLAP);
  });
});
