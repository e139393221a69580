import { startRedis } from '@fairlock/testbed';
import { QUICK_CASES, testConformance } from '@fairlock/testbed/vitest';
import { afterAll } from 'vitest';
import { documentDriver } from '../src/document-driver.js';

const server = await startRedis();
afterAll(() => server.stop());

const options = { url: server.url };

testConformance(
  {
    driver: (prefix) => documentDriver({ ...options, prefix }),
    remote: { module: new URL('../dist/document-driver.js', import.meta.url).href, factory: 'documentDriver', options },
    abilities: [],
  },
  /./,
  QUICK_CASES,
);
