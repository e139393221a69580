// How locks are named in Redis, and how requests and answers are written for the script in lua/.
import type {
  Busy,
  DueNotice,
  Enqueued,
  Gone,
  Reassignment,
  Reclaim,
  SessionOptions,
  TicketInfo,
  TicketNotice,
  TicketRequest,
} from '@fairlock/core';
import { graceEntry, withStates } from '@fairlock/core';

const SPECIAL = /[{}%]/;
const ESCAPES: Record<string, string> = { '{': '%7B', '}': '%7D', '%': '%25' };

/** One key for each lock. The name is the hash tag, so locks spread over a Cluster whatever the prefix. */
export function keyOf(prefix: string, name: string): string {
  const escaped = SPECIAL.test(name) ? name.replace(/[{}%]/g, (character) => ESCAPES[character] ?? character) : name;
  return `${prefix}{${escaped}}`;
}

/** The lock's name in a key, or in any text that ends with one. */
export function nameOf(key: string): string {
  const escaped = key.slice(key.lastIndexOf('{') + 1, -1);
  return escaped.includes('%') ? escaped.replace(/%(7B|7D|25)/g, decodeURIComponent) : escaped;
}

/** A SCAN pattern for the keys under `prefix`. It also matches those of a longer prefix that has braces. */
export function patternOf(prefix: string): string {
  return `${prefix.replace(/[*?[\]\\]/g, '\\$&')}{*}`;
}

/** One request to the script. The header of lua/call.lua lists what each kind takes. */
export interface Operation {
  readonly key: string;
  readonly kind:
    | 'enqueue'
    | 'renew'
    | 'reclaim'
    | 'beat'
    | 'leave'
    | 'evict'
    | 'detach'
    | 'reassign'
    | 'settle'
    | 'inspect'
    | 'live';
  readonly id: string;
  readonly detail: string | number;
}

/** The options of a driver that the script needs. */
export interface ScriptSettings {
  readonly takeoverMs: number | undefined;
  readonly recoveryMs: number | undefined;
  /** Whether replicas confirm each grant, so that a ticket which a failover has kept is not stale. */
  readonly isReplicated: boolean;
}

/** Returns the function that gives the start of a locker's call, for the server that sees the locker and for its ledger. */
export function senderEncoder(
  channel: string,
  { label, leaseMs }: Pick<SessionOptions, 'label' | 'leaseMs'>,
  { takeoverMs = 0, recoveryMs = 0, isReplicated }: ScriptSettings,
): (serverId: string, ledgerNumber: string) => string {
  const before = `${JSON.stringify(channel)}\0${JSON.stringify(label)}\0`;
  const between = `\0${leaseMs}\0${takeoverMs}\0${recoveryMs}\0${Number(recoveryMs > 0 && !isReplicated)}\0`;
  return (serverId, ledgerNumber) => `${before}${serverId}${between}${ledgerNumber}\0`;
}

/** The part of the script's argument that asks for one operation. */
export function encodeOperation({ kind, id, detail }: Operation): string {
  return `${kind}\0${id}\0${detail}\0`;
}

/** A plain exclusive ticket sends only its number of callers, which spares the script from parsing JSON. */
export function enqueueDetail(request: TicketRequest): Operation['detail'] {
  const { callers, weight, limit, onlyIfAdmitted, keepMs = false, value } = request;
  if (weight === 1 && limit === 1 && !onlyIfAdmitted && keepMs === false && value === undefined) return callers;
  return JSON.stringify([callers, weight, limit, onlyIfAdmitted, keepMs, JSON.stringify(value) ?? '']);
}

/** The detail of a `reassign` operation. */
export function reassignDetail({ token, newId, keepMs }: Reassignment): string {
  return JSON.stringify([token, newId, keepMs ?? false]);
}

/** The detail of a `reclaim` operation. */
export function reclaimDetail({ token, callers, weight, limit, isHeld, expiresAt, value }: Reclaim): string {
  return JSON.stringify([token, callers, weight, limit, isHeld, expiresAt ?? false, JSON.stringify(value) ?? '']);
}

/** The script's line for one operation, and the epoch in which it ran. */
export interface Answer {
  readonly line: string;
  readonly epoch: string | undefined;
}

/** The last line of a reply. */
export interface LedgerNote {
  readonly epoch: string;
  readonly id: string;
  /** It changes each second while a replica may have been promoted. It is `0` if that has never been so. */
  readonly doubt: string;
  readonly number: string;
}

export function readLedgerNote(line: string): LedgerNote | undefined {
  const [, epoch, id = '', doubt = '', number = ''] = /^((\w+)\.\d+)\t(\d+)\t(\d*)$/.exec(line) ?? [];
  return epoch === undefined ? undefined : { epoch, id, doubt, number };
}

const TOKEN = '[1-9]\\d*';
const NUMBER = '-?\\d+';
const ID = '[^\\t]+';
const JSON_TEXT = '"[^\\t]*"';

const HELD = ['held', TOKEN, NUMBER, NUMBER];
const WAITING = ['waiting', TOKEN, NUMBER, NUMBER, NUMBER, TOKEN, ID, JSON_TEXT];
const SHUT = ['shut', TOKEN, NUMBER, NUMBER, NUMBER];
const TICKET = [TOKEN, NUMBER, NUMBER, NUMBER, NUMBER, ID, JSON_TEXT, `(?:${JSON_TEXT})?`];

