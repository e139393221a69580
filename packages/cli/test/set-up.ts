import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sqliteDriver } from '@fairlock/sqlite';
import { until } from '@fairlock/testbed';
import { lockerOn, testFolder } from '@fairlock/testbed/vitest';
import { onTestFinished } from 'vitest';

const BIN = fileURLToPath(new URL('../bin.js', import.meta.url));
/** The command, as it is written in a shell. */
export const FAIRLOCK = `'${process.execPath}' '${BIN}'`;
export const node = (program: string) => [process.execPath, '-e', program];
export const STAYS = "console.log('pid', process.pid); setTimeout(() => {}, 100000)";

export function setUp(extraEnv = {}) {
  const folder = testFolder();
  const env = {
    ...process.env,
    SHELL: '/bin/sh',
    FAIRLOCK_STORE: undefined,
    HOME: folder,
    XDG_STATE_HOME: undefined,
    ...extraEnv,
  };
  const launch = (program: string, args: string[]) => {
    const child = spawn(program, args, { env, cwd: folder });
    onTestFinished(() => void child.kill('SIGKILL'));
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].on('data', (chunk) => {
        output[stream] += chunk;
      });
    }
    const prints = (pattern: RegExp) => until(`it prints ${pattern}`, () => pattern.exec(output.stdout));
    return Object.assign(
      once(child, 'close').then(([status]) => ({ status, ...output })),
      { child, prints },
    );
  };
  const fairlock = (...args: string[]) => launch(process.execPath, [BIN, ...args]);
  const inShell = (line: string) => launch('sh', ['-c', line]);
  const onTerminal = (line: string) =>
    launch(
      'script',
      process.platform === 'linux' ? ['-qec', line, '/dev/null'] : ['-q', '/dev/null', 'sh', '-c', line],
    );
  const path = join(folder, '.local', 'state', 'fairlock', 'locks.db');
  return {
    folder,
    fairlock,
    inShell,
    onTerminal,
    locker: lockerOn(sqliteDriver({ path }), { label: 'the\u001b[2J\u202etest', onDeadlock: 'warn' }),
  };
}
