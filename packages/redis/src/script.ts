import type { Busy, Enqueued, Gone, Pending, TicketInfo, TicketNotice, TicketRequest } from '@fairlock/core';
import { withStates } from '@fairlock/core';
import { failure } from './failures.js';
import { nameOf } from './keys.js';

/** The calling convention of queue.lua. Numbers in its answers are strings on a client with `stringNumbers`. */
export interface Operation {
  readonly key: string;
  readonly args:
    | readonly [
        kind: 'enqueue',
        id: string,
        callers: number,
        weight: number,
        limit: number,
        onlyIfAdmitted?: boolean,
        keepMs?: number | false,
        value?: string,
      ]
    | readonly [kind: 'renew' | 'evict', id: string, token: number]
    | readonly [kind: 'leave' | 'inspect' | 'live', id: string];
}

export type Batch = Pending<Operation, unknown>[];

/** Small enough that Redis works on one call while Node prepares the next. */
const MOST_IN_CALL = 32;

/** Cuts a batch into script calls. On a Cluster a call has one key, since even a slot can be split while it moves. */
export function intoCalls(batch: Batch, isCluster: boolean): Batch[] {
  if (batch.length === 1) return [batch];
  const calls: Batch[] = [];
  const open = new Map<string, Batch>();
  for (const pending of batch) {
    const group = isCluster ? pending.request.key : '';
    let call = open.get(group);
    if (!call || call.length === MOST_IN_CALL) {
      call = [];
      calls.push(call);
      open.set(group, call);
    }
    call.push(pending);
  }
  return calls;
}

/** The locker that is calling. */
export type Sender = readonly [channel: string, label: string, leaseMs: number];

export function encodeCall(sender: Sender, call: Batch): string {
  const parts: unknown[] = [sender];
  for (const { request } of call) parts.push(request.args);
  return JSON.stringify(parts);
}

export function enqueueArgs(request: TicketRequest): Operation['args'] {
  const { id, callers, weight, limit, onlyIfAdmitted, keepMs = false, value } = request;
  if (!onlyIfAdmitted && keepMs === false && value === undefined) return ['enqueue', id, callers, weight, limit];
  return ['enqueue', id, callers, weight, limit, onlyIfAdmitted, keepMs, JSON.stringify(value) ?? ''];
}

export function settleCall(call: Batch, answers: unknown): void {
  call.forEach((pending, index) => {
    const answer = (answers as unknown[])[index];
    if (Array.isArray(answer) && answer[0] === 'error') pending.reject(failure(new Error(answer[1])));
    else pending.resolve(answer);
  });
}

/** `leadMs`: how far the ticket's last token is ahead of the server's clock. */
export type Placed = Enqueued & { readonly leadMs: number };

export function readStanding(answer: unknown): Placed | Busy | Gone {
  const [state, second = '', ttl, leadUs, dueInMs, label = '', aheadId, aheadToken] = answer as string[];
  if (state === 'gone') return { state };
  if (state === 'busy') return { state, holder: JSON.parse(second) };
  const [token, ttlMs, leadMs] = [Number(second), Number(ttl), Number(leadUs) / 1_000];
  if (state === 'held') return { state, token, ttlMs, leadMs };
  const ahead = { id: String(aheadId), token: Number(aheadToken) };
  return { state: 'waiting', token, ttlMs, leadMs, dueInMs: Number(dueInMs), holder: JSON.parse(label), ahead };
}

/** The script's shortcut answers with the token alone, which is then the server's clock. */
export function readEnqueued(answer: unknown, callers: number, leaseMs: number): Placed | Busy {
  if (Array.isArray(answer)) return readStanding(answer) as Placed | Busy;
  return { state: 'held', token: Number(answer), ttlMs: leaseMs, leadMs: (callers - 1) / 1_000 };
}

export function readTickets(answer: unknown): TicketInfo[] {
  return withStates(
    (answer as string[][]).map(([id, token, label, callers, weight, limit, ageMs, value]) => ({
      id: String(id),
      token: Number(token),
      label: JSON.parse(String(label)),
      callers: Number(callers),
      weight: Number(weight),
      limit: Number(limit),
      ageMs: Number(ageMs),
      value: value ? JSON.parse(value) : undefined,
    })),
  );
}

export function readNotice(message: string): TicketNotice | undefined {
  const [type, token, id] = message.split(' ', 3);
  if ((type !== 'granted' && type !== 'gone') || id === undefined) return undefined;
  return { type, name: nameOf(message), id, token: Number(token) };
}
