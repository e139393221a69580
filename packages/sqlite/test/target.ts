import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Target } from '@fairlock/conformance';
import { sqliteDriver } from '@fairlock/sqlite';
import { temporaryFolder } from '@fairlock/testbed';
import { afterAll } from 'vitest';

/** A new lock file for the conformance suite. It is deleted after the last test of the calling file. */
export function newTarget(): Target {
  const folder = temporaryFolder();
  afterAll(() => rmSync(folder, { recursive: true }));
  const options = { path: join(folder, 'locks.db') };
  return {
    driver: (prefix) => sqliteDriver({ ...options, prefix }),
    remote: { module: new URL('../dist/index.js', import.meta.url).href, factory: 'sqliteDriver', options },
    // Its calls are synchronous, so the cases that run together stall each other.
    leaseMs: 1_500,
  };
}
