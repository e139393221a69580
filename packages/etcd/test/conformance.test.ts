import { etcdDriver } from '@fairlock/etcd';
import { startEtcd } from '@fairlock/testbed';
import { testConformance } from '@fairlock/testbed/vitest';
import { afterAll } from 'vitest';

const server = await startEtcd();
afterAll(() => server.stop());

const options = { hosts: server.host };

testConformance({
  driver: (prefix) => etcdDriver({ ...options, prefix }),
  remote: { module: new URL('../dist/index.js', import.meta.url).href, factory: 'etcdDriver', options },
  leaseMs: 2_000,
});
