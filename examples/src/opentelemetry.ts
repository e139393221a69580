import { type AcquireOptions, type Hold, type Locker, onLockEvent } from '@fairlock/core';
import { type Meter, SpanStatusCode, trace } from '@opentelemetry/api';

/** Turns the events of every locker in the thread into metrics. Returns the way to stop. */
export function measureLocks(meter: Meter): () => void {
  const waits = meter.createHistogram('lock.wait.duration', { unit: 'ms' });
  const holds = meter.createHistogram('lock.hold.duration', { unit: 'ms' });
  const troubles = meter.createCounter('lock.troubles');

  // Names go on spans only: as a metric's attribute, each would make a time series.
  return onLockEvent((event) => {
    if (event.type === 'acquired' || event.type === 'abandoned') waits.record(event.waitMs, { outcome: event.type });
    else if (event.type === 'released' || event.type === 'lost') holds.record(event.holdMs, { outcome: event.type });
    else if (event.type !== 'queued') troubles.add(1, { type: event.type });
  });
}

/** Like `run`, in a span that covers the wait and the hold. It is the parent of every span that `work` starts. */
export function runInSpan<T>(
  locker: Locker,
  name: string,
  work: (hold: Hold) => T | Promise<T>,
  options?: AcquireOptions,
): Promise<T> {
  return trace.getTracer('locks').startActiveSpan('lock', { attributes: { 'lock.name': name } }, async (span) => {
    try {
      return await locker.lock(name).run((hold) => {
        span.addEvent('acquired', { 'lock.token': hold.token });
        return work(hold);
      }, options);
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR, message: String(error) });
      throw error;
    } finally {
      span.end();
    }
  });
}
