// A process that stands in front of a loopback port, and holds each request back as a longer network would.
// Replies and notices pass at once: each of them follows a request, so every exchange is delayed exactly once.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { now, serve, takeJob } from './process.js';

export interface ProxyJob {
  port: number;
  delayMs: number;
}

const HOST = '127.0.0.1';
/** The process reads no socket while it sleeps, so it sleeps no longer than this at a time. */
const NAP_MS = 0.2;

const { port, delayMs } = takeJob<ProxyJob>();
const held: { dueAt: number; chunk: Buffer; to: Socket }[] = [];
const neverSet = new Int32Array(new SharedArrayBuffer(4));

/** Node's timers count whole milliseconds. `Atomics.wait` takes a fraction of one, and uses no CPU meanwhile. */
function forwardDue(): void {
  const waitMs = (held[0]?.dueAt ?? 0) - now();
  if (waitMs > 0) Atomics.wait(neverSet, 0, 0, Math.min(waitMs, NAP_MS));
  const time = now();
  for (let first = held[0]; first && first.dueAt <= time; first = held[0]) {
    held.shift();
    first.to.write(first.chunk);
  }
  if (held.length > 0) setImmediate(forwardDue);
}

const proxy = createServer({ noDelay: true }, (client) => {
  const server = connect({ host: HOST, port, noDelay: true });
  client.on('data', (chunk: Buffer) => {
    if (held.push({ dueAt: now() + delayMs, chunk, to: server }) === 1) setImmediate(forwardDue);
  });
  server.pipe(client);
  client.on('error', () => {}).on('close', () => server.destroy());
  server.on('error', () => {}).on('close', () => client.destroy());
});

await once(proxy.listen(0, HOST), 'listening');
serve({ port: () => (proxy.address() as AddressInfo).port });
