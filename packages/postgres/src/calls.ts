import { mergeRequests, type Pending } from '@fairlock/core';
import { failure } from './errors.js';
import { type Reply, readList, readServer, type ServerState, unreadable } from './format.js';
import type { Link } from './link.js';
import { type Arranged, arrange, encodeCall, type Operation } from './requests.js';

/** A call takes an advisory lock for each of its names, and by default the server has room for 64 for each connection. */
const MOST_NAMES = 64;
/** So that a call keeps its names locked for only a few milliseconds. */
const MOST_OPERATIONS = 256;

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
 * the next, and so share its wait for the disk. Those for one lock run in the order in which they were made.
 */
export function mergeIntoCalls(link: Link, options: CallOptions): (operation: Operation) => Promise<Answer> {
  const waiting: Request[] = [];
  let isCalling = false;
  let server: ServerState = { incarnation: 0, timeline: 0, opensInMs: 0, isAtRisk: false, doubt: 0 };
  /** The largest token that this locker has been given. A restore can make the server forget it. */
  let seenToken = 0;
  /** The leaves of tickets that were made with tokens from before a restore. A repeated enqueue must not find those. */
  let recalls: Request[] = [];

  const call = async (): Promise<void> => {
    isCalling = true;
    let batch: Request[] = [];
    let arranged = arrange(batch);
    let values: Map<Request, unknown>;
    try {
      const text = await link.call((isFirst) => {
        batch = [...recalls, ...takeBatch(waiting)];
        arranged = arrange(batch);
        const mayGoAlone = !isFirst && !link.isPooled && server.opensInMs === 0;
        return encodeCall(options.caller(), isFirst ? seenToken : undefined, arranged, mayGoAlone);
      });
      const reply = readList(JSON.parse(text)) as Reply;
      recalls = recallsOf(arranged, reply, seenToken);
      if (recalls.length > 0) throw new Error('the tokens have been set back, as by a restore');
      values = valuesOf(arranged, reply, options.leaseMs);
      if (reply[0] !== null || batch.some(({ request }) => request.kind !== 'leave')) {
        const answered = readServer(reply);
        const checking = options.check(answered);
        if (checking) await checking;
        server = answered;
        options.onServer(server);
      }
    } catch (error) {
      // A new connection finds a new primary, sets up a schema that was dropped, and tells the server of `seenToken`.
      link.break(error as Error);
      isCalling = false;
      const reason = failure(error);
      // Core repeats what it still wants, so nothing piles up here during an outage.
      for (const { reject } of [...batch, ...waiting.splice(0)]) reject(reason);
      return;
    }
    for (const [{ request }, value] of values) {
      const token = (value as unknown[] | null)?.[1];
      if (request.request && typeof token === 'number')
        seenToken = Math.max(seenToken, token + request.request.callers - 1);
    }
    // The next call goes first, so that the server works on it while this process works on these answers.
    if (waiting.length > 0) void call();
    else isCalling = false;
    for (const each of batch) each.resolve({ value: values.get(each), server });
  };

  return mergeRequests((requests: Request[]) => {
    for (const request of requests) waiting.push(request);
    if (!isCalling) void call();
  });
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
