import { StoreRefusal } from '../contract/errors.js';

/** Pairs of a pattern in a client's error message and, in plain words, what it means. */
export type Refusals = readonly (readonly [pattern: RegExp, meaning: string])[];

/** The codes that Node gives for a certificate that it does not accept. They are OpenSSL's, and one of its own. */
const UNTRUSTED =
  /^(\w*CERT(IFICATE)?(_\w+)?|UNABLE_TO_(VERIFY|DECODE)_\w+|INVALID_(CA|PURPOSE)|PATH_LENGTH_EXCEEDED|HOSTNAME_MISMATCH)$/;

/**
 * Makes the error that a driver throws for a failed request. If `message` matches one of `refusals`, asking again cannot
 * help, and the result is a `StoreRefusal`. Otherwise it is a plain error, and core sends the request again.
 *
 * It takes the message and not the client's error, because that error may carry a command's arguments, such as a password.
 * Give it that error's `code` too, by which it refuses a server whose TLS certificate is not trusted.
 */
export function classifyFailure(message: string, refusals: Refusals, code?: unknown): Error {
  const meaning = UNTRUSTED.test(String(code))
    ? "The server's TLS certificate is not trusted"
    : refusals.find(([pattern]) => pattern.test(message))?.[1];
  return meaning === undefined ? new Error(message) : new StoreRefusal(`${meaning} (${message})`);
}
