import { classifyFailure, type Refusals, StoreRefusal } from '@fairlock/core';

// A server's messages may be in any language, so these go by SQLSTATE where there is one.
const REFUSALS: Refusals = [
  [
    /SQLSTATE 28P01$|(password|SASL) authentication failed|client password must be/,
    'PostgreSQL refused the user name or password',
  ],
  [/SQLSTATE 28000$/, 'PostgreSQL does not let this role connect'],
  [/SQLSTATE 3D000$|^no such database/, 'PostgreSQL has no such database'],
  [/SQLSTATE 42501$/, 'The role lacks a grant; have an administrator run postgresSetupSql({ role })'],
  [/SQLSTATE FL001$/, 'The stored format is unknown; upgrade @fairlock/postgres'],
  [/SQLSTATE (42P07|42710|42723|42703)$/, "The schema has something else under one of fairlock's names"],
  [/SQLSTATE (42939|22P05)$/, 'PostgreSQL does not allow that name for a schema'],
  [/does not support SSL/, 'The server does not offer TLS'],
];

/** The SQLSTATE of an error that the server sent. */
export function sqlStateOf(error: unknown): string | undefined {
  const { code, severity } = Object(error) as { code?: string; severity?: string };
  return severity === undefined ? undefined : code;
}

/** Turns a client's error into the one that core gets. It keeps the message alone, so that no setting of the client leaks. */
export function failure(error: unknown): Error {
  if (error instanceof StoreRefusal) return error;
  const { message, code } = Object(error) as NodeJS.ErrnoException;
  const state = sqlStateOf(error);
  return classifyFailure(`${message || code || String(error)}${state ? `; SQLSTATE ${state}` : ''}`, REFUSALS, code);
}

/** Whether the server gave up waiting for a lock. The statement has changed nothing, and the connection is as good as before. */
export function isLockTimeout(error: unknown): boolean {
  return sqlStateOf(error) === '55P03';
}
