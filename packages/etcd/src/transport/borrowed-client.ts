import { StoreRefusal } from '@fairlock/core';
import type { Etcd3, IOptions } from 'etcd3';
import type { Client } from './types.js';

/**
 * The one private method of etcd3 that the driver calls. etcd3 logs in again when its token has expired, but not when a
 * change to any user or role has made a JWT stale, and it has no public way to ask for a new login.
 */
interface WithLogin {
  readonly pool?: { readonly authenticator?: { invalidateMetadata?(): void } };
}

/** Checks the application's client, and wraps it so that the driver leaves it open. */
export function borrowClient(etcd: Etcd3): Client {
  if (!etcd?.maintenance) {
    throw new TypeError('client must be an Etcd3, and not a namespace of one; use prefix for that');
  }
  const authenticator = (etcd as unknown as WithLogin).pool?.authenticator;
  if (typeof authenticator?.invalidateMetadata !== 'function') {
    throw new TypeError('The driver cannot renew the login of this client. Use etcd3 1.1, or pass hosts instead');
  }
  return {
    send: (request) => request(etcd).catch(refuseIfClosed),
    forgetLogin: () => authenticator.invalidateMetadata?.(),
    close: () => {},
  };
}

/** The options that the application's client was made with. etcd3 has no public way to read them. */
export function optionsOf(etcd: Etcd3): IOptions {
  return (etcd as unknown as { pool: { options: IOptions } }).pool.options;
}

function refuseIfClosed(error: Error): never {
  throw /already closed/.test(error.message) ? new StoreRefusal('The borrowed etcd client is closed') : error;
}
