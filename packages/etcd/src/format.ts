import { createHash } from 'node:crypto';
import { MAX_CALLERS, type Share, StoreRefusal, type TicketRequest } from '@fairlock/core';
import type { IKeyValue, KeyRange } from './transport/types.js';

// docs/formats.md describes the format.
const FORMAT = 1;

/** One key of a lock's queue: a ticket of ours, or a waiter of etcd's own mutex. */
export interface Entry extends Share {
  /** The last part of its key. Another ticket may have it later. */
  readonly slot: string;
  readonly id: string;
  readonly token: number;
  /** The revision at which its key was last written, and the lease that it was put on. */
  readonly version: { readonly revision: number; readonly lease: string };
  /** Whether it is a kept ticket, which has a lease to itself. */
  readonly isKept: boolean;
  /** Whether it has changed owner. It is then on a key that is named after another locker or ticket. */
  readonly isReassigned: boolean;
  /** The value of its key. A waiter of etcd's own mutex has none here. */
  readonly stored?: string | undefined;
  readonly label: string;
  readonly callers: number;
  readonly value?: string | undefined;
}

/** The value of a ticket's key. */
interface StoredTicket extends Share, Pick<Entry, 'label' | 'callers' | 'value'> {
  readonly fairlock: number;
  readonly id?: string;
  readonly reassigned?: boolean;
}

/** What a key says: the lock, and the slot in its queue. */
export interface Place {
  readonly name: string;
  readonly slot: string;
}

/** A revision leaves room for the tokens of a full ticket. */
export function tokenOf(revision: string | number): number {
  return Number(revision) * MAX_CALLERS;
}

export function revisionOf(token: number): number {
  return Math.floor(token / MAX_CALLERS);
}

/** The id of a kept ticket's lease follows from the ticket's, so that any request can name it. It is above 0. */
export function keptLeaseId(ticketId: string): string {
  return String((createHash('sha256').update(ticketId).digest().readBigUInt64BE() >> 1n) | 1n);
}

const PLAIN = /^[\w.:-]+$/;

function escapeName(name: string): string {
  if (PLAIN.test(name)) return name;
  return name.replace(/[^\w.:-]+/g, (run) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&'));
}

function startingWith(prefix: string): KeyRange {
  const range = { key: Buffer.from(prefix), range_end: Buffer.from(prefix) };
  // UTF-8 has no byte 0xff, so this cannot overflow.
  range.range_end.writeUInt8((range.key.at(-1) ?? 0) + 1, range.key.length - 1);
  return range;
}

/** The keys under one prefix: `<prefix><escaped name>/<slot>`. */
export class Keys {
  readonly all: KeyRange;
  /** The key that says that etcd has been restored. Its empty name is no lock's, under this prefix or a shorter one. */
  readonly mark: Buffer;
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
    this.all = startingWith(prefix);
    this.mark = Buffer.from(`${prefix}/restored`);
  }

  of(name: string, slot: string): Buffer {
    return Buffer.from(`${this.#prefix}${escapeName(name)}/${slot}`);
  }

  /** The key by which a locker tests that its hosts are one cluster. Like the mark, it is no lock's. */
  probeOf(lockerId: string): Buffer {
    return Buffer.from(`${this.#prefix}/probe.${lockerId}`);
  }

  /** The keys of a lock, or only those whose slots begin with `slotPrefix`. */
  queueOf(name: string, slotPrefix = ''): KeyRange {
    return startingWith(`${this.#prefix}${escapeName(name)}/${slotPrefix}`);
  }

  /** Undefined for a key that is no lock's, such as one under a longer prefix. */
  parse(key: Buffer): Place | undefined {
    const [escaped, slot, ...rest] = key.toString('utf8', this.all.key.length).split('/');
    if (!escaped || slot === undefined || rest.length > 0) return undefined;
    if (PLAIN.test(escaped)) return { name: escaped, slot };
    try {
      const name = decodeURIComponent(escaped);
      return escapeName(name) === escaped ? { name, slot } : undefined;
    } catch {
      return undefined;
    }
  }

  /** The queue in `kvs`, front first. A key that `known` has an entry for, and that is unchanged, is not decoded again. */
  entries(kvs: IKeyValue[], known?: (slot: string) => Entry | undefined): Entry[] {
    const entries = kvs.flatMap((kv) => {
      const slot = this.parse(kv.key)?.slot;
      if (slot === undefined) return [];
      const entry = known?.(slot);
      const isSame = entry?.token === tokenOf(kv.create_revision) && entry.version.revision === Number(kv.mod_revision);
      return [isSame ? entry : decode(slot, kv)];
    });
    return entries.sort((a, b) => a.token - b.token);
  }
}

export function encode({ id, callers, weight, limit, value }: TicketRequest, label: string): Buffer {
  return Buffer.from(JSON.stringify({ fairlock: FORMAT, id, label, callers, weight, limit, value }));
}

/** The value of a ticket's key once it has changed owner. Release 0.1.0 reads it like any other. */
export function encodeReassigned({ callers, weight, limit, value }: Entry, id: string, label: string): Buffer {
  return Buffer.from(JSON.stringify({ fairlock: FORMAT, id, label, callers, weight, limit, value, reassigned: true }));
}

/** The value of the mark is for people. The driver asks only whether its key exists. */
export function encodeMark(revisionSeen: number): Buffer {
  return Buffer.from(JSON.stringify({ fairlock: FORMAT, revisionSeen }));
}

/** A ticket that is misread could weigh nothing, and so let others in beside it. */
function parseTicket(key: Buffer, text: string): StoredTicket {
  let ticket: StoredTicket | undefined;
  try {
    ticket = JSON.parse(text);
  } catch {
    // It is refused below.
  }
  if (ticket && ticket.fairlock !== FORMAT) {
    throw new StoreRefusal(
      `A ticket has format ${ticket.fairlock}, and this release reads ${FORMAT}; upgrade @fairlock/etcd`,
    );
  }
  const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;
  if (ticket && [ticket.callers, ticket.weight, ticket.limit].every(isCount)) return ticket;
  throw new StoreRefusal(`The ticket on the key ${JSON.stringify(key.toString())} is damaged`);
}

function decode(slot: string, kv: IKeyValue): Entry {
  const [text, token] = [kv.value.toString(), tokenOf(kv.create_revision)];
  const version = { revision: Number(kv.mod_revision), lease: kv.lease };
  if (!text.startsWith('{"fairlock":')) {
    const label = `etcd client ${slot}`;
    return {
      slot,
      id: slot,
      token,
      version,
      isKept: false,
      isReassigned: false,
      label,
      callers: 1,
      weight: 1,
      limit: 1,
    };
  }
  const { id, label, callers, weight, limit, value, reassigned } = parseTicket(kv.key, text);
  const isReassigned = reassigned === true;
  const isKept = isReassigned ? kv.lease === keptLeaseId(id ?? slot) : id === slot;
  return {
    slot,
    id: id ?? slot,
    token,
    version,
    isKept,
    isReassigned,
    stored: text,
    label,
    callers,
    weight,
    limit,
    value,
  };
}
