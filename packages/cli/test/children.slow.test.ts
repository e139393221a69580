// The command is a shell script, and the work is done by a child of that shell.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis, TcpProxy, until } from '@fairlock/testbed';
import { lockerOn, queued, started } from '@fairlock/testbed/vitest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FAIRLOCK, setUp } from './set-up.js';

/** After a signal it goes on working for a second. It ends by itself after a minute, should a test leave it behind. */
const WORKER = `
  const fs = require('node:fs');
  const finish = () => { fs.writeFileSync('drained', ''); process.exit(); };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2']) {
    process.on(signal, () => process.argv[2] === 'stubborn' || setTimeout(finish, 1000));
  }
  fs.writeFileSync('worker.pid', String(process.pid));
  setTimeout(() => {}, 60000);`;
const WORK = `'${process.execPath}' worker.cjs`;
const CTRL_C = '\u0003';

function isRunning(pid: number): boolean {
  try {
    return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

function killIfRunning(pid: number): void {
  try {
    if (isRunning(pid)) process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended since the look.
  }
}

async function startJob(where: 'inShell' | 'onTerminal', script: string, flags = '') {
  const scene = setUp();
  const file = (name: string) => join(scene.folder, name);
  const numberIn = (name: string) => until(`${name} is written`, () => Number(readFileSync(file(name), 'utf8')));
  writeFileSync(file('worker.cjs'), WORKER);
  writeFileSync(file('job.sh'), `ulimit -c 0; echo $PPID >fairlock.pid; echo $$ >shell.pid\n${script}\n`);
  // The outer shell stays, as a user's does. If it ended, the terminal would hang up on the worker.
  const run = scene[where](`trap : INT; ${FAIRLOCK} run job ${flags} -- sh job.sh; echo "status $?."; read -r _`);
  const [fairlock, shell, worker] = [
    await numberIn('fairlock.pid'),
    await numberIn('shell.pid'),
    await numberIn('worker.pid'),
  ];
  onTestFinished(() => {
    for (const pid of [fairlock, worker]) killIfRunning(pid);
  });
  return {
    run,
    file,
    locker: scene.locker,
    pids: { fairlock, shell, worker },
    status: async () => Number((await run.prints(/status (\d+)\./))[1]),
    /** Queues for the lock, does `act`, and says what the next holder finds. */
    async nextHolderAfter(act: () => unknown) {
      const look = () => ({ isRunning: isRunning(worker), hasDrained: existsSync(file('drained')) });
      const next = scene.locker.lock('job').run(look);
      await queued(scene.locker, 'job', 2);
      await act();
      return next;
    },
  };
}

const DRAINED = { isRunning: false, hasDrained: true };

describe.each([
  ['away from a terminal', 'inShell', { SIGTERM: 143, SIGUSR1: 138, SIGUSR2: 140, SIGINT: 130, SIGQUIT: 131 }],
  ['on a terminal', 'onTerminal', { SIGTERM: 143, SIGHUP: 129, SIGUSR1: 138, SIGUSR2: 140 }],
] as const)('%s', (_, where, statuses) => {
  test.each(Object.entries(statuses))('after %s the lock is kept until the child has gone', async (signal, status) => {
    const job = await startJob(where, `${WORK} & wait`);
    expect(await job.nextHolderAfter(() => process.kill(job.pids.fairlock, signal))).toEqual(DRAINED);
    expect(await job.status()).toBe(status);
  });

  test.each([
    ['whose shell catches the signal and exits with 0', 'SIGTERM', `trap 'exit 0' TERM; ${WORK} & wait`],
    ['whose shell does so on SIGUSR1', 'SIGUSR1', `trap 'exit 0' USR1; ${WORK} & wait`],
    ['whose parent has exited already', 'SIGTERM', `(${WORK} &); sleep 60`],
    ['that has a process group of its own', 'SIGTERM', `timeout 60 ${WORK}; :`],
    ['that has an empty environment', 'SIGTERM', `env -i ${WORK}; :`],
  ])('and so it is for a child %s', async (_, signal, script) => {
    const job = await startJob(where, script);
    expect(await job.nextHolderAfter(() => process.kill(job.pids.fairlock, signal))).toEqual(DRAINED);
  });

  test('when somebody else kills the shell, the lock is kept, and signals still reach the child', async () => {
    const job = await startJob(where, `${WORK}; :`);
    const found = await job.nextHolderAfter(async () => {
      process.kill(job.pids.shell, 'SIGKILL');
      await until('the shell is gone', () => !existsSync(`/proc/${job.pids.shell}`));
      process.kill(job.pids.fairlock, 'SIGTERM');
    });
    expect([found, await job.status()]).toEqual([DRAINED, 137]);
  });

  test.each([
    ['its shell dies', `${WORK} stubborn; :`],
    ['its shell ignores SIGTERM', `trap '' TERM; ${WORK} stubborn; :`],
    ['it has a process group of its own', `timeout 60 ${WORK} stubborn; :`],
  ])('on a loss the child is killed before fairlock exits, when %s', async (_, script) => {
    const job = await startJob(where, script, '--kill-after 200ms');
    await job.locker.forceRelease('job');
    expect([await job.status(), isRunning(job.pids.worker)]).toEqual([76, false]);
  });

  test('a loss ends the wait for a child that ignores a signal', async () => {
    const job = await startJob(where, `${WORK} stubborn; :`);
    process.kill(job.pids.fairlock, 'SIGTERM');
    await until('the shell is gone', () => !existsSync(`/proc/${job.pids.shell}`));
    await job.locker.forceRelease('job');
    expect([await job.status(), isRunning(job.pids.worker)]).toEqual([76, false]);
  });

  test('when fairlock is killed, so is the child', async () => {
    const job = await startJob(where, `timeout 60 ${WORK} stubborn; :`);
    process.kill(job.pids.fairlock, 'SIGKILL');
    await until('the child is gone', () => !isRunning(job.pids.worker), 20_000);
    expect(isRunning(job.pids.shell)).toBe(false);
  });

  test('a command that exits with no signal may leave a daemon behind', async () => {
    const job = await startJob(where, `${WORK} &`);
    expect([await job.status(), isRunning(job.pids.worker)]).toEqual([0, true]);
    expect(await job.locker.names()).toEqual([]);
  });

  test('so may one that starts the daemon after it has handled SIGUSR1', async () => {
    const script = `trap 'is_told=1' USR1; echo $$ >worker.pid; until [ "$is_told" ]; do sleep 0.05; done
      sleep 0.5; ${WORK} & echo "daemon $!."`;
    const job = await startJob(where, script);
    process.kill(job.pids.fairlock, 'SIGUSR1');
    const daemon = Number((await job.run.prints(/daemon (\d+)\./))[1]);
    onTestFinished(() => killIfRunning(daemon));
    expect([await job.status(), isRunning(daemon)]).toEqual([0, true]);
  });
});

describe('Ctrl-C', () => {
  test.each([
    ['a child', `${WORK} & wait`],
    ['a child with an empty environment', `env -i ${WORK} & wait`],
    ['a child with a process group of its own', `timeout 60 ${WORK} & wait`],
  ])('keeps the lock until %s has gone', async (_, script) => {
    const job = await startJob('onTerminal', script);
    expect(await job.nextHolderAfter(() => job.run.child.stdin.write(CTRL_C))).toEqual(DRAINED);
    expect(await job.status()).toBe(130);
  });

  test.each([
    ['dies of it', ''],
    ['exits with its status', `trap 'exit 130' INT;`],
  ])('does so even if fairlock first hears that the command %s', async (_, trap) => {
    const job = await startJob('onTerminal', `${trap} env -i ${WORK} & wait`);
    const interrupt = () => [job.pids.worker, job.pids.shell].map((pid) => process.kill(pid, 'SIGINT'));
    expect(await job.nextHolderAfter(interrupt)).toEqual(DRAINED);
  });

  test('names a child that ignores it', async () => {
    const job = await startJob('onTerminal', `${WORK} stubborn & wait`);
    job.run.child.stdin.write(CTRL_C);
    await job.run.prints(new RegExp(`keeping the lock until .*${job.pids.worker}`));
    expect(await job.locker.lock('job').tryAcquire()).toBeNull();
  });
});

test('on a terminal, a command that moves to a session of its own still gets signals', async () => {
  const job = await startJob('onTerminal', `exec setsid ${WORK}`);
  expect(await job.nextHolderAfter(() => process.kill(job.pids.fairlock, 'SIGTERM'))).toEqual(DRAINED);
});

test('on a terminal, the rest of a pipeline is neither signalled nor waited for', async () => {
  const run = setUp().onTerminal(
    `${FAIRLOCK} run job -- sh -c 'echo "pid $PPID."; sleep 60' | { cat; echo survived; }`,
  );
  process.kill(Number((await run.prints(/pid (\d+)\./))[1]), 'SIGTERM');
  expect((await run).stdout).toContain('survived');
});

test('when the store is cut off, a stubborn job is dead before a short lease lets the next holder in', async () => {
  const redis = await started(startUsedRedis());
  const proxy = await started(TcpProxy.start(redis.port));
  const flags = `--store redis://127.0.0.1:${proxy.port} --lease 9s`;
  const job = await startJob('inShell', `trap '' TERM; ${WORK} stubborn; :`, flags);
  const next = lockerOn(redisDriver({ url: redis.url })).lock('job');
  await proxy.stop();
  expect(await next.run(() => isRunning(job.pids.worker))).toBe(false);
  expect(await job.status()).toBe(76);
});
