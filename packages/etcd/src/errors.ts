import { classifyFailure, type Refusals } from '@fairlock/core';

// gRPC passes on only the text of a TLS error, and not its code.
const UNTRUSTED =
  /self.signed|unable to (verify|get (local )?issuer)|certificate (has expired|is not yet valid|not trusted|revoked|signature)|invalid CA|altnames/;

const REFUSALS: Refusals = [
  [/authentication failed|user name is empty/, 'etcd refused the user name or password'],
  [/authentication is not enabled/, 'etcd takes no password'],
  [/permission denied/, 'The etcd user may not read and write under the prefix'],
  [/database space exceeded/, 'etcd is full'],
  [/too many operations/, 'etcd needs a --max-txn-ops of 128 or more'],
  [UNTRUSTED, "The server's TLS certificate is not trusted"],
];

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The error that core gets for a failed call: a `StoreRefusal` if asking again cannot help. */
export function failureOf(error: unknown): Error {
  return classifyFailure(messageOf(error), REFUSALS);
}

/** It is no refusal: the request may have been carried out, so core asks again. */
export function notUnderstood(request: string): Error {
  return new Error(`etcd gave an answer to ${request} that the driver does not understand`);
}

/** Unlike the other refusals, this one says nothing about the other members. */
export function isUntrusted(error: unknown): boolean {
  return UNTRUSTED.test(messageOf(error));
}

/** The login has expired, or it is a JWT and somebody has changed a user or a role since it was issued. */
export function isStaleLogin(error: unknown): boolean {
  return /invalid auth token|revision (of auth store|in header) is old/.test(messageOf(error));
}

export function isLeaseMissing(error: unknown): boolean {
  return /lease not found/.test(messageOf(error));
}

export function isLeaseTaken(error: unknown): boolean {
  return /lease already exists/.test(messageOf(error));
}
