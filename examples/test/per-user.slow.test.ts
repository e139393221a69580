import { once } from 'node:events';
import { createServer, get, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Hold, type Locker, memoryDriver } from '@fairlock/core';
import { HOST, until } from '@fairlock/testbed';
import { lockerOn, queued } from '@fairlock/testbed/vitest';
import { getRequestListener } from '@hono/node-server';
import express from 'express';
import fastify from 'fastify';
import { Hono } from 'hono';
import { describe, expect, onTestFinished, test } from 'vitest';
import { perUser as inExpress } from '../src/recipes/per-user/express.js';
import { perUser as inFastify } from '../src/recipes/per-user/fastify.js';
import { perUser as inHono } from '../src/recipes/per-user/hono.js';

type Handler = (hold: Hold) => Promise<string>;

/** Each answers `GET /:user` with what the handler returns. */
const APPS: Record<string, (locker: Locker, handle: Handler) => Promise<RequestListener>> = {
  async Express(locker, handle) {
    const userOf = (request: express.Request) => String(request.params.user);
    const route = inExpress(locker, userOf, async (_, response, hold) => response.send(await handle(hold)));
    return express().get('/:user', route);
  },
  async Fastify(locker, handle) {
    const userOf = ({ params }: { params: any }) => params.user;
    const route = inFastify(locker, userOf, (_request, _reply, hold) => handle(hold));
    return (await fastify().get('/:user', route).ready()).routing;
  },
  async Hono(locker, handle) {
    const middleware = inHono(locker, (c) => c.req.param('user')!);
    const app = new Hono().get('/:user', middleware, async (c) => c.text(await handle(c.var.hold)));
    app.onError((_, c) => c.text('Failed', 500));
    return getRequestListener(app.fetch, { overrideGlobalObjects: false });
  },
};

describe.each(Object.keys(APPS))('%s', (framework) => {
  async function start(handle: (hold: Hold, locker: Locker) => Promise<string>) {
    const locker = lockerOn(memoryDriver());
    const server = createServer(await APPS[framework]!(locker, (hold) => handle(hold, locker))).listen(0, HOST);
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const urlOf = (user: string) => `http://${HOST}:${(server.address() as AddressInfo).port}/${user}`;
    const ask = (user: string) => fetch(urlOf(user)).then(async (reply) => `${reply.status} ${await reply.text()}`);
    /** Resolves once the server has seen the client of this request go, which it does after `meanwhile`. */
    const askAndLeave = async (user: string, meanwhile: () => Promise<unknown>) => {
      const client = get(urlOf(user)).on('error', () => {});
      const [, response] = await once(server, 'request');
      await meanwhile();
      client.destroy();
      await once(response, 'close');
    };
    return { locker, ask, askAndLeave };
  }

  test("a handler keeps its user's lock after its client has gone, and its nested calls re-enter", async () => {
    const log: string[] = [];
    let mayFinish = false;
    const { locker, ask, askAndLeave } = await start(async ({ name }, locker) => {
      if (name === 'user:bob') return 'another user';
      log.push('begin');
      await until('the handler may finish', () => mayFinish);
      const service = () => locker.lock(name).run(({ depth, held }) => log.push(`depth ${depth}, held ${held}`));
      await Promise.all([service(), service()]);
      return 'done';
    });
    await askAndLeave('ann', () => until('the handler has begun', () => log.length));
    const next = ask('ann');
    await queued(locker, 'user:ann', 2);
    expect(await ask('bob')).toBe('200 another user');
    expect(log).toEqual(['begin']);
    mayFinish = true;
    expect(await next).toBe('200 done');
    expect(log).toEqual([1, 2].flatMap(() => ['begin', 'depth 2, held true', 'depth 2, held true']));
  });

  test('a request whose client goes while it waits leaves the queue, and is never handled', async () => {
    let handled = 0;
    const { locker, ask, askAndLeave } = await start(async () => `request ${++handled}`);
    const hold = await locker.lock('user:ann').acquire();
    await askAndLeave('ann', () => queued(locker, 'user:ann', 2));
    await queued(locker, 'user:ann', 1);
    await hold.release();
    expect(await ask('ann')).toBe('200 request 1');
  });

  test("a user's request beyond twenty waiters gets 503, which names neither the lock nor its holder", async () => {
    const { locker, ask } = await start(async () => 'done');
    const hold = await locker.lock('user:ann').acquire();
    const answers = Array.from({ length: 21 }, () => ask('ann'));
    const refusal = await Promise.race(answers);
    expect(refusal).toMatch(/^503 .*Try again later/s);
    expect(refusal).not.toContain('user:ann');
    expect(await ask('bob')).toBe('200 done');
    await hold.release();
    expect((await Promise.all(answers)).filter((answer) => answer === '200 done')).toHaveLength(20);
  });

  test('a handler that fails on another lock gets 500, since its work had begun, and frees its own', async () => {
    const { locker, ask } = await start((_, locker) => locker.lock('busy').run(() => 'done', { timeoutMs: 0 }));
    const busy = await locker.lock('busy').acquire();
    expect(await ask('ann')).toMatch(/^500 /);
    await busy.release();
    expect(await ask('ann')).toBe('200 done');
  });
});