/** Matches a line that has one of these lists of fields. */
function lineOf(...shapes: string[][]): RegExp {
  return new RegExp(`^(?:${shapes.map((fields) => fields.join('\\t')).join('|')})$`);
}

const KEPT = [HELD, WAITING, SHUT].map((fields) => ['until', NUMBER, ...fields]);
const STANDING = lineOf(HELD, WAITING, SHUT, ['gone']);
const NOTHING = lineOf([]);
const ONE_TICKET = lineOf(TICKET, [...TICKET, NUMBER, '[01]?']);

/** What the script can answer to each kind of operation. A queue can be very long, so `readTickets` checks its tickets. */
const ANSWERS: Record<Operation['kind'], RegExp> = {
  enqueue: lineOf([TOKEN], HELD, WAITING, SHUT, ...KEPT, ['busy', JSON_TEXT]),
  renew: STANDING,
  reclaim: STANDING,
  beat: NOTHING,
  reassign: lineOf(HELD, WAITING, SHUT, ...KEPT, ['gone']),
  leave: NOTHING,
  evict: NOTHING,
  detach: NOTHING,
  settle: lineOf([], [NUMBER]),
  live: lineOf([], TICKET),
  inspect: /^/,
};

/** The readers below take only answers that have passed this test. */
export function isAnswerTo({ kind }: Operation, answer: string): boolean {
  return ANSWERS[kind].test(answer);
}

/** It is no refusal: the request may have been carried out, so core asks again, and withdraws the ticket if it gives up. */
export function notUnderstood(reply: unknown): Error {
  return new Error(
    `Redis gave an answer that the driver does not understand: ${JSON.stringify(String(reply).slice(0, 80))}`,
  );
}

/** `leadMs`: how far the ticket's last token is ahead of the server's clock. */
export type Placed = Enqueued & { readonly leadMs: number };

/** Reads the script's answer to an enqueue, a renewal, a reclaim or a reassignment. */
export function readStanding({ line, epoch }: Answer): Placed | Busy | Gone {
  const [state, second = '', ttl, leadUs, due, aheadToken, aheadId, label = ''] = line.split('\t');
  if (state === 'gone') return { state };
  if (state === 'busy') return { state, holder: JSON.parse(second) };
  if (state === 'until') {
    const standing = readStanding({ line: line.slice(`until\t${second}\t`.length), epoch }) as Placed;
    return { ...standing, expiresAt: Number(second) };
  }
  const token = Number(second);
  const ttlMs = Number(ttl);
  const leadMs = Number(leadUs) / 1_000;
  if (state === 'held') return { state, token, ttlMs, leadMs, epoch };
  const dueInMs = Number(due);
  if (state === 'shut') return { state: 'waiting', token, ttlMs, leadMs, epoch, dueInMs, opensInMs: dueInMs };
  const ahead = { id: String(aheadId), token: Number(aheadToken) };
  return { state: 'waiting', token, ttlMs, leadMs, epoch, dueInMs, holder: JSON.parse(label), ahead };
}

/** For a free lock the script answers with the token alone, which is then the server's clock. */
export function readEnqueued(answer: Answer, callers: number, leaseMs: number): Placed | Busy {
  const { line, epoch } = answer;
  if (line.includes('\t')) return readStanding(answer) as Placed | Busy;
  return { state: 'held', token: Number(line), ttlMs: leaseMs, leadMs: (callers - 1) / 1_000, epoch };
}

/** Reads the script's answer to `inspect`. `hasDetails` says whether the details were asked for. */
export function readTickets(answer: string, hasDetails: boolean): TicketInfo[] {
  const [start, opensInMs, holders] = /^shut\t(\d+)\t(\d+)\t/.exec(answer) ?? [];
  if (start !== undefined) {
    const stateAt = (index: number): TicketInfo['state'] => (index < Number(holders) ? 'held' : 'waiting');
    const tickets = readTickets(answer.slice(start.length), hasDetails);
    return [graceEntry(Number(opensInMs)), ...tickets.map((ticket, index) => ({ ...ticket, state: stateAt(index) }))];
  }
  const fieldsInTicket = hasDetails ? 10 : 8;
  const fields = answer === '' ? [] : answer.split('\t');
  const tickets = [];
  for (let at = 0; at < fields.length; at += fieldsInTicket) {
    const ticket = fields.slice(at, at + fieldsInTicket);
    if (ticket.length < fieldsInTicket || !ONE_TICKET.test(ticket.join('\t'))) throw notUnderstood(ticket);
    const [token, callers, weight, limit, ageMs, id, label, value, expiresInMs, presence] = ticket;
    tickets.push({
      id: String(id),
      token: Number(token),
      label: JSON.parse(String(label)),
      callers: Number(callers),
      weight: Number(weight),
      limit: Number(limit),
      ageMs: Number(ageMs),
      value: value ? JSON.parse(value) : undefined,
      expiresInMs: expiresInMs ? Number(expiresInMs) : undefined,
      isConnected: presence ? presence === '1' : undefined,
    });
  }
  return withStates(tickets);
}

/** Reads a message from a locker's channel. One that is not understood gives undefined, since a notice may be lost. */
export function readNotice(message: string): TicketNotice | DueNotice | undefined {
  const [, type, token, id = ''] = /^(\w+) (-?\d+) (\S+) .*\{.*\}$/s.exec(message) ?? [];
  if (type === 'due') return { type, name: nameOf(message), inMs: Number(token) };
  if (type !== 'granted' && type !== 'gone') return undefined;
  return { type, name: nameOf(message), id, token: Number(token) };
}
