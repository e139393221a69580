// The command under nohup, under cron, behind a pooler, and on a store that goes away.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { redisDriver } from '@fairlock/redis';
import {
  HOST,
  postgresUrl,
  startPgBouncer,
  startPostgres,
  startRedis,
  startUsedRedis,
  TcpProxy,
} from '@fairlock/testbed';
import { lockerOn, started } from '@fairlock/testbed/vitest';
import { expect, test } from 'vitest';
import { FAIRLOCK, node, setUp } from './set-up.js';

const UNTIL_GO = 'echo began; until [ -e go ]; do sleep 0.05; done';

test('a job under nohup survives SIGHUP', async () => {
  const { folder, inShell, locker } = setUp();
  const run = inShell(`exec nohup ${FAIRLOCK} run job -- sh -c '${UNTIL_GO}; echo ended'`);
  await run.prints(/began/);
  run.child.kill('SIGHUP');
  await expect(locker.lock('job').acquire({ timeoutMs: 500 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  writeFileSync(join(folder, 'go'), '');
  expect(await run).toMatchObject({ status: 0, stdout: 'began\nended\n' });
});

test('status lists the names that fit a pattern', async () => {
  const { fairlock, locker } = setUp();
  await locker.multiLock(['tenant:7', 'tenant:8:export', 'tenant', 'a tenant:9', 'tenant:*']).acquire();
  const namesLike = async (pattern: string) =>
    JSON.parse((await fairlock('status', '--json', pattern)).stdout).map(({ name }: { name: string }) => name);
  expect(await namesLike('tenant:*')).toEqual(['tenant:*', 'tenant:7', 'tenant:8:export']);
  expect(await namesLike('*t:*:*t')).toEqual(['tenant:8:export']);
  expect((await fairlock('status', 'user:*')).stdout).toBe('No lock like user:* is held.\n');
});

test('behind PgBouncer it is silent under cron, and on a terminal it names the flag that helps', async () => {
  const server = await started(startPostgres());
  const { fairlock, onTerminal } = setUp({ FAIRLOCK_STORE: postgresUrl((await started(startPgBouncer(server))).port) });
  expect(await fairlock('run', 'job', '--', 'sleep', '0.2')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect((await onTerminal(`${FAIRLOCK} run job -- sleep 0.2`)).stdout).toContain('Set --direct-url to');
  expect((await onTerminal(`${FAIRLOCK} run job --direct-url ${server.url} -- sleep 0.2`)).stdout).not.toContain(
    'pooler',
  );
});

test('a nested run gives up on a store that is down when its own timeout passes', async () => {
  const server = await started(startRedis());
  const { folder, inShell } = setUp({ FAIRLOCK_STORE: `valkey://${HOST}:${server.port}` });
  writeFileSync(join(folder, 'job.sh'), `${UNTIL_GO}; ${FAIRLOCK} run job -w 1s -- true 2>&1; echo "nested $?"`);
  const run = inShell(`exec ${FAIRLOCK} run job --no-recovery -- sh job.sh`);
  await run.prints(/began/);
  await server.kill();
  writeFileSync(join(folder, 'go'), '');
  expect((await run).stdout).toMatch(/within 1000 ms, because the store has not answered\nnested 69/);
});

test('a job that ignores SIGTERM is dead before a Redis that has forgotten it lets the next one in', async () => {
  const server = await started(startUsedRedis());
  const proxy = await started(TcpProxy.start(server.port));
  const stubborn = "process.on('SIGTERM', () => {}); setInterval(() => console.log(Date.now()), 10)";
  const run = setUp().fairlock('run', 'job', '--store', `redis://${HOST}:${proxy.port}`, '--', ...node(stubborn));
  await run.prints(/\d\n/);
  proxy.isSilent = true;
  await server.cli('flushall');
  const enteredAt = await lockerOn(redisDriver({ url: server.url }))
    .lock('job')
    .run(() => Date.now());
  const { status, stdout } = await run;
  expect([status, Number(stdout.trim().split('\n').at(-1)) < enteredAt]).toEqual([76, true]);
});
