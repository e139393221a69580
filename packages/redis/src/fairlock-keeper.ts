// Loaded by core's keeper, in its own thread, while the locker's event loop is blocked.
import type { KeeperSession, SessionOptions } from '@fairlock/core';
import { type DriverSettings, RedisSession } from './session.js';
import { copyClient } from './transport/choose.js';
import type { ClientDescription } from './transport/client.js';
import { transportOnClient, transportOnUrl } from './transport/client-transport.js';

/** The driver's settings as plain data. It has either `url` or `client`. */
export interface KeeperSettings extends Omit<DriverSettings, 'openTransport'> {
  readonly url: string | undefined;
  readonly client: ClientDescription | undefined;
}

/** A session that only renews never subscribes for notices, and renewals do not wait for replicas. */
export function openKeeper({ url, client, ...settings }: KeeperSettings, locker: SessionOptions): KeeperSession {
  const copy = client && copyClient(client);
  const openTransport = copy ? transportOnClient(copy.client) : transportOnUrl(url);
  const session = new RedisSession({ ...settings, openTransport }, locker);
  return {
    recoveryMs: session.recoveryMs,
    renew: (ticket) => session.renew(ticket),
    reclaim: (ticket) => session.reclaim(ticket),
    beat: (name) => session.beat(name),
    close: () => session.close().then(copy?.close),
  };
}
