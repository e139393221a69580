import { mergeRequests, type Pending, StoreGrace } from '@fairlock/core';
import { failure, isCrossSlot } from './errors.js';
import { type Answer, encodeOperation, isAnswerTo, notUnderstood, type Operation, readLedgerNote } from './format.js';
import type { Ledgers } from './ledgers.js';
import type { RoutingProbe } from './routing.js';
import type { Transport } from './transport/transport.js';

type Batch = Pending<Operation, Answer>[];

/** Small enough that Redis works on one call while Node prepares the next. */
const MOST_IN_CALL = 32;

/**
 * Returns a function that runs one operation, and resolves with the script's answer to it. The operations of one tick
 * share script calls. Different locks share a call only when the endpoint is known to be one server.
 */
export function mergeIntoScriptCalls(
  transport: Transport,
  routing: RoutingProbe,
  ledgers: Ledgers,
  senderFor: (key: string) => string,
): (operation: Operation) => Promise<Answer> {
  const send = async (call: Batch): Promise<void> => {
    try {
      const { key } = (call[0] as Batch[number]).request;
      let argument = senderFor(key);
      for (const { request } of call) argument += encodeOperation(request);
      const keys = hasOneKey(call) ? [key] : call.map(({ request }) => request.key);
      const reply = await transport.runQueueScript(keys, argument);
      // The reply has a line for each operation, and a last one. With any other number, none can be matched to its operation.
      const lines = typeof reply === 'string' ? reply.split('\n') : [];
      const last = lines.pop() ?? '';
      const note = readLedgerNote(last);
      if (lines.length !== call.length || (last !== '' && !note)) throw notUnderstood(reply);
      const lookingUp = note && ledgers.accept(key, note);
      if (lookingUp) await lookingUp;
      settle(call, lines, note?.epoch);
    } catch (error) {
      if (isCrossSlot(error)) routing.forget();
      for (const pending of call) pending.reject(error);
    }
  };
  return mergeRequests((batch) => {
    if (routing.found === undefined && !hasOneKey(batch)) routing.findInBackground();
    for (const call of intoCalls(batch, routing.found === 'one-server')) void send(call);
  });
}

function hasOneKey(batch: Batch): boolean {
  return batch.every(({ request }) => request.key === batch[0]?.request.key);
}

/** Keeps the order of each key's operations. Keys are not grouped by slot, since a slot is split while it moves. */
function intoCalls(batch: Batch, mayMixKeys: boolean): Batch[] {
  if (batch.length === 1) return [batch];
  const calls: Batch[] = [];
  const filling = new Map<string, Batch>();
  for (const pending of batch) {
    const group = mayMixKeys ? '' : pending.request.key;
    let call = filling.get(group);
    if (!call || call.length === MOST_IN_CALL) {
      call = [];
      calls.push(call);
      filling.set(group, call);
    }
    call.push(pending);
  }
  return calls;
}

function settle(call: Batch, lines: string[], epoch: string | undefined): void {
  call.forEach((pending, index) => {
    const line = lines[index] as string;
    if (line.startsWith('error\t')) pending.reject(failure(new Error(line.slice('error\t'.length))));
    else if (/^grace\t\d+$/.test(line)) pending.reject(new StoreGrace(Number(line.slice('grace\t'.length))));
    else if (isAnswerTo(pending.request, line)) pending.resolve({ line, epoch });
    else pending.reject(notUnderstood(line));
  });
}
