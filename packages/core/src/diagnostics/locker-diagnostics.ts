import type { LockerCore } from '../locker/locker.js';
import type { StorePort } from '../locker/store-port.js';
import type { CallSite, EntryPoint } from '../runtime/call-site.js';
import { events, publishSoon } from '../runtime/events.js';
import { warnOnce } from '../util/warn.js';
import { deadlockAdvice, longHoldAdvice, longWaitAdvice } from './advice.js';
import { DeadlockDetector } from './deadlock-detector.js';
import { SiteRecorder } from './site-recorder.js';
import { type ObservedWait, WatchedCall } from './watched-call.js';

/** Gives the events and the process warnings about one locker's stuck calls. A warning is printed once for each line of code. */
export class LockerDiagnostics {
  readonly locker: LockerCore;
  readonly #sites: SiteRecorder;
  readonly #deadlocks: DeadlockDetector;
  /** By name, the holders that may be what a long wait in this process is waiting for. */
  readonly #oldHolders = new Map<string, Set<WatchedCall>>();

  constructor(locker: LockerCore, store: StorePort) {
    this.locker = locker;
    this.#sites = new SiteRecorder(locker);
    this.#deadlocks = new DeadlockDetector(locker, store, (watched, cycle, outcome) => {
      if (events.hasSubscribers) publishSoon({ type: 'deadlock', name: watched.name, call: watched.call, cycle });
      this.warn('FAIRLOCK_DEADLOCK', watched.call.origin.site, deadlockAdvice(cycle, outcome));
    });
  }

  /** Records where the user's code has called `entryPoint`. Unless that `isNeeded`, it may decline, to save time. */
  siteOf(entryPoint: EntryPoint, isNeeded: boolean): CallSite | undefined {
    return this.#sites.record(entryPoint, isNeeded);
  }

  watch(waiter: ObservedWait, warnAfterMs: number): WatchedCall {
    return new WatchedCall(this, waiter, warnAfterMs);
  }

  onSuspectWait(watched: WatchedCall): void {
    this.#deadlocks.add(watched);
  }

  /** The call holds, and was made `warnAfterMs` ago. */
  onOldHolder(watched: WatchedCall): void {
    this.#oldHolders.set(watched.name, (this.#oldHolders.get(watched.name) ?? new Set<WatchedCall>()).add(watched));
  }

  /** A suspect wait or an old holder is over. */
  forget(watched: WatchedCall): void {
    this.#deadlocks.remove(watched);
    const holders = this.#oldHolders.get(watched.name);
    holders?.delete(watched);
    if (holders?.size === 0) this.#oldHolders.delete(watched.name);
  }

  onLongWait(watched: WatchedCall, { holder }: ObservedWait): void {
    const { name, call, lastedMs: waitMs } = watched;
    const [localHolder] = this.#oldHolders.get(name) ?? [];
    if (events.hasSubscribers)
      publishSoon({ type: 'long-wait', name, call, waitMs, holder, line: call.origin.site?.line });
    this.warn('FAIRLOCK_LONG_WAIT', watched.call.origin.site, longWaitAdvice(watched, holder, localHolder));
  }

  onLongHold(watched: WatchedCall): void {
    const { name, call, token, lastedMs: holdMs } = watched;
    const holder = this.locker.settings.label;
    if (events.hasSubscribers)
      publishSoon({ type: 'long-hold', name, call, token, holdMs, holder, line: call.origin.site?.line });
    this.warn('FAIRLOCK_LONG_HOLD', watched.call.origin.site, longHoldAdvice(watched, holder));
  }

  warn(code: string, site: CallSite | undefined, message: string): void {
    if (!site) this.#sites.recordAll();
    warnOnce(code, message, site?.line ?? '');
  }
}
