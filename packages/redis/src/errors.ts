import { classifyFailure, type Refusals } from '@fairlock/core';

const REFUSALS: Refusals = [
  // Before a client has logged in, Redis takes a long command for a protocol error, and calls it unauthenticated.
  [/WRONGPASS|NOAUTH|unauthenticated|invalid password|without any password/, 'Redis refused the user name or password'],
  [/NOPERM|ACL failure|user executing the script/, "Redis refused because of the user's ACL"],
  [/\bOOM\b/, 'Redis is out of memory'],
  [/WRONGTYPE/, "The lock's key holds something else; choose another prefix"],
  [/FAIRLOCK_FORMAT/, 'The stored format is unknown; upgrade @fairlock/redis'],
  [/DB index|SELECT is not allowed/, 'Redis has no such database'],
  [/unknown command/, 'The server lacks a command that the lock needs'],
];

/**
 * Turns a client's or the script's error into the one that core gets. It keeps the message alone, because a client's
 * error carries the arguments of its command, and those of AUTH are the password.
 */
export function failure(error: unknown): Error {
  const { message, code } = Object(error) as NodeJS.ErrnoException;
  return classifyFailure(
    (message || code || String(error)).replace(/, with args beginning with.*/s, ''),
    REFUSALS,
    code,
  );
}

/** Whether the endpoint turned a call down because its keys are in different Cluster slots. */
export function isCrossSlot(error: unknown): boolean {
  return error instanceof Error && error.message.includes('CROSSSLOT');
}
