// Processes of each release run beside today's on one store, as they do in the middle of a deploy or a rollback.
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Actor,
  Installation,
  Peer,
  RELEASES,
  startEtcd,
  startPostgres,
  startRedis,
  temporaryFolder,
  until,
} from '@fairlock/testbed';
import { PUSH_ONLY } from '@fairlock/testbed/vitest';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const HOUR_MS = 3_600_000;
const [redis, postgres, etcd] = await Promise.all([startRedis(), startPostgres(), startEtcd()]);
const files = temporaryFolder();
afterAll(async () => {
  await Promise.all([redis.stop(), postgres.stop(), etcd.stop()]);
  rmSync(files, { recursive: true, force: true, maxRetries: 5 });
});

/** PostgreSQL's tables and routines are shared by all prefixes, so only a new database is empty. */
async function newDatabase(name: string): Promise<string> {
  await postgres.sql(`CREATE DATABASE "${name}"`);
  return Object.assign(new URL(postgres.url), { pathname: name }).href;
}

/** `optionsFor` gives a driver's options for an empty part of its store. */
const stores = [
  { store: 'redis', leaseMs: 1_000, optionsFor: (prefix: string) => ({ url: redis.url, prefix }) },
  { store: 'postgres', leaseMs: 1_000, optionsFor: async (part: string) => ({ url: await newDatabase(part) }) },
  { store: 'etcd', leaseMs: 2_000, optionsFor: (prefix: string) => ({ hosts: etcd.host, prefix }) },
  { store: 'sqlite', leaseMs: 1_000, optionsFor: (part: string) => ({ path: join(files, `${part}.db`) }) },
] as const;

const pairings = RELEASES.flatMap((release) => {
  const [old, today] = [Installation.of(release), Installation.today];
  return stores.flatMap((store) => [
    { ...store, title: `${store.store}, ${release.version} and then today's`, first: old, second: today },
    { ...store, title: `${store.store}, today's and then ${release.version}`, first: today, second: old },
  ]);
});

const queued = (actor: Actor, name: string, tickets: number) =>
  until(`${name} has ${tickets} tickets`, async () => (await actor.inspect(name)).length === tickets);

const expectRising = (tokens: number[]) => expect(tokens).toEqual([...new Set(tokens)].sort((a, b) => a - b));

