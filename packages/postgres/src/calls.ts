import { performance } from 'node:perf_hooks';
import { mergeRequests, type Pending } from '@fairlock/core';
import { failure, isLockTimeout } from './errors.js';
import { type Reply, readList, readServer, type ServerState, unreadable } from './format.js';
import type { Link } from './link.js';
import { type Arranged, arrange, encodeCall, type Operation } from './requests.js';

/** A call takes an advisory lock for each of its names, and by default the server has room for 64 for each connection. */
const MOST_NAMES = 64;
/** So that a call keeps its names locked for only a few milliseconds. */
const MOST_OPERATIONS = 256;
/** A call may have this many transactions, so that a distant server can renew thousands of holds in a few round trips. */
const MOST_PARTS = 24;
/** How long calls are careful after one has timed out on a lock, and after a row has been found locked. */
const CAREFUL_MS = { afterTimeout: 1_000, afterLockedRow: 60_000 };

const LOCKED_ROW =
  'another transaction has locked a row of this lock in fairlock_tickets, and must commit or roll back';

/** The answer to one operation, and what the server said of itself with it. */
export interface Answer {
  readonly value: unknown;
  readonly server: ServerState;
}

type Request = Pending<Operation, Answer>;

export interface CallOptions {
  readonly leaseMs: number;
  /** The result of `encodeCaller`, to send with a call. */
  caller(): string;
  /** Sees each reply that tells of the server. If it returns a promise, the reply counts only once that has resolved. */
  check(server: ServerState): Promise<void> | undefined;
  /** Called for each such reply that counts, before its answers are passed on. */
  onServer(server: ServerState): void;
}

/**
 * Returns the function that sends an operation. There is one call at a time, and the operations that gather meanwhile share
 * the next, and so share its wait for the disk. Those for one lock run in the order in which they were made, except that renewals
 * may pass a backlog.
 */
export function mergeIntoCalls(link: Link, options: CallOptions): (operation: Operation) => Promise<Answer> {
  const waiting: Request[] = [];
  let isCalling = false;
  let server: ServerState = { incarnation: 0, timeline: 0, opensInMs: 0, isAtRisk: false, doubt: 0 };
  /** The largest token that this locker has been given. A restore can make the server forget it. */
  let seenToken = 0;
  /** The leaves of tickets that were made with tokens from before a restore. A repeated enqueue must not find those. */
  let recalls: Request[] = [];
  let carefulUntil = 0;

  /** Sends the batches that `take` returns, each as one transaction. */
  const exchange = async (take: () => Request[][], isCareful: boolean): Promise<Map<Request, Answer>> => {
    let parts: Arranged<Request>[] = [];
    const text = await link.call((isFirst) => {
      parts = take().map((batch) => arrange(batch, isCareful));
      const mayGoAlone = !isFirst && !link.isPooled && server.opensInMs === 0;
      return encodeCall(options.caller(), isFirst ? seenToken : undefined, parts, mayGoAlone);
    });
    const replies = parts.length > 1 ? readList(JSON.parse(text)) : [JSON.parse(text)];
    const replyTo = (index: number): Reply => readList(replies[index]) as Reply;
    recalls = parts.flatMap((part, index) => recallsOf(part, replyTo(index), seenToken));
    if (recalls.length > 0) throw new Error('the tokens have been set back, as by a restore');
    const answers = new Map<Request, Answer>();
    for (const [index, part] of parts.entries()) {
      const reply = replyTo(index);
      const values = valuesOf(part, reply, options.leaseMs);
      if (reply[0] !== null || values.size > 0 || part.leaves.length === 0) {
        const answered = readServer(reply);
        const checking = options.check(answered);
        if (checking) await checking;
        server = answered;
        options.onServer(server);
      }
      for (const [each, value] of values) answers.set(each, { value, server });
    }
    return answers;
  };

  const call = async (): Promise<void> => {
    isCalling = true;
    const isCareful = performance.now() < carefulUntil;
    let batches: Request[][] = [];
    let answers: Map<Request, Answer>;
    try {
      answers = await exchange(() => (batches = takeBatches(waiting, recalls)), isCareful);
    } catch (error) {
      // Somebody may have locked one name's row. A careful call finds out which, and serves the others.
      if (isLockTimeout(error) && batches.length > 0) {
        carefulUntil = Math.max(carefulUntil, performance.now() + CAREFUL_MS.afterTimeout);
        if (!isCareful) {
          waiting.unshift(...batches.flat());
          return call();
        }
      } else {
        // A new connection finds a new primary, sets up a schema that was dropped, and tells the server of `seenToken`.
        link.break(error as Error);
      }
      isCalling = false;
      const reason = failure(error);
      // Core repeats what it still wants, so nothing piles up here during an outage.
      for (const { reject } of [...batches.flat(), ...waiting.splice(0)]) reject(reason);
      return;
    }
    for (const [{ request, reject }, { value }] of answers) {
      const token = (value as unknown[] | null)?.[1];
      if (request.request && typeof token === 'number')
        seenToken = Math.max(seenToken, token + request.request.callers - 1);
      if (value !== 'locked') continue;
      carefulUntil = performance.now() + CAREFUL_MS.afterLockedRow;
      reject(new Error(LOCKED_ROW));
    }
    // The next call goes first, so that the server works on it while this process works on these answers.
    if (waiting.length > 0) void call();
    else isCalling = false;
    for (const batch of batches)
      for (const each of batch) each.resolve(answers.get(each) ?? { value: undefined, server });
  };

  return mergeRequests((requests: Request[]) => {
    for (const request of requests) waiting.push(request);
    if (!isCalling) void call();
  });
}

