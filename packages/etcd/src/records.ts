import { MAX_CALLERS, type Share, StoreRefusal, type TicketRequest } from '@fairlock/core';
import type { IKeyValue } from 'etcd3';

// docs/etcd.md describes the format.
const FORMAT = 1;

/** One key of a lock's queue: a ticket of ours, or a waiter of etcd's own mutex. */
export interface Entry extends Share {
  /** The last part of its key. Another ticket may have it later. */
  readonly slot: string;
  readonly id: string;
  readonly token: number;
  readonly lease: string;
  readonly label: string;
  readonly callers: number;
  readonly value?: string | undefined;
}

export interface KeyRange {
  readonly key: Buffer;
  readonly range_end: Buffer;
}

/** A revision leaves room for the tokens of a full ticket. */
export function tokenOf(revision: string | number): number {
  return Number(revision) * MAX_CALLERS;
}

export function revisionOf(token: number): number {
  return Math.floor(token / MAX_CALLERS);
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
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
    this.all = startingWith(prefix);
  }

  of(name: string, slot: string): Buffer {
    return Buffer.from(`${this.#prefix}${escapeName(name)}/${slot}`);
  }

  queueOf(name: string): KeyRange {
    return startingWith(`${this.#prefix}${escapeName(name)}/`);
  }

  /** Undefined for a key that is no lock's, such as one under a longer prefix. */
  parse(key: Buffer): { name: string; slot: string } | undefined {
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

  /** The queue in `kvs`, front first. */
  entries(kvs: IKeyValue[]): Entry[] {
    const entries = kvs.flatMap((kv) => {
      const slot = this.parse(kv.key)?.slot;
      return slot === undefined ? [] : [decode(slot, kv)];
    });
    return entries.sort((a, b) => a.token - b.token);
  }
}

export function encode({ id, callers, weight, limit, value }: TicketRequest, label: string): Buffer {
  return Buffer.from(JSON.stringify({ fairlock: FORMAT, id, label, callers, weight, limit, value }));
}

function decode(slot: string, kv: IKeyValue): Entry {
  const [text, token, lease] = [kv.value.toString(), tokenOf(kv.create_revision), kv.lease];
  if (!text.startsWith('{"fairlock":')) {
    return { slot, id: slot, token, lease, label: `etcd client ${slot}`, callers: 1, weight: 1, limit: 1 };
  }
  const { fairlock, id = slot, label, callers, weight, limit, value } = JSON.parse(text);
  if (fairlock === FORMAT) return { slot, id, token, lease, label, callers, weight, limit, value };
  throw new StoreRefusal(`A ticket has format ${fairlock}, and this release reads ${FORMAT}; upgrade @fairlock/etcd`);
}