for (const { title, store, leaseMs, optionsFor, first, second } of pairings) {
  describe.concurrent(title, () => {
    let options: object;
    const peers: Peer[] = [];
    const start = ({ folder }: Installation) => peers[peers.push(new Peer({ folder, store, options })) - 1]!;
    let [one, other]: Peer[] = [];
    /** Unless a test says otherwise nothing is renewed or rechecked, so only a push can wake a waiter. */
    const pair = (settings: object = PUSH_ONLY) => Promise.all([one!.actor(settings), other!.actor(settings)]);

    beforeAll(async () => {
      options = await optionsFor(randomUUID());
      [one, other] = [start(first), start(second)];
      // The first is the one that sets up the empty store.
      await (await one.actor(PUSH_ONLY)).tryAcquire('set-up');
      await other.actor(PUSH_ONLY);
    });
    afterAll(() => Promise.all(peers.map((peer) => peer.kill())));

    test('each process has loaded its own core and driver, and no other', async () => {
      const [a, b] = await pair();
      expect(await a.entryFiles()).toEqual([first.intended('core'), first.intended(store)]);
      expect(await b.entryFiles()).toEqual([second.intended('core'), second.intended(store)]);
      expect(first.intended('core')).not.toBe(second.intended('core'));
    });

    test('they lose no update to a file, and their tokens rise', async ({ onTestFinished }) => {
      const folder = temporaryFolder();
      onTestFinished(() => rmSync(folder, { recursive: true }));
      const file = join(folder, 'tokens.json');
      writeFileSync(file, '[]');
      // All queue behind a hold, so that they contend from the start.
      const [[gate], actors] = [await pair(), [...(await pair()), ...(await pair())]];
      await gate.acquire('count');
      const appending = Promise.all(actors.map((actor) => actor.append('count', file, 3, 10)));
      await until('all are waiting', async () => (await gate.inspect('count')).length > actors.length);
      await gate.release();
      await appending;
      const tokens = JSON.parse(readFileSync(file, 'utf8'));
      expect(tokens).toHaveLength(120);
      expectRising(tokens);
    });

    test('they keep one order, and wake each other by push', async () => {
      const actors = (await Promise.all([pair(), pair(), pair()])).flat();
      const served: number[] = [];
      const turns: Promise<number>[] = [];
      for (const [place, actor] of actors.entries()) {
        turns.push(actor.acquire('order').finally(() => served.push(place)));
        await queued(actor, 'order', place + 1);
      }
      const queueOf = async (actor: Actor) =>
        (await actor.inspect('order')).map(({ state, label, callers, token }) => ({ state, label, callers, token }));
      expect(await queueOf(actors[0]!)).toEqual(await queueOf(actors[1]!));
      for (const [place, actor] of actors.entries()) {
        await turns[place];
        await queued(actor, 'order', actors.length - place);
        expect(served).toEqual([...actors.keys()].slice(0, place + 1));
        await actor.release();
      }
      expectRising(await Promise.all(turns));
    });

    test('a waiter that leaves lets nobody in early, and strands nobody', async () => {
      const [[holder, leaver], [last]] = await Promise.all([pair(), pair()]);
      await holder.acquire('leave');
      const leaving = leaver.acquire('leave');
      await queued(holder, 'leave', 2);
      const waiting = last.acquire('leave');
      await queued(holder, 'leave', 3);
      await leaver.close();
      await expect(leaving).rejects.toThrow('LockClosedError');
      await queued(holder, 'leave', 2);
      expect(await last.inspect('leave')).toMatchObject([{ state: 'held' }, { state: 'waiting' }]);
      await holder.release();
      await waiting;
    });

    test('they share among readers and within the permits, and no further', async () => {
      const [[a, b], [c, d]] = await Promise.all([pair(), pair()]);
      expect([await a.tryAcquire('read', 'read'), await b.tryAcquire('read', 'read')]).toEqual([true, true]);
      expect([await c.tryAcquire('read'), await d.tryAcquire('read')]).toEqual([false, false]);
      expect([await a.tryAcquire('pool', 2), await b.tryAcquire('pool', 2)]).toEqual([true, true]);
      expect([await c.tryAcquire('pool', 2), await d.tryAcquire('pool', 2)]).toEqual([false, false]);
    });

    test("the second sees the first's oncePer claim, after the first has closed too", async () => {
      const [a, b] = await pair();
      expect([await a.oncePer('cron', HOUR_MS), await b.oncePer('cron', HOUR_MS)]).toEqual([true, false]);
      await a.close();
      expect([await b.oncePer('cron', HOUR_MS), await b.oncePer('another', HOUR_MS)]).toEqual([false, true]);
    });

    test("the second adopts the first's pass, and waiters of both stay out until it releases", async () => {
      const [[sender, adopter], waiters] = await Promise.all([pair(), pair()]);
      const token = await sender.acquire('pass');
      const turns = waiters.map((waiter) => waiter.acquire('pass').finally(() => waiter.release()));
      await queued(sender, 'pass', 3);
      const pass = await sender.transfer(HOUR_MS);
      await sender.close();
      expect(await adopter.adopt(pass)).toBe(token);
      const waiting = { state: 'waiting' };
      expect(await adopter.inspect('pass')).toMatchObject([{ state: 'held', token }, waiting, waiting]);
      await adopter.release();
      for (const next of await Promise.all(turns)) expect(next).toBeGreaterThan(token);
    });

    test.each([true, false])('a period runs once when both fire together, with aligned: %s', async (aligned) => {
      const [a, b] = await pair();
      const periodMs = 600 * HOUR_MS;
      await until('no period is about to end', () => (Date.now() + 20_000) % periodMs > 20_000);
      for (const delayMs of [0, 2, 6]) {
        const fire = (actor: Actor) => actor.oncePer(`together ${aligned} ${delayMs}`, periodMs, aligned);
        // The releases differ in how soon they claim, so each round gives the second a later start.
        const ran = await Promise.all([fire(a), sleep(delayMs).then(() => fire(b))]);
        expect([...ran, await fire(a), await fire(b)].filter(Boolean)).toHaveLength(1);
      }
    });

    test('the second evicts the first, which is told', async () => {
      const [a, b] = await pair({ leaseMs: 3 * leaseMs });
      const token = await a.acquire('evict');
      expect(await b.forceRelease('evict')).toBe(true);
      await until('the holder is told', async () => (await a.state()) === 'evicted');
      expect(await b.acquire('evict')).toBeGreaterThan(token);
    });

    test('the second waits for as long as the first lives, and takes over when it is killed', async () => {
      const doomed = start(first);
      const settings = { leaseMs: Math.max(leaseMs, 2_000) };
      const [holder, waiter] = await Promise.all([doomed.actor(settings), other!.actor(settings)]);
      const token = await holder.acquire('kill');
      const next = waiter.acquire('kill');
      await queued(waiter, 'kill', 2);
      // Only renewals that the other side understands can keep the hold for this long.
      await sleep(1.5 * settings.leaseMs);
      expect(await holder.state()).toBe('held');
      expect(await waiter.inspect('kill')).toMatchObject([{ state: 'held', token }, { state: 'waiting' }]);
      await doomed.kill();
      expect(await next).toBeGreaterThan(token);
    });
  });
}

for (const release of RELEASES) {
  test.for(stores)(
    `$store: a process with turns that never pauses does not starve one of ${release.version}`,
    async ({ store, optionsFor }, { onTestFinished }) => {
      const options = await optionsFor(randomUUID());
      const peers = [Installation.today, Installation.of(release)].map(
        ({ folder }) => new Peer({ folder, store, options }),
      );
      onTestFinished(async () => void (await Promise.all(peers.map((peer) => peer.kill()))));
      const [busy, old] = [await peers[0]!.actor({ ...PUSH_ONLY, turnMs: 5 }), await peers[1]!.actor(PUSH_ONLY)];
      const spinning = busy.spin('turns');
      const tokens: number[] = [];
      while (tokens.length < 20) {
        await until('the busy process has a ticket', async () => (await old.inspect('turns')).length > 0);
        tokens.push(await old.acquire('turns'));
        await old.release();
      }
      expectRising(tokens);
      await busy.close();
      await expect(spinning, 'it was at work until now').rejects.toThrow(/LockClosedError|LockLostError/);
    },
  );
}

test('a release that is not in the git history is refused, with the way to get it', () => {
  const missing = { version: '0.0.0', commit: '1'.repeat(40) };
  expect(() => Installation.of(missing)).toThrow(/Release 0\.0\.0 .* git fetch --unshallow/);
});
