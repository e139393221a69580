import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sqliteDriver } from '@fairlock/sqlite';
import { temporaryFolder } from '@fairlock/testbed';
import { testConformance } from '@fairlock/testbed/vitest';
import { afterAll } from 'vitest';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const options = { path: join(folder, 'locks.db') };

testConformance({
  driver: (prefix) => sqliteDriver({ ...options, prefix }),
  remote: { module: new URL('../dist/index.js', import.meta.url).href, factory: 'sqliteDriver', options },
});
