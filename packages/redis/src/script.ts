import type { Busy, Enqueued, Gone, Pending, TicketInfo, TicketNotice, TicketRequest } from '@fairlock/core';
import { withStates } from '@fairlock/core';
import { failure } from './failures.js';
import { nameOf } from './keys.js';

/** The calling convention of the script, as shortcuts.lua gives it. */
export interface Operation {
  readonly key: string;
  readonly kind: 'enqueue' | 'renew' | 'leave' | 'evict' | 'inspect' | 'live';
  readonly id: string;
  readonly detail: string | number;
}

export type Batch = Pending<Operation, string>[];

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

/** The start of every call that a locker makes. */
export function encodeSender(channel: string, label: string, leaseMs: number): string {
  return `${JSON.stringify(channel)}\0${JSON.stringify(label)}\0${leaseMs}\0`;
}

export function encodeCall(sender: string, call: Batch): string {
  let text = sender;
  for (const { request } of call) text += `${request.kind}\0${request.id}\0${request.detail}\0`;
  return text;
}

export function enqueueDetail(request: TicketRequest): Operation['detail'] {
  const { callers, weight, limit, onlyIfAdmitted, keepMs = false, value } = request;
  if (weight === 1 && limit === 1 && !onlyIfAdmitted && keepMs === false && value === undefined) return callers;
  return JSON.stringify([callers, weight, limit, onlyIfAdmitted, keepMs, JSON.stringify(value) ?? '']);
}

export function settleCall(call: Batch, reply: unknown): void {
  const lines = String(reply).split('\n');
  call.forEach((pending, index) => {
    const line = lines[index] ?? 'error\tthe reply is cut short';
    if (line.startsWith('error\t')) pending.reject(failure(new Error(line.slice('error\t'.length))));
    else pending.resolve(line);
  });
}

/** `leadMs`: how far the ticket's last token is ahead of the server's clock. */
export type Placed = Enqueued & { readonly leadMs: number };

export function readStanding(answer: string): Placed | Busy | Gone {
  const [state, second = '', ttl, leadUs, dueInMs, aheadToken, aheadId, label = ''] = answer.split('\t');
  if (state === 'gone') return { state };
  if (state === 'busy') return { state, holder: JSON.parse(second) };
  const [token, ttlMs, leadMs] = [Number(second), Number(ttl), Number(leadUs) / 1_000];
  if (state === 'held') return { state, token, ttlMs, leadMs };
  const ahead = { id: String(aheadId), token: Number(aheadToken) };
  return { state: 'waiting', token, ttlMs, leadMs, dueInMs: Number(dueInMs), holder: JSON.parse(label), ahead };
}

/** For a free lock the script answers with the token alone, which is then the server's clock. */
export function readEnqueued(answer: string, callers: number, leaseMs: number): Placed | Busy {
  if (answer.includes('\t')) return readStanding(answer) as Placed | Busy;
  return { state: 'held', token: Number(answer), ttlMs: leaseMs, leadMs: (callers - 1) / 1_000 };
}

const FIELDS_IN_TICKET = 8;

export function readTickets(answer: string): TicketInfo[] {
  const fields = answer === '' ? [] : answer.split('\t');
  const tickets = [];
  for (let at = 0; at < fields.length; at += FIELDS_IN_TICKET) {
    const [token, callers, weight, limit, ageMs, id, label, value] = fields.slice(at, at + FIELDS_IN_TICKET);
    tickets.push({
      id: String(id),
      token: Number(token),
      label: JSON.parse(String(label)),
      callers: Number(callers),
      weight: Number(weight),
      limit: Number(limit),
      ageMs: Number(ageMs),
      value: value ? JSON.parse(value) : undefined,
    });
  }
  return withStates(tickets);
}

export function readNotice(message: string): TicketNotice | undefined {
  const [type, token, id] = message.split(' ', 3);
  if ((type !== 'granted' && type !== 'gone') || id === undefined) return undefined;
  return { type, name: nameOf(message), id, token: Number(token) };
}
