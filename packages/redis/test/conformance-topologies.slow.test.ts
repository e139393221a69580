import { startRedisCluster, startReplica, startSentinel, startUsedRedis } from '@fairlock/testbed';
import { afterAll, describe } from 'vitest';
import { borrowedTargets, DRIVERS, MAIN_CLIENTS, testConformanceOnEach } from './clients.js';
import { targetOn } from './target.js';

describe('conformance with one replica required', async () => {
  const primary = await startUsedRedis();
  const replica = await startReplica(primary);
  afterAll(() => Promise.all([primary.stop(), replica.stop()]));
  const options = { url: primary.url, replicas: 1 };
  testConformanceOnEach(
    DRIVERS.map(([name, driver]) => [name, targetOn(options, driver)]),
    /^(contract|locker|mutex|faults|transfer|inspect):/,
    MAIN_CLIENTS,
  );
});

describe('conformance through Sentinel', async () => {
  const primary = await startUsedRedis();
  const servers = [primary, await startReplica(primary)];
  const sentinel = await startSentinel(primary);
  afterAll(() => Promise.all([sentinel, ...servers].map((server) => server.stop())));

  testConformanceOnEach(
    await borrowedTargets(({ connectSentinel }) => connectSentinel(sentinel)),
    /^(contract|locker|mutex|transfer|inspect):/,
    MAIN_CLIENTS,
  );
});

describe('conformance on a Cluster', async () => {
  const nodes = await startRedisCluster();
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));

  testConformanceOnEach(
    await borrowedTargets(({ connectCluster }) => connectCluster(nodes)),
    /^(contract|locker|mutex|multi|transfer|inspect)[^(]*:/,
    MAIN_CLIENTS,
  );
});
