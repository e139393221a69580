// What a crash costs, on any store that can tell which lockers are connected. The processes that die are real ones.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver, Locker, LockerOptions } from '@fairlock/core';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from './binaries.js';
import { type Actor, Peer, type PeerSetup } from './peer.js';
import { TcpProxy } from './proxy.js';
import { until } from './server.js';
import { lockerOn, PUSH_ONLY, queued, started } from './vitest.js';

/** A running store. Each test has one of its own, which `start` must stop when that test ends. */
export interface WatchfulStore {
  /** The port behind the tests' proxies. */
  readonly port: number;
  /** The options of a driver that connects to this port of loopback. They are sent as JSON. */
  options(port: number): object;
  /** Crashes the store and starts it again, with its data. */
  restart(): Promise<void>;
}

export interface DeadProcessTarget {
  readonly store: PeerSetup['store'];
  driver(options: object): Driver;
  start(): Promise<WatchfulStore>;
}

const NAME = 'job';
/** It outlasts every test, so a ticket that goes was not dropped for its lease. */
const LONG_LEASE = { leaseMs: 600_000 };
const TAKEOVER = { takeoverMs: 500 };
/** For a holder that must get through to the store again in time, even on a starved machine. */
const PATIENT_TAKEOVER = { takeoverMs: 3_000 };

/** The lockers and processes of one test. */
class Cast {
  readonly store: WatchfulStore;
  readonly #target: DeadProcessTarget;

  constructor(target: DeadProcessTarget, store: WatchfulStore) {
    this.store = store;
    this.#target = target;
  }

  driver(options: object = {}, port: number = this.store.port): Driver {
    return this.#target.driver({ ...this.store.options(port), ...options });
  }

  async locker(options?: object, settings: Partial<LockerOptions> = {}, port?: number): Promise<Locker> {
    const locker = lockerOn(this.driver(options, port), { ...LONG_LEASE, outageMs: 60_000, ...settings });
    await locker.ready();
    return locker;
  }

