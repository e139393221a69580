import { isIP } from 'node:net';
import { LockStoreError } from '@fairlock/core';

/** Returns a `redis://` or `rediss://` URL, or the path of a socket. An error never repeats it, as it may have a password. */
export function checkUrl(given: unknown): string {
  if (typeof given !== 'string') throw new TypeError('url must be a string such as redis://127.0.0.1:6379');
  const trimmed = given.trim();
  if (trimmed.startsWith('/')) return trimmed;
  const url = trimmed.includes('://') ? trimmed.replace(/^valkey(?=s?:)/i, 'redis') : `redis://${trimmed}`;
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed && isRedisUrl(parsed)) return parsed.href;
  throw wrongUrl(
    'it must be redis://[user:password@]host[:port][/db] or rediss://..., with the password percent-encoded',
  );
}

/** The error for a URL that cannot be used. `reason` must not repeat the URL, which may have a password. */
export function wrongUrl(reason: string): LockStoreError {
  return new LockStoreError(undefined, `The Redis URL is wrong: ${reason}`, new TypeError('Invalid URL'));
}

function isRedisUrl({ protocol, username, password, hostname, pathname, hash }: URL): boolean {
  try {
    decodeURIComponent(`${username}:${password}`);
  } catch {
    return false;
  }
  return /^rediss?:$/.test(protocol) && hostname !== '' && /^\/?\d*$/.test(pathname) && hash === '';
}

/** The name for SNI, which Node sends only when it is given one. It must not be an IP address, nor end in a dot. */
export function serverNameOf(url: string): string | undefined {
  const host = new URL(url).hostname.replace(/^\[|[\].]$/g, '');
  return isIP(host) ? undefined : host;
}
