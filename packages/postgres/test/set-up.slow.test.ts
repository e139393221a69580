import { createLocker, LockStoreError } from '@fairlock/core';
import { type PostgresDriverOptions, postgresDriver, postgresSetupSql } from '@fairlock/postgres';
import { freePort, postgresUrl, until } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, queued } from '@fairlock/testbed/vitest';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newServer } from './target.js';

const server = await newServer(15);
const { url } = server;

/** Only a refusal can fail a call before the test times out. */
const lockerAt = (options: PostgresDriverOptions) =>
  lockerOn(postgresDriver(options), { ...PUSH_ONLY, outageMs: 600_000 });
const urlOf = (role: string, password = 'p%40ss') => url.replace('postgres@', `${role}:${password}@`);
const newRole = (role: string) => server.sql(`create role ${pg.escapeIdentifier(role)} login password 'p@ss'`);

/** The message of the error that both `ready` and a lock give. */
async function refusal(options: PostgresDriverOptions): Promise<string> {
  const locker = lockerAt(options);
  const errors = [
    await locker.ready().catch((e) => e),
    await locker
      .lock('job')
      .acquire()
      .catch((e) => e),
  ];
  for (const error of errors) expect(error).toBeInstanceOf(LockStoreError);
  return errors.map((error) => `${error.stack} ${error.cause?.stack}`).join('\n');
}

describe('a role that may not create tables', () => {
  test('is told what to do, and does everything once the exported SQL has run', async () => {
    const role = 'app"; --';
    await newRole(role);
    const options = { url: urlOf(encodeURIComponent(role)), schema: 'granted' };
    expect(await refusal(options)).toMatch(/lacks a grant.*postgresSetupSql.*permission denied for database/);
    await server.sql(postgresSetupSql({ schema: 'granted', role }));
    const [a, b] = [lockerAt(options), lockerAt(options)];
    await handOver(a, b);
    const adopted = await b.adopt(await (await a.lock('job').acquire()).transfer({ ttlMs: 60_000 }));
    expect(await a.names()).toEqual(['job']);
    expect(await a.forceRelease('job')).toBe(true);
    await until('the holder is told', () => !adopted.held);
  });

  test.each([
    'usage on schema @',
    'select on @.fairlock_format',
    ...['select', 'insert', 'update', 'delete'].map((right) => `${right} on @.fairlock_tickets`),
    ...['select', 'insert', 'delete'].map((right) => `${right} on @.fairlock_incarnation`),
    'insert on @.fairlock_ledger',
    'update on @.fairlock_grace',
    'update on sequence @.fairlock_tokens',
  ])('is refused at once without %s', async (grant) => {
    const name = grant.replace(/\W+/g, '_');
    await newRole(name);
    await server.sql(
      `${postgresSetupSql({ schema: name, role: name })}; revoke ${grant.replace('@', name)} from ${name}`,
    );
    expect(await refusal({ url: urlOf(name), schema: name })).toMatch(/lacks a grant.*permission denied/);
  });

  test('needs no right on the database if it may create tables in the schema', async () => {
    await newRole('tenant');
    await server.sql('grant create on schema public to tenant');
    await lockerAt({ url: urlOf('tenant'), schema: 'public' }).ready();
  });
});