  async process(options: object = {}, settings: Partial<LockerOptions> = {}): Promise<[Peer, Actor]> {
    const driverOptions = { ...this.store.options(this.store.port), ...options };
    const peer = new Peer({ folder: ROOT, store: this.#target.store, options: driverOptions });
    onTestFinished(() => peer.kill());
    return [peer, await peer.actor({ ...LONG_LEASE, ...settings })];
  }

  /** Waits until the store says this of the connection of each ticket's locker, front first. */
  async untilConnected(...expected: (boolean | undefined)[]): Promise<void> {
    const session = this.driver().open({ ...LONG_LEASE, lockerId: 'observer', label: '', notify: () => {} });
    const look = async (): Promise<unknown> => (await session.inspectInDetail?.(NAME))?.map((t) => t.isConnected);
    try {
      await until(`the connections are ${expected}`, async () => String(await look()) === String(expected));
    } finally {
      await session.close();
    }
  }
}

/** Others ask for the lock all the while, which is what makes a store look at the holder. */
async function staysBusy(other: Locker, ms: number): Promise<void> {
  for (const end = performance.now() + ms; performance.now() < end; await sleep(50)) {
    expect(await other.lock(NAME).tryAcquire()).toBeNull();
  }
}

const CASES: Record<string, (cast: Cast) => Promise<void>> = {
  async 'ten killed waiters in ten processes are dropped together, with nobody asking'(cast) {
    const [holder, last] = [await cast.locker(), await cast.locker({}, PUSH_ONLY)];
    const processes = await Promise.all(Array.from({ length: 10 }, () => cast.process()));
    const hold = await holder.lock(NAME).acquire();
    for (const [, actor] of processes) void actor.acquire(NAME);
    await queued(holder, NAME, 11);
    const next = last.lock(NAME).acquire();
    await cast.untilConnected(...Array(12).fill(true));
    await Promise.all(processes.map(([peer]) => peer.kill()));
    await cast.untilConnected(true, ...Array(10).fill(false), true);
    await hold.release();
    // Each would be alone in some answer if they served their grace one after another.
    const lengths = new Set<number>();
    await until('the dead have gone', async () => {
      const { length } = await holder.inspect(NAME);
      lengths.add(length);
      return length === 1;
    });
    expect([...lengths].filter((length) => length !== 11)).toEqual([1]);
    expect((await next).token).toBeGreaterThan(hold.token);
  },

  async 'a killed waiter does not let the one behind it in beside the holder'(cast) {
    const [holder, last, [peer, actor]] = await Promise.all([cast.locker(), cast.locker(), cast.process()]);
    const hold = await holder.lock(NAME).acquire();
    void actor.acquire(NAME);
    await queued(holder, NAME, 2);
    const next = last.lock(NAME).run(() => hold.held);
    await cast.untilConnected(true, true, true);
    await peer.kill();
    await staysBusy(await cast.locker(), 1_200);
    await hold.release();
    expect(await next).toBe(false);
  },

  async 'a killed holder with takeoverMs is replaced, and so are the tickets that it had waiting'(cast) {
    const [waiter, [peer, actor]] = await Promise.all([cast.locker(), cast.process(TAKEOVER)]);
    const token = await actor.acquire(NAME);
    for (const tickets of [2, 3]) {
      void actor.acquire(NAME, 10 - tickets);
      await queued(waiter, NAME, tickets);
    }
    const next = waiter.lock(NAME).acquire();
    await cast.untilConnected(true, true, true, true);
    await peer.kill();
    expect((await next).token).toBeGreaterThan(token);
  },

  async 'a killed holder without takeoverMs keeps its lease, whatever the waiter has'(cast) {
    const [other, [peer, actor]] = await Promise.all([cast.locker(TAKEOVER), cast.process()]);
    await actor.acquire(NAME);
    await cast.untilConnected(true);
    await peer.kill();
    await cast.untilConnected(false);
    await staysBusy(other, 1_500);
  },

  async "an absent holder's chained ticket is not taken for a dead waiter"(cast) {
    const [other, proxy] = await Promise.all([cast.locker(), started(TcpProxy.start(cast.store.port))]);
    const session = cast.driver({}, proxy.port).open({ ...LONG_LEASE, lockerId: 'a', label: '', notify: () => {} });
    onTestFinished(() => session.close());
    await session.ready();
    const request = { name: NAME, callers: 1, weight: 1, limit: 1, onlyIfAdmitted: false };
    for (const id of ['a-1', 'a-2']) await session.enqueue({ ...request, id });
    await cast.untilConnected(true, true);
    // The locker may have passed the lock to its second ticket, and be working under it.
    proxy.refuses = true;
    proxy.reset();
    await cast.untilConnected(false, false);
    await other.forceRelease(NAME, { token: (await other.inspect(NAME))[0]?.token ?? 0 });
    await staysBusy(other, 1_500);
  },

  async 'a holder whose connections are reset and come back keeps its hold'(cast) {
    const proxy = await started(TcpProxy.start(cast.store.port));
    const [holder, other] = await Promise.all([cast.locker(PATIENT_TAKEOVER, {}, proxy.port), cast.locker(TAKEOVER)]);
    const hold = await holder.lock(NAME).acquire();
    await cast.untilConnected(true);
    proxy.refuses = true;
    proxy.reset();
    await cast.untilConnected(false);
    expect(await other.lock(NAME).tryAcquire()).toBeNull();
    proxy.refuses = false;
    await staysBusy(other, PATIENT_TAKEOVER.takeoverMs + 500);
    expect(hold.held).toBe(true);
  },

  async 'a holder that is cut off gives up its hold before the next begins'(cast) {
    const proxy = await started(TcpProxy.start(cast.store.port));
    const [holder, other] = await Promise.all([cast.locker(TAKEOVER, {}, proxy.port), cast.locker(TAKEOVER)]);
    const hold = await holder.lock(NAME).acquire();
    const next = other.lock(NAME).run(() => hold.held);
    await cast.untilConnected(true, true);
    proxy.refuses = true;
    proxy.reset();
    expect(await next).toBe(false);
    proxy.refuses = false;
  },

  async 'a paused holder keeps its hold'(cast) {
    const [other, [peer, actor]] = await Promise.all([cast.locker(TAKEOVER), cast.process(TAKEOVER)]);
    await actor.acquire(NAME);
    await cast.untilConnected(true);
    peer.signal('SIGSTOP');
    await staysBusy(other, 1_500);
    peer.signal('SIGCONT');
    expect(await actor.state()).toBe('held');
  },

  async 'a restart of the store evicts nobody, however late they reconnect'(cast) {
    const proxy = await started(TcpProxy.start(cast.store.port));
    const [other, waiter] = await Promise.all([cast.locker(TAKEOVER), cast.locker({}, {}, proxy.port)]);
    const [peer, actor] = await cast.process(TAKEOVER);
    const token = await actor.acquire(NAME);
    const next = waiter.lock(NAME).acquire();
    await cast.untilConnected(true, true);
    const tokens = async (): Promise<number[]> => (await other.inspect(NAME)).map((ticket) => ticket.token);
    const before = await tokens();
    peer.signal('SIGSTOP');
    proxy.refuses = true;
    await cast.store.restart();
    await staysBusy(other, 1_500);
    expect(await tokens()).toEqual(before);
    await other.forceRelease(NAME, { token });
    await staysBusy(other, 1_000);
    proxy.refuses = false;
    expect((await next).token).toBe(before[1]);
  },

  async 'a holder that reconnects after a restart keeps its hold, and is replaced if it then dies'(cast) {
    const [other, [peer, actor]] = await Promise.all([cast.locker(), cast.process({ takeoverMs: 10_000 })]);
    const token = await actor.acquire(NAME);
    await cast.untilConnected(true);
    await cast.store.restart();
    await cast.untilConnected(true);
    expect(await actor.state()).toBe('held');
    await peer.kill();
    expect((await other.lock(NAME).acquire()).token).toBeGreaterThan(token);
  },

  async 'close with work still running is not a death'(cast) {
    const [closing, other] = await Promise.all([cast.locker(TAKEOVER), cast.locker(TAKEOVER)]);
    await closing.lock(NAME).acquire();
    await cast.untilConnected(true);
    await closing.close({ graceMs: 0 });
    await staysBusy(other, 1_500);
  },

  async "a killed winner's claim to a period stays"(cast) {
    const [other, [peer, actor]] = await Promise.all([cast.locker(TAKEOVER), cast.process(TAKEOVER)]);
    expect(await actor.oncePer(NAME, 600_000)).toBe(true);
    await peer.kill();
    for (let firing = 0; firing < 6; firing++) {
      expect((await other.oncePer(NAME, 600_000, () => {}, { aligned: false })).ran).toBe(false);
      await sleep(250);
    }
  },
};

/** Declares the tests. They take about a minute, so call it from a slow test file. */
export function testDeadProcesses(target: DeadProcessTarget): void {
  for (const [name, play] of Object.entries(CASES))
    test(name, async () => play(new Cast(target, await target.start())));
}
