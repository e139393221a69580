import { checkOptions, checkText, DRIVER_CONTRACT, type Driver, LockStoreError } from '@fairlock/core';
import type { KeeperSettings } from './fairlock-keeper.js';
import { EtcdSession } from './session.js';
import { borrowClient, optionsOf } from './transport/borrowed-client.js';
import type { Etcd3, IOptions } from './transport/types.js';

/** Where etcd is: either `hosts`, with any of etcd3's other options, or a `client` of your own. */
export type EtcdDriverOptions = {
  /** Goes before every key, and should end in `/`. Default `fairlock/`. */
  prefix?: string;
} & (
  | (IOptions & { client?: undefined })
  | {
      /** An `Etcd3` of yours, which the driver borrows and leaves open. */
      client: Etcd3;
      hosts?: undefined;
    }
);

const CLIENT_OPTIONS = [
  'hosts',
  'credentials',
  'auth',
  'grpcOptions',
  'defaultCallOptions',
  'faultHandling',
  'dialTimeout',
];

/**
 * The driver that keeps locks in etcd. Pass it to `createLocker`, and give it every member of the cluster.
 *
 * @example
 * createLocker({ driver: etcdDriver({ hosts: ['10.0.0.1:2379', '10.0.0.2:2379', '10.0.0.3:2379'] }) });
 */
export function etcdDriver(options: EtcdDriverOptions): Driver {
  checkOptions('etcdDriver', options, ['prefix', ...(options?.client ? ['client'] : ['client', ...CLIENT_OPTIONS])]);
  const { prefix = 'fairlock/', client, ...own } = options;
  checkText('prefix', prefix);
  const source =
    client === undefined
      ? { hosts: checkHosts(own.hosts), options: own as IOptions }
      : { borrowed: borrowClient(client) };
  const settings = (): KeeperSettings => {
    // The keeper's client has no retries of its own, so it needs no policy for them.
    const { faultHandling, hosts = '127.0.0.1:2379', ...others } = client ? optionsOf(client) : (own as IOptions);
    return { prefix, hosts: checkHosts(hosts), options: { ...others, hosts } };
  };
  return {
    contract: DRIVER_CONTRACT,
    open: (locker) => new EtcdSession(source, prefix, locker),
    keeper: { folder: () => __dirname, settings, sharesLease: true },
  };
}

/** Takes them as etcdctl's --endpoints does too. The message never repeats a host, which may have a password in it. */
function checkHosts(given: unknown): string[] {
  const list = [given].flat();
  if (list.length === 0 || list.some((each) => typeof each !== 'string')) {
    throw new TypeError("etcdDriver takes a client, or hosts such as ['127.0.0.1:2379']");
  }
  const hosts = list.flatMap((each) => String(each).split(',')).map((each) => each.trim());
  return hosts.map((host) => {
    const match = /^(https?:\/\/)?([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?\/?$/i.exec(host);
    if (match) return `${match[1]?.toLowerCase() ?? ''}${match[2]}${match[3] ?? ':2379'}`;
    const message = 'An etcd host is wrong: it must be [http[s]://]host[:port], with any password in auth';
    throw new LockStoreError(undefined, message, new TypeError('Invalid URL'));
  });
}
