// Finds the client library for a driver's options. None is imported at the top, since an application has only one.
import type { BorrowedClient, ClientDescription, CopiedClient, Dialer } from './client.js';
import { borrowIoredis, copyIoredis, type Ioredis, type IoredisModule, ioredisOnUrl } from './ioredis.js';
import { borrowNodeRedis, copyNodeRedis, type NodeRedis, type NodeRedisModule, nodeRedisOnUrl } from './node-redis.js';
import { checkUrl } from './url.js';

/** Recognises the application's client by its methods. Throws a `TypeError` if it is of no supported library. */
export function borrow(given: unknown): BorrowedClient {
  const client = Object(given);
  const has = (method: string): boolean => typeof client[method] === 'function';
  if (has('defineCommand')) return borrowIoredis(client as Ioredis);
  // Version 4 has no type mapping. A pool, and a client that is leased from a sentinel, have neither of the other two.
  const isNodeRedis = has('withTypeMapping') && (has('duplicate') || has('getMasterNode'));
  if (isNodeRedis) return borrowNodeRedis(client as NodeRedis);
  throw new TypeError(
    'client must be a Redis or a Cluster from ioredis or iovalkey, or a client, cluster or sentinel from redis 5 or 6',
  );
}

/** Uses the first that is installed of ioredis, iovalkey and node-redis. */
export function dialerOnUrl(given: unknown): Dialer {
  const url = checkUrl(given);
  const ioredis = loadIoredis() ?? loadIovalkey();
  if (ioredis) return ioredisOnUrl(ioredis, url);
  const nodeRedis = loadNodeRedis();
  // Version 4 has no sentinel.
  if (nodeRedis && 'createSentinel' in nodeRedis) return nodeRedisOnUrl(nodeRedis, url);
  const message = 'A Redis URL needs a client library. Install one: ioredis, iovalkey, or redis 5 or 6';
  throw Object.assign(new Error(message), { code: 'MODULE_NOT_FOUND' });
}

/** Makes a client like the one that another thread has described. */
export function copyClient(description: ClientDescription): CopiedClient {
  const library = description.kind === 'ioredis' ? (loadIoredis() ?? loadIovalkey()) : loadNodeRedis();
  if (!library) throw new Error("the client's library is not installed where @fairlock/redis can find it");
  return description.kind === 'ioredis'
    ? copyIoredis(library as IoredisModule, description)
    : copyNodeRedis(library as NodeRedisModule, description);
}

// A bundler lets a package be missing only if its `require` has a literal name and stands directly in a `try`.

function loadIoredis(): IoredisModule | undefined {
  try {
    return require('ioredis');
  } catch (error) {
    return ignoreIfMissing(error);
  }
}

function loadIovalkey(): IoredisModule | undefined {
  try {
    return require('iovalkey');
  } catch (error) {
    return ignoreIfMissing(error);
  }
}

function loadNodeRedis(): NodeRedisModule | undefined {
  try {
    return require('redis');
  } catch (error) {
    return ignoreIfMissing(error);
  }
}

function ignoreIfMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
}
