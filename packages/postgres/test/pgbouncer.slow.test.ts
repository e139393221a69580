import { postgresDriver } from '@fairlock/postgres';
import { Peer, postgresUrl, ROOT, startPgBouncer, until } from '@fairlock/testbed';
import {
  handOver,
  lockerOn,
  PROTOCOL_CASES,
  PUSH_ONLY,
  queued,
  testConformance,
  underLoad,
} from '@fairlock/testbed/vitest';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { newServer, targetOn } from './target.js';

const server = await newServer(15, "default_transaction_isolation = 'repeatable read'");
const pooler = await startPgBouncer(server);
afterAll(() => pooler.stop());
const url = postgresUrl(pooler.port);

const warnings: (Error & { code?: string })[] = [];
process.on('warning', (warning) => warnings.push(warning));
const warningOf = (code: string) => warnings.find((warning) => warning.code === code)?.message;

describe('with directUrl', () => {
  testConformance(targetOn({ url, directUrl: server.url }), /^(contract|mutex|model|semaphore):/, PROTOCOL_CASES);

  test('a killed holder is replaced, and there is no warning', async () => {
    const options = { url, directUrl: server.url, takeoverMs: 500 };
    const peer = new Peer({ folder: ROOT, store: 'postgres', options });
    onTestFinished(() => peer.kill());
    const token = await (await peer.actor(PUSH_ONLY)).acquire('killed');
    await peer.kill();
    expect((await lockerOn(postgresDriver(options)).lock('killed').acquire()).token).toBeGreaterThan(token);
    expect(warningOf('FAIRLOCK_NO_PUSH')).toBeUndefined();
  });
});

describe('without it', () => {
  test('waiters are served by asking, and a warning says so', async () => {
    const [a, b] = [lockerOn(postgresDriver({ url }), PUSH_ONLY), lockerOn(postgresDriver({ url }), PUSH_ONLY)];
    await Promise.all([a.ready(), b.ready()]);
    await handOver(a, b);
    expect(warningOf('FAIRLOCK_NO_PUSH')).toMatch(/not woken by push.*directUrl/);
  });

  test('lockers on both sides of the pooler exclude each other, through its restart too', async () => {
    const lockers = [url, url, server.url].map((url) => lockerOn(postgresDriver({ url }), { recheckMs: 10 }));
    const restart = () => pooler.kill().then(() => pooler.start());
    expect(await underLoad(lockers, restart)).toEqual({ lost: 0 });
  });

  test.each([{}, { directUrl: url }])(
    'with %j, nobody is taken for dead when the pooler changes connections',
    async (direct) => {
      const prefix = JSON.stringify(direct);
      const holder = lockerOn(postgresDriver({ url, prefix, takeoverMs: 100, ...direct }), PUSH_ONLY);
      const other = lockerOn(postgresDriver({ url: server.url, prefix, takeoverMs: 100 }));
      await holder.ready();
      await holder.lock('job').acquire();
      await server.sql(`select pg_terminate_backend(pid) from pg_stat_activity
      where backend_type = 'client backend' and pid <> pg_backend_pid()`);
      await expect(other.lock('job').acquire({ timeoutMs: 1_000 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
      await queued(other, 'job', 1);
      expect((await other.inspect('job'))[0]?.isConnected).toBeNull();
      if ('directUrl' in direct) await until('there is a warning', () => warningOf('FAIRLOCK_NO_PRESENCE'));
    },
  );
});
