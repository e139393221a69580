// Does to the recipe what Next.js does: it puts a copy of fairlock into a route's bundle, and evaluates that again and again.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startUsedRedis } from '@fairlock/testbed';
import { started, testFolder } from '@fairlock/testbed/vitest';
import { build } from 'esbuild';
import { expect, onTestFinished, test, vi } from 'vitest';

test("bundles and their reloads share one locker, re-enter each other's holds, and know each other's errors", async () => {
  vi.stubEnv('REDIS_URL', (await started(startUsedRedis())).url);
  const [require, folder] = [createRequire(import.meta.url), testFolder()];
  const entryPoints = [fileURLToPath(new URL('fixtures/route.mjs', import.meta.url))];
  const load = async (name: string, minify: boolean) => {
    const outfile = join(folder, `${name}.cjs`);
    await build({ entryPoints, outfile, minify, bundle: true, platform: 'node' });
    delete require.cache[outfile];
    return require(outfile);
  };
  const first = await load('first', false);
  onTestFinished(() => first.locker.close());

  for (const copy of [await load('first', false), await load('second', true)]) {
    expect(copy.LockError).not.toBe(first.LockError);
    expect(copy.locker).toBe(first.locker);
    await first.withAccount(async () => {
      expect(await copy.withAccount(({ depth }: { depth: number }) => depth)).toBe(2);
      const error = await copy.withAccount(() => {}, { within: null, timeoutMs: 0 }).catch((error: unknown) => error);
      const classes = [copy.LockError, copy.LockTimeoutError, copy.LockLostError];
      expect(classes.map((each) => error instanceof each)).toEqual([true, true, false]);
    });
  }
});
