import type { Busy, Enqueued, Gone, Pending, TicketInfo, TicketNotice } from '@fairlock/core';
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
        onlyIfAdmitted: boolean,
        keepMs: number | false,
        value: string | false,
      ]
    | readonly [kind: 'renew' | 'evict', id: string, token: number]
    | readonly [kind: 'leave', id: string]
    | readonly [kind: 'inspect' | 'live'];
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

export function encodeOperations(call: Batch): string {
  return JSON.stringify(call.map(({ request }) => request.args));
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
  const [state, second, ttlMs, leadUs, dueInMs, holder, aheadId, aheadToken] = answer as string[];
  if (state === 'gone') return { state };
  if (state === 'busy') return { state, holder: second ?? undefined };
  const held = { state: 'held', token: Number(second), ttlMs: Number(ttlMs), leadMs: Number(leadUs) / 1000 } as const;
  if (state === 'held') return held;
  const ahead = { id: String(aheadId), token: Number(aheadToken) };
  return { ...held, state: 'waiting', dueInMs: Number(dueInMs), holder, ahead };
}

export function readTickets(answer: unknown): TicketInfo[] {
  return withStates(
    (answer as string[][]).map(([id, token, label, callers, weight, limit, ageMs, value]) => ({
      id: String(id),
      token: Number(token),
      label: String(label),
      callers: Number(callers),
      weight: Number(weight),
      limit: Number(limit),
      ageMs: Number(ageMs),
      value: value ?? undefined,
    })),
  );
}

export function readNotice(message: string): TicketNotice | undefined {
  const [type, token, id] = message.split(' ', 3);
  if ((type !== 'granted' && type !== 'gone') || id === undefined) return undefined;
  return { type, name: nameOf(message), id, token: Number(token) };
}
