import { setImmediate } from 'node:timers/promises';
import { LockTimeoutError, memoryDriver } from '@fairlock/core';
import { lockerOn } from '@fairlock/testbed/vitest';
import { context, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { measureLocks, runInSpan } from '../src/opentelemetry.js';

class Reader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

const exporter = new InMemorySpanExporter();
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
beforeEach(() => exporter.reset());

function inSpan(name: string, work: () => Promise<unknown>): Promise<unknown> {
  return trace.getTracer('test').startActiveSpan(name, (span) => work().finally(() => span.end()));
}

/** The names of a span's ancestors, and then its own. */
function pathOf(id: string | undefined): string[] {
  const span = exporter.getFinishedSpans().find((each) => each.spanContext().spanId === id);
  return span ? [...pathOf(span.parentSpanContext?.spanId), span.name] : [];
}

test("the work of each caller is under its own lock's span, after a wait and in a re-entry", async () => {
  const locker = lockerOn(memoryDriver());
  const request = (id: number) =>
    inSpan(`request ${id}`, () =>
      runInSpan(locker, 'job', async () => {
        await inSpan(`query ${id}`, setImmediate);
        await runInSpan(locker, 'job', () => inSpan(`query ${id}`, setImmediate));
      }),
    );
  await Promise.all([1, 2, 3].map(request));
  const queries = exporter.getFinishedSpans().filter(({ name }) => name.startsWith('query'));
  expect(queries.map((span) => pathOf(span.spanContext().spanId).join(' > '))).toEqual(
    [1, 2, 3].flatMap((id) => [`request ${id} > lock > query ${id}`, `request ${id} > lock > lock > query ${id}`]),
  );
});

test('a timeout and a loss show in spans and in histograms', async () => {
  const reader = new Reader();
  onTestFinished(measureLocks(new MeterProvider({ readers: [reader] }).getMeter('test')));
  const locker = lockerOn(memoryDriver());
  await runInSpan(locker, 'fine', () => {});
  const losing = runInSpan(locker, 'lost', async () => {
    await expect(runInSpan(locker, 'lost', () => {}, { timeoutMs: 1, within: null })).rejects.toThrow(LockTimeoutError);
    await locker.forceRelease('lost');
  });
  await expect(losing).rejects.toMatchObject({ code: 'LOCK_LOST', completed: true });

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
