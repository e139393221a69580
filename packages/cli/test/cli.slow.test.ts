import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, makeCertificate, startEtcd, startRedis, until } from '@fairlock/testbed';
import { queued, started, testFolder } from '@fairlock/testbed/vitest';
import { describe, expect, test } from 'vitest';
import { parseDuration } from '../src/text.js';
import { FAIRLOCK, node, STAYS, setUp } from './set-up.js';

describe('run', () => {
  test('gives the command its token and its arguments untouched, and takes its exit status', async () => {
    const { fairlock, locker } = setUp();
    const before = await locker.lock('job').run(({ token }) => token);
    const program =
      'console.log(JSON.stringify([+process.env.FAIRLOCK_TOKEN, ...process.argv.slice(1)])); process.exit(3)';
    const { status, stdout, stderr } = await fairlock('run', 'job', '--', ...node(program), '--', '$HOME; *', '-n');
    expect([status, stderr]).toEqual([3, '']);
    expect(JSON.parse(stdout)).toEqual([expect.toSatisfy((token) => token > before), '$HOME; *', '-n']);
    expect(await locker.names()).toEqual([]);
  });

  test('waits its turn, or gives up as it is told to', async () => {
    const { fairlock, locker } = setUp();
    const hold = await locker.lock('job').acquire();
    const waiting = fairlock('run', 'job', '--', 'echo', 'ran');
    await queued(locker, 'job', 2);
    for (const flags of [['--no-wait'], ['--timeout', '200ms']]) {
      const result = await fairlock('run', 'job', ...flags, '--', 'echo', 'ran');
      expect(result).toEqual({
        status: 75,
        stdout: '',
        stderr: expect.stringContaining('held by "the\\u001b[2J\\u202etest"'),
      });
    }
    await hold.release();
    expect(await waiting).toEqual({ status: 0, stdout: 'ran\n', stderr: '' });
  });

  test('shares with readers and within the permits, and runs once in a period', async () => {
    const { fairlock, locker } = setUp();
    const echo = async (...args: string[]) => {
      const { status, stdout } = await fairlock('run', ...args, '--', 'echo', 'ran');
      return `${status} ${stdout.trim()}`;
    };
    await locker.readWriteLock('read').read.acquire();
    expect([await echo('read', '-n', '--shared'), await echo('read', '-n')]).toEqual(['0 ran', '75 ']);
    await locker.semaphore('pool', 2).acquire();
    expect([await echo('pool', '-n', '--permits', '2'), await echo('pool', '-n', '--permits', '1')]).toEqual([
      '0 ran',
      '75 ',
    ]);
    const hourly = () => echo('cron', '--once-per', '1h', '--no-aligned');
    expect([await hourly(), await hourly()]).toEqual(['0 ran', '0 ']);
  });

  test('passes a signal on, and keeps the lock until the command has exited', async () => {
    const { fairlock, locker } = setUp();
    const program = `process.on('SIGTERM', () => { console.log('told'); process.stdin.once('data', () => process.exit(7)) }); ${STAYS}`;
    const run = fairlock('run', 'job', '--', ...node(program));
    await run.prints(/pid/);
    run.child.kill('SIGTERM');
    await run.prints(/told/);
    expect(await locker.lock('job').tryAcquire()).toBeNull();
    run.child.stdin.write('go');
    expect((await run).status).toBe(7);
  });

  // Each of these ends only when every process that has its output open is gone.
  test.each([
    ['a command', node(STAYS)],
    ['a command that ignores SIGTERM', node(`process.on('SIGTERM', () => {}); ${STAYS}`)],
    ["a command's children", ['sh', '-c', 'sleep 200 & echo pid; wait']],
  ])('terminates %s when the lock is lost', { timeout: 60_000 }, async (_, command) => {
    const { fairlock } = setUp();
    const run = fairlock('run', 'job', '--kill-after', '200ms', '--', ...command);
    await run.prints(/pid/);
    expect(await fairlock('release', '--force', 'job')).toMatchObject({
      status: 0,
      stdout: 'Evicted the holder of job.\n',
    });
    expect(await run).toMatchObject({ status: 76, stderr: expect.stringContaining('the hold was lost') });
  });

  test('takes the command with it when it is killed', { timeout: 60_000 }, async () => {
    const run = setUp().fairlock('run', 'job', '--', ...node(STAYS));
    await run.prints(/pid/);
    run.child.kill('SIGKILL');
    expect((await run).status).toBeNull();
  });

  test('on a terminal shows the holder and its place, and Ctrl-C leaves the queue', async () => {
    const { onTerminal, locker } = setUp();
    await locker.lock('job').acquire();
    locker
      .lock('job')
      .acquire()
      .catch(() => {});
    const run = onTerminal(`exec ${FAIRLOCK} run job -- echo ran`);
    await run.prints(/Waiting for job: place 2 in the queue, held by the\\u001b\[2J/);
    run.child.stdin.write('\u0003');
    expect((await run).status).toBe(130);
    expect(await locker.inspect('job')).toHaveLength(2);
  });

  test.each([
    [['job', 'echo', '-n', 'x'], 64, /write the name, then --/],
    [['job', '--'], 64, /write the name, then --/],
    [['', '--', 'true'], 64, /lock name must be 1 to 1,024/],
    [['job', '--timeout', '30', '--', 'true'], 64, /needs a unit: 30ms or 30s/],
    [['job', '--shared', '--permits', '2', '--', 'true'], 64, /cannot be used with/],
    [['job', '--permits', '0', '--', 'true'], 64, /permits must be/],
    [['job', '-E', '256', '--', 'true'], 64, /from 0 to 255/],
    [['job', '--aligned', '--', 'true'], 64, /--aligned needs --once-per/],
    [['job', '--once-per', '1h', '--aligned', '-n', '--', 'true'], 64, /cannot be used with/],
    [['job', '--once-per', '1h', '--', 'true'], 64, /--cron PATTERN .* --aligned.* --no-aligned/],
    [['job', '--once-per', '30d', '--aligned', '--', 'true'], 64, /--cron '0 0 1 \* \*'/],
    [['job', '--cron', '@daily', '--', 'true'], 64, /--cron needs --time-zone/],
    [['job', '--cron', '@daily', '--once-per', '1d', '--', 'true'], 64, /cannot be used with/],
    [['job', '--cron', '@daily', '--time-zone', 'Mars/Base', '--', 'true'], 64, /Mars\/Base/],
    [['job', '--time-zone', 'UTC', '--', 'true'], 64, /--time-zone needs --cron/],
    [['job', '--retry', '--', 'true'], 64, /--retry needs --cron or --once-per/],
    [['job', '--max-hold', '0', '--', 'true'], 64, /from 1ms to 24d/],
    [['job', '--max-hold', '25d', '--', 'true'], 64, /from 1ms to 24d/],
    [['job', '--takeover', '1s', '--', 'true'], 64, /only for Redis and PostgreSQL. SQLite/],
    [
      ['job', '--takeover', '1s', '--store', 'etcd://127.0.0.1:1', '--', 'true'],
      64,
      /only for Redis and PostgreSQL. etcd/,
    ],
    [['job', '-E', '9', '--store', 'sqlite:.', '--', 'true'], 69, /must be a file/],
    [['job', '--store', '', '--', 'true'], 64, /is empty/],
    [['job', '--store', 'mysql://me:secret@db', '--', 'true'], 64, /must be sqlite:PATH/],
    [['job', '--stoer=redis://me:secret@db', '--', 'true'], 64, /unknown option/],
    [['job', '--store', 'sqlite://locks.db', '--', 'true'], 64, /relative or absolute/],
    [['job', '--store', 'sqlite:.', '--', 'true'], 69, /must be a file/],
    [['job', '--', 'no such program'], 127, /not found; there is no shell/],
    [['job', '--', '/'], 126, /cannot be run/],
    [['job', '--', '/dev/null/program'], 126, /cannot be run \(ENOTDIR\)/],
  ])('%j exits with %i', async (args, status, message) => {
    const result = await setUp().fairlock('run', ...args);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toContain('secret');
  });
});

describe('stores', () => {
  const ECHO = ['run', 'job', '--', 'echo', 'ran'];

  test('the flag comes before the variable, and that before the default', async () => {
    const { fairlock, folder } = setUp({ FAIRLOCK_STORE: 'sqlite:variable.db' });
    const made = () => ['flag.db', 'variable.db', 'fairlock'].filter((file) => existsSync(join(folder, file)));
    await fairlock('status', '--store', 'sqlite:flag.db');
    expect(made()).toEqual(['flag.db']);
    await fairlock(...ECHO);
    expect(made()).toEqual(['flag.db', 'variable.db']);
  });

  test('Redis and etcd work, with TLS too', async () => {
    const [{ cert, key }, port] = [makeCertificate(testFolder()), await freePort()];
    const tls = [`tls-port ${port}`, `tls-cert-file ${cert}`, `tls-key-file ${key}`, 'tls-auth-clients no'];
    const redis = await started(startRedis('requirepass p@ss', ...tls));
    const [etcd, secure] = [
      await started(startEtcd()),
      await started(startEtcd(`--cert-file=${cert}`, `--key-file=${key}`)),
    ];
    for (const FAIRLOCK_STORE of [
      `redis://:p%40ss@127.0.0.1:${redis.port}`,
      `rediss://:p%40ss@127.0.0.1:${port}`,
      `etcd://${etcd.host},${etcd.host}`,
      `etcds://localhost:${secure.port}`,
    ]) {
      // gRPC's own variable would replace all of Node's roots.
      const { fairlock } = setUp({ FAIRLOCK_STORE, NODE_EXTRA_CA_CERTS: cert, GRPC_DEFAULT_SSL_ROOTS_FILE_PATH: '' });
      expect(await fairlock(...ECHO), FAIRLOCK_STORE).toMatchObject({ status: 0, stdout: 'ran\n' });
    }
    for (const FAIRLOCK_STORE of [`redis://:secret@127.0.0.1:${redis.port}`, `etcd://me:secret@${etcd.host}`]) {
      const { status, stderr } = await setUp({ FAIRLOCK_STORE }).fairlock(...ECHO);
      expect([status, stderr]).toEqual([69, expect.stringContaining('password')]);
      expect(stderr).not.toContain('secret');
    }
  });
});

describe('status and release', () => {
  test('status shows the queues, with control characters escaped', async () => {
    const { fairlock, locker } = setUp();
    expect((await fairlock('status')).stdout).toBe('No lock is held.\n');
    const name = 'a\nb\u009b';
    const hold = await locker.lock(name).acquire();
    locker
      .lock(name)
      .acquire()
      .catch(() => {});
    const [table, json] = [await fairlock('status'), await fairlock('status', name, '--json')];
    expect(table.stdout).toMatch(new RegExp(`a\\\\u000ab\\\\u009b.*held.*the\\\\u001b.*${hold.token}.*\n.*waiting`));
    expect(JSON.parse(json.stdout)).toMatchObject([{ name, queue: [{ token: hold.token }, { state: 'waiting' }] }]);
    for (const character of '\u001b\u009b\u202e') expect(table.stdout + json.stdout).not.toContain(character);
  });

  test('status shows the kind of each entry, when its lease ends, and whether its process is connected', async () => {
    const { fairlock, locker } = setUp();
    await locker.readWriteLock('a').read.acquire();
    await locker.semaphore('b', 2).acquire();
    await locker.oncePer('c', 7_200_000, () => {}, { aligned: false });
    await locker.lock('d').acquire();
    const waiters = [];
    for (const label of ['alive', 'killed']) {
      waiters.push(fairlock('run', 'd', '--label', label, '--lease', '10h', '--', 'true'));
      await queued(locker, 'd', waiters.length + 1);
    }
    waiters[1]?.child.kill('SIGKILL');
    await waiters[1];
    // A new locker would clear the killed one away, so only one that is already open can see it.
    expect((await locker.inspect('d')).map(({ isConnected }) => isConnected)).toEqual([true, true, false]);
    const { stdout } = await fairlock('status');
    for (const row of [
      / a .*held.*reader.*in \d+s.*yes/,
      / b .*permit/,
      / c .*period claim.*in 2h/,
      / d .*waiting.*lock.*alive.*in 10h.*yes/,
    ]) {
      expect(stdout).toMatch(row);
    }
  });

  test('status names a deadlock once, and marks its entries', async () => {
    const { fairlock, locker } = setUp();
    const cross = (first: string, second: string) =>
      locker.lock(first).run(async () => {
        await until('both are held', async () => (await locker.inspect(second)).length > 0);
        await locker.lock(second).run(() => {});
      });
    for (const call of [cross('a', 'b'), cross('b', 'a')]) call.catch(() => {});
    const stdout = await until('the deadlock is shown', async () => {
      const { stdout } = await fairlock('status');
      return stdout.match(/waiting, deadlocked/g)?.length === 2 && stdout;
    });
    expect(stdout.match(/Deadlock:/g)).toHaveLength(1);
    expect(stdout).toMatch(/"the\\u001b.*" holds "a" and waits for "b"/);
    expect(stdout).toMatch(/holds "b" and waits for "a"/);
    expect(stdout).not.toContain('\u202e');
  });

  test('status --watch follows changes until it is stopped', async () => {
    const { fairlock, locker } = setUp();
    const watch = fairlock('status', '--watch', '--json');
    await watch.prints(/^\[\]\n/);
    await locker.lock('job').acquire();
    await watch.prints(/"job"/);
    watch.child.kill('SIGINT');
    expect((await watch).status).toBe(0);
  });

  test('release needs --force, and with --token spares any other holder', async () => {
    const { fairlock, locker } = setUp();
    const hold = await locker.lock('job').acquire();
    expect((await fairlock('release', 'job')).status).toBe(64);
    expect((await fairlock('release', '--force', 'job', '--token', `${hold.token + 1}`)).status).toBe(1);
    expect(hold.held).toBe(true);
    expect((await fairlock('release', '--force', 'job', '--token', `${hold.token}`)).status).toBe(0);
    await until('the holder is told', () => !hold.held);
  });
});

test.each([
  ['500ms', 500],
  [' 30 s ', 30_000],
  ['5m', 300_000],
  ['1h30m', 5_400_000],
  ['1.5 Hours', 5_400_000],
  ['0', 0],
])('the duration %j is %i ms', (text, ms) => {
  expect(parseDuration(text)).toBe(ms);
});

test.each(['', '30', '-5s', '1,5s', '5 fortnights', '1M', '1h30', '1:30'])('%j is no duration', (text) => {
  expect(() => parseDuration(text)).toThrow(/unit|duration|minutes or months/);
});

test('the flags are as in the checked-in snapshot', async () => {
  const { fairlock } = setUp();
  const pages = await Promise.all(
    [[], ['run'], ['status'], ['release']].map((command) => fairlock(...command, '--help')),
  );
  await expect(pages.map(({ stdout }) => stdout).join('\n')).toMatchFileSnapshot('../api.txt');
});
