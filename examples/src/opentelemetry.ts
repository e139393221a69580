import { onLockEvent } from '@fairlock/core';
import { type Meter, type Span, SpanStatusCode, type Tracer } from '@opentelemetry/api';

/** Turns lock events into metrics, and a span for each call. Returns the way to stop. */
export function instrumentLocks(meter: Meter, tracer: Tracer): () => void {
  const waits = meter.createHistogram('lock.wait.duration', { unit: 'ms' });
  const holds = meter.createHistogram('lock.hold.duration', { unit: 'ms' });
  const troubles = meter.createCounter('lock.troubles');
  const spans = new WeakMap<object, Span>();

  // Names go on spans only: as a metric's attribute, each would make a time series.
  return onLockEvent((event) => {
    const span = 'call' in event ? spans.get(event.call) : undefined;
    switch (event.type) {
      case 'queued':
        // This event comes in the caller's context, so the span has the caller's span as its parent.
        spans.set(event.call, tracer.startSpan('lock', { attributes: { 'lock.name': event.name } }));
        break;
      case 'acquired':
        waits.record(event.waitMs, { outcome: event.type });
        span?.addEvent('acquired', { 'lock.token': event.token });
        break;
      case 'abandoned':
        waits.record(event.waitMs, { outcome: event.type });
        if (event.error) span?.setStatus({ code: SpanStatusCode.ERROR, message: String(event.error) });
        span?.end();
        break;
      case 'released':
      case 'lost':
        holds.record(event.holdMs, { outcome: event.type });
        if (event.type === 'lost') span?.setStatus({ code: SpanStatusCode.ERROR, message: event.reason });
        span?.end();
        break;
      default:
        troubles.add(1, { type: event.type });
    }
  });
}
