import { createHash } from 'node:crypto';
import { QUEUE_LUA } from '../script.generated.js';
import type { Commands } from './client.js';

/** The name by which Redis knows the queue script. */
export const QUEUE_SHA: string = createHash('sha1').update(QUEUE_LUA).digest('hex');

/** Sends a script's text or its hash. */
export type RunScript = (
  command: 'eval' | 'evalsha',
  script: string,
  keys: string[],
  args: string[],
) => Promise<unknown>;

/** Returns a connection's `runQueueScript`. Its first call sends the text, so that a new server runs the first calls in order. */
export function queueScriptThrough(runScript: RunScript): Commands['runQueueScript'] {
  let hasSentText = false;
  return (keys, argument) => {
    if (hasSentText) return runScript('evalsha', QUEUE_SHA, keys, [argument]);
    hasSentText = true;
    return runScript('eval', QUEUE_LUA, keys, [argument]);
  };
}
