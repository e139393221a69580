import { type DueNotice, type Listener, StoreRefusal, type TicketNotice } from '@fairlock/core';
import { readNotice } from './format.js';
import type { Transport } from './transport/transport.js';

/** Returns the function that begins one attempt to listen for what the script publishes to a locker's channel. */
export function noticeListener(
  transport: Transport,
  channel: string,
  onNotice: (notice: TicketNotice | DueNotice) => void,
): (onBreak: () => void) => Listener {
  let hasWarned = false;
  const warnIfDenied = (error: unknown): void => {
    if (hasWarned || !(error instanceof StoreRefusal) || !error.message.includes('NOPERM')) return;
    hasWarned = true;
    process.emitWarning(`Waiters are not woken by push. ${error.message}`, { code: 'FAIRLOCK_NO_PUSH' });
  };
  const onMessage = (message: string): void => {
    const notice = readNotice(message);
    if (notice) onNotice(notice);
  };
  return (onBreak) => {
    const listener = transport.listen({ channel, onMessage, onBreak });
    listener.started.catch(warnIfDenied);
    return listener;
  };
}
