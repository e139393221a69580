// The locks are in Redis, and the wallets are in PostgreSQL.
import { type Hold, type Lock, memoryDriver } from '@fairlock/core';
import { postgresSetupSql } from '@fairlock/postgres';
import { redisDriver } from '@fairlock/redis';
import { type PostgresServer, startPostgres, startUsedRedis, until } from '@fairlock/testbed';
import { Subprocess } from '@fairlock/testbed/subprocess';
import { lockerOn, started } from '@fairlock/testbed/vitest';
import type { Pool } from 'pg';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { createPool } from '../src/recipes/fence/pool.js';
import { read, TRANSACTIONS, write } from './fixtures/fenced-transactions.mjs';

type Query = (text: string) => Promise<unknown[]>;
type Depositor = { deposit(names: string[], isOneTransaction: boolean, pool?: 'impatient'): string };

let postgres: PostgresServer;
let pool: Pool;
beforeAll(async () => {
  postgres = await startPostgres(undefined, 'fsync = off');
  await postgres.sql(`${postgresSetupSql()}; create table wallets (id text, balance int)`);
  pool = createPool(postgres.url, 0);
  return () => pool.end().then(() => postgres.stop());
});
beforeEach(async () => {
  await postgres.sql(`truncate wallets, fairlock.fairlock_fences;
    insert into wallets values ('plain', 0), ('multi', 0), ('waits', 0), ('ended', 0)`);
});

const balances = async () => (await postgres.sql('select json_object_agg(id, balance) as all from wallets'))[0]!.all;
const addTen = async (query: Query, id: string) => write(query, id, (await read(query, id)) + 10);

describe.each(['pg', 'Kysely', 'Drizzle'] as const)('%s', (library) => {
  test('a holder that is frozen past its lease loses no deposit, in a transaction or between two', async () => {
    const redis = await started(startUsedRedis());
    const locker = lockerOn(redisDriver({ url: redis.url }));
    let [pauses, isThawed] = [0, false];
    const pause = () => ++pauses && until('the holder is thawed', () => isThawed);
    const job = { library, redisUrl: redis.url, postgresUrl: postgres.url };
    const holder = new Subprocess<Depositor>(new URL('fixtures/depositor.mjs', import.meta.url), job, { pause });
    onTestFinished(() => holder.kill());
    const outcomes = Promise.all([
      holder.call.deposit(['plain'], false),
      holder.call.deposit(['another', 'multi'], false),
      holder.call.deposit(['waits'], true),
      holder.call.deposit(['ended'], true, 'impatient'),
    ]);
    await until('each deposit has read its balance', () => pauses === 4);
    holder.signal('SIGSTOP');

    // The successor is on `pg`, so the libraries must also agree with each other.
    const succeed = (id: string) =>
      locker.lock(id).run((hold) => TRANSACTIONS.pg(pool, hold, (query: Query) => addTen(query, id)));
    const behindTransaction = succeed('waits');
    await Promise.all(['plain', 'multi', 'ended'].map(succeed));
    await until('a successor waits at the fence', async () => {
      return (await postgres.sql("select from pg_stat_activity where wait_event_type = 'Lock' and query ~ 'fence'"))
        .length;
    });
    isThawed = true;
    holder.signal('SIGCONT');

    const refusal = library === 'Drizzle' ? 'FL002' : 'fenced';
    expect(await outcomes).toEqual([refusal, refusal, 'committed', expect.stringMatching(/25P03|connection/i)]);
    await behindTransaction;
    expect(await balances()).toEqual({ plain: 10, multi: 10, waits: 11, ended: 10 });
    expect(await holder.call.deposit(['ended'], true, 'impatient')).toBe('committed');
  });

  test('nested calls write in the transaction of their caller, or in their own after it', async () => {
    const locker = lockerOn(memoryDriver());
    const transact = (lock: Lock, work: (query: Query) => Promise<unknown>) =>
      lock.run((hold: Hold) => TRANSACTIONS[library](pool, hold, work));
    const [one, both] = [locker.lock('multi'), locker.multiLock(['plain', 'multi'])];
    // The two names get different tokens.
    await transact(one, (query) => addTen(query, 'multi'));
    await both.run(async () => {
      await transact(both, (query) => one.run(() => addTen(query, 'multi')));
      await transact(one, (query) => addTen(query, 'multi'));
      await transact(both, (query) => addTen(query, 'plain'));
    });
    expect(await balances()).toMatchObject({ plain: 10, multi: 30 });
  });
});
