import { readFileSync } from 'node:fs';
import { redisDriver } from '@fairlock/redis';
import { freePort, makeCertificate, startRedis } from '@fairlock/testbed';
import { handOver, lockerOn, PUSH_ONLY, started, testFolder } from '@fairlock/testbed/vitest';
import { describe, expect, test } from 'vitest';
import { owned, VERSIONS } from './versions.js';

describe.each(VERSIONS)('a borrowed client of %s', (_, { Redis }) => {
  test.each([
    { keyPrefix: 'app:' },
    { db: 3 },
    { lazyConnect: true, enableOfflineQueue: false },
    { stringNumbers: true },
    { enableAutoPipelining: true },
  ])('with %j shares its locks, is woken by push, and is left open', async (options: any) => {
    const server = await started(startRedis());
    const client = owned(new Redis({ port: server.port, host: '127.0.0.1', ...options }));
    const borrower = lockerOn(redisDriver({ client }), PUSH_ONLY);
    const prefix = `${options.keyPrefix ?? ''}fairlock:`;
    const other = lockerOn(redisDriver({ url: `${server.url}/${options.db ?? 0}`, prefix }), PUSH_ONLY);
    await handOver(other, borrower, async () => {
      expect(await borrower.names()).toEqual(['job']);
      expect((await borrower.inspect('job'))[0]).toMatchObject({ callers: 1, token: expect.any(Number) });
    });
    await handOver(borrower, other);
    await borrower.close();
    expect(await client.ping()).toBe('PONG');
    const unborrowed = owned(new Redis(server.url));
    await unborrowed.ping();
    expect(client.listenerCount('close')).toBe(unborrowed.listenerCount('close'));
  });

  test('that its owner has closed is refused at once', async () => {
    const { port } = await started(startRedis());
    const client = owned(new Redis(port, '127.0.0.1'));
    await client.quit();
    await expect(lockerOn(redisDriver({ client }), { outageMs: Infinity }).ready()).rejects.toThrow(/client is closed/);
  });

  test('over TLS works, and a URL to the untrusted certificate is refused', async () => {
    const [{ cert, key }, port] = [makeCertificate(testFolder()), await freePort()];
    await started(
      startRedis(`tls-port ${port}`, `tls-cert-file ${cert}`, `tls-key-file ${key}`, 'tls-auth-clients no'),
    );
    const url = `rediss://127.0.0.1:${port}`;
    const driver = redisDriver({ client: owned(new Redis(url, { tls: { ca: readFileSync(cert) } })) });
    await handOver(lockerOn(driver), lockerOn(driver, PUSH_ONLY));
    await expect(lockerOn(redisDriver({ url })).ready()).rejects.toThrow(/certificate is not trusted/);
  });
});

describe('the least ACL, as the manual gives it', () => {
  const manual = readFileSync(new URL('../../../docs/redis.md', import.meta.url), 'utf8');
  const rules = /^ACL SETUSER locks on >PASSWORD (.+)$/m.exec(manual)![1]!.split(' ');

  async function userWith(granted: string[]) {
    const server = await started(startRedis());
    await server.cli('acl', 'setuser', 'locks', 'on', '>secret', 'resetchannels', ...granted);
    return redisDriver({ url: `redis://locks:secret@127.0.0.1:${server.port}` });
  }

  test('is enough for everything', async () => {
    const driver = await userWith(rules);
    const [a, b] = [lockerOn(driver, PUSH_ONLY), lockerOn(driver, PUSH_ONLY)];
    await b.ready();
    await handOver(a, b, async () => expect(await a.names()).toEqual(['job']));
    await a.lock('job').acquire();
    expect(await b.forceRelease('job')).toBe(true);
  });

  test('without its channels, ready() says so and locks pass by rechecks', async () => {
    const driver = await userWith(rules.filter((rule) => !rule.startsWith('&')));
    await expect(lockerOn(driver).ready()).rejects.toThrow(/ACL/);
    await handOver(lockerOn(driver), lockerOn(driver, { recheckMs: 100 }));
  });

  test('without its keys, calls are refused', async () => {
    const driver = await userWith(rules.filter((rule) => !rule.startsWith('~')));
    await expect(lockerOn(driver, { outageMs: Infinity }).lock('job').acquire()).rejects.toThrow(/ACL/);
  });
});