describe('a mistake is a clear error at once', () => {
  test('a wrong or missing password, which is not shown', async () => {
    await newRole('careless');
    const message = await refusal({ url: urlOf('careless', 'hunter2') });
    expect(message).toContain('refused the user name or password');
    expect(message).not.toContain('hunter2');
    expect(await refusal({ url: url.replace('postgres@', 'careless@') })).toContain('user name or password');
  });

  test('a wrong database, a reserved schema, and TLS that the server lacks', async () => {
    expect(await refusal({ url: `${url}x` })).toMatch(/no such database.*"postgresx"/);
    expect(await refusal({ url, schema: 'pg_locks' })).toContain('does not allow that name for a schema');
    expect(await refusal({ url: `${url}?sslmode=verify-full` })).toContain('does not offer TLS');
  });

  test("somebody else's table under one of our names, which is left alone", async () => {
    await server.sql('create schema taken; create table taken.fairlock_tickets as select 7 as seat');
    expect(await refusal({ url, schema: 'taken' })).toContain('something else under one of');
    expect(await server.sql('select * from taken.fairlock_tickets')).toEqual([{ seat: 7 }]);
  });

  test('an unknown format, also for a locker that is already running', async () => {
    const running = lockerAt({ url, schema: 'future' });
    await running.ready();
    await server.sql('update future.fairlock_format set version = 2');
    await expect(running.lock('job').acquire()).rejects.toThrow(/format is unknown.*format is 2/);
    expect(await refusal({ url, schema: 'future' })).toMatch(/format is unknown.*format is 2/);
    expect(await server.sql('select from future.fairlock_tickets')).toEqual([]);
  });

  test('a directUrl to another database', async () => {
    await server.sql('create database elsewhere');
    const locker = lockerAt({ url, directUrl: url.replace(/postgres$/, 'elsewhere') });
    await expect(locker.ready()).rejects.toThrow(/directUrl does not work.*same database/);
  });

  test.each([
    [{}, /exactly one of url and pool/],
    [{ url, pool: new pg.Pool() }, /exactly one of url and pool/],
    [{ pool: new pg.Client() }, /pool must be a Pool/],
    [{ url: 5432 }, /url must be a string/],
    [{ url: 'redis://:hunter2@127.0.0.1' }, /^(?!.*hunter2).*url is wrong/],
    [{ url: 'postgres://me:hunter2#@127.0.0.1' }, /^(?!.*hunter2).*percent-encoded/],
    [{ url: 'postgres://me:hunter2@127.0.0.1:port/db' }, /^(?!.*hunter2).*url is wrong/],
    [{ url: `${url}?sslrootcert=/no/such.pem` }, /cannot be read.*such\.pem/],
    [{ url, directUrl: '' }, /directUrl is wrong/],
    [{ url, schema: '' }, /schema must be/],
    [{ url, schema: 'é'.repeat(32) }, /at most 63/],
    [{ url, schema: 'a\0' }, /without NUL/],
    [{ url, takeoverMs: 5 }, /takeoverMs must be from/],
    [{ url, recoveryMs: 5 }, /recoveryMs.*must be from/],
    [{ url, table: 'locks' }, /no option 'table'/],
  ])('bad options, case %#', (options, message) => {
    expect(() => postgresDriver(options as never)).toThrow(message);
  });

  test('a server that is not there is named once outageMs has passed', async () => {
    const locker = lockerOn(postgresDriver({ url: postgresUrl(await freePort()) }), { outageMs: 300 });
    await expect(locker.ready()).rejects.toThrow(/ECONNREFUSED/);
  });
});

describe('text stays text', () => {
  const TEXTS = [
    "'; drop table x; --",
    '"',
    '\\',
    '$$',
    '$body$',
    '$user',
    '@role@ $&',
    '{(a,b)}',
    'A',
    'a',
    '%',
    '🔒\n',
  ];

  test('in the schema', async () => {
    for (const schema of TEXTS) expect(await lockerAt({ url, schema }).lock('job').tryAcquire(), schema).not.toBeNull();
    const schemas = await server.sql<{ nspname: string }>('select nspname from pg_namespace');
    expect(schemas.map(({ nspname }) => nspname)).toEqual(expect.arrayContaining(TEXTS));
  });

  test('in names and prefixes of any length, even in a database that is not UTF-8', async () => {
    await server.sql("create database latin encoding 'LATIN1' template template0");
    // Random letters, so that the index cannot compress them.
    const long = () => Array.from({ length: 1_024 }, () => String.fromCharCode(33 + Math.random() * 90)).join('');
    const options = { url: url.replace(/postgres$/, 'latin'), prefix: long() };
    const [a, b] = [lockerAt(options), lockerAt(options)];
    const names = [...TEXTS, '\0', 'ÿ', long()];
    for (const name of names) await handOver(a, b, undefined, name);
    await Promise.all(names.map((name) => a.lock(name).acquire()));
    expect((await b.names()).sort()).toEqual(names.sort());
  });

  test('in a forged pass, which finds nothing and does not fail the requests that share its call', async () => {
    const locker = lockerAt({ url, prefix: 'forged' });
    const { token } = await locker.lock('job').acquire();
    const [{ id }] = (await server.sql('select id from fairlock.fairlock_tickets where token = $1', [token])) as [any];
    const session = postgresDriver({ url, prefix: 'forged' }).open({
      ...{ lockerId: 'a', label: '', leaseMs: 600_000, notify: () => {} },
    });
    onTestFinished(() => session.close());
    const forgeries = [
      ...[...TEXTS, 7, null, {}].map((id) => ({ id, token })),
      ...[...TEXTS, `${token},a-2,,,,,,)","(sweep,,,`, 1.5, 1e30, null].map((token) => ({ id, token })),
    ];
    const answers = forgeries.map((forgery) => session.reassign!({ name: 'job', newId: 'a-1', ...(forgery as any) }));
    expect(await Promise.all(answers)).toEqual(forgeries.map(() => ({ state: 'gone' })));
    expect(await session.inspect('job')).toMatchObject([{ id, token }]);
  });

  test('a prefix does not run into a name', async () => {
    const [a, ab] = [lockerAt({ url, prefix: 'a' }), lockerAt({ url, prefix: 'ab' })];
    await a.lock('bc').acquire();
    expect(await ab.lock('c').tryAcquire()).not.toBeNull();
    expect(await a.names()).toEqual(['bc']);
  });
});

