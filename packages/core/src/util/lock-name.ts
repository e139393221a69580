import { checkText } from './validate.js';

/** Users may not take this name. It is a valid one all the same, because the first release lists and inspects every name. */
export const WAITS_NAME = 'fairlock-waits-6f1c0b9e4a7d42e38c55d0a1b7f39e24';

/** Returns `name` if a user's lock may have it. */
export function checkName(name: unknown): string {
  if (name === WAITS_NAME) throw new RangeError(`The name ${WAITS_NAME} is reserved for finding deadlocks`);
  return checkText('A lock name', name);
}
