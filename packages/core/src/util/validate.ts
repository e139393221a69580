import { inspect } from 'node:util';

const MAX_TEXT_BYTES = 1024;

/** Objects are named by kind only, since one passed by mistake may be a client with a password in it. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return inspect(value, { maxStringLength: 40 });
}

/** A well-formed string of `minBytes` to 1,024 UTF-8 bytes. */
export function checkText(what: string, value: unknown, minBytes = 1): string {
  if (typeof value !== 'string') throw new TypeError(`${what} must be a string, not ${show(value)}`);
  const mayBeLong = value.length * 3 > MAX_TEXT_BYTES;
  if (value.length < minBytes || (mayBeLong && Buffer.byteLength(value) > MAX_TEXT_BYTES)) {
    throw new RangeError(`${what} must be ${minBytes} to 1,024 UTF-8 bytes long, not ${Buffer.byteLength(value)}`);
  }
  if (!value.isWellFormed()) throw new TypeError(`${what} must be well-formed text, but has a lone surrogate`);
  return value;
}

/** Returns `value` if it is a number of milliseconds from `min` to `max`. Otherwise it throws an error that names `what`. */
export function checkMs(what: string, value: unknown, min: number, max: number = Infinity): number {
  if (typeof value !== 'number') throw new TypeError(`${what} must be a number of milliseconds, not ${show(value)}`);
  if (value >= min && value <= max) return value;
  throw new RangeError(`${what} must be from ${min} to ${max} milliseconds, not ${value}`);
}

/** Returns `value` if it is a whole number from `min` to `max`. Otherwise it throws an error that names `what`. */
export function checkInteger(what: string, value: unknown, min: number, max: number = Number.MAX_SAFE_INTEGER): number {
  if (typeof value !== 'number') throw new TypeError(`${what} must be a number, not ${show(value)}`);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${what} must be a whole number from ${min} to ${max}, not ${value}`);
}

export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') throw new TypeError(`${what} must be a function, not ${show(value)}`);
}

/** An options object. With `known`, a misspelt option is refused rather than ignored. */
export function checkOptions(what: string, value: unknown, known?: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new TypeError(`The options of ${what} must be an object, not ${show(value)}`);
  }
  if (!known) return;
  for (const key in value) {
    if (!known.includes(key)) throw new TypeError(`${what} has no option ${show(key)}; it takes ${known.join(', ')}`);
  }
}

export function checkSignal(signal: unknown): void {
  if (signal === undefined) return;
  // By its shape, since a test framework or a polyfill may have an AbortSignal class of its own.
  const { aborted, addEventListener, removeEventListener } = Object(signal) as Partial<AbortSignal>;
  if (
    typeof aborted === 'boolean' &&
    typeof addEventListener === 'function' &&
    typeof removeEventListener === 'function'
  )
    return;
  throw new TypeError(`signal must be an AbortSignal, not ${show(signal)}`);
}
