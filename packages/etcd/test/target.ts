import type { Target } from '@fairlock/conformance';
import { etcdDriver } from '@fairlock/etcd';
import { type EtcdVersion, startEtcdVersion } from '@fairlock/testbed';
import { afterAll } from 'vitest';

/** A new server for the conformance suite. It is stopped after the last test of the calling file. */
export async function newTarget(version?: EtcdVersion): Promise<Target> {
  const server = await startEtcdVersion(version);
  afterAll(() => server.stop());
  const options = { hosts: server.host };
  return {
    driver: (prefix) => etcdDriver({ ...options, prefix }),
    remote: { module: new URL('../dist/index.js', import.meta.url).href, factory: 'etcdDriver', options },
    // Its client is heavy on the CPU, so the cases that run together delay each other's renewals.
    leaseMs: 3_000,
  };
}