describe('a borrowed pool', () => {
  const newPool = (config: pg.PoolConfig) => {
    const pool = new pg.Pool(config);
    onTestFinished(() => pool.end());
    return pool;
  };

  test('may be exhausted from inside a hold, which is still renewed, released and passed on', async () => {
    const pool = newPool({ connectionString: url, max: 2 });
    const driver = postgresDriver({ pool, prefix: 'exhausted' });
    const [a, b] = [lockerOn(driver, { leaseMs: 3_000 }), lockerOn(driver, PUSH_ONLY)];
    const hold = await a.lock('job').acquire();
    const clients = await Promise.all([pool.connect(), pool.connect()]);
    const starved = pool.query('select 1');
    const next = b.lock('job').acquire();
    await queued(a, 'job', 2);
    const expiry = 'select max(expires_at)::text from fairlock.fairlock_tickets where token = $1';
    const [first] = await server.sql(expiry, [hold.token]);
    await until('it is renewed', async () => (await server.sql(expiry, [hold.token]))[0]?.max !== first?.max);
    expect(hold.held).toBe(true);
    await hold.release();
    await next;
    expect(pool.waitingCount).toBe(1);
    for (const client of clients) client.release();
    await a.close();
    expect((await starved).rowCount).toBe(1);
  });

  test('lends its password function and onConnect, and its type parsers do no harm', async () => {
    await server.sql("create role member login noinherit password 'p@ss'; create role keeper role member");
    await server.sql(postgresSetupSql({ schema: 'kept', role: 'keeper' }));
    const pool = newPool({
      ...{ host: '127.0.0.1', port: server.port, database: 'postgres', user: 'member', password: async () => 'p@ss' },
      types: { getTypeParser: () => () => 'parsed' },
      onConnect: (client) => void client.query('set role keeper'),
    });
    await handOver(lockerAt({ pool, schema: 'kept' }), lockerAt({ pool, schema: 'kept' }));
  });
});

test('a locker has two connections however many callers hold and wait, and none once it is closed', async () => {
  const locker = createLocker({ driver: postgresDriver({ url: `${url}?application_name=counted` }) });
  const count = async () =>
    (await server.sql("select from pg_stat_activity where application_name = 'counted'")).length;
  await locker.ready();
  const names = Array.from({ length: 300 }, (_, index) => `counted ${index}`);
  await Promise.all(names.map((name) => locker.lock(name).acquire()));
  for (const name of names)
    locker
      .lock(name)
      .acquire()
      .catch(() => {});
  await queued(locker, 'counted 299', 2);
  expect(await count()).toBe(2);
  await locker.close({ graceMs: 0 });
  await until('the connections have gone', async () => (await count()) === 0);
});

test('the tickets of a name that nobody asks for again are swept away, and live ones stay', async () => {
  const options = { url, schema: 'swept' };
  const first = lockerAt(options);
  await Promise.all(
    Array.from({ length: 1_100 }, (_, index) => first.oncePer(`job ${index}`, 600_000, () => {}, { aligned: false })),
  );
  await server.sql("update swept.fairlock_tickets set expires_at = now() - interval '1 s'");
  const hold = await first.lock('live').acquire();
  const second = lockerAt(options);
  await until('only the live ticket is left', async () => {
    await second.lock('another').run(() => {});
    return (await server.sql('select from swept.fairlock_tickets')).length === 1;
  });
  expect(await second.inspect('live')).toMatchObject([{ token: hold.token }]);
});

test('a schema that is dropped is made again, and tokens go on rising', async () => {
  const locker = lockerAt({ url, schema: 'dropped' });
  const before = await locker.lock('job').run(({ token }) => token);
  await server.sql('drop schema dropped cascade');
  expect(await locker.lock('job').run(({ token }) => token)).toBeGreaterThan(before);
});

test("a name's advisory lock is the one of stored format 1, which every release must take", async () => {
  const locker = lockerAt({ url });
  await locker.ready();
  const client = new pg.Client(url);
  await client.connect();
  await client.query('select pg_advisory_lock(1718381420, -603790127)');
  const hold = locker.lock('hashed').acquire();
  await until('the call waits', async () => (await server.sql('select from pg_locks where not granted')).length);
  await client.end();
  await hold;
});
