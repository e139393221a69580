// What truly became of each ticket, whatever the store remembers. It decides which holds the guarantees do not cover.
import type { Gone, Standing, TicketRequest } from '@fairlock/core';
import type { Link } from './network.js';
import type { Machine, World } from './world.js';

/** The cases that no lock can cover. docs/testing.md says what each one is. */
export type Excuse =
  | 'force-released'
  | 'paused during a takeover'
  | 'paused in a grace'
  | 'second grace'
  | 'expired on the old primary'
  | 'revived pass'
  | 'forgotten claim'
  | 'forgotten reservation'
  | 'revived reservation';

/** The part of `recoveryMs` that a holder must be paused for, before its trust can outlast a grace. */
const LEAST_PAUSE = 0.45;

/** A ticket as the store took it in. */
export interface TicketRecord extends TicketRequest {
  readonly token: number;
  /** The world's stamp when its locker first sent it. */
  readonly sentAt: number;
  readonly link: Link;
  excuse?: Excuse;
  /** Set from a loss of the store's data until the primary confirms the ticket. */
  forgottenAt?: number | undefined;
  /** It was still forgotten when a grace had ended and the store forgot again. */
  hasMissedGrace?: boolean;
  /** The store forgot that its pass had been adopted, and it was adopted again. */
  isRevivedPass?: boolean;
  /** Its locker sent its leave though its lease was good, and nobody had said that it was gone. */
  wasLeftFreely?: boolean;
}

export class TicketHistory {
  readonly #world: World;
  readonly #recoveryMs: number;
  readonly #all: TicketRecord[] = [];
  /** By the id of a pass: the epoch in which it was first adopted. */
  readonly #adoptions = new Map<string, { readonly epoch: string | undefined; readonly newId: string }>();

  /** By the id of a pass: when it expires, and the adopters that have had it. */
  readonly #passes = new Map<string, { readonly endsAt: number; readonly adopters: Set<string> }>();

  constructor(world: World, recoveryMs: number) {
    this.#world = world;
    this.#recoveryMs = recoveryMs;
  }

  /** The ticket that reserved this token. */
  get(token: number): TicketRecord | undefined {
    return this.#all.find((each) => each.token <= token && token < each.token + each.callers);
  }

  add(ticket: TicketRecord): void {
    if (!this.get(ticket.token)) this.#all.push(ticket);
  }

  excuse(token: number, excuse: Excuse): void {
    const ticket = this.get(token);
    if (ticket) ticket.excuse ??= excuse;
  }

  withExcuse(name: string | undefined, excuse: Excuse): TicketRecord | undefined {
    return this.#all.find((each) => each.name === name && each.excuse === excuse);
  }

  /** The store is about to forget one lock, or all of them. */
  onLoss(name: string | undefined, isOpen: (name: string) => boolean): void {
    for (const ticket of this.#all) {
      if (ticket.name !== (name ?? ticket.name)) continue;
      if (ticket.forgottenAt !== undefined && isOpen(ticket.name)) ticket.hasMissedGrace = true;
      ticket.forgottenAt ??= this.#world.now;
    }
  }

  /** `replacedAt` is set if the answer is from a server that is the primary no longer. */
  onAnswer(token: number, answer: Standing | Gone, replacedAt: number | undefined): void {
    const ticket = this.get(token);
    if (!ticket || answer.state === 'gone') return;
    if (ticket.hasMissedGrace) ticket.excuse ??= 'second grace';
    ticket.forgottenAt = replacedAt && (ticket.forgottenAt ?? replacedAt);
  }

  onKept(id: string, { ttlMs }: Standing): void {
    const { endsAt = 0, adopters = new Set<string>() } = this.#passes.get(id) ?? {};
    this.#passes.set(id, { endsAt: Math.max(endsAt, this.#world.now + ttlMs), adopters });
  }

  /** Returns false if the pass had expired. A repeat of an adoption that was in time is in time too. */
  onAdoption(token: number, passId: string, newId: string, { epoch }: Standing): boolean {
    const [first = { epoch, newId }, ticket] = [this.#adoptions.get(passId), this.get(token)];
    this.#adoptions.set(passId, first);
    if (ticket && first.newId !== newId && first.epoch !== epoch) ticket.isRevivedPass = true;
    const pass = this.#passes.get(passId);
    if (pass && this.#world.now <= pass.endsAt + 1) pass.adopters.add(newId);
    return pass?.adopters.has(newId) === true;
  }

  /** Why another hold may begin now beside this one of `machine`'s, if it may. */
  excuseForHold(token: number, machine: Machine): Excuse | undefined {
    const { excuse, forgottenAt } = this.get(token) ?? {};
    if (excuse || forgottenAt === undefined) return excuse;
    const pausedMs = machine.pausedMsSince(forgottenAt - this.#recoveryMs);
    return pausedMs >= LEAST_PAUSE * this.#recoveryMs ? 'paused in a grace' : undefined;
  }

  /** Why the period of the run with this token may be run again, if it may: its records' maker could not write one back. */
  excuseForPeriod(token: number, machine: Machine): Excuse | undefined {
    const runOf = (ticket: TicketRecord | undefined): string | undefined => ticket?.value?.split(' ')[4];
    const isLost = ({ keepMs, forgottenAt, link }: TicketRecord): boolean =>
      keepMs !== undefined &&
      forgottenAt !== undefined &&
      (machine.isCrashed || machine.wasPausedSince(forgottenAt) || link.troubledUntil >= forgottenAt);
    const run = runOf(this.get(token));
    return this.#all.some((each) => runOf(each) === run && isLost(each)) ? 'forgotten claim' : undefined;
  }
}
