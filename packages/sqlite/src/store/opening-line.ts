// Opening a lock file is synchronous, and takes a few milliseconds. Dozens of lockers that open back to back would keep
// timers from running, and so keep the thread's other lockers from renewing their leases.

// Taken now, so that a test's fake timers cannot stop the line.
const { setImmediate } = globalThis;

const waiting: (() => void)[] = [];
let isTurnTaken = false;

/** Runs one `open` in each turn of the event loop, in the order of the calls. The first runs at once. */
export function openInTurn(open: () => void): void {
  waiting.push(open);
  if (!isTurnTaken) openNext();
}

function openNext(): void {
  const open = waiting.shift();
  isTurnTaken = open !== undefined;
  if (!open) return;
  setImmediate(openNext);
  open();
}
