import type { Hold } from '../contract/api.js';
import { type LockLostError, type LossReason, quote } from '../contract/errors.js';
import type { Claim } from '../runtime/claim.js';
import type { Grant } from '../runtime/grant.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Call, WaitingRoom } from '../runtime/waiter.js';
import { detached } from '../util/detached.js';
import { freshController } from '../util/fresh-signal.js';
import { checkMs, checkOptions } from '../util/validate.js';
import { type HoldEvent, nextHoldState, OPEN_HOLD } from './hold-state.js';
import { type HoldOwner, HoldTree } from './hold-tree.js';
import { writePass } from './pass.js';
import { ReentryQueue } from './reentry-queue.js';

/** A hold as a lock's methods see it. It is of one name, or of all the names of a multi-lock. */
export interface OwnedHold extends Hold {
  /** The holds of single names that it consists of. */
  readonly parts: readonly LockHold[];
  /** Set if it was lost before it had ended. */
  readonly loss: LockLostError | undefined;
  /** Releases it, and resolves when its re-entries have ended too. Undefined if there is nothing to wait for. */
  finish(): Promise<unknown> | undefined;
}

const LONGEST_TRANSFER_MS = 366 * 86_400_000;

const RELEASED: HoldEvent = { type: 'released' };
const DRAINED: HoldEvent = { type: 'drained' };

/**
 * A hold of one name at one depth. A re-entry never reaches the store: each hold has a queue of its own, in which the
 * calls made under it wait for each other.
 */
export class LockHold implements OwnedHold {
  readonly name: string;
  readonly token: number;
  readonly depth: number;
  readonly claim: Claim;
  readonly #tree: HoldTree;
  readonly #parent: LockHold | undefined;
  readonly #root: LockHold;
  readonly #isManual: boolean;
  #state = OPEN_HOLD;
  /** Made when `signal` is first read, because on Node 20 a signal costs more than the rest of a hold. */
  #controller: AbortController | undefined;
  #reentries: ReentryQueue<LockHold> | undefined;
  #onOver: (() => void) | undefined;

  static outermost(owner: HoldOwner, name: string, grant: Grant, call: Call): LockHold {
    const hold = new LockHold(new HoldTree(owner, name, grant, call), undefined, call);
    grant.onLost = () => {
      const reason = hold.#lossReason();
      if (reason && !hold.#tree.mayKeepQuiet(reason)) hold.lose(reason);
    };
    return hold;
  }

  private constructor(tree: HoldTree, parent: LockHold | undefined, call: Call) {
    this.name = tree.name;
    this.token = tree.token;
    this.depth = (parent?.depth ?? 0) + 1;
    this.claim = call.claim;
    this.#tree = tree;
    this.#parent = parent;
    this.#root = parent ? parent.#root : this;
    this.#isManual = call.origin.isManual;
    this.limit(call.maxHoldMs);
  }

  get signal(): AbortSignal {
    if (!this.#tree.isWatched) {
      this.#tree.isWatched = true;
      this.#noticeLoss();
    }
    return this.lossSignal;
  }

  /** The same signal, for fairlock's own use. To take it does not mean that the user's code is watching. */
  get lossSignal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = freshController(() => this.#noticeLoss());
      if (this.loss) this.#controller.abort(this.loss);
    }
    return this.#controller.signal;
  }

  /** If this finds the hold lost, it aborts `signal` before it answers, so that the two never disagree. */
  get held(): boolean {
    this.#noticeLoss();
    return this.#state.phase === 'open';
  }

  get parts(): readonly LockHold[] {
    return [this];
  }

  get loss(): LockLostError | undefined {
    return this.#state.phase === 'lost' ? this.#state.loss : undefined;
  }

  /** Set if the lock was lost, even if this re-entry had ended by then. */
  get outermostLoss(): LockLostError | undefined {
    return this.#root.loss;
  }

  /** Whether it is neither released nor lost, as far as is known without reading the clock. */
  get isOpen(): boolean {
    return this.#state.phase === 'open';
  }

  /** Whether it keeps the lock no longer. A released hold still does, until its re-entries have ended. */
  get isOver(): boolean {
    return this.#state.phase === 'ended' || this.#state.phase === 'lost';
  }

