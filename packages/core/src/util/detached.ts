import { AsyncResource } from 'node:async_hooks';

/** The async context in which this package was loaded, which is no caller's. */
const outside = new AsyncResource('fairlock');
const resolved = Promise.resolve();

/**
 * Runs `task` outside every caller's async context. Core works for all callers in whichever context happens to run it.
 * Listeners and drivers must not see that context: they would re-enter its holds, and be traced as part of its request.
 */
export function detached<T>(task: () => T): T {
  return outside.runInAsyncScope(task);
}

/** Runs `task` detached, once the code that is running now has returned. Fake timers do not hold it up. */
export function soon(task: () => void): void {
  void detached(() => resolved.then(task));
}
