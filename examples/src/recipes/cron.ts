import type { Locker } from '@fairlock/core';
import { Cron } from 'croner';

const HOURLY = { cron: '0 * * * *', timeZone: 'Europe/London' };

/** Every replica calls this as it starts, and one of them sends the invoices each hour. Stop the result at shutdown. */
export function scheduleInvoices(
  locker: Locker,
  send: (signal: AbortSignal) => Promise<void>,
  report: (error: unknown) => void,
): Cron {
  return new Cron(HOURLY.cron, { timezone: HOURLY.timeZone, catch: report }, async () => {
    await locker.oncePer('invoices', HOURLY, ({ signal }) => send(signal));
  });
}
