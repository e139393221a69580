import assert from 'node:assert/strict';
import { NO_LIMIT, type TicketRequest } from '@fairlock/core';
import fc from 'fast-check';
import type { Cases, Client, Scene } from '../scene.js';

interface Ticket extends TicketRequest {
  readonly client: Client;
  readonly token: number;
  /** Its locker was told that it waits, so a grant is owed a notice. */
  awaitsGrant: boolean;
  hasHeld: boolean;
}

/** `which` picks among everything that was ever sent, so many steps are repeats and late copies. */
const STEP = fc.record({
  action: fc.constantFrom('new', 'new', 'new', 'again', 'renew', 'leave', 'leave', 'evict'),
  which: fc.nat(),
  callers: fc.constantFrom(1, 1, 3, 1_024),
  share: fc.constantFrom<[number, number]>([1, 1], [1, 1], [1, NO_LIMIT], [1, 2], [1, 3], [2, 3]),
  onlyIfAdmitted: fc.constantFrom(false, false, false, true),
});

type Step = typeof STEP extends fc.Arbitrary<infer T> ? T : never;

/** One lock as a plain array, played beside the driver. It uses none of core's code. */
class Model {
  readonly #scene: Scene;
  readonly #clients: Client[];
  readonly #name: string;
  readonly #sent: { client: Client; request: TicketRequest }[] = [];
  readonly #known: Ticket[] = [];
  #queue: Ticket[] = [];
  #lastToken = -1;

  constructor(scene: Scene, clients: Client[], name: string) {
    this.#scene = scene;
    this.#clients = clients;
    this.#name = name;
  }

  async play(steps: Step[]): Promise<void> {
    for (const step of steps) {
      await this.#perform(step);
      await this.#compare();
    }
    for (const { name, id, token, type } of this.#clients.flatMap(({ notices }) =>
      notices.filter((n) => n.type !== 'missed'),
    )) {
      if (name !== this.#name) continue;
      const ticket = this.#known.find((each) => each.id === id && each.token === token);
      assert.ok(ticket && (type === 'granted' ? ticket.hasHeld : !this.#queue.includes(ticket)), `"${type}" is true`);
    }
  }

  #admits(queue: TicketRequest[]): boolean {
    return queue.reduce((sum, { weight }) => sum + weight, 0) <= Math.min(...queue.map(({ limit }) => limit));
  }

  #stateOf(ticket: Ticket): string {
    const place = this.#queue.indexOf(ticket);
    if (place < 0) return 'gone';
    return this.#admits(this.#queue.slice(0, place + 1)) ? 'held' : 'waiting';
  }

  async #perform({ action, which, callers, share: [weight, limit], onlyIfAdmitted }: Step): Promise<void> {
    const pick = <T>(among: T[]): T | undefined => among[which % among.length];
    const client = pick(this.#clients);
    if (action === 'new' && client) {
      const request = client.request({ name: this.#name, callers, weight, limit, onlyIfAdmitted });
      this.#sent.push({ client, request });
      return this.#enqueue(client, request);
    }
    const [sent, ticket] = [pick(this.#sent), pick(this.#known)];
    if (action === 'again' && sent) return this.#enqueue(sent.client, sent.request);
    if (!ticket || !client) return;
    const { name, id, token } = ticket;
    if (action === 'renew') {
      assert.equal((await ticket.client.session.renew({ name, id, token })).state, this.#stateOf(ticket));
    } else if (action === 'leave') {
      await ticket.client.session.leave({ name, id });
      this.#queue = this.#queue.filter((each) => each.id !== id);
    } else {
      await client.session.evict({ name, id, token });
      this.#queue = this.#queue.filter((each) => each !== ticket);
    }
  }

  async #enqueue(client: Client, request: TicketRequest): Promise<void> {
    const answer = await client.session.enqueue(request);
    let ticket = this.#queue.find(({ id }) => id === request.id);
    const isBusy = !ticket && request.onlyIfAdmitted && !this.#admits([...this.#queue, request]);
    assert.equal(answer.state === 'busy', isBusy, 'a try is busy exactly when it is not admitted');
    if (answer.state === 'busy') return;
    if (!ticket) {
      assert.ok(answer.token > this.#lastToken, 'a new ticket has a new token');
      this.#lastToken = answer.token + request.callers - 1;
      ticket = { ...request, client, token: answer.token, awaitsGrant: false, hasHeld: false };
      this.#queue.push(ticket);
      this.#known.push(ticket);
    }
    assert.equal(answer.token, ticket.token);
    // An answer of "waiting" may be out of date, and so may its ticket ahead, as long as a notice follows.
    ticket.awaitsGrant = answer.state === 'waiting';
    if (answer.state === 'held') assert.equal(this.#stateOf(ticket), 'held');
    const skipped = this.#queue.find(({ token }) => token > (answer.ahead?.token ?? Infinity) && token < answer.token);
    assert.equal(skipped, undefined, 'no ticket is between a ticket and the one ahead of it');
  }

  async #compare(): Promise<void> {
    const stored = (await this.#clients[0]?.session.inspect(this.#name)) ?? [];
    assert.deepEqual(
      stored.map(({ id, token, callers, state }) => [id, token, callers, state]),
      this.#queue.map((ticket) => [ticket.id, ticket.token, ticket.callers, this.#stateOf(ticket)]),
    );
    for (const ticket of this.#queue.filter((each) => this.#stateOf(each) === 'held')) {
      ticket.hasHeld = true;
      if (!ticket.awaitsGrant) continue;
      await this.#scene.until('an admitted ticket is told', () =>
        ticket.client.notices.some((n) => n.type === 'granted' && n.id === ticket.id && n.token === ticket.token),
      );
    }
  }
}

export const modelCases: Cases = {
  async 'random operations, repeats and late copies give the answers of a plain model'(scene) {
    const clients = await Promise.all([scene.client(), scene.client(), scene.client()]);
    let names = 0;
    // Four locks at once, so that their operations are merged.
    const locks = fc.array(fc.array(STEP, { maxLength: 30, size: 'max' }), { minLength: 4, maxLength: 4 });
    const property = fc.asyncProperty(locks, async (each) => {
      await Promise.all(each.map((steps) => new Model(scene, clients, `model ${names++}`).play(steps)));
    });
    await fc.assert(property, { seed: 20_261_225, numRuns: 40 });
  },
};
