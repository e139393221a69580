// Loaded by core's keeper, in its own thread, while the locker's event loop is blocked.
import type { KeeperSession, SessionOptions } from '@fairlock/core';
import type { ClientConfig } from 'pg';
import { PostgresSession, type Settings } from './session.js';
import { endpointOfConfig } from './transport/endpoints.js';

/** The driver's settings as plain data. */
export interface KeeperSettings extends Omit<Settings, 'endpoint' | 'directEndpoint'> {
  readonly config: ClientConfig;
  readonly directConfig: ClientConfig | undefined;
}

export function openKeeper(
  { config, directConfig, ...settings }: KeeperSettings,
  locker: SessionOptions,
): KeeperSession {
  const endpoint = endpointOfConfig(config);
  const directEndpoint = directConfig && endpointOfConfig(directConfig);
  return new PostgresSession({ ...settings, endpoint, directEndpoint, isKeeper: true }, locker);
}
