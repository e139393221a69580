import { chownSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { postgresDriver } from '@fairlock/postgres';
import {
  makeChain,
  Peer,
  POSTGRES_VERSIONS,
  postgresUrl,
  ROOT,
  SERVER_USER,
  startPostgres,
  TcpProxy,
  until,
} from '@fairlock/testbed';
import {
  churnNames,
  describeEach,
  handOver,
  lockerOn,
  MATRIX,
  PUSH_ONLY,
  queued,
  started,
  testFolder,
  underLoad,
} from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test } from 'vitest';

const PATIENT = { outageMs: 60_000 };
const lockersOn = (url: string, count: number, settings = {}) =>
  Array.from({ length: count }, () => lockerOn(postgresDriver({ url }), { ...PATIENT, ...settings }));

describeEach(POSTGRES_VERSIONS, 18)('PostgreSQL %i', (version) => {
  test('eight processes set up one schema at once, again and again', async () => {
    const server = await started(startPostgres(version));
    const setup = { folder: ROOT, store: 'postgres', options: { url: server.url } } as const;
    const peers = Array.from({ length: 8 }, () => new Peer(setup));
    for (const peer of peers) onTestFinished(() => peer.kill());
    const file = join(testFolder(), 'tokens.json');
    writeFileSync(file, '[]');
    // The first round waits for the processes to load. In the later ones they start within a millisecond.
    for (let round = 0; round < 4; round++) {
      const actors = await Promise.all(peers.map((peer) => peer.actor(PATIENT)));
      await Promise.all(actors.map((actor) => actor.append('job', file, 2, 2).then(() => actor.close())));
      await server.sql('drop schema fairlock cascade');
    }
    const tokens: number[] = JSON.parse(readFileSync(file, 'utf8'));
    expect(new Set(tokens).size).toBe(4 * 8 * 4);
    expect(tokens).toEqual([...tokens].sort((a, b) => a - b));
  });

  test('a hold, its queue and rising tokens outlast a crash, even where commits are asynchronous by default', async () => {
    const server = await started(startPostgres(version, 'synchronous_commit = off', 'wal_writer_delay = 10s'));
    const [a, b] = lockersOn(server.url, 2, PUSH_ONLY);
    await handOver(a!, b!, async () => {
      const before = (await a!.inspect('job')).map(({ token }) => token);
      await server.kill();
      await server.start();
      expect((await lockersOn(server.url, 1)[0]!.inspect('job')).map(({ token }) => token)).toEqual(before);
    });
  });

  test('under load, crashes of the server and of one of its processes lose no hold', async () => {
    const server = await started(startPostgres(version));
    const { lost } = await underLoad(lockersOn(server.url, 3, { leaseMs: 600_000 }), async () => {
      await server.kill();
      await server.start();
      const incarnation = 'select first_token from fairlock.fairlock_incarnation';
      const before = await until('it is in use', async () => (await server.sql(incarnation))[0]?.first_token);
      // This makes the server recover without a new start time.
      const [writer] = await server.sql("select pid from pg_stat_activity where backend_type = 'walwriter'");
      process.kill(Number(writer?.pid), 'SIGKILL');
      await until(
        'it has recovered',
        async () => Number((await server.sql(incarnation))[0]?.first_token) > Number(before),
      );
    });
    expect(lost).toBe(0);
  });

  test.each(['repeatable read', 'serializable'])('it excludes where the default level is %s', async (level) => {
    const server = await started(startPostgres(version, `default_transaction_isolation = '${level}'`));
    const lockers = lockersOn(server.url, 4, PUSH_ONLY);
    await underLoad(lockers, async () => {
      for (let round = 0; round < 100; round++) {
        const tries = await Promise.all(lockers.map((locker) => locker.lock(`race ${round}`).tryAcquire()));
        expect(tries.filter(Boolean)).toHaveLength(1);
      }
    });
  });
});

test('a release that a crash undoes is sent again', async () => {
  const server = await started(startPostgres(18, 'wal_writer_delay = 10s'));
  const proxy = await started(TcpProxy.start(server.port));
  const [[a], [b]] = [lockersOn(postgresUrl(proxy.port), 1, PUSH_ONLY), lockersOn(server.url, 1, PUSH_ONLY)];
  await a!.ready();
  const hold = await a!.lock('job').acquire();
  const [writer] = await server.sql("select pid from pg_stat_activity where backend_type = 'walwriter'");
  process.kill(Number(writer?.pid), 'SIGSTOP');
  await hold.release();
  proxy.refuses = true;
  process.kill(Number(writer?.pid), 'SIGKILL');
  await until('the ticket is back', async () => (await b!.inspect('job')).length === 1);
  proxy.refuses = false;
  expect((await b!.lock('job').acquire()).token).toBeGreaterThan(hold.token);
});

test('connections that die silently are replaced', async () => {
  const server = await started(startPostgres());
  const proxy = await started(TcpProxy.start(server.port));
  const [[a], [b]] = [lockersOn(server.url, 1), lockersOn(postgresUrl(proxy.port), 1, { recheckMs: false })];
  await b!.ready();
  await handOver(a!, b!, () => {
    for (const pipe of proxy.pipes) pipe.isSilent = true;
  });
  await handOver(a!, b!);
});

test('a waiter whose notices are cut off keeps its place by asking', async () => {
  const server = await started(startPostgres());
  const proxy = await started(TcpProxy.start(server.port));
  const [a, c] = lockersOn(server.url, 2);
  const b = lockerOn(postgresDriver({ url: server.url, directUrl: postgresUrl(proxy.port) }));
  await b.ready();
  const hold = await a!.lock('job').acquire();
  const second = b.lock('job').run(({ token }) => token);
  await queued(b, 'job', 2);
  const third = c!.lock('job').run(({ token }) => token);
  await queued(b, 'job', 3);
  proxy.refuses = true;
  proxy.reset();
  await until('it has asked', async () => (await a!.inspect('job'))[1]?.isConnected === null);
  await hold.release();
  expect(await second).toBeLessThan(await third);
});

test('TLS works, and a certificate that is not trusted is refused', async () => {
  const server = await started(startPostgres());
  const { cert, key } = makeChain(server.folder);
  // The server reads only a key that belongs to its own user.
  if (SERVER_USER) for (const file of [cert, key]) chownSync(file, SERVER_USER.uid, SERVER_USER.gid);
  await server.sql(`alter system set ssl_cert_file = '${cert}'`);
  await server.sql(`alter system set ssl_key_file = '${key}'`);
  await server.sql('alter system set ssl = on');
  await server.kill();
  await server.start();
  const url = `${server.url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full`;
  const [a, b] = lockersOn(`${url}&sslrootcert=${join(server.folder, 'root.pem')}`, 2, PUSH_ONLY);
  await handOver(a!, b!);
  await expect(lockersOn(url, 1)[0]!.ready()).rejects.toThrow(/certificate is not trusted/);
});

test('100,000 names leave no rows behind', MATRIX, async () => {
  const server = await started(startPostgres());
  await churnNames(
    lockersOn(server.url, 1)[0]!,
    async () => (await server.sql('select from fairlock.fairlock_tickets')).length,
  );
});
