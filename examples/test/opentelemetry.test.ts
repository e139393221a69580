import { memoryDriver } from '@fairlock/core';
import { lockerOn } from '@fairlock/testbed/vitest';
import { SpanStatusCode } from '@opentelemetry/api';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { expect, onTestFinished, test } from 'vitest';
import { instrumentLocks } from '../src/opentelemetry.js';

class Reader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

test('calls become spans and histograms', async () => {
  const [reader, exporter] = [new Reader(), new InMemorySpanExporter()];
  const traces = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  onTestFinished(instrumentLocks(new MeterProvider({ readers: [reader] }).getMeter('test'), traces.getTracer('test')));

  const locker = lockerOn(memoryDriver());
  await locker.lock('fine').run(() => {});
  await locker.lock('lost').acquire();
  await locker
    .lock('lost')
    .acquire({ timeoutMs: 1 })
    .catch(() => {});
  await locker.forceRelease('lost');
  await traces.forceFlush();

  expect(
    exporter
      .getFinishedSpans()
      .map(({ attributes, events, status }) => [attributes['lock.name'], events.length, status.code]),
  ).toEqual([
    ['fine', 1, SpanStatusCode.UNSET],
    ['lost', 0, SpanStatusCode.ERROR],
    ['lost', 1, SpanStatusCode.ERROR],
  ]);
  const { metrics } = (await reader.collect()).resourceMetrics.scopeMetrics[0]!;
  const counts = metrics.flatMap(({ descriptor, dataPoints }) =>
    dataPoints.map(({ attributes, value }: any) => `${descriptor.name} ${attributes.outcome} ${value.count}`),
  );
  expect(counts.sort()).toEqual([
    'lock.hold.duration lost 1',
    'lock.hold.duration released 1',
    'lock.wait.duration abandoned 1',
    'lock.wait.duration acquired 2',
  ]);
});
