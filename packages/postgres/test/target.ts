import type { Target } from '@fairlock/conformance';
import { type PostgresDriverOptions, postgresDriver } from '@fairlock/postgres';
import { type PostgresServer, type PostgresVersion, startPostgres } from '@fairlock/testbed';
import { afterAll } from 'vitest';

/** A new server, which is stopped after the last test of the calling file. */
export async function newServer(version: PostgresVersion, ...config: string[]): Promise<PostgresServer> {
  const server = await startPostgres(version, ...config);
  afterAll(() => server.stop());
  return server;
}

export function targetOn(options: PostgresDriverOptions): Target {
  return {
    driver: (prefix) => postgresDriver({ ...options, prefix }),
    remote: { module: new URL('../dist/index.js', import.meta.url).href, factory: 'postgresDriver', options },
    leaseMs: 1_500,
  };
}
