import { MAX_CALLERS, type Share, StoreRefusal, type TicketRequest } from '@fairlock/core';
import type { IKeyValue } from 'etcd3';

// docs/etcd.md describes the format.
const FORMAT = 1;

/** One key of a lock's queue: a ticket of ours, or a waiter of etcd's own mutex. */
export interface Entry extends Share {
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

/** The keys under one prefix: `<prefix><escaped name>/<id>`. */
export class Keys {
  readonly all: KeyRange;
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
    this.all = startingWith(prefix);
  }

  of(name: string, id: string): Buffer {
    return Buffer.from(`${this.#prefix}${escapeName(name)}/${id}`);
  }

  queueOf(name: string): KeyRange {
    return startingWith(`${this.#prefix}${escapeName(name)}/`);
  }

  /** Undefined for a key that is no lock's, such as one under a longer prefix. */
  parse(key: Buffer): { name: string; id: string } | undefined {
    const [escaped, id, ...rest] = key.toString('utf8', this.all.key.length).split('/');
    if (!escaped || id === undefined || rest.length > 0) return undefined;
    if (PLAIN.test(escaped)) return { name: escaped, id };
    try {
      const name = decodeURIComponent(escaped);
      return escapeName(name) === escaped ? { name, id } : undefined;
    } catch {
      return undefined;
    }
  }

  /** The queue in `kvs`, front first. */
  entries(kvs: IKeyValue[]): Entry[] {
    const entries = kvs.flatMap((kv) => {
      const id = this.parse(kv.key)?.id;
      return id === undefined ? [] : [decode(id, kv)];
    });
    return entries.sort((a, b) => a.token - b.token);
  }
}

export function encode({ callers, weight, limit, value }: TicketRequest, label: string): Buffer {
  return Buffer.from(JSON.stringify({ fairlock: FORMAT, label, callers, weight, limit, value }));
}

function decode(id: string, kv: IKeyValue): Entry {
  const [text, token, lease] = [kv.value.toString(), tokenOf(kv.create_revision), kv.lease];
  if (!text.startsWith('{"fairlock":')) {
    return { id, token, lease, label: `etcd client ${id}`, callers: 1, weight: 1, limit: 1 };
  }
  const { fairlock, label, callers, weight, limit, value } = JSON.parse(text);
  if (fairlock === FORMAT) return { id, token, lease, label, callers, weight, limit, value };
  throw new StoreRefusal(`A ticket has format ${fairlock}, and this release reads ${FORMAT}; upgrade @fairlock/etcd`);
}
