// Loaded by core's keeper, in its own thread, while the locker's event loop is blocked.
import type { KeeperSession, SessionOptions } from '@fairlock/core';
import type { ClientConfig } from 'pg';
import { PostgresSession, type Settings } from './session.js';
import type { Endpoint } from './transport/connection.js';
import { endpointOfConfigs } from './transport/endpoints.js';

/** The driver's settings as plain data. */
export interface KeeperSettings extends Omit<Settings, 'endpoint' | 'directEndpoint'> {
  readonly configs: ClientConfig[];
  readonly directConfigs: ClientConfig[];
}

export function openKeeper(
  { configs, directConfigs, ...settings }: KeeperSettings,
  locker: SessionOptions,
): KeeperSession {
  const endpoint = endpointOfConfigs(configs) as Endpoint;
  const directEndpoint = endpointOfConfigs(directConfigs);
  return new PostgresSession({ ...settings, endpoint, directEndpoint, isKeeper: true }, locker);
}
