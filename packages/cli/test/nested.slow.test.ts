// A `fairlock run` inside the command of another. Scripts wait for files, which the test creates when it is ready.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { until } from '@fairlock/testbed';
import { queued } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { FAIRLOCK, setUp } from './set-up.js';

/** It also ends when the test's folder is removed, should a test leave it behind. */
const WAIT_FOR = 'while [ ! -e "$1" ] && [ -e wait-for ]; do sleep 0.05; done';

function scene() {
  const { fairlock, folder, locker } = setUp();
  const file = (name: string) => join(folder, name);
  writeFileSync(file('wait-for'), WAIT_FOR);
  writeFileSync(file('run'), `exec ${FAIRLOCK} run "$@"`);
  return {
    locker,
    /** In `script`, `sh run` is `fairlock run`. */
    outer: (script: string, ...flags: string[]) => fairlock('run', 'job', ...flags, '--', 'sh', '-c', script),
    create: (name: string) => writeFileSync(file(name), ''),
    created: (name: string) => until(`${name} exists`, () => existsSync(file(name))),
    read: (name: string) => readFileSync(file(name), 'utf8'),
  };
}

test('it re-enters at any depth, with the same token, even past a waiter and by another path to the store', async () => {
  const { outer, locker, create } = scene();
  const inner =
    'sh run other -- sh run job -n --store sqlite:./.local/state/fairlock/locks.db -- sh -c "printenv FAIRLOCK_TOKEN; exit 3"';
  const run = outer(`printenv FAIRLOCK_TOKEN; sh wait-for go; sh run job -- ${inner}`);
  const [token] = await run.prints(/\d+/);
  const next = locker.lock('job').acquire();
  await queued(locker, 'job', 2);
  create('go');
  expect(await run).toEqual({ status: 3, stdout: `${token}\n${token}\n`, stderr: '' });
  expect((await next).token).toBeGreaterThan(Number(token));
});

test('the same name under another prefix or in another store is another lock', async () => {
  const { outer } = scene();
  const run = await outer(
    'for flag in --prefix=other --store=sqlite:other.db; do sh run job $flag -- printenv FAIRLOCK_TOKEN; done; printenv FAIRLOCK_TOKEN',
  );
  expect(new Set(run.stdout.trim().split('\n')).size).toBe(3);
});

test('nested runs wait for each other, unless they share', async () => {
  const { outer } = scene();
  const run = await outer(`
    sh run job -s -- sh -c ': >reading; sh wait-for read' & sh wait-for reading
    sh run job -s -n -- echo shared
    sh run job -n -- echo early; echo $?
    sh run job -w 100ms -E 9 -- echo early; echo $?
    sh run job -- sh -c '[ -e read ] && echo after' & sh run job -n -E 0 -- true; : >read; wait`);
  expect(run.stdout).toBe('shared\n75\n9\nafter\n');
  expect(run.stderr).toContain('another nested fairlock run');
});

test.each([
  ['--shared', '--shared', 0],
  ['--permits=2', '--permits=2', 0],
  ['--once-per=1h --no-aligned', '', 0],
  ['--once-per=1h --aligned', '', 0],
  ['--shared', '', 64],
  ['--permits=2', '', 64],
  ['--permits=3', '--permits=2', 64],
])('under %j, a nested run with %j exits with %i', async (outerFlag, innerFlag, status) => {
  const run = await scene().outer(
    `printenv FAIRLOCK_TOKEN; sh run job ${innerFlag} -- printenv FAIRLOCK_TOKEN`,
    ...outerFlag.split(' '),
  );
  expect(run.status).toBe(status);
  expect(run.stdout).toMatch(status === 0 ? /^(\d+\n)\1$/ : /^\d+\n$/);
  expect(run.stderr).toMatch(status === 0 ? /^$/ : /would wait for it for ever/);
});

test('a process that outlives the hold queues like anyone else', async () => {
  const { outer, locker, create, created, read } = scene();
  const late = 'sh wait-for go; sh run job -- printenv FAIRLOCK_TOKEN >token; : >done';
  await outer(`(${late}) >/dev/null 2>&1 &`);
  const hold = await locker.lock('job').acquire();
  create('go');
  await queued(locker, 'job', 2);
  await hold.release();
  await created('done');
  expect(Number(read('token'))).toBeGreaterThan(hold.token);
});

test('the lock is kept for a nested run that has entered, and one that has not goes to the back of the queue', async () => {
  const { outer, locker, create, read } = scene();
  const run = outer(`
    sh run job -- sh -c ': >entered; sh wait-for finish; : >finished' & sh wait-for entered
    sh run job -- printenv FAIRLOCK_TOKEN >token & echo started; sh wait-for exit`);
  await run.prints(/started/);
  const next = locker.lock('job').run(({ token }) => (read('finished') === '' ? token : Number.NaN));
  await queued(locker, 'job', 2);
  create('exit');
  await queued(locker, 'job', 3);
  create('finish');
  expect((await run).status).toBe(0);
  expect(Number(read('token'))).toBeGreaterThan(await next);
});

/** Its nested run is in a session of its own, where the outer run cannot find it to signal it. */
async function withDaemon(then: string, ...flags: string[]) {
  const parts = scene();
  const daemon = `setsid sh -c 'sh run job -- sh -c ": >entered; sh wait-for never"; echo "status $?."'`;
  const run = parts.outer(`${daemon} & sh wait-for entered; echo ready; ${then}`, ...flags);
  await run.prints(/ready/);
  return { ...parts, run };
}

test('a nested run stops its command when the outer run loses the lock', async () => {
  const { run, locker } = await withDaemon('wait');
  await locker.forceRelease('job');
  expect(await run).toMatchObject({ status: 76, stdout: 'ready\nstatus 76.\n' });
});

test('a nested run stops its command when the outer run is killed', async () => {
  const { run } = await withDaemon('wait');
  run.child.kill('SIGKILL');
  expect(await run).toMatchObject({
    stdout: 'ready\nstatus 76.\n',
    stderr: expect.stringContaining('outer fairlock run'),
  });
});

test('a signal reaches a nested run that the outer run is waiting for', async () => {
  const { run } = await withDaemon('exit 0');
  await until('the nested run has ended', () => !run.child.kill('SIGTERM'));
  expect((await run).stdout).toBe('ready\nstatus 143.\n');
});

test('a connection without the secret is dropped, and one that is silent does not keep the lock', async () => {
  const { outer, create } = scene();
  const run = outer('printenv FAIRLOCK_HOLDS; sh wait-for go');
  const [{ address }] = JSON.parse((await run.prints(/.*\n/))[0]);
  const replyTo = (text: string) =>
    new Promise((resolve) => {
      let reply = '';
      const socket = connect(address).on('error', () => {});
      socket.on('data', (chunk) => (reply += chunk)).on('close', () => resolve(reply));
      socket.write(text);
    });
  const silent = replyTo('');
  for (const text of ['{"secret":"wrong","limit":1}\n', 'null\n', 'x'.repeat(2_000)])
    expect(await replyTo(text)).toBe('');
  create('go');
  expect([(await run).status, await silent]).toEqual([0, '']);
});

test.each(['nonsense', '[null, {"name":"job"}]', '7'])('the variable set to %j is ignored', async (FAIRLOCK_HOLDS) => {
  const run = await setUp({ FAIRLOCK_HOLDS }).fairlock('run', 'job', '--', 'echo', 'ran');
  expect(run).toEqual({ status: 0, stdout: 'ran\n', stderr: '' });
});
