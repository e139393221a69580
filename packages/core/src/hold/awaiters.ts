// Finds out which async functions are awaiting a promise. This is the proof that lets a call re-enter a hold.
//
// The async context cannot be that proof. It says who started a piece of code, and task queues, connection pools and event
// emitters start one request's code from inside another's. V8's async stack trace says who is waiting for it: V8 follows the
// running microtask's promise to its listener, and so on, and lists each async function on the way. It stops at a promise that
// has settled or has not exactly one listener, and it cannot see through a callback that settles a promise by hand. So it can
// miss a function that waits, but every function that it lists is suspended on that chain of promises at this very moment.
//
// Four things keep the answer true:
//
// 1. A look runs in a microtask of its own, whose promise leads only to the promise in question. So nothing of the stack of
//    whoever started the call, or asked for the look, is in the trace. Frames that are not async are ignored as well.
// 2. Each `run` is a function object of its own, and V8 reports a frame's name as it is when we ask. We give the functions in
//    question a mark for a name, ask, and take the mark off, with no other code in between. So the frame of another hold, an
//    earlier one or one from another copy of this package never has the mark, and a minifier has no name to change.
// 3. The trace is taken in a realm of our own. Whatever the application has done to its `Error`, such as setting
//    `prepareStackTrace` or `stackTraceLimit` or freezing it, has no effect there, and we change nothing of the application's.
// 4. A runtime without such traces lists nobody, and then the call stays out.
import { runInNewContext } from 'node:vm';

/** An async function object that is called only once, so that it stands for one frame. */
export type Frame = () => Promise<unknown>;

/** The very function that `new Promise` gave to its executor. V8 knows which promise it belongs to, but not a wrapper's. */
export type Resolve = (value: never) => void;

/** Returns those of `frames` that are among the nearest `depth` awaiters. It works only until its look has returned. */
export type FindAwaiters = (frames: readonly Frame[], depth?: number) => Set<Frame>;

/** Promises that await each other in a circle have a trace without an end. */
const DEEPEST = 100_000;
const MARK = 'fairlock is looking for frame ';

const TRACER = `
  Error.prepareStackTrace = (_, sites) => sites;
  (depth) => {
    Error.stackTraceLimit = depth;
    return new Error().stack;
  }`;

/** It is made on first use, since a realm takes about a millisecond. */
let trace: ((depth: number) => unknown) | undefined;

/**
 * Calls `onLook`, which must not throw, where it can see who awaits the promise of `resolve`. Looks run in the order of these
 * calls. Each takes two microtasks, because an async function that returns a promise listens to it only one microtask later.
 */
export function look(resolve: Resolve, onLook: (findAwaiters: FindAwaiters) => void): void {
  void Promise.resolve()
    .then()
    .then(() => {
      onLook(findAwaiters);
      // This never settles, so `resolve` is never called. It is there only for V8 to follow.
      return new Promise<never>(() => {});
    })
    .then(resolve);
}

function findAwaiters(frames: readonly Frame[], depth = DEEPEST): Set<Frame> {
  trace ??= runInNewContext(TRACER) as (depth: number) => unknown;
  const sites = trace(depth);
  const found = new Set<Frame>();
  if (!Array.isArray(sites)) return found;
  for (const [index, frame] of frames.entries()) rename(frame, MARK + index);
  for (const site of sites as NodeJS.CallSite[]) {
    const name = site.isAsync() ? site.getFunctionName() : null;
    if (name?.startsWith(MARK)) found.add(frames[Number(name.slice(MARK.length))] as Frame);
  }
  for (const frame of frames) rename(frame, 'frame');
  return found;
}

function rename(frame: Frame, value: string): void {
  Object.defineProperty(frame, 'name', { value });
}
