// Makes one kind of call over and over. The store is in memory, so that nothing hides the cost of core.
import type * as Core from '@fairlock/core';
import { Installation, RELEASES } from '@fairlock/testbed';
import { now, serve, takeJob } from '../shared/process.js';
import type { Slice } from '../shared/slices.js';

export type CallKind = 'a re-entry' | 'a re-entry with within' | 'a call under no hold' | 'a call under another lock';

export interface ReentryJob {
  kind: CallKind;
  isReleased: boolean;
}

const SLICE_MS = 50;

const { kind, isReleased } = takeJob<ReentryJob>();
const { createLocker, memoryDriver } = (isReleased ? Installation.of(RELEASES[0]) : Installation.today).load<
  typeof Core
>('core');
const locker = createLocker({ driver: memoryDriver() });
const lock = locker.lock('measured');

async function repeat(expectedDepth: number, options?: Core.AcquireOptions): Promise<Slice> {
  const from = now();
  let holds = 0;
  for (; now() < from + SLICE_MS; holds++) {
    const depth = await lock.run((hold) => hold.depth, options);
    if (depth !== expectedDepth) throw new Error(`${kind} had depth ${depth}`);
  }
  return { holds, ms: now() - from };
}

const PLAYS: Record<CallKind, () => Promise<Slice>> = {
  'a re-entry': () => lock.run(() => repeat(2)),
  'a re-entry with within': () => lock.run((within) => repeat(2, { within })),
  'a call under no hold': () => repeat(1),
  'a call under another lock': () => locker.lock('other').run(() => repeat(1)),
};

serve({ play: PLAYS[kind] });
