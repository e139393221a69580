import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { redisDriver } from '@fairlock/redis';
import { HOST, startUsedRedis, until } from '@fairlock/testbed';
import { lockerOn, started, testFolder } from '@fairlock/testbed/vitest';
import { FileStore } from '@tus/file-store';
import { Server } from '@tus/server';
import { expect, onTestFinished, test } from 'vitest';
import { tusLocker } from '../src/recipes/tus-locker.js';

const TUS = { 'Tus-Resumable': '1.0.0' };
const patchAt = (offset: number) => ({
  method: 'PATCH',
  headers: { ...TUS, 'Upload-Offset': String(offset), 'Content-Type': 'application/offset+octet-stream' },
});

async function startServer(url: string, directory: string) {
  const locker = lockerOn(redisDriver({ url }));
  const options = { path: '/files', relativeLocation: true, lockDrainTimeout: 50 };
  const tus = new Server({ ...options, datastore: new FileStore({ directory }), locker: tusLocker(locker) });
  const server = tus.listen(0, HOST);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return { locker, origin: `http://${HOST}:${(server.address() as AddressInfo).port}` };
}

/** Two servers on one folder. The first has half of an upload, from a request that has gone silent. */
async function stalledUpload() {
  const [{ url }, directory] = [await started(startUsedRedis()), testFolder()];
  const servers = { same: await startServer(url, directory), other: await startServer(url, directory) };
  const { origin } = servers.same;
  const created = await fetch(`${origin}/files`, { method: 'POST', headers: { ...TUS, 'Upload-Length': '10' } });
  const path = created.headers.get('location')!;
  const id = path.split('/').at(-1)!;
  const stalled = request(origin + path, patchAt(0)).on('error', () => {});
  const ended = new Promise((resolve) => stalled.on('response', resolve).on('close', resolve));
  stalled.write('01234');
  const content = () => readFileSync(join(directory, id), 'utf8');
  await until('the first half is stored', () => content() === '01234');
  return { servers, path, id, ended, content };
}

test.each(['same', 'other'] as const)('a stalled upload is resumed on the %s server', async (which) => {
  const { servers, path, ended, content } = await stalledUpload();
  const url = servers[which].origin + path;
  const head = await fetch(url, { method: 'HEAD', headers: TUS });
  expect(head.headers.get('upload-offset')).toBe('5');
  await ended;
  expect((await fetch(url, { ...patchAt(5), body: '56789' })).status).toBe(204);
  expect(content()).toBe('0123456789');
});

test('a request that loses its lock is ended', async () => {
  const { servers, id, ended } = await stalledUpload();
  expect(await servers.other.locker.forceRelease(`upload:${id}`)).toBe(true);
  await ended;
});
