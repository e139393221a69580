import { StoreRefusal } from '@fairlock/core';

const REFUSALS: [RegExp, string][] = [
  [/WRONGPASS|NOAUTH|invalid password|without any password/, 'Redis refused the user name or password'],
  [/NOPERM|ACL failure|user executing the script/, "Redis refused because of the user's ACL"],
  [/\bOOM\b/, 'Redis is out of memory'],
  [/WRONGTYPE/, "The lock's key holds something else; choose another prefix"],
  [/FAIRLOCK_FORMAT/, 'The stored format is unknown; upgrade @fairlock/redis'],
  [/^(MOVED|CROSSSLOT)/, 'The server is part of a Cluster; pass an ioredis Cluster as client'],
  [/DB index|SELECT is not allowed/, 'Redis has no such database'],
  [/unknown command/, 'The server lacks a command that the lock needs'],
  [/self.signed|unable to verify|certificate has expired|altnames/, "The server's TLS certificate is not trusted"],
];

/** Keeps the message alone: an ioredis error carries the arguments of its command, and AUTH's is the password. */
export function failure(error: unknown): Error {
  const { message, code } = Object(error) as NodeJS.ErrnoException;
  const detail = (message || code || String(error)).replace(/, with args beginning with.*/s, '');
  const refusal = REFUSALS.find(([pattern]) => pattern.test(detail));
  return refusal ? new StoreRefusal(`${refusal[1]} (${detail})`) : new Error(detail);
}
