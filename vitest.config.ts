import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const TESTS = '{packages/*/test,tools/*/test,examples/test,benchmarks/test,test}/**';
const SLOW = `${TESTS}/*.slow.test.ts`;

// A process that is starved of CPU loses a short lease, so these files have the machine to themselves.
const QUICK_ALONE = [`${TESTS}/conformance.test.ts`, 'packages/core/test/store-faults.test.ts'];
const SLOW_ALONE = [
  `${TESTS}/conformance*.slow.test.ts`,
  'examples/test/document-driver.slow.test.ts',
  'packages/conformance/test/broken-drivers.slow.test.ts',
  'packages/postgres/test/pgbouncer.slow.test.ts',
  'packages/redis/test/many-holds.slow.test.ts',
  'test/{keeper-conformance,rolling-deploy}.slow.test.ts',
  'tools/chaos/test/chaos.slow.test.ts',
];

/** These keep a core busy, and have no short lease to lose. Every other slow file must spend most of its time waiting. */
const SLOW_BUSY = [
  '{benchmarks/test,tools/simulation/test,test/install,test/reentry}/**/*.slow.test.ts',
  'examples/test/demo.slow.test.ts',
  'packages/redis/test/{liveness,script}.slow.test.ts',
  'packages/sqlite/test/limits.slow.test.ts',
  'test/{public-api,manual/types}.slow.test.ts',
];

// Fewer cases at once than in the quick tests, since many of these start processes.
const SLOW_OPTIONS = {
  maxConcurrency: 10,
  tags: [{ name: 'matrix', description: 'Left out of `npm run test:full`, and run by `npm run test:matrix`.' }],
};

/** The groups run one after the other, each with `maxWorkers` files at a time. */
const GROUPS = [
  { name: 'quick:alone', maxWorkers: 1, include: QUICK_ALONE },
  { name: 'quick:rest', maxWorkers: 2, include: [`${TESTS}/*.test.ts`], exclude: [SLOW, ...QUICK_ALONE] },
  { name: 'slow:alone', maxWorkers: 1, include: SLOW_ALONE, ...SLOW_OPTIONS },
  { name: 'slow:busy', maxWorkers: 2, include: SLOW_BUSY, ...SLOW_OPTIONS },
  { name: 'slow:waiting', maxWorkers: 4, include: [SLOW], exclude: [...SLOW_ALONE, ...SLOW_BUSY], ...SLOW_OPTIONS },
];

export default defineConfig({
  test: {
    projects: GROUPS.map(
      (group, index): TestProjectInlineConfiguration => ({
        extends: true,
        test: {
          ...group,
          env: { FAIRLOCK_TEST_WORKERS: String(group.maxWorkers) },
          sequence: { groupOrder: index + 1 },
        },
      }),
    ),
    // Each group's own exclusions are added to this.
    exclude: ['**/node_modules/**'],
    // Tests run the built packages as Node loads them, so that there is one copy of core.
    server: { deps: { external: [/(packages|tools)\/(?!testbed)[^/]+\/dist\//] } },
    maxConcurrency: 20,
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
