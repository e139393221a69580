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

/** `value` is the server's answer to it, once a reply has been read. */
type Request = Pending<Operation, Answer> & { value?: unknown };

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

  /** Gives each request its value, and returns what each transaction has said of the server. */
  const read = (parts: Arranged<Request>[], text: string): (ServerState | undefined)[] => {
    const replies = parts.length > 1 ? readList(JSON.parse(text)) : [JSON.parse(text)];
    recalls = [];
    const servers = parts.map((part, index) => {
      const reply = readList(replies[index]) as Reply;
      addRecalls(recalls, part, reply, seenToken);
      fillInValues(part, reply, options.leaseMs);
      return reply[0] === null && part.alone?.kind === 'leave' ? undefined : readServer(reply);
    });
    if (recalls.length > 0) throw new Error('the tokens have been set back, as by a restore');
    return servers;
  };

  const call = async (): Promise<void> => {
    isCalling = true;
    const isCareful = performance.now() < carefulUntil;
    let parts: Arranged<Request>[] = [];
    const servers: ServerState[] = [];
    try {
      const text = await link.call((isFirst) => {
        parts = takeBatches(waiting, recalls).map((batch) => arrange(batch, isCareful));
        const mayGoAlone = !isFirst && !link.isPooled && server.opensInMs === 0;
        return encodeCall(options.caller(), isFirst ? seenToken : undefined, parts, mayGoAlone);
      });
      for (const answered of read(parts, text)) {
        const checking = answered && options.check(answered);
        if (checking) await checking;
        server = answered ?? server;
        servers.push(server);
        if (answered) options.onServer(answered);
      }
    } catch (error) {
      const sent = parts.flatMap(({ all }) => all);
      return onFailure(error, sent, isCareful);
    }
    for (const { all } of parts) all.forEach(noteValue);
    // The next call goes first, so that the server works on it while this process works on these answers.
    if (waiting.length > 0) void call();
    else isCalling = false;
    parts.forEach(({ all }, index) => {
      for (const { resolve, value } of all) resolve({ value, server: servers[index] as ServerState });
    });
  };

  const noteValue = ({ request: { request }, value, reject }: Request): void => {
    const token = (value as unknown[] | null | undefined)?.[1];
    if (request && typeof token === 'number') seenToken = Math.max(seenToken, token + request.callers - 1);
    if (value !== 'locked') return;
    carefulUntil = performance.now() + CAREFUL_MS.afterLockedRow;
    reject(new Error(LOCKED_ROW));
  };

  const onFailure = (error: unknown, sent: Request[], wasCareful: boolean): void => {
    // Somebody may have locked one name's row. A careful call finds out which, and serves the others.
    if (isLockTimeout(error) && sent.length > 0) {
      carefulUntil = Math.max(carefulUntil, performance.now() + CAREFUL_MS.afterTimeout);
      if (!wasCareful) {
        waiting.unshift(...sent);
        void call();
        return;
      }
    } else {
      // A new connection finds a new primary, sets up a schema that was dropped, and tells the server of `seenToken`.
      link.break(error as Error);
    }
    isCalling = false;
    const reason = failure(error);
    // Core repeats what it still wants, so nothing piles up here during an outage.
    for (const { reject } of [...sent, ...waiting.splice(0)]) reject(reason);
  };

  return mergeRequests((requests: Request[]) => {
    for (const request of requests) waiting.push(request);
    if (!isCalling) void call();
  });
}

/** When more is waiting than one transaction can take, what holds depend on goes first. `recalls` go before all else. */
function takeBatches(waiting: Request[], recalls: Request[]): Request[][] {
  if (waiting.length === 1) return [recalls.concat(waiting.splice(0))];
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
function fillInValues({ enqueues, others }: Arranged<Request>, reply: Reply, leaseMs: number): void {
  const listed = readList(reply[2] ?? []);
  let next = 0;
  for (const each of enqueues) {
    const token = reply[1]?.[each.request.id ?? ''];
    each.value = typeof token === 'number' ? ['held', token, leaseMs] : listed[next++];
  }
  for (const each of others) each.value = listed[next++];
  if (next !== listed.length) throw unreadable(reply);
}

/** Adds a leave for each ticket that this call made with a token that is not above `seenToken`. */
function addRecalls(recalls: Request[], { enqueues }: Arranged<Request>, reply: Reply, seenToken: number): void {
  for (const { request } of enqueues) {
    const { key = '', id = '' } = request;
    if ((reply[1]?.[id] ?? Infinity) <= seenToken)
      recalls.push({ request: { kind: 'leave', key, id }, resolve() {}, reject() {} });
  }
}
