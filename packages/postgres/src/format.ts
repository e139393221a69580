// Keys, and the server's answers and notices. The tables and functions that make them are in sql/.
import { createHash } from 'node:crypto';
import {
  type Busy,
  type DueNotice,
  type Enqueued,
  type Gone,
  PROMOTION_MS,
  type TicketInfo,
  type TicketNotice,
  withStates,
} from '@fairlock/core';

/** The version in `fairlock_format` that this release reads and writes. */
export const FORMAT = 1;

/** Raise this with every change to sql/, or the change will not reach a database that exists. Release 0.1.1 counts as 0. */
export const REVISION = 5;

/** What a call returns. Only a lone leave says nothing of the server, and its `incarnation` is null. */
export type Reply = [
  incarnation: number | null,
  tokens: Record<string, number> | null,
  answers: unknown[] | null,
  timeline: number,
  opensInMs: number,
  isAtRisk: boolean,
  doubt: number,
];

/** What the server said of itself with an answer. */
export interface ServerState {
  readonly incarnation: number;
  readonly timeline: number;
  /** Zero unless it is in a grace. */
  readonly opensInMs: number;
  /** Whether it has a standby that need not confirm a commit. */
  readonly isAtRisk: boolean;
  /** It changes each second for a minute after a standby has gone missing. */
  readonly doubt: number;
}

/** The advisory lock that shows a locker to be connected, and the incarnation of the server in which it was taken. */
export interface Presence {
  readonly key: string;
  readonly incarnation: number;
}

/** A notice for core, or word that a dead waiter can be dropped from a queue in `inMs`. */
export type Message = TicketNotice | DueNotice;

export const toHex = (text: string): string => Buffer.from(text).toString('hex');
const fromHex = (hex: string | null): string | undefined =>
  hex === null ? undefined : Buffer.from(hex, 'hex').toString();

/** A hash, because a channel's name is at most 63 bytes long. Its end tells the server how long a grace this locker expects. */
export function channelOf(lockerId: string, recoveryMs: number | undefined): string {
  const graceMs = recoveryMs === undefined ? 0 : recoveryMs + PROMOTION_MS;
  return `fairlock_${createHash('sha256').update(lockerId).digest('hex').slice(0, 24)}_${graceMs}`;
}

/** Returns the function that gives a name's key, in hex. UTF-8 never contains the byte that ends the prefix. */
export function keysUnder(prefix: string): (name: string) => string {
  const start = `${toHex(prefix)}ff`;
  return (name) => start + toHex(name);
}

/** The lock's name in a key, without the prefix. */
export function readName(hexKey: string): string {
  const key = Buffer.from(hexKey, 'hex');
  return key.toString('utf8', key.indexOf(0xff) + 1);
}

type Nullable<T> = T | null;

type StoredStanding =
  | [state: 'gone']
  | [state: 'busy', holder: Nullable<string>]
  | [state: 'held', token: number, ttlMs: number, expiresAt: Nullable<number>]
  | [
      state: 'waiting',
      token: number,
      ttlMs: number,
      holder: Nullable<string>,
      dueInMs: Nullable<number>,
      aheadId: Nullable<string>,
      aheadToken: number,
      expiresAt: Nullable<number>,
    ];

/** An answer that is not understood must never pass for a grant. Core asks again, as after any failure. */
export function unreadable(answer: unknown): Error {
  return new Error(
    `PostgreSQL gave an answer that fairlock does not understand: ${JSON.stringify(answer)?.slice(0, 200)}`,
  );
}

/** Returns an answer that must be a list. */
export function readList(answer: unknown): unknown[] {
  if (Array.isArray(answer)) return answer;
  throw unreadable(answer);
}

/** Reads what a reply says of the server. */
export function readServer(reply: Reply): ServerState {
  const [incarnation, , , timeline, opensInMs, isAtRisk, doubt] = reply;
  const areNumbers = [incarnation, timeline, opensInMs, doubt].every(Number.isSafeInteger);
  if (incarnation === null || !areNumbers || typeof isAtRisk !== 'boolean') throw unreadable(reply);
  return { incarnation, timeline, opensInMs, isAtRisk, doubt };
}

/** Reads the answer to an enqueue, a renewal or a reassignment. A waiter is told to ask again within `askWithinMs`. */
export function readStanding(answer: unknown, askWithinMs: number): Enqueued | Busy | Gone {
  const stored = readList(answer) as StoredStanding;
  if (stored[0] === 'gone') return { state: 'gone' };
  if (stored[0] === 'busy') return { state: 'busy', holder: fromHex(stored[1]) };
  if (!Number.isSafeInteger(stored[1]) || !Number.isFinite(stored[2])) throw unreadable(answer);
  if (stored[0] === 'held')
    return { state: 'held', token: stored[1], ttlMs: stored[2], expiresAt: stored[3] ?? undefined };
  if (stored[0] !== 'waiting') throw unreadable(answer);
  const [state, token, ttlMs, holder, due, aheadId, aheadToken, expiresAt] = stored;
  const ahead = aheadId === null ? undefined : { id: aheadId, token: aheadToken };
  const dueInMs = Math.min(due ?? ttlMs, askWithinMs);
  return { state, token, ttlMs, holder: fromHex(holder), dueInMs, ahead, expiresAt: expiresAt ?? undefined };
}

type StoredTicket = [
  id: string,
  token: number,
  isHeld: boolean,
  label: string,
  value: Nullable<string>,
  callers: number,
  weight: number,
  limit: number,
  ageMs: number,
  expiresInMs: number,
  isConnected: Nullable<boolean>,
];

/** Reads the answer to an inspection. */
export function readTickets(answer: unknown, isInGrace: boolean): TicketInfo[] {
  const stored = readList(answer).map(readList) as StoredTicket[];
  const tickets = stored.map(
    ([id, token, , label, value, callers, weight, limit, ageMs, expiresInMs, isConnected]) => ({
      ...{ id, token, label: fromHex(label) ?? '', value: fromHex(value), callers, weight, limit },
      ...{ ageMs: Math.max(0, ageMs), expiresInMs, isConnected: isConnected ?? undefined },
    }),
  );
  if (isInGrace) return tickets.map((ticket, index) => ({ ...ticket, state: stored[index]?.[2] ? 'held' : 'waiting' }));
  // A waiter behind an expired ticket is as good as granted. One whose locker is absent is not, nor is anybody behind it.
  const firstAbsent = tickets.findIndex(({ isConnected }, index) => isConnected === false && !stored[index]?.[2]);
  return withStates(tickets).map((ticket, index) =>
    firstAbsent >= 0 && index >= firstAbsent ? { ...ticket, state: 'waiting' } : ticket,
  );
}

/** Reads a notification's payload. One of an unknown kind gives undefined. */
export function readMessage(payload: string): Message | undefined {
  const [type, key = '', number, id = ''] = payload.split(' ');
  if (type === 'granted' || type === 'gone') return { type, name: readName(key), id, token: Number(number) };
  return type === 'due' ? { type, name: readName(key), inMs: Number(number) } : undefined;
}
