import { LockStoreError } from '@fairlock/core';
import { Client, type ClientConfig } from 'pg';
import type { Endpoint, PgClient } from './connection.js';

interface PoolInsides {
  readonly Client: new (config: ClientConfig) => PgClient;
  readonly options: ClientConfig & Pick<Endpoint, 'onConnect'>;
}

/** No message repeats the URL, which may have a password in it. */
export function endpointOfUrl(what: string, given: unknown): Endpoint {
  if (typeof given !== 'string') throw new TypeError(`${what} must be a string such as postgres://user@127.0.0.1/app`);
  const url = given.trim().replace(/^\w+:/, (scheme) => scheme.toLowerCase());
  // libpq takes a list of hosts, and `pg` only one.
  const [, start = '', hosts = '', end = url] = /^(\w+:\/\/(?:[^/?]*@)?)([^/?]*)(.*)$/s.exec(url) ?? [];
  const list = hosts.split(',');
  // In a list, an empty host is a slip, and `pg` would take it for this machine.
  const urls = list.map((host) => (host || list.length === 1 ? start + host.trim() + end : ''));
  return urls.reduceRight<Endpoint | undefined>(
    (next, each) => ({ ...endpointOfHost(what, each), next }),
    undefined,
  ) as Endpoint;
}

function endpointOfHost(what: string, connectionString: string): Endpoint {
  const newClient = (overrides: ClientConfig): PgClient => new Client({ ...overrides, connectionString });
  const form =
    'postgres://[user[:password]@]host[:port][,host[:port]...][/database], with the password percent-encoded';
  let problem = `it must be ${form}`;
  try {
    // `pg` reads the URL, and the certificates that it names, when it makes a client. An unescaped # would cut it short.
    if (/^postgres(ql)?:\/\/[^#]*$/.test(connectionString) && newClient({})) return { newClient };
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) problem = `a file that it names cannot be read (${message})`;
  }
  throw new LockStoreError(undefined, `The PostgreSQL ${what} is wrong: ${problem}`, new TypeError('Invalid URL'));
}

/**
 * Connects as the pool does, but takes none of its connections. Work inside a hold may use all of those, and the hold must
 * still be renewed and released.
 */
export function endpointOfPool(pool: unknown): Endpoint {
  const { Client: PoolClient, options } = Object(pool) as Partial<PoolInsides>;
  if (typeof PoolClient !== 'function' || typeof options !== 'object') {
    throw new TypeError('pool must be a Pool of the package pg; for anything else, give url');
  }
  return {
    // The pool hides the password from a copy of its options.
    newClient: (overrides) => new PoolClient({ ...options, password: options.password, ...overrides }),
    onConnect: options.onConnect,
    hasOwnStream: options.stream !== undefined,
  };
}

/** One for each of the endpoint's hosts. They are for connecting from another thread. */
export function configsOf(endpoint: Endpoint | undefined): ClientConfig[] {
  return endpoint ? [configOf(endpoint), ...configsOf(endpoint.next)] : [];
}

/** What `pg` makes of an endpoint's settings, its own defaults and the environment. */
function configOf({ newClient, onConnect, hasOwnStream }: Endpoint): ClientConfig {
  if (onConnect || hasOwnStream)
    throw new Error("the pool's onConnect or stream is a function, which cannot be copied");
  const client = newClient({}) as PgClient & { connectionParameters: ClientConfig; enableChannelBinding?: boolean };
  // The application may have another copy of `pg`, so the class is known by its name.
  if (client.constructor.name !== Client.name) throw new Error('the pool has a Client class of its own');
  const { connectionParameters, password, enableChannelBinding } = client;
  const { ssl } = connectionParameters;
  // `pg` hides the password and the private key from a copy.
  const tls = typeof ssl === 'object' ? { ...ssl, key: ssl.key } : ssl;
  return { ...connectionParameters, password, ssl: tls, enableChannelBinding } as ClientConfig;
}

export function endpointOfConfigs([config, ...others]: ClientConfig[]): Endpoint | undefined {
  return (
    config && { newClient: (overrides) => new Client({ ...config, ...overrides }), next: endpointOfConfigs(others) }
  );
}
