import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startEtcd, startPostgres, startRedis } from '@fairlock/testbed';
import { queued, started, testFolder } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { FAIRLOCK, node, STAYS, setUp } from './set-up.js';

const ECHO = ['--', 'echo', 'ran'];

test('-E replaces the status of a busy lock and of a skipped period, and of nothing else', async () => {
  const { fairlock, locker } = setUp();
  await locker.lock('busy').acquire();
  const busy = { status: 9, stdout: '', stderr: expect.stringContaining('held by') };
  expect(await fairlock('run', 'busy', '-n', '-E', '9', ...ECHO)).toEqual(busy);
  expect(await fairlock('run', 'busy', '-w', '100ms', '--conflict-exit-code', '9', ...ECHO)).toEqual(busy);
  expect(await fairlock('run', 'busy', '-n', '-E', '0', ...ECHO)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect((await fairlock('run', 'free', '-n', '-E', '9', '--', 'sh', '-c', 'exit 75')).status).toBe(75);
  const cron = async () =>
    (await fairlock('run', 'cron', '--once-per', '1h', '--no-aligned', '-E', '9', ...ECHO)).status;
  expect([await cron(), await cron()]).toEqual([0, 9]);
});

test('--label is what others see as the holder', async () => {
  const { fairlock, locker } = setUp();
  await fairlock('run', 'job', '--label', 'nightly é', '--', ...node(STAYS)).prints(/pid/);
  expect(await locker.inspect('job')).toMatchObject([{ label: 'nightly é' }]);
});

test.each([
  ['--once-per=1h --aligned', ['2031-01-01T10:40', '2031-01-01T10:50', '2031-01-01T11:00', '2031-01-01T11:10']],
  [
    '--cron=@daily --time-zone=Europe/London',
    ['2027-03-28T00:00', '2027-03-28T22:59', '2027-03-28T23:00', '2027-03-29T00:00'],
  ],
])('%s runs once in each period of the clock, however soon the next one begins', async (flags, times) => {
  const clock = join(testFolder(), 'clock.cjs');
  writeFileSync(clock, 'const now = Date.now, shift = +process.env.AT - now(); Date.now = () => now() + shift;');
  const store = `sqlite:${join(testFolder(), 'locks.db')}`;
  const outputs = [];
  for (const time of times) {
    const { fairlock } = setUp({ AT: `${Date.parse(`${time}Z`)}`, NODE_OPTIONS: `--require "${clock}"` });
    outputs.push((await fairlock('run', 'cron', '--store', store, ...flags.split(' '), ...ECHO)).stdout);
  }
  expect(outputs).toEqual(['ran\n', '', 'ran\n', '']);
});

const DAILY = ['--once-per', '1d', '--no-aligned'];
const FAILED = { status: 70, stdout: '', stderr: expect.stringMatching(/this period's run failed.*--retry/) };

test('a period whose command failed is reported, even with -E 0, and runs once more with --retry', async () => {
  const { fairlock } = setUp();
  expect(await fairlock('run', 'job', ...DAILY, '--', 'sh', '-c', 'exit 3')).toMatchObject({ status: 3, stderr: '' });
  expect(await fairlock('run', 'job', ...DAILY, '-E', '0', ...ECHO)).toEqual(FAILED);
  for (const stdout of ['ran\n', '']) {
    expect(await fairlock('run', 'job', ...DAILY, '--retry', ...ECHO)).toEqual({ status: 0, stdout, stderr: '' });
  }
});

test.each([
  ['SQLite', async () => 'sqlite:locks.db'],
  ['Redis', async () => (await started(startRedis())).url],
  ['PostgreSQL', async () => (await started(startPostgres())).url],
  ['etcd', async () => `etcd://${(await started(startEtcd())).host}`],
])('on %s, a period whose fairlock was killed is reported to the very next call', async (_, start) => {
  const { fairlock } = setUp({ FAIRLOCK_STORE: await start() });
  const killed = fairlock('run', 'job', ...DAILY, '--lease', '4s', '--', ...node(STAYS));
  await killed.prints(/pid/);
  expect(await fairlock('run', 'job', ...DAILY, '--retry', ...ECHO)).toEqual({ status: 0, stdout: '', stderr: '' });
  killed.child.kill('SIGKILL');
  await killed;
  expect(await fairlock('run', 'job', ...DAILY, ...ECHO)).toEqual(FAILED);
  expect(await fairlock('run', 'job', ...DAILY, '--retry', ...ECHO)).toMatchObject({ status: 0, stdout: 'ran\n' });
});

test("a shell whose XDG_STATE_HOME is elsewhere does not run beside cron's command", async () => {
  const { inShell, locker, folder } = setUp();
  await locker.lock('backup').acquire();
  const runWith = (state: string) => inShell(`XDG_STATE_HOME='${state}' ${FAIRLOCK} run backup -n -- echo ran`);
  expect(await runWith(testFolder())).toEqual({ status: 64, stdout: '', stderr: expect.stringContaining('--store') });
  for (const same of ['', `${folder}/.local/state/`]) expect((await runWith(same)).status).toBe(75);
});

test('--max-hold stops the command, and keeps the lock until it is gone', async () => {
  const { fairlock, locker } = setUp();
  const gate = await locker.lock('job').acquire();
  // The shell ignores SIGTERM from its start, and says so if it still gets one.
  const script = "trap 'echo told' TERM; echo pid $$; while :; do read -r line && exit 0; done";
  const run = fairlock('run', 'job', '--max-hold', '1s', '--kill-after', '10m', '--', 'sh', '-c', script);
  await queued(locker, 'job', 2);
  await gate.release();
  await run.prints(/told/);
  expect(await locker.lock('job').tryAcquire()).toBeNull();
  run.child.stdin.write('go\n');
  expect(await run).toMatchObject({ status: 76, stderr: expect.stringContaining('longer than --max-hold') });
  expect(await locker.names()).toEqual([]);
  expect(await fairlock('run', 'job', '--max-hold', '1h', ...ECHO)).toEqual({ status: 0, stdout: 'ran\n', stderr: '' });
});

test.each([
  ['Redis', startRedis],
  ['PostgreSQL', startPostgres],
])('with --takeover on %s, a killed holder is replaced long before its lease ends', async (_, start) => {
  const { url } = await started<{ url: string; stop(): Promise<void> }>(start());
  const { fairlock } = setUp({ FAIRLOCK_STORE: url });
  const holder = fairlock('run', 'job', '--lease', '1h', '--takeover', '1s', '--', ...node(STAYS));
  await holder.prints(/pid/);
  // The store watches a holder from the request in which it says that its connection is up.
  await fairlock('status', '--watch').prints(/held.*yes/);
  holder.child.kill('SIGKILL');
  expect(await fairlock('run', 'job', '-w', '60s', ...ECHO)).toMatchObject({ status: 0, stdout: 'ran\n' });
});

test('a run loads no other driver than its own, and nothing that only status needs', async () => {
  const folder = testFolder();
  const [hook, list] = [join(folder, 'hook.cjs'), join(folder, 'loaded')];
  const record = `require('node:fs').writeFileSync(${JSON.stringify(list)}, Object.keys(require.cache).join('\\n'))`;
  writeFileSync(hook, `process.on('exit', () => ${record});`);
  expect((await setUp({ NODE_OPTIONS: `--require "${hook}"` }).fairlock('run', 'job', ...ECHO)).stdout).toBe('ran\n');
  const loaded = readFileSync(list, 'utf8');
  expect(loaded).toMatch(/better-sqlite3/);
  expect(loaded).not.toMatch(/(packages|node_modules)\/(redis|etcd|postgres|ioredis|etcd3|pg|cli-table3)\//);
});
