import { mergeRequests, type Pending } from '@fairlock/core';
import { failure, isCrossSlot } from './errors.js';
import { encodeOperation, isAnswerTo, notUnderstood, type Operation } from './format.js';
import type { RoutingProbe } from './routing.js';
import type { Transport } from './transport/transport.js';

type Batch = Pending<Operation, string>[];

/** Small enough that Redis works on one call while Node prepares the next. */
const MOST_IN_CALL = 32;

/**
 * Returns a function that runs one operation, and resolves with the script's answer to it. The operations of one tick
 * share script calls. Different locks share a call only when the endpoint is known to be one server.
 */
export function mergeIntoScriptCalls(
  transport: Transport,
  routing: RoutingProbe,
  senderFor: (key: string) => string,
): (operation: Operation) => Promise<string> {
  const send = (call: Batch): void => {
    const keys = call.map(({ request }) => request.key);
    let argument = senderFor(keys[0] ?? '');
    for (const { request } of call) argument += encodeOperation(request);
    transport.runQueueScript(hasOneKey(call) ? keys.slice(0, 1) : keys, argument).then(
      (reply) => settle(call, reply),
      (error: unknown) => {
        if (isCrossSlot(error)) routing.forget();
        for (const pending of call) pending.reject(error);
      },
    );
  };
  return mergeRequests((batch) => {
    if (routing.found === undefined && !hasOneKey(batch)) routing.findInBackground();
    for (const call of intoCalls(batch, routing.found === 'one-server')) send(call);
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

/** The reply has a line for each operation. With any other number of lines, none can be matched to its operation. */
function settle(call: Batch, reply: unknown): void {
  const lines = typeof reply === 'string' ? reply.split('\n') : [];
  call.forEach((pending, index) => {
    const line = lines.length === call.length ? lines[index] : undefined;
    if (line?.startsWith('error\t')) pending.reject(failure(new Error(line.slice('error\t'.length))));
    else if (line !== undefined && isAnswerTo(pending.request, line)) pending.resolve(line);
    else pending.reject(notUnderstood(line ?? reply));
  });
}
