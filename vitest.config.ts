import { defineConfig } from 'vitest/config';

const TESTS = '{packages/*/test,tools/*/test,examples/test,benchmarks/test,test}/**';
const SLOW = `${TESTS}/*.slow.test.ts`;
/** Slow suites that spend most of their time waiting for failovers and graces, each on servers of its own. */
const WAITING = [
  'packages/redis/test/{cluster-changes,dead-processes,failover,recovery,replication}.slow.test.ts',
  'packages/postgres/test/{failover,promotion,server,upgrade}.slow.test.ts',
  'packages/etcd/test/server.slow.test.ts',
];

export default defineConfig({
  test: {
    // `npm test` runs the first project and `npm run test:full` the others. Vitest alone runs one after the other.
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: [`${TESTS}/*.test.ts`], exclude: [SLOW], sequence: { groupOrder: 1 } },
      },
      // Fewer cases at once, since many of these start processes, and a busy machine can stall one past a short lease.
      {
        extends: true,
        test: { name: 'slow', include: [SLOW], exclude: WAITING, maxConcurrency: 10, sequence: { groupOrder: 2 } },
      },
      {
        extends: true,
        test: {
          name: 'waiting',
          include: WAITING,
          fileParallelism: true,
          maxWorkers: 3,
          env: { FAIRLOCK_TEST_WORKERS: '3' },
          maxConcurrency: 10,
          sequence: { groupOrder: 3 },
        },
      },
    ],
    exclude: ['**/node_modules/**'],
    // Tests run the built packages as Node loads them, so that there is one copy of core.
    server: { deps: { external: [/(packages|tools)\/(?!testbed)[^/]+\/dist\//] } },
    // Leases are short in tests, and a starved process would lose them.
    fileParallelism: false,
    maxConcurrency: 20,
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
