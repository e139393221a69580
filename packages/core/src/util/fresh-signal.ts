// A timer aborts a hold's signal, and straight after a stall that timer has not fired yet. So the signal asks when it is read.

const REFRESH = Symbol('refresh');

type FreshSignal = AbortSignal & { readonly [REFRESH]: () => unknown };

/** Reads a member as the platform defines it. */
function plain<K extends keyof AbortSignal>(signal: AbortSignal, key: K): AbortSignal[K] {
  return Reflect.get(Object.getPrototypeOf(signal), key, signal);
}

function fresh<K extends keyof AbortSignal>(signal: FreshSignal, key: K): AbortSignal[K] {
  if (!plain(signal, 'aborted')) signal[REFRESH]();
  return plain(signal, key);
}

// They are shared, and put on the signal itself, so that it keeps the prototype by which libraries know a real signal.
const MEMBERS: PropertyDescriptorMap = {
  aborted: {
    configurable: true,
    get(this: FreshSignal): boolean {
      return fresh(this, 'aborted');
    },
  },
  reason: {
    configurable: true,
    get(this: FreshSignal): unknown {
      return fresh(this, 'reason');
    },
  },
  throwIfAborted: {
    configurable: true,
    writable: true,
    value(this: FreshSignal): void {
      fresh(this, 'throwIfAborted').call(this);
    },
  },
};

/** Its signal calls `refresh`, which may abort it, before it answers `aborted`, `reason` or `throwIfAborted`. */
export function freshController(refresh: () => unknown): AbortController {
  const controller = new AbortController();
  Object.defineProperties(Object.defineProperty(controller.signal, REFRESH, { value: refresh }), MEMBERS);
  return controller;
}

/** Reads `aborted` with no refresh. That could run abort listeners, which must not happen in the middle of a queue's work. */
export function hasAborted(signal: AbortSignal): boolean {
  return REFRESH in signal ? plain(signal, 'aborted') : signal.aborted;
}
