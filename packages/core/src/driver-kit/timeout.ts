const TICKS = 5;

/**
 * For drivers: calls `onTimeout` once this process has been running for `ms`, and returns the function that cancels that. It
 * does not keep the process alive.
 *
 * A plain timer would take a stall of the event loop for the store's silence. This one counts ticks, so a stall uses up only one
 * of them, however long it is. After the last, it lets the process read the replies that have arrived.
 */
export function stallProofTimeout(ms: number, onTimeout: () => void): () => void {
  let ticks = 0;
  let isCancelled = false;
  const tick = (): void => {
    if (++ticks < TICKS) return;
    clearInterval(timer);
    setImmediate(() => isCancelled || onTimeout());
  };
  const timer = setInterval(tick, Math.ceil(ms / TICKS)).unref();
  return () => {
    isCancelled = true;
    clearInterval(timer);
  };
}
