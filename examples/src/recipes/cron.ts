import type { Locker } from '@fairlock/core';

const HOUR_MS = 3_600_000;

/** Each replica's scheduler calls this on the hour. Resolves to whether this replica sent the invoices. */
export async function hourlyInvoices(locker: Locker, send: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
  // The slack is for clocks that disagree: a replica that fires up to a minute early next hour is not turned away.
  const { ran } = await locker.oncePer('invoices', HOUR_MS, ({ signal }) => send(signal), { slackMs: 60_000 });
  return ran;
}
