// The fence in a database where no locker has run. examples/test/fence.slow.test.ts freezes real holders.
import { LockLostError, LockStoreError, memoryDriver } from '@fairlock/core';
import { type FencedHold, fence, postgresDriver, postgresSetupSql } from '@fairlock/postgres';
import { POSTGRES_VERSIONS, startPostgres, until } from '@fairlock/testbed';
import { describeEach, lockerOn } from '@fairlock/testbed/vitest';
import pg from 'pg';
import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';

const LEVELS = ['read committed', 'repeatable read', 'serializable'];
const held = (token: number, name = 'wallet'): FencedHold => ({ name, token });

describeEach(POSTGRES_VERSIONS, 15)('PostgreSQL %i', (version) => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres(version, 'fsync = off');
    await server.sql("create role app login password 'secret'");
    return () => server.stop();
  });
  beforeEach(async () => {
    await server.sql(
      'drop schema if exists fairlock cascade; drop table if exists notes; create table notes (note text)',
    );
  });

  async function connect(url = server.url): Promise<pg.Client> {
    const client = new pg.Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    return client;
  }
  async function begin(level = 'read committed'): Promise<pg.Client> {
    const client = await connect();
    await client.query(`begin isolation level ${level}`);
    return client;
  }
  async function pass(hold: FencedHold, options?: { schema: string }, url?: string): Promise<void> {
    const client = await connect(url);
    await client.query('begin');
    try {
      await fence(client, hold, options);
    } finally {
      await client.query('commit');
    }
  }
  const waiting = (count: number) =>
    until(`${count} wait`, async () => (await server.sql('select from pg_locks where not granted')).length === count);

  test('lets the same and later tokens pass, and refuses an earlier one of the same name', async () => {
    for (const token of [5, 5, Number.MAX_SAFE_INTEGER]) await pass(held(token));
    const error = await pass(held(Number.MAX_SAFE_INTEGER - 1)).catch((e) => e);
    expect(error).toBeInstanceOf(LockLostError);
    expect(error).toMatchObject({ reason: 'fenced', lockName: 'wallet', completed: false });
    await pass(held(1, 'another'));
  });

  test('refuses the token 0, even for a new name', async () => {
    await expect(pass(held(0))).rejects.toThrow(LockLostError);
  });

  test('a caller that swallows the refusal commits nothing, from before it or after', async () => {
    await pass(held(2));
    const stale = await begin();
    await stale.query("insert into notes values ('before')");
    await fence(stale, held(1)).catch(() => {});
    await expect(stale.query("insert into notes values ('after')")).rejects.toMatchObject({ code: '25P02' });
    await stale.query('commit');
    expect(await server.sql('select from notes')).toEqual([]);
  });

  test('a transaction that is rolled back leaves no table and no fence, and the next one works', async () => {
    const client = await connect();
    for (const token of [9, 8]) {
      await client.query('begin');
      await fence(client, held(token));
      await fence(client, held(token));
      await client.query('rollback');
      await pass(held(token === 9 ? 1 : 2));
    }
  });

  test.each(LEVELS.flatMap((level) => ['commit', 'rollback'].map((end) => [level, end])))(
    'many first calls at once all pass, at %s, after the first one ends with %s',
    async (level, end) => {
      const first = await begin(level);
      await fence(first, held(1));
      const others = Array.from({ length: 8 }, async (_, index) => {
        const client = await begin(level);
        await fence(client, held(1, `other ${index}`));
        await client.query('commit');
      });
      await waiting(8);
      await first.query(end);
      await Promise.all(others);
      expect(await server.sql('select from fairlock.fairlock_fences')).toHaveLength(end === 'commit' ? 9 : 8);
    },
  );

  test.each(LEVELS)("at %s, a successor never works from before its predecessor's commit", async (level) => {
    await pass(held(1));
    const [earlier, later] = [await begin(level), await begin(level)];
    await fence(earlier, held(1));
    await earlier.query("insert into notes values ('earlier')");
    const outcome = fence(later, held(2)).catch((error) => error.code);
    await waiting(1);
    await earlier.query('commit');
    if (level !== 'read committed') {
      expect(await outcome).toBe('40001');
      await later.query(`rollback; begin isolation level ${level}`);
      await fence(later, held(2));
    } else expect(await outcome).toBeUndefined();
    expect((await later.query('select note from notes')).rows).toEqual([{ note: 'earlier' }]);
  });

  test.each(LEVELS)('at %s, a holder whose snapshot is older than its successor does not pass', async (level) => {
    await pass(held(1));
    const stale = await begin(level);
    await stale.query('select from notes');
    await pass(held(2));
    const code = level === 'read committed' ? 'LOCK_LOST' : '40001';
    await expect(fence(stale, held(1))).rejects.toMatchObject({ code });
  });

  test('fences every name of a multi-lock, and says which one was lost', async () => {
    const locker = lockerOn(memoryDriver());
    const both = await locker.multiLock(['b', 'a']).acquire();
    await pass(both);
    await both.release();
    await locker.lock('a').run((hold) => pass(hold));
    await expect(pass(both)).rejects.toMatchObject({ code: 'LOCK_LOST', lockName: 'a' });
  });

  test('takes the names in sorted order, so that it holds no later one while it waits', async () => {
    await pass(held(1, 'a'));
    const blocker = await begin();
    await fence(blocker, held(1, 'a'));
    const tokens = new Map(Object.entries({ b: 2, a: 2 }));
    const both = pass({ ...held(2, 'b'), tokens });
    await waiting(1);
    await fence(blocker, held(1, 'b'));
    await blocker.query('commit');
    await both;
  });

  test('names and the schema stay text', async () => {
    const options = { schema: `A "b" $$ $setup$ '; --` };
    for (const name of ['a', 'a\0', 'a\0b', '\\x61', `'); drop table notes; --`, '{"a",NULL}', '🔒'.repeat(256)]) {
      await pass(held(2, name), options);
      await expect(pass(held(1, name), options)).rejects.toMatchObject({ code: 'LOCK_LOST', lockName: name });
    }
    expect(await server.sql(`select from ${pg.escapeIdentifier(options.schema)}.fairlock_fences`)).toHaveLength(7);
  });

  test('the SQL function shares the fence, and refuses a missing token', async () => {
    await server.sql(postgresSetupSql());
    const name = 'é\\x00';
    const call = async (token: number | null) => {
      const client = await begin();
      await client.query('set constraints all immediate');
      await client.query('select fairlock.fairlock_fence($1, $2)', [name, token]);
      await client.query('commit');
    };
    await call(2);
    await expect(pass(held(1, name))).rejects.toThrow(LockLostError);
    for (const token of [1, null]) await expect(call(token)).rejects.toMatchObject({ code: 'FL002' });
  });

  test('a call outside a transaction is refused, and moves no fence', async () => {
    const pool = new pg.Pool({ connectionString: server.url });
    onTestFinished(() => pool.end());
    await pool.query('begin');
    const ended = await begin();
    await ended.query('commit');
    const wrapped = { query: (text: string, values: unknown[]) => ended.query(text, values) };
    for (const outside of [pool, await connect(), ended, wrapped, undefined as never]) {
      await expect(fence(outside, held(9))).rejects.toThrow(/protects only a transaction/);
    }
    await expect(ended.query("select fairlock.fairlock_fence('wallet', 9)")).rejects.toMatchObject({ code: 'FL003' });
    await pass(held(1));
  });

  test.each([{}, { name: 'a' }, { token: 1 }, held(1.5), held(-1), held(1, ''), Promise.resolve(held(1))])(
    'refuses %o as a hold',
    async (hold) => {
      await expect(pass(hold as FencedHold)).rejects.toThrow(/The hold's (name|token) must/);
    },
  );

  test('a role that may not create or use the table is told what to run', async () => {
    const asApp = () => pass(held(1), undefined, server.url.replace('postgres@', 'app:secret@'));
    for (const lack of ['database', 'schema']) {
      const error = await asApp().catch((e) => e);
      expect(error).toBeInstanceOf(LockStoreError);
      expect(error.message).toMatch(new RegExp(`permission denied for ${lack}.*postgresSetupSql`));
      await pass(held(1));
    }
    await server.sql(postgresSetupSql({ role: 'app' }));
    await asApp();
  });

  test('it creates no table that a publication would include', async () => {
    await server.sql('create publication everything for all tables');
    onTestFinished(async () => void (await server.sql('drop publication everything')));
    await expect(pass(held(1))).rejects.toThrow(/publication would include it.*postgresSetupSql/);
    await server.sql(postgresSetupSql());
    await pass(held(1));
  });

  test('a locker can move into its schema afterwards, and the fences stay', async () => {
    await pass(held(2, 'old'));
    await lockerOn(postgresDriver({ url: server.url }))
      .lock('wallet')
      .run((hold) => pass(hold));
    await expect(pass(held(1, 'old'))).rejects.toThrow(LockLostError);
  });

  test('old rows can be deleted by their age', async () => {
    for (const name of ['idle', 'busy']) await pass(held(2, name));
    await server.sql("update fairlock.fairlock_fences set fenced_at = fenced_at - interval '31 days'");
    await pass(held(2, 'busy'));
    await server.sql("delete from fairlock.fairlock_fences where fenced_at < now() - interval '30 days'");
    expect(await server.sql('select name from fairlock.fairlock_fences')).toEqual([{ name: Buffer.from('busy') }]);
  });
});
