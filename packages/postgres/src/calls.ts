import { mergeRequests, type Pending } from '@fairlock/core';
import { failure } from './errors.js';
import { readList, unreadable } from './format.js';
import type { Link } from './link.js';
import { type Arranged, arrange, encodeCall, type Operation } from './requests.js';

/** A call takes an advisory lock for each of its names, and by default the server has room for 64 for each connection. */
const MOST_NAMES = 64;
/** So that a call keeps its names locked for only a few milliseconds. */
const MOST_OPERATIONS = 256;

type Request = Pending<Operation, unknown>;

/** What `fairlock_apply` returns. */
type Reply = [incarnation: number | null, tokens: Record<string, number> | null, answers: unknown[] | null];

export interface CallOptions {
  readonly leaseMs: number;
  /** The `fairlock_caller` to send with a call. */
  caller(): string;
  /** Gets the server's incarnation with the first answer on each connection, and with many others. */
  onIncarnation(incarnation: number): void;
}

/**
 * Returns the function that sends an operation. There is one call at a time, and the operations that gather meanwhile share
 * the next, and so share its wait for the disk. Those for one lock run in the order in which they were made.
 */
export function mergeIntoCalls(link: Link, options: CallOptions): (operation: Operation) => Promise<unknown> {
  const waiting: Request[] = [];
  let isCalling = false;

  const call = async (): Promise<void> => {
    isCalling = true;
    let batch: Request[] = [];
    let arranged = arrange(batch);
    let reply: Reply;
    let answers: unknown[];
    try {
      const text = await link.call((mayGoAlone) => {
        batch = takeBatch(waiting);
        arranged = arrange(batch);
        return encodeCall(options.caller(), arranged, mayGoAlone);
      });
      reply = readList(JSON.parse(text)) as Reply;
      answers = answersOf(arranged, reply, options.leaseMs);
    } catch (error) {
      isCalling = false;
      const reason = failure(error);
      // Core repeats what it still wants, so nothing piles up here during an outage.
      for (const { reject } of [...batch, ...waiting.splice(0)]) reject(reason);
      return;
    }
    const [incarnation] = reply;
    if (incarnation !== null) options.onIncarnation(incarnation);
    // The next call goes first, so that the server works on it while this process works on these answers.
    if (waiting.length > 0) void call();
    else isCalling = false;
    for (const { resolve } of arranged.leaves) resolve(null);
    for (const [index, { resolve }] of [...arranged.enqueues, ...arranged.others].entries()) resolve(answers[index]);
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

/** The answers to the enqueues, and then to the others. With one too few or too many, a request could get another's. */
function answersOf({ enqueues, others }: Arranged<Request>, reply: Reply, leaseMs: number): unknown[] {
  const [, tokens, listed] = reply;
  const rest = readList(listed ?? []);
  let next = 0;
  const answers = enqueues.map(({ request }) => {
    const token = tokens?.[request.id ?? ''];
    return typeof token === 'number' ? ['held', token, leaseMs] : rest[next++];
  });
  if (rest.length !== next + others.length) throw unreadable(reply);
  return answers.concat(rest.slice(next));
}
