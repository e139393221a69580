import type { Diagnostics } from '../locker/acquirer.js';
import type { StorePort } from '../locker/store-port.js';
import type { CallSite, EntryPoint } from '../runtime/call-site.js';
import { events, publishSoon } from '../runtime/events.js';
import type { Runtime } from '../runtime/runtime.js';
import type { CallObserver, ObservedWait } from '../runtime/waiter.js';
import { warnOnce } from '../util/warn.js';
import { deadlockAdvice, longHoldAdvice, longWaitAdvice } from './advice.js';
import { DeadlockDetector } from './deadlock-detector.js';
import { SiteRecorder } from './site-recorder.js';
import { type CallListener, WatchedCall } from './watched-call.js';

/** Gives the events and the process warnings about one locker's stuck calls. A warning is printed once for each line of code. */
export class LockerDiagnostics implements Diagnostics, CallListener {
  readonly runtime: Runtime;
  readonly #sites: SiteRecorder;
  readonly #deadlocks: DeadlockDetector;
  /** By name, the holders that may be what a long wait in this process is waiting for. */
  readonly #oldHolders = new Map<string, Set<WatchedCall>>();

  constructor(runtime: Runtime, store: StorePort) {
    this.runtime = runtime;
    this.#sites = new SiteRecorder(runtime);
    this.#deadlocks = new DeadlockDetector(runtime, store, (watched, cycle, outcome) => {
      if (events.hasSubscribers) publishSoon({ type: 'deadlock', name: watched.name, call: watched.call, cycle });
      this.warn('FAIRLOCK_DEADLOCK', watched.call.origin.site, deadlockAdvice(cycle, outcome));
    });
  }

  siteOf(entryPoint: EntryPoint, isNeeded: boolean): CallSite | undefined {
    return this.#sites.record(entryPoint, isNeeded);
  }

  observerFor(name: string, warnAfterMs: number): CallObserver {
    return new WatchedCall(this, name, warnAfterMs);
  }

  onSuspectWait(watched: WatchedCall): void {
    this.#deadlocks.add(watched);
  }

  onOldHolder(watched: WatchedCall): void {
    this.#oldHolders.set(watched.name, (this.#oldHolders.get(watched.name) ?? new Set<WatchedCall>()).add(watched));
  }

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
    const holder = this.runtime.settings.label;
    if (events.hasSubscribers)
      publishSoon({ type: 'long-hold', name, call, token, holdMs, holder, line: call.origin.site?.line });
    this.warn('FAIRLOCK_LONG_HOLD', watched.call.origin.site, longHoldAdvice(watched, holder));
  }

  warn(code: string, site: CallSite | undefined, message: string): void {
    if (!site) this.#sites.recordAll();
    warnOnce(code, message, site?.line ?? '');
  }
}
