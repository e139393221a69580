import { describe, expect, test } from 'vitest';
import { inProcess, newPath, secondCopy, TRY } from './programs.js';

/** Code for a function that tries the lock from one more process. */
const ELSEWHERE = `() => require('node:child_process').execFileSync(process.execPath, ['-e', \`
  const driver = require('@fairlock/sqlite').sqliteDriver({ path: process.argv[1] });
  const locker = require('@fairlock/core').createLocker({ driver });
  (async () => { ${TRY} await locker.close({ graceMs: 0 }); })();\`, path], { encoding: 'utf8' }).trim()`;

/** Code that tries the lock in a worker thread, with the driver at `module`, and waits for the thread's end. */
const inThread = (module: string) => `
  const thread = new (require('node:worker_threads').Worker)(\`
    const driver = require(${JSON.stringify(module)}).sqliteDriver({ path: require('node:worker_threads').workerData });
    const locker = require('@fairlock/core').createLocker({ driver });
    (async () => { ${TRY} })().catch((error) => console.log(error.code, error.message));\`, { eval: true, workerData: path });
  await require('node:events').once(thread, 'exit');`;

describe('two installed copies of the driver and its client in one process', () => {
  test("take turns, and neither drops the other's file locks when it closes", async () => {
    const body = `
      const other = createLocker({ driver: require(${JSON.stringify(secondCopy())}).sqliteDriver({ path }) });
      const hold = await locker.lock('job').acquire();
      console.log((await other.lock('job').tryAcquire()) ? 'free' : 'busy');
      const next = other.lock('job').run(({ token }) => token > hold.token);
      await hold.release();
      console.log(await next);
      await locker.lock('job').acquire();
      await other.close();
      console.log((${ELSEWHERE})());`;
    expect(await inProcess(newPath(), body)).toBe('busy\ntrue\nbusy');
  });

  test('are refused in different threads, and the holder is untouched', async () => {
    const body = `await locker.lock('job').acquire(); ${inThread(secondCopy())} console.log((${ELSEWHERE})());`;
    expect(await inProcess(newPath(), body)).toMatch(/^LOCK_STORE .*another copy of better-sqlite3.*\nbusy$/);
  });

  test('may use the file one after the other, in different threads', async () => {
    const body = `await locker.ready(); await locker.close(); ${inThread(secondCopy())}`;
    expect(await inProcess(newPath(), body)).toBe('free');
  });
});

test('a holder whose process dropped its file lock, by reading the file, is not taken for dead', async () => {
  const body = `
    await locker.lock('job').acquire();
    const fs = require('node:fs');
    for (const file of fs.readdirSync(path + '-fairlock')) fs.readFileSync(path + '-fairlock/' + file);
    console.log((${ELSEWHERE})());`;
  expect(await inProcess(newPath(), body)).toBe('busy');
});
