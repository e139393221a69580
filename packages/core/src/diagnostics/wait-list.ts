// How lockers tell each other of their long waits. Each has a reserved name of its own, and its list is in the values of
// that name's tickets. That needs nothing of a driver, and docs/formats.md gives the format.
import { deflateSync, inflateSync } from 'node:zlib';
import type { Share, TicketInfo } from '../contract/driver.js';
import type { DeadlockStep } from '../contract/errors.js';
import type { StorePort } from '../locker/store-port.js';
import { lockerIdOf } from '../runtime/store-client.js';
import { WAITS_NAME } from '../util/lock-name.js';

export interface HoldIdentity {
  readonly name: string;
  readonly token: number;
  readonly depth: number;
}

const FORMAT = 2;
/** A longer list is cut into pages, with a ticket for each. */
const PAGE_BYTES = 200_000;
/** About a million waits. A list that unpacks to more is passed over. */
const MOST_LIST_BYTES = 256 * 2 ** 20;

/** The value of a ticket on `WAITS_NAME` by which a locker says that it has seen a cycle. */
export const BELL: string = JSON.stringify({ format: FORMAT });

export interface ListedHold extends HoldIdentity {
  /** Whether it is sure to stay open for as long as the wait lasts. */
  readonly isProven: boolean;
}

/** A caller that waits for the lock `name`, while it keeps `holds`. */
export interface ListedWait extends Share {
  /** Unique across lockers. */
  readonly id: string;
  readonly name: string;
  /** It is behind every ticket whose token is not larger than this. */
  readonly place: number;
  readonly holds: readonly ListedHold[];
  /** Set if it waits to re-enter this hold. It then waits for the deeper holds with that token, and not in the store. */
  readonly reenters?: HoldIdentity | undefined;
  /** Whether its locker has `onDeadlock: 'reject'`. */
  readonly mayBeVictim: boolean;
  readonly line?: string | undefined;
  /** If it is known to be in a deadlock, that deadlock's place in the list's `cycles`. */
  readonly cycle?: number | undefined;
}

export interface WaitList {
  readonly label: string;
  /** The token of the latest bell that its locker had read before it looked at these waits. */
  readonly heard: number;
  readonly waits: readonly ListedWait[];
  readonly cycles: readonly (readonly DeadlockStep[])[];
}

interface Page {
  readonly format: number;
  /** It rises with each list of a locker. */
  readonly version: number;
  readonly index: number;
  readonly text: string;
}

export function listNameOf(lockerId: string): string {
  return `${WAITS_NAME}-${lockerId}`;
}

/** The lockers whose callers hold or wait on these tickets. */
export function lockersOf(tickets: readonly TicketInfo[]): string[] {
  return [...new Set(tickets.flatMap(({ id }) => lockerIdOf(id) ?? []))];
}

/** The token of the latest bell, or 0. Release 0.1.1 keeps its lists on the same name. */
export async function readBell(store: StorePort): Promise<number> {
  const tickets = await store.inspect(WAITS_NAME);
  return tickets.reduce((latest, { value, token }) => (value === BELL ? Math.max(latest, token) : latest), 0);
}

export function pagesOf(list: WaitList, version: number): string[] {
  const packed = deflateSync(JSON.stringify(list), { level: 1 }).toString('base64');
  return Array.from({ length: Math.ceil(packed.length / PAGE_BYTES) }, (_, index) => {
    const text = packed.slice(index * PAGE_BYTES, (index + 1) * PAGE_BYTES);
    return JSON.stringify({ format: FORMAT, version, index, text } satisfies Page);
  });
}

/** The locker's latest whole list. One that is damaged, partly written or in a later release's format is passed over. */
export async function readWaitList(store: StorePort, lockerId: string): Promise<WaitList | undefined> {
  const pages = (await store.inspect(listNameOf(lockerId)))
    .map(({ value }) => unlessDamaged((): Page => JSON.parse(value ?? '')))
    .filter((page): page is Page => page?.format === FORMAT)
    .sort((a, b) => b.version - a.version || a.index - b.index);
  for (const version of new Set(pages.map((page) => page.version))) {
    const list = unlessDamaged(() => unpack(pages.filter((page) => page.version === version)));
    if (list) return list;
  }
  return undefined;
}

/** It throws if a page is missing, because the packed text ends with a checksum. */
function unpack(pages: Page[]): WaitList | undefined {
  const packed = Buffer.from(pages.map(({ text }) => text).join(''), 'base64');
  const list: WaitList = JSON.parse(inflateSync(packed, { maxOutputLength: MOST_LIST_BYTES }).toString());
  const isStep = ({ label, holds, waitsFor, line }: DeadlockStep): boolean =>
    areText(label, holds, waitsFor, line ?? '');
  const isSound = areText(list.label) && areWhole(list.heard) && list.waits.every(isWait);
  return isSound && list.cycles.every((cycle) => cycle.every(isStep)) ? list : undefined;
}

function isWait({ id, name, line, place, weight, limit, cycle, holds, reenters }: ListedWait): boolean {
  const isHold = (hold: HoldIdentity): boolean => areText(hold.name) && areWhole(hold.token, hold.depth);
  const isSound = areText(id, name, line ?? '') && areWhole(place, weight, limit, cycle ?? 0);
  return isSound && holds.every(isHold) && (!reenters || isHold(reenters));
}

function areText(...values: unknown[]): boolean {
  return values.every((value) => typeof value === 'string');
}

function areWhole(...values: unknown[]): boolean {
  return values.every(Number.isSafeInteger);
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function hasToken({ token, callers }: Pick<TicketInfo, 'token' | 'callers'>, wanted: number): boolean {
  return wanted >= token && wanted < token + callers;
}