  // These two are arrow functions, so that they work when a callback destructures its hold.
  readonly extend = (ms: number): void => {
    checkMs('The argument of extend', ms, 1);
    if (!this.held) throw this.loss ?? new TypeError(`The hold of ${quote(this.name)} is released: cannot extend it`);
    let limited: LockHold | undefined = this;
    while (limited && !this.#tree.hasDeadline(limited)) limited = limited.#parent;
    (limited ?? this).limit(ms);
  };

  readonly release = (): Promise<void> => {
    this.#noticeLoss();
    this.#release();
    return this.#tree.passedOn ?? Promise.resolve();
  };

  /** It is a getter for the same reason, because few holds are transferred and a function for each would cost them all. */
  get transfer(): Hold['transfer'] {
    return (options) => this.#transfer(options);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.release();
  }

  finish(): Promise<unknown> | undefined {
    const reason = this.isOpen ? this.#lossReason() : undefined;
    if (reason ? this.#tree.mayKeepQuiet(reason) : this.isOpen && this.#tree.isInDoubt) {
      return this.#tree.proveSafe().then((isSafe) => this.#finishAfter(isSafe ? undefined : 'disconnected'));
    }
    return this.#finishAfter(reason);
  }

  belongsTo(runtime: Runtime): boolean {
    return this.#tree.runtime === runtime;
  }

  /** Where a call that re-enters this hold waits for its siblings. The caller must add a waiter to it. */
  roomFor(call: Call): WaitingRoom<LockHold> {
    const { runtime } = this.#tree;
    const open = (inner: Call): LockHold => new LockHold(this.#tree, this, inner);
    this.#reentries ??= new ReentryQueue(runtime, this.name, open, () => this.#endIfDrained());
    if (!call.isTry && !this.#reentries.admitsAtOnce(call)) runtime.checkRoomToWait(this.name);
    return this.#reentries;
  }

  /** Sets this hold's own `maxHoldMs` deadline. */
  limit(ms: number): void {
    if (ms < Infinity || this.#tree.hasDeadline(this)) this.#tree.setDeadline(this, ms, () => this.#onDeadline());
  }

  /** Ends the hold at every depth, for good. All depths are marked first, then told, and then the lock moves on. */
  lose(reason: LossReason | LockLostError): void {
    if (this.#root.isOver) return;
    const loss = typeof reason === 'string' ? this.#tree.errorFor(reason) : reason;
    this.#tree.publishEnd(loss);
    const holds = [this.#root];
    const working: LockHold[] = [];
    for (const hold of holds) {
      if (hold.isOpen && loss.reason === 'disconnected') working.push(hold);
      hold.#apply({ type: 'lost', loss });
      for (const inner of hold.#reentries?.end(loss) ?? []) holds.push(inner);
    }
    // Code that has been told of a loss need not release, so a hold from `acquire` keeps the grant for one lease at most.
    const atMostMs = working.some((hold) => hold.#isManual) ? this.#tree.runtime.settings.leaseMs : Infinity;
    if (working.length > 0) this.#tree.keepFor(working, atMostMs);
    detached(() => {
      for (const hold of holds) hold.#controller?.abort(loss);
    });
    if (working.length === 0) this.#tree.releaseAfterLoss();
  }

  #onDeadline(): void {
    this.lose('max-hold');
    this.#tree.stopKeeping();
  }

  #finishAfter(loss: LossReason | undefined): Promise<unknown> | undefined {
    if (loss) this.lose(loss);
    this.#release();
    if (this.#state.phase !== 'draining') return this.#tree.passedOn;
    return new Promise<void>((resolve) => {
      this.#onOver = resolve;
    }).then(() => this.#tree.passedOn);
  }

  async #transfer(options: { ttlMs: number }): Promise<string> {
    checkOptions('transfer', options, ['ttlMs']);
    const ttlMs = Math.ceil(checkMs('ttlMs', options.ttlMs, 1, LONGEST_TRANSFER_MS));
    if (!this.held && this.loss) throw this.loss;
    const obstacle = this.#obstacleToTransfer();
    if (obstacle) throw new TypeError(`The hold of ${quote(this.name)} cannot be transferred, because ${obstacle}`);
    this.#tree.runtime.store.checkCanTransfer(this.name);
    // The hold ends before the offer is sent, so it is never open beside its adopter's.
    this.#apply(RELEASED);
    this.#apply(DRAINED);
    this.#tree.clearDeadline(this);
    return writePass(await this.#tree.offer(ttlMs));
  }

  #obstacleToTransfer(): string | undefined {
    if (this.#state.phase !== 'open') return 'it has been released or transferred already';
    if (this.depth > 1) return 'it is a re-entry, and the code around it still needs the lock';
    if (this.claim.kind !== 'write' || !this.claim.reenters) return 'it is not of a plain lock or a write lock';
    return this.#reentries?.isEmpty === false ? 'calls that re-entered it have yet to end' : undefined;
  }

  #apply(event: HoldEvent): void {
    this.#state = nextHoldState(this.#state, event);
    if (this.isOver) this.#onOver?.();
  }

  #lossReason(): LossReason | undefined {
    return this.#root.isOver ? undefined : this.#tree.lossReason();
  }

  #noticeLoss(): void {
    const reason = this.#lossReason();
    if (reason) this.lose(reason);
  }

  #release(): void {
    // The outermost deadline also bounds the re-entries that are still at work.
    if (this.loss && this.#parent) this.#tree.clearDeadline(this);
    this.#tree.stopKeeping(this);
    if (!this.isOpen) return;
    this.#apply(RELEASED);
    this.#endIfDrained();
  }

  /** Ends this hold if it is released and nothing is left under it, and then those around it that waited only for that. */
  #endIfDrained(): void {
    for (let hold: LockHold | undefined = this; hold; hold = hold.#parent) {
      if (hold.#state.phase !== 'draining' || hold.#reentries?.isEmpty === false) return;
      hold.#apply(DRAINED);
      this.#tree.clearDeadline(hold);
      if (hold.#parent) hold.#parent.#reentries?.exit(hold);
      else this.#tree.end();
    }
  }
}
