// What the tests of installing do in a user's folder.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '@fairlock/testbed';

export async function run(cwd: string, program: string, ...args: string[]) {
  // NODE_PATH would lead back into the checkout.
  const env = { ...process.env, NODE_PATH: undefined, npm_config_local_prefix: undefined };
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error: any) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export const tool = (cwd: string, name: string, ...args: string[]) =>
  run(cwd, join(ROOT, 'node_modules/.bin', name), ...args);
export const write = (folder: string, files: Record<string, string>) => {
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
};

/** Packs the packages as they are built now. */
export async function pack(names: string[], folder: string) {
  const flags = ['--config.ignore-scripts=true', '--pack-destination', folder];
  for (const name of names) await tool(join(ROOT, 'packages', name), 'pnpm', 'pack', ...flags);
}

/** One process imports and the other requires. Each adds one to a file fifty times. */
export async function countAcrossProcesses(folder: string, store: string, options: object) {
  const body = `
    const locker = createLocker({ driver: ${store}Driver(${JSON.stringify(options)}) });
    const addOne = async () => fs.writeFile('count', String(Number(await fs.readFile('count', 'utf8')) + 1));
    Promise.all(Array.from({ length: 50 }, () => locker.lock('count').run(addOne))).then(() => locker.close());`;
  write(folder, {
    count: '0',
    'a.mjs': `import fs from 'node:fs/promises'; import { createLocker } from '@fairlock/core';
      import { ${store}Driver } from '@fairlock/${store}'; ${body}`,
    'b.cjs': `const fs = require('node:fs/promises'), { createLocker } = require('@fairlock/core');
      const { ${store}Driver } = require('@fairlock/${store}'); ${body}`,
  });
  await Promise.all(['a.mjs', 'b.cjs'].map((file) => run(folder, process.execPath, file)));
  return readFileSync(join(folder, 'count'), 'utf8');
}
