// One process of the HTTP test: each request takes one lock, reads a cached value, and fills it if it is missing.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Redis } from 'ioredis';
import { contenderOf } from '../contenders/contenders.js';
import type { History } from '../shared/analysis.js';
import { now, serve, takeJob } from '../shared/process.js';
import type { Site } from '../shared/stores.js';

const { contender, site } = takeJob<{ contender: string; site: Site }>();
const cache = new Redis(site.cache);
const run = await contenderOf(contender).open(site, { callers: 1, permits: 1 });
const key = `${site.tag}-value`;
const holds: number[] = [];
const waiting = new Set<{ askedAt: number }>();

const server = createServer(async (_, response) => {
  const askedAt = now();
  const waiter = { askedAt };
  waiting.add(waiter);
  let value: string | null = null;
  try {
    await run(site.tag, async () => {
      const enteredAt = now();
      value = await cache.get(key);
      if (value === null) {
        value = new Date().toISOString();
        await cache.set(key, value, 'PX', 1_000);
      }
      holds.push(0, askedAt, enteredAt, now());
      waiting.delete(waiter);
    });
  } catch {
    waiting.delete(waiter);
    response.statusCode = 500;
  }
  response.end(value);
});

await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 8_192 }), 'listening');

const methods = {
  port: (): number => (server.address() as AddressInfo).port,
  history(): History {
    return { holds: Float64Array.from(holds), unserved: [...waiting].map(({ askedAt }) => askedAt), storeCalls: 0 };
  },
};

export type ServerMethods = typeof methods;
serve(methods);
