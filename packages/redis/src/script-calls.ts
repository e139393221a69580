import { mergeRequests, type Pending, StoreGrace } from '@fairlock/core';
import { failure, isCrossSlot } from './errors.js';
import { type Answer, encodeOperation, isAnswerTo, notUnderstood, type Operation } from './format.js';
import type { Ledgers } from './ledgers.js';
import type { RoutingProbe } from './routing.js';
import type { Transport } from './transport/transport.js';

/** An operation, and what to make of the script's answer to it. */
export interface ScriptRequest<T = unknown> extends Operation {
  read(answer: Answer): T | Promise<T>;
}

type Batch = Pending<ScriptRequest, unknown>[];

/** How many operations fill a call. To split fewer would cost more than it saves, and more would keep Redis's other clients waiting. */
const IN_CALL = { fewest: 16, most: 64 };

/**
 * Returns a function that runs one operation. The operations of one tick share script calls.
 * Different locks share a call only when the endpoint is known to be one server.
 */
export function mergeIntoScriptCalls(
  transport: Transport,
  routing: RoutingProbe,
  ledgers: Ledgers,
  senderFor: (key: string) => string,
): <T>(request: ScriptRequest<T>) => Promise<T> {
  /** How many operations have been sent and not answered. */
  let unanswered = 0;
  const fail = (call: Batch, error: unknown): void => {
    if (isCrossSlot(error)) routing.forget();
    for (const pending of call) pending.reject(error);
  };
  const onReply = (call: Batch, key: string, reply: unknown): void => {
    try {
      // The reply has a line for each operation, and a last one. With any other number, none can be matched to its operation.
      const lines = typeof reply === 'string' ? reply.split('\n') : [];
      const last = lines.pop() ?? '';
      const note = last === '' ? undefined : ledgers.read(last);
      if (lines.length !== call.length || (last !== '' && !note)) throw notUnderstood(reply);
      const lookingUp = note && ledgers.accept(key, note);
      if (lookingUp) lookingUp.then(() => settle(call, lines, note.epoch)).catch((error) => fail(call, error));
      else settle(call, lines, note?.epoch);
    } catch (error) {
      fail(call, error);
    }
  };
  const send = (call: Batch): void => {
    const { key } = (call[0] as Batch[number]).request;
    let argument = senderFor(key);
    for (const { request } of call) argument += encodeOperation(request);
    const keys = hasOneKey(call) ? [key] : call.map(({ request }) => request.key);
    const replying = transport.runQueueScript(keys, argument);
    unanswered += call.length;
    replying.then(
      (reply) => {
        unanswered -= call.length;
        onReply(call, key, reply);
      },
      (error) => {
        unanswered -= call.length;
        fail(call, error);
      },
    );
  };
  return mergeRequests((batch: Batch) => {
    if (batch.length === 1) return send(batch);
    if (routing.found === undefined && !hasOneKey(batch)) routing.findInBackground();
    // Redis and Node take turns on each operation. Neither is idle if each has half of those that are under way.
    const size = Math.min(Math.max(Math.ceil((unanswered + batch.length) / 2), IN_CALL.fewest), IN_CALL.most);
    for (const call of intoCalls(batch, size, routing.found === 'one-server')) send(call);
  }) as <T>(request: ScriptRequest<T>) => Promise<T>;
}

function hasOneKey(batch: Batch): boolean {
  return batch.length === 1 || batch.every(({ request }) => request.key === batch[0]?.request.key);
}

/** Keeps the order of each key's operations. Keys are not grouped by slot, since a slot is split while it moves. */
function intoCalls(batch: Batch, size: number, mayMixKeys: boolean): Batch[] {
  const calls: Batch[] = [];
  const filling = new Map<string, Batch>();
  for (const pending of batch) {
    const group = mayMixKeys ? '' : pending.request.key;
    let call = filling.get(group);
    if (!call || call.length === size) {
      call = [];
      calls.push(call);
      filling.set(group, call);
    }
    call.push(pending);
  }
  return calls;
}

function settle(call: Batch, lines: string[], epoch: string | undefined): void {
  call.forEach(({ request, resolve, reject }, index) => {
    const line = lines[index] as string;
    try {
      if (line.startsWith('error\t')) throw failure(new Error(line.slice('error\t'.length)));
      if (line.startsWith('grace\t')) throw readGrace(line);
      if (!isAnswerTo(request, line)) throw notUnderstood(line);
      resolve(request.read({ line, epoch }));
    } catch (error) {
      reject(error);
    }
  });
}

function readGrace(line: string): Error {
  const opensInMs = line.slice('grace\t'.length);
  return /^\d+$/.test(opensInMs) ? new StoreGrace(Number(opensInMs)) : notUnderstood(line);
}
