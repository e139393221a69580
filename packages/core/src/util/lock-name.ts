import { checkText } from './validate.js';

/** Users may not take a name that begins with this. Such names are valid all the same, because earlier releases list and inspect them. */
export const WAITS_NAME = 'fairlock-waits-6f1c0b9e4a7d42e38c55d0a1b7f39e24';

export function isReserved(name: string): boolean {
  return name.startsWith(WAITS_NAME);
}

/** Returns `name` if a user's lock may have it. */
export function checkName(name: unknown): string {
  const text = checkText('A lock name', name);
  if (isReserved(text)) throw new RangeError(`A name that begins with ${WAITS_NAME} is reserved for finding deadlocks`);
  return text;
}