/** When more is waiting than one transaction can take, what holds depend on goes first. `recalls` go before all else. */
function takeBatches(waiting: Request[], recalls: Request[]): Request[][] {
  const urgent = waiting.length > MOST_NAMES ? waiting.filter(isUrgent) : [];
  if (urgent.length > 0) waiting.splice(0, Infinity, ...urgent, ...waiting.filter((each) => !isUrgent(each)));
  const batches = [[...recalls, ...takeBatch(waiting)]];
  const mostParts = urgent.length > MOST_NAMES / 2 ? MOST_PARTS : 1;
  while (waiting.length > 0 && batches.length < mostParts) batches.push(takeBatch(waiting));
  return batches;
}

function isUrgent({ request: { kind } }: Request): boolean {
  return kind === 'renew' || kind === 'reclaim' || kind === 'roll_call' || kind === 'beat';
}

function takeBatch(waiting: Request[]): Request[] {
  // Calls of equal size keep the server and this process busy at the same time.
  const mostNames = Math.ceil(waiting.length / Math.ceil(waiting.length / MOST_NAMES));
  const keys = new Set<string | undefined>();
  let count = 0;
  for (const { request } of waiting) {
    if (keys.add(request.key).size > mostNames) break;
    // A sweep must be the last operation of its call.
    if (++count === MOST_OPERATIONS || request.kind === 'sweep') break;
  }
  return waiting.splice(0, count);
}

/** Pairs the enqueues and the others with their answers. With one too few or too many, a request could get another's. */
function valuesOf({ enqueues, others }: Arranged<Request>, reply: Reply, leaseMs: number): Map<Request, unknown> {
  const [, tokens, answers] = reply;
  const listed = readList(answers ?? []);
  const values = new Map<Request, unknown>();
  let next = 0;
  for (const each of enqueues) {
    const token = tokens?.[each.request.id ?? ''];
    values.set(each, typeof token === 'number' ? ['held', token, leaseMs] : listed[next++]);
  }
  for (const each of others) values.set(each, listed[next++]);
  if (next !== listed.length) throw unreadable(reply);
  return values;
}

/** A leave for each ticket that this call made with a token that is not above `seenToken`. */
function recallsOf({ enqueues }: Arranged<Request>, [, tokens]: Reply, seenToken: number): Request[] {
  return enqueues
    .filter(({ request }) => (tokens?.[request.id ?? ''] ?? Infinity) <= seenToken)
    .map(({ request: { key = '', id = '' } }) => ({ request: { kind: 'leave', key, id }, resolve() {}, reject() {} }));
}
