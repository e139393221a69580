import type * as Core from '@fairlock/core';
import type * as Postgres from '@fairlock/postgres';
import { postgresDriver, postgresSetupSql } from '@fairlock/postgres';
import { Installation, POSTGRES_VERSIONS, RELEASES, until } from '@fairlock/testbed';
import { describeEach, handOver, lockerOn, PUSH_ONLY, underLoad } from '@fairlock/testbed/vitest';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newServer } from './target.js';

/** The last release whose routines had no revision. */
const released = Installation.of(RELEASES.find(({ version }) => version === '0.1.1')!);
const old = { ...released.load<typeof Core>('core'), ...released.load<typeof Postgres>('postgres') };

describeEach(POSTGRES_VERSIONS, 18)('PostgreSQL %i', async (version) => {
  const server = await newServer(version);
  const urlOf = (role: string) => (role === 'postgres' ? server.url : server.url.replace('postgres@', `${role}:p@`));
  const newRole = (role: string) => server.sql(`create role ${role} login password 'p'`);
  const lockerAt = (schema: string, role = 'postgres') =>
    lockerOn(postgresDriver({ url: urlOf(role), schema }), PUSH_ONLY);
  const oldLockerAt = (schema: string, role = 'postgres') => {
    const locker = old.createLocker({ driver: old.postgresDriver({ url: urlOf(role), schema }), ...PUSH_ONLY });
    onTestFinished(() => locker.close({ graceMs: 0 }));
    return locker;
  };
  /** It changes whenever a routine is replaced. */
  const routinesOf = (schema: string) =>
    server.sql('select oid, xmin::text from pg_proc where pronamespace = $1::regnamespace order by oid', [schema]);

  test('thirty lockers upgrade a busy database at once, and those of 0.1.1 go on with the grants that they had', async () => {
    await newRole('app');
    await server.sql(`alter default privileges revoke execute on routines from public;
      ${old.postgresSetupSql({ schema: 'busy', role: 'app' })}; grant execute on all routines in schema busy to app`);
    onTestFinished(async () => void (await server.sql('alter default privileges grant execute on routines to public')));
    const olds = [oldLockerAt('busy', 'app'), oldLockerAt('busy', 'app')];
    const hold = await olds[0]!.lock('long').acquire();
    const upgrade = () => Promise.all(Array.from({ length: 30 }, () => lockerAt('busy').ready()));
    expect(await underLoad(olds, upgrade)).toEqual({ lost: 0 });

    const today = lockerAt('busy', 'app');
    expect(await today.lock('long').tryAcquire()).toBeNull();
    expect(hold.held).toBe(true);
    expect(await underLoad([...olds, oldLockerAt('busy', 'app'), today], () => {})).toEqual({ lost: 0 });
    expect(
      await server.sql("select where has_function_privilege('public', 'busy.fairlock_reclaim'::regproc, 'execute')"),
    ).toEqual([]);
  });

  test('a role that may not upgrade gets the SQL, which can be run twice and needs no new grant', async () => {
    await newRole('plain');
    await server.sql(old.postgresSetupSql({ schema: 'refused', role: 'plain' }));
    const locker = lockerAt('refused', 'plain');
    const error = await locker.ready().catch((error) => error);
    expect(error.message).toMatch(/need an upgrade.*postgresSetupSql\(\{"schema":"refused"\}\)/);
    await handOver(oldLockerAt('refused', 'plain'), oldLockerAt('refused', 'plain'));
    await server.sql(error.cause.sql);
    const routines = await routinesOf('refused');
    await server.sql(postgresSetupSql({ schema: 'refused', role: 'plain' }));
    expect(await routinesOf('refused')).toEqual(routines);
    await handOver(locker, oldLockerAt('refused', 'plain'));
  });

  test('what an administrator adds belongs to the owner of the tables, who can make the next upgrade', async () => {
    await newRole('keeper');
    await server.sql('create schema owned authorization keeper');
    await oldLockerAt('owned', 'keeper').ready();
    await lockerAt('owned').ready();
    const owners = `select distinct owner::regrole::text from (
      select relowner, relnamespace from pg_class union select proowner, pronamespace from pg_proc
    ) as objects (owner, namespace) where namespace = 'owned'::regnamespace`;
    expect(await server.sql(owners)).toEqual([{ owner: 'keeper' }]);
    await handOver(lockerAt('owned', 'keeper'), oldLockerAt('owned', 'keeper'));
  });

  test("a later release's routines are used, and neither a locker nor the SQL replaces them", async () => {
    const later = postgresSetupSql({ schema: 'later' }).replace(/-- Revision \d+/, '-- Revision 1000');
    await server.sql(later);
    const routines = await routinesOf('later');
    await server.sql(postgresSetupSql({ schema: 'later' }));
    await handOver(lockerAt('later'), oldLockerAt('later'));
    expect(await routinesOf('later')).toEqual(routines);
  });

  test('locks work on a dump of the schema alone, and when a cleaner empties or drops every table', async () => {
    await newRole('tester');
    await server.sql(postgresSetupSql({ schema: 'clean', role: 'tester' }));
    await server.tool('pg_dump', '--schema-only', '-Fc', '-n', 'clean', '-f', 'schema.dump', server.url);
    await server.sql('drop schema clean cascade');
    await server.tool('pg_restore', '-d', server.url, 'schema.dump');
    const running = lockerAt('clean', 'tester');
    const tokens = [await running.lock('job').run(({ token }) => token)];
    const [{ tables }] = (await server.sql(
      "select string_agg('clean.' || tablename, ',') as tables from pg_tables where schemaname = 'clean'",
    )) as [{ tables: string }];
    await server.sql(`truncate ${tables}; alter sequence clean.fairlock_tokens restart`);
    for (const locker of [running, lockerAt('clean', 'tester')])
      tokens.push(await locker.lock('job').run(({ token }) => token));
    await server.sql(postgresSetupSql({ schema: 'clean' }));
    await oldLockerAt('clean').ready();
    await server.sql(`drop table ${tables} cascade`);
    tokens.push(
      await lockerAt('clean')
        .lock('job')
        .run(({ token }) => token),
    );
    expect(tokens).toEqual([...new Set(tokens)].sort((a, b) => a - b));
  });

  describe('tokens rise after pg_restore --clean into the running server', () => {
    const dump = (schema: string) => server.tool('pg_dump', '-Fc', '-n', schema, '-f', `${schema}.dump`, server.url);
    const restore = (schema: string, ...flags: string[]) =>
      server.tool('pg_restore', '--clean', ...flags, '-d', server.url, `${schema}.dump`);
    const hundredHolds = async (locker: Core.Locker, tokens: number[]) => {
      for (let count = 0; count < 100; count++) tokens.push(await locker.lock('job').run(({ token }) => token));
    };
    const expectRising = (tokens: number[]) => expect(tokens).toEqual([...new Set(tokens)].sort((a, b) => a - b));

    test.each(['new', 'upgraded'])(
      'for new lockers, however often one dump of the %s schema is restored',
      async (schema) => {
        const tokens: number[] = [];
        // An upgrade puts the tokens ahead of the clock.
        if (schema === 'upgraded') await hundredHolds(oldLockerAt(schema), tokens);
        for (let round = 0; round < 3; round++) {
          const locker = lockerAt(schema);
          await locker.ready();
          if (round === 0) await dump(schema);
          await hundredHolds(locker, tokens);
          await locker.close();
          await restore(schema);
        }
        expectRising(tokens);
      },
    );

    test('for a locker that sat idle through it, even if the dump is from before the upgrade', async () => {
      const tokens: number[] = [];
      const earlier = oldLockerAt('idle');
      await hundredHolds(earlier, tokens);
      await earlier.close();
      await dump('idle');
      const locker = lockerAt('idle');
      await hundredHolds(locker, tokens);
      // It cannot drop what the dump does not know, and says so.
      await expect(restore('idle')).rejects.toThrow(/errors ignored on restore/);
      await hundredHolds(locker, tokens);
      await dump('idle');
      await hundredHolds(locker, tokens);
      await restore('idle', '--single-transaction');
      await hundredHolds(locker, tokens);
      expectRising(tokens);
    });

    test('if only the data is restored, on top of what is there', async () => {
      const tokens: number[] = [];
      const [idle, busy] = [lockerAt('data'), lockerAt('data')];
      await hundredHolds(idle, tokens);
      await dump('data');
      await hundredHolds(busy, tokens);
      const restoring = server.tool('pg_restore', '--data-only', '-d', server.url, 'data.dump');
      await expect(restoring).rejects.toThrow(/fairlock_format_pkey/);
      await hundredHolds(idle, tokens);
      expectRising(tokens);
    });

    test('for lockers that are at work throughout', async () => {
      const tokens: number[][] = [[], [], []];
      let isRunning = true;
      const loops = tokens.map(async (own, index) => {
        const locker = lockerOn(postgresDriver({ url: server.url, schema: 'working' }), { leaseMs: 1_000 });
        // A call may be refused while the schema is half there.
        while (isRunning)
          await locker
            .lock(`job ${index}`)
            .run(({ token }) => own.push(token))
            .catch(() => {});
      });
      const allGoOn = async () => {
        const counts = tokens.map(({ length }) => length);
        await until('each has had 100 holds', () => tokens.every(({ length }, index) => length > counts[index]! + 100));
      };
      try {
        await allGoOn();
        await dump('working');
        for (let round = 0; round < 3; round++) {
          await allGoOn();
          // The lockers may be quicker to make again what it has dropped.
          await restore('working').catch((error) => expect(error.message).toMatch(/errors ignored on restore/));
        }
        await allGoOn();
      } finally {
        isRunning = false;
      }
      await Promise.all(loops);
      for (const own of tokens) expectRising(own);
      expect(new Set(tokens.flat()).size).toBe(tokens.flat().length);
    });
  });
});
