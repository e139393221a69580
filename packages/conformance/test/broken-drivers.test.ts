import { conformanceCases } from '@fairlock/conformance';
import { type Driver, memoryDriver, type Session, type SessionOptions, type TicketRequest } from '@fairlock/core';
import { describe, expect, test } from 'vitest';

type Breakage = (store: Driver, options: SessionOptions, shared: Map<string, any>) => Session;

const unbroken: Breakage = (store, options) => store.open(options);

/** Puts a newcomer ahead of those that wait, which keep their ids and tokens and notice nothing. */
const barges: Breakage = (store, options, tickets) => {
  const session = store.open({
    ...options,
    notify: (n) => options.notify(n.type === 'missed' ? n : { ...n, token: tickets.get(n.id).token }),
  });
  return {
    ...session,
    enqueue: async (request) => {
      const waiting = (await session.inspect(request.name)).filter(({ state }) => state === 'waiting');
      const passed = waiting.map(({ id }) => tickets.get(id));
      for (const each of passed) await each.session.leave(each.request);
      const answer: any = await session.enqueue(request);
      tickets.set(request.id, { session, request, token: answer.token, stored: answer.token });
      for (const each of passed) each.stored = (await each.session.enqueue(each.request)).token;
      return { ...answer, ahead: undefined };
    },
    renew: (ticket) => session.renew({ ...ticket, token: tickets.get(ticket.id).stored }),
  };
};

/** Forgets its counter when a queue empties. */
const reusesTokens: Breakage = (store, options, bases) => {
  const base = (name: string) => bases.get(name);
  const session = store.open({
    ...options,
    notify: (n) => options.notify(n.type === 'missed' ? n : { ...n, token: n.token - base(n.name) }),
  });
  return {
    ...session,
    enqueue: async (request) => {
      const answer = await session.enqueue(request);
      if (answer.state === 'busy') return answer;
      if (answer.state === 'held') bases.set(request.name, answer.token - 1);
      return { ...answer, token: answer.token - base(request.name), ahead: undefined };
    },
    renew: (ticket) => session.renew({ ...ticket, token: ticket.token + base(ticket.name) }),
  };
};

const revives: Breakage = (store, options) => {
  const session = store.open(options);
  const requests = new Map<string, TicketRequest>();
  return {
    ...session,
    enqueue: (request) => session.enqueue(requests.set(request.id, request).get(request.id)!),
    renew: async (ticket) => {
      const answer = await session.renew(ticket);
      return answer.state === 'gone' ? (session.enqueue(requests.get(ticket.id)!) as any) : answer;
    },
  };
};

const dropsNotices: Breakage = (store, options) => store.open({ ...options, notify: () => {} });

function play(breakage: Breakage, name: string, patienceMs: number) {
  const [store, shared] = [memoryDriver(), new Map()];
  const driver = () => ({ ...store, open: (options: SessionOptions) => breakage(store, options, shared) });
  return conformanceCases({ driver }, { patienceMs })
    .find((each) => each.name.startsWith(name))!
    .run();
}

describe.concurrent.each([
  ['lets newcomers barge', barges, 'contract: tickets queue in order', /Still waiting.*granted/],
  ['lets newcomers barge', barges, 'mutex: callers are served in the order', /Still waiting/],
  ['reuses tokens', reusesTokens, 'contract: a ticket reserves a token', /is larger than/],
  ['reuses tokens', reusesTokens, 'mutex: when a release resolves', /is larger than/],
  ['revives on renewal', revives, 'contract: a renewal never revives', /'gone'/],
  ['drops notices', dropsNotices, 'contract: tickets queue in order', /Still waiting.*granted/],
  ['drops notices', dropsNotices, 'mutex: a release wakes the next by push', /Still waiting/],
])('a driver that %s', (_, breakage, name, message) => {
  test(`fails "${name}", which passes when it is mended`, async () => {
    await play(unbroken, name, 60_000);
    await expect(play(breakage, name, 5_000)).rejects.toThrow(message);
  });
});
