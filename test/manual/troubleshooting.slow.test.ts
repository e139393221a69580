// Makes the mistakes that docs/troubleshooting.md describes, and expects the very words that it quotes.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { memoryDriver } from '@fairlock/core';
import { ROOT } from '@fairlock/testbed';
import { lockerOn } from '@fairlock/testbed/vitest';
import { expect, onTestFinished, test, vi } from 'vitest';
import { blocksOf, textOf } from './pages.js';

const PAGE = 'docs/troubleshooting.md';

/** Leaves out the places in the code, the durations and the line breaks. */
const wordsOf = (message: string) =>
  message
    .replace(/[^\s"]+:\d+:\d+/g, 'PLACE')
    .replace(/\s+/g, ' ')
    .replace(/for [\d.]+ m?s/g, 'for TIME')
    .trim();

test('the page quotes real warnings and errors', async () => {
  const messages: string[] = [];
  const spy = vi.spyOn(process, 'emitWarning').mockImplementation((message) => void messages.push(String(message)));
  onTestFinished(() => spy.mockRestore());
  const start = (call: Promise<unknown>) => void call.catch((error) => messages.push(error.message));
  const never = () => new Promise(() => {});
  const driver = memoryDriver();
  const first = lockerOn(driver, { label: 'web-1:4242', warnAfterMs: 50 });
  const second = lockerOn(driver, { label: 'web-2:5150', warnAfterMs: 50 });

  const { signal } = await lockerOn(memoryDriver()).lock('wallet').acquire({ maxHoldMs: 1_000 });
  signal.addEventListener('abort', () => messages.push(signal.reason.message));
  await first.lock('wallet').acquire();
  start(second.lock('wallet').acquire());
  start(first.lock('wallet').acquire());
  start(first.lock('report').run(never));
  start(first.lock('order').run(() => new Promise(() => start(first.lock('order').run(never)))));
  const permits = first.semaphore('exports', 1);
  start(permits.run(() => permits.run(never)));
  start(first.lock('alice').run(() => setImmediate().then(() => first.lock('bob').run(never))));
  start(second.lock('bob').run(() => setImmediate().then(() => second.lock('alice').run(never))));

  const quotes = blocksOf(PAGE).filter(({ language }) => language === 'text');
  const unheard = () =>
    quotes.map(({ code }) => wordsOf(code)).filter((words) => !messages.map(wordsOf).includes(words));
  expect(quotes.length).toBeGreaterThan(0);
  await expect.poll(unheard, { timeout: 30_000 }).toEqual([]);
});

test('the page lists the code of every warning, and no other', () => {
  const codesIn = (text: string) => new Set(text.match(/(?<=['`])FAIRLOCK_[A-Z_]+(?=['`])/g));
  const sources = ['core', 'redis', 'postgres', 'etcd', 'sqlite'].flatMap((name) => {
    const folder = join(ROOT, 'packages', name, 'src');
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
    return files.map((file) => readFileSync(join(folder, file), 'utf8'));
  });
  expect(codesIn(textOf(PAGE))).toEqual(codesIn(sources.join('\n')));
});
