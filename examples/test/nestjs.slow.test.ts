import { setTimeout as sleep } from 'node:timers/promises';
import type { Locker } from '@fairlock/core';
import { redisDriver } from '@fairlock/redis';
import { startUsedRedis, until } from '@fairlock/testbed';
import { lockerOn, queued, started } from '@fairlock/testbed/vitest';
import { NestFactory } from '@nestjs/core';
import { expect, onTestFinished, test } from 'vitest';
import { LOCKER, LockModule } from '../src/recipes/nestjs/lock.module.js';
import { Balances, WalletController, WalletService } from '../src/recipes/nestjs/wallet.js';

/** Every wallet starts with 100. A read takes a while, so that requests without a lock would overlap. */
function database(duringRead: (id: string) => unknown = () => sleep(5)): Balances {
  const rows = new Map<string, number>();
  return {
    async read(id) {
      const balance = rows.get(id) ?? 100;
      await duringRead(id);
      return balance;
    },
    write: async (id, balance) => void rows.set(id, balance),
  };
}

async function replica(url: string, balances: Balances) {
  const wallets = {
    module: class WalletModule {},
    controllers: [WalletController],
    providers: [WalletService, { provide: Balances, useValue: balances }],
  };
  const locks = LockModule.forRootAsync({ useFactory: () => ({ driver: redisDriver({ url }) }) });
  const root = { module: class AppModule {}, imports: [locks, wallets] };
  const app = await NestFactory.create(root, { logger: false, abortOnError: false });
  onTestFinished(() => app.close());
  await app.listen(0, '127.0.0.1');
  const base = await app.getUrl();
  const post = async (path: string) => {
    const response = await fetch(`${base}/wallets/${path}`, { method: 'POST' });
    return { status: response.status, body: await response.json() };
  };
  return { app, post };
}

test('two applications never overdraw a wallet', async () => {
  const { url } = await started(startUsedRedis());
  const balances = database();
  const replicas = [await replica(url, balances), await replica(url, balances)];
  expect(replicas[0]!.app.get<Locker>(LOCKER)).not.toBe(replicas[1]!.app.get<Locker>(LOCKER));
  const answers = await Promise.all(
    replicas.flatMap(({ post }) => Array.from({ length: 10 }, () => post('a/withdraw/10'))),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(201), ...Array(10).fill(409)]);
  expect(await balances.read('a')).toBe(0);
});

test('a locked route keeps its path, re-enters through the service, and answers 503 for a busy wallet only', async () => {
  const { url } = await started(startUsedRedis());
  const { post } = await replica(url, database());
  await lockerOn(redisDriver({ url })).lock('wallet:busy').acquire();
  const refused = await post('busy/close');
  expect(refused.status).toBe(503);
  expect(JSON.stringify(refused.body)).not.toContain('wallet:busy');
  expect(await post('free/close')).toEqual({ status: 201, body: { paidOut: 100 } });
});

test('closing the application turns the waiter away, and lets the holder finish', async () => {
  const { url } = await started(startUsedRedis());
  const observer = lockerOn(redisDriver({ url }));
  let mayFinish = false;
  const { app, post } = await replica(
    url,
    database(() => until('the holder may finish', () => mayFinish)),
  );
  const holder = post('a/withdraw/10');
  await queued(observer, 'wallet:a', 1);
  const waiter = post('a/withdraw/10');
  await queued(observer, 'wallet:a', 2);
  const closed = app.close();
  expect((await waiter).status).toBe(503);
  mayFinish = true;
  expect(await holder).toEqual({ status: 201, body: { left: 90 } });
  await closed;
  expect(await observer.names()).toEqual([]);
});

test('an object that Nest did not create refuses to run without its lock', async () => {
  await expect(new WalletService(database()).withdraw('a', 1)).rejects.toThrow('withdraw is @Locked');
});
