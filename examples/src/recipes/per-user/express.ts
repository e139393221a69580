import type { Hold, Locker } from '@fairlock/core';
import type { Request, RequestHandler, Response } from 'express';
import { closeSignal, withUserLock } from './user-lock.js';

/** It wraps a handler, because a middleware cannot await `next()`, and so cannot know when the work is over. */
export function perUser(
  locker: Locker,
  userOf: (request: Request) => string,
  handler: (request: Request, response: Response, hold: Hold) => Promise<unknown>,
): RequestHandler {
  return (request, response, next) => {
    withUserLock(locker, userOf(request), closeSignal(response), (hold) => handler(request, response, hold)).catch(
      next,
    );
  };
}
