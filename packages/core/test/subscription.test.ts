import { classifyFailure, StoreRefusal, Subscription } from '@fairlock/core';
import { expect, onTestFinished, test, vi } from 'vitest';

/** A subscription on fake time, whose listeners the test starts, fails and breaks by hand. */
function scene(options = {}) {
  vi.useFakeTimers();
  const listeners: any[] = [];
  const onMissed = vi.fn();
  const subscription = new Subscription({
    onMissed,
    pingMs: 100,
    ...options,
    listen(onBreak) {
      const listener: any = { onBreak, ping: vi.fn(async () => {}), close: vi.fn() };
      listener.started = new Promise((start, fail) => Object.assign(listener, { start, fail }));
      listeners.push(listener);
      return listener;
    },
  });
  onTestFinished(() => {
    subscription.close();
    vi.useRealTimers();
  });
  return { subscription, listeners, onMissed, pass: vi.advanceTimersByTimeAsync };
}

test('a listener that breaks is replaced, and both its end and the new start are reported', async () => {
  const { subscription, listeners, onMissed, pass } = scene();
  listeners[0].start();
  await subscription.started;
  listeners[0].onBreak();
  await pass(25);
  expect(listeners[0].close).toHaveBeenCalledOnce();
  expect(onMissed).toHaveBeenCalledTimes(2);
  listeners[1].start();
  await subscription.started;
  listeners[0].onBreak();
  await pass(1_000);
  expect([listeners.length, onMissed.mock.calls.length]).toEqual([2, 3]);
});

test('a listener that leaves a ping unanswered is replaced', async () => {
  const { listeners, pass } = scene();
  listeners[0].ping.mockReturnValue(new Promise(() => {}));
  listeners[0].start();
  await pass(150);
  expect(listeners).toHaveLength(1);
  await pass(100);
  expect(listeners).toHaveLength(2);
});

test('a slow start has all of startMs', async () => {
  const { listeners, pass } = scene({ startMs: 300 });
  await pass(290);
  expect(listeners).toHaveLength(1);
  await pass(50);
  expect(listeners).toHaveLength(2);
});

test('failed starts are retried ever more slowly, until the subscription closes', async () => {
  const { subscription, listeners, onMissed, pass } = scene();
  for (const [index, delayMs] of [25, 50, 100].entries()) {
    listeners[index].fail(new Error('down'));
    await expect(subscription.started).rejects.toThrow('down');
    await pass(delayMs - 1);
    expect(listeners).toHaveLength(index + 1);
    await pass(1);
  }
  subscription.close();
  await pass(10_000);
  expect(listeners).toHaveLength(4);
  expect(onMissed).not.toHaveBeenCalled();
});

test('only a failure that matches is a refusal', () => {
  const refusals = [[/WRONGPASS/, 'The password is wrong']] as const;
  expect(classifyFailure('WRONGPASS no', refusals)).toEqual(new StoreRefusal('The password is wrong (WRONGPASS no)'));
  expect(classifyFailure('reset', refusals)).not.toBeInstanceOf(StoreRefusal);
});
