import { readFileSync } from 'node:fs';
import { redisDriver } from '@fairlock/redis';
import { freePort, makeCertificate, skipFirstGrace, startRedis, startUsedRedis } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, started, testFolder } from '@fairlock/testbed/vitest';
import { RESP_TYPES } from 'redis';
import { expect, test } from 'vitest';
import { type Library, owned } from './clients.js';

/** Options of each family that change a client's keys, its replies, or when it sends. */
const IOREDIS_OPTIONS = [
  { keyPrefix: 'app:' },
  { db: 3 },
  { lazyConnect: true, enableOfflineQueue: false },
  { stringNumbers: true },
  { enableAutoPipelining: true },
];
const NODE_REDIS_OPTIONS = [
  { database: 3, RESP: 2, disableOfflineQueue: true },
  { RESP: 3, clientSideCache: { maxEntries: 10 } },
  { commandOptions: { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer, [RESP_TYPES.NUMBER]: String } } },
];

const listenersOf = (client: any) =>
  ['close', 'end', 'error', 'reconnecting'].map((name) => client.listenerCount(name));

export function testBorrowing({ connect, isNodeRedis, hasKeyPrefix, driver: driverOn }: Library): void {
  const variants = isNodeRedis
    ? [...NODE_REDIS_OPTIONS, ...(hasKeyPrefix ? [{ keyPrefix: 'app:' }] : [])]
    : IOREDIS_OPTIONS;

  test.each<any>(variants)('with %j shares its locks, is woken by push, and is left open', async (options) => {
    const server = await started(startUsedRedis());
    const client = await owned(connect(server.url, options));
    await skipFirstGrace({ client });
    const borrower = lockerOn(redisDriver({ client }), PUSH_ONLY);
    const prefix = `${options.keyPrefix ?? ''}fairlock:`;
    const other = lockerOn(
      redisDriver({ url: `${server.url}/${options.db ?? options.database ?? 0}`, prefix }),
      PUSH_ONLY,
    );
    await handOver(other, borrower, async () => {
      expect(await borrower.names()).toEqual(['job']);
      expect((await borrower.inspect('job'))[0]).toMatchObject({ callers: 1, token: expect.any(Number) });
    });
    await handOver(borrower, other);
    await borrower.close();
    if (options.lazyConnect) await client.connect();
    expect(await client.ping()).toBe('PONG');
    const unborrowed = await owned(connect(server.url));
    await unborrowed.ping();
    expect(listenersOf(client)).toEqual(listenersOf(unborrowed));
  });

  test('that its owner has closed is refused at once', async () => {
    const client = await owned(connect((await started(startUsedRedis())).url));
    await client.quit();
    await expect(lockerOn(redisDriver({ client }), { outageMs: Infinity }).ready()).rejects.toThrow(/client is closed/);
  });

  test('that has selected a database lists the locks there', async () => {
    const client = await owned(connect(`${(await started(startUsedRedis())).url}/2`));
    await client.select(3);
    const locker = lockerOn(redisDriver({ client }));
    expect(await locker.lock('job').run(() => locker.names())).toEqual(['job']);
  });

  test('over TLS works, and a URL to the untrusted certificate is refused', async () => {
    const [{ cert, key }, port] = [makeCertificate(testFolder()), await freePort()];
    await started(
      startRedis(`tls-port ${port}`, `tls-cert-file ${cert}`, `tls-key-file ${key}`, 'tls-auth-clients no'),
    );
    const url = `rediss://127.0.0.1:${port}`;
    const ca = readFileSync(cert);
    const driver = redisDriver({
      client: await owned(connect(url, isNodeRedis ? { socket: { ca } } : { tls: { ca } })),
    });
    await handOver(lockerOn(driver), lockerOn(driver, PUSH_ONLY));
    await expect(lockerOn(driverOn({ url })).ready()).rejects.toThrow(/certificate is not trusted/);
  });
}
