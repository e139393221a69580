import { StoreRefusal } from '@fairlock/core';
import { Connection, type Source } from './connection.js';
import { readKeys } from './reads.js';

/**
 * Finds out, once for each locker, whether the hosts are members of one cluster. If they are not, each would grant the lock.
 *
 * It writes a key through the locker's own member, and reads it through every host. Cluster ids would not do, because
 * servers that were each started alone with the default flags all have the same one.
 */
export class HostCheck {
  readonly #connection: Connection;
  readonly #hosts: Connection[];
  readonly #key: Buffer;
  #running: Promise<void> | undefined;
  #hasPassed: boolean;
  #refusal: StoreRefusal | undefined;

  constructor(source: Source, connection: Connection, key: Buffer, leaseMs: number) {
    const own = 'hosts' in source && source.hosts.length > 1 ? source : undefined;
    this.#connection = connection;
    this.#hosts = own?.hosts.map((host) => new Connection({ ...own, hosts: [host] }, leaseMs, () => {})) ?? [];
    this.#key = key;
    this.#hasPassed = own === undefined;
  }

  /** If so, `pass` has nothing to do, and a request that does not await it goes with the others of its tick. */
  get isClear(): boolean {
    return this.#hasPassed && this.#refusal === undefined;
  }

  /** Call it before a ticket is put. The key goes on `lease`, so that a crash does not leave it behind. */
  async pass(lease: () => Promise<string>): Promise<void> {
    if (!this.#hasPassed) {
      this.#running ??= this.#run(lease).finally(() => {
        this.#running = undefined;
      });
      await this.#running;
    }
    if (this.#refusal) throw this.#refusal;
  }

  close(): void {
    for (const host of this.#hosts) host.close();
  }

  /** Two majorities share a host, so once most hosts have the key, no locker need wait for one that is silent. */
  async #run(lease: () => Promise<string>): Promise<void> {
    const put = { key: this.#key, lease: await lease() };
    await this.#connection.call('write', (etcd) => etcd.kv.put(put));
    await new Promise<void>((resolve) => {
      let agreeing = 0;
      const asking = this.#hosts.map(async (host) => {
        if ((await this.#ask(host)) && ++agreeing > this.#hosts.length / 2) resolve();
      });
      void Promise.allSettled(asking).then(() => {
        resolve();
        this.close();
        // If this fails, the key goes with the lease.
        this.#connection.call('write', (etcd) => etcd.kv.deleteRange({ key: this.#key })).catch(() => {});
      });
    });
    this.#hasPassed = true;
  }

  /** Resolves to whether the host has the key. A host that cannot be asked proves nothing. */
  async #ask(host: Connection): Promise<boolean> {
    const hasKey = async (through: Connection): Promise<boolean> =>
      (await readKeys(through, { key: this.#key, range_end: Buffer.concat([this.#key, Buffer.of(0)]) })).length > 0;
    if (await hasKey(host)) return true;
    // The key may only have gone with its lease.
    if (await hasKey(this.#connection)) {
      this.#refusal = new StoreRefusal('The etcd hosts are not members of one cluster, so each could grant a lock');
    }
    return false;
  }
}
