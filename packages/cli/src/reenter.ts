import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { type Locker, LockTimeoutError, NO_LIMIT, type QueueEntry } from '@fairlock/core';
import { EXIT, Failure } from './exit.js';
import type { Held } from './held.js';
import type { Answer, OuterHold, Request } from './nesting.js';

/** A share in an outer run's hold, which that run keeps until `leave`. */
export interface Reentry extends Held {
  leave(): void;
}

interface Wish {
  readonly name: string;
  readonly limit: number;
  readonly timeoutMs: number | undefined;
  /** Ends the wait for other nested runs. */
  readonly signal: AbortSignal;
}

/** Re-enters the first of these holds that is on our lock and is not over. Returns nothing if there is none. */
export async function reenter(locker: Locker, candidates: OuterHold[], wish: Wish): Promise<Reentry | undefined> {
  const { name, limit } = wish;
  // The same name may be another lock, in another store or under another prefix, and a store has many spellings.
  const holders = (await inspectInTime(locker, wish)).filter(({ state }) => state === 'held');
  for (const outer of candidates) {
    if (!holders.some(({ token, label }) => token === outer.token && label === outer.label)) continue;
    const reentry = await ask(outer, wish);
    if (!reentry) continue;
    if (limit >= outer.limit) return reentry;
    // Only now is it sure that the outer command is still running.
    reentry.leave();
    const outerFlag = outer.limit === NO_LIMIT ? '--shared' : `--permits ${outer.limit}`;
    throw new Failure(
      EXIT.usage,
      `Lock ${JSON.stringify(name)}: an outer fairlock run holds it with ${outerFlag}, and this one would wait for it ` +
        `for ever. Give this one ${outerFlag} too, or take it off the outer one.`,
    );
  }
  return undefined;
}

/** With no `--timeout`, or with `--no-wait`, the store has as long to answer as it has for any run. */
function inspectInTime(locker: Locker, { name, timeoutMs }: Wish): Promise<QueueEntry[]> {
  return new Promise((resolve, reject) => {
    const message = `Lock ${JSON.stringify(name)}: not acquired within ${timeoutMs} ms, because the store has not answered`;
    if (timeoutMs)
      setTimeout(() => reject(new Failure(EXIT.storeDown, message)), Math.min(timeoutMs, 2 ** 31 - 1)).unref();
    locker.inspect(name).then(resolve, reject);
  });
}

function ask({ address, secret, token, label }: OuterHold, wish: Wish): Promise<Reentry | undefined> {
  const { name, limit, timeoutMs, signal } = wish;
  signal.throwIfAborted();
  // The outer run keeps the lock until this side closes too, even after it has told us to stop.
  const socket = connect({ path: address, allowHalfOpen: true });
  const leave = (): void => void socket.destroy();
  const lost = new AbortController();
  signal.addEventListener('abort', leave);
  socket.write(`${JSON.stringify({ secret, limit, timeoutMs } satisfies Request)}\n`);
  return new Promise((resolve, reject) => {
    let hasEntered = false;
    const onEnd = (): void => {
      if (hasEntered) {
        const why = 'the outer fairlock run lost it, was killed or reached its --max-hold';
        lost.abort(new Failure(EXIT.lost, `Lock ${JSON.stringify(name)}: the hold was lost, because ${why}`));
      } else {
        leave();
        resolve(undefined);
      }
    };
    const onAnswer = (answer: Answer): void => {
      hasEntered = answer === 'entered';
      signal.removeEventListener('abort', leave);
      if (answer === 'busy') reject(new LockTimeoutError(name, timeoutMs ?? 0, 'another nested fairlock run'));
      if (hasEntered) resolve({ token, label, signal: lost.signal, leave });
      else onEnd();
    };
    socket.on('end', onEnd).on('close', onEnd).on('error', onEnd);
    createInterface({ input: socket })
      .on('error', () => {})
      .on('line', (line) => (hasEntered ? process.kill(process.pid, line) : onAnswer(line as Answer)));
  });
}
