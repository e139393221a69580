import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages/*,examples,benchmarks}/test/**/*.test.ts'],
    // Tests run the built packages as Node loads them, so that there is one copy of core.
    server: { deps: { external: [/packages\/(?!testbed)[^/]+\/dist\//] } },
    // Leases are short in tests, and a starved process would lose them.
    fileParallelism: false,
    maxConcurrency: 20,
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
