// The driver shares its server with an application, and with the people who run it.
import type { Enqueued, Locker, Standing } from '@fairlock/core';
import { postgresDriver, postgresSetupSql } from '@fairlock/postgres';
import { postgresUrl, startPgBouncer, TcpProxy, until } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, started } from '@fairlock/testbed/vitest';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { newServer } from './target.js';

const server = await newServer(18, 'wal_level = logical');
const { url } = server;

async function clientAt(address: string): Promise<pg.Client> {
  const client = new pg.Client(address).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

async function newDatabase(name: string): Promise<string> {
  await server.sql(`create database ${name}`);
  return url.replace(/postgres$/, name);
}

/** Takes many holds, and returns a function that counts those that have been lost. */
async function holdMany(locker: Locker, count: number): Promise<() => number> {
  const holds = await Promise.all(Array.from({ length: count }, (_, index) => locker.lock(`job ${index}`).acquire()));
  const signals = holds.map((hold) => hold.signal);
  return () => signals.filter((signal) => signal.aborted).length;
}

/** Waits until the server's clock has passed the end of every lease that is running now. */
async function outlastLeases(schema: string): Promise<void> {
  const [latest] = await server.sql(`select max(expires_at)::text from ${schema}.fairlock_tickets`);
  const admin = await clientAt(url);
  await admin.query('select pg_sleep_until($1)', [latest?.max]);
}

test('a table that is being altered strands no server process', async () => {
  const options = { url: `${url}?application_name=stranded`, schema: 'altered' };
  await server.sql(postgresSetupSql({ schema: 'altered' }));
  const admin = await clientAt(url);
  await admin.query('begin; alter table altered.fairlock_format add column note text');
  const locker = lockerOn(postgresDriver(options));
  locker.ready().catch(() => {});
  const waiting = "select from pg_stat_activity where application_name = 'stranded' and wait_event_type = 'Lock'";
  await until('it waits', async () => (await server.sql(waiting)).length > 0);
  await locker.close({ graceMs: 0 });
  await until('the server has given up', async () => (await server.sql(waiting)).length === 0, 10_000);
});

test('a read-only database is named as the cause, and gets few connections', async () => {
  const admin = await clientAt(await newDatabase('frozen'));
  await admin.query(`${postgresSetupSql()}; alter database frozen set default_transaction_read_only = on`);
  const proxy = await started(TcpProxy.start(server.port));
  const pipes = new Set();
  proxy.onRequest = (pipe) => pipes.add(pipe);
  const driver = postgresDriver({ url: postgresUrl(proxy.port).replace(/postgres$/, 'frozen') });
  await expect(holdMany(lockerOn(driver, { outageMs: 4_000 }), 50)).rejects.toThrow(/read-only/);
  expect(pipes.size).toBeLessThan(20);
});

test('a directUrl to another database that has locks too is refused', async () => {
  const directUrl = await newDatabase('staging');
  await lockerOn(postgresDriver({ url: directUrl })).ready();
  const locker = lockerOn(postgresDriver({ url, directUrl }));
  await expect(locker.ready()).rejects.toThrow(/directUrl does not work.*same database/);
});

test('a row that somebody keeps locked costs only its own name', async () => {
  const locker = lockerOn(postgresDriver({ url, schema: 'rows' }), { leaseMs: 3_000 });
  await locker.ready();
  const [victim, countLost] = await Promise.all([locker.lock('victim').acquire(), holdMany(locker, 100)]);
  const admin = await clientAt(url);
  await admin.query(`begin; delete from rows.fairlock_tickets where token = ${victim.token}`);
  await outlastLeases('rows');
  expect([victim.held, countLost()]).toEqual([false, 0]);
  await expect(locker.lock('victim').acquire({ timeoutMs: 1_000 })).rejects.toThrow(/has locked a row/);
  await admin.query('commit');
  await locker.lock('victim').acquire();
});

test("a pool's onConnect keeps its type parsers, and neither they nor binary results reach the driver", async () => {
  pg.defaults.binary = true;
  onTestFinished(() => {
    pg.defaults.binary = false;
  });
  const seen = new Set();
  const onConnect = async (client: pg.ClientBase) => {
    seen.add((await client.query('select false as value')).rows[0].value);
    for (const type of [16, 20, 23, 25]) client.setTypeParser(type, () => 'parsed');
  };
  const driver = postgresDriver({ pool: new pg.Pool({ connectionString: url, onConnect }), schema: 'parsed' });
  const [a, b] = [lockerOn(driver, PUSH_ONLY), lockerOn(driver, PUSH_ONLY)];
  await Promise.all([a.ready(), b.ready()]);
  await handOver(a, b);
  expect(seen).toEqual(new Set([false]));
});

test('nothing is created under a publication of all tables, and the advice keeps replication going', async () => {
  const [source, copy] = [await newDatabase('source'), await newDatabase('copy')];
  const [publisher, subscriber] = [await clientAt(source), await clientAt(copy)];
  for (const each of [publisher, subscriber]) await each.query('create table orders (id integer primary key)');
  await publisher.query('create publication everything for all tables');
  await publisher.query("select pg_create_logical_replication_slot('copy', 'pgoutput')");
  await subscriber.query(
    `create subscription copy connection '${source}' publication everything with (create_slot = false, copy_data = false)`,
  );
  const locker = lockerOn(postgresDriver({ url: source }));
  await expect(locker.lock('job').acquire()).rejects.toThrow(/publication "everything".*each subscriber/);
  expect((await publisher.query("select from pg_namespace where nspname = 'fairlock'")).rowCount).toBe(0);

  await subscriber.query(`${postgresSetupSql()}; delete from fairlock.fairlock_format`);
  await publisher.query(postgresSetupSql());
  // A connection that was being opened just then has found no tables yet.
  await until('the locker has looked again', () => locker.ready().then(() => true));
  await locker.lock('job').run(() => {});
  await publisher.query('insert into orders values (1)');
  await until('the order is copied', async () => (await subscriber.query('select from orders')).rowCount);
  await subscriber.query('drop subscription copy');
});

test('with directUrl, a hold is kept and released while the pooler has no connection to spare', async () => {
  const pooled = postgresUrl((await started(startPgBouncer(server))).port);
  const locker = lockerOn(postgresDriver({ url: pooled, directUrl: url, schema: 'pooled' }), { leaseMs: 3_000 });
  await locker.ready();
  const hold = await locker.lock('job').acquire();
  for (let count = 0; count < 4; count++) await (await clientAt(pooled)).query('begin');
  await outlastLeases('pooled');
  expect(hold.held).toBe(true);
  await hold.release();
  expect(await server.sql('select from pooled.fairlock_tickets')).toEqual([]);
});

test.each([
  { schema: 'far', count: 3_600, leaseMs: 6_000, takeoverMs: undefined },
  { schema: 'far_takeover', count: 3_000, leaseMs: 12_000, takeoverMs: 2_000 },
])('100 ms away, no hold is lost through a reset: %j', async ({ count, leaseMs, ...options }) => {
  const proxy = await started(TcpProxy.start(server.port));
  const locker = lockerOn(postgresDriver({ url: postgresUrl(proxy.port), ...options }), { leaseMs });
  await locker.ready();
  const countLost = await holdMany(locker, count);
  proxy.delayMs = 50;
  proxy.reset();
  await outlastLeases(options.schema);
  expect(countLost()).toBe(0);
});

test('one answer confirms many holders after a reset, but not one that has gone', async () => {
  const proxy = await started(TcpProxy.start(server.port));
  let isCutOff = false;
  const session = postgresDriver({ url: postgresUrl(proxy.port), schema: 'roll', takeoverMs: 60_000 }).open({
    ...{ lockerId: 'a', label: '', leaseMs: 600_000 },
    notify: (notice) => {
      isCutOff ||= notice.type === 'missed' && !notice.isConnected;
    },
  });
  onTestFinished(() => session.close());
  await session.ready();
  const enqueue = async (_: unknown, index: number) => {
    const ticket = { name: `job ${index}`, id: `a-${index}`, callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };
    return { ...ticket, token: ((await session.enqueue(ticket)) as Enqueued).token };
  };
  const tickets = await Promise.all(Array.from({ length: 100 }, enqueue));
  await server.sql("delete from roll.fairlock_tickets where id = 'a-99'");
  proxy.reset();
  await until('it has noticed', () => isCutOff);
  await until('it has reconnected', () => session.ready().then(() => true));
  const answers = await Promise.all(tickets.map((ticket) => session.renew(ticket)));
  expect(answers.map(({ state }) => state)).toEqual([...Array(99).fill('held'), 'gone']);
  // A lease that was confirmed, and not renewed, has less than its whole length left.
  expect((answers[98] as Standing).ttlMs).toBeLessThan(600_000);
});

test("a URL's schema parameter, which is Prisma's, does not move the locks", async () => {
  const [prisma, plain] = [`${url}?schema=app`, url].map((url) => lockerOn(postgresDriver({ url })));
  await handOver(prisma!, plain!);
});

test('a host that is silent is passed over', async () => {
  const silent = await started(TcpProxy.start(server.port));
  silent.isSilent = true;
  const locker = lockerOn(postgresDriver({ url: url.replace('@', `@127.0.0.1:${silent.port},`) }));
  expect(await locker.lock('silent').run((hold) => hold.held)).toBe(true);
});
