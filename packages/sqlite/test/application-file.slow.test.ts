// The application here has a copy of SQLite of its own, as it does with node:sqlite or an ORM's engine.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inProcess, newPath, on, open, secondCopy, TRY } from './programs.js';

const OPEN = 'app = new Database(path); app.pragma("journal_mode = WAL");';
const CREATE = 'app.exec("CREATE TABLE notes (text)");';
const USE_LOCK =
  "await locker.lock('job').run(() => {}).then(() => console.log('ran'), (error) => console.log(error.message));";
const CLOSE = 'await locker.close();';
const COMMIT = 'for (let row = 0; row < 100; row++) app.exec("INSERT INTO notes VALUES (1)");';
/** If the application's file locks are gone, this takes itself for the last user of the file, and deletes its log. */
const VISIT = `require('node:child_process').execFileSync(process.execPath, ['-e',
  'new (require("better-sqlite3"))(process.argv[1]).exec("SELECT * FROM notes").close()', path]);`;

const HAS_TABLE = /"notes".* a file of their own/;
const IN_USE = /other code in this process has it open.* a file of their own/;

/** Runs the steps in one process, which is then killed. Returns what it printed, and how many rows are left. */
async function killedAfter(steps: string[], path = newPath()) {
  const client = JSON.stringify(join(secondCopy(), '../../better-sqlite3'));
  const body = `const Database = require(${client}); let app; ${steps.join('\n')} process.kill(process.pid, 'SIGKILL');`;
  const { signal, stdout } = await inProcess(path, body).catch((error) => error);
  expect(signal).toBe('SIGKILL');
  return { printed: stdout.trim(), rows: open(path).prepare('SELECT count(*) FROM notes').pluck().get() };
}

test.each<[string, string[], RegExp]>([
  ['the application made the file', [OPEN, CREATE, USE_LOCK, CLOSE, VISIT, COMMIT], IN_USE],
  [
    'the application is in a transaction',
    [OPEN, CREATE, 'app.exec("BEGIN");', COMMIT, USE_LOCK, CLOSE, 'app.exec("COMMIT");'],
    IN_USE,
  ],
  [
    'the application has yet to open its file again',
    [OPEN, CREATE, 'app.close();', USE_LOCK, OPEN, CLOSE, VISIT, COMMIT],
    HAS_TABLE,
  ],
  ['the locker made the file', [USE_LOCK, OPEN, CREATE, CLOSE, VISIT, COMMIT], /^ran$/],
  ['the table is made after the locker has closed', [USE_LOCK, OPEN, CLOSE, CREATE, VISIT, COMMIT], /^ran$/],
  [
    'the locker is used after the table is made',
    [USE_LOCK, OPEN, CREATE, 'await sleep(2);', USE_LOCK, CLOSE, COMMIT],
    HAS_TABLE,
  ],
  ['the application opens the file twice', [USE_LOCK, OPEN, CREATE, 'app.close();', OPEN, CLOSE, COMMIT], /^ran$/],
])('no row is lost when %s', async (_, steps, printed) => {
  expect(await killedAfter(steps)).toEqual({ rows: 100, printed: expect.stringMatching(printed) });
});

test("no row is lost when the locker's thread ends", async () => {
  const thread = `
    const thread = new (require('node:worker_threads').Worker)(\`
      const { parentPort, workerData: path } = require('node:worker_threads');
      const locker = require('@fairlock/core').createLocker({ driver: require('@fairlock/sqlite').sqliteDriver({ path }) });
      locker.ready().then(() => parentPort.once('message', () => locker.close()).postMessage('ready'));\`,
      { eval: true, workerData: path });
    await require('node:events').once(thread, 'message');`;
  const end = "thread.postMessage('close'); await require('node:events').once(thread, 'exit');";
  expect(await killedAfter([thread, OPEN, CREATE, end, COMMIT])).toEqual({ rows: 100, printed: '' });
});

test('a file with other tables is refused, and stays as it was', async () => {
  const path = newPath();
  open(path).exec('CREATE TABLE notes (text)').close();
  const before = readFileSync(path);
  expect(await inProcess(path, TRY)).toMatch(HAS_TABLE);
  expect(readFileSync(path)).toEqual(before);
});

test('the step in the changelog moves what an earlier release stored in a shared file', async () => {
  const path = newPath();
  const shared = join(path, '../app.db');
  copyFileSync(new URL('../../../test/fixtures/sqlite-1.db', import.meta.url), shared);
  open(shared).exec('CREATE TABLE notes (text)').close();
  expect(await inProcess(shared, TRY)).toMatch(HAS_TABLE);
  const changelog = readFileSync(new URL('../../../CHANGELOG.md', import.meta.url), 'utf8');
  const [, sql = ''] = /```sql\n(\s*ATTACH .*?)```/s.exec(changelog) ?? [];
  expect(await inProcess(path, 'await locker.ready(); await locker.close();')).toBe('');
  open(shared)
    .exec(sql.replace("'locks.db'", `'${path}'`))
    .close();
  expect(await on(path).election('leader').leader()).toMatchObject({ value: 'host a', label: 'old' });
  expect(open(shared).prepare('SELECT name FROM sqlite_schema').pluck().all()).toEqual(['notes']);
});
