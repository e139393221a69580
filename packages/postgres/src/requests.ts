// The arguments of `fairlock_call`, in PostgreSQL's text form for rows and arrays. They are sent as parameters, never as SQL,
// and users' text is in hex.
import type { SessionOptions, TicketRequest } from '@fairlock/core';
import { type Presence, toHex } from './format.js';
import type { Parameter } from './transport/connection.js';

/** About 3,000 years. A much longer time would not fit a timestamp, and would fail the other requests of its call too. */
const LONGEST_MS = 1e14;

/**
 * A function commits only when the end of its request arrives. If a network fault came between two packets of a request, the
 * name would stay locked, so longer requests go to the procedure.
 */
const ONE_PACKET_BYTES = 1_000;

/** A routine of the schema, and its arguments as text. */
export interface Call {
  readonly routine: 'fairlock_call' | 'fairlock_calls' | 'fairlock_enqueue_alone' | 'fairlock_leave_alone';
  readonly values: Parameter[];
}

type Writing = 'enqueue' | 'renew' | 'reclaim' | 'reclaim_place' | 'leave' | 'evict' | 'detach' | 'reassign' | 'settle';
/** These need no advisory lock. A beat adds nothing to its call, since every reply tells of the server. */
const WITHOUT_LOCK = ['inspect', 'names', 'sweep', 'roll_call', 'beat'] as const;

/** One request to the server. `key` is in hex. */
export interface Operation {
  readonly kind: Writing | (typeof WITHOUT_LOCK)[number];
  readonly key?: string;
  readonly id?: string;
  readonly token?: number;
  readonly newId?: string;
  /** In a reclaim, this is the ticket's `expiresAt`. */
  readonly keepMs?: number | undefined;
  /** For an enqueue or a reclaim. */
  readonly request?: Pick<TicketRequest, 'callers' | 'weight' | 'limit' | 'value'> & {
    readonly onlyIfAdmitted?: boolean;
  };
}

const isWriting = (kind: string): boolean => !(WITHOUT_LOCK as readonly string[]).includes(kind);

/** A batch, divided as sql/call.sql describes. */
export interface Arranged<T> {
  readonly all: T[];
  readonly leaves: T[];
  readonly enqueues: T[];
  readonly others: T[];
  /** Set if the batch is one leave or one enqueue, and nothing else. Even a beat needs more than a lone leave's reply tells. */
  readonly alone: Operation | undefined;
  /** Whether each request first makes sure that nobody has locked a row of its queue. */
  readonly isCareful: boolean;
}

/** Sets apart the leaves with which each lock's requests begin, and an enqueue that comes next. Two statements serve them all. */
export function arrange<T extends { readonly request: Operation }>(all: T[], isCareful: boolean): Arranged<T> {
  const leaves: T[] = [];
  const enqueues: T[] = [];
  const others: T[] = [];
  const pastLeaves = new Set<string>();
  for (const each of all) {
    const { kind, key = '' } = each.request;
    if (kind === 'beat') continue;
    const isEarly = !isCareful && !pastLeaves.has(key);
    if (kind !== 'leave') pastLeaves.add(key);
    if (isEarly && kind === 'leave') leaves.push(each);
    else if (isEarly && kind === 'enqueue') enqueues.push(each);
    else others.push(each);
  }
  const alone = all.length === 1 ? (leaves[0] ?? enqueues[0])?.request : undefined;
  return { all, leaves, enqueues, others, alone, isCareful };
}

/** The fields of a `fairlock_caller` that seldom change. */
export function encodeCaller(
  channel: string,
  { label, leaseMs }: SessionOptions,
  takeoverMs: number | undefined,
  presence?: Presence,
): string {
  const times = `${encodeMs(leaseMs)},${encodeMs(takeoverMs)}`;
  return `${channel},\\\\x${toHex(label)},${times},${presence?.key ?? ''},${presence?.incarnation ?? ''}`;
}

/** `mayGoAlone` is whether the functions of sql/alone.sql are allowed. Later tokens will be larger than `seenToken`. */
export function encodeCall(
  callerFields: string,
  seenToken: number | undefined,
  parts: Arranged<{ readonly request: Operation }>[],
  mayGoAlone: boolean,
): Call {
  const caller = `(${callerFields},${seenToken ?? ''},)`;
  const arranged = parts[0];
  if (!arranged || parts.length > 1) return { routine: 'fairlock_calls', values: [caller, parts.flatMap(encodePart)] };
  const { alone } = arranged;
  if (alone && mayGoAlone) {
    const request = encodeOperation(alone, '\\\\x');
    if (caller.length + request.length <= ONE_PACKET_BYTES) {
      const routine = alone.kind === 'leave' ? 'fairlock_leave_alone' : 'fairlock_enqueue_alone';
      return { routine, values: [caller, String(hashOf(alone.key ?? '')), request] };
    }
  }
  return { routine: 'fairlock_call', values: [caller, ...encodePart(arranged)] };
}

/** The hashes and the three lists of one transaction. */
function encodePart(arranged: Arranged<{ readonly request: Operation }>): (string | null)[] {
  const { all, leaves, enqueues, others, isCareful } = arranged;
  const lockedKeys = new Set<string>();
  for (const { request } of all) if (isWriting(request.kind)) lockedKeys.add(request.key ?? '');
  const hashes = [...lockedKeys].map(hashOf).sort((a, b) => a - b);
  const lists = [leaves, enqueues, others].map((list) =>
    list.length === 0
      ? null
      : `{${list.map(({ request }) => `"${encodeOperation(request, '\\\\\\\\x', isCareful)}"`).join()}}`,
  );
  return [`{${hashes.join()}}`, ...lists];
}

/** A `fairlock_request`. `hex` begins a `bytea`: a row takes away half of its backslashes, and an array half again. */
function encodeOperation(
  { kind, key = '', id, token, newId, keepMs, request }: Operation,
  hex: string,
  isCareful = false,
): string {
  const care = isCareful && isWriting(kind) ? 'careful_' : '';
  const start = `(${care}${kind},${hex}${key},${encodeId(id)},${encodeToken(token)},${encodeId(newId)},${encodeMs(keepMs)}`;
  if (!request) return `${start},,,,,)`;
  const { callers, weight, limit, onlyIfAdmitted, value } = request;
  const encodedValue = value === undefined ? '' : hex + toHex(value);
  return `${start},${callers},${weight},${limit},${onlyIfAdmitted === true},${encodedValue})`;
}

/** The contract allows no other characters in an id. But one may come from a forged pass, and must then just find nothing. */
function encodeId(id: string | undefined): string {
  return id === undefined ? '' : String(id).replace(/[^\w-]/g, '?');
}

/** A forged pass may have anything in the place of a token, too. No ticket has the token -1. */
function encodeToken(token: number | undefined): string {
  if (token === undefined) return '';
  return Number.isSafeInteger(token) ? String(token) : '-1';
}

function encodeMs(ms: number | undefined): string {
  return ms === undefined ? '' : String(Math.min(Math.ceil(ms), LONGEST_MS));
}

/** 32-bit FNV-1a of a key's hex digits. It chooses the key's advisory lock, so it is part of the stored format. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash;
}
