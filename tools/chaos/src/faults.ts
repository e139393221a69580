import { setTimeout as sleep } from 'node:timers/promises';
import type { TcpProxy } from '@fairlock/testbed';
import { anyOf, type Client } from './client.js';
import { type Cut, now } from './history.js';
import type { LockName } from './locks.js';
import type { Store } from './stores.js';

/** Resolves when the fault is over. */
export type Fault = () => Promise<unknown>;

export const KILLS = ['SIGKILL', 'SIGKILL of a waiter', 'SIGKILL with takeoverMs'] as const;

/** A holder keeps the lock this long while a waiter is killed, so that the waiter is dead before its turn comes. */
const WAITER_DYING_MS = 50;

function inHold(victim: Client, strike: () => void, lock?: LockName): Promise<void> {
  return victim.inNextHold(() => void strike(), lock);
}

/** Every kind of fault that can strike these clients and their store. Those that end a connection add to `cuts`. */
export function faultsOf(
  store: Store,
  clients: Client[],
  locks: readonly LockName[],
  leaseMs: number,
  cuts: Cut[],
): Record<string, Fault> {
  const withTakeover = clients.filter(({ takeoverMs }) => takeoverMs !== undefined);
  const withoutTakeover = clients.filter(({ takeoverMs }) => takeoverMs === undefined);
  const on = (among: Client[], fault: (victim: Client) => Promise<unknown>): Fault => {
    return () => fault(anyOf(among));
  };
  // Most outlast the lease and its expiry, and some end just before or around it.
  const someMs = (): number => leaseMs * (Math.random() < 0.7 ? 2 : 0.5 + Math.random());
  const kill = (victim: Client): Promise<void> => inHold(victim, () => victim.restart());
  const freeze = (lock: LockName): Fault =>
    on(clients, async (victim) => {
      await inHold(victim, () => victim.signal('SIGSTOP'), lock);
      await sleep(2 * leaseMs);
      victim.signal('SIGCONT');
    });
  const reset = (victim: Client): void => {
    const { id, takeoverMs } = victim;
    if (takeoverMs !== undefined) cuts.push({ client: id, from: now() + takeoverMs, until: now() + leaseMs });
    for (const proxy of victim.proxies) proxy.reset();
  };
  const onProxies = (begin: Partial<TcpProxy>, end: Partial<TcpProxy>): Fault =>
    on(clients, async (victim) => {
      await inHold(victim, () => victim.proxies.map((proxy) => Object.assign(proxy, begin)));
      await sleep(someMs());
      for (const proxy of victim.proxies) Object.assign(proxy, end);
    });

  const ofClients: Record<string, Fault> = {
    SIGKILL: on(withoutTakeover, kill),
    'SIGKILL of a waiter': on(withoutTakeover, (victim) =>
      anyOf(clients.filter((client) => client !== victim)).inNextHold(() => {
        victim.restart();
        return WAITER_DYING_MS;
      }),
    ),
    SIGSTOP: freeze('plain'),
    ...(locks.includes('wallet') && { 'SIGSTOP in a deposit': freeze('wallet') }),
    'SIGSTOP at random': on(clients, async (victim) => {
      victim.signal('SIGSTOP');
      await sleep(someMs());
      victim.signal('SIGCONT');
    }),
    'blocked event loop': on(clients, async (victim) => {
      const ms = someMs();
      await victim.inNextHold(() => ms);
      await sleep(ms);
    }),
  };
  const ofNetwork: Record<string, Fault> = {
    delay: onProxies({ delayMs: leaseMs / 4 }, { delayMs: 0 }),
    reset: on(clients, (victim) => inHold(victim, () => reset(victim))),
    'silent drop': onProxies({ isSilent: true }, { isSilent: false }),
  };
  const ofTakeover: Record<string, Fault> = {
    'SIGKILL with takeoverMs': on(withTakeover, kill),
    // The one case that `takeoverMs` gives up. The pause is shorter than the lease, so other clients must come through it.
    'reset while paused': on(clients, async (victim) => {
      await inHold(victim, () => {
        victim.signal('SIGSTOP');
        reset(victim);
      });
      await sleep(Math.min(0.6 * leaseMs, 2_000));
      victim.signal('SIGCONT');
    }),
  };
  const hasNetwork = clients.some(({ proxies }) => proxies.length > 0);
  return { ...ofClients, ...(hasNetwork && ofNetwork), ...(store.hasTakeover && ofTakeover), ...store.faults };
}
