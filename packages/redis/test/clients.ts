// Every client library that the driver supports, behind one way to connect.

import { createRequire } from 'node:module';
import { conformanceCases, type Target } from '@fairlock/conformance';
import type { redisDriver } from '@fairlock/redis';
import { SENTINEL_GROUP } from '@fairlock/testbed';
import { MATRIX, PROTOCOL_CASES } from '@fairlock/testbed/vitest';
import { afterAll, onTestFinished, test } from 'vitest';
import { targetOn } from './target.js';

const require = createRequire(import.meta.url);

type Address = { port: number };

export interface Library {
  /** Its name in the workspace's package.json. */
  installedAs: string;
  isNodeRedis: boolean;
  hasKeyPrefix: boolean;
  /** For a `url`, from which the driver makes its own client. */
  driver: typeof redisDriver;
  connect(url: string, options?: object): Promise<any>;
  connectCluster(seeds: Address[], options?: object): Promise<any>;
  connectSentinel(sentinel: Address): Promise<any>;
}

export function driverWithOnly(only: string): typeof redisDriver {
  return (options) => require('./only-client.cjs').redisDriver({ ...options, only });
}

function library(installedAs: string): Library {
  const { connect } = require('./connect.cjs');
  return {
    installedAs,
    isNodeRedis: installedAs.startsWith('redis'),
    hasKeyPrefix: installedAs !== 'redis5',
    driver: driverWithOnly(installedAs),
    connect: (url, options) => connect(installedAs, 'server', url, options),
    connectCluster: (seeds, options) => connect(installedAs, 'cluster', seeds, options),
    connectSentinel: ({ port }) => connect(installedAs, 'sentinel', { port, name: SENTINEL_GROUP }),
  };
}

export const CLIENTS: [string, Library][] = [
  ['ioredis 5', library('ioredis5')],
  ['ioredis 6', library('ioredis')],
  ['iovalkey', library('iovalkey')],
  ['node-redis 5', library('redis5')],
  ['node-redis 6', library('redis')],
];

/** The latest of each family. A long test runs on these for every change, and on the other clients in the matrix. */
export const MAIN_CLIENTS = ['ioredis 6', 'node-redis 6'];

export const DRIVERS = CLIENTS.map(([name, { driver }]): [string, typeof redisDriver] => [name, driver]);

/**
 * Each case runs on all the targets before the next begins, so that cases which mostly wait can do so together. All are left to the
 * matrix, apart from the cases of the protocol on the clients in `everyChange`.
 */
export function testConformanceOnEach(targets: [string, Target][], only: RegExp, everyChange: string[]): void {
  const abilities = ['reassign', 'inspectInDetail'] as const;
  const suites = targets.map(([client, target]) =>
    conformanceCases({ ...target, abilities }).map((each) => ({ ...each, client })),
  );
  for (const index of suites[0]!.keys()) {
    for (const { client, name, concurrent, timeoutMs, run } of suites.map((suite) => suite[index]!)) {
      const isForMatrix = !everyChange.includes(client) || !PROTOCOL_CASES.test(name);
      const options = { concurrent, timeout: timeoutMs, ...(isForMatrix && MATRIX) };
      if (only.test(name)) test(`${name}, on ${client}`, options, run);
    }
  }
}

/** A target for each library, on a client that is closed after the last test of the calling group. */
export async function borrowedTargets(connect: (library: Library) => Promise<any>): Promise<[string, Target][]> {
  const clients = await Promise.all(CLIENTS.map(([, library]) => connect(library)));
  afterAll(() => Promise.all(clients.map(end)));
  return CLIENTS.map(([name], index) => [name, targetOn({ client: clients[index] })]);
}

async function end(client: any): Promise<void> {
  if (client.defineCommand) client.disconnect();
  else if (client.isOpen) await client.destroy();
}

/** A client that is closed when the test ends. Call it before making the lockers that borrow it, so that they close first. */
export async function owned(connecting: any): Promise<any> {
  const client = (await connecting).on('error', () => {});
  onTestFinished(() => end(client));
  return client;
}
